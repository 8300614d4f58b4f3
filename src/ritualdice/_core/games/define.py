"""Making a `Game` from an order of play."""

import functools
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, Unpack

import attrs

from ..basics.errors import InvalidInput
from ..engine.order import OrderOfPlay, verbs_in
from ..engine.parts import Parts, R, S, V
from ..engine.stages import Asks, require_listable, require_reasons, union
from ..engine.talk import Said, Say
from ..shapes.checks import require_type
from ..shapes.shapes import members_of
from ..values.bases import BaseRules
from ..values.refusals import Reason
from ..values.turns import plain_ending
from ..wording.events import Describe, Narrator, Texts, require_texts
from ..wording.prompts import listed_prompt
from ..wording.words import Section, Words
from .game import Game, Making, faced
from .keywords import Extras, checked, taken


def define_game(
    *,
    name: str,
    player_counts: range,
    state_type: type[S],
    view_type: type[V],
    order: OrderOfPlay,
    start: Callable[[tuple[str, ...], R], S],
    summary: Callable[[V], str],
    rules_type: type[R] = BaseRules,  # type: ignore[assignment]
    events: Texts | None = None,
    action_type: object = None,
    event_type: object = None,
    describe: Describe | None = None,
    view: Callable[[S, int | None], V] | None = None,
    resample: Callable[[V, Random], S] | None = None,
    prompt: Callable[[V], str] | None = None,
    faults: Callable[[S], Iterable[str]] | None = None,
    refusals: type[Reason] | None = None,
    **extras: Unpack[Extras[S]],
) -> Game[R, S, V, Any, Any, Any]:
    """A game whose rules are an `OrderOfPlay`. :doc:`/guides/new-game` has a whole example.

    :param name: The name that saves carry.
    :param player_counts: How many may play.
    :param start: ``start(players, rules)`` gives the first state.
    :param summary: ``summary(view)`` is the table in plain English, less its heading and picture.
    :param events: The text of each event, as a template or a function. A game that has many may
        give their union as `event_type`, and one ``describe(event, players)`` for them all.
    :param action_type: The union of the actions. By default they are those of the verbs.
    :param view: ``view(state, seat)`` is what a seat may know. By default a view shows the fields
        that it shares with the state.
    :param resample: ``resample(view, rng)`` makes up a state that fits a view. A game that has
        secrets must give it.
    :param prompt: ``prompt(view)`` is the question before a seat. By default it names the verbs.
    :param faults: ``faults(state)`` gives each way in which a state is impossible.
    :param refusals: The table of the game's own refusals.
    :param extras: The parts that :ref:`any game or variant may give <optional-parts>`.
    :raises InvalidInput: If a part is unknown or of the wrong kind, or a class cannot be stored.
    """
    require_type(order, OrderOfPlay, "order")
    own: dict[str, Any] = {"player_counts": player_counts, "start": start, "summary": summary}
    for part in (part for part, value in own.items() if value is None):
        raise InvalidInput(f"A game needs its {part}, and was given None.")
    own |= {"describe": describe, "view": view, "resample": resample}
    own |= {"prompt": prompt, "faults": faults, "events": events}
    given = checked(own | extras, [*own, *Extras.__annotations__])
    verbs = verbs_in(order.stages)
    unlisted = {p for s in order.stages if isinstance(s, Asks) and not s.options for p in s.phases}
    for verb in verbs:
        if unlisted.intersection(verb.phases):
            require_listable(verb, player_counts[-1])
    talk = {Said: "{seat} speaks."} if any(verb.action is Say for verb in verbs) else {}
    texts = {**talk, **require_texts(events or {})}
    if not verbs or not (texts or event_type):
        raise InvalidInput("A game needs at least one Verb, and its events.")
    actions = action_type or union(verb.action for verb in verbs)
    told = union([*(members_of(event_type) if event_type else ()), *texts])
    classes: dict[str, Any] = {"rules_type": rules_type, "state_type": state_type}
    classes |= {"view_type": view_type, "action_type": actions, "event_type": told}
    plain: dict[str, Any] = {
        "view": functools.partial(_shared_view, order, view_type),
        "resample": functools.partial(_copied_back, state_type),
        "faults": _no_faults,
    }
    parts = Parts(
        name=name,
        order=order,
        awaiting=order.awaiting,
        chance=order.chance,
        options=order.options,
        refuse=order.refuse,
        perform=order.perform,
        outcome=order.outcome,
        stand_in=order.stand_in,
        refusals=(require_reasons(refusals),) if refusals else (),
        **classes | plain | taken(given, Parts),
    )
    worded = taken(given, Words)
    worded["prompt"] = prompt or functools.partial(_plain_prompt, parts, given.get("captions", {}))
    worded["describe"] = describe if describe and not texts else Narrator(texts, describe).describe
    call = {"name": name, "order": order, "refusals": refusals, **classes, **given}
    # An alias made with the type statement pickles by its name, which a script's does not have.
    call["action_type"] = union(members_of(actions))
    return faced(
        parts, Words(section=_section(parts, given), **worded), Making(define_game, (), call)
    )


def _section(parts: Parts, given: Mapping[str, Any]) -> Section | None:
    """What follows a game's own rules. If it has none, its docstrings serve."""
    about, is_goal = given.get("about", ""), "goal" not in given and bool(given.get("about"))
    if "rules_text" in given:
        return Section("About this game", about, is_goal=is_goal) if about else None
    switches = tuple(attrs.fields_dict(parts.rules_type)) if attrs.has(parts.rules_type) else ()
    return Section("How to play", about, members_of(parts.action_type), switches, is_goal)


def _shared_view(order: OrderOfPlay, view_type: type[Any], state: Any, seat: int | None) -> Any:
    known = {"seat": seat, "awaiting": order.awaiting(state)}
    return view_type(**_shared_fields(state, view_type) | known)


def _copied_back(state_type: type[Any], view: Any, rng: Random) -> Any:
    shared = _shared_fields(view, state_type)
    for field in attrs.fields(state_type):
        if field.init and field.alias not in shared:
            raise InvalidInput(f"The state's {field.name} is secret: give the game resample.")
    return state_type(**shared)


def _plain_prompt(parts: Parts, captions: Mapping[Any, Any], view: Any) -> str:
    state = parts.resample(view, Random(0))
    if (outcome := parts.outcome(state)) is not None:
        return plain_ending(outcome, view.players)
    return listed_prompt(
        view, () if view.seat is None else parts.options(state, view.seat), captions
    )


def _shared_fields(value: Any, cls: type[Any]) -> dict[str, Any]:
    has = attrs.fields_dict(type(value))
    return {f.alias: getattr(value, f.name) for f in attrs.fields(cls) if f.init and f.name in has}


def _no_faults(state: object) -> tuple[()]:
    return ()
