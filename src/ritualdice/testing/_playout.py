"""Random play that gets into a game's corners."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from typing import Any

from ritualdice._core import IllegalAction, Match, Say
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.shapes.annotations import is_library_class

_WEIGHTS = (0.02, 0.3, 1.0, 1.0, 5.0)
_WEIGHTS_IF_ADDED = (0.3, 1.0, 5.0, 5.0)
_BYSTANDERS = 4
_TALK = 0.02


def play_on(
    match: Match[R, S, V, A, E, O], rng: Random, moves: int, wanted: Iterable[type] = ()
) -> Match[R, S, V, A, E, O]:
    """Play up to so many moves of a seeded match, in turn and out of it.

    Uniform choice seldom gets far: it ends a tale as readily as it tells one. So each playout
    weights the verbs in its own way, and picks a verb before it picks an action. It leans toward
    the verbs that a variant adds, and plays each that is `wanted` at its first chance. It stops at
    a dead end or a refused action, and leaves that for the laws to report.
    """
    weight: dict[type, float] = {}
    seats, unplayed = range(len(match.players)), set(wanted)
    may_talk = "say" in match.game.forms
    for _ in range(moves):
        awaited = match.awaiting
        if not awaited:
            break
        by_verb: dict[type, list[Any]] = defaultdict(list)
        for seat in sorted({rng.choice(awaited), *rng.choices(seats, k=_BYSTANDERS)}):
            for action in match.legal_actions(seat):
                by_verb[type(action)].append(action)
        if not by_verb:
            break
        if may_talk and rng.random() < _TALK:
            talk: Any = Say(rng.choice(seats), words="Well met.")
            by_verb = by_verb if match.game.check(match.state, talk) else {Say: [talk]}
        verbs = [verb for verb in by_verb if verb in unplayed] or list(by_verb)
        for verb in verbs:
            if verb not in weight:
                weight[verb] = rng.choice(_WEIGHTS if is_library_class(verb) else _WEIGHTS_IF_ADDED)
        (verb,) = rng.choices(verbs, [weight[verb] for verb in verbs])
        unplayed.discard(verb)
        try:
            match = match.play(rng.choice(by_verb[verb]))
        except IllegalAction:
            break
    return match
