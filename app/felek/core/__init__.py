"""What both games share: chance, the record and the match."""
