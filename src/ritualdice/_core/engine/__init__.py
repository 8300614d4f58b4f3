"""Stages, the order of play, a game's parts and variants. It knows no notation, JSON or wording."""
