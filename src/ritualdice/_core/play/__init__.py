"""The order of play, `Game` and `Match`."""
