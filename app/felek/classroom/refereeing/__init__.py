"""Playing games between players that run in other processes."""
