"""`felek tournament`: a fair table, which no submission can spoil for another."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from openpyxl import load_workbook

from felek.classroom.progress import Progress
from felek.classroom.refereeing.pairing import ChoiceTally, Pairing, PlayedGame
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import Submission, gather, seats_of
from felek.classroom.tournament.final import final_of, finalists_of
from felek.classroom.tournament.results import Remarks, Results
from felek.classroom.tournament.round_robin import hold_tournament
from felek.core.seat import Kind
from felek.duel.experiment import DuelExperiment
from felek.duel.rules import Rules
from tests.players import AT_RANDOM, LEFTMOST, MINIMAX, THRIFTY, source, unzipped, write, zipped


@pytest.fixture
def table(felek):
    def run(*players, games=10, seed=1):
        done = felek("tournament", *players, "--games", games, "--seed", seed, "--json")
        assert (done.status, done.err) == (0, "")
        return {each["name"]: each for each in done.data["standings"]}

    return run


def tally(placing):
    return placing["win"], placing["draw"], placing["loss"], placing["faults"]


def test_every_deal_is_played_from_both_seats_as_the_lab_would(table, folder):
    standings = table(write(folder, "ada", THRIFTY), "perfect", games=60)
    numbers, pair = [deal.number for deal in Terms(games=60).deals()], (Kind.THRIFTY, Kind.PERFECT)
    first, second = (
        list(DuelExperiment(Rules.TACTICAL, p).play(numbers)) for p in (pair, pair[::-1])
    )
    assert standings["ada"]["win"] == first.count("win") + second.count("loss")
    assert standings["ada"]["draw"] == (first + second).count("draw")
    assert (list(standings), standings["perfect"]["best"]) == (["perfect", "ada"], 1)
    assert standings["ada"]["margin"] == standings["perfect"]["margin"] > 0


def test_noise_and_mischief_change_nothing(table, folder):
    mischief = {
        "plain": "",
        "prints": "print('x' * 99999); os.write(1, b'y'); print('ş', file=sys.stderr)",
        "reconfigures": "sys.stdout.reconfigure(encoding='utf-8')",
        "strengthens": "self.hand[0].damage = 99",
        "scores": "self.score += 5",
        "patches": "Player.show_score = lambda self: 999",
    }
    for name, line in mischief.items():
        write(folder, name, f"{line}\n{LEFTMOST}")
    standings = table(folder, "thrifty")
    assert len({tally(standings[name]) for name in mischief}) == 1
    assert {standings[name]["rank"] for name in mischief} == {2}


def test_one_seed_gives_one_table_on_any_number_of_cores(table, folder, monkeypatch):
    write(folder, "a", AT_RANDOM)
    write(folder, "b", "random.seed()\nreturn random.Random().choice(list(set(self.hand)))")
    write(folder, "c", "return self.hand[next(iter(view.deck)).damage % len(self.hand)]")
    write(folder, "d", "return self.hand[0] if random.random() < 0.9 else None")
    write(folder, "e", "return self.hand[0] if random.random() < 0.96 else os._exit(1)")
    monkeypatch.setattr("felek.classroom.refereeing.referee.usable_cores", lambda: 1)
    first = table(folder, "random", games=30)
    monkeypatch.setattr("felek.classroom.refereeing.referee.usable_cores", lambda: 3)
    assert first == table(folder, "random", games=30) != table(folder, "random", games=30, seed=2)


def test_a_pair_s_result_is_the_same_whoever_else_takes_part(table, folder, monkeypatch):
    monkeypatch.setattr("felek.classroom.tournament.round_robin._STAYING", 2)
    monkeypatch.setattr("felek.classroom.tournament.round_robin._PASSING", 2)
    body = "seen.append(0)\nreturn self.hand[len(seen) // 7 % len(self.hand)]"
    pair = write(folder, "b", body, before="seen = []\n"), write(folder, "z", AT_RANDOM)
    for name, body in {"a": "1 / 0", "c": "os._exit(1)", "d": THRIFTY}.items():
        write(folder, name, body)
    crowd = table(folder)
    assert crowd["b"]["against"]["z"] == table(*pair)["b"]["against"]["z"]
    assert {sum(tally(each)[:3]) for each in crowd.values()} == {40}


def test_a_fault_loses_only_that_game(table, folder):
    body = "calls.append(0)\nassert len(calls) != 7\n" + LEFTMOST
    standings = table(write(folder, "ada", body, before="calls = []\n"), write(folder, "can"))
    assert (standings["ada"]["faults"], standings["ada"]["out"]) == (1, False)
    assert standings["can"]["faults"] == 0
    assert standings["ada"]["win"] > 0


def test_three_strikes_put_a_player_out_of_all_its_games(table, folder):
    write(folder, "sleeps", "if view.round_number == 5: time.sleep(60)\n" + LEFTMOST)
    late_death = "calls.append(0)\nif len(calls) > 10: os._exit(1)\n" + THRIFTY.replace(
        "\n    ", "\n"
    )
    write(folder, "dies", late_death, before="calls = []\n")
    write(folder, "nothing", "pass")
    standings = table(folder, "random")
    assert {name: tally(each) for name, each in standings.items()} == {
        "random": (30, 0, 0, 0),
        "nothing": (20, 0, 10, 10),
        "dies": (0, 0, 30, 3),
        "sleeps": (0, 0, 30, 3),
    }


def test_a_file_that_does_not_load_is_listed_and_the_rest_play(felek, folder):
    write(folder, "broken", "return (")
    write(folder, "random", AT_RANDOM)
    (folder / "._random.py").write_bytes(b"\0\5")
    (folder / "notes.txt").write_text("")
    done = felek("tournament", folder, "random", "--games", 2, "--json", "--lang", "tr")
    assert {each["name"] for each in done.data["standings"]} == {"random", "random (2)"}
    [refused] = done.data["refused"]
    assert (refused["name"], refused["message"][:6], done.status) == ("broken", "Python", 0)
    alone = felek("tournament", folder / "broken.py", "perfect")
    assert (alone.status, "Did not load" in alone.out, "Fewer" in alone.err) == (1, True, True)


def test_files_of_one_name_are_told_apart_by_their_folders(table, folder):
    files = [write(folder / student, "odev") for student in ("ada", "can")]
    assert list(table(*files, files[0], games=2)) == ["ada/odev", "can/odev"]


def test_the_workbook_has_typed_cells_and_no_formula(felek, folder):
    write(folder, "=1+1", "pass")
    done = felek("tournament", folder, "perfect", "--games", 4, "--xlsx", folder / "sınıf 1.2")
    book = load_workbook(folder / "sınıf 1.2.xlsx")
    assert book.sheetnames == ["Ranking", "Cross-table", "Pairs", "Faults"]
    assert list(book["Cross-table"].values)[1:] == [("perfect", None, 4), ("=1+1", -4, None)]
    assert (book["Ranking"]["B3"].data_type, book["Ranking"]["I3"].value) == ("s", 4)
    assert "gave None" in book["Faults"]["F2"].value
    assert "gave None" in done.out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["random"], "from 2 to 100"),
        (["random", "human"], "human is not"),
        (["random", "absent.py"], "no file absent.py"),
        (["random", "."], "no .py file"),
        (["random", "perfect", "--games", "3"], "even number"),
        (["random", "perfect", "--games", "10002"], "10,000"),
        (["random", "perfect", "--rules", "classic"], "tactical"),
    ],
)
def test_bad_input(felek, folder, monkeypatch, arguments, words):
    monkeypatch.chdir(folder)
    done = felek("tournament", *arguments)
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert words in done.err


def test_a_submission_named_like_a_standard_module_in_the_current_folder(
    table, folder, monkeypatch
):
    monkeypatch.chdir(folder)
    for name in ("random", "pickle", "signal"):
        write(folder, name)
    assert len(table(".", games=2)) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_player_in_one_endless_sum_ends_when_felek_is_killed(folder, tmp_path):
    before = "with open('process', 'w') as note: note.write(str(os.getpid()))\n9 ** 9 ** 9\n"
    command = [sys.executable, "-m", "felek", "check", write(folder, "ada", before=before)]

    def process():
        return "".join(note.read_text() for note in tmp_path.glob("felek-*/files/process"))

    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}) as felek:
        until(process)
        felek.kill()
    until(lambda: has_ended(process()))


def has_ended(process):
    try:
        return "zombie" in Path(f"/proc/{process}/status").read_text()
    except OSError:
        return True


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_every_submission_is_found_and_named_after_its_student(tmp_path):
    taken = "ada.py", "ali/odev.py", "can/odev.py.txt", "Ece Su/odev1/src/oyuncum.py"
    for name in (*taken, "__MACOSX/odev.py", "ali/venv/pyvenv.cfg", "ali/venv/lib/six.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    with gather([tmp_path, "Tutumlu"]) as field:
        names = [each.name for each in field.players]
    assert names == ["ada", "ali/odev", "can/odev", "Ece Su/oyuncum", "thrifty"]


def test_it_takes_the_course_site_s_zip_and_loses_no_student(felek, tmp_path):
    long = "Ayşe Nur Hatice Kübra Karaosmanoğlu Yıldırım"
    cheat = "from felek.duel.roster import PerfectPlayer\nclass Mine(PerfectPlayer): pass"
    files = {
        f"Ödev/{long} Su_1_assignsubmission_file/p.py": source(MINIMAX),
        f"Ödev/{long} Ay_2_assignsubmission_file/p.py": source(MINIMAX) + "# mine",
        "Ödev/Can_3_assignsubmission_file/p.py": cheat,
        "Ödev/Ece_4_assignsubmission_file/rapor.pdf": "",
    }
    data = felek("tournament", zipped(tmp_path / "c.zip", files), "--games", 2, "--json").data
    flags = {each["name"]: each["flags"] for each in data["standings"]}
    assert flags == {f"{long} Su/p": ["copy"], f"{long} Ay/p": ["copy"], "Can/p": ["solver"]}
    assert data["absent"] == [
        {"student": "Ece", "message": "No .py file was sent, only: rapor.pdf"}
    ]
    seats = seats_of([Submission(f"{long} Su/p"), Submission(f"{long} Ay/p")])
    assert [seat.name[-5:] for seat in seats] == [" Su/p", " Ay/p"]


def test_a_helper_remembers_nothing_of_an_earlier_opponent(table, folder):
    body = "memo.calls.append(0)\nassert len(memo.calls) <= 10\n" + LEFTMOST
    write(folder / "ada", "player", body, before="import memo\n")
    (folder / "ada" / "memo.py").write_text("calls = []")
    assert table(folder, "random", "thrifty", games=2)["ada/player"]["faults"] == 0


def test_a_long_run_tells_the_time_left_and_who_is_slow(folder, monkeypatch):
    monkeypatch.setattr("felek.classroom.refereeing.referee._SLOW_SECONDS", 0.5)
    monkeypatch.setattr("felek.classroom.progress._SECONDS_TO_JUDGE_PACE", 0)
    write(folder, "quick")
    write(folder, "tardy", "time.sleep(0.04)\n" + LEFTMOST)
    said = []
    with gather([folder]) as field:
        hold_tournament(field, Terms(games=6), Progress(lambda each: said.append(each.words())))
    assert re.fullmatch(r"5 of 6 games played · about \d+ seconds left · Slow: tardy", said[4])


def test_a_student_who_sent_one_player_twice_is_no_copy_and_no_final_of_their_own(folder):
    for stem in ("first", "second"):
        write(folder / "ada", stem, MINIMAX)
    write(folder / "can", "p", "pass")
    with gather([folder]) as field:
        results = hold_tournament(field, Terms(games=4), Progress())
    assert not any(results.remarks.flags.values())
    assert {player.student for player in final_of(results)[0].players} == {"ada", "can"}


def test_files_that_are_told_apart_by_their_folder_are_not_one_student(folder):
    twins = [write(folder / "a", name, MINIMAX) for name in ("ali", "can")]
    others = [write(folder / "b", "ali", LEFTMOST), write(folder / "b", "can", AT_RANDOM)]
    with gather([*twins, *others]) as field:
        flags = hold_tournament(field, Terms(games=2), Progress()).remarks.flags
    assert {player.name for player in flags if flags[player]} == {"a/ali", "a/can"}


def test_of_a_file_s_classes_the_one_with_the_best_mark_plays_and_a_base_has_no_row(felek, folder):
    solver = "from felek.duel.roster import PerfectPlayer\nclass Best(PerfectPlayer): pass\n"
    needy = "class Test(Student):\n    def __init__(self, needs): pass\n"
    files = {
        "ada/p.py": source(THRIFTY) + solver + needy,
        "can/base.py": "from felek.duel.players import Player\nclass Base(Player): pass",
        "can/p.py": "from base import Base\n" + source(THRIFTY).replace("(Player", "(Base"),
    }
    data = felek("tournament", unzipped(folder, files), "--games", 10, "--json").data
    rows = [
        (each["name"], each["player"], each["rank"], each["flags"]) for each in data["standings"]
    ]
    assert (rows, data["refused"]) == ([("ada/p", "Student", 1, []), ("can/p", None, 1, [])], [])


def test_a_player_that_felek_chose_for_heads_the_table_but_never_plays_the_final(folder):
    (folder / "ada.py").write_text("from felek.duel.roster import *\nclass A(PerfectPlayer): pass")
    write(folder, "can")
    with gather([folder, "random"]) as field:
        results = hold_tournament(field, Terms(games=40), Progress())
    assert results.standings[0].player.name == "ada"
    assert {player.name for player in final_of(results)[0].players} == {"can", "random"}


@pytest.mark.parametrize(
    ("between_them", "chose_better", "second"),
    [(1, "can", "bora"), (-1, "bora", "can"), (0, "bora", "bora"), (0, "can", "can")],
)
def test_a_tie_for_the_final_goes_by_the_pair_s_games_and_then_by_best_choices(
    between_them, chose_better, second
):
    ada, bora, can, ece = players = list(map(Submission, ("ada", "bora", "can", "ece")))
    nets = {(ada, each): 2 for each in players[1:]}
    nets |= {(bora, can): between_them, (bora, ece): 1 - between_them, (can, ece): 1 + between_them}
    terms, pairings = Terms(games=2), []
    for pair, net in nets.items():
        choices = tuple(ChoiceTally(10, 5 + (each.name == chose_better)) for each in pair)
        pairings.append(Pairing(pair, terms.deals(), choices=choices))
        sign = -1 if net < 0 else 1
        pairings[-1].keep([PlayedGame("", sign * (n < abs(net)), False) for n in range(2)])
    results = Results(terms, players, pairings, Remarks())
    assert [each.rank for each in results.standings] == [1, 2, 2, 4]
    assert [player.name for player in finalists_of(results)] == ["ada", second]


def test_beside_the_csv_it_is_said_who_could_not_play_and_why(felek, folder):
    unzipped(folder, {"Ada/p.py": source(), "Can/p.py": source("("), "Ece/rapor.pdf": ""})
    done = felek("tournament", folder, "thrifty", "--games", 2, "--csv")
    can, ece = done.err.splitlines()
    assert (done.status, len(done.out.splitlines())) == (0, 3)
    assert can.startswith("Can/p: Line 5: Python cannot read this")
    assert ece == "Ece: No .py file was sent, only: rapor.pdf"
