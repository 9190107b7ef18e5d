"""The wheel editor."""
