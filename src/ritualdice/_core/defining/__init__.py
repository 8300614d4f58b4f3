"""Defining a game: its order of play, `Game` itself, and variants."""
