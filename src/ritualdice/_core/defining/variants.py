"""Putting a variant together from a game's parts and a designer's changes."""

import functools
from collections.abc import Iterable, Mapping
from types import MethodType
from typing import Any

import attrs

from ..basics.english import shown, suggestion
from ..basics.errors import InvalidInput
from ..shapes.checks import require_type
from ..shapes.shapes import Either, Record, fields_of, members_of
from .game import Game, parts_of
from .layers import (
    Awaiting,
    Ending,
    Filtered,
    Following,
    Judging,
    Lifting,
    Rolling,
    Speaking,
)
from .order import OrderOfPlay, require_stages
from .parts import Lineage, Parts, Section, require_parts
from .rulebook import sections_of
from .stages import Stage, Throws, Verb, require_listable, require_reasons, union
from .subclasses import declared, require_extension, with_rules
from .wording import Narrator

_Draft = dict[str, Any]

_TYPES = ("rules_type", "state_type", "view_type")
_LAYERED = ("verbs", "rolls", "events", "winners", "refusals", "about", "captions")
_DERIVED = ("name", "action_type", "event_type", "lineage")
_OF_LISTINGS = {"options", "refuse", "awaiting", "chance", "outcome", "verbs", "rolls"}
_OF_ENDINGS = {"perform", "outcome", "faults", "verbs", "rolls"}


def varied(game: Mapping[str, Any], name: str, changes: Mapping[str, Any]) -> _Draft:
    """The parts of a variant. Functions are replaced first, and verbs and rolls go over them."""
    given = _checked(changes, game)
    parts = {**game, **{key: given[key] for key in given.keys() - _LAYERED}, "name": name}
    if "refusals" in given:
        parts["refusals"] = (*game["refusals"], require_reasons(given["refusals"]))
    if "refuse" in given and "options" not in given:
        _cover(parts, Filtered(Parts(**parts)), "options")
    if given.keys() & {*_TYPES, "start", "view", "resample"}:
        _extend_types(parts, game)
    if "outcome" in given:
        _cover(parts, Ending(Parts(**parts)), "chance", "awaiting")
    if "verbs" in given:
        _add_verbs(parts, require_stages(given["verbs"], "verbs", Verb))
    if "rolls" in given:
        rolls = require_stages(given["rolls"], "rolls", Throws)
        _require_phases(parts["state_type"], rolls)
        _cover(parts, Rolling(Parts(**parts), rolls), "chance", "awaiting", "outcome", "perform")
    if given.keys() & {"rolls", "awaiting", "outcome", "view"}:
        _cover(parts, Awaiting(Parts(**parts)), "view")
    if winners := _winners(given, game):
        _cover(parts, Judging(Parts(**parts), winners), "outcome", "perform", "faults")
    if "events" in given:
        require_type(given["events"], Mapping, "events")
        _cover(parts, Narrator(dict(given["events"]), parts["describe"]), "describe")
        parts["event_type"] = union([*members_of(game["event_type"]), *given["events"]])
    if given.keys() & _OF_LISTINGS:
        following = Following(Parts(**parts), Parts(**game))
        _cover(parts, following, *({"stand_in", "prompt"} - given.keys()))
    parts["captions"] = {**game["captions"], **given.get("captions", {})}
    old = members_of(game["action_type"])
    verbs = tuple(verb for verb in members_of(parts["action_type"]) if verb not in old)
    section = Section(f"House rule: {name}", given.get("about", ""), verbs, ())
    base = game["lineage"].base if game["lineage"] else game["name"]
    parts["lineage"] = Lineage(base, (*sections_of(Parts(**game)), section))
    return parts


def _checked(changes: Mapping[str, Any], game: Mapping[str, Any]) -> _Draft:
    known = [*(part for part in game if part not in _DERIVED), *_LAYERED]
    given = {name: part for name, part in changes.items() if part is not None}
    for name in given:
        if name not in known:
            raise InvalidInput(f"A game has no part {shown(name)}. {suggestion(name, known)}")
    require_parts(given)
    counts = game["player_counts"]
    if any(count not in counts for count in given.get("player_counts", ())):
        raise InvalidInput(
            f"A variant can only narrow player_counts: the rules of {game['name']} are written "
            f"for {counts[0]} to {counts[-1]} players."
        )
    return given


def _winners(given: _Draft, game: Mapping[str, Any]) -> Any:
    """A variant's own ``winners``, or its game's if the variant can end that game in a new way."""
    judging = getattr(game["outcome"], "__self__", None)
    is_inherited = isinstance(judging, Judging) and given.keys() & _OF_ENDINGS
    return given.get("winners", judging.winners if judging and is_inherited else None)


def _cover(parts: _Draft, layer: object, *names: str) -> None:
    parts.update({name: getattr(layer, name) for name in names})


def _extend_types(parts: _Draft, game: Mapping[str, Any]) -> None:
    for name in _TYPES:
        if parts[name] is not game[name]:
            require_extension(parts[name], game[name], name)
    if any(parts[name] is not game[name] for name in _TYPES):
        for name in ("state_type", "view_type"):
            parts[name] = with_rules(declared(parts[name]), parts["rules_type"])
    _cover(parts, Lifting(Parts(**parts)), "start", "view", "resample")


def _add_verbs(parts: _Draft, verbs: tuple[Verb[Any, Any, Any], ...]) -> None:
    _require_phases(parts["state_type"], verbs)
    old = members_of(parts["action_type"])
    table: dict[type, dict[type, Verb[Any, Any, Any]]] = {}
    for verb in verbs:
        if verb.action not in old:
            require_listable(verb, parts["player_counts"][-1])
        for phase in verb.phases:
            table.setdefault(phase, {})[verb.action] = verb
    new = frozenset(verb.action for verb in verbs) - {*old}
    _cover(parts, Speaking(Parts(**parts), table, new), "options", "refuse", "perform")
    parts["action_type"] = union([*old, *(verb.action for verb in verbs)])


def _require_phases(state_type: type, stages: Iterable[Stage]) -> None:
    match next((field.shape for field in fields_of(state_type) if field.name == "phase"), None):
        case Either(members):
            phases = members
        case Record(cls):
            phases = (cls,)
        case _:
            raise InvalidInput("Verbs and rolls need a state that has a field called phase.")
    for phase in (phase for stage in stages for phase in stage.phases if phase not in phases):
        names = ", ".join(known.__name__ for known in phases)
        raise InvalidInput(f"This {phase.__name__} is not one of the game's phases: {names}.")


def outline(parts: Parts) -> list[object]:
    """A game's parts as a flat list, which is equal for a pickled copy of them."""
    found: list[object] = []
    left: list[Any] = [parts]
    seen: dict[int, int] = {}
    while left:
        match part := left.pop():
            case MethodType() if id(part.__self__) in seen:
                found.append((part.__func__, seen[id(part.__self__)]))
            case MethodType():
                seen[id(part.__self__)] = len(found)
                left += part.__func__, part.__self__
            case functools.partial():
                left += part.func, part.args, part.keywords
            case dict():
                left += part.items()
            case tuple():
                left += len(part), *part
            case Parts():
                left.append(vars(part))
            case OrderOfPlay():
                left.append(part.stages)
            case Game():
                left.append(parts_of(part))
            case _ if attrs.has(type(part)):
                left += type(part), attrs.astuple(part, recurse=False)
            case _:
                found.append(members_of(part))
    return found
