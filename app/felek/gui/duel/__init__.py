"""The duel on screen."""
