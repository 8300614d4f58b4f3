"""The warnings before a move that cannot be undone."""

import pytest

from ritualdice import polaris as p

from ..support import HEART, NEW, SNOW, filled, playing
from .support import menu


def warning(table, seat, line):
    return p.GAME.warning(table.view(seat), table.action(seat, line))


def test_the_end_of_a_knight_is_warned_of():
    table = playing()
    assert warning(table, HEART, "retire").startswith("This ends the story of Vega")
    assert warning(table, HEART, "declare") is None
    table.play(HEART, "declare")
    assert warning(table, SNOW, "settle (knight major) (minor npc death)") is None
    assert "accepts, Vega dies" in warning(table, SNOW, "settle (knight death)")
    table.play(SNOW, "settle (knight death)")
    assert warning(table, HEART, "accept").startswith("This kills Vega")
    assert menu(table, HEART)["accept"]["help"] == "Settle with no roll. Vega dies."


@pytest.mark.parametrize(("light", "is_warned"), [(6, False), (7, True)])
def test_a_check_that_may_corrupt_is_warned_of(light, is_warned):
    table = playing(filled(ice=7, light=light))
    table.play(SNOW, "check Vega")
    text = "On a roll of 6 or less, Vega joins the demons for good."
    assert warning(table, NEW, "confirm new") == (text if is_warned else None)
