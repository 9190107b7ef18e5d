"""Saved games and the history."""
