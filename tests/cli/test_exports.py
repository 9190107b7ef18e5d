"""A workbook replaces only a workbook, and what is in it stays text."""

import pytest
from openpyxl import load_workbook

from felek.cli.main import main
from felek.core.grid import Grid
from felek.storage.workbook import write_workbook
from tests.players import write

LONG_RUNS = [
    ["history"],
    ["simulate", "duel", "--games", "100000000"],
    ["tournament", "random", "thrifty", "perfect", "--games", "10000"],
]
OTHER_FILES = {
    "ada.py": b"class Ada: pass",
    "empty.py": b"",
    "k.felek": b"{}",
    "letter.docx": b"PK\x03\x04",
    "notes.xlsx": b"Only named like a workbook",
}


def refusal(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(list(map(str, arguments)))
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    return errors


@pytest.mark.parametrize("command", LONG_RUNS)
@pytest.mark.parametrize("name", OTHER_FILES)
def test_a_file_of_another_kind_is_refused_before_the_run(command, name, tmp_path, capsys):
    (file := tmp_path / name).write_bytes(OTHER_FILES[name])
    assert f"{name}: This is not a .xlsx file" in refusal([*command, "--xlsx", file], capsys)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], OTHER_FILES[name])


@pytest.mark.parametrize("command", LONG_RUNS)
def test_a_missing_folder_is_refused_before_the_run(command, tmp_path, capsys):
    assert "no such file" in refusal([*command, "--xlsx", tmp_path / "absent" / "a"], capsys)


def test_an_earlier_workbook_is_replaced(tmp_path):
    for games in (10, 20):
        assert main(["simulate", "duel", f"--games={games}", f"--xlsx={tmp_path}/run"]) == 0
        assert load_workbook(tmp_path / "run.xlsx")["Result"]["G2"].value == games


def test_a_player_s_name_is_no_formula_in_a_heading(tmp_path):
    player, file = write(tmp_path, "=1+1"), tmp_path / "marks.xlsx"
    assert main(["tournament", str(player), "random", "--games=2", f"--xlsx={file}"]) == 0
    cells = [cell for sheet in load_workbook(file) for row in sheet.rows for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}


@pytest.mark.parametrize("text", ["{=1+1}", "mailto:ada", "<r>a & b</r>"])
def test_text_is_written_as_it_is(text, tmp_path):
    write_workbook(file := tmp_path / "a.xlsx", {"Sheet": Grid([text], [[text]])})
    cells = [cell for [cell] in load_workbook(file).active.rows]
    assert [(cell.value, cell.hyperlink) for cell in cells] == [(text, None)] * 2


def test_a_sheet_is_printed_one_page_wide(tmp_path):
    write_workbook(file := tmp_path / "marks.xlsx", {"Marks": Grid(("Student",), [("Ada",)])})
    sheet = load_workbook(file)["Marks"]
    assert (sheet.sheet_properties.pageSetUpPr.fitToPage, sheet.page_setup.fitToHeight) == (True, 0)
