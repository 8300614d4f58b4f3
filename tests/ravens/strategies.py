"""Drawn switches, hoards and dice. Each shrinks towards two ravens under the plainest rules."""

from hypothesis import strategies as st

import ritualdice as rd
from ritualdice import ravens
from tests.support import NAMES, Table

hoards = st.lists(st.integers(0, 7), min_size=2, max_size=5)

SWITCHES = {
    "sides": st.integers(2, 8),
    "baubles": st.sampled_from(["dice", "cards"]),
    "decks": st.integers(1, 2),
    "max_pile": st.integers(12, 20),
    "fixed_pile": st.none() | st.just("by_table") | st.integers(1, 12),
    "handful": st.integers(1, 6),
    "must_take": st.booleans(),
    "gift_step": st.integers(0, 3),
    "gift_laps": st.none() | st.integers(1, 3),
    "will_giver": st.sampled_from(["caller", "anyone"]),
    "will_needs_fenrir": st.just(True),
    "another_round": st.sampled_from(["all", "majority", "any"]),
    "munin_needs_bauble": st.booleans(),
    "roll_off": st.booleans(),
    "caller_may_win": st.booleans(),
    "own_keys": st.sampled_from([(), ("name",)]),
}


def switches(**fixed):
    """The defaults, or any switches with small numbers. A test fixes those that its claim needs."""
    drawn = SWITCHES | {name: st.just(value) for name, value in fixed.items()}
    usual = st.builds(ravens.Rules, **drawn)
    usual = st.builds(ravens.Rules, **{name: drawn[name] for name in fixed}) | usual
    if "will_giver" in fixed:
        return usual
    at_any_time = {"will_giver": st.just("anyone"), "will_needs_fenrir": st.just(False)}
    return usual | st.builds(ravens.Rules, **drawn | at_any_time)


def table_at(hoards, rules, pile=0):
    """A Prose, or with no pile a Gift Giving. The first seat plays, and the last is Munin."""
    hoards = dict(zip(NAMES, hoards, strict=False))
    return Table(ravens.GAME, ravens.position(hoards, pile=pile, rules=rules))


def rolls(due):
    """The faces of the dice that are due, or the cards of a draw."""
    if isinstance(due, rd.Draw):
        cards = st.integers(0, due.out_of - 1)
        return st.lists(cards, min_size=due.count, max_size=due.count, unique=True)
    return st.lists(st.integers(1, due.sides), min_size=due.count, max_size=due.count)
