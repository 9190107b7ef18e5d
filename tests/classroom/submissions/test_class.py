"""Every student of a download is found, under their own name."""

import unicodedata

import pytest

from felek.classroom.submissions.students import open_class
from felek.classroom.wording import message
from tests.players import source, unzipped, zip_of, zipped

PLAYER = source()
IMPORTS_TOOLS = source("return tools.first(self.hand)", before="import tools\n")
TOOLS = "first = lambda hand: hand[0]"
ATTEMPT = "attempt_2027-01-01-10-00-00"


def students(source):
    with open_class(source) as found:
        return [
            (each.name, message(each.problem) if each.problem else [p.name for p in each.players])
            for each in found
        ]


@pytest.mark.parametrize("store", [lambda at, files: zipped(at / "c.zip", files), unzipped])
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
                ("ali_ak", [f"Ödev_3_ali_ak_{ATTEMPT}_p.py"]),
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
                ("ada", ["heir.py"]),
                ("can", "No .py file was sent, only: inner.zip"),
                ("ece", "The zip names a path outside itself: ../p.py"),
            ],
            id="helpers, tests and zips",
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
        (zip_of({str(n): "" for n in range(5001)}), "5,000 files"),
        (zip_of({"p.py": " " * 1_000_001}), "1 MB"),
        (zip_of({f"{n}.py": "" for n in range(301)}), "at most 300 students"),
        (zip_of({}), "no .py file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_refused_with_the_reason(felek, folder, monkeypatch, content, words):
    monkeypatch.setattr("felek.classroom.limits.ZIP_MEGABYTES", 1)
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
    rows = felek("check", unzipped(folder, files), "--games", 4, "--json").data["students"]
    assert [(row["student"], row["file"], row["message"]) for row in rows] == [
        ("2026001", f"Ödev 3_2026001_{ATTEMPT}_p.py", None),
        ("loose", "loose.py", "Line 3: It raised ModuleNotFoundError: No module named 'tools'"),
        ("tools", "tools.py", "The file has no subclass of Player, such as: class Mine(Player):"),
    ]
    assert sorted(each.name for each in folder.iterdir()) == sorted(files)
