"""What keeps a player to its own files. It stops mistakes, and not a determined attacker."""
