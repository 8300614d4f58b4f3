"""What the lab knows about each game."""
