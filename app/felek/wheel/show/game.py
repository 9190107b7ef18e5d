"""The course of a show: the wheel game in rounds, in which a prize is won by a right answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from felek.core.chance import Chance
from felek.core.game import Move, Onlooker, Outcome, Standing, Viewer
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.game import WheelGame
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.segments import Prize, Segment
from felek.wheel.show.questions import Question
from felek.wheel.view import WheelView
from felek.wheel.wheel import Wheel


@dataclass(frozen=True)
class Ask(Move):
    """A spin that lands on a prize, and the place of its question, counted from 0."""

    segment: Segment
    question: int


@dataclass(frozen=True)
class ShowAnswer(Move):
    pass


@dataclass(frozen=True)
class Judge(Move):
    right: bool


class Asked(NamedTuple):
    """A question that has come up. `spin` and `place`, among the questions, count from 0.

    `answer` is None until it is due, and `right` until the host has judged.
    """

    spin: int
    place: int
    text: str
    answer: str | None
    right: bool | None = None


@dataclass(frozen=True)
class ShowView(WheelView):
    """It holds only the questions that have been asked, and at the end the texts of the others."""

    rounds: int
    asked: tuple[Asked, ...]
    questions_left: int
    unasked: tuple[str, ...]

    @property
    def round(self) -> int:
        return min(len(self.results) // len(self.scores) + 1, self.rounds)

    @property
    def question(self) -> Asked | None:
        """The last spin's question, if it brought one. It is shown until the next spin."""
        return next((last for last in self.asked[-1:] if last.spin + 1 == self.spin_count), None)

    @property
    def missed(self) -> list[Asked]:
        return [each for each in self.asked if each.right is False]

    @property
    def waits_for_judgement(self) -> bool:
        return self.open_spin is not None and self.question is not None

    @property
    def waits_for_guess(self) -> bool:
        return self.open_spin is not None and self.question is None

    def is_out(self, seat: int) -> bool:
        return False


class ShowGame(WheelGame):
    """Each team has one spin a round. Nobody stops, and nobody is out at 0.

    While there are questions left, a prize asks one in place of any guess. Everything else is
    scored as in any `WheelGame`.
    """

    def __init__(
        self,
        number: int,
        wheel: Wheel,
        draw: NumberDraw,
        start: int,
        teams: int,
        rounds: int,
        questions: Sequence[Question] = (),
    ) -> None:
        super().__init__(number, wheel, draw, start, teams)
        self._rounds, self._questions = rounds, questions
        self._to_ask = Chance(number, "questions").sample(range(len(questions)), len(questions))
        self._asked: list[Asked] = []

    @property
    def rounds(self) -> int:
        return self._rounds

    def _plays_on(self, seat: int) -> bool:
        return len(self._results) < self._rounds * len(self._scores)

    def standings(self) -> tuple[Standing, ...]:
        if len(self._scores) > 1:
            return super().standings()
        return (Standing(self.score, Outcome.FINISHED if self.over else None, earned=False),)

    def asks_on(self, segment: Segment) -> bool:
        """Whether a spin that lands there now brings a question."""
        return isinstance(segment, Prize) and bool(self._to_ask)

    def next_turn(self) -> Spin | Ask:
        """The next spin, with its question if it brings one."""
        spin = self.next_spin()
        return Ask(spin.segment, self._to_ask[0]) if self.asks_on(spin.segment) else spin

    def apply(self, move: Move) -> None:
        match move:
            case Ask(segment, question) if segment in self._wheel.segments:
                self._ask(segment, question)
            case ShowAnswer():
                self._show_answer()
            case Judge(right):
                self._judge(right)
            case Stop():
                raise Refusal(phrase("Nobody stops in a show."))
            case Spin(segment) if self.asks_on(segment):
                raise Refusal(phrase("While questions are left, a prize asks one."))
            case Guess() if self._is_asking:
                raise Refusal(phrase("A prize with a question takes no guess."))
            case _:
                super().apply(move)

    @property
    def _is_asking(self) -> bool:
        return bool(self._asked) and self._asked[-1].right is None

    def _require_choice(self) -> None:
        if self._is_asking:
            raise Refusal(phrase("The last question has not been judged yet."))
        super()._require_choice()

    def _ask(self, prize: Segment, place: int) -> None:
        self._require_choice()
        if not isinstance(prize, Prize):
            raise Refusal(phrase("Only a prize asks a question."))
        if place not in self._to_ask:
            known = place in range(len(self._questions))
            twice = phrase("Question {number} has been asked before.")
            reason = twice if known else phrase("The show has no question {number}.")
            raise Refusal(reason.format(number=place + 1))
        self._draw.numbers, self._open_prize = (), prize
        self._to_ask.remove(place)
        text, answer = self._questions[place]
        self._asked.append(Asked(len(self._results), place, text, None if answer else ""))

    def _show_answer(self) -> None:
        if not self._is_asking or self._asked[-1].answer is not None:
            raise Refusal(phrase("There is no answer to show."))
        self._disclose(right=None)

    def _judge(self, right: bool) -> None:
        if not self._is_asking or (prize := self._open_prize) is None:
            raise Refusal(phrase("There is no question to judge."))
        self._disclose(right)
        won = prize.score_after(self.score, prize.hits_needed)
        self._settle(prize, won if right else self.score)

    def _disclose(self, right: bool | None) -> None:
        last = self._asked[-1]
        self._asked[-1] = last._replace(answer=self._questions[last.place].answer, right=right)

    def view(self, viewer: Viewer = Onlooker.SPECTATOR) -> ShowView:
        """Not even Reveal sees an answer early, since it may be left on from another game."""
        return ShowView(
            **vars(super().view(viewer)),
            rounds=self._rounds,
            asked=tuple(self._asked),
            questions_left=len(self._to_ask),
            unasked=tuple(self._questions[n].text for n in sorted(self._to_ask) if self.over),
        )
