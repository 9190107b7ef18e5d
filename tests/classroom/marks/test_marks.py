"""A student's mark, its flags, and what is handed back."""

from html.parser import HTMLParser

import pytest
from openpyxl import load_workbook

from felek.classroom.marks.costs import RANDOM_COST
from felek.classroom.marks.marking import mark_class
from felek.classroom.marks.stages import next_step
from felek.classroom.progress import Progress
from felek.classroom.refereeing.terms import Terms
from felek.core.record import Record
from felek.core.seat import Kind, Seat
from felek.duel.analysis.odds import duel_odds
from felek.duel.analysis.review import review
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from tests.players import (
    AT_RANDOM,
    BODY,
    LEFTMOST,
    MINIMAX,
    THRIFTY,
    source,
    unzipped,
    write,
    zipped,
)

THEN_THRIFTY = THRIFTY.replace("\n    ", "\n")
LEADS_MIDDLE = """
if not view.led and len(self.hand) == 3:
    return sorted(self.hand, key=lambda card: card.damage)[1]"""
EXACT_AT_THE_END = """
if not view.pile:
    return PerfectPlayer.choose_card(self, view, chance)"""
SOLVER = "from felek.duel.analysis.perfect_player import PerfectPlayer\n"
PERFECT = SOLVER + "class Mine(PerfectPlayer): pass"


@pytest.fixture
def marked(felek, folder):
    def run(files, *more, games=20):
        terms = "--games", games, "--seed", 1
        done = felek("check", unzipped(folder, files), *terms, *more, "--json")
        assert (done.status, done.err) == (0, "")
        return {row["student"]: row for row in done.data["students"]}

    return run


def test_a_random_player_s_cost_is_the_perfect_player_s_edge_over_it():
    assert duel_odds(Rules.TACTICAL, (Kind.PERFECT, Kind.RANDOM)).value == RANDOM_COST


def test_the_stages_of_the_assignment_earn_their_marks_and_lead_to_the_next(folder):
    stages = {
        source(AT_RANDOM): (0, "Stage 1"),
        source(THRIFTY): (49, "Stage 2"),
        source(LEADS_MIDDLE + THEN_THRIFTY): (61, "Stage 3"),
        source(EXACT_AT_THE_END + THEN_THRIFTY, before=SOLVER): (65, "Stage 4"),
        PERFECT: (100, "There is no stage left"),
    }
    unzipped(folder, {f"{place}.py": text for place, text in enumerate(stages)})
    rows = mark_class(folder, Terms(games=2000), Progress()).rows
    for row, (mark, step) in zip(rows, stages.values(), strict=True):
        assert abs(row.mark.value - mark) <= row.mark.margin
        assert row.mark.margin in (range(3, 8) if mark < 100 else [0])
        assert next_step(row).startswith(step)


def thrifty_costs(games):
    for deal in Terms(games=games).deals("mark"):
        for seat, kinds in enumerate([(Kind.THRIFTY, Kind.PERFECT), (Kind.PERFECT, Kind.THRIFTY)]):
            setup = DuelSetup.shuffled(deal.number, tuple(map(Seat, kinds)), Rules.TACTICAL)
            game, moves = setup.start(), []
            while not game.over:
                moves.append(game.next_move())
                game.apply(moves[-1])
            yield review(Record(setup, tuple(moves)), seat)


def test_the_mark_is_the_review_s_cost_and_a_fault_costs_down_to_a_loss(marked):
    once = "calls.append(0)\nassert len(calls) > 1\nreturn PerfectPlayer.choose_card(self, view)"
    files = {"ada.py": source(THRIFTY), "can.py": source(once, before=SOLVER + "calls = []\n")}
    rows, reviews = marked(files, games=60), list(thrifty_costs(60))
    assert rows["ada"]["mark"] == round(100 * (1 + sum(r.own for r in reviews) / 60 / RANDOM_COST))
    assert rows["can"]["mark"] == round(100 * (1 - (1 + reviews[0].deal) / 60 / RANDOM_COST)) < 100


def test_flags(marked):
    respaced = '"""Mine."""\n# I wrote it\n' + source(MINIMAX).replace("// 5", "//5  # won\n")
    thin = source("return tools.pick(self.hand)", before="import tools\n")
    rows = marked(
        {
            "ada/p.py": source(MINIMAX),
            "bora/q.py": respaced,
            "can/p.py": PERFECT,
            "deniz/p.py": source("return self.hand[-1]", before=SOLVER),
            "ece/p.py": source("pass"),
            "fatih/p.py": thin,
            "fatih/tools.py": "pick = lambda hand: hand[0]",
            "gül/p.py": thin,
            "gül/tools.py": "pick = lambda hand: hand[-1]",
            "hale/p.py": PERFECT + "(",
            "ışık/p.py": PERFECT + "(",
        }
    )
    flagged = {name: row["flags"] for name, row in rows.items() if row["flags"]}
    assert flagged == {"ada": ["copy"], "bora": ["copy"], "can": ["solver"], "ece": ["faults"]}
    assert (rows["ada"]["same_as"], rows["can"]["mark"], rows["ece"]["mark"]) == (["bora"], 100, 0)
    assert [name for name, row in rows.items() if row["message"]] == ["hale", "ışık"]
    assert rows["hale"]["mark"] is rows["hale"]["margin"] is None


def test_a_player_that_uses_up_its_time_needs_enough_games_for_a_mark(marked, monkeypatch):
    monkeypatch.setattr("felek.classroom.limits.MARK_SECONDS", 1.5)
    monkeypatch.setattr("felek.classroom.limits.FEWEST_MARKED_GAMES", 10)
    body = "calls.append(0)\nif len(calls) > {}: time.sleep(0.2)\n" + LEFTMOST
    files = {f"{n}.py": source(body.format(n), before="calls = []\n") for n in (0, 60)}
    early, late = marked(files, games=40).values()
    assert (early["mark"], early["flags"], late["flags"]) == (None, ["slow"], ["slow"])
    assert "a mark needs 10" in early["message"]
    assert (late["mark"] is not None, late["message"], late["games"] < 40) == (True, None, True)


def test_of_two_players_of_one_student_the_better_counts_and_the_other_is_named(marked):
    row = marked({"ada/a.py": source("pass"), "ada/b.py": PERFECT, "can/p.py": ""})["ada"]
    assert (row["file"], row["mark"], row["other_files"]) == ("ada/b.py", 100, ["ada/a.py"])


def test_a_class_gets_other_games_than_practice_and_its_seed_repeats_them(
    felek, folder, monkeypatch
):
    monkeypatch.setattr("felek.classroom.limits.MARK_GAMES", 100)
    file = write(folder, "ada", THRIFTY)

    def mark(*arguments):
        data = felek("check", *arguments, "--json").data
        row = data["students"][0] if "students" in data else data
        return (row["mark"], row["margin"]), data.get("seed")

    marks, seed = mark(folder)
    assert mark(folder)[1] != seed
    assert mark(file, "--games", 2, "--seed", seed)[0] == marks
    assert mark(file, "--games", 2) == mark(file, "--games", 2)
    assert mark(file, "--games", 2)[0] != mark(folder, "--seed", 1)[0]


def test_the_workbook_in_turkish(felek, tmp_path):
    files = {"=1+1/p.py": PERFECT, "Çiğdem/rapor.pdf": ""}
    terms = "--games", 4, "--seed", 77, "--lang", "tr", "--xlsx", tmp_path / "notlar"
    done = felek("check", zipped(tmp_path / "c.zip", files), *terms, "--json")
    marks, terms = load_workbook(tmp_path / "notlar.xlsx")
    assert list(marks.values) == [
        ("Öğrenci", "Not", "±", "Uyarılar", "Oyunlar", "Dosya", "Açıklama"),
        (
            "=1+1",
            100,
            0,
            "çözücü",
            4,
            "=1+1/p.py",
            "Kartlarını Felek'in kendi çözücüsüne ya da oyuncularına seçtiriyor.",
        ),
        ("Çiğdem", *[None] * 5, ".py dosyası gönderilmemiş; yalnızca şunlar var: rapor.pdf"),
    ]
    assert (marks["A2"].data_type, terms["B2"].value) == ("s", 77)
    assert done.data["students"][1]["message"].startswith("No .py file")


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *dict(attributes)}

    def handle_data(self, data):
        self.text += data


def test_each_student_gets_a_page_on_which_their_text_stays_text(marked, tmp_path):
    hostile = "print('<img src=x>'); raise ValueError('<script>\\ud800')"
    files = {"a&lt;.py": source(hostile), "can.py": source(), "ece.py": source(), "su.pdf": ""}
    pages = unzipped(tmp_path / "pages", {"can.html": "<p>A report"})
    for _ in range(2):
        marked(files, "--feedback", pages, "--lang", "tr")
    names = ["a&lt;.html", "can (2).html", "can.html", "ece.html", "su.html"]
    assert sorted(each.name for each in pages.iterdir()) == names
    faulty, sound, report, _, absent = (Page(pages / name) for name in names)
    assert faulty.tags.isdisjoint({"script", "img", "src", "href", "link"})
    for words in ("a&lt;", f"Satır {BODY}: ", hostile, "Önce hataları"):
        assert words in faulty.text
    assert (sound.text.count("✗ Bunu oynadın"), ". aşama: " in sound.text) == (3, True)
    assert ("ece " in sound.text, report.text, "su.pdf" in absent.text) == (False, "A report", True)


@pytest.mark.parametrize(
    ("more", "words"),
    [(["--rules", "classic"], "pure luck"), (["--feedback", "ada.py/x"], "not a folder")],
)
def test_bad_input(felek, folder, monkeypatch, more, words):
    monkeypatch.chdir(write(folder, "ada").parent)
    done = felek("check", ".", *more)
    assert (done.status > 0, done.out, words in done.err) == (True, "", True)
