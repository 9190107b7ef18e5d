"""The ten-card duel (Pokémon Kart Oyunu)."""
