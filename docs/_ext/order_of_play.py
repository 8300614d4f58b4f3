"""A diagram of the steps that a player goes through, narrow enough for a phone."""

import textwrap
import zlib
from html import escape

_BOX, _LANE, _LINE = 280, 11, 16
# How many characters fit on a line of a title, of a detail, and of an arrow's label.
_TITLE, _DETAIL, _LABEL = 30, 40, 21


def steps_svg(boxes, arrows, title="The order of play"):
    """Draw `boxes`, each ``(title, detail)``, down the page, and join them by `arrows`.

    An arrow is ``(from_index, to_index, label)``. It forks from the stem below its box, under its
    label. One that goes back runs up the left, and one that skips ahead runs down the right.
    """
    back = _lanes([(a, b) for a, b, _ in arrows if b <= a])
    ahead = _lanes([(a, b) for a, b, _ in arrows if b > a + 1])
    left = _LANE * (max(back.values(), default=0) + 1)
    width = left + _BOX + _LANE * (max(ahead.values(), default=0) + 1)
    middle, y = left + _BOX // 2, 2
    parts, paths, doors, forks = [], [], [], []
    for index, box in enumerate(boxes):
        doors.append(y + 18)
        y = stem = fork = _box(parts, *box, left, y)
        ways = [(b, label) for a, b, label in arrows if a == index]
        for side, lanes in ((-1, back), (1, ahead)):
            fork = stem
            for target, label in ways:
                if (index, target) in lanes:
                    fork = _label(parts, label, middle, fork + 4, side) + 6
                    forks.append((stem, fork, side, lanes[index, target], target))
            y = max(y, fork)
        onward = [label for target, label in ways if target == index + 1]
        y = max(_label(parts, ", or ".join(onward), middle, y + 2, 1) + 12, y + 22)
        if onward:
            paths.append(f"M{middle} {stem}V{y}")
    for stem, fork, side, lane, target in forks:
        edge, door = middle + side * _BOX // 2, doors[target]
        x, turn = edge + side * (_LANE * lane + 5), 5 * side
        paths.append(
            f"M{middle} {stem}V{fork - 5}q0 5 {turn} 5H{x - turn}q{turn} 0 {turn} {turn}"
            f"V{door - turn}q0 {turn} {-turn} {turn}H{edge}"
        )
    tip = f"tip-{zlib.crc32(repr((boxes, arrows)).encode())}"
    parts += [f'<path class="way" d="{path}" marker-end="url(#{tip})"/>' for path in paths]
    spoken = " ".join(f"From {boxes[a][0]} to {boxes[b][0]}: {label}." for a, b, label in arrows)
    return (
        f'<svg class="steps" viewBox="0 0 {width} {y - 16}" width="{round(width * 1.1)}" '
        f'role="img"><title>{escape(title)}</title><desc>{escape(spoken)}</desc>'
        f'<marker id="{tip}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" '
        f'orient="auto"><path d="M0 0L8 4L0 8z"/></marker>{"".join(parts)}</svg>'
    )


def _box(parts, title, detail, left, top):
    """Add a step, and say where it ends."""
    lines = [("title", line) for line in textwrap.wrap(title, _TITLE)]
    lines += [("detail", line) for line in textwrap.wrap(detail, _DETAIL)]
    height = _LINE * len(lines) + 18
    parts.append(
        f'<rect class="step" x="{left}" y="{top}" width="{_BOX}" height="{height}" rx="8"/>'
    )
    for row, (kind, line) in enumerate(lines):
        y = top + _LINE * row + (20 if kind == "title" else 23)
        parts.append(f'<text class="{kind}" x="{left + _BOX // 2}" y="{y}">{escape(line)}</text>')
    return top + height


def _label(parts, label, stem, y, side):
    """Add an arrow's label on one side of the stem, and say where it ends."""
    kind = "label left" if side < 0 else "label right"
    for line in textwrap.wrap(label, _LABEL):
        y += _LINE - 2
        parts.append(f'<text class="{kind}" x="{stem + 9 * side}" y="{y}">{escape(line)}</text>')
    return y if label else y + 4


def _lanes(steps):
    """A lane for each step. Steps to one box share a lane, and short ones keep to the inside."""
    spans = {b: [b, *(a for a, end in steps if end == b)] for _, b in steps}
    lanes = {}
    for target in sorted(spans, key=lambda b: max(spans[b]) - min(spans[b])):
        low, high = min(spans[target]), max(spans[target])
        taken = {n for b, n in lanes.items() if min(spans[b]) <= high and low <= max(spans[b])}
        lanes[target] = min(set(range(1, len(taken) + 2)) - taken)
    return {(a, b): lanes[b] for a, b in steps}
