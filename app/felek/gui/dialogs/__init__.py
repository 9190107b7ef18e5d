"""The dialogs that both games share: the history, the manual, and players and rules."""
