"""What the tests of the hosts share."""

import os
from random import Random

import pytest

import ritualdice as rd
from ritualdice import lab, starboard

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", *(f"P{seat}" for seat in range(6, 50)))
each_game = pytest.mark.parametrize("game", rd.GAMES.values(), ids=rd.GAMES)
LOVER = "create faithful courageous lustful crafty beard hair lover=Tom"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals or a terminal")
WARNING = "Nobody has ever won from A."
CAREFUL = starboard.variant(
    "careful",
    warning=lambda game, view, action: WARNING if getattr(action, "space", "") == "A" else None,
)


def playout(game, players, seed, rules=None, moves=300):
    """A match of random moves."""
    match, rng = rd.Match.start(game, NAMES[:players], rules=rules, seed=seed), Random(seed)
    bots = dict.fromkeys(range(players), lab.random_bot)
    while match.action_count < moves and (action := lab.bot_action(match, bots, rng)):
        match = match.play(action)
    return match


def short_rules(game):
    """A rules file under which a game ends soon."""
    return {"starboard": "turn_limit = 20", "polaris": "scene_limit = 2"}.get(game.name, "")


def play(host, table_id, user, line, ticket=None):
    return host.play(table_id, user, lambda *_: line, ticket, sure=True)
