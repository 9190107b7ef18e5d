"""The Objects panel can be read from the back of a classroom."""

import pytest
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QStyleOptionViewItem, QTreeWidgetItemIterator


def opened(start, size, *arguments, **speed):
    felek = start(*arguments, **speed)
    felek.press("F12")
    felek.resize(*size)
    return felek, felek.part("tree")


def lines(tree):
    return [each.value() for each in QTreeWidgetItemIterator(tree)]


def what_is_cut(tree):
    cut = []
    for item in lines(tree):
        for column in (0, 1):
            index, option = tree.indexFromItem(item, column), QStyleOptionViewItem()
            option.font, cell = tree.font(), tree.visualRect(index)
            option.fontMetrics = tree.fontMetrics()
            tree.itemDelegate().initStyleOption(option, index)
            assert "".join(option.text.split()) == "".join(item.text(column).split())
            needed = QFontMetrics(option.font).size(0, option.text.replace("\u2028", "\n"))
            room = cell.intersected(tree.viewport().rect().adjusted(0, -9999, 0, 99999))
            if needed.width() > room.width() or needed.height() > room.height():
                cut.append(item.text(column))
    return cut


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("rules", ["classic", "tactical"])
def test_at_full_hd_both_choices_are_in_sight_in_every_round(start, language, rules):
    arguments = "duel", "--rules", rules, "--number", 42, "--lang", language, "--reveal"
    felek, tree = opened(start, (1920, 1080), *arguments)
    for _ in range(6):
        choices = [item for item in lines(tree) if item.text(0).startswith("choose_card()")]
        assert len(choices) == 2
        for item in choices:
            latest = tree.visualItemRect(item.child(item.childCount() - 1))
            assert latest.height() > 0
            assert latest.bottom() < tree.viewport().height()
        felek.press("1")
        felek.resize(1920, 1080)
    assert felek.page.model.view.over


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("size", [(1920, 1080), (1366, 768)])
@pytest.mark.parametrize("game", ["duel", "wheel"])
def test_no_value_is_cut_with_every_branch_open(start, language, size, game):
    names = f"{'W' * 40},Ayşe Gül Karaosmanoğlu 🎲"
    felek, tree = opened(start, size, game, "--players", names, "--lang", language, "--reveal")
    tree.expandAll()
    felek.resize(*size)
    assert what_is_cut(tree) == []


def test_it_shows_the_game_s_number(start):
    felek, _ = opened(start, (1366, 768), "duel", "--number", 123456789)
    assert felek.part("ObjectsPanel").form.game.text() == "Duel, game 123456789"


def test_reveal_names_both_cards_that_two_computers_have_chosen(start):
    felek, tree = opened(start, (1366, 768), "duel", "--watch", "--number", 42, speed="slow")
    felek.page.catch_up()
    felek.press("Space", "Ctrl+D")
    choices = [item for item in lines(tree) if item.text(0).startswith("choose_card()")]
    named = [item.child(0).text(1) for item in choices]
    felek.press("Right")
    assert named == [card.name for card in felek.page.model.view.results[0].cards]


def test_only_a_change_within_one_game_is_bold(start):
    felek, tree = opened(start, (1366, 768), "duel", "--number", 42)
    felek.press("1")
    assert any(item.font(1).bold() for item in lines(tree))
    felek.press("Ctrl+1")
    assert [item.text(0) for item in lines(tree) if item.font(1).bold()] == []
