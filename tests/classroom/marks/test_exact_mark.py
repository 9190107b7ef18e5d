"""The mark has no luck in it. A whole one takes a second even here, so there are few."""

import marshal
from fractions import Fraction
from functools import cache

import pytest

from felek.classroom.marks.lines import Line, every_deal
from felek.classroom.marks.walk import RANDOM_COST, Walk
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.process.wire import unpack
from felek.core.chance import Chance
from felek.core.seat import Kind
from felek.duel.analysis.odds import duel_odds
from felek.duel.analysis.position import Position, deals
from felek.duel.analysis.prospects import Prospects, forecast
from felek.duel.analysis.solver import CERTAIN, best_cards, value
from felek.duel.game import luck_of_choice
from felek.duel.rules import Rules
from tests.players import THRIFTY, source, unzipped


def stage_1(position):
    return min([c for c in position.hand if position.led and c > position.led] or position.hand)


def stage_2(position):
    return position.hand[1] if not position.led and len(position.hand) == 3 else stage_1(position)


def stage_3(earlier):
    return lambda position: earlier(position) if position.pile else best_cards(position)[0]


def walked(choose, deals=None):
    """`choose` gets a view and the luck of the choice, and gives a place in the hand."""

    def ask(questions):
        _, luck, seat, packed = marshal.loads(questions[-1])
        view = unpack(packed)
        assert len(questions) == view.round_number
        return choose(view, luck_of_choice(luck, seat, len(view.results)))

    walk = Walk(ask)
    for deal in every_deal()[:deals]:
        walk.add(deal)
    return walk


def by_rule(rule):
    return lambda view, _: [c.damage for c in view.hand_to_move].index(rule(Position.of(view)))


@cache
def lost_by(rule):
    return walked(by_rule(rule)).marks_lost()


def test_a_random_player_s_cost_is_the_perfect_player_s_edge_over_it():
    assert duel_odds(Rules.TACTICAL, (Kind.PERFECT, Kind.RANDOM)).value == RANDOM_COST


@pytest.mark.parametrize(
    ("rule", "mark"),
    [
        (lambda position: position.hand[0], -2.80),
        (lambda position: position.hand[-1], -0.73),
        (stage_1, 48.85),
        (stage_2, 61.33),
        (stage_3(stage_1), 65.01),
        (stage_3(stage_2), 72.52),
    ],
)
def test_the_stages_of_the_assignment_earn_their_marks(rule, mark):
    assert round(float(100 - sum(lost_by(rule))), 2) == mark


def test_the_cost_is_exactly_the_perfect_player_s_edge_which_is_worked_out_another_way():
    strategies = (lambda position: [stage_2(position)]), best_cards
    openings = [deal._replace(leader=leader) for deal in deals() for leader in (0, 1)]
    edge = sum(Prospects.of(1, forecast(each, strategies)).value for each in openings)
    assert sum(lost_by(stage_2)) == 100 * edge / len(openings) / RANDOM_COST


@pytest.mark.parametrize(
    ("lead", "in_the_long_run"),
    [
        (lambda hand, chance: 0, 53.12),
        (lambda hand, chance: len(hand) - 1, 48.84),
        (lambda hand, chance: chance.below(len(hand)), 51.13),
    ],
)
def test_no_place_in_the_hand_and_no_luck_is_favoured(lead, in_the_long_run):
    """The figures are over every order of a hand. The benchmark plays a large sample."""

    def choose(view, chance):
        return by_rule(stage_1)(view, chance) if view.led else lead(view.hand_to_move, chance)

    assert abs(100 - sum(walked(choose).marks_lost()) - in_the_long_run) < 1.5


def test_a_fault_costs_down_to_a_loss_in_the_last_round_and_in_a_game_that_is_won():
    def choose(view, chance):
        if view.round_number == 5:
            raise PlayerFault(Problem(Cause.GAVE_NONE))
        return by_rule(lambda position: best_cards(position)[0])(view, chance)

    walk = walked(choose, 30)
    worth = Fraction(sum(value(Line.of(deal).position()) for deal in every_deal()[:30]), CERTAIN)
    assert walk.marks_lost() == [0, 0, 0, 0, 100 * (worth / 30 + 1) / RANDOM_COST]
    [fault] = walk.faults()
    assert (fault.scene.view().round_number, walk.blunders()) == (5, [])


def test_each_position_that_is_not_lost_is_put_once():
    asked = []

    def choose(view, chance):
        first, second, pile, margin, _, led, _ = position = Position.of(view)
        sign = -1 if view.to_move else 1
        assert sign * value(position) > -CERTAIN
        asked.append((*(first, second)[::sign], pile, sign * margin, led))
        return chance.below(len(position.hand))

    walked(choose, 30)
    assert len(set(asked)) == len(asked) > 1000


def test_a_line_shows_the_player_just_what_the_real_game_does():
    chance = Chance(1)
    for line in map(Line.of, every_deal()[:40]):
        while line.hands[0]:
            if line.drawing:
                line = chance.choice(list(line.draws()))
            assert line.view() == line.scene().record().replay().view(line.to_move)
            line = line.after(chance.choice(line.hands[line.to_move]))


@pytest.mark.usefixtures("whole_marks")
def test_a_class_on_two_cores_gets_the_marks_of_each_student_s_own_check(
    felek, folder, monkeypatch
):
    remembers = """
        self.mine = [*getattr(self, "mine", []), random.choice(self.hand)]
        played = [result.cards[view.to_move].name for result in view.results]
        assert played == [card.name for card in self.mine[:-1]]
        return self.mine[-1]
    """
    monkeypatch.setattr("felek.classroom.marks.markers.usable_cores", lambda: 2)
    # A new process must not take this student's file for Python's own module.
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    monkeypatch.chdir(unzipped(folder, {"ada.py": source(THRIFTY), "pickle.py": source(remembers)}))
    ada, by_chance = felek("check", ".", "--json").data["students"]
    assert (ada["mark"], ada["player"], by_chance["flags"]) == (49, "Student", [])
    assert by_chance["mark"] == felek("check", "pickle.py", "--games", 2, "--json").data["mark"] < 3
