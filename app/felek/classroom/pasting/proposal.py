"""What Felek makes of a paste. The user sees it, and can correct it, before anything is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import compress
from typing import Generic, NamedTuple, TypeVar

from felek.classroom.pasting.table import PICTURE, Row, check_rows, nothing_copied
from felek.core.seat import NAME_LIMIT
from felek.core.text import phrase

T = TypeVar("T")


class Role(Enum):
    """What a column is."""

    UNUSED = auto()
    NAME = auto()
    SURNAME = auto()
    ANOTHER_NAME = auto()
    SCHOOL_NUMBER = auto()
    WEIGHT = auto()
    CHANCE = auto()
    COLOUR = auto()
    KIND = auto()
    AMOUNT = auto()
    HITS = auto()
    QUESTION = auto()
    CHOICE = auto()
    ANSWER = auto()


_NAME_ROLES = (Role.NAME, Role.SURNAME, Role.ANOTHER_NAME)
CLASS_ROLES = (*_NAME_ROLES, Role.SCHOOL_NUMBER, Role.WEIGHT, Role.COLOUR, Role.UNUSED)
WHEEL_ROLES = (*CLASS_ROLES[:-1], Role.CHANCE, Role.KIND, Role.AMOUNT, Role.HITS, Role.UNUSED)
QUESTION_ROLES = (Role.QUESTION, Role.CHOICE, Role.ANSWER, Role.UNUSED)
# Several columns can have one of these. Each of the others belongs to one column.
_SHARED_ROLES = {*_NAME_ROLES, *QUESTION_ROLES}


class Aside(Enum):
    """Why a row is switched off."""

    HEADER = auto()
    ABOVE = auto()
    BELOW = auto()
    KEY = auto()
    UNREAD_KEY = auto()
    PICTURE = auto()
    BY_HAND = auto()


@dataclass
class ProposedRow:
    """`number` is the one that the row had where it was copied, if it had any.

    A row that `goes_on` is more of the question above it, for as long as it is switched on.
    A passage, such as a text to read, is put in front of the next `passage_of` questions.
    """

    cells: Row
    aside: Aside | None = None
    number: int | None = None
    goes_on: bool = False
    passage_of: int = 0

    @property
    def is_question(self) -> bool:
        """A numbered question is one even while it is switched off."""
        return not (self.goes_on or self.passage_of) and (not self.aside or self.number is not None)


@dataclass
class Proposal:
    """It has no blank column. If it `joins`, its rows are added to the open list."""

    rows: Sequence[ProposedRow]
    roles: list[Role]
    name: str = ""
    joins: bool = False
    _had_answers: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        check_rows(len(self.rows))
        used = [any(row.cells[place] for row in self.rows) for place in range(len(self.roles))]
        if not any(used):
            raise nothing_copied()
        self.roles = list(compress(self.roles, used))
        for row in self.rows:
            row.cells = list(compress(row.cells, used))
        self.name = " ".join(self.name.replace(PICTURE, "").split())[:NAME_LIMIT].strip()

    def give_role(self, column: int, role: Role) -> None:
        if self.roles[column] is Role.ANSWER:
            self._had_answers.add(column)
        if role not in _SHARED_ROLES:
            self.roles = [Role.UNUSED if each is role else each for each in self.roles]
        self.roles[column] = role

    def switch(self, place: int, on: bool) -> None:
        self.rows[place].aside = None if on else Aside.BY_HAND
        self.rows[place].passage_of = 0

    def can_extend_passage(self, place: int) -> bool:
        below = sum(row.is_question for row in self.rows[place + 1 :])
        return self.rows[place].passage_of < below

    def extend_passage(self, place: int) -> None:
        """The row becomes the passage of one more question."""
        self.rows[place].aside = None
        self.rows[place].passage_of += 1

    def cells(self, row: ProposedRow, role: Role) -> list[str]:
        return [cell for cell, each in zip(row.cells, self.roles, strict=True) if each is role]

    def holds_answers(self, column: int) -> bool:
        """Answers that the user has chosen not to use are answers still."""
        role = self.roles[column]
        return role is Role.ANSWER or (role is Role.UNUSED and column in self._had_answers)


class Entry(NamedTuple):
    """A row as it will stand on the wheel or the board, or else the reason why it will not.

    A row that `is_lost` was probably meant to be used.
    """

    text: str
    is_used: bool = True
    is_lost: bool = False


class Reading(NamedTuple, Generic[T]):
    """An entry for each row of a proposal, and what they make.

    If `result` is None, `summary` says what stands in the way.
    """

    entries: Sequence[Entry]
    result: T | None
    summary: str


def gathered(rows: Sequence[ProposedRow]) -> list[list[ProposedRow]]:
    """Each row with those that go on from it."""
    groups: list[list[ProposedRow]] = []
    for row in rows:
        if row.passage_of or not (groups and row.goes_on):
            groups.append([])
        groups[-1].append(row)
    return groups


def passed_over(aside: Aside) -> Entry:
    reason = {
        Aside.HEADER: phrase("Headings"),
        Aside.ABOVE: phrase("Above the list"),
        Aside.BELOW: phrase("Below the list"),
        Aside.KEY: phrase("Answer key"),
        Aside.UNREAD_KEY: phrase("This line of the answer key fits no question."),
        Aside.PICTURE: phrase("It had a picture or an equation, which cannot be pasted."),
        Aside.BY_HAND: phrase("Switched off"),
    }[aside]
    return Entry(reason, is_used=False, is_lost=aside in (Aside.UNREAD_KEY, Aside.PICTURE))


def role_name(role: Role) -> str:
    return {
        Role.UNUSED: phrase("Not used"),
        Role.NAME: phrase("Name"),
        Role.SURNAME: phrase("Surname"),
        Role.ANOTHER_NAME: phrase("Another name"),
        Role.SCHOOL_NUMBER: phrase("School number"),
        Role.WEIGHT: phrase("Weight"),
        Role.CHANCE: phrase("Chance"),
        Role.COLOUR: phrase("Colour"),
        Role.KIND: phrase("Kind"),
        Role.AMOUNT: phrase("Amount"),
        Role.HITS: phrase("Hits"),
        Role.QUESTION: phrase("Question"),
        Role.CHOICE: phrase("Choice", "of a question"),
        Role.ANSWER: phrase("Answer"),
    }[role]
