"""Entering a guess, on any page that has the number tiles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from felek.core.chance import Chance
from felek.core.text import phrase
from felek.gui.game.page import AnyPage, Command
from felek.gui.wheel import animations, wording
from felek.gui.wheel.form import ScoringForm
from felek.gui.widgets.animation import Animation
from felek.wheel.moves import Guess
from felek.wheel.number_draw import in_order_of_showing
from felek.wheel.view import WheelView

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class GuessPad(QObject):
    """Holds the numbers that are picked, until they are confirmed and become a move.

    Signals:
        picked: A number was picked or taken back.
    """

    picked = Signal()

    def __init__(self, page: AnyPage, form: ScoringForm) -> None:
        super().__init__(page)
        self._page, self._form = page, form
        self._numbers: list[int] = []
        page.offer(self._pick_at_random, form.random_action, form.random_button)
        page.offer(self._guess, form.confirm_action, form.confirm_button)
        for number, tile in form.tiles.items():
            tile.clicked.connect(partial(self._toggle, number))

    @property
    def _view(self) -> WheelView:
        view: WheelView = self._page.model.view
        return view

    def keys(self) -> dict[int, Command]:
        tiles, root = self._form.tiles, self._form.root
        keys: dict[int, Command] = {Qt.Key.Key_0 + n % 10: tile.click for n, tile in tiles.items()}
        keys[Qt.Key.Key_Backspace] = self._take_back
        if root.focusWidget() is root and self._view.waits_for_guess:
            keys |= dict.fromkeys(_ARROWS, tiles[1].setFocus)
        return keys

    def confirm(self) -> bool:
        """Say whether there was a whole guess to confirm."""
        ready = self._form.confirm_action.isEnabled()
        if ready:
            self._form.confirm_action.trigger()
        elif self._view.waits_for_guess:
            self._speak()
        return ready

    def clear(self) -> None:
        self._numbers.clear()

    def render(self) -> None:
        form, view = self._form, self._view
        in_use, open_to_guess = view.rules.takes_guesses, view.waits_for_guess
        active = open_to_guess and not self._page.model.replay
        picked, drawn = self._picked_and_drawn()
        form.drawn.balls = view.rules.draw
        form.drawn.show_numbers(
            self._mixed(drawn), () if open_to_guess else picked, peeking=open_to_guess
        )
        form.drawn_row.setVisible(in_use)
        form.drawn_label.setVisible(bool(drawn) and not open_to_guess)
        form.drawn.setVisible(bool(drawn) or open_to_guess)
        for number, tile in form.tiles.items():
            tile.setVisible(on_pad := in_use and number <= view.rules.numbers)
            tile.setEnabled(on_pad and active)
            tile.show_state(
                number in picked, number in picked and number in drawn and not open_to_guess
            )

        missing = view.rules.draw - len(self._numbers)
        form.random_button.setVisible(open_to_guess)
        form.random_action.setEnabled(active)
        form.confirm_button.setVisible(open_to_guess)
        form.confirm_button.setText(
            phrase("Pick %n more", "", missing) if missing else phrase("Confirm")
        )
        form.confirm_action.setEnabled(not missing)

    def turn_up_the_draw(self) -> Animation:
        """The animation of the guess that has just been made."""
        result, sounds = self._view.results[-1], self._page.context.sounds
        return animations.draw(self._form, sounds, self._mixed(result.drawn), result.guess)

    def _mixed(self, drawn: Sequence[int]) -> list[int]:
        number = self._page.model.shown.setup.number
        return in_order_of_showing(drawn, number, self._view.spin_count)

    def _picked_and_drawn(self) -> tuple[Sequence[int], Sequence[int]]:
        """Numbers that nobody guessed at are of interest only under Reveal."""
        view = self._view
        if view.open_spin:
            return self._numbers, view.open_spin.drawn or ()
        if view.results and (view.results[-1].guess or self._page.context.settings.reveal.value):
            return view.results[-1].guess, view.results[-1].drawn
        return (), ()

    def _guess(self) -> None:
        self._page.model.play(Guess(tuple(sorted(self._numbers))))

    def _toggle(self, number: int) -> None:
        if self._page.catch_up():
            return
        if number in self._numbers:
            self._numbers.remove(number)
        elif len(self._numbers) < self._view.rules.draw:
            self._numbers.append(number)
        self._show_picks()

    def _take_back(self) -> None:
        if self._numbers:
            self._toggle(self._numbers[-1])

    def _pick_at_random(self) -> None:
        """It completes what was begun, and picks anew when nothing is missing."""
        rules = self._view.rules
        kept = self._numbers if len(self._numbers) < rules.draw else []
        free = (number for number in range(1, rules.numbers + 1) if number not in kept)
        self._numbers = kept + Chance().sample(free, rules.draw - len(kept))
        self._show_picks()

    def _show_picks(self) -> None:
        self.picked.emit()
        self.render()
        self._speak()

    def _speak(self) -> None:
        self._form.speaker.say(wording.spoken_picks(self._numbers, self._view.rules.draw))
