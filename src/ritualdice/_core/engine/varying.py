"""Checking a designer's changes, and putting a variant's parts together from them."""

import functools
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from ..basics.english import counts_text
from ..basics.errors import InvalidInput
from ..shapes.annotations import is_library_class
from ..shapes.checks import require
from ..shapes.marks import Name
from ..shapes.shapes import Either, Record, fields_of, members_of, tag_of
from ..values.refusals import Reason
from .endings import HouseEnding
from .interruptions import Interruption
from .order import AnyVerb, require_stages, verbs_in
from .parts import Parts
from .stages import Asks, Stage, Throws, Verb, require_listable, require_reasons, union
from .subclasses import advised, declared, require_extension, with_rules
from .variant import Variant, Winners


def varied(
    below: Parts,
    own: Mapping[str, Any],
    name: str,
    *,
    verbs: Iterable[Stage] = (),
    asks: Iterable[Stage] = (),
    rolls: Iterable[Stage] = (),
    events: Iterable[type] = (),
    winners: Winners | None = None,
    refusals: type[Reason] | None = None,
) -> Variant:
    """A variant that has its `own` parts in place of the game's, and these additions."""
    require(name, Name, "A game's name")
    if name == below.name:
        raise InvalidInput(f"A variant needs a name of its own: saves tell {name!r} by its name.")
    plain = _with_types(attrs.evolve(below, name=name, **own), below)
    if any(count not in below.player_counts for count in plain.player_counts):
        raise InvalidInput(
            f"A variant can only narrow player_counts: the rules of {below.name} are written "
            f"for {counts_text(below.player_counts)} players."
        )
    own_verbs = verbs_in(require_stages(verbs, "verbs", Verb))
    plain = _with_actions(plain, own_verbs)
    interruptions = []
    for stage in require_stages(asks, "asks", Asks):
        interruptions.append(Interruption.of(stage, below.order, members_of(plain.action_type)))
        plain = _with_actions(plain, verbs_in([stage]), are_listed=stage.options is not None)
    if throws := require_stages(rolls, "rolls", Throws):
        _require_phases(plain.state_type, throws)
    endings = [HouseEnding] if winners or plain.outcome is not below.outcome else []
    plain = attrs.evolve(
        plain,
        event_type=union([*members_of(below.event_type), *events, *endings]),
        refusals=(*below.refusals, require_reasons(refusals)) if refusals else below.refusals,
    )
    return Variant(below, plain, own_verbs, interruptions, throws, winners)


def restated(parts: Parts, game: object) -> Parts:
    """The parts, with the chances in their views and events put right for a variant's dice."""
    return attrs.evolve(
        parts,
        view=functools.partial(_restated_view, parts, game),
        perform=functools.partial(_restated_step, parts, game),
    )


def _restated_view(parts: Any, game: object, state: Any, seat: int | None) -> Any:
    return parts.restate(game, state, parts.view(state, seat))


def _restated_step(parts: Any, game: object, state: Any, action: Any) -> Any:
    after, events = parts.perform(state, action)
    return after, tuple([parts.restate(game, after, event) for event in events])


def _with_types(plain: Parts, below: Parts) -> Parts:
    """The parts, with a state and a view that hold the variant's own switches."""
    classes = {
        "rules_type": (plain.rules_type, below.rules_type),
        "state_type": (plain.state_type, below.state_type),
        "view_type": (plain.view_type, below.view_type),
    }
    if not (extended := {name: pair for name, pair in classes.items() if pair[0] is not pair[1]}):
        return plain
    for name, (cls, base) in extended.items():
        require_extension(cls, base, name, below.name)
    rules: type = plain.rules_type
    advice = plain.recommended
    if advice and advice is below.recommended and rules is not below.rules_type:
        advice = functools.partial(advised, below, rules)
    return attrs.evolve(
        plain,
        state_type=with_rules(declared(plain.state_type), rules),
        view_type=with_rules(declared(plain.view_type), rules),
        recommended=advice,
    )


def _with_actions(parts: Parts, verbs: list[AnyVerb], *, are_listed: bool = False) -> Parts:
    if not verbs:
        return parts
    _require_phases(parts.state_type, verbs)
    old = members_of(parts.action_type)
    users = {tag_of(action): action for action in old if not is_library_class(action)}
    for verb in verbs:
        if verb.action not in old and not are_listed:
            require_listable(verb, parts.player_counts[-1])
        if users.setdefault(tag := tag_of(verb.action), verb.action) is not verb.action:
            raise InvalidInput(
                f"Two classes both make the verb {tag!r}, and a save could not tell them apart. "
                "Rename one, or give a Verb for the first class to replace its rule."
            )
    return attrs.evolve(parts, action_type=union([*old, *(verb.action for verb in verbs)]))


def _require_phases(state_type: type, stages: Iterable[Stage]) -> None:
    match next((field.shape for field in fields_of(state_type) if field.name == "phase"), None):
        case Either(members):
            phases = members
        case Record(cls):
            phases = (cls,)
        case _:
            raise InvalidInput("Verbs, asks and rolls need a state that has a field called phase.")
    for phase in (phase for stage in stages for phase in stage.phases if phase not in phases):
        names = ", ".join(known.__name__ for known in phases)
        raise InvalidInput(f"This {phase.__name__} is not one of the game's phases: {names}.")
