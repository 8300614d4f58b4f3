import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice.polaris import Attributes, Playing, Resting

from ..support import (
    FULL,
    HEART,
    IDLE,
    NEW,
    SNOW,
    TRAITS,
    UNFINISHED,
    advancing,
    bidding,
    filled,
    playing,
    renamed,
    resting,
    rolling,
)

MOONS = ("full_moon", "new_moon")
SCENE = Playing(HEART)
WEARY = filled(ice=8, light=6)


def after_a_conflict(face, **switches):
    table = rolling(**switches)
    table.roll(face)
    table.stand_in_until(Playing)
    assert table.play(SNOW, "close")[0] == p.Closed(SNOW)
    return table


def test_the_heart_may_check_only_after_a_defeat():
    table = after_a_conflict(1)
    assert table.phase == Resting()
    table.refuses(HEART, "check", "wrong_role", "Snow Man")
    table = after_a_conflict(8)
    assert (table.phase, table.listed(HEART)) == (p.Reflecting(HEART), ["pass", "check"])
    table.refuses(HEART, "check Ann", "another_knight")
    assert table.play(HEART, "check") == (p.CheckCalled(HEART, "Vega"),)
    assert (table.phase, p.chance(table.state)) == (p.Checking(HEART, Resting()), rd.Dice(1, 8))


def test_the_heart_may_pass():
    table = after_a_conflict(8)
    assert table.play(HEART, "pass") == (p.Passed(HEART, None),)
    assert table.phase == Resting()


def test_the_last_scenes_check_comes_before_the_end():
    table = after_a_conflict(8, scene_limit=1)
    table.play(HEART, "check")
    assert isinstance(table.roll(8)[-1], p.Ended)


def test_one_moon_confirms_the_snow_mans_check():
    table = playing()
    table.refuses(SNOW, p.Check(SNOW), "another_knight", "Vega")
    assert table.play(SNOW, "check Vega") == (p.CheckCalled(SNOW, "Vega"),)
    assert (table.phase, table.awaiting) == (p.Confirming(HEART, SCENE, MOONS), (FULL, NEW))
    assert table.listed(NEW) == ["deny new_moon", "confirm new_moon"]
    assert table.play(FULL, "deny full") == (p.Judged(FULL, "full_moon", False),)
    assert table.play(NEW, "confirm new") == (p.Judged(NEW, "new_moon", True),)
    assert table.phase == p.Checking(HEART, SCENE)
    bidding().refuses(SNOW, "check Vega", "wrong_phase")


def test_both_moons_refuse_it_and_the_votes_stand():
    table = resting()
    events = table.script(IDLE, "stop", SNOW, "check Vega", NEW, "refuse new", FULL, "deny full")
    assert (events, table.phase) == ((p.Judged(FULL, "full_moon", False),), Resting((IDLE,)))


def test_the_advances_that_are_listed():
    table = advancing(WEARY)
    assert table.listed(HEART) == [f"advance light{s}" for s in ("", " raise_star", " raise_dawn")]
    table.refuses(HEART, "advance ice", "at_the_top")
    table.refuses(HEART, "advance star", "not_a_base")
    table.refuses(HEART, "advance light lower star", "bad_shift")


def test_a_novice_advances_and_takes_one_trait_of_any_category():
    table = advancing(UNFINISHED)
    line = Attributes(ice=4, glacier=3, light=4, dawn=3)
    assert table.play(HEART, "advance ice raise dawn") == (p.Advanced(HEART, "Vega", "ice", line),)
    assert (table.phase, table.knight.attributes) == (p.Learning(HEART, SCENE), line)
    listed = p.legal_actions(table.state, HEART)
    assert listed[0] == p.Pass(HEART)
    assert [take.trait.category for take in listed[1:]] == [*p.Category, "office"]
    crystal = p.CATALOGUE["Memory Crystal"]
    assert table.play(HEART, "take memory crystal") == (p.Taken(HEART, "Vega", crystal),)
    assert (table.phase, table.knight.open_slots) == (SCENE, ("office", "technique"))


def test_a_novice_may_put_the_trait_off():
    table = advancing()
    assert table.script(HEART, "advance light", HEART, "pass") == (p.Passed(HEART, None),)
    assert (table.phase, table.knight.open_slots) == (SCENE, (None,))


@pytest.mark.parametrize(("promotion", "glacier"), [("lift_both", 6), ("level", 4)])
def test_a_new_veteran_fills_every_slot_first(promotion, glacier):
    knight = p.Knight("Vega", Attributes(ice=4, snow=2, light=4), TRAITS[1:])
    table = advancing(knight, others={IDLE: renamed(UNFINISHED, "Deneb")}, promotion=promotion)
    line = Attributes(ice=4, glacier=glacier, light=5)
    events = table.play(HEART, "advance light")
    assert events == (p.Advanced(HEART, "Vega", "light", line), p.Promoted("Vega"))
    assert "pass" not in table.listed(HEART)
    table.refuses(HEART, "pass", "must_take", "Vega", "1 Office and 1 of any category")
    table.play(HEART, "take musician")
    assert table.phase == p.Learning(HEART, SCENE)
    table.play(HEART, "take (Spy office)")
    assert table.phase == SCENE


def test_another_knights_trait_does_not_end_the_advance():
    table = advancing(others={IDLE: renamed(UNFINISHED, "Deneb")})
    table.script(HEART, "advance ice", IDLE, "take musician")
    assert table.phase == p.Learning(HEART, SCENE)


def test_corruption_in_a_scene_ends_it():
    table = advancing(WEARY)
    earlier = p.Fate("Old", "Ann", "died", 0)
    table.state = attrs.evolve(table.state, departed=(earlier,))
    fate = p.Fate("Vega", "Bo", "corrupted", 1)
    advanced = p.Advanced(HEART, "Vega", "light", Attributes(ice=8, light=7))
    assert table.play(HEART, "advance light") == (advanced, p.Departed(fate), p.Closed(None))
    assert (table.knight, table.state.departed, table.phase) == (None, (earlier, fate), Resting())


def test_corruption_between_scenes():
    table = resting(WEARY)
    table.script(IDLE, "stop", SNOW, "check Vega", FULL, "confirm full")
    table.roll(6)
    assert table.play(HEART, "advance light")[1:] == (
        p.Departed(p.Fate("Vega", "Bo", "corrupted", 0)),
    )
    assert table.phase == Resting((IDLE,))
