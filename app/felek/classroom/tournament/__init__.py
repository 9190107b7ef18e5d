"""The round robin of a class, and its final."""
