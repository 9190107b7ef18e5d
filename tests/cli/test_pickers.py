"""`felek odds` and `felek simulate` on wheels that only pick a label."""

import json
from fractions import Fraction

import pytest

from felek.cli.main import main


@pytest.fixture
def picker(tmp_path):
    def write(*labels):
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.felek"
        wheel = {"segments": [{"label": str(label)} for label in labels]}
        file.write_text(json.dumps({"format": 3, "game": "wheel", "wheel": wheel}))
        return str(file)

    return write


@pytest.fixture
def felek(capsys):
    def run(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_equal_labels_are_one_outcome(felek, picker, capsys):
    file = picker("Kırmızı", "Mavi", "Kırmızı", "Sarı", "Kırmızı", "Mavi")
    chances = {"Kırmızı": "1/2", "Mavi": "1/3", "Sarı": "1/6"}
    assert felek("odds", "wheel", "--wheel", file) == {"labels": chances}
    run = ["simulate", "spins", "--wheel", file, "--count", "600", "--seed", "1"]
    counts = felek(*run)["segments"]
    assert (len(counts), sum(counts)) == (6, 600)
    main(run)
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines()[3:]]
    assert (len(rows), rows[0]) == (3, ["Kırmızı", str(sum(counts[::2]))])


def test_two_dice_add_up_to_2_to_12(felek, picker):
    die = picker(*range(1, 7))
    odds = felek("odds", "wheel", "--wheel", die, "--and", die)
    sums = [(str(n), str(Fraction(6 - abs(n - 7), 36))) for n in range(2, 13)]
    assert list(odds["sums"].items()) == sums
    assert (len(odds["pairs"]), odds["pairs"][1]) == (36, ["1", "2", "1/36"])


def test_words_make_pairs_and_no_sums(felek, picker):
    odds = felek("odds", "wheel", "--wheel", picker("a", "b", "a"), "--and", picker(1, 2))
    assert odds["pairs"] == [
        ["a", "1", "1/3"],
        ["a", "2", "1/3"],
        ["b", "1", "1/6"],
        ["b", "2", "1/6"],
    ]
    assert "sums" not in odds


@pytest.mark.parametrize(
    ("labels", "sums"),
    [
        (["−1", "0,5"], ["-2", "-0.5", "1"]),
        (["1/3", "10"], ["2/3", "31/3", "20"]),
        (["0.125", "+0"], ["0", "0.125", "0.25"]),
        *(([odd, "1"], []) for odd in ("1.000", "1/0", "nan", "1e9", "²")),
    ],
)
def test_numbers_as_people_write_them(felek, picker, labels, sums):
    file = picker(*labels)
    assert list(felek("odds", "wheel", "--wheel", file, "--and", file).get("sums", [])) == sums


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("odds wheel --and", "only pick a label"),
        ("odds wheel --target 5 --wheel", "need a wheel that has a score"),
        ("simulate wheel --games 5 --wheel", "no score to stop at"),
    ],
)
def test_what_does_not_suit_the_wheel_is_refused(picker, capsys, command, reason):
    assert main([*command.split(), picker(1, 2)]) == 1
    assert reason in capsys.readouterr().err
