"""A player's mark, and the feedback that goes with it."""
