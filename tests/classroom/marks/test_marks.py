"""A student's mark, its flags, and what is handed back."""

import multiprocessing
from html.parser import HTMLParser
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from felek.classroom.marks.assessment import Assessment
from felek.classroom.marks.lines import every_deal
from felek.classroom.marks.mark_grids import marks_lost
from felek.classroom.marks.marking import mark_class
from felek.classroom.marks.stages import next_step
from felek.classroom.problem import Cancelled
from felek.classroom.progress import Progress
from tests.players import (
    BODY,
    LEFTMOST,
    MINIMAX,
    THRIFTY,
    source,
    unzipped,
    write,
    zipped,
)

BEST = """
def best(player, view):
    from felek.duel.analysis import position, solver
    damage = solver.best_cards(position.Position.of(view))[0]
    return next(card for card in player.hand if card.damage == damage)
"""
SOLVER = "from felek.duel.analysis.perfect_player import PerfectPlayer\n"
PERFECT = SOLVER + "class Mine(PerfectPlayer): pass"


@pytest.fixture
def marked(felek, folder):
    def run(files, *more):
        done = felek("check", unzipped(folder, files), *more, "--json")
        assert (done.status, done.err) == (0, "")
        return {row["student"]: row for row in done.data["students"]}

    return run


def test_the_advice_goes_by_the_rounds_in_which_the_marks_were_lost(folder):
    errs_in = "return self.hand[0] if view.round_number == {} else best(self, view)"
    unzipped(folder, {f"{n}.py": source(errs_in.format(n), before=BEST) for n in (2, 3, 5)})
    early, late, never = rows = mark_class(folder, Progress()).rows
    assert [[n for n, lost in enumerate(row.lost, 1) if lost] for row in rows] == [[2], [3], []]
    assert next_step(early).startswith("From round 3 on, every choice was a best one. Stage 4")
    assert next_step(late).startswith("From round 3 on no luck is left, but your player loses")
    assert next_step(never).startswith("There is no stage left")


def test_only_a_student_who_sent_no_player_is_told_to_send_one(folder):
    unzipped(folder, {"ada/p.py": source("("), "can/p.ipynb": "{}"})
    broken, absent = map(next_step, mark_class(folder, Progress()).rows)
    assert broken.startswith("Mend the mistake above.")
    assert absent.startswith("Send your player as a .py file.")


@pytest.mark.parametrize(
    ("lost", "cells"),
    [
        ([44.4, 22.2, 20, 8.9, 15.5], ["40", "20", "18", "8", "14"]),
        ([10.4, 10.45, 10.3, 0.05, 0], ["10", "11", "10", "<1", "0"]),
        ([0.2, 0, 0, 0, 0], ["<1", "0", "0", "0", "0"]),
    ],
)
def test_the_marks_lost_and_the_mark_add_up_to_100(lost, cells):
    row = Assessment("Ada", exact_mark=max(0, 100 - sum(lost)), lost=lost)
    assert marks_lost(row).rows == [("Marks lost", *cells)]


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
    assert rows["hale"]["mark"] is rows["hale"]["player"] is None


def test_a_player_that_uses_up_its_time_needs_a_tenth_of_the_deals(marked, monkeypatch):
    monkeypatch.setattr("felek.classroom.limits.MARK_SECONDS", 1)
    body = "firsts.extend([0] * (not view.results))\nif len(firsts) > {}: time.sleep(0.2)\n"
    files = {f"{n}.py": source(body.format(n) + LEFTMOST, before="firsts = []\n") for n in (0, 600)}
    monkeypatch.setattr("felek.classroom.marks.marker.every_deal", lambda: every_deal()[:30])
    early, late = marked(files).values()
    assert (early["mark"], early["flags"], late["flags"]) == (None, ["slow"], ["slow"])
    assert "a tenth of the deals" in early["message"]
    assert (late["mark"] is not None, late["message"]) == (True, None)


def test_a_player_that_never_answers_is_not_waited_for_again_and_again(folder, monkeypatch):
    monkeypatch.setattr("felek.classroom.limits.LOAD_SECONDS", 1)
    monkeypatch.setattr("felek.classroom.marks.marker.every_deal", lambda: every_deal()[:50])
    [row] = mark_class(unzipped(folder, {"ada.py": source("time.sleep(60)")}), Progress()).rows
    assert (row.mark, row.flags) == (None, ["faults", "slow"])
    assert [(fault.problem.line, fault.times) for fault in row.faults] == [(BODY, 3)]


def test_the_student_s_own_player_counts_whatever_else_was_sent(marked):
    mine, heir = source(THRIFTY, name="Mine"), "from mine import Mine\nclass Test(Mine): pass\n"
    rival = "from mine import Mine\n" + source("pass", name="Rival")
    many = "".join(source("pass", name=f"T{n}") for n in range(6))
    base = "from felek.duel.players import Player\nclass Base(Player): pass\n"
    sent = {
        "sparring": {"a.py": rival},
        "heir": {"a.py": heir},
        "solver": {"a.py": PERFECT.replace("Mine", "Best")},
        "many": {"a.py": many},
        "base": {
            "a.py": base,
            "mine.py": "from a import Base\n" + mine.replace("(Player", "(Base"),
        },
    }
    rows = marked(
        {
            f"{student}/{name}": text
            for student, files in sent.items()
            for name, text in ({"mine.py": mine} | files).items()
        }
    )
    for student, row in rows.items():
        assert (row["file"], row["player"], row["flags"]) == (f"{student}/mine.py", "Mine", [])
    assert rows["solver"]["other_players"] == [
        {"file": "solver/a.py", "player": "Best", "mark": 100}
    ]
    assert (rows["heir"]["other_files"], rows["base"]["other_files"]) == (["heir/a.py"], [])
    unmarked = [each["player"] for each in rows["many"]["other_players"] if each["mark"] is None]
    assert unmarked == ["T1", "T0"]


def test_an_unfinished_class_that_is_called_player_gets_the_reason(marked):
    rows = marked({"ada.py": source(name="Player", method="pick")})
    assert rows["ada"]["message"].startswith("Player.choose_card() is missing")


def test_a_partner_never_hides_that_the_student_s_own_file_does_not_load(felek, folder):
    files = {"ada/a.py": source(name="Rival"), "can/a.py": PERFECT}
    unzipped(folder, files | {f"{name}/mine.py": source("(") for name in ("ada", "can")})
    ada, can = felek("check", folder).out.splitlines()[-2:]
    assert ada.startswith(f"ada: The other players do not count: ada/mine.py (Line {BODY}: Python")
    assert can.startswith(f"can: Line {BODY}: Python cannot read")
    assert can.endswith("Mine in can/a.py (100).")


@pytest.mark.usefixtures("whole_marks")
def test_a_run_on_several_cores_tells_its_progress_and_can_be_cancelled(folder, monkeypatch):
    monkeypatch.setattr("felek.classroom.marks.markers.usable_cores", lambda: 2)
    said = []

    def cancel_once_under_way(progress):
        if progress.settled:
            said.append(progress.words())
            progress.cancelled.set()

    with pytest.raises(Cancelled):
        mark_class(
            unzipped(folder, {f"{n}.py": source() for n in range(9)}),
            Progress(cancel_once_under_way),
        )
    assert (said[0][:9], multiprocessing.active_children()) == ("Marking: ", [])


def test_a_class_has_300_students_at_most(felek, folder, marked):
    reports = {f"Öğrenci {number}/rapor.pdf": "" for number in range(299)}
    assert len(marked(reports | {"Ada/p.py": source()})) == 300
    done = felek("check", unzipped(folder, {"Can/p.py": source()}))
    assert (done.status, "at most 300 students, and this one has 301" in done.err) == (1, True)


def test_the_workbook_in_turkish(felek, tmp_path):
    files = {
        "=1+1_007_assignsubmission_file/p.py": PERFECT,
        "Çiğdem_8_assignsubmission_file/rapor.pdf": "",
    }
    more = "--lang", "tr", "--xlsx", tmp_path / "notlar"
    done = felek("check", zipped(tmp_path / "c.zip", files), *more, "--json")
    [marks] = load_workbook(tmp_path / "notlar.xlsx")
    solver = "Kartlarını Felek'in kendi çözücüsüne ya da oyuncularına seçtiriyor."
    absent = ".py dosyası gönderilmemiş; yalnızca şunlar var: rapor.pdf"
    assert list(marks.values) == [
        ("Öğrenci", "Not", "Uyarılar", "Sitedeki numarası", "Oyuncu", "Dosya", "Açıklama"),
        ("=1+1", 100, "çözücü", "007", "Mine", next(iter(files)), solver),
        ("Çiğdem", None, None, "8", None, None, absent),
    ]
    assert (marks["A2"].data_type, list(done.data)) == ("s", ["students"])
    absent = done.data["students"][1]
    assert (absent["id"], absent["message"][:11]) == ("8", "No .py file")


def test_the_feedback_zip_has_moodle_s_folders_and_replaces_only_its_like(felek, tmp_path):
    folders = [f"Ece Su_{number}_assignsubmission_file" for number in (104211, 104212)]
    download = zipped(tmp_path / "c.zip", {f"Ödev/{each}/p.py": source() for each in folders})
    for _ in range(2):
        assert felek("check", download, "--feedback", tmp_path / "back.zip").status == 0
    with ZipFile(tmp_path / "back.zip") as back:
        assert [name.split("/")[0] for name in back.namelist()] == folders
        assert "<h1>Ece Su (104212)</h1>" in back.read(back.namelist()[1]).decode()
    before, done = download.read_bytes(), felek("check", download, "--feedback", download)
    assert (done.out, "not Felek's feedback" in done.err, download.read_bytes()) == (
        "",
        True,
        before,
    )


@pytest.mark.parametrize(
    ("sent", "folder"), [("file/", "file"), ("file_/", "file_"), ("file_", "file_")]
)
def test_each_version_of_moodle_gets_its_own_kind_of_folder_back(felek, tmp_path, sent, folder):
    download = zipped(tmp_path / "c.zip", {f"Ece_7_assignsubmission_{sent}p.py": source()})
    felek("check", download, "--feedback", tmp_path / "back.zip")
    with ZipFile(tmp_path / "back.zip") as back:
        page = back.read(f"Ece_7_assignsubmission_{folder}/Ece.html").decode()
    assert "The class Student in p.py" in page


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
    for words in ("✗ Bunu oynadın", "Nottan düşen", "can.py dosyasındaki Student sınıfı", "aşama"):
        assert words in sound.text
    assert ("ece " in sound.text, report.text, "su.pdf" in absent.text) == (False, "A report", True)


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (["--rules", "classic"], "pure luck"),
        (["--feedback", "ada.py/x"], "not a folder"),
        (["--seed", "1"], "neither --games nor --seed"),
        (["--games", "2000"], "neither --games nor --seed"),
    ],
)
def test_bad_input(felek, folder, monkeypatch, more, words):
    monkeypatch.chdir(write(folder, "ada").parent)
    done = felek("check", ".", *more)
    assert (done.status > 0, done.out, words in done.err) == (True, "", True)
