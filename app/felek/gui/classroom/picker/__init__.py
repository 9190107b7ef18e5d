"""Pick a name."""
