<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>Pile: %n card(s)</source>
        <translation>
            <numerusform>Pile: %n card</numerusform>
            <numerusform>Pile: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n round won</numerusform>
            <numerusform>%n rounds won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n point(s)</source>
        <translation>
            <numerusform>Take %n point</numerusform>
            <numerusform>Take %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} stopped with %n point(s).</source>
        <translation>
            <numerusform>{name} stopped with %n point.</numerusform>
            <numerusform>{name} stopped with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more</source>
        <translation>
            <numerusform>Pick %n more</numerusform>
            <numerusform>Pick %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n number(s).</source>
        <translation>
            <numerusform>Pick %n number.</numerusform>
            <numerusform>Pick %n numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need at least %n hit(s).</source>
        <translation>
            <numerusform>You need at least %n hit.</numerusform>
            <numerusform>You need at least %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {prize} takes at least %n hit(s).</source>
        <translation>
            <numerusform>The {prize} takes at least %n hit.</numerusform>
            <numerusform>The {prize} takes at least %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s).</source>
        <translation>
            <numerusform>You lose %n point.</numerusform>
            <numerusform>You lose %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n hit(s)</source>
        <translation>
            <numerusform>at least %n hit</numerusform>
            <numerusform>at least %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n point(s)</source>
        <translation>
            <numerusform>{name} took %n point</numerusform>
            <numerusform>{name} took %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won %n point(s)</source>
        <translation>
            <numerusform>You won %n point</numerusform>
            <numerusform>You won %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} won %n point(s)</source>
        <translation>
            <numerusform>{name} won %n point</numerusform>
            <numerusform>{name} won %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost %n point(s)</source>
        <translation>
            <numerusform>You lost %n point</numerusform>
            <numerusform>You lost %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} lost %n point(s)</source>
        <translation>
            <numerusform>{name} lost %n point</numerusform>
            <numerusform>{name} lost %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep %n point(s)</source>
        <translation>
            <numerusform>You keep %n point</numerusform>
            <numerusform>You keep %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n point(s)</source>
        <translation>
            <numerusform>You have %n point</numerusform>
            <numerusform>You have %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new record: %n win(s) in a row!</source>
        <translation>
            <numerusform>A new record: %n win in a row!</numerusform>
            <numerusform>A new record: %n wins in a row!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is part of a match: whoever wins more of %n duel(s) wins.</source>
        <translation>
            <numerusform>It is part of a match: whoever wins more of %n duel wins.</numerusform>
            <numerusform>It is part of a match, which goes to whoever wins more of %n duels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s).</source>
        <translation>
            <numerusform>This game has %n player.</numerusform>
            <numerusform>This game has %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n different number(s).</source>
        <translation>
            <numerusform>It takes %n different number.</numerusform>
            <numerusform>It takes %n different numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped with %n point(s).</source>
        <translation>
            <numerusform>Stopped with %n point.</numerusform>
            <numerusform>Stopped with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished, with %n point(s).</source>
        <translation>
            <numerusform>Unfinished, with %n point.</numerusform>
            <numerusform>Unfinished, with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n point(s)</source>
        <translation>
            <numerusform>Your best: %n point</numerusform>
            <numerusform>Your best: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n win(s) in a row</source>
        <translation>
            <numerusform>Your best: %n win in a row</numerusform>
            <numerusform>Your best: %n wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spin %n time(s)</source>
        <translation>
            <numerusform>Spin %n time</numerusform>
            <numerusform>Spin %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stop after %n spin(s)</source>
        <translation>
            <numerusform>stop after %n spin</numerusform>
            <numerusform>stop after %n spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stop at {target} or after %n spin(s)</source>
        <translation>
            <numerusform>stop at {target} or after %n spin</numerusform>
            <numerusform>stop at {target} or after %n spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n game(s), first in game {number}:</source>
        <translation>
            <numerusform>In %n game, first in game {number}:</numerusform>
            <numerusform>In %n games, first in game {number}:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also start %n draw(s) over</source>
        <translation>
            <numerusform>Also start %n draw over</numerusform>
            <numerusform>Also start %n draws over</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n past game(s)</source>
        <translation>
            <numerusform>%n past game</numerusform>
            <numerusform>%n past games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n unfinished game</numerusform>
            <numerusform>%n unfinished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s) on the tables will stay.</source>
        <translation>
            <numerusform>The %n unfinished game on a table stays.</numerusform>
            <numerusform>The %n unfinished games on the tables stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) together</source>
        <translation>
            <numerusform>%n segment together</numerusform>
            <numerusform>%n segments together</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spin(s) so far</source>
        <translation>
            <numerusform>%n spin so far</numerusform>
            <numerusform>%n spins so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A guess has at least %n hit(s) with probability {chance}.</source>
        <translation>
            <numerusform>A guess has at least %n hit with probability {chance}.</numerusform>
            <numerusform>A guess has at least %n hits with probability {chance}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) on this computer were played without a name. Are they yours, {name}? Then their records and ticks become yours too.</source>
        <translation>
            <numerusform>%n game on this computer was played without a name. Was it yours, {name}? Then its records and ticks become yours too.</numerusform>
            <numerusform>%n games on this computer were played without a name. Were they yours, {name}? Then their records and ticks become yours too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the latest moves of %n game(s)</source>
        <translation>
            <numerusform>the latest moves of %n game</numerusform>
            <numerusform>the latest moves of %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pays {points} for at least %n hit(s).</source>
        <translation>
            <numerusform>pays {points} for at least %n hit.</numerusform>
            <numerusform>pays {points} for at least %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes %n point(s).</source>
        <translation>
            <numerusform>takes %n point.</numerusform>
            <numerusform>takes %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each team starts with {start} points, and spins %n time(s).</source>
        <translation>
            <numerusform>Each team starts with {start} points, and spins %n time.</numerusform>
            <numerusform>Each team starts with {start} points, and spins %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to go over</source>
        <translation>
            <numerusform>%n question to go over</numerusform>
            <numerusform>%n questions to go over</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n rarer fault(s) too.</source>
        <translation>
            <numerusform>There is %n rarer fault too.</numerusform>
            <numerusform>There are %n rarer faults too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{marked} of %n student(s) marked</source>
        <translation>
            <numerusform>{marked} of %n student marked</numerusform>
            <numerusform>{marked} of %n students marked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>about %n minute left</numerusform>
            <numerusform>about %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>about %n second left</numerusform>
            <numerusform>about %n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n student(s)</source>
        <translation>
            <numerusform>{name}: %n student</numerusform>
            <numerusform>{name}: %n students</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) saved in {folder}</source>
        <translation>
            <numerusform>%n page saved in {folder}</numerusform>
            <numerusform>%n pages saved in {folder}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) did not load</source>
        <translation>
            <numerusform>%n file did not load</numerusform>
            <numerusform>%n files did not load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) sent no player</source>
        <translation>
            <numerusform>%n student sent no player</numerusform>
            <numerusform>%n students sent no player</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more like these.</source>
        <translation>
            <numerusform>…and %n more like these.</numerusform>
            <numerusform>…and %n more like these.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) will be on the wheel.</source>
        <translation>
            <numerusform>%n segment will be on the wheel.</numerusform>
            <numerusform>%n segments will be on the wheel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be used.</source>
        <translation>
            <numerusform>%n row cannot be used.</numerusform>
            <numerusform>%n rows cannot be used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added to %n question(s) below</source>
        <translation>
            <numerusform>Added to %n question below</numerusform>
            <numerusform>Added to %n questions below</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) will be pasted.</source>
        <translation>
            <numerusform>%n question will be pasted.</numerusform>
            <numerusform>%n questions will be pasted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) have no answer.</source>
        <translation>
            <numerusform>%n question has no answer.</numerusform>
            <numerusform>%n questions have no answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) did not come up</source>
        <translation>
            <numerusform>%n question did not come up</numerusform>
            <numerusform>%n questions did not come up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It went wrong on %n turn(s).</source>
        <translation>
            <numerusform>It went wrong on %n turn.</numerusform>
            <numerusform>It went wrong on %n turns.</numerusform>
        </translation>
    </message>
</context>
</TS>
