"""Felek: a prize wheel and a ten-card duel."""

__version__ = "0.4.0"
