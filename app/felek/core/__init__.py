"""What all games share, and what each must offer. It knows no game."""
