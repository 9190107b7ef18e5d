"""What the table says about a duel."""

from typing import Self

from felek.core.game import Outcome
from felek.core.seat import Kind, Seat, cut_short, names_of, people_among, whose_turn
from felek.core.session import Session
from felek.core.text import phrase
from felek.duel.game import DuelGame
from felek.duel.match import Match
from felek.duel.pokemon import PokemonType
from felek.duel.roster import COMPUTERS
from felek.duel.round import POINTS_PER_ROUND, other
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView, Face, RoundResult
from felek.gui.game.message import Ending, Message
from felek.gui.platform.theme import Tone
from felek.gui.widgets.row_list import ListRow

# In letters, for a name that shares a narrow line with other words.
_LONGEST_NAME = 13


def type_name(kind: PokemonType) -> str:
    return {
        PokemonType.ELECTRIC: phrase("Electric"),
        PokemonType.GRASS: phrase("Grass"),
        PokemonType.FIRE: phrase("Fire"),
        PokemonType.WATER: phrase("Water"),
        PokemonType.AIR: phrase("Air"),
        PokemonType.NORMAL: phrase("Normal"),
        PokemonType.SOUND: phrase("Sound"),
    }[kind]


def opponent_name(kind: Kind) -> str:
    names = {Kind.HUMAN: phrase("You"), Kind.RANDOM: phrase("Random computer")}
    return names.get(kind) or names_of((Seat(kind),))[0]


def plain_name(computer: Kind) -> str:
    names = phrase("Random"), phrase("Thrifty"), phrase("Perfect")
    return names[COMPUTERS.index(computer)]


def type_icon(kind: PokemonType) -> str:
    return f"types/{kind.name.lower()}"


def card_name(face: Face | None) -> str:
    """A card in words, for a screen reader."""
    if face is None:
        return phrase("Face-down card")
    words = phrase("{name}, {type}, damage {damage}")
    return words.format(name=face.name, type=type_name(face.type), damage=face.damage)


def round_text(view: DuelView) -> str:
    """Names the round whose cards are on the table."""
    if view.results and not view.led:
        return phrase("After round {number} of {total}").format(
            number=len(view.results), total=view.rounds
        )
    return present_round(view)


def present_round(view: DuelView) -> str:
    return phrase("Round {number} of {total}").format(number=view.round_number, total=view.rounds)


def tracker_rows(view: DuelView) -> list[ListRow]:
    rows = []
    for face in sorted(view.deck, key=lambda face: (-face.damage, face.name)):
        if face in view.played:
            state, tone = phrase("played"), Tone.MUTED
        elif face == view.led:
            state, tone = phrase("on table"), Tone.PLAIN
        elif face in view.unseen:
            state, tone = phrase("unseen"), Tone.ACCENT
        else:
            state, tone = phrase("in pile") if face in view.pile else phrase("in hand"), Tone.MUTED
        title, icon = f"{face.damage} {face.name}", type_icon(face.type)
        rows.append(ListRow(title, state, tone, icon=icon, struck=face in view.played))
    return rows


class Commentary:
    """Tells a duel from the side of the one person who plays it, or from nobody's."""

    def __init__(
        self, seats: tuple[Seat, ...], match: Match | None = None, tactical: bool = True
    ) -> None:
        self.seats, self.match, self.tactical = seats, match, tactical
        people = people_among(seats)
        self.you = people[0] if len(people) == 1 else None
        self.names = names_of(seats)
        self._takes_round, self._wins = phrase("{name} takes the round."), phrase("{name} wins")
        if self.you is None:
            return
        rival = seats[other(self.you)]
        if tactical and rival.kind in COMPUTERS and not rival.name:
            # With its face beside it, a computer needs no more than its plain name.
            self.names[other(self.you)] = plain_name(rival.kind)
            # In Turkish that name is an adverb too: "Rastgele kazandı" says "won at random".
            self._takes_round = phrase("{name} takes the round.", "of Random, Thrifty or Perfect")
            self._wins = phrase("{name} wins", "of Random, Thrifty or Perfect")
        if not seats[self.you].name:
            self.names[self.you] = phrase("You")

    @classmethod
    def on(cls, session: Session[DuelGame]) -> Self:
        setup = session.setup
        assert isinstance(setup, DuelSetup)
        return cls(setup.seats, setup.match_after(session.game), setup.rules is Rules.TACTICAL)

    def _short_names(self) -> list[str]:
        """Felek's own names for the players stay whole."""
        cut = cut_short(self.names, _LONGEST_NAME)
        return [(cut if seat.name else self.names)[place] for place, seat in enumerate(self.seats)]

    def _in_the_middle(self, seat: int) -> str:
        """The middle of a tactical table has only one line for each sentence."""
        return (self._short_names() if self.tactical else self.names)[seat]

    def outcome_for_viewer(self, winner: int | None) -> Outcome:
        """Someone who only watches is on the winner's side."""
        return Outcome.of((winner or 0) if self.you is None else self.you, winner)

    def tone(self, winner: int | None) -> Tone:
        if winner is None:
            return Tone.PLAIN
        if self.you is None:
            return Tone.ACCENT
        return Tone.GOOD if self.outcome_for_viewer(winner) is Outcome.WIN else Tone.BAD

    def message(self, view: DuelView, choosing: bool) -> Message:
        if view.led and view.leader is not None:
            own, others = phrase("You played first."), phrase("{name} played first.")
            words = own if view.leader == self.you else others
            return Message(view.led.label, words.format(name=self._in_the_middle(view.leader)))
        if view.results:
            # At the end, the last round's colour must not argue with the result's.
            outcome = self.outcome(view.results[-1])
            return outcome._replace(tone=Tone.MUTED) if view.over else outcome
        headline = phrase("Choose a card") if choosing else phrase("Ready")
        rule = phrase("The higher damage scores {points}.").format(points=POINTS_PER_ROUND)
        return Message(headline, "" if self.tactical else rule)

    def lead(self, leader: int, card: object) -> str:
        own, others = phrase("You open with {card}"), phrase("{name} opens with {card}")
        return (own if leader == self.you else others).format(name=self.names[leader], card=card)

    def tally(self, over: bool) -> str:
        if self.match is None:
            return ""
        length, winners = self.match
        words = phrase("Duel {number} of {length}").format(
            number=len(winners) + (not over), length=length
        )
        wins = (
            f"{name}: {count}"
            for name, count in zip(self._short_names(), self.match.tally, strict=True)
        )
        return "\n".join([words, *wins])

    def prompt(self, view: DuelView, mover: int) -> str:
        if self.you is None:
            return whose_turn(self._in_the_middle(mover))
        if view.leader is None:
            return phrase("Choose your next card") if view.results else ""
        return phrase("Answer with a card") if view.led else phrase("You play first")

    def outcome(self, result: RoundResult) -> Message:
        """The figures stand as the cards lie, with the near player's on the left."""
        left, right = (card.damage for card in result.cards[:: -1 if self.you else 1])
        if result.winner is None and self.tactical:
            return Message(f"{left} = {right}", phrase("The round is a tie."))
        if result.winner is None:
            headline = phrase("{damage} each: a tie").format(damage=left)
            return Message(headline, phrase("Equal damage scores nothing."))
        if result.winner == self.you:
            detail = phrase("You take the round.")
        else:
            detail = self._takes_round.format(name=self._in_the_middle(result.winner))
        sign = ">" if left > right else "<"
        return Message(f"{left} {sign} {right}", detail, self.tone(result.winner))

    def ending(self, view: DuelView, new_record: int | None) -> Ending | None:
        if not view.over:
            return None
        if self.match and self.match.over:
            winner, (first, second) = self.match.winner, self.match.tally
            drawn, won = phrase("The match is a draw"), phrase("You win the match!")
            named, detail = phrase("{name} wins the match"), phrase("Duels: {first} – {second}")
        else:
            winner, (first, second) = view.winner, view.scores
            drawn, won = phrase("The duel is a draw"), phrase("You win!")
            named, detail = self._wins, phrase("Final score: {first} – {second}")
        detail = detail.format(first=first, second=second)
        if new_record:
            detail += "\n" + phrase("A new record: %n win(s) in a row!", "", new_record)
        if winner is None:
            return Ending("endings/draw", Message(drawn, detail))
        headline = won if winner == self.you else named.format(name=self.names[winner])
        art = f"endings/{self.outcome_for_viewer(winner)}"
        return Ending(art, Message(headline, detail, self.tone(winner)))

    def explanation(self) -> str:
        """What this duel has that the classic one against the computer has not."""
        lines = []
        if self.tactical:
            tactical = phrase(
                "This is a tactical duel. Both hands are open. One player lays a card first and "
                "the other answers it, and they take turns to begin."
            )
            lines.append(tactical)
        elif all(seat.is_human for seat in self.seats):
            lines.append(phrase("Look at your cards in turn, while the other player looks away."))
        if not any(seat.is_human for seat in self.seats):
            lines.append(phrase("Two computers are playing. Space pauses them."))
        if self.match:
            match = phrase(
                "It is part of a match: whoever wins more of %n duel(s) wins.",
                "",
                self.match.length,
            )
            lines.append(match)
        return " ".join(lines)

    def log_row(self, result: RoundResult) -> ListRow:
        cards = " – ".join(card.label for card in result.cards)
        title = phrase("Tie") if result.winner is None else self.names[result.winner]
        return ListRow(title, "{}–{}".format(*result.scores), self.tone(result.winner), cards)
