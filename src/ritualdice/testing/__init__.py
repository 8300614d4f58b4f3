"""Hypothesis strategies and the seven laws, for these games and for your own."""

from ritualdice._core import needing
from ritualdice._core.shapes import signatures as _signatures

with needing("testing"):
    from ._check import BrokenLaw, check_laws
    from ._strategies import matches, rules, states

__all__ = ["BrokenLaw", "check_laws", "matches", "rules", "states"]

_signatures.shorten_all(globals())
