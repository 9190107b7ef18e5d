"""What a teacher has copied, read as names, segments or questions.

A `table` of cells is laid out as a `proposal`, by `list_layout` or `question_layout`. The user
corrects that, and after each change `list_reading` or `question_reading` says what it would give.
"""
