"""Exact answers about a duel: the solver, hints, reviews and odds."""
