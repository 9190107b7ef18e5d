"""Exact odds at the wheel, and what the lab can measure of it."""
