from random import Random

import attrs

import ritualdice as rd
from ritualdice import polaris as p

from .support import HEART, NEW, NOVICE, PLAYERS, SNOW, SWORD, UNFINISHED, bidding, playing, resting

FATES = tuple(p.Fate(f"Vega {n}", "Bo", "died", 1) for n in range(5_000))


def test_a_view_has_the_whole_table():
    state = attrs.evolve(playing().exhaust((SWORD,)).state, departed=FATES[:1])
    view = p.view(state, NEW)
    assert view == p.View(
        seat=NEW,
        players=PLAYERS,
        rules=p.Rules(seating="circle"),
        awaiting=(HEART, SNOW),
        phase=p.Playing(HEART),
        knights=state.knights,
        exhausted=state.exhausted,
        scenes=1,
        turn=2,
        departed=FATES[:1],
        roles=p.Roles(1, 3, 0, 2),
        odds=None,
    )
    assert (view.knight, p.resample(view, Random(0))) == (NOVICE, state)


def test_between_scenes_no_knight_is_at_hand():
    view = resting().view()
    assert (view.roles, view.odds, view.knight) == (None, None, None)


def test_steps_share_the_record_of_the_departed():
    table = bidding()
    state = attrs.evolve(table.state, departed=FATES)
    for action in (p.Bid(HEART, SWORD), p.Pass(SNOW), p.Pass(HEART), rd.Rolled([1])):
        state = p.apply(state, action)
    assert p.resample(p.view(state, None), Random(0)).departed is FATES


def test_a_snapshot_has_what_the_sheet_derives():
    match = rd.Match.from_state(p.GAME, playing(UNFINISHED).state)
    view = match.snapshot(NEW)["view"]
    knight = view["knights"][HEART]
    assert view["asked"] == ["heart", "snow_man"]
    assert [knight["attributes"][key] for key in ("rank", "zeal", "thaw")] == ["novice", 2, None]
    assert (len(knight["traits"]), knight["traits"][0]["attribute"]) == (12, "snow")
    assert knight["open_slots"] == ["office", "technique"]
    assert rd.from_data(knight, p.Knight) == UNFINISHED


def test_a_refusal_names_the_field_at_fault():
    assert p.check(bidding().state, p.Bid(HEART, "Wand")).details["field"] == "trait"
    assert p.check(resting().state, p.Enlist(NEW, NOVICE)).details["field"] == "knight"
