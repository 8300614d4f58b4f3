import pytest

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice.polaris import Effect, Result

from ..support import FULL, HEART, NEW, NOVICE, SNOW, SWORD, VETERAN, bidding, rolling

MOONS = ("full_moon", "new_moon")
SEVEN = ("sword", "senator", "harp", "lamp", "judge", "fencing", "cloak")


def narrating(knight, bids, face):
    table = bidding(knight)
    for trait in SEVEN[:bids]:
        table.play(*table.awaiting, f"bid {trait}")
    table.stand_in_until(p.Rolling).roll(face)
    return table.stand_in_until(p.Narrating)


@pytest.mark.parametrize(
    ("full", "new", "faces", "kept", "won"),
    [
        (None, None, (4,), 4, True),
        (None, None, (5,), 5, False),
        ("heart", "snow_man", (5,), 5, False),
        ("heart", None, (7, 2), 2, True),
        ("heart", "heart", (7, 8, 5), 5, False),
        (None, "snow_man", (7, 2), 7, False),
        ("snow_man", "snow_man", (1, 4, 2), 4, True),
    ],
)
def test_the_roll(full, new, faces, kept, won):
    table = rolling(NOVICE, full, new)
    assert p.chance(table.state) == rd.Dice(len(faces), 8)
    assert table.roll(*faces) == (p.Resolved("Vega", faces, kept, 4, won),)
    assert table.phase.result == Result(won, "heart" if won else "snow_man")


def test_the_full_moon_is_asked_first():
    table = rolling(NOVICE, "heart", "heart")
    conflict = table.phase.conflict
    table.roll(5, 6, 1)
    assert table.phase == p.Claiming(HEART, conflict, Result(True, "heart"), MOONS)
    assert table.listed(FULL) == ["pass full_moon", "claim full_moon"]
    table.refuses(NEW, "claim new", "not_your_turn")
    assert table.play(FULL, "pass full") == (p.Passed(FULL, "full_moon"),)
    assert table.play(NEW, "claim new") == (p.Claimed(NEW, "new_moon"),)
    assert table.phase == p.Narrating(HEART, conflict, Result(True, "heart", "new_moon"))
    table.refuses(HEART, "narrate", "not_your_turn", "waiting on Cy")
    assert table.play(NEW, "narrate") == (p.Narrated(NEW, "Vega", ()),)


def test_an_unclaimed_narration_stays_with_the_chief():
    table = rolling(NOVICE, "heart")
    table.roll(5, 1)
    assert table.play(FULL, "pass full") == (p.Passed(FULL, "full_moon"),)
    assert (table.phase.moons, table.phase.result) == (("new_moon",), Result(True, "heart"))


def test_a_claim_outlasts_what_the_other_moon_saw():
    table = rolling(NOVICE, "heart")
    table.roll(5, 1)
    table.script(FULL, "claim full", NEW, "speak new Calm")
    assert table.phase.result == Result(True, "heart", "full_moon", None, "Calm")


def test_what_the_moon_saw():
    table = rolling()
    table.roll(8)
    assert table.listed(FULL) == ["pass full_moon", 'speak full_moon "The sword was broken"']
    table.refuses(NEW, "speak new Calm", "not_your_turn")
    events = table.play(FULL, 'see full "She slapped him"')
    assert events == (p.Spoke(FULL, "full_moon", "She slapped him"),)
    assert table.phase.result == Result(False, "snow_man", fact="She slapped him")
    table.play(NEW, "speak new moon Bitter")
    assert table.phase.result == Result(False, "snow_man", None, "She slapped him", "Bitter")
    assert table.awaiting == (SNOW,)


def test_the_moons_need_not_speak():
    table = rolling()
    table.roll(1)
    assert table.script(FULL, "pass full", NEW, "pass new") == (p.Passed(NEW, "new_moon"),)
    assert table.phase == p.Narrating(HEART, p.Conflict("heart", "light"), Result(True, "heart"))


def test_effects_stay_within_the_stakes():
    table = narrating(NOVICE, 1, 1)
    assert table.listed(HEART) == [
        "narrate",
        "narrate (knight negligible)",
        "narrate (major_npc major)",
        "narrate (minor_npc life_change)",
    ]
    most = "With 1 trait bid, the stakes for a Novice stop at Negligible, short of Minor."
    table.refuses(HEART, "narrate (major npc minor) (knight minor)", "above_the_stakes", most)
    table.refuses(
        HEART, "narrate (minor npc death)", "above_the_stakes", "Minor NPC stop at Life Change"
    )
    effects = [Effect("major npc", "major", "the senator"), Effect("knight", "neg")]
    assert table.step(p.Narrate(HEART, effects)) == (p.Narrated(HEART, "Vega", tuple(effects)),)
    assert table.phase == p.Playing(HEART, won=True)


def test_a_scene_has_one_conflict():
    for face in (1, 8):
        table = narrating(NOVICE, 0, face).stand_in_until(p.Playing)
        table.refuses(SNOW, "declare", "one_conflict")
        assert table.listed(SNOW) == ["close", "check Vega"]


def test_a_knight_who_won_does_not_die():
    table = narrating(VETERAN, 7, 1)
    assert table.listed(SNOW)[1] == "narrate (knight life_change)"
    table.refuses(SNOW, "narrate (knight death)", "winner_lives", "Vega")
    table.play(SNOW, "narrate (knight life change) (major npc death)")
    assert table.knight.effects == (p.Effect("knight", "life change"),)


def test_death_takes_the_knight_out_of_play_and_ends_the_scene():
    table = narrating(VETERAN, 7, 8)
    assert table.listed(HEART)[1] == "narrate (knight death)"
    assert SWORD in table.exhausted[0]
    fate = p.Fate("Vega", "Bo", "died", 1)
    _, *events = table.play(HEART, "narrate (minor npc minor) (knight death)")
    assert events == [p.Departed(fate), p.Closed(None)]
    assert (table.knight, table.exhausted, table.phase) == (None, ((), ()), p.Resting())
    table.play(HEART, "enlist novice")
    table.stand_in_until(p.Over)
    assert p.outcome(table.state).fates == (fate, p.Fate("Altair", "Bo", "serving", 1))


def test_a_refused_effect_counts_a_cancel_as_the_table_does():
    table = bidding(NOVICE, cancel_counts=1)
    table.script(HEART, "bid sword", SNOW, "cancel sword")
    table.stand_in_until(p.Rolling).roll(1)
    table.stand_in_until(p.Narrating)
    table.refuses(HEART, "narrate (knight minor)", "above_the_stakes", "With 1 trait bid")
