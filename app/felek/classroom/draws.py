"""Finds the draw of a class list in the history."""

from collections.abc import Iterable
from contextlib import suppress

from felek.core.refusal import Refusal
from felek.storage.history import History
from felek.storage.stored_game import StoredGame
from felek.wheel.picker.carrying import is_draw_of
from felek.wheel.rules import WheelRules
from felek.wheel.setup import wheel_of


def latest_draw(history: History, rules: WheelRules) -> StoredGame | None:
    """Finished or not. Only a list that has its id, and removes what comes up, has a draw."""
    if not (rules.remove and rules.id):
        return None
    for stored in history.newest(lambda game: game.mode == "picker", "mode = 'picker'"):
        # Reading a record means playing it, so those of other lists are left unread.
        if rules.id in stored.record or '"id"' not in stored.record:
            with suppress(Refusal):  # It is damaged.
                drawn = wheel_of(stored.read_record())
                if drawn.remove and is_draw_of(drawn, rules):
                    return stored
    return None


def has_draw_under_way(history: History, rules: WheelRules) -> bool:
    """In any window."""
    stored = latest_draw(history, rules)
    return bool(stored and (stored.can_continue or history.is_elsewhere(stored)))


def standing_draws(history: History, lists: Iterable[WheelRules]) -> list[StoredGame]:
    """Every draw that is under way, and those of `lists` in which everyone has come up."""
    latest = (latest_draw(history, rules) for rules in lists)
    draws = [stored for stored in latest if stored and not stored.can_continue]
    for stored in history.unfinished("picker"):
        with suppress(Refusal):  # A damaged one cannot go on.
            if stored.read_record().setup.is_draw:
                draws.append(stored)
    return draws
