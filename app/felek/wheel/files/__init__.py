"""A wheel, its game, a draw and a show in a saved file."""
