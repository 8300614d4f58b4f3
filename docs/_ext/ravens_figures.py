"""The tables of Thought and Memory."""

from ritualdice import ravens
from ritualdice.ravens._model.rules import RANKS


def gift_limits():
    gifts = (None, 0, 1, 2, 3, 4)
    yield ["Last gift", *("none yet" if gift is None else gift for gift in gifts)]
    yield ["Most you may give", *map(ravens.gift_limit, gifts)]


def kennings():
    yield ["Gift", "What it means", "Typed as"]
    for word, kenning in ravens.KENNINGS.items():
        yield [kenning.name, kenning.meaning, f"``{word}``"]


def cards():
    yield ["Card", *(rank if rank.isdigit() else rank[0].upper() for rank in RANKS)]
    yield ["Counts", *map(ravens.card_value, range(len(RANKS)))]


def ragnarok_odds():
    yield ["Your dice", "Hugin", "Munin", "Win"]
    for hoard in (0, 2, 4, 5, 6, 8, 10):
        odds = ravens.ragnarok_odds([hoard, 5, 5, 5])[0]
        yield [hoard, *(f"{float(chance):.1%}" for chance in (odds.hugin, odds.munin, odds.win))]
