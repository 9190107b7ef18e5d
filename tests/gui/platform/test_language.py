import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton

from tests.gui.classroom.show.showing import show_file

ROOT = Path(__file__).parents[3]
CODES = {"english": "en", "turkish": "tr"}
TRANSLATIONS = ROOT / "resources" / "translations"


def test_a_switch_takes_effect_in_mid_game(start):
    felek = start("duel", "--number", 42)
    felek.press("1")
    felek.choose("turkish_action")
    turkish = felek.picture()
    assert felek.window.windowTitle() == "Düello, oyun 42 (alıştırma) — Felek"
    assert felek.form.detail.text() == "Turu sen aldın."
    assert felek.form.again_button.text() == "Yeni oyun"
    assert QKeySequence("Ctrl+Shift+N").toString(QKeySequence.NativeText) == "Ctrl+Shift+N"
    felek.press("Ctrl+G")
    assert "İptal" in [button.text() for button in felek.dialog.findChildren(QPushButton)]
    felek = start("duel", "--number", 42)
    felek.press("1")
    assert felek.picture() == turkish


def every_text(felek):
    actions = felek.window.findChildren(QAction)
    words = [f"{each.text()} {each.iconText()} {each.toolTip()}" for each in actions]
    return {*felek.all_text().splitlines(), *words}


@pytest.mark.parametrize(("before", "after"), [("english", "turkish"), ("turkish", "english")])
@pytest.mark.parametrize(
    ("arguments", "keys"),
    [
        ("", ""),
        ("", "Ctrl+2 1 Ctrl+0"),
        ("wheel", "F12 F9 C"),
        ("wheel --players Ada,Can", "F12 S"),
        ("duel", "F12 1"),
        ("duel --opponent human", "F12 Return 1"),
        ("duel --opponent thrifty --best-of 3", "F12 1 1 1 1 1"),
        ("puzzle", "F12"),
    ],
)
def test_a_switch_gives_the_same_texts_as_a_start(start, lucky, before, after, arguments, keys):
    felek = start(*arguments.split(), "--lang", CODES[before])
    felek.press(*keys.split())
    felek.choose(f"{after}_action")
    switched = every_text(felek)
    started = start()
    if not arguments and keys:
        started.press("Ctrl+2", "Ctrl+0")
    assert switched - every_text(started) == set()


def test_the_language_of_the_system_is_the_default(start, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("tr_TR"))
    assert start("wheel").form.spin_button.text() == "Çevir"


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("game", ["wheel", "duel", "show"])
def test_no_two_entries_of_a_menu_share_a_letter(start, tmp_path, language, game):
    window = start(show_file(tmp_path) if game == "show" else game, "--lang", language).window
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        letters = re.findall("&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(letters) == len(set(letters)), menu.objectName()


def test_the_translations_are_current_and_compiled(tmp_path):
    fresh = shutil.copytree(TRANSLATIONS, tmp_path / "translations")
    subprocess.run([sys.executable, ROOT / "scripts" / "translate.py", fresh], check=True)
    stale = [
        file.name
        for file in fresh.iterdir()
        if file.read_bytes() != (TRANSLATIONS / file.name).read_bytes()
    ]
    assert stale == [], "run scripts/translate.py"


def test_no_phrase_hides_from_the_extractor():
    """It misses, for one, a call inside an f-string."""
    known = {each.text for each in ElementTree.parse(TRANSLATIONS / "felek_tr.ts").iter("source")}
    for file in ROOT.glob("app/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "phrase":
                assert ast.literal_eval(node.args[0]) in known, file


def test_every_string_is_translated_with_the_same_blanks():
    def blanks(text):
        return set(re.findall(r"\{\w*\}|%n", text))

    for file in TRANSLATIONS.glob("*.ts"):
        for message in ElementTree.parse(file).iter("message"):
            source, translation = message.findtext("source"), message.find("translation")
            assert translation.get("type") is None, source
            for form in list(translation) or [translation]:
                assert form.text, source
                assert blanks(form.text) == blanks(source)


def test_a_keyword_that_begins_with_an_i_works_in_any_locale(qapp):
    assert QTimer(interval=5).interval() == 5


def test_in_turkish_the_objects_panel_has_the_classroom_names(start):
    felek = start("duel", "--lang", "tr")
    felek.press("F12")
    for name in ("hand\nkartListesi", "choose_card()\nkartSec()", "(Player)\nInsanOyuncusu"):
        assert name in felek.all_text()
