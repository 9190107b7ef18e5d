"""The class show: the wheel game in rounds, with questions."""
