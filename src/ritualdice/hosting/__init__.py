"""A match with people round it: bots, time-outs, warnings and news, for any game."""

from ritualdice._core.shapes import signatures as _signatures

from ._news import Message
from ._saves import dump_table, load_table
from ._table import Table

__all__ = ["Message", "Table", "dump_table", "load_table"]

_signatures.shorten_all(globals())
