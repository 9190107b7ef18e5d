"""Changing a wheel, or the questions of a show, in a grid."""
