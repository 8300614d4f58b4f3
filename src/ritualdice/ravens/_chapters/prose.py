"""The Prose: the ravens take turns to tell of the dead, and to take their baubles."""

from ritualdice import Refusal
from ritualdice._core import shared
from ritualdice.authoring import Asks, Verb, counted, its_seat, replaced

from .._model.actions import Action, Find, Rest, Search
from .._model.bodies import (
    MAX_FACTS,
    Bodies,
    Body,
    Facts,
    Pairs,
    binding,
    body_at,
    contradiction,
    new_facts,
    with_body,
    with_telling,
)
from .._model.events import Event, Found, ProseEnded, ProseEnding, Rested, Searched, Step
from .._model.phases import Giving, Scavenging
from .._model.refusals import Why
from .._model.rules import Rules
from .._model.state import State, changed, left_of
from .wolves import list_calls


def take_sizes(rules: Rules, pile: int) -> range:
    """What a raven may take: at most a handful, and at most what is there."""
    return range(1 if rules.must_take else 0, min(rules.handful, pile) + 1)


def list_scavenging(state: State, phase: Scavenging, seat: int) -> tuple[Action, ...]:
    calls = list_calls(state, phase, seat)
    if seat != phase.seat:
        return calls
    sizes = take_sizes(state.rules, state.pile)
    takes: list[Action] = [*_finds(seat, sizes)]
    for body in range(1, len(state.bodies) + 1):
        takes += _searches(seat, body, sizes)
    return (*takes, Rest(seat), *calls)


@shared
def _finds(seat: int, sizes: range) -> tuple[Find, ...]:
    return tuple([Find(seat, count) for count in sizes])


@shared
def _searches(seat: int, body: int, sizes: range) -> tuple[Search, ...]:
    return tuple([Search(seat, body, count) for count in sizes])


def refuse_find(state: State, phase: Scavenging, find: Find) -> Refusal | None:
    return _refuse_take(state, find.count) or _refuse_facts(state, find)


def refuse_search(state: State, phase: Scavenging, search: Search) -> Refusal | None:
    if not 1 <= search.body <= len(state.bodies):
        found = counted(len(state.bodies), "body", "bodies")
        return Why.NO_SUCH_BODY(field="body", number=search.body, so_many_bodies=found)
    return _refuse_take(state, search.count) or _refuse_facts(state, search)


def _refuse_take(state: State, count: int) -> Refusal | None:
    if count < (least := 1 if state.rules.must_take else 0):
        return Why.TOO_FEW_TAKEN(field="count", minimum=least, count=count)
    if count > state.rules.handful:
        return Why.OVER_A_HANDFUL(field="count", handful=state.rules.handful, count=count)
    if count > state.pile:
        return Why.OVER_THE_PILE(field="count", pile=state.pile, count=count)
    return None


def _refuse_facts(state: State, action: Find | Search) -> Refusal | None:
    """Nobody may contradict what was said of the body, or what Munin said of the place."""
    if not action.facts:
        return None
    number, body = _body_after(state, action)
    if len(body.facts) > MAX_FACTS:
        return Why.TOO_MANY_FACTS(field="facts", limit=MAX_FACTS, count=len(body.facts))
    place = binding(state.place, state.rules.own_keys)
    about_the_place = refuse_contradiction(state, place, action.facts, "the place")
    about_the_body = refuse_contradiction(state, body.facts, action.facts, f"body {number}")
    return about_the_place or about_the_body


def refuse_contradiction(state: State, known: Facts, said: Pairs, subject: str) -> Refusal | None:
    if (clash := contradiction(known, said)) is None:
        return None
    fact, value = clash
    return Why.CONTRADICTION(
        field="facts",
        player=state.players[fact.seat],
        fact=f"{fact.key}={fact.value}",
        matter=fact.key,
        said=fact.value,
        subject=subject,
        value=value,
    )


def find_body(state: State, phase: Scavenging, find: Find) -> Step:
    """A raven tells of a new body, and takes baubles."""
    number, body = _body_after(state, find)
    found = Found(find.seat, number, find.count, find.facts)
    return _take(state, with_body(state.bodies, number, body), found)


def search_body(state: State, phase: Scavenging, search: Search) -> Step:
    """A raven tells more of an old body, and takes baubles."""
    bodies = state.bodies
    if search.facts or search.words:
        bodies = with_body(bodies, *_body_after(state, search))
    return _take(state, bodies, Searched(search.seat, search.body, search.count, search.facts))


def _body_after(state: State, action: Find | Search) -> tuple[int, Body]:
    """The number of the body that a raven tells of, and that body with what is now told of it."""
    if isinstance(action, Find):
        number, body = len(state.bodies) + 1, Body(finder=action.seat, facts=())
    else:
        number, body = action.body, body_at(state.bodies, action.body)
    facts = body.facts
    if action.facts:
        known = binding(state.place, state.rules.own_keys) + facts
        facts += new_facts(known, action.seat, action.facts)
    tellings = with_telling(body.tellings, action.words) if action.words else body.tellings
    return number, Body(body.finder, facts, tellings)


def _take(state: State, bodies: Bodies, event: Found | Searched) -> Step:
    """Baubles go from the pile to the raven's hoard."""
    seat, count = event.seat, event.count
    hoards = replaced(state.hoards, seat, state.hoards[seat] + count)
    after = changed(state, bodies=bodies, hoards=hoards, pile=state.pile - count)
    return next_scavenger(after, seat, event)


def next_scavenger(state: State, seat: int, *events: Event) -> Step:
    """The Prose goes on to the left, until the pile is gone."""
    if not state.pile:
        return end_prose(state, "pile_empty", *events)
    return changed(state, phase=Scavenging(left_of(state, seat), rests=0)), events


def rest(state: State, phase: Scavenging, action: Rest) -> Step:
    """When every raven rests, one after another, the players are exhausted."""
    rested, rests = Rested(phase.seat), phase.rests + 1
    if rests == len(state.players):
        return end_prose(state, "all_rested", rested)
    return changed(state, phase=Scavenging(left_of(state, phase.seat), rests)), (rested,)


def end_prose(state: State, reason: ProseEnding, *events: Event) -> Step:
    """What is left of the pile is put away, and the gifts begin at Munin's left."""
    gifts = Giving(left_of(state, state.munin), last_gift=None, given=0, passes=0)
    return changed(state, pile=0, phase=gifts), (*events, ProseEnded(reason, state.pile))


def stand_in(state: State, phase: Scavenging, seat: int) -> Rest:
    return Rest(seat)


STAGES = (
    Asks(
        Scavenging,
        who=its_seat,
        now="in the Prose a raven finds, searches or rests",
        options=list_scavenging,
        stand_in=stand_in,
    ),
    Verb(Find, during=Scavenging, refuse=refuse_find, perform=find_body),
    Verb(Search, during=Scavenging, refuse=refuse_search, perform=search_body),
    Verb(Rest, during=Scavenging, perform=rest),
)
