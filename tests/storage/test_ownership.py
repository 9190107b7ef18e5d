"""Giving a name to the games that had none."""

from felek.core.record import Record
from felek.games import MODES
from felek.storage.autosave import AutosavedSession
from felek.storage.ownership import Person, count_nameless_games, name_the_nameless
from tests.games import play_card
from tests.storage.keeping import LOST, duel, newest


def test_a_draw_and_another_window_s_game_are_not_taken_over(window):
    here, there = window(), window()
    play_card(duel(there, LOST))
    draw = AutosavedSession(here, Record(MODES["picker"].classic.deal(1)))
    draw.play(draw.game.next_spin())
    play_card(own := duel(here))
    for session in (draw, own):
        session.leave()
    assert here.read(count_nameless_games, 0) == 2
    name_the_nameless(here, "Ada")
    assert [game.player for game in newest(here)] == ["Ada", "", ""]


def test_a_move_that_still_waits_for_the_disk_gets_the_name_too(history, monkeypatch):
    play_card(session := duel(history))
    with monkeypatch.context() as slow_disk:
        slow_disk.setattr(history._queue, "_write", lambda changes: False)
        play_card(session)
        session.leave()
        name_the_nameless(history, "Ada")
    history.close()
    record = Person("Ada", history).waiting("duel").read_record()
    assert (record.setup.seats[0].name, record.moves) == ("Ada", session.stored.read_record().moves)
