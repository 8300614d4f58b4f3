"""Tables at the start of each part of a round. Ann is Hugin, the last seat Munin, and Ann plays."""

from random import Random

from ritualdice import ravens
from tests.support import NAMES, Table


def giving(*hoards, pile=0, **switches):
    hoards = dict(zip(NAMES, hoards, strict=False))
    return Table(ravens.GAME, ravens.position(hoards, pile=pile, rules=ravens.Rules(**switches)))


def prose(pile=20, players=3, **switches):
    return giving(*[0] * players, pile=pile, **switches)


def laying(**switches):
    table = Table.new(ravens.GAME, 3, **switches)
    table.roll(2, 2, 1)
    table.roll(2, 1)
    return table


def in_turn(table, *lines):
    """Play each line for the first seat that is awaited, and give the events of the last."""
    for line in lines:
        events = table.play(table.view().awaiting[0], line)
    return events


def give_round(table):
    """Each raven gives the least to its left, so hoards that are not empty end as they began."""
    for seat in range(len(table.state.players)):
        table.step(ravens.stand_in(table.state, seat, Random(0)))
    return table


def voting(*hoards, **switches):
    table = give_round(giving(*hoards, **switches))
    in_turn(table, *["pass"] * len(hoards))
    return table


def reckoning(*hoards, **switches):
    table = voting(*hoards, **switches)
    in_turn(table, *["ragnarok"] * len(hoards))
    return table


def doomed(*hoards, caller=1, **switches):
    """Fenrir is here, and every raven has given."""
    table = giving(*hoards, **switches)
    table.play(caller, "geri")
    table.play(caller, "fenrir")
    return give_round(table)


def refused(table, seat, text):
    refusal = table.refusal(seat, text)
    return f"{refusal.code}: {refusal.message}"
