"""The steps that Polaris offers to variants."""

from fractions import Fraction

import pytest

import ritualdice as rd
from ritualdice import polaris

from .support import (
    FULL,
    HEART,
    NEW,
    NOVICE,
    OFFICE,
    PLAYERS,
    SNOW,
    SWORD,
    UNFINISHED,
    VETERAN,
    bidding,
    offering,
    playing,
    resting,
    rolling,
)
from .test_solver import brute_force, small_conflict

VEGA = polaris.new_knight("Vega", ice=1, light=1, offices=["Spy"])
SEATS = {"Ann": VEGA, "Bo": None, "Cy": None, "Di": None}


@pytest.mark.parametrize("scene", [None, 0])
def test_a_knight_departs_in_a_scene_or_between_scenes(scene):
    after, events = polaris.depart(polaris.position(SEATS, scene=scene), 0, "died")
    (fate,) = after.departed
    assert (after.knights[0], after.phase) == (None, polaris.Resting())
    assert (fate.knight, fate.end, events[0]) == ("Vega", "died", polaris.Departed(fate))
    assert list(polaris.GAME.faults(after)) == []


def test_only_a_knight_can_depart():
    with pytest.raises(rd.InvalidInput, match="Bo"):
        polaris.depart(polaris.position(SEATS), 1, "died")


def modified(table, amount, reason="the cold"):
    table.state, events = polaris.modify(table.state, amount, reason)
    return events


def is_whole(state):
    return rd.load_state(polaris.GAME, rd.dump_state(polaris.GAME, state)) == state


def test_a_modifier_is_told_and_lasts_through_support_bids_and_a_cancel():
    table = offering()
    (event,) = modified(table, -3)
    told = "Vega has -3 for the cold, which makes the final value 1."
    assert polaris.describe(event, PLAYERS) == told
    modified(table, 1, "a lamp")
    table.script(FULL, "offer full heart", HEART, "accept", NEW, "pass new")
    assert (table.view().odds.final_value, table.view().odds.win) == (2, 1 - Fraction(6, 8) ** 2)
    assert "\n  Vega has -3 for the cold.\n  Vega has +1 for a lamp." in polaris.summary(
        table.view()
    )
    odds = polaris.GAME.odds(table.view(HEART))[polaris.Bid(HEART, "Harp")]
    assert odds["win on Dawn"] == Fraction(3, 4)  # Dawn 2 and Flicker 4, less 2.
    table.script(HEART, "bid harp", SNOW, "cancel harp", HEART, "pass", SNOW, "pass")
    assert is_whole(table.state)
    assert table.roll(3, 8) == (polaris.Resolved("Vega", (3, 8), 3, 2, False),)


@pytest.mark.parametrize(("seed", "amount"), [(1, 2), (2, -2), (3, 3)])
def test_the_solver_follows_a_modifier(seed, amount):
    plain = small_conflict(seed, 3)
    state, _ = polaris.modify(plain, amount, "fate")
    assert polaris.solve_bidding(state) == brute_force(state) != brute_force(plain)


def test_a_modifier_needs_a_conflict_that_is_undecided_and_a_reason():
    decided = rolling()
    decided.roll(1)
    for table in (resting(), playing(), decided):
        with pytest.raises(rd.InvalidInput, match="before its roll"):
            modified(table, 1)
    for amount, reason, name in [(101, "x", "amount"), (0.5, "x", "amount"), (1, " ", "reason")]:
        with pytest.raises(rd.InvalidInput, match=f"^{name} "):
            modified(bidding(), amount, reason)


def losing(table, trait):
    table.state, events = polaris.lose_trait(table.state, HEART, trait)
    assert is_whole(table.state)
    return events


@pytest.mark.parametrize("knight", [UNFINISHED, VETERAN], ids=["novice", "veteran"])
def test_every_trait_can_be_lost_and_no_slot_opens(knight):
    table = resting(knight).exhaust(("Lamp", SWORD), ("Lamp",))
    for trait in knight.traits:
        assert losing(table, trait.name) == (polaris.TraitLost("Vega", trait.name),)
        assert trait not in table.knight.traits + table.knight.chosen
        assert table.knight.open_slots == knight.open_slots
        assert polaris.parse_knight(polaris.format_knight(table.knight)) == table.knight
    assert (table.knight.traits, table.exhausted) == ((), ((), ()))
    assert "Lost for good: Lamp" in polaris.summary(table.view(HEART))
    assert not any(line.startswith("bond") for line in table.listed(HEART))
    table.refuses(HEART, "bond relative Al", "lost")
    assert table.knight.advanced("ice").open_slots == (*knight.open_slots, None)
    assert rd.from_data(rd.to_data(table.knight), polaris.Knight) == table.knight


def test_a_lost_trait_cannot_be_bid_or_taken_again():
    table = resting(UNFINISHED)
    losing(table, "judge")
    table.refuses(HEART, "take (Judge office)", "lost", "Judge")
    table = bidding(table.knight)
    table.refuses(HEART, polaris.Bid(HEART, "Judge"), "lost")
    with pytest.raises(rd.InvalidInput, match="no trait called 'Judge'"):
        losing(table, "Judge")


def test_the_bid_of_a_lost_trait_stands():
    table = bidding()
    table.play(HEART, "bid lamp")
    losing(table, "Lamp")
    assert table.view().odds.final_value == 8
    assert (table.listed(NEW), table.listed(SNOW)[-1]) == ([], "bid Harp")
    table.refuses(SNOW, polaris.Cancel(SNOW, "Lamp"), "lost")
    assert polaris.solve_bidding(table.state)[polaris.Pass(SNOW)] == 1


def test_a_great_demon_makes_no_free_bid_of_a_lost_office():
    table = playing(NOVICE.without_trait(OFFICE), nemesis=True)
    assert table.play(SNOW, "declare nemesis=yes") == (polaris.Declared(SNOW, "ice"),)
