"""Changing a wheel in the editor's grid."""
