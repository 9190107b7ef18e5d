"""The dialogs that check, mark, rank and seat students' players."""
