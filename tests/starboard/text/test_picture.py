import math
import re
from xml.etree import ElementTree

from ritualdice import starboard
from tests.starboard.support import table
from tests.support import Table

SVG = "{http://www.w3.org/2000/svg}"


def texts(view):
    return [
        text.text for text in ElementTree.fromstring(starboard.board_svg(view)).iter(f"{SVG}text")
    ]


def spaces(view):
    return ElementTree.fromstring(starboard.board_svg(view)).findall(f"{SVG}g[@data-space]")


def test_the_picture_shows_only_what_the_viewer_may_see():
    one, other = table("A:fire", "C:water D:dark_moon"), table("A:fire", "C:air D:light_moon")
    assert one.view(0)._repr_svg_() == starboard.board_svg(other.view(0))
    assert {*starboard.SPACES, "fire", "element", "moon"} <= set(texts(one.view(0)))
    assert {"water", "dark moon", "element"} <= set(texts(one.view(1)))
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


def test_owners_differ_in_petals_and_in_a_number_from_one():
    roses = [space.find(f"{SVG}g") for space in spaces(table("A", "B", "C", "D", "E").view())[:5]]
    assert len({rose.find(f"{SVG}path").get("d").count("C") for rose in roses}) == 5
    assert [rose.find(f"{SVG}text").text for rose in roses] == ["1", "2", "3", "4", "5"]


def test_tokens_differ_in_more_than_colour():
    view = table("A:fire B:water C:earth D:air AB:dark_moon", "E:air BC:dark_moon").view(0)
    signs = [space.find(f"{SVG}g[@data-token]/{SVG}path") for space in spaces(view)[:7]]
    assert len({sign.get("d") for sign in signs}) == 7


def test_no_piece_covers_the_name_of_a_space():
    full = table(
        "A:fire B:water C:earth D:air AB:dark_moon", "E:air BC:fire CD:water DE:earth EA:dark_moon"
    )
    groups = spaces(full.view(0))
    names = [[float(space.find(f"{SVG}text").get(axis)) for axis in "xy"] for space in groups]
    pieces = [piece for space in groups for piece in space.findall(f"{SVG}g")]
    centres = [[*map(float, re.findall(r"[\d.]+", piece.get("transform"))[:2])] for piece in pieces]
    assert len(centres) == 20
    # A rose reaches 25 from its centre, and a name 13 from its own, which is 6 above its foot.
    assert min(math.dist((x, y - 6), centre) for x, y in names for centre in centres) > 25 + 13


def test_a_page_can_tell_which_space_was_clicked():
    groups = {group.get("data-space"): group for group in spaces(table("A:fire", "CD").view(0))}
    assert tuple(groups) == starboard.SPACES
    assert [groups[space].get("data-owner") for space in ("A", "CD", "B")] == ["0", "1", None]
    assert {group[0].get("pointer-events") for group in groups.values()} == {"all"}


def test_a_long_name_is_cut_short_of_the_star_and_is_whole_in_the_title():
    view = starboard.view(starboard.new_game(["W" * 30, "Bo"]), 0)
    assert "WWWW… (you)" in texts(view)
    assert "W" * 30 in starboard.board_svg(view)


def test_a_name_stays_text():
    name = '<b a="1">&lt;'
    view = starboard.view(starboard.position({"Ann": {"B": "air"}, name: {"A": "air"}}), 0)
    assert name in texts(view)
    assert [space.get("data-label") for space in spaces(view)[:3]] == [
        f"A: {name}'s rose, hiding an element",
        "B: your rose, hiding air",
        "C: empty",
    ]
