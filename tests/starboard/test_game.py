import pytest

import ritualdice as rd
from ritualdice import starboard
from tests.starboard.support import table


def test_title_and_roles():
    assert starboard.GAME.title == "White Roses"
    assert starboard.GAME.roles(table("A", "B", "C").state) == {"first player": 0, "last player": 2}


def test_a_ticket_is_for_one_turn():
    match = rd.Match.from_state(starboard.GAME, table("A", "C").state)
    early = match.ticket(1)
    match = match.play(starboard.Move(0, "A", "AB"))
    with pytest.raises(rd.StaleAction):
        match.play(starboard.Roll(1), expect=early)


@pytest.mark.parametrize(
    "text",
    [
        "attack AB BC",
        "Attack from BA to CB",
        "move my rose AB BC",
        "attack with AB",
        "attack at BC",
    ],
)
def test_an_attack_may_be_typed_as_it_is_said(text):
    assert table("AB", "BC").action(0, text) == starboard.Move(0, "AB", "BC")
