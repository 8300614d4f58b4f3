"""The question before a seat."""

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris as p

from ..support import (
    FULL,
    HEART,
    NEW,
    NOVICE,
    SNOW,
    VETERAN,
    advancing,
    bidding,
    offering,
    playing,
    resting,
)


def test_a_veteran_is_asked_to_fill_the_slots():
    table = advancing(VETERAN)
    table.play(HEART, "advance ice")
    assert p.prompt(table.view(HEART)).endswith("each open slot (1 of any category).")
    assert p.prompt(resting(None, seating="gm").view(0)).startswith("You are the game master.")


def test_the_bidder_is_told_the_cost_the_stakes_and_whose_chance_it_is():
    table = bidding()
    question = p.prompt(table.view(HEART)).splitlines()[0]
    assert all(part in question for part in ("exhausted for you", "may cancel", "Negligible"))
    assert "The odds assume no cancel." in question
    table.play(HEART, "bid lamp")
    question, *lines = p.prompt(table.view(SNOW)).splitlines()
    assert question.endswith("One more trait makes them Minor for Vega.")
    # Star 4 and Flicker 4 as it stands; plain scores for a demonic bid; plain Light on a cancel.
    office = "Knight of the Order of the Stars"
    assert lines[0] == f'Among the Offices, you can bid "{office}", "Senator" or "Judge".'
    assert lines[3:] == [
        "A pass leaves the conflict on Star. Vega would be sure to win.",
        "An Office moves the conflict to Snow. Vega would win 3 times in 8.",
        "A Passion moves the conflict to Glacier. Vega would win 1 time in 4.",
        "A Technique moves the conflict to Dawn. Vega would win 1 time in 4.",
        "A cancel moves the conflict back to Light. Vega would win 1 time in 2.",
    ]
    assert p.prompt(table.view(HEART)) == "Waiting for Di."


@pytest.mark.parametrize(
    ("side", "seat", "does"),
    [("heart", HEART, "adds a die for your side"), ("snow_man", SNOW, "cancels the other side's")],
)
def test_a_second_offer_of_support_says_what_it_would_do(side, seat, does):
    table = offering()
    table.script(FULL, "offer full heart", HEART, "accept", NEW, f"offer new {side}")
    snapshot = rd.Match.from_state(p.GAME, table.state).snapshot(seat)
    assert does in snapshot["prompt"]
    assert does in next(entry for entry in snapshot["menu"] if entry["verb"] == "accept")["help"]


def test_a_player_who_is_asked_for_a_scene_is_told_when_the_vote_to_stop_can_come():
    match = rd.Match.start(p.GAME, ["Ann", "Bo", "Cy", "Di"])
    match = match.play(p.parse_action(match.view(0), "enlist novice")).play(p.Frame(2, 0))
    assert p.prompt(match.view(0)).endswith("You can vote to stop after it.")


@pytest.mark.parametrize(
    ("table", "seat", "role"),
    [
        (playing(), HEART, "You are Vega's Heart. "),
        (playing(attrs.evolve(NOVICE, frost_maiden=True)), SNOW, "You are Vega's Frost Maiden. "),
        (playing(seating="gm"), 0, "You are Vega's Snow Man. "),
        (resting(seating="gm"), 0, "You are the game master. "),
        (resting(), HEART, ""),
    ],
    ids=range(5),
)
def test_a_variants_prompt_keeps_the_role(table, seat, role):
    def refuse(state, action):
        if isinstance(action, p.Close | p.Stop):
            return rd.Refusal("endless", "The story goes on.")
        return p.GAME.refuse(state, action)

    game = p.variant("endless", refuse=refuse)
    assert game.prompt(game.view(table.state, seat)).startswith(f"{role}You may choose")
