import math
from xml.etree import ElementTree

from ritualdice import starboard
from tests.starboard.support import table
from tests.support import Table

SVG = "{http://www.w3.org/2000/svg}"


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


def test_a_page_can_tell_which_space_was_clicked():
    root = ElementTree.fromstring(starboard.board_svg(table("A:fire", "CD").view(0)))
    groups = {group.get("data-space"): group for group in root.iter(f"{SVG}g")}
    assert tuple(groups) == starboard.SPACES
    assert [groups[space].get("data-owner") for space in ("A", "CD", "B")] == ["0", "1", None]
    assert [text.text for text in groups["A"].iter(f"{SVG}text")] == ["A", "0", "fire"]


def test_a_name_stays_text():
    name = '<b a="1">&amp;'
    assert name in texts(starboard.view(starboard.new_game(["Ann", name]), 0))
