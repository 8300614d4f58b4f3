"""The tables and diagrams of Polaris."""

import itertools
import math

from knights import exact_checks
from order_of_play import steps_svg

from ritualdice import polaris
from ritualdice.polaris._sheet.terms import titled

_CODES = {
    "polaris-seats": "wrong_role wrong_moon gm_has_no_knight",
    "polaris-enlisting": "no_knight has_a_knight name_in_use unfinished_sheet",
    "polaris-slots": "in_own_scene no_open_slot not_a_new_trait pending not_pending",
    "polaris-bonds": "already_named not_a_comrade",
    "polaris-scenes": "knight_needed not_next another_knight",
    "polaris-conflicts": "one_conflict",
    "polaris-bidding": "no_such_trait already_bid exhausted same_attribute",
    "polaris-cancelling": "nothing_to_cancel",
    "polaris-veto": "barred nothing_to_veto already_objected",
    "polaris-effects": "above_the_stakes winner_lives",
    "polaris-nemesis": "no_nemesis",
    "polaris-advancing": "not_a_base at_the_top bad_shift must_take",
    "polaris-steps": "lost",
    "polaris-spent": "cannot_be_spent not_spent wrong_kind",
    "polaris-leaving": "corrupt",
    "polaris-ending": "already_voted",
}
RULE_FOR = {code: label for label, codes in _CODES.items() for code in codes.split()}


def steps():
    boxes = [
        ("Make knights", "One is enough to start."),
        ("Open a scene", "Its knight's Heart or Snow Man says 'and so it began'."),
        ("Play freely", "Everyone speaks for their own characters."),
        ("Play out a conflict", "Bid traits, roll, and tell the result."),
        ("Close the scene", "Either side says 'and so it was'."),
        ("Check for experience", "The knight refreshes every trait, or advances."),
    ]
    arrows = [
        (0, 1, ""),
        (1, 2, ""),
        (2, 3, "a side declares one"),
        (2, 4, "the scene is done"),
        (3, 2, "it is told or settled"),
        (4, 5, "the knight lost, and the Heart calls it"),
        (4, 1, "otherwise"),
        (5, 1, "next scene"),
    ]
    return steps_svg(boxes, arrows, title="The steps of an evening")


def conflict_steps():
    boxes = [
        ("Declare", "The Heart starts it on Light, or the Snow Man on Ice."),
        ("Offer support", "Each Moon may offer it to one side."),
        ("Bid traits", "Take turns. Each bid changes the attribute."),
        ("Roll", "The knight wins at or under the final value."),
        ("Tell the result", "The Moons say what they saw, and the narrator tells the rest."),
        ("Go on with the scene", "The effects take place."),
    ]
    arrows = [
        (0, 1, "either side proceeds"),
        (0, 5, "both sides settle"),
        (1, 2, ""),
        (2, 2, "a bid, or one pass"),
        (2, 3, "two passes in a row"),
        (3, 4, ""),
        (4, 5, ""),
    ]
    return steps_svg(boxes, arrows, title="The steps of a conflict")


def _table(seats, left, top):
    """A round table from above, with the Heart nearest to the reader."""
    roles = polaris.roles(0, seats)
    names = {getattr(roles, role): titled(role) for role in (*polaris.Side, *polaris.Moon)}
    x, y = left + 115, top + 110
    yield f'<circle cx="{x}" cy="{y}" r="42" fill="none" stroke="currentColor"/>'
    yield f'<text x="{x}" y="{y + 4}">{seats} players</text>'
    for seat in range(seats):
        turn = 2 * math.pi * seat / seats
        at_x, at_y = round(x - 78 * math.sin(turn)), round(y + 78 * math.cos(turn))
        outline = "" if seat in names else ' stroke-dasharray="3"'
        yield (
            f'<circle cx="{at_x}" cy="{at_y}" r="27" stroke="currentColor"{outline} '
            'fill="var(--color-background-secondary, white)"/>'
        )
        words = names.get(seat, "spare parts").split()
        for line, word in enumerate(words):
            weight = "bold" if seat in names else "normal"
            word_y = at_y + 11 - 7 * len(words) + 14 * line
            yield f'<text x="{at_x}" y="{word_y}" font-weight="{weight}">{word}</text>'


def seating(tables=(4, 5)):
    """The roles for one knight, at tables of these sizes, two to a row."""
    rows = (len(tables) + 1) // 2
    parts = (_table(n, 230 * (i % 2), 220 * (i // 2)) for i, n in enumerate(tables))
    return (
        f'<svg viewBox="0 0 460 {220 * rows}" width="500" role="img" font-size="13" '
        'text-anchor="middle" fill="currentColor"><title>Who sits where</title>'
        "<desc>The New Moon is on the Heart's left, the Full Moon on the Heart's right, "
        "and the Snow Man opposite.</desc>" + "".join(itertools.chain(*parts)) + "</svg>"
    )


def all_seating():
    return seating((4, 5, 6, 7))


def blank_attributes():
    for base, *pair, novice, veteran in (
        ("Ice", "Snow", "Glacier", "Freeze", "Thaw"),
        ("Light", "Star", "Dawn", "Flicker", "Dimness"),
    ):
        names = [base, *pair, f"{novice} or {veteran}"]
        yield [f"**{name}**" for name in names]
        yield [""] * len(names)


def blank_traits():
    """The automatic traits, two slots in each category, and room for those that come later."""
    automatic = polaris.parse_knight("novice").traits[:6]
    box = "\u2610"
    yield ["Category", "Trait", "Heart", "Snow Man"]
    for category in polaris.Category:
        traits = [trait for trait in automatic if trait.category is category]
        names = [t.name.removesuffix("a fellow knight").removesuffix("a relative") for t in traits]
        for name in (*names, "", ""):
            yield [f"{titled(category)} ({titled(traits[0].attribute)})", name, box, box]
    for _ in range(10):
        yield ["", "", box, box]


def lifetimes():
    yield ["Ice + Light", "Begins at", "Mean checks", "Exactly"]
    for total in range(2, 15):
        line = polaris.Attributes(ice=total // 2, light=(total + 1) // 2)
        start = f"Zeal {line.zeal}" if line.zeal else f"Weariness {line.weariness}"
        yield [total, start, f"{float(exact_checks(line)):.2f}", exact_checks(line)]


def catalogue():
    yield ["Trait", "Heroic", "Demonic"]
    for trait in polaris.CATALOGUE.values():
        what = f"**{trait.name}** ({titled(trait.category)}). {trait.about}"
        yield [what, trait.heroic, trait.demonic]
