"""What a host is sent."""

import ritualdice as rd
from ritualdice import polaris as p


def snapshot(table, seat):
    return rd.Match.from_state(p.GAME, table.state).snapshot(seat)


def menu(table, seat):
    return {entry["verb"]: entry for entry in snapshot(table, seat)["menu"]}
