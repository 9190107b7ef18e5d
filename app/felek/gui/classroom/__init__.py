"""The dialogs for players that students write: seating them, and the tournament."""
