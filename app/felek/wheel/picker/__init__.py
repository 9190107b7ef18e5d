"""The picker: a wheel with no score, on which each spin names a label."""
