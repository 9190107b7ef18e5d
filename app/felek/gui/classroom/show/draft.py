"""The show that is being set up."""

from dataclasses import replace

from felek.classroom.editing.questions import sample_questions
from felek.core.seat import Seat
from felek.core.text import phrase
from felek.gui.wheel.collection import OwnWheel, WheelCollection
from felek.wheel.lessons import show_wheel
from felek.wheel.rules import WheelRules
from felek.wheel.show.questions import Question
from felek.wheel.show.setup import ShowOptions, usual_rounds


class ShowDraft:
    """Questions that the user edits become a wheel of their own, which is stored at each change.

    A set of questions is named after its wheel.
    """

    def __init__(self, collection: WheelCollection, options: ShowOptions) -> None:
        collection.refresh()
        self.collection = collection
        self.options = options
        # What went wrong when the last change was stored.
        self.trouble = ""
        self._own: OwnWheel | None = None
        self._rounds_are_chosen = False
        self.open(options)

    @property
    def is_own(self) -> bool:
        return self._own is not None

    @property
    def wheel(self) -> WheelRules:
        """The wheel under its own name, if one without questions is just like it."""
        rules = self.options.rules
        plain = (
            *self.collection.ready_made,
            *(own.rules for own in self.collection.own if not own.show),
        )
        alike = [each for each in plain if each._replace(name=rules.name) == rules]
        return rules if rules in alike else next(iter(alike), rules)

    def without_questions(self) -> ShowOptions:
        return ShowOptions(rules=self.wheel)

    def sample(self) -> ShowOptions:
        rules = show_wheel()._replace(name=phrase("Probability questions"))
        show = ShowOptions(rules=rules, questions=sample_questions())
        return replace(show, rounds=_usual_rounds(show))

    def stored(self) -> list[ShowOptions]:
        """The last that was edited comes first."""
        all_own = (own.options for own in reversed(self.collection.own))
        return [each for each in all_own if isinstance(each, ShowOptions) and each.questions]

    def open(self, other: ShowOptions) -> None:
        """Take the wheel, the questions and the rounds of another show. The teams stay."""
        mine = (own for own in self.collection.own if own.show and own.rules == other.rules)
        self._own = next((o for o in mine if o.show and o.show.questions == other.questions), None)
        self._rounds_are_chosen = other.rounds != _usual_rounds(other)
        self.options, self.trouble = self._fitted(replace(other, seats=self.options.seats)), ""

    def seat(self, names: list[str]) -> None:
        self._change(replace(self.options, seats=tuple(Seat(name=name) for name in names)))

    def choose_rounds(self, rounds: int) -> None:
        self._rounds_are_chosen = True
        self._change(replace(self.options, rounds=rounds))

    def choose_wheel(self, rules: WheelRules) -> None:
        """May raise `Refusal`."""
        name = self.options.rules.name if self._own or self.options.questions else rules.name
        self._change(replace(self.options, rules=rules._replace(name=name)))

    def adopt(self) -> None:
        """Put questions that came in a file into the library, unless it has them."""
        known = [each.questions for each in (self.sample(), *self.stored())]
        if self.options.questions and self.options.questions not in known:
            self._make_own(self.options.rules.name)
            self._store()

    def rename(self, name: str) -> None:
        if name and name != self.options.rules.name:
            self._change(self._called(name))

    def ask(self, questions: tuple[Question, ...], title: str = "") -> None:
        """Questions that are not the user's own are copied, under `title` if one is given."""
        if questions == self.options.questions:
            return
        if self._own is None:
            name = self.options.rules.name if self.options.questions else ""
            self._make_own(title or name)
        self._change(replace(self.options, questions=questions))

    def _make_own(self, name: str) -> None:
        self.options = self._called(name or phrase("My questions"))
        self._own = OwnWheel(self.options.rules)

    def _called(self, name: str) -> ShowOptions:
        rules = self.options.rules._replace(name=self.collection.free_name(name.strip()))
        return replace(self.options, rules=rules)

    def _fitted(self, options: ShowOptions) -> ShowOptions:
        """The rounds follow the questions and the teams, until the host sets them."""
        return (
            options if self._rounds_are_chosen else replace(options, rounds=_usual_rounds(options))
        )

    def _change(self, options: ShowOptions) -> None:
        self.options, self.trouble = self._fitted(options), ""
        self._store()

    def _store(self) -> None:
        if self._own is None or self._own.options == self.options:
            return
        self._own.rules, self._own.show = self.options.rules, self.options
        self.trouble = self.collection.try_to_keep(self._own)


def _usual_rounds(show: ShowOptions) -> int:
    return usual_rounds(len(show.questions), len(show.seats))
