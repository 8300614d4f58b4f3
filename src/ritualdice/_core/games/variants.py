"""Making a `Game` from another, and a designer's changes."""

from collections.abc import Mapping
from typing import Any

from ..basics.errors import InvalidInput
from ..engine.parts import Parts
from ..engine.varying import restated, varied
from ..wording.events import require_texts
from ..wording.house import house_words
from ..wording.words import Words
from .game import AnyGame, Making, faced, parts_of, words_of
from .keywords import OF_A_VARIANT, STAGES, checked, taken

_MAY_CHANGE_A_ROLL = {"rolls", "chance", "perform", "verbs"}


def variant_of(game: AnyGame, name: str, changes: Mapping[str, Any]) -> AnyGame:
    if name == game.name:
        raise InvalidInput(f"A variant needs a name of its own: saves tell {name!r} by its name.")
    given = checked(changes, OF_A_VARIANT)
    events, own = given.get("events", {}), taken(given, Parts)
    variant = varied(
        parts_of(game),
        {key: part for key, part in own.items() if key != "refusals"} | {"name": name},
        **{kind: given.get(kind, ()) for kind in STAGES},
        events=require_texts(events),
        winners=given.get("winners"),
        refusals=given.get("refusals"),
    )
    parts = variant.parts()
    words = house_words(
        words_of(game), variant, taken(given, Words), given.get("about", ""), events
    )
    making = Making(variant_of, (game, name, given), {})
    if parts.restate and given.keys() & _MAY_CHANGE_A_ROLL:
        parts = restated(parts, faced(parts, words, making))
    return faced(parts, words, making)
