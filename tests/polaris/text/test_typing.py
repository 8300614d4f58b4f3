"""What a newcomer types, and what comes back."""

import pytest

import ritualdice as rd
from ritualdice import polaris as p
from tests.core.notation.tables import played


def table(script="", **switches):
    knights = {
        "Ann": p.new_knight("Vega", ice=1, light=1, passions=["Drive to Go Home"]),
        "Bo": None,
        "Cy": p.new_knight("Altair", ice=1, light=1, offices=["Spy"]),
        "Di": None,
    }
    rules = p.Rules(**switches)
    match = rd.Match.from_state(p.GAME, p.position(knights, rules=rules))
    return played(match, script) if script else match


def read(match, seat, text):
    return p.GAME.parse_action(match.view(seat), text)


BIDDING = "0 frame; 0 declare; 0 proceed; 2 proceed; 1 pass; 3 pass"
NARRATING = f"{BIDDING}; 0 pass; 2 pass; dice 1; 3 pass; 1 pass"
ADVANCING = "0 frame; 0 spend drive; 2 check; 1 confirm; dice 1"


@pytest.mark.parametrize(
    ("script", "seat", "typed"),
    [
        ("", 1, "enlist Mira"),
        ("", 1, "enlist Mira ice=3 light=4"),
        ("", 0, "take Harp"),
        ("0 frame; 0 declare", 0, "settle for a draw"),
        (NARRATING, 0, "narrate I win"),
        (ADVANCING, 0, "replace drive Revenge"),
    ],
    ids=range(6),
)
def test_an_error_shows_an_example_that_can_be_played(script, seat, typed):
    match = table(script)
    with pytest.raises(rd.NotationError) as caught:
        read(match, seat, typed)
    example = str(caught.value).split("For example: ")[1]
    assert p.GAME.check(match.state, read(match, seat, example)) is None


@pytest.mark.parametrize(
    ("script", "typed", "meant"),
    [
        ("0 frame", "end the scene", "close"),
        ("0 frame; 0 declare", "proceed with the conflict", "proceed"),
        ("0 frame; 0 declare", "settle it", "settle"),
        ("", "finish a Drive", "spend drive"),
        (ADVANCING, "advance in Light", "advance light"),
    ],
    ids=range(5),
)
def test_the_games_own_phrases_can_be_typed(script, typed, meant):
    match = table(script)
    assert read(match, 0, typed) == read(match, 0, meant)


def test_a_heart_who_names_no_knight_is_never_given_anothers():
    match = table(scene_order="rotation")
    assert p.GAME.check(match.state, read(match, 2, "frame")).code == "not_next"
    assert read(match, 2, "check") == p.Check(2)
    with pytest.raises(rd.NotationError, match="That reads as 'frame'"):
        read(match, 2, "frame a scene")
    assert read(match, 2, "frame a scene for Vega") == p.Frame(2, 0)


@pytest.mark.parametrize("end", ["", "."], ids=["strict", "loose"])
def test_a_name_that_is_taken_is_not_respelled_to_make_it_free(end):
    line = "enlist (Al'Nair (ice=1 light=1) musician)"
    match = table(f"1 {line}")
    with pytest.raises((rd.IllegalAction, rd.NotationError), match="Al'Nair"):
        match.play(read(match, 3, line + end))


def test_a_wide_colon_in_a_trait_is_written_so_that_it_comes_back():
    knight = p.new_knight("Vega", ice=1, light=1, techniques=["Lore\uff1aWolves"])
    assert p.parse_knight(p.format_knight(knight)) == knight


def test_a_result_that_cannot_happen_is_left_out_of_the_odds():
    worn = p.parse_knight("old veteran")
    state = p.position(
        {"Ann": worn, "Bo": None, "Cy": None, "Di": None}, scene=0, declarer="snow man"
    )
    lines = p.prompt(p.view(state, 2)).splitlines()
    assert "A Blessing moves the conflict to Star. Vega would win 1 time in 8." in lines
    assert any(line.endswith("to Glacier. Vega would be sure to lose.") for line in lines)
    chances = p.GAME.odds(p.view(state, 2))[p.Bid(2, "Relationship with a relative")]
    assert chances == {"lose on Glacier": 1}
