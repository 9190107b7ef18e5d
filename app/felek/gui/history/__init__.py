"""The history and the statistics on screen."""
