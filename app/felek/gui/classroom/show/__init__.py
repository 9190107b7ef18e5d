"""The class show, and its setup."""
