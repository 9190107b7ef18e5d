"""The manual, which the Help menu shows."""
