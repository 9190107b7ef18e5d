"""The dialogs that all games share: history, lab, tournament, players and rules."""
