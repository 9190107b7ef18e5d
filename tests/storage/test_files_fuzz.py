"""Every game comes back as it was saved, and any other input is a game or a refusal."""

import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from felek.core.chance import GAME_NUMBERS
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import NAME_LIMIT, Kind, Seat
from felek.core.session import Session
from felek.duel.game import Play
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.storage.json_text import lay_out, parse
from felek.storage.record_json import from_json, to_json
from felek.storage.stored_game import StoredGame
from felek.wheel.moves import Guess, Stop
from felek.wheel.setup import WheelSetup

FOLDER = Path(__file__).parents[1] / "fixtures"

samples = st.sampled_from([file.read_bytes() for file in sorted(FOLDER.glob("*/*.felek"))])
game_numbers = st.integers(GAME_NUMBERS[0], GAME_NUMBERS[-1])
names = st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), max_size=NAME_LIMIT)
guesses = st.permutations(range(1, 11)).map(lambda numbers: Guess(tuple(numbers[:4])))
words = st.text(st.characters(exclude_categories=[])) | st.sampled_from(
    ["Zubat", "perfect", "tactical", "bankrupt", "50", "1e999", "guess", "kind", "\ud800", "{0}"]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner) | st.dictionaries(words, inner),
    max_leaves=5,
)


@st.composite
def wheel_records(draw):
    session = Session(Record(WheelSetup(draw(game_numbers), (Seat(name=draw(names)),))))
    for _ in range(draw(st.integers(0, 12))):
        if not session.game.over:
            session.play(
                session.game.next_spin() if session.game.view().can_spin else draw(guesses)
            )
    if session.game.view().can_spin and draw(st.booleans()):
        session.play(Stop())
    return session.record


@st.composite
def duel_records(draw):
    rules = draw(st.sampled_from(Rules))
    kinds = Kind if rules is Rules.TACTICAL else [Kind.HUMAN, Kind.RANDOM]
    seat = st.builds(Seat, st.sampled_from(kinds), names)
    session = Session(
        Record(DuelSetup.shuffled(draw(game_numbers), (draw(seat), draw(seat)), rules))
    )
    moves = []
    for _ in range(draw(st.sampled_from(range(0, 11, 1 if rules is Rules.TACTICAL else 2)))):
        seat = session.game.to_move[0]
        moves.append(Play(seat, draw(st.sampled_from(session.game.players[seat].hand)).name))
        session.game.apply(moves[-1])
    return session.record._replace(moves=tuple(moves))


def slots(value):
    """Every (container, key) in a piece of JSON data."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def assert_comes_back(record):
    assert from_json(to_json(record)) == record
    assert from_json(parse(lay_out(to_json(record), {}))) == record


def assert_one_line_of_utf_8(message):
    assert len(message.encode().splitlines()) == 1


def assert_game_or_refusal(content):
    try:
        record = from_json(parse(content))
    except Refusal as refusal:
        assert_one_line_of_utf_8(str(refusal))
    else:
        assert_comes_back(record)


@given(wheel_records() | duel_records())
def test_a_game_comes_back_as_it_was(record):
    assert_comes_back(record)


@given(samples, st.integers(0, 500), st.integers(0, 20), st.binary(max_size=8))
def test_damaged_bytes(sample, start, length, patch):
    assert_game_or_refusal(sample[:start] + patch + sample[start + length :])


@given(samples, st.data())
def test_any_value_in_any_place(sample, data):
    game = json.loads(sample)
    places = list(slots(game))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    container[key] = data.draw(json_values)
    assert_game_or_refusal(json.dumps(game).encode())


@given(st.binary() | json_values.map(lambda value: json.dumps(value).encode()))
def test_anything_at_all(content):
    assert_game_or_refusal(content)


@given(samples, st.data())
def test_any_value_in_any_place_of_a_row_of_the_history(sample, data):
    game = json.loads(sample)
    container, key = data.draw(st.sampled_from(list(slots(game))))
    container[key] = data.draw(json_values)
    row = StoredGame(*[0] * 20, record=json.dumps(game))
    try:
        record = row.read_record()
    except Refusal as refusal:
        assert_one_line_of_utf_8(str(refusal))
    else:
        assert_comes_back(record)
