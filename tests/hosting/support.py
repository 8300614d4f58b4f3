"""Tables to begin a test from."""

import attrs

import ritualdice as rd
from ritualdice import polaris, ravens
from ritualdice.hosting import Table
from tests.support import NAMES


def opened(game, state=None, *, players=4, **options):
    """A table at the time 0, for a new game or for a position."""
    state = state or game.new_game(NAMES[:players], game.recommended(players))
    return Table.open(rd.Match.from_state(game, state, seed=1), now=0, **options)[0]


def campaign(players=4, *, scene=None, **switches):
    """A position of Polaris in which everyone has a knight."""
    novice = polaris.parse_knight("novice")
    knights = {name: attrs.evolve(novice, name=f"Sir {name}") for name in NAMES[:players]}
    rules = attrs.evolve(polaris.GAME.recommended(players), **switches)
    return polaris.position(knights, scene=scene, rules=rules)


def prose(players=4, **switches):
    """A position of ravens in which the first seat is to find a body."""
    rules = attrs.evolve(ravens.GAME.recommended(players), **switches)
    return ravens.position(dict.fromkeys(NAMES[:players], 1), pile=20, rules=rules)


def waited(table, until=float("inf")):
    """The table once all that is due by some time has happened, and the news of it."""
    news = []
    while table.due is not None and table.due <= until:
        table, more = table.tick(table.due)
        news += more
    return table, news


def texts(news, seat=None):
    return [message.text for message in news if message.seat == seat]
