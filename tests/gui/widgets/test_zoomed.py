"""A form keeps its proportions when it is smaller than it was drawn."""


def test_a_box_with_a_set_width_keeps_its_own_height_in_a_small_window(start):
    felek = start("wheel", "--players", "Ada,Bora")
    felek.resize(900, 600)
    felek.press("Ctrl+H")
    box = felek.part("games_box")
    assert box.isVisible()
    assert box.height() == box.sizeHint().height()
