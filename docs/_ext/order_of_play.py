"""A diagram of a game's phases, found by playing it with the default rules."""

import functools
import re
from random import Random
from typing import get_args

import ritualdice as rd
from ritualdice._core.shapes.shapes import tag_of
from ritualdice.testing._playout import play_on

_GAMES, _MOVES = 150, 400
_BOX, _HEIGHT, _GAP, _LANE = 250, 44, 20, 11


@functools.cache
def survey(game, phases):
    """The verbs played in each phase that play reaches, and the steps from phase to phase.

    A verb that most phases allow is shown only where it moves play on.
    """
    players = [f"P{seat}" for seat in range(max(4, game.player_counts[0]))]
    played, steps, moving = {}, set(), set()
    for seed in range(_GAMES):
        match = play_on(rd.Match.start(game, players, seed=seed), Random(seed), _MOVES)
        state = match.at(0).state
        for action in match.actions:
            before, state = type(state.phase), game.apply(state, action)
            played.setdefault(before, set()).add(type(action))
            played.setdefault(type(state.phase), set())
            steps.add((before, type(state.phase)))
            if before is not type(state.phase):
                moving.add((before, type(action)))
    for verb in get_args(game.action_type):
        if 2 * sum(verb in verbs for verbs in played.values()) > len(played):
            for phase, shown in played.items():
                if (phase, verb) not in moving:
                    shown.discard(verb)
    verbs = {verb: tag_of(verb) for verb in get_args(game.action_type)} | {rd.Rolled: "(chance)"}
    reached = [phase for phase in phases if phase in played]
    boxes = [(p.__name__, [verbs[verb] for verb in verbs if verb in played[p]]) for p in reached]
    return boxes, sorted((reached.index(a), reached.index(b)) for a, b in steps if a is not b)


def draw(boxes, steps):
    """Phases run down the page. Skips ahead go round the right, and returns round the left."""
    ahead = _lanes([(a, b) for a, b in steps if b > a + 1])
    back = _lanes([(a, b) for a, b in steps if b < a])
    left = _LANE * (max(back.values(), default=0) + 2)
    width = left + _BOX + _LANE * (max(ahead.values(), default=0) + 2)
    middle, parts = left + _BOX / 2, []
    for index, (name, verbs) in enumerate(boxes):
        title, y = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name), _top(index)
        text = " \u00b7 ".join(verbs)
        parts += [
            f'<rect x="{left}" y="{y}" width="{_BOX}" height="{_HEIGHT}" rx="8" '
            'fill="var(--color-background-secondary)" stroke="currentColor"/>',
            f'<text x="{middle}" y="{y + (19 if verbs else 27)}" font-weight="bold">{title}</text>',
            f'<text x="{middle}" y="{y + 36}" font-size="{min(12, 430 / (len(text) + 1)):.1f}">'
            f"{text}</text>",
        ]
    paths = [f"M{middle} {_top(a) + _HEIGHT}V{_top(b)}" for a, b in steps if b == a + 1]
    for lanes, edge, side in ((ahead, left + _BOX, 1), (back, left, -1)):
        for (a, b), lane in lanes.items():
            x, leave, enter = edge + side * _LANE * (lane + 1), _top(a) + 31, _top(b) + 13
            turn = 5 if b > a else -5
            paths.append(
                f"M{edge} {leave}H{x - 5 * side}Q{x} {leave} {x} {leave + turn}"
                f"V{enter - turn}Q{x} {enter} {x - 5 * side} {enter}H{edge}"
            )
    arrow = 'fill="none" stroke="var(--color-brand-primary)" marker-end="url(#arrow)"'
    height = _top(len(boxes)) - _GAP + 2
    return (
        f'<svg viewBox="0 0 {width} {height}" width="{width}" role="img" font-size="14" '
        'text-anchor="middle" fill="currentColor"><title>The order of play</title>'
        '<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" '
        'orient="auto"><path d="M0 0L8 4L0 8z" fill="var(--color-brand-primary)"/></marker>'
        + "".join([*parts, *(f'<path d="{path}" {arrow}/>' for path in paths)])
        + "</svg>"
    )


def _top(index):
    return 2 + index * (_HEIGHT + _GAP)


def _lanes(steps):
    """A lane for each step. Steps to one phase share a lane, and short ones keep to the inside."""
    spans = {b: [b, *(a for a, end in steps if end == b)] for _, b in steps}
    lanes = {}
    for target in sorted(spans, key=lambda b: max(spans[b]) - min(spans[b])):
        low, high = min(spans[target]), max(spans[target])
        taken = {n for b, n in lanes.items() if min(spans[b]) <= high and low <= max(spans[b])}
        lanes[target] = min(set(range(1, len(taken) + 2)) - taken)
    return {(a, b): lanes[b] for a, b in steps}
