"""Sorting a designer's changes into a variant's rules and its words."""

from collections.abc import Callable
from typing import Any

from ..engine.parts import Parts
from ..engine.varying import restated, varied
from ..wording.events import require_texts
from ..wording.house import house_words
from ..wording.words import Words
from .keywords import STAGES, taken

_MAY_CHANGE_A_ROLL = {"rolls", "chance", "perform", "verbs", "asks"}


def variant_of(
    parts: Parts,
    words: Words,
    name: str,
    given: dict[str, Any],
    face: Callable[[Parts, Words], object],
) -> object:
    """What `face` makes of a game's parts and words, once the changes have been put over them."""
    events = require_texts(given.get("events", {}))
    variant = varied(
        parts,
        {key: part for key, part in taken(given, Parts).items() if key != "refusals"},
        name,
        **{kind: given.get(kind, ()) for kind in STAGES},
        events=events,
        winners=given.get("winners"),
        refusals=given.get("refusals"),
    )
    parts = variant.parts()
    words = house_words(words, variant, taken(given, Words), given.get("about", ""), events)
    if parts.restate and given.keys() & _MAY_CHANGE_A_ROLL:
        parts = restated(parts, face(parts, words))
    return face(parts, words)
