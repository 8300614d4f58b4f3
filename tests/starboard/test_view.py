import itertools
import math
from random import Random
from xml.etree import ElementTree

import attrs
import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Choosing, Drawing, Hiding, Opening, Outcome, Over, Placing, Rose
from tests.support import Table

from .support import rolled, table

SVG = "{http://www.w3.org/2000/svg}"


def test_a_view_names_only_its_own_tokens():
    game = table("C:fire AB:dark_moon", "B:water D", turn=1)
    view = game.view(0)
    assert view.roses == (
        Rose("B", 1, "element", None),
        Rose("C", 0, "element", "fire"),
        Rose("D", 1, None, None),
        Rose("AB", 0, "moon", "dark_moon"),
    )
    assert view.supplies == (starboard.Supply(3, 3, 0, ()), starboard.Supply(3, 3, 1, ()))
    assert (view.seat, view.awaiting, view.phase, view.turns) == (0, (1,), Choosing(1), 0)
    assert (view.rose_at("D"), view.rose_at("A")) == (view.roses[2], None)
    assert [rose.token for rose in game.view(None).roses] == [None] * 4


def test_resample_reaches_every_fitting_state_and_no_other():
    game = table("E:air A", "B:water C:fire D:dark_moon EA:earth", destroyed="discard")
    game.play(0, "move A EA")
    view, rng = game.view(0), Random(0)
    states = {starboard.resample(view, rng) for _ in range(150)}
    assert {starboard.view(state, 0) for state in states} == {view}
    elements = itertools.permutations(["water", "fire", "air"], 2)
    expected = {(*pair, moon) for pair in elements for moon in ("dark_moon", "light_moon")}
    assert {state.tokens[1:4] for state in states} == expected


def test_summary():
    switches = {"destroyed": "discard", "turn_limit": 9, "points_to_win": 4}
    game = table("A:fire AB", "", "EA:water D:dark_moon BC:air CD:earth", **switches)
    game.play(0, "move AB EA")
    assert starboard.summary(game.view(0)).splitlines() == [
        "Turn 2 of 9: Cy to play.",
        "             A:0f",
        "              / \\",
        "             /   \\",
        "            /     \\",
        "E--------EA:2-----AB----------B",
        "    '-.   /         \\   .-'",
        "        DE         BC:2?",
        "        /  '-.   .-'  \\",
        "       /     CD:2?     \\",
        "      /  .-'       '-.  \\",
        "   D:2*                  C",
        "0 Ann: A (fire)",
        "  Supply: 3 roses, 3 elements, 1 moon",
        "  Gone: rose",
        "1 Bo is out.",
        "2 Cy: D (a moon), BC (an element),",
        "  CD (an element), EA",
        "  Supply: 1 rose, 1 element, 0 moons",
        "  Gone: water",
        "It takes 4 points to win.",
    ]


@pytest.mark.parametrize(
    ("face", "switches", "prompt"),
    [
        (2, {}, "You rolled a rose. Place it next to one of yours, or decline."),
        (1, {"must_place": True}, "You rolled a moon. Choose one to hide under a bare rose."),
        (
            3,
            {"token_choice": "random"},
            "You rolled an element. Name a bare rose to hide it under, or decline.",
        ),
    ],
)
def test_prompts(face, switches, prompt):
    game = table("A", "C", **switches)
    assert starboard.prompt(game.view(0)) == "Roll the die, or move a rose one step."
    rolled(game, face)
    assert starboard.prompt(game.view(0)) == prompt
    assert starboard.prompt(game.view(1)) == "Waiting for Ann."


def texts(view):
    return [
        text.text for text in ElementTree.fromstring(starboard.board_svg(view)).iter(f"{SVG}text")
    ]


def test_the_picture_shows_only_what_the_viewer_may_see():
    one, other = table("A:fire", "C:water D:dark_moon"), table("A:fire", "C:air D:light_moon")
    assert one.view(0)._repr_svg_() == starboard.board_svg(other.view(0))
    assert {*starboard.SPACES, "fire", "element?", "moon?"} <= set(texts(one.view(0)))
    assert {"water", "dark moon", "element?"} <= set(texts(one.view(1)))
    assert "fire" not in starboard.board_svg(one.view(1))


def test_the_picture_is_a_pentagram():
    root = ElementTree.fromstring(starboard.board_svg(Table.new(starboard.GAME, 2).view()))
    circles = [root.find(f"{SVG}g[@data-space='{s}']/{SVG}circle") for s in starboard.SPACES]
    dots = [(float(c.get("cx")), float(c.get("cy"))) for c in circles]
    at, found = dict(zip(starboard.SPACES, dots, strict=True)), set()
    for line in root.iter(f"{SVG}line"):
        ends = [(float(line.get(f"x{i}")), float(line.get(f"y{i}"))) for i in (1, 2)]
        length = math.dist(*ends)
        on_it = [s for s in at if sum(math.dist(at[s], end) for end in ends) < length + 0.01]
        found.add("-".join(sorted(on_it, key=lambda space: math.dist(at[space], ends[0]))))
    assert found == {"A-AB-BC-C", "B-BC-CD-D", "C-CD-DE-E", "D-DE-EA-A", "E-EA-AB-B"}


def test_owners_differ_in_outline_and_number():
    view = table("A", "B", "C", "D", "E").view()
    outlines = set()
    for marker in list(ElementTree.fromstring(starboard.board_svg(view)).iter(f"{SVG}polygon"))[:5]:
        xs = [float(point.split(",")[0]) for point in marker.get("points").split()]
        outlines.add((len(xs), round(max(xs) - min(xs))))
    assert len(outlines) == 5
    assert set("01234") <= set(texts(view))


def bits(*spaces):
    return sum(1 << starboard.SPACES.index(space) for space in spaces)


def tokens(**under):
    return tuple(under.get(space) for space in starboard.SPACES)


DISCARD = starboard.Rules(destroyed="discard")
RANDOM = starboard.Rules(token_choice="random")
OPENED = {"roses": (bits("A"), 0), "tokens": tokens(), "phase": Opening(1)}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"roses": (1,)}, "for each player"),
        ({"discarded": ((),)}, "for each player"),
        ({"tokens": ()}, "each of the 10 spaces"),
        ({"roses": (bits("A", "C"), bits("C"))}, "Two roses stand on C"),
        ({"tokens": tokens(E="air")}, "lies on E with no rose"),
        ({"discarded": ((), ("air",))}, "Bo has discarded pieces"),
        ({"rules": DISCARD, "discarded": (("rose", "air"), ())}, "Ann's .* out of order"),
        ({"rules": DISCARD, "discarded": (("rose",) * 4, ())}, "Ann has more than 5 roses"),
        ({"rules": DISCARD, "discarded": (("fire",), ())}, "Ann has two of one token"),
        ({"tokens": tokens(A="dark_moon", B="light_moon")}, "two of one token"),
        ({**OPENED, "phase": Opening(0)}, "In the opening"),
        ({**OPENED, "turns": 1}, "In the opening"),
        ({**OPENED, "tokens": tokens(A="air")}, "In the opening"),
        ({**OPENED, "rules": DISCARD, "discarded": (("air",), ())}, "In the opening"),
        ({"rules": starboard.Rules(turn_limit=3), "turns": 4}, "4 turns .* limit is 3"),
        ({"rules": starboard.Rules(turn_limit=3), "turns": 3}, "it is over"),
        ({"phase": Over(Outcome((0,), "last_roses"))}, "not the one that the board gives"),
        ({"tokens": tokens(C="air"), "phase": Hiding(1, "moon")}, "cannot be used"),
        ({"roses": (bits("A", "BC", "CD"), bits("C")), "phase": Placing(1)}, "cannot be used"),
        ({"phase": Drawing(0, "moon", "B")}, "only under the switch"),
        ({"rules": RANDOM, "phase": Drawing(0, "moon", "A")}, "only for a bare rose"),
    ],
)
def test_impossible_states(changes, fault):
    state = attrs.evolve(table("A:fire B", "C").state, **changes)
    with pytest.raises(rd.InvalidInput, match=fault):
        rd.Match.from_state(starboard.GAME, state)


@pytest.mark.parametrize(
    ("roses", "turn", "message"),
    [
        ([], 0, "^roses must"),
        ({"Ann": {"A": "plain"}, "Bo": ["B"]}, 0, "^A player's roses must"),
        ({"Ann": {"A": "plain"}, "Bo": {"F": "plain"}}, 0, "^space cannot be 'F'"),
        ({"Ann": {"A": "plain"}, "Bo": {"B": "ice"}}, 0, "^token cannot be 'ice'"),
        ({"Ann": {"A": "plain"}, "Bo": {"B": "plain"}}, 2, "^turn .* 0 to 1"),
        ({"Ann": {"A": "plain"}, "Bo": {"A": "plain"}}, 0, "Two roses"),
        ({"Ann": {"A": "plain"}, "Bo": {"B": "plain"}, "Cy": {}}, 2, "Cy's turn, but"),
    ],
)
def test_a_wrong_position_is_refused(roses, turn, message):
    with pytest.raises(rd.InvalidInput, match=message):
        starboard.position(roses, turn=turn)


def test_a_space_is_looked_up_however_it_is_written():
    view = starboard.view(starboard.position({"Ann": {"AB": "plain"}, "Bo": {"C": "plain"}}), None)
    assert (view.rose_at("ab").owner, view.rose_at("a"), view.awaiting) == (0, None, (0,))
    with pytest.raises(rd.InvalidInput, match=r"^space cannot be 'F'"):
        view.rose_at("F")


def test_no_turn_has_been_played_in_a_new_game():
    assert starboard.view(starboard.new_game(["Ann", "Bo"]), None).turns == 0
