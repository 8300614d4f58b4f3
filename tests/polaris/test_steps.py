"""The steps that Polaris offers to variants."""

import pytest

import ritualdice as rd
from ritualdice import polaris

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
