"""Three people share one computer, and do whatever comes into their heads."""

import random

import pytest

from felek.gui.platform.launch import Language
from felek.storage.ownership import owner_of
from tests.gui.game.test_whose_game import clear, games, person
from tests.gui.window.test_finding_the_way import click, give_name

DOORS = [
    ["wheel_tile"],
    ["duel_tile"],
    ["challenges_button", "random_tile"],
    ["challenges_button", "thrifty_tile"],
]
KEYS = ["Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+N", "Ctrl+D", "Return", "Return", "Esc", "Ctrl+4"]


class Evening:
    """Keeps a tally of its own, of each ending that the screen did not call practice."""

    def __init__(self, start, luck):
        self.start, self.luck, self.felek = start, luck, start()
        self.tally, self.seen = [], set()
        give_name(self.felek, "Ada")

    def play(self):
        felek = self.felek
        for _ in range(self.luck.choice([1, 5, 5])):
            if felek.page and felek.page.model.in_play:
                self.move()

    def move(self):
        felek, form = self.felek, self.felek.form
        if felek.page.mode != "wheel":
            felek.press("1")
        elif felek.page.model.view.open_spin:
            felek.press(*"1234", "Return")
        else:
            felek.press(self.luck.choice("CCS"))
        setup = felek.record.setup
        is_news = form.ending.isVisible() and setup not in self.seen
        if is_news and felek.page.mode == "duel" and not form.practice.isVisible():
            self.seen.add(setup)
            result = form.near_plaque.score, form.far_plaque.score
            self.tally.append((person(felek), *result))

    def press_a_key(self):
        if self.felek.page:
            self.felek.press(self.luck.choice(KEYS))

    def open_a_door(self):
        self.felek.press("Ctrl+0")
        doors = DOORS + [["continue_button"]] * self.felek.part("continue_button").isVisible()
        click(self.felek, *self.luck.choice(doors))

    def review(self):
        felek = self.felek
        if felek.page and felek.page.mode == "duel" and felek.form.review_button.isVisible():
            felek.click(felek.form.review_button)
            felek.press("Return", "1", "Esc")

    def swap(self):
        give_name(self.felek, self.luck.choice(["Ada", "Bora", ""]))
        self.open_a_door()

    def restart(self):
        self.felek = self.start()

    def change_language(self):
        self.felek.main.settings.language.set(self.luck.choice(list(Language)))

    def clear(self):
        clear(self.felek)
        self.tally.clear()


@pytest.mark.parametrize("seed", range(2))
def test_the_history_equals_a_tally_that_is_kept_beside_it(start, monkeypatch, seed):
    luck = random.Random(seed)
    monkeypatch.setattr("felek.gui.game.dealer.new_game_number", lambda: luck.randrange(1, 10**9))
    evening = Evening(start, luck)
    weights = {
        evening.play: 14,
        evening.press_a_key: 8,
        evening.open_a_door: 4,
        evening.swap: 3,
        evening.review: 2,
        evening.restart: 1,
        evening.change_language: 0.5,
        evening.clear: 0.5,
    }
    for deed in luck.choices(list(weights), list(weights.values()), k=60):
        deed()
        felek = evening.felek
        counted = [game for game in games(felek) if game.mode == "duel" and game.outcome]
        assert [(game.player, game.score, game.rival_score) for game in counted] == evening.tally
        assert not felek.page or owner_of(felek.record.setup) == person(felek)
        assert not felek.notice
    assert evening.seen
