"""The tables that the lab's bots read."""

from ._model.board import ALL_POINTS, BIT, INDEX, KIND, NEIGHBOURS, SPACES_IN, TOKENS

__all__ = ["ALL_POINTS", "BIT", "INDEX", "KIND", "NEIGHBOURS", "SPACES_IN", "TOKENS"]
