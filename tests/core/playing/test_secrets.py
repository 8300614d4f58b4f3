"""The obvious calls tell no secret."""

from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import roses, starboard
from tests.support import NAMES, each_game, playout

BARE = starboard.position({"Ann": {"A": "plain"}, "Bo": {"C": "plain"}})
HIDING = starboard.apply(starboard.apply(BARE, starboard.Roll(0)), rd.Rolled((3,)))
HIDE = starboard.Hide(0, "fire", "A")


def test_a_step_tells_only_what_its_listener_may_hear():
    def told(*seat):
        (event,) = starboard.step(HIDING, HIDE, *seat)[1]
        return starboard.describe(event, HIDING.players)

    assert ["fire" in each for each in (told(), told(None), told(1), told(0))] == [0, 0, 0, 1]
    with pytest.raises(rd.InvalidInput, match="seat"):
        starboard.step(HIDING, HIDE, 2)


def test_a_private_event_shows_that_it_is_private():
    (own,), (public,) = (starboard.step(HIDING, HIDE, seat)[1] for seat in (0, None))
    assert repr(own).startswith("<private to seats [0]: Hidden(")
    assert repr(public).startswith("Hidden(")


@each_game
def test_the_last_events_are_the_end_of_that_seats_own_story(game):
    played = playout(game, 4, 3, 40)
    match = played.at(0).extend([])
    for action in (action for action in played.actions if not isinstance(action, rd.Rolled)):
        before, match = match.action_count, match.play(action)
        assert match.last_events() == match.events(None, before)
        assert [match.last_events(s) for s in range(4)] == [
            match.events(s, before) for s in range(4)
        ]


def test_the_deal_tells_a_spectator_no_sheet():
    match, rng = rd.Match.start(roses.GAME, NAMES[:4], seed=1), Random(0)
    for seat in range(4):
        match = match.play(roses.stand_in(match.state, seat, rng))
    said = " ".join(roses.describe(event, match.players) for event in match.last_events())
    assert said
    assert not any(virtue in said for virtue in match.state.rules.virtues)


def test_a_stand_in_needs_its_luck():
    forced = attrs.evolve(HIDING, rules=starboard.Rules(must_place=True))
    assert len({starboard.stand_in(forced, 0, Random(n)).token for n in range(40)}) == 4
    with pytest.raises(TypeError, match="rng"):
        starboard.stand_in(HIDING, 0)
    with pytest.raises(rd.InvalidInput, match="rng"):
        starboard.stand_in(HIDING, 0, None)
