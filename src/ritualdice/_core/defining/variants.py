"""Putting a variant together from a game's parts and a designer's changes."""

import functools
from collections.abc import Callable, Iterable, Mapping
from types import MethodType
from typing import Any

import attrs

from ..basics.english import counts_text, shown, suggestion
from ..basics.errors import InvalidInput
from ..shapes.annotations import is_library_class
from ..shapes.checks import require_type
from ..shapes.shapes import Either, Record, fields_of, members_of, tag_of
from .endings import Ending, Judging, Proclaiming
from .layers import Announcing, Awaiting, Filtered, Following, Lifting, Restating
from .order import AnyVerb, OrderOfPlay, require_stages, verbs_in
from .parts import Lineage, Parts, Section, require_parts
from .rulebook import sections_of, with_house_goal, without_goal
from .speaking import Asking, Rolling, Speaking
from .stages import Asks, Stage, Throws, Verb, require_listable, require_reasons, union
from .subclasses import advised, declared, require_extension, with_rules
from .wording import Narrator

_Draft = dict[str, Any]

_TYPES = ("rules_type", "state_type", "view_type")
_LAYERED = ("verbs", "asks", "rolls", "events", "winners", "refusals", "about", "captions")
_DERIVED = ("name", "action_type", "event_type", "order", "lineage")
_OF_LISTINGS = {"options", "refuse", "awaiting", "chance", "outcome", "verbs"}
_OF_ENDINGS = {"perform", "outcome", "faults", "verbs", "asks", "rolls"}
_OF_ASKS = ("awaiting", "options", "refuse", "perform", "stand_in", "period", "odds")


def varied(game: Parts, name: str, changes: Mapping[str, Any], build: Callable[..., Any]) -> _Draft:
    """The parts of a variant. Functions are replaced first, and its stages go over them."""
    given = _checked(changes, game)
    parts = {**vars(game), **{key: given[key] for key in given.keys() - _LAYERED}, "name": name}
    parts["lineage"] = game.lineage or Lineage(game.name, sections_of(game))
    if "refusals" in given:
        parts["refusals"] = (*game.refusals, require_reasons(given["refusals"]))
    if "refuse" in given and "options" not in given:
        _cover(parts, Filtered(Parts(**parts)), "options")
    if given.keys() & {*_TYPES, "start", "view", "resample"}:
        _extend_types(parts, game)
    if "rules_type" in given and "recommended" not in given and game.recommended:
        parts["recommended"] = functools.partial(advised, game, parts["rules_type"])
    if "outcome" in given:
        next_game = {"next_game"} - given.keys() if game.next_game else ()
        _cover(parts, Ending(Parts(**parts), game), "outcome", "chance", "awaiting", *next_game)
    if "verbs" in given:
        verbs, old = verbs_in(require_stages(given["verbs"], "verbs", Verb)), _actions(parts)
        _add_actions(parts, verbs)
        _cover(parts, Speaking.over(Parts(**parts), verbs, old), "options", "refuse", "perform")
    if given.keys() & _OF_LISTINGS:
        _cover(parts, Following(Parts(**parts), game), *({"stand_in", "prompt"} - given.keys()))
    prompt = {"prompt"} - given.keys()
    for asks in reversed(require_stages(given.get("asks", ()), "asks", Asks)):
        _add_asks(parts, asks, prompt)
    if "rolls" in given:
        rolls = require_stages(given["rolls"], "rolls", Throws)
        _require_phases(parts["state_type"], rolls)
        rolling = Rolling(Parts(**parts), rolls)
        _cover(parts, rolling, "chance", "awaiting", "outcome", "perform", *prompt)
    if given.keys() & {"rolls", "asks", "awaiting", "outcome", "view"}:
        _cover(parts, Awaiting(Parts(**parts)), "view")
    if winners := _winners(given, game):
        _cover(parts, Judging(Parts(**parts), winners), "outcome", "perform", "faults")
    if winners or "outcome" in given:
        proclaiming = Proclaiming(Parts(**parts), game)
        _cover(parts, proclaiming, "view", "resample", "perform", *prompt)
        _cover(parts, Announcing(Parts(**parts), proclaiming.news), "summary", "heading")
    _add_words(parts, game, given)
    if game.restate and given.keys() & {"rolls", "chance"}:
        _cover(parts, Restating(Parts(**parts), build(**parts)), "view", "perform")
    return parts


def _add_asks(parts: _Draft, asks: Asks[Any, Any], prompt: set[str]) -> None:
    if not (verbs := verbs_in([asks])):
        raise InvalidInput("An Asks in a variant needs verbs, or nobody could answer it.")
    new = frozenset(verb.action for verb in verbs) - {*_actions(parts)}
    _add_actions(parts, verbs, are_listed=asks.options is not None)
    asking = Asking.over(Parts(**parts), asks, new)
    _cover(parts, asking, *_OF_ASKS, *prompt)
    _cover(parts, Announcing(Parts(**parts), asking.news), "summary", "heading")
    lineage = parts["lineage"]
    parts["lineage"] = lineage._replace(interruptions=(asking, *lineage.interruptions))


def _add_words(parts: _Draft, game: Parts, given: _Draft) -> None:
    if "events" in given:
        require_type(given["events"], Mapping, "events")
        _cover(parts, Narrator(dict(given["events"]), parts["describe"]), "describe")
        parts["event_type"] = union([*members_of(game.event_type), *given["events"]])
    parts["captions"] = {**game.captions, **given.get("captions", {})}
    about, lineage = given.get("about", ""), parts["lineage"]
    verbs = [verb for verb in _actions(parts) if verb not in members_of(game.action_type)]
    old = attrs.fields_dict(game.rules_type)
    switches = [name for name in attrs.fields_dict(parts["rules_type"]) if name not in old]
    section = Section(f"House rule: {parts['name']}", about, tuple(verbs), tuple(switches))
    parts["lineage"] = lineage._replace(sections=(*lineage.sections, section))
    if given.keys() & {"winners", "outcome"}:
        goal = about or "A house rule decides who wins. Ask whoever chose it."
        if "winners" not in given and _winners(given, game):
            goal, older = f"{goal} {game.about}", lineage.sections  # Its winners still decide.
        else:
            older = tuple(without_goal(old, game.about) for old in lineage.sections)
        parts["goal"], parts["about"] = given.get("goal"), goal
        parts["lineage"] = lineage._replace(sections=(*older, section), new_goal=True)
        if game.rules_text and "rules_text" not in given:
            parts["rules_text"] = functools.partial(with_house_goal, game.rules_text)


def _checked(changes: Mapping[str, Any], game: Parts) -> _Draft:
    known = [*(part for part in vars(game) if part not in _DERIVED), *_LAYERED]
    given = {name: part for name, part in changes.items() if part is not None}
    for name in given:
        if name not in known:
            raise InvalidInput(f"A game has no part {shown(name)}. {suggestion(name, known)}")
    require_parts(given)
    counts = game.player_counts
    if any(count not in counts for count in given.get("player_counts", ())):
        raise InvalidInput(
            f"A variant can only narrow player_counts: the rules of {game.name} are written "
            f"for {counts_text(counts)} players."
        )
    return given


def _winners(given: _Draft, game: Parts) -> Any:
    """A variant's own ``winners``, or its game's if the variant can end that game in a new way."""
    judging = getattr(game.outcome, "__self__", None)
    is_inherited = isinstance(judging, Judging) and given.keys() & _OF_ENDINGS
    return given.get("winners", judging.winners if judging and is_inherited else None)


def _cover(parts: _Draft, layer: object, *names: str) -> None:
    parts.update({name: getattr(layer, name) for name in names})


def _extend_types(parts: _Draft, game: Parts) -> None:
    if extended := [name for name in _TYPES if parts[name] is not getattr(game, name)]:
        for name in extended:
            require_extension(parts[name], game, name)
        for name in ("state_type", "view_type"):
            parts[name] = with_rules(declared(parts[name]), parts["rules_type"])
    _cover(parts, Lifting(Parts(**parts)), "start", "view", "resample")


def _actions(parts: _Draft) -> tuple[type, ...]:
    return members_of(parts["action_type"])


def _add_actions(parts: _Draft, verbs: list[AnyVerb], *, are_listed: bool = False) -> None:
    _require_phases(parts["state_type"], verbs)
    old = _actions(parts)
    users = {tag_of(action): action for action in old if not is_library_class(action)}
    for verb in verbs:
        if verb.action not in old and not are_listed:
            require_listable(verb, parts["player_counts"][-1])
        if users.setdefault(tag := tag_of(verb.action), verb.action) is not verb.action:
            raise InvalidInput(
                f"Two classes both make the verb {tag!r}, and a save could not tell them apart. "
                "Rename one, or give a Verb for the first class to replace its rule."
            )
    parts["action_type"] = union([*old, *(verb.action for verb in verbs)])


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
            case tuple() | list():
                left += len(part), *part
            case Parts():
                left.append(vars(part))
            case OrderOfPlay():
                left.append(part.stages)
            case _ if hasattr(type(part), "variant"):
                left.append(part.__reduce__())  # Another game.
            case _ if attrs.has(type(part)):
                left += type(part), attrs.astuple(part, recurse=False)
            case _:
                found.append(members_of(part))
    return found
