"""Felek: a prize wheel and a ten-card duel."""
