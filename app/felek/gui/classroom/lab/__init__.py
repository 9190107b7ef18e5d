"""The probability lab, and its worksheets."""
