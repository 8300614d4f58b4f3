"""Making a `Game` from an order of play."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Unpack

import attrs

from ..basics.errors import InvalidInput
from ..shapes.checks import require_type
from ..shapes.shapes import members_of
from ..values.bases import BaseRules
from ..values.refusals import Reason
from ..values.turns import plain_ending
from .game import Game
from .order import OrderOfPlay, verbs_in
from .parts import Extras, R, S, V, require_parts
from .stages import Asks, require_listable, require_reasons, union
from .talk import Said, Say
from .wording import Describe, Narrator, Texts, listed_prompt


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
    """A game whose rules are an `OrderOfPlay`. The arguments are those of `ritualdice.Game`.

    Much can be left out. The actions are then those of the verbs. The events are the keys of
    `events`, whose values are templates or functions. A view shows the fields that it shares with
    the state, and `resample` copies them back. The prompt gives what is listed.
    :doc:`/guides/new-game` has a whole example.
    """
    require_type(order, OrderOfPlay, "order")
    optional = dict(extras, describe=describe, view=view, resample=resample)
    optional |= {"prompt": prompt, "faults": faults}
    require_parts({"player_counts": player_counts, "start": start, "summary": summary})
    require_parts({name: part for name, part in optional.items() if part is not None})
    verbs = verbs_in(order.stages)
    unlisted = {p for s in order.stages if isinstance(s, Asks) and not s.options for p in s.phases}
    for verb in verbs:
        if unlisted.intersection(verb.phases):
            require_listable(verb, player_counts[-1])
    talk = {Said: "{seat} speaks."} if any(verb.action is Say for verb in verbs) else {}
    texts = {**talk, **(events or {})}
    if not verbs or not (texts or event_type):
        raise InvalidInput("A game needs at least one Verb, and its events.")
    plain = _Plain(order, state_type, view_type, resample)
    return Game(
        name=name,
        player_counts=player_counts,
        rules_type=rules_type,
        state_type=state_type,
        view_type=view_type,
        action_type=action_type or union(verb.action for verb in verbs),
        event_type=union([*(members_of(event_type) if event_type else ()), *texts]),
        order=order,
        start=start,
        awaiting=order.awaiting,
        chance=order.chance,
        options=order.options,
        refuse=order.refuse,
        perform=order.perform,
        outcome=order.outcome,
        stand_in=order.stand_in,
        faults=faults or _no_faults,
        view=view or plain.view,
        resample=resample or plain.resample,
        summary=summary,
        prompt=prompt or plain.prompt,
        describe=describe if describe and not texts else Narrator(texts, describe).describe,
        refusals=(require_reasons(refusals),) if refusals else (),
        **extras,
    )


@attrs.frozen(eq=False, repr=False)
class _Plain:
    """The functions that a game gets if it gives none of its own."""

    order: OrderOfPlay
    state_type: type[Any]
    view_type: type[Any]
    own_resample: Callable[[Any, Random], Any] | None

    def view(self, state: Any, seat: int | None) -> Any:
        known = {"seat": seat, "awaiting": self.order.awaiting(state)}
        return self.view_type(**_shared_fields(state, self.view_type) | known)

    def resample(self, view: Any, rng: Random) -> Any:
        shared = _shared_fields(view, self.state_type)
        for field in attrs.fields(self.state_type):
            if field.init and field.alias not in shared:
                raise InvalidInput(f"The state's {field.name} is secret: give the game resample.")
        return self.state_type(**shared)

    def prompt(self, view: Any) -> str:
        state = (self.own_resample or self.resample)(view, Random(0))
        if (outcome := self.order.outcome(state)) is not None:
            return plain_ending(outcome, view.players)
        listed = () if view.seat is None else self.order.options(state, view.seat)
        return listed_prompt(view, listed)


def _shared_fields(value: Any, cls: type[Any]) -> dict[str, Any]:
    has = attrs.fields_dict(type(value))
    return {f.alias: getattr(value, f.name) for f in attrs.fields(cls) if f.init and f.name in has}


def _no_faults(state: object) -> tuple[()]:
    return ()
