"""What the pages of all games share: input, animation and the game in play."""
