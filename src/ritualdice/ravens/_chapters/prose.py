"""The Prose: the pile, the place, and the ravens' turns among the dead."""

from typing import Final

import attrs

from ritualdice._core import Refusal, counted, replaced, shared

from .._model.actions import Action, Find, Lay, Locate, Rest, Search
from .._model.bodies import (
    MAX_FACTS,
    Bodies,
    Body,
    Facts,
    Pairs,
    body_at,
    contradiction,
    news,
    with_body,
)
from .._model.events import (
    Event,
    Found,
    Laid,
    Located,
    ProseEnded,
    ProseEnding,
    Rested,
    Searched,
    Step,
)
from .._model.phases import Giving, Locating, Scavenging
from .._model.refusals import Why
from .._model.state import State, advanced, in_phase, left_of, unhoarded

_PLACES: Final = (
    "battlefield",
    "wheat field",
    "desert",
    "forest",
    "gallows",
    "town",
    "country home",
    "French country kitchen",
)

# These few small values come up in every game, so each is built once.
_scavenging, _rest, _rested = shared(Scavenging), shared(Rest), shared(Rested)


def laying_options(state: State, seat: int) -> tuple[Action, ...]:
    return _lays(seat, state.rules.max_pile)[: unhoarded(state.rules, state.hoards)]


@shared
def _lays(seat: int, most: int) -> tuple[Action, ...]:
    return tuple(Lay(seat, count) for count in range(1, most + 1))


@shared
def locating_options(seat: int) -> tuple[Action, ...]:
    return Locate(seat), *(Locate(seat, (("place", place),)) for place in _PLACES)


def scavenging_options(state: State, seat: int) -> tuple[Action, ...]:
    handful, takes = state.rules.handful, slice(state.rules.must_take, state.pile + 1)
    listed = list(_finds(seat, handful)[takes])
    for body in range(1, len(state.bodies) + 1):
        listed += _searches(seat, body, handful)[takes]
    return (*listed, _rest(seat))


@shared
def _finds(seat: int, handful: int) -> tuple[Action, ...]:
    return tuple(Find(seat, count) for count in range(handful + 1))


@shared
def _searches(seat: int, body: int, handful: int) -> tuple[Action, ...]:
    return tuple(Search(seat, body, count) for count in range(handful + 1))


def refuse_lay(state: State, count: int) -> Refusal | None:
    if not 1 <= count <= state.rules.max_pile:
        return Why.PILE_SIZE(max_pile=state.rules.max_pile, count=count)
    if count > (left := unhoarded(state.rules, state.hoards)):
        return Why.TOO_FEW_LEFT(remainder=left, count=count)
    return None


def refuse_locate(state: State, locate: Locate) -> Refusal | None:
    place = news((), locate.seat, locate.facts)
    return _refuse_contradiction(state, place, (), locate.facts, "")


def refuse_scavenging(state: State, action: Find | Search) -> Refusal | None:
    count, rules = action.count, state.rules
    if isinstance(action, Search) and not 1 <= action.body <= len(state.bodies):
        return Why.NO_SUCH_BODY(
            number=action.body, so_many_bodies=counted(len(state.bodies), "body", "bodies")
        )
    if count < (least := int(rules.must_take)):
        return Why.TOO_FEW_TAKEN(minimum=least, count=count)
    if count > rules.handful:
        return Why.OVER_A_HANDFUL(handful=rules.handful, count=count)
    if count > state.pile:
        return Why.OVER_THE_PILE(pile=state.pile, count=count)
    if not action.facts:
        return None
    number, body = _body_after(state, action)
    if len(body.facts) > MAX_FACTS:
        return Why.TOO_MANY_FACTS(limit=MAX_FACTS, count=len(body.facts))
    return _refuse_contradiction(state, state.place, body.facts, action.facts, f"body {number}")


def _refuse_contradiction(
    state: State, place: Facts, of_body: Facts, said: Pairs, body: str
) -> Refusal | None:
    if (clash := contradiction(place + of_body, said)) is None:
        return None
    fact, value = clash
    return Why.CONTRADICTION(
        player=state.players[fact.seat],
        fact=f"{fact.key}={fact.value}",
        subject="the place" if fact in place else body,
        value=value,
    )


def _body_after(state: State, action: Find | Search) -> tuple[int, Body]:
    """The number of the body that a raven tells of, and that body with any new facts."""
    if isinstance(action, Find):
        number, body = len(state.bodies) + 1, Body(action.seat, ())
    else:
        number, body = action.body, body_at(state.bodies, action.body)
    if action.facts:
        fresh = news(state.place + body.facts, action.seat, action.facts)
        body = Body(body.finder, body.facts + fresh)
    return number, body


def lay_pile(state: State, seat: int, count: int) -> Step:
    """Hugin, who is Thought, decides how many baubles there are to be had."""
    assert state.munin is not None
    after = advanced(state, Locating(state.munin), state.hoards, count, state.bodies)
    return after, (Laid(seat, count),)


def locate(state: State, seat: int, facts: Pairs) -> Step:
    """Munin, who is Memory, tells of the place. The raven to Munin's left begins."""
    phase = _scavenging(left_of(state, seat), 0)
    return attrs.evolve(state, place=news((), seat, facts), phase=phase), (Located(seat, facts),)


def find_body(state: State, find: Find) -> Step:
    number, body = _body_after(state, find)
    found = Found(find.seat, number, find.count, find.facts)
    return _take(state, with_body(state.bodies, number, body), found)


def search_body(state: State, search: Search) -> Step:
    bodies = with_body(state.bodies, *_body_after(state, search)) if search.facts else state.bodies
    return _take(state, bodies, Searched(search.seat, search.body, search.count, search.facts))


def _take(state: State, bodies: Bodies, event: Found | Searched) -> Step:
    """Baubles go from the pile to the raven's hoard. The Prose goes left until the pile is gone."""
    seat, count = event.seat, event.count
    hoards = replaced(state.hoards, seat, state.hoards[seat] + count)
    after = advanced(
        state, _scavenging(left_of(state, seat), 0), hoards, state.pile - count, bodies
    )
    return (after, (event,)) if after.pile else end_prose(after, "pile_empty", event)


def rest(state: State, phase: Scavenging) -> Step:
    """When every raven rests, one after another, the players are exhausted."""
    rested, rests = _rested(phase.seat), phase.rests + 1
    if rests == len(state.players):
        return end_prose(state, "all_rested", rested)
    return in_phase(state, _scavenging(left_of(state, phase.seat), rests)), (rested,)


def end_prose(state: State, reason: ProseEnding, cause: Event) -> Step:
    """What is left of the pile is put away, and the gifts begin at Munin's left."""
    phase = Giving(left_of(state, state.munin), None, 0, 0)
    after = advanced(state, phase, state.hoards, 0, state.bodies)
    return after, (cause, ProseEnded(reason, state.pile))
