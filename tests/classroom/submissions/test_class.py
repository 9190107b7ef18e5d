"""Every student of a download is found, under their own name."""

import unicodedata
from pathlib import PurePath

import pytest

from felek.classroom import limits
from felek.classroom.process.program import with_version
from felek.classroom.submissions.students import open_class, roll_of
from felek.classroom.wording import message
from tests.players import source, unzipped, zip_of, zipped

PLAYER = source()
IMPORTS_TOOLS = source("return tools.first(self.hand)", before="import tools\n")
TOOLS = "first = lambda hand: hand[0]"
ATTEMPT = "attempt_2027-01-01-10-00-00"
ORDINARY = "which Felek cannot open. Send an ordinary zip instead."
RAR = b"Rar!\x1a\x07\x01\x00"
STORES = [lambda at, files: zipped(at / "c.zip", files), unzipped]


def deflate64(content):
    method = content.index(b"PK\1\2") + 10
    return content[:method] + b"\x09" + content[method + 1 :]


def environment(folder, files=3):
    names = ["pyvenv.cfg", "Scripts/activate_this.py"]
    names += [f"Lib/site-packages/pip/m{n}.py" for n in range(files)]
    return dict.fromkeys((folder + name for name in names), PLAYER)


def players(*names):
    return dict.fromkeys(names, PLAYER)


def students(source):
    with open_class(source) as found:
        return [
            (each.name, message(each.problem) if each.problem else [p.name for p in each.players])
            for each in found
        ]


@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        pytest.param(
            {
                "Ders/Ödev/Şule_1_assignsubmission_file/src/p.py": PLAYER,
                "Ders/Ödev/Çağla_2_assignsubmission_file_/iş.zip": zip_of({"iş/p.py.txt": PLAYER}),
                "Ders/Ödev/Can_3_assignsubmission_file/odev.ipynb": "{}",
                "Ders/Ödev/İpek_4_assignsubmission_file/": "",
                "Ders/Ödev/Işıl_5_assignsubmission_file/p.zip": "not one",
                "Ders/Ödev/Işıl_5_assignsubmission_onlinetext/onlinetext.html": "",
                "__MACOSX/Ders/._Ödev": "",
            },
            [
                ("Can", "No .py file was sent, only: odev.ipynb"),
                ("Çağla", ["p.py.txt"]),
                ("Işıl", "The zip is damaged, or is not a zip at all."),
                ("İpek", "No file was sent."),
                ("Şule", ["p.py"]),
            ],
            id="moodle",
        ),
        pytest.param(
            {f"{s}/Ali Ak_{n}_assignsubmission_file/p.py": PLAYER for s, n in ("A1", "B2")},
            [("Ali Ak (1)", ["p.py"]), ("Ali Ak (2)", ["p.py"])],
            id="namesakes in two sections",
        ),
        pytest.param(
            dict.fromkeys(["Ali.py", "Ali/p.py", "Ali (2).py"], PLAYER),
            [("Ali", ["p.py"]), ("Ali (2)", ["Ali (2).py"]), ("Ali (3)", ["Ali.py"])],
            id="a namesake's number is taken",
        ),
        pytest.param(
            {
                f"Ödev_3_ali_ak_{ATTEMPT}_p.py": PLAYER,
                f"Ödev_3_ali_ak_{ATTEMPT}.txt": "",
                f"Ödev_3_can_ak_{ATTEMPT}_rapor.pdf": "",
                f"Ödev_3_can_ak_{ATTEMPT}.txt": "",
            },
            [
                ("ali_ak", ["p.py"]),
                ("can_ak", "No .py file was sent, only: rapor.pdf"),
            ],
            id="blackboard",
        ),
        pytest.param(
            {
                f"Ödev_s_1_{ATTEMPT}.txt": "Name: Şule Ak (s_1)\r\nAssignment: Ödev (3)\r\n",
                f"Ödev_s_2_{ATTEMPT}.txt": "\ufeffAd: Şule Ak (s_2)\n",
                f"Ödev_s_3_{ATTEMPT}.txt": "Ad: Çağla (Su) Öz (s_3)\n".encode("cp1254"),
                f"Ödev_t_4_{ATTEMPT}.txt": "Assignment: Ödev (3)\n",
                f"Ödev_t_4_{ATTEMPT}_not.txt": "Name: Someone Else (t_4)\n",
            },
            [
                ("Çağla (Su) Öz (s_3)", "No file was sent."),
                ("Şule Ak (s_1)", "No file was sent."),
                ("Şule Ak (s_2)", "No file was sent."),
                ("t_4", "No .py file was sent, only: not.txt"),
            ],
            id="blackboard's receipts",
        ),
        pytest.param(
            {"hw/ada.py": PLAYER, "hw/ada.pdf": "", "hw/can.py": PLAYER, "hw/ece.docx": ""},
            [
                ("ada", ["ada.py"]),
                ("can", ["can.py"]),
                ("ece", "No .py file was sent, only: ece.docx"),
            ],
            id="a folder of loose files",
        ),
        pytest.param(
            {"hw/Ece Su/p.py": IMPORTS_TOOLS, "hw/Ece Su/tools.py": TOOLS},
            [("Ece Su", ["p.py"])],
            id="a class of one",
        ),
        pytest.param(
            {
                "ada/base.py": PLAYER,
                "ada/heir.py": "from base import Student as S\nclass Heir(S): return (",
                "ada/main.py": "import heir",
                "can.zip": zip_of({"inner.zip": zip_of({"p.py": PLAYER})}),
                "ece.zip": zip_of({"../p.py": PLAYER}),
            },
            [
                ("ada", ["base.py", "heir.py"]),
                ("can", "No .py file was sent, only: inner.zip"),
                ("ece", "The zip names a path outside itself: ../p.py"),
            ],
            id="helpers, tests and zips",
        ),
        pytest.param(
            players("ada/p.py", "can/p.py", "ece/.venv/p.py")
            | environment("ada/venv/")
            | environment("can/")
            | environment("ece/.venv/")
            | environment("venv/")
            | environment("naz/")
            | players("naz/site-packages/m.py"),
            [("ada", ["p.py"]), ("can", ["p.py"]), ("ece", ["p.py"]), ("naz", "No file was sent.")],
            id="environments",
        ),
        pytest.param(
            {
                "akada_71_9001_p.py": IMPORTS_TOOLS,
                "akada_71_9002_tools-1.py": TOOLS,
                "ercan_LATE_72_9003_stage-1.py": PLAYER,
                "ercan_LATE_72_9004_stage-2.py": PLAYER,
                "suece_73_9005_iş-1.zip": zip_of({"p.py": PLAYER}),
                "suece_74_9006_rapor.pdf": "",
            },
            [
                ("akada", ["p.py"]),
                ("ercan", ["stage-1.py", "stage.py"]),
                ("suece (73)", ["p.py"]),
                ("suece (74)", "No .py file was sent, only: rapor.pdf"),
            ],
            id="canvas",
        ),
        pytest.param(
            {
                "Ödev (File responses)/p - Ada Ak.py": IMPORTS_TOOLS,
                "Ödev (File responses)/tools - Ada Ak.py": TOOLS,
                "Ödev (File responses)/a - b - Can M. Er.py.txt": PLAYER,
            },
            [("Ada Ak", ["p.py"]), ("Can M. Er", ["a - b.py.txt"])],
            id="google forms",
        ),
        pytest.param(
            players("Ada Ak - oyuncu.py", "Can Er - oyuncu.py"),
            [(f"{n} - oyuncu", [f"{n} - oyuncu.py"]) for n in ("Ada Ak", "Can Er")],
            id="a dash that is not google's",
        ),
        pytest.param(
            players("Şube A/ada/p.py", "Şube A/can/p.py", "Section 2/ece.py", "naz/p.py")
            | players("Geç teslim/ada/p.py", "Geç teslim/Ali Geç/oyuncu.py")
            | players("Geç teslim/Ali Geç/deneme.py", "Şube C/"),
            [
                ("ada", ["p.py", "p.py"]),
                ("Ali Geç", ["deneme.py", "oyuncu.py"]),
                ("can", ["p.py"]),
                ("ece", ["ece.py"]),
                ("naz", ["p.py"]),
            ],
            id="sections and late work",
        ),
        pytest.param(
            players("Ada_1_assignsubmission_file/p.py", "x/Ada_1_assignsubmission_file/q.py"),
            [("Ada", ["p.py", "q.py"])],
            id="one number in two downloads",
        ),
        pytest.param(
            players("ada/v1/p.py", "ada/v2/p.py", "can/src/p.py", "can/tests/p.py")
            | players("ece/oyuncu.py", "ece/oyuncu - Kopya.py"),
            [
                ("ada", ["p.py", "p.py"]),
                ("can", ["p.py", "p.py"]),
                ("ece", ["oyuncu - Kopya.py", "oyuncu.py"]),
            ],
            id="a student's own folders",
        ),
        pytest.param(
            {
                "ada/iş.rar": RAR,
                "can.zip": RAR,
                "ece.zip": deflate64(zip_of({"p.py": PLAYER})),
                "naz.tar.gz": "",
                "su.zip": deflate64(zip_of({"film.mp4": "", "p.py": PLAYER})),
            },
            [
                ("ada", f"This is a .rar archive, {ORDINARY}"),
                ("can", f"This is a .rar archive, {ORDINARY}"),
                ("ece", f"The zip is packed with Deflate64, {ORDINARY}"),
                ("naz", f"This is a .tar.gz archive, {ORDINARY}"),
                ("su", ["p.py"]),
            ],
            id="other archives",
        ),
    ],
)
def test_one_row_for_every_student(tmp_path, store, files, expected):
    assert students(store(tmp_path, files)) == expected


@pytest.mark.parametrize("encoding", ["cp857", "utf-8"])
def test_names_in_a_zip_that_does_not_say_their_encoding(tmp_path, encoding):
    name = "Işıl Öğün" if encoding == "cp857" else unicodedata.normalize("NFD", "Işıl Öğün")
    blank = "x" * len(raw := name.encode(encoding))
    (file := tmp_path / "c.zip").write_bytes(
        zip_of({f"{blank}/p.py": PLAYER}).replace(blank.encode(), raw)
    )
    assert students(file) == [("Işıl Öğün", ["p.py"])]


def locked(content):
    flags = content.index(b"PK\1\2") + 8
    return content[:flags] + b"\1" + content[flags + 1 :]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "damaged"),
        (zip_of({"p.py": PLAYER})[:-30], "damaged"),
        (zip_of({"p.py": PLAYER}).replace(b"Student", b"Stud3nt"), "damaged"),
        (locked(zip_of({"p.py": PLAYER})), "password"),
        *((zip_of({name: ""}), "outside itself") for name in ("a/../../p", "/p", "C:p", "..\\p")),
        (zip_of({f"{n}.txt": "" for n in range(401)}), "400 entries"),
        (deflate64(zip_of({"p.py": PLAYER})), "Deflate64, which Felek cannot open"),
        (RAR, ".rar archive"),
        (zip_of({f"{n}.py": PLAYER for n in range(301)}), "at most 300 students"),
        (zip_of({}), "no .py file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_refused_with_the_reason(felek, folder, monkeypatch, content, words):
    monkeypatch.setattr("felek.classroom.limits.ZIP_ENTRIES", 400)
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    (file := folder / "c.zip").write_bytes(content)
    done = felek("check", file)
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert words in done.err
    assert list(folder.iterdir()) == [file]


def test_a_helper_is_imported_under_a_blackboard_prefix_but_never_from_another_student(
    felek, folder
):
    files = {
        f"Ödev 3_2026001_{ATTEMPT}_p.py": IMPORTS_TOOLS,
        f"Ödev 3_2026001_{ATTEMPT}_tools.py": TOOLS,
        "loose.py": IMPORTS_TOOLS,
        "tools.py": TOOLS,
    }
    rows = felek("check", unzipped(folder, files), "--json").data["students"]
    assert [(row["student"], row["file"], row["message"]) for row in rows] == [
        ("2026001", f"Ödev 3_2026001_{ATTEMPT}_p.py", None),
        (
            "loose",
            "loose.py",
            with_version("Line 3: It raised ModuleNotFoundError: No module named 'tools'"),
        ),
        ("tools", "tools.py", "The file has no subclass of Player, such as: class Mine(Player):"),
    ]
    assert sorted(each.name for each in folder.iterdir()) == sorted(files)


def test_only_a_guess_is_a_doubt(tmp_path):
    files = players("Şube A/ada/v1/p.py", "Şube A/ada/v2/p.py", "Geç/ada/p.py", "can.py", "can.pdf")
    files |= players("p - Ece Su.py", "naz_1_9001_p.py", "Su_2_assignsubmission_file/Ali Ak.py")
    assert roll_of(zipped(tmp_path / "c.zip", files)) == (["ada", "can", "Ece Su", "naz", "Su"], [])


@pytest.mark.parametrize(
    ("files", "names", "doubt"),
    [
        (
            players("Salı/Ada Ak/p.py", "Salı/Can Er/p.py"),
            ["Ada Ak", "Can Er"],
            "Salı is taken as a folder of several students: Ada Ak, Can Er.",
        ),
        (
            players("Salı/ada.py", "Salı/can.py"),
            ["Salı"],
            "ada.py, can.py: taken as the work of one student, Salı.",
        ),
        (
            players("p - Ada Ak.py", "p - Ada Ak(1).py"),
            ["Ada Ak"],
            "p - Ada Ak(1).py, p - Ada Ak.py: taken as the work of one student, Ada Ak.",
        ),
        (
            players("Şube A/ada/p.py", "Şube B/ada/p.py"),
            ["ada", "ada (2)"],
            "ada is there more than once, and is taken as different students.",
        ),
        (
            {"ada.py": IMPORTS_TOOLS, "tools.py": TOOLS},
            ["ada", "tools"],
            "It is not clear whose these are, so each has a row of its own: tools.py.",
        ),
    ],
)
def test_a_guess_about_whose_files_are_whose_is_told(tmp_path, files, names, doubt):
    roll = roll_of(zipped(tmp_path / "c.zip", files | players("zeki/p.py")))
    assert roll == ([*names, "zeki"], [doubt])


@pytest.mark.parametrize("command", [["check"], ["tournament", "--games", 2, "random", "thrifty"]])
def test_a_command_tells_its_doubts(felek, folder, command):
    done = felek(*command, unzipped(folder, {"tools.py": TOOLS}), "--json")
    assert done.data
    assert "\n• It is not clear whose these are" in done.err


def test_a_student_has_the_number_and_the_folder_of_the_site(tmp_path):
    files = players(
        "Ada Ak_104211_assignsubmission_file_p.py",
        "Can Er_104212_assignsubmission_onlinetext/onlinetext.html",
        "ece_LATE_4102_90013_p.py",
        "naz/p.py",
        f"Ödev_su_{ATTEMPT}_p.py",
    )
    with open_class(zipped(tmp_path / "c.zip", files)) as found:
        assert [(each.id, each.site_folder) for each in found] == [
            ("104211", "Ada Ak_104211_assignsubmission_file_"),
            ("104212", "Can Er_104212_assignsubmission_file"),
            ("4102", None),
            (None, None),
            ("su", None),
        ]


def own_files(source):
    with open_class(source) as found:
        return {
            each.name: sorted(
                PurePath(file).relative_to(each.folder).as_posix()
                for file in each.folder.rglob("*")
                if file.is_file()
            )
            for each in found
        }


def test_environments_are_neither_counted_nor_unpacked(tmp_path):
    project = zip_of(environment("venv/", 2000) | players("p.py", "data/table.json"))
    files = {f"{name}.zip": project for name in "abc"} | players("d/p.py") | environment("d/", 5001)
    assert own_files(zipped(tmp_path / "c.zip", files)) == {
        **{name: ["data/table.json", "p.py"] for name in "abc"},
        "d": ["p.py"],
    }


@pytest.mark.parametrize(("limit", "value", "kept"), [("ZIP_FILES", 7, 3), ("ZIP_MEGABYTES", 1, 2)])
def test_whoever_sends_too_much_costs_nobody_else(tmp_path, monkeypatch, limit, value, kept):
    monkeypatch.setattr(limits, limit, value)
    files = {f"ada/{n}.dat": "x" * (300_000 + n) for n in range(9)} | players("ada/p.py")
    files |= {"can/p.py": PLAYER, "can/a.dat": "x" * 100_000, "can/b.dat": ""}
    file = zipped(tmp_path / "c.zip", files)
    assert own_files(file) == {
        "ada": [*(f"{n}.dat" for n in range(kept)), "p.py"],
        "can": ["a.dat", "b.dat", "p.py"],
    }
    assert roll_of(file).doubts == ["ada: too much was sent, so the largest files are left out."]


@pytest.mark.parametrize("store", STORES)
def test_whoever_sends_too_many_entries_costs_nobody_else(tmp_path, monkeypatch, store):
    monkeypatch.setattr(limits, "ZIP_ENTRIES", 100)
    files = players("ada/p.py", "can/p.py", "ece/p.py", "naz/p.py") | environment("naz/venv/", 200)
    files |= {f"ada/data/{n}/{m}.dat": "" for n in range(12) for m in range(12)}
    files |= {f"can/{n}.dat": "" for n in range(101)}
    ada, (_, reason), *others = students(source := store(tmp_path, files))
    assert [ada, *others] == [(name, ["p.py"]) for name in ("ada", "ece", "naz")]
    assert reason.startswith("It is too large.")
    [doubt] = roll_of(source).doubts
    assert doubt.startswith("ada, can: too much was sent")


def test_a_student_is_given_their_code_and_then_their_smallest_files(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GIVEN_BYTES", len(PLAYER) + 10)
    files = {"ada/a": "x" * 8, "ada/b": "x" * 3, "ada/c": "x" * 4, "ada/p.py": PLAYER}
    assert own_files(unzipped(tmp_path, files)) == {"ada": ["b", "c", "p.py"]}


def test_names_that_windows_refuses_are_stored_under_others(tmp_path, monkeypatch):
    monkeypatch.setattr("felek.classroom.submissions.file_names._ON_WINDOWS", True)
    files = players("Ada Ak /son. /aux.py", "Ada Ak /NUL", "Ada Ak /a?.txt", "con/COM1.py")
    file = zipped(tmp_path / "c.zip", files | players("con/auxiliary.txt"))
    assert students(file) == [("Ada Ak", ["aux.py"]), ("con", ["COM1.py"])]
    assert own_files(file) == {
        "Ada Ak": ["NUL_", "a_.txt", "son._/aux_.py"],
        "con": ["COM1_.py", "auxiliary.txt"],
    }


def test_a_library_that_was_sent_along_does_not_crowd_out_the_player(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_FILES", 4)
    files = {f"ada/numpy/m{n}.py": "" for n in range(9)} | players("ada/p.py", "can/p.py")
    assert students(zipped(tmp_path / "c.zip", files)) == [("ada", ["p.py"]), ("can", ["p.py"])]


def test_two_who_send_too_much_get_equal_shares(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_FILES", 4)
    files = players(*(f"{who}/{name}" for who in ("ada", "can") for name in ("p.py", *"abcd")))
    assert own_files(unzipped(tmp_path, files)) == {"ada": ["a", "p.py"], "can": ["a", "p.py"]}
