"""What a family sees of its games at the wheel. Game 42 opens with 250, won by 1, 5, 6 and 9."""

WIN_250 = ("C", "1", "5", "6", "9", "Return")


def tiles(felek):
    return felek.form.team_board.accessibleName()


def test_the_end_has_one_trophy_each_score_once_and_everyone_s_wins(start, lucky):
    felek = start("wheel", "--players", "Ada,Bora")
    assert tiles(felek) == "Ada 250 to play, Bora 250"
    felek.press(*WIN_250, "S")
    form = felek.form
    assert (form.podium.has_trophy, form.ending_picture.isVisible()) == (True, False)
    assert (form.ending_headline.text(), form.ending_detail.text()) == ("Ada wins", "")
    assert form.podium.accessibleName() == "1. Ada 500, 2. Bora 250"
    assert tiles(felek) == "Ada 1 win, Bora 0 wins"


def test_the_wins_stay_on_the_tiles_and_follow_undo_a_quit_and_the_language(start, lucky):
    felek = start("wheel", "--players", "Ada,Bora")
    felek.press(*WIN_250, "S", "Return")
    assert tiles(felek) == "Bora 250 to play 0 wins, Ada 250 1 win"
    felek.press(*WIN_250, "S")
    assert tiles(felek) == "Bora 1 win, Ada 1 win"
    felek.press("Ctrl+Z")
    assert tiles(felek) == "Bora 500 0 wins, Ada 250 to play 1 win"
    felek = start("wheel", "--lang", "tr")
    felek.press("S")
    assert tiles(felek) == "Bora 1 galibiyet, Ada 1 galibiyet"
    assert tiles(start("wheel", "--players", "Ada,Can")) == "Ada 250 to play, Can 250"


def test_a_practice_win_has_no_trophy_and_adds_no_win(start):
    felek = start("wheel", "--players", "Ada,Bora", "--number", 42)
    felek.press(*WIN_250, "S")
    assert (felek.form.podium.has_trophy, tiles(felek)) == (False, "Ada 0 wins, Bora 0 wins")
    assert "practice" in felek.form.ending_detail.text()


def test_the_record_to_beat_shows_while_the_game_can_beat_it(start, lucky):
    felek = start("wheel")
    assert felek.form.scoreboard.accessibleDescription() == ""
    felek.press(*WIN_250, "S", "Return")
    assert felek.form.scoreboard.accessibleDescription() == "Your record: 500"
    felek.press("Ctrl+D")
    assert felek.form.scoreboard.accessibleDescription() == ""
