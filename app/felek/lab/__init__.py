"""Measuring the games by playing them many times."""
