"""Widgets that the forms of both games promote."""
