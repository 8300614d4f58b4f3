from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice.polaris import Exhausted, Fate, Invocation, Moon, Objection, Resting, Side

from ..support import (
    HEART,
    NOVICE,
    SNOW,
    SWORD,
    VETERAN,
    advancing,
    bidding,
    filled,
    offering,
    playing,
    resting,
    rolling,
    with_marked,
)

STAR, SNOW_SCORE = p.Attribute.STAR, p.Attribute.SNOW
CUT = Invocation(Side.HEART, SWORD, STAR)


def at_heart(item, otherwise=None):
    return (otherwise, item, *[otherwise] * 3)


def played(table, *lines):
    table.script(*lines)
    return table


def cut():
    return played(bidding(), HEART, "bid sword")


def cancelled():
    return played(cut(), SNOW, "cancel sword")


def rolled(*faces, **support):
    table = rolling(**support)
    table.roll(*faces)
    return table


def over():
    return resting().stand_in_until(p.Over)


def asked():
    return played(resting(), SNOW, "frame Vega")


def confirming():
    return played(playing(), SNOW, "check Vega")


def changed(value, path, new):
    name, _, rest = path.partition(".")
    return attrs.evolve(value, **{name: changed(getattr(value, name), rest, new) if rest else new})


def exhausted(*sides):
    return at_heart(Exhausted(*sides), Exhausted())


# fmt: off
CASES = [
    (resting, "knights", (None,), "one entry"),
    (resting, "exhausted", (), "one entry"),
    (resting, "knights", (NOVICE, VETERAN, None, None, None), "Two knights in play are called"),
    (resting, "departed", (Fate("Old", "Ann", "serving", 0),), "A departed knight"),
    (resting, "departed", (Fate("Old", "Ann", "died", 1),), "A departed knight"),
    (resting, "exhausted", exhausted(("Wand",)), "for Bo's knight"),
    (resting, "exhausted", exhausted((), (SWORD, SWORD)), "exhausted twice"),
    (lambda: resting(None), "exhausted", exhausted((SWORD,)), "could not have been bid"),
    (lambda: resting(with_marked(NOVICE, "Lamp", pending=True)), "exhausted", exhausted(("Lamp",)),
     "could not have been bid"),
    (lambda: resting(seating="gm"), "knights", (NOVICE, None, None, None, None), "master has a"),
    (resting, "knights",
     at_heart(filled(ice=7, light=7).advanced("ice").with_trait(p.Trait("Spy", "office"))),
     "Vega is corrupt"),
    (resting, "knights", at_heart(VETERAN.advanced("ice")), "veteran with an open slot"),
    (lambda: played(advancing(), HEART, "advance ice"), "knights", at_heart(NOVICE),
     "no open slot"),
    (resting, "phase.votes", (2, 1), "The votes"),
    (resting, "phase.votes", (1, 1), "The votes"),
    (resting, "phase.votes", (0, 1, 2, 3, 4), "The votes"),
    (confirming, "phase.resume", Resting((2, 1)), "The votes"),
    (lambda: resting(scene_limit=2), "scenes", 2, "its last scene is over"),
    (lambda: played(resting(scene_limit=2), SNOW, "frame Vega"), "scenes", 2, "last scene is over"),
    (lambda: playing(scene_limit=2), "scenes", 3, "3 scenes have begun, and the limit is 2"),
    (over, "phase.outcome.winners", (0,), "The outcome"),
    (over, "phase.outcome.fates", (), "The outcome"),
    (over, "phase.outcome.reason", "scene_limit", "The outcome"),
    (playing, "phase.heart", 0, "Ann's knight, and there is none"),
    (playing, "scenes", 0, "Vega is in a scene that has not begun"),
    (confirming, "phase.resume.heart", 0, "has not begun"),
    (asked, "phase.side", Side.SNOW_MAN, "no priority"),
    (confirming, "phase.moons", (Moon.NEW, Moon.FULL), "The Moons who are asked"),
    (offering, "phase.moons", (Moon.NEW, Moon.NEW), "The Moons who are asked"),
    (offering, "phase.conflict.new_moon", Side.HEART, "The Moons who are asked"),
    (lambda: played(playing(), HEART, "declare", HEART, "proceed"), "phase.effects",
     (p.Effect("knight", "minor"),), "Effects are on offer"),
    (lambda: rolled(5, 1, full="heart"), "phase.moons", (Moon.NEW,), "The Moons who are asked"),
    (lambda: rolled(1, 5, full="heart"), "phase.moons", (Moon.FULL,), "The Moons who are asked"),
    (lambda: rolled(1), "phase.result.chief", Side.SNOW_MAN, "The narrator"),
    (lambda: rolled(1), "phase.result.claimant", Moon.NEW, "The narrator"),
    (bidding, "phase.conflict.base", STAR, "Ice or Light"),
    (cut, "phase.conflict.bids", (CUT, CUT), "bid twice"),
    (cut, "phase.conflict.bids", (attrs.evolve(CUT, attribute=SNOW_SCORE),), "on Vega's sheet"),
    (cut, "exhausted", exhausted((), (SWORD,)), "Sword has been bid, but is not exhausted"),
    (cancelled, "exhausted", exhausted((SWORD,)), "is not exhausted"),
    (bidding, "phase.objection", Objection(0), "no bid is waiting"),
    (cancelled, "phase.objection", Objection(0), "no bid is waiting"),
    (cut, "phase.passes", 1, "no bid is waiting"),
    (cut, "phase.side", Side.HEART, "no bid is waiting"),
    (cancelled, "phase.side", Side.SNOW_MAN, "neither bid nor passed"),
]
# fmt: on


@pytest.mark.parametrize(("table", "path", "value", "fault"), CASES, ids=range(len(CASES)))
def test_an_impossible_state_is_refused(table, path, value, fault):
    state = changed(table().state, path, value)
    (found,) = p.GAME.faults(state)
    assert fault in found
    with pytest.raises(rd.InvalidInput, match=fault):
        rd.Match.from_state(p.GAME, state)


def test_play_from_support_that_comes_before_the_offers_can_be_saved():
    state = changed(
        played(playing(), HEART, "declare").state, "phase.conflict.new_moon", Side.HEART
    )
    match = rd.Match.from_state(p.GAME, state, seed=1)
    while not isinstance(match.state.phase, p.Playing):
        match = match.play(p.stand_in(match.state, match.awaiting[0], Random(0)))
        assert rd.load_state(p.GAME, rd.dump_state(p.GAME, match.state)) == match.state


def test_a_free_bid_cannot_be_open_to_objection():
    table = played(playing(nemesis=True), SNOW, "declare nemesis=yes").stand_in_until(p.Bidding)
    assert list(p.GAME.faults(changed(table.state, "phase.objection", Objection(0))))
