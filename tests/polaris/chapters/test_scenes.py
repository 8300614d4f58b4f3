from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice.polaris import Fate, Rules
from tests.support import NAMES

from ..support import (
    FULL,
    HEART,
    IDLE,
    NEW,
    NOVICE,
    PLAYERS,
    SNOW,
    SWORD,
    UNFINISHED,
    VETERAN,
    Table,
    bidding,
    filled,
    playing,
    renamed,
    resting,
)

AT_LEISURE = ['bond relative "Vega the Elder"', "retire", "retire charged"]
GM = Rules(seating="gm")
READY = ["enlist novice", "enlist veteran", "enlist old_veteran"]
SPENDS = ['spend "Drive to Win"', 'spend "Destiny to Fall"']
DENEB = renamed(NOVICE, "Deneb")


@pytest.mark.parametrize(
    ("heart", "seats", "rules", "expected"),
    [
        (0, 4, Rules(), (0, 2, 3, 1)),
        (4, 5, Rules(), (4, 1, 3, 0)),
        (12, 20, Rules(), (12, 2, 11, 13)),
        (1, 2, GM, (1, 0, 0, 0)),
        (2, 5, GM, (2, 0, 0, 0)),
    ],
)
def test_roles(heart, seats, rules, expected):
    assert p.roles(heart, seats, rules) == p.Roles(*expected)


def test_a_circle_takes_four_and_the_gm_has_no_knight():
    circle = Rules(seating="circle")
    for refused in (lambda: p.new_game(NAMES[:3], circle), lambda: p.roles(0, 3, circle)):
        with pytest.raises(rd.InvalidInput, match="4 to 20 players, not 3"):
            refused()
    with pytest.raises(rd.InvalidInput, match="game master opposes"):
        p.roles(0, 2, GM)
    table = Table(p.new_game(NAMES[:2], GM))
    assert (table.listed(0), table.listed(1)) == (["stop"], ["stop", *READY])
    table.refuses(0, "enlist novice", "gm_has_no_knight")


def test_a_new_game():
    state = p.new_game(PLAYERS)
    fresh = (p.Exhausted(),) * 5
    assert state == p.State(
        PLAYERS, Rules(seating="circle"), (None,) * 5, fresh, 0, 0, (), p.Resting()
    )
    assert p.awaiting(state) == (0, 1, 2, 3, 4)
    assert (p.chance(state), p.outcome(state)) == (None, None)


def test_enlisting():
    table = resting()
    assert table.step(p.Enlist(NEW, DENEB)) == (p.Enlisted(NEW, DENEB),)
    assert table.state.knights == (None, NOVICE, DENEB, None, None)
    table.refuses(NEW, "enlist veteran", "has_a_knight", "Deneb")
    table.refuses(0, p.Enlist(0, renamed(NOVICE, "VEGA")), "name_in_use", "VEGA")
    table.refuses(0, p.Enlist(0, filled(ice=7, light=7).advanced("ice")), "corrupt", "Weariness 7")
    table.refuses(0, p.Enlist(0, VETERAN.advanced("ice")), "unfinished_sheet", "Vega", "1 of any")
    table.step(p.Enlist(0, renamed(UNFINISHED.advanced("ice"), "Vega II")))
    playing().refuses(0, "enlist novice", "wrong_phase", "'enlist'", "free play")
    table.refuses(0, "close", "wrong_phase", "no scene")


def test_ready_made_knights_take_a_name_that_is_free():
    table = resting()
    novice, veteran, old = (table.action(0, text).knight for text in READY)
    assert {novice.name, veteran.name, old.name} == {"Altair"}
    assert table.action(IDLE, "enlist novice").knight.name == "Mizar"
    assert novice.attributes == p.Attributes(ice=3, glacier=2, light=4)
    assert novice.open_slots == ("office", "technique")
    assert [trait.name for trait in novice.chosen if trait.pending] == ["Memory Crystal"]
    assert set(novice.chosen) - set(p.CATALOGUE.values()) == {novice.trait("Memory Crystal")}
    assert veteran.attributes == p.Attributes(ice=5, light=5, star=6)
    assert (old.attributes, len(old.traits)) == (p.Attributes(ice=7, snow=8, light=7), 20)
    assert not any(trait.kind == "relationship" for trait in old.chosen)


def test_what_is_listed_between_scenes():
    table = resting()
    assert table.listed(HEART) == ["stop", "frame", *SPENDS, *AT_LEISURE]
    assert table.listed(SNOW) == ["stop", "frame Vega", "check Vega", *READY]
    assert table.listed(IDLE) == ["stop", *READY]


@pytest.mark.parametrize(("knight", "seat"), [(NOVICE, HEART), (VETERAN, SNOW)], ids=range(2))
def test_the_side_with_priority_frames_at_once(knight, seat):
    table = resting(knight)
    table.play(IDLE, "stop")
    (event,) = table.play(seat, "And so it began... for Vega: Snow fell.")
    assert event == p.Framed(seat, "Vega", 1, words="Snow fell.")
    assert (table.phase, table.state.scenes, table.state.turn) == (p.Playing(HEART), 1, 2)
    assert table.awaiting == (HEART, SNOW)
    assert table.play(SNOW, "...and so it was") == (p.Closed(SNOW),)
    assert table.phase == p.Resting(votes=())


@pytest.mark.parametrize(
    ("knight", "asker", "first", "side"),
    [(NOVICE, SNOW, HEART, "heart"), (VETERAN, HEART, SNOW, "snow_man")],
    ids=range(2),
)
def test_the_other_side_asks(knight, asker, first, side):
    table = resting(knight)
    assert table.play(asker, "frame Bo") == (p.SceneAsked(asker, "Vega"),)
    assert (table.phase, table.awaiting) == (p.Framing(HEART, side), (first,))
    assert p.legal_actions(table.state, first) == (p.Yield(first), p.Frame(first, HEART))
    table.refuses(asker, "yield", "not_your_turn", f"waiting on {PLAYERS[first]}")
    table.refuses(first, "frame Ann", "another_knight", "Vega")
    assert Table(table.state).play(first, "frame Vega") == (p.Framed(first, "Vega", 1),)
    assert table.play(first, "yield") == (p.Yielded(first), p.Framed(asker, "Vega", 1))
    assert table.phase == p.Playing(HEART)


def test_who_may_not_frame():
    table = resting()
    table.refuses(NEW, "frame Vega", "wrong_role", "Vega's Heart or Snow Man: Bo and Di")
    table.refuses(SNOW, p.Frame(SNOW), "knight_needed")
    table.refuses(SNOW, "frame Cy", "no_knight", "Cy")
    assert p.Frame(1, 1) == p.Frame(1) != p.Frame(1, True)


def test_rotation():
    table = resting(others={IDLE: DENEB}, scene_order="rotation")
    for heart, name, other in [(HEART, "Vega", IDLE), (IDLE, "Deneb", HEART)] * 2:
        table.refuses(other, p.Frame(other), "not_next", name)
        assert "frame" not in table.listed(other)
        assert "frame" in table.listed(heart)
        table.script(heart, "frame", heart, "close")
    assert (table.state.scenes, table.state.turn) == (4, 0)
    assert resting(None, scene_order="rotation").listed(0) == ["stop", *READY]


def test_free_play():
    table = playing()
    declare = ["close", "declare", "declare offensive", "declare defensive"]
    assert table.listed(HEART) == [*declare, *SPENDS, *AT_LEISURE]
    assert table.listed(SNOW) == [*declare, "check Vega"]
    assert table.listed(NEW) == []
    table.refuses(NEW, "close", "wrong_role", "Heart or Snow Man")
    bidding().refuses(HEART, "close", "wrong_phase", "conflict")


def test_the_campaign_ends_when_every_seat_has_voted():
    table = playing()
    table.play(HEART, "close")
    assert table.script(SNOW, "stop", FULL, "vote to stop") == (p.Voted(FULL),)
    assert (table.phase, table.awaiting) == (p.Resting((FULL, SNOW)), (HEART, NEW, IDLE))
    table.refuses(SNOW, "stop", "already_voted")
    assert table.listed(SNOW)[0] == "frame Vega"
    outcome = p.Outcome((), "vote", (Fate("Vega", "Bo", "serving", 1),))
    events = table.script(HEART, "stop", NEW, "stop", IDLE, "stop")
    assert events == (p.Voted(IDLE), p.Ended(outcome))
    assert (p.outcome(table.state), table.awaiting) == (outcome, ())


def test_the_scene_limit():
    table = playing(scene_limit=2)
    outcome = p.Outcome((), "scene_limit", (Fate("Vega", "Bo", "serving", 2),))
    events = table.script(HEART, "close", HEART, "frame", HEART, "close")
    assert events == (p.Closed(HEART), p.Ended(outcome))
    with pytest.raises(rd.InvalidInput, match="scene limit"):
        p.next_game(table.state, PLAYERS)


def test_the_table_changes():
    others = {NEW: DENEB, IDLE: renamed(VETERAN, "Mizar")}
    table = resting(others=others, scene=HEART, first_bid="other").exhaust((SWORD,))
    table.script(HEART, "close", HEART, "stop")
    before = attrs.evolve(table.state, departed=(Fate("Old", "Ann", "died", 0),))
    players = ("Di", "Flo", "BO", "Ed")
    assert p.next_game(before, list(players)) == p.State(
        players,
        before.rules,
        (None, None, NOVICE, others[IDLE]),
        (p.Exhausted(), p.Exhausted(), p.Exhausted((SWORD,)), p.Exhausted()),
        scenes=1,
        turn=3,
        departed=(*before.departed, Fate("Deneb", "Cy", "retired", 1)),
        phase=p.Resting(),
    )


def test_a_table_that_voted_to_stop_may_go_on():
    over = resting().stand_in_until(p.Over).state
    assert p.next_game(over, PLAYERS).knights == over.knights
    assert p.next_game(over, NAMES[2:6]).turn == 0


def test_a_change_of_table_that_is_refused():
    with pytest.raises(rd.InvalidInput, match="only between scenes"):
        p.next_game(playing().state, PLAYERS)
    state = resting(seating="gm").state
    with pytest.raises(rd.InvalidInput, match="Bo has a knight"):
        p.next_game(state, ["Bo", "Ann"])
    assert p.next_game(state, ["Cy", "Bo"]).knights == (None, NOVICE)
    assert p.next_game(resting().state, NAMES[1:5]).knights[0] == NOVICE


def test_a_position_may_start_any_knights_scene():
    table = resting(others={0: DENEB}, scene=HEART, scene_order="rotation")
    assert table.phase == p.Playing(HEART)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"knight": "Vega"}, "^Bo's knight must be"),
        ({"others": {0: NOVICE}}, "Vega is in play"),
        ({"declarer": "heart"}, "needs a scene"),
        ({"scene": 5}, "^scene must be a seat"),
        ({"scene": 0}, "no knight in play"),
        ({"scene": 1, "declarer": "moon"}, "^declarer cannot be"),
    ],
)
def test_a_wrong_position(keys, message):
    with pytest.raises(rd.InvalidInput, match=message):
        resting(**keys)


def test_a_stand_in_passes_proceeds_closes_the_scene_and_votes_to_stop():
    declared = playing()
    declared.play(HEART, "declare")
    for table, expected in (
        (bidding(), p.Pass(HEART)),
        (declared, p.Proceed(HEART)),
        (playing(), p.Close(HEART)),
        (resting(), p.Stop(HEART)),
    ):
        assert p.stand_in(table.state, HEART, Random(0)) == expected


def test_a_position_with_support_and_exhausted_traits():
    state = p.position(
        dict.fromkeys(PLAYERS) | {"Bo": NOVICE},
        scene=HEART,
        declarer="heart",
        support={"new": "heart", p.Moon.FULL: "Heart"},
        exhausted={"heart": ["starlight sword"], "frost maiden": ("Lamp", "Harp")},
    )
    assert state.phase == p.Bidding(HEART, p.Conflict("heart", "light", "heart", "heart"), "heart")
    assert state.exhausted[HEART] == p.Exhausted((SWORD,), ("Lamp", "Harp"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"exhausted": {"heart": [SWORD]}}, "needs a scene"),
        ({"scene": 1, "support": {"new": "heart"}}, "needs a conflict"),
        ({"scene": 1, "exhausted": {"heart": SWORD}}, "a list of traits"),
        ({"scene": 1, "exhausted": {"heart": [SWORD, SWORD]}}, "is exhausted"),
        ({"scene": 1, "exhausted": [SWORD]}, "^exhausted must be"),
        ({"scene": 1, "declarer": "heart", "support": {"sun": "heart"}}, "^A Moon in support"),
        ({"scene": 1, "declarer": "heart", "support": {"new": 1, "New Moon": 2}}, "only one side"),
    ],
)
def test_wrong_support_or_exhaustion(keys, message):
    with pytest.raises(rd.InvalidInput, match=message):
        p.position(dict.fromkeys(PLAYERS) | {"Bo": NOVICE}, **keys)
