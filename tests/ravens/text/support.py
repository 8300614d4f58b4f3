"""Short ways to read a table as a player does."""

import ritualdice as rd
from ritualdice import ravens


def summary(table):
    return ravens.summary(table.view()).splitlines()


def prompt(table, seat):
    return ravens.prompt(table.view(seat))


STRICT = {"munin_needs_bauble": True, "caller_may_win": False}


def snapshot(table, seat=None):
    return rd.Match.from_state(table.game, table.state).snapshot(seat)


def cards(table):
    return [
        (card["tags"], {count["label"]: count["value"] for count in card["counts"]}, *card["lines"])
        for card in snapshot(table)["seats"]
    ]


def warning(table, seat, text):
    return table.game.warning(table.view(seat), table.action(seat, text))
