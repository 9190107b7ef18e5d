"""A duel in words, for `felek show`, `felek hint` and the history."""

from collections.abc import Iterable, Iterator, Sequence

from felek.core.category import Category
from felek.core.grid import Grid
from felek.core.numerals import percent
from felek.core.record import Options, Record
from felek.core.refusal import Refusal
from felek.core.report import Report, Reporter
from felek.core.seat import Kind, names_of
from felek.core.text import fold, phrase
from felek.duel.analysis.hint import card_prospects
from felek.duel.game import DuelGame, Play
from felek.duel.roster import COMPUTERS
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions, DuelSetup, from_the_deal
from felek.duel.view import DuelView


def rules_name(rules: Rules) -> str:
    return phrase("classic") if rules is Rules.CLASSIC else phrase("tactical")


def kind_name(kind: Kind) -> str:
    return {
        Kind.HUMAN: phrase("you"),
        Kind.RANDOM: phrase("random"),
        Kind.THRIFTY: phrase("thrifty"),
        Kind.PERFECT: phrase("perfect"),
        Kind.CUSTOM: phrase("own class"),
    }[kind]


def computer_name(kind: Kind) -> str:
    return kind_name(kind).capitalize()


class DuelReporter(Reporter):
    def category(self, options: Options) -> Category:
        assert isinstance(options, DuelOptions)
        return Category.of(options.seats, str(options.rules))

    def keywords(self, category: Category) -> str:
        return f"{category.rules} {category.first_kind} {category.second_kind}"

    def title(self, category: Category | None = None) -> str:
        rules_word, _, _, *kinds = category or Category()
        try:
            rules, (first, second) = Rules(rules_word), map(Kind, kinds)
        except ValueError:
            return phrase("Duel")
        if first is second is Kind.HUMAN:
            return (
                phrase("Classic duel for two")
                if rules is Rules.CLASSIC
                else phrase("Tactical duel for two")
            )
        if rules is Rules.CLASSIC:
            return phrase("Classic duel")
        if opponent := _opponent_in(kinds):
            return phrase("Tactical duel against {name}").format(name=opponent)
        players = phrase("Tactical: {first} v {second}")
        return players.format(first=kind_name(first), second=kind_name(second))

    def match_title(self, category: Category) -> str:
        kinds = category.first_kind, category.second_kind
        if category.rules == Rules.TACTICAL and (opponent := _opponent_in(kinds)):
            return phrase("Match against {name}").format(name=opponent)
        return phrase("Match for two") if set(kinds) == {Kind.HUMAN} else phrase("Match")

    def show(self, record: Record[DuelGame]) -> Report:
        game = record.replay()
        setup, view = record.setup, game.view()
        assert isinstance(setup, DuelSetup)
        names, rules = names_of(setup.seats), rules_name(setup.rules)
        title = phrase("Duel, game {number}, {rules} rules").format(
            number=setup.number, rules=rules
        )
        rows = [
            (
                number,
                *(card.label for card in result.cards),
                phrase("tie") if result.winner is None else names[result.winner],
                _tally(result.scores),
            )
            for number, result in enumerate(view.results, start=1)
        ]
        grid = Grid((phrase("Round"), *names, phrase("Winner"), phrase("Score")), rows)
        scores = [result.scores for result in view.results]
        return Report(
            [title, grid, _outcome(view, names), *_context(record, game, names)],
            {"game": setup.game, "over": view.over, "scores": scores, "winner": view.winner},
        )

    def hint(self, record: Record[DuelGame], led: str | None) -> Report:
        """Rates the leads of the round, or the answers to `led` or to the card in the file."""
        view = (record.replay() if led is None else _after_lead(from_the_deal(record), led)).view()
        seat, prospects = view.require_turn(), card_prospects(view)
        best = max(chances.value for chances in prospects.values())
        task = phrase("Round {number}: {name} to lead")
        if view.led:
            task = phrase("Round {number}: {name} to answer {card}")
        name = names_of(record.setup.seats)[seat]
        title = task.format(number=view.round_number, name=name, card=view.led and view.led.label)
        heading = (
            *(phrase("Card"), phrase("Win"), phrase("Draw"), phrase("Loss")),
            *(phrase("Win - loss"), ""),
        )
        rows = [
            (
                card.label,
                *(percent(chance).rjust(6) for chance in chances),
                chances.value,
                phrase("best") if chances.value == best else "",
            )
            for card, chances in prospects.items()
        ]
        values = {card.name: chances.value for card, chances in prospects.items()}
        return Report([title, Grid(heading, rows)], {"player": seat, "values": values})


def _opponent_in(kinds: Sequence[str]) -> str:
    """The name of the built-in computer, if a person plays against one."""
    against = (kind for kind in COMPUTERS if set(kinds) == {Kind.HUMAN, kind})
    return next(map(computer_name, against), "")


def _context(record: Record[DuelGame], game: DuelGame, names: Sequence[str]) -> Iterator[str]:
    setup = record.setup
    assert isinstance(setup, DuelSetup)
    if setup.is_exercise:
        yield phrase("Puzzle {number}").format(number=setup.number)
    if setup.match and (match := setup.match_after(game)):
        words = phrase("Duel {number} of {length}")
        place = words.format(number=len(setup.match.winners) + 1, length=match.length)
        yield f"{place}: {names[0]} {_tally(match.tally)} {names[1]}"


def _after_lead(record: Record[DuelGame], name: str) -> DuelGame:
    """The game with this card led, in place of any that was."""
    game = record._replace(moves=record.moves[: len(record.moves) // 2 * 2]).replay()
    view = game.view()
    leader, hand = view.require_turn(), {fold(card.name): card.name for card in view.hand_to_move}
    if fold(name) not in hand:
        reason = phrase("{card} is not in the leader's hand, which holds {cards}.")
        raise Refusal(reason.format(card=repr(name), cards=", ".join(hand.values())))
    game.apply(Play(leader, hand[fold(name)]))
    return game


def _outcome(view: DuelView, names: Sequence[str]) -> str:
    if not view.over:
        return phrase("Unfinished, at {scores}.").format(scores=_tally(view.scores))
    if view.winner is None:
        return phrase("A draw, {scores}.").format(scores=_tally(view.scores))
    scores = _tally(sorted(view.scores, reverse=True))
    return phrase("{name} wins, {scores}.").format(name=names[view.winner], scores=scores)


def _tally(scores: Iterable[int]) -> str:
    return "-".join(map(str, scores))
