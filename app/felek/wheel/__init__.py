"""The prize wheel (Çark Oyunu)."""
