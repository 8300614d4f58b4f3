"""Which verbs were offered and taken."""

import pytest

import ritualdice as rd
from ritualdice import lab, ravens
from tests.lab.support import passive, some_ravens


def test_idle_ravens_are_counted_as_the_rules_say():
    """Of three ravens each rests, gives words, passes and votes, once in each game."""
    usage = lab.simulate(ravens.GAME, [passive(ravens.GAME)] * 3, games=4).usage()
    assert list(usage) == list(ravens.GAME.forms)
    assert len(usage) == len(usage.rows())
    assert usage["rest"] == usage["pass"] == lab.VerbUse(offered=12, taken=12)
    assert usage["give"] == lab.VerbUse(offered=24, taken=12)
    assert usage["geri"] == lab.VerbUse(offered=4 * 12 * 3, taken=0)
    assert usage["ragnarok"] == lab.VerbUse(offered=4 * (3 + 2 + 1), taken=12)
    assert usage.rows()[0] == {"verb": "lay", "offered": 4, "taken": 4}
    assert usage.never_taken == ("find", "search", "geri", "freki", "fenrir", "will", "again")
    printed = " ".join(str(usage).split())
    assert "Warning: offered but never taken: find, geri, freki and again." in printed
    assert "Warning: never offered, and so never taken: search, fenrir and will." in printed


def test_there_is_no_warning_if_every_verb_was_taken():
    assert "Warning" not in str(some_ravens(games=60).usage())


def test_the_first_games_can_stand_for_a_long_run():
    assert some_ravens().usage(5) == some_ravens(games=5).usage() != some_ravens().usage(6)
    with pytest.raises(rd.InvalidInput, match="games must be from 1 to 30"):
        some_ravens().usage(31)
