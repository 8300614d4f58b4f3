"""What makes a state impossible."""

from collections.abc import Iterator

from ritualdice._core import Harmless, in_order, repeated_name

from .bodies import binding, cut_short, in_books
from .phases import (
    Dusk,
    Giving,
    Laying,
    Locating,
    Opening,
    Outcome,
    Over,
    Reckoning,
    RollingOff,
    Scavenging,
    Voting,
    Willing,
)
from .rules import FACE_CARD, largest_pile, may_will, stock, unhoarded
from .state import State, judge, left_of, tied, titled


def faults(state: State) -> Iterator[str]:
    phase = state.phase
    if len(state.hoards) != len(state.players):
        yield "There must be one hoard for each player."
    elif state.bodies != in_books(iter(state.bodies)):  # Their length is not yet to be trusted.
        yield "The bodies are not bound in full pages and full books."
    elif not isinstance(phase, Opening) and (
        len({state.hugin, state.munin} - {None}) != 2 or not state.round
    ):
        yield "After the opening, Hugin and Munin are two ravens, and rounds count from 1."
    else:
        yield from _bauble_faults(state)
        yield from _story_faults(state)
        yield from _phase_faults(state)


def _bauble_faults(state: State) -> Iterator[str]:
    rules, held = state.rules, sum(state.hoards) + state.pile
    largest = largest_pile(rules, len(state.players))
    if held > (most := stock(rules) if state.round else 0):
        yield f"There are {held} baubles in play, and no more than {most} can have been laid."
    elif held > (most := state.round * largest):
        # Hugin can lay a full pile on top of the hoards of a hand-made position.
        yield Harmless(f"There are {held} baubles in play, and no more than {most} were laid.")
    if state.pile > largest:
        yield f"The pile holds {state.pile} baubles, and the limit is {largest}."
    if bool(state.pile) != isinstance(state.phase, Locating | Scavenging):
        yield "There is a pile from its laying to the end of the Prose, and at no other time."
    if isinstance(state.phase, Laying | Voting) and not unhoarded(rules, state.hoards):
        yield "Every bauble is in a hoard, so there can be no other round."


def _story_faults(state: State) -> Iterator[str]:
    wolves, phase = state.wolves, state.phase
    begun = state.place or state.place_words or state.bodies or wolves
    if isinstance(phase, Opening | Laying | Locating) and begun:
        yield "Before the Prose there is no place, no body and no wolf."
    if any(fact.seat != state.munin for fact in state.place):
        yield "Only Munin tells of the place."
    shared = binding(state.place, state.rules.own_keys)
    for facts in (state.place, *(shared + body.facts for body in state.bodies if body.facts)):
        if key := repeated_name(fact.key for fact in facts):
            yield f"The key {key!r} is there twice, for the place or for one body."
            break
    kept = [state.place_words, *(words for body in state.bodies for words in body.tellings)]
    if any(words != cut_short(words) for words in kept):
        yield "What was told of the place or of a body is kept as one short line."
    if len({*wolves}) < len(wolves) or wolves[:1] == ("fenrir",):
        yield "Each wolf comes once a round, and Fenrir is never the first."
    if ("fenrir" in wolves) != (state.fenrir_caller is not None):
        yield "Fenrir has a caller if he is here, and only then."
    if "fenrir" in wolves and isinstance(phase, Scavenging | Voting):
        yield "Once Fenrir is here, there is no more Prose and no vote."


def _phase_faults(state: State) -> Iterator[str]:
    match phase := state.phase:
        case Opening():
            yield from _opening_faults(state, phase)
        case Laying(seat) if seat != state.hugin:
            yield "Only Hugin lays the pile."
        case Locating(seat) if seat != state.munin:
            yield "The place is for Munin to tell."
        case Scavenging(rests=rests) if rests >= len(state.players):
            yield "Every raven has rested, so the Prose is over."
        case Giving():
            yield from _giving_faults(state, phase)
        case Dusk(giving):
            yield from _giving_faults(state, giving)
        case Willing(seat):
            if state.fenrir_caller is None or not may_will(state.rules, state.fenrir_caller, seat):
                yield "The Will is demanded only with Fenrir here, of a raven who may give it."
        case Voting(undecided, again):
            if not (undecided and in_order(undecided, again)) or {*undecided} & {*again}:
                yield "In a vote the seats are in order, each votes once, and one has yet to."
        case Reckoning(out):
            yield from _will_faults(state, out)
            if not any(state.hoards):
                yield "Ragnarok waits on a roll, but every hoard is empty."
        case RollingOff(outcome) | Over(outcome):
            yield from _will_faults(state, outcome.out)
            yield from _outcome_faults(state, outcome)


def _opening_faults(state: State, phase: Opening) -> Iterator[str]:
    seats, lowest, ravens = phase.seats, phase.lowest, len(state.players)
    if state.round or state.munin is not None:
        yield "The opening comes before the first round, and ends when Munin is known."
    if state.hugin is not None:
        possible = not lowest and state.hugin not in seats
    elif lowest:
        possible = len(lowest) == ravens or {*seats}.isdisjoint(lowest)
    else:
        possible = len(seats) == ravens
    if not (possible and len(seats) > 1 and in_order(seats, lowest)):
        yield "No opening roll leaves these ravens tied."


def _giving_faults(state: State, phase: Giving) -> Iterator[str]:
    ravens = len(state.players)
    if phase.given > ravens or phase.passes >= ravens:
        yield "More ravens have given, or passed, than the Gift Giving allows."
    first_time_round = (left_of(state, state.munin) + phase.given) % ravens
    if phase.given < ravens and (phase.passes or phase.seat != first_time_round):
        yield "Gifts go round from Munin's left, and nobody passes until all have given."
    laps = state.rules.gift_laps
    if phase.laps > (laps or 0) or (laps and bool(phase.laps) != (phase.given == ravens)):
        yield "Laps are counted only up to a limit, and the first ends when all have given."
    elif isinstance(state.phase, Dusk):
        if phase.laps != laps or phase.turns_left is not None:
            yield "Dusk falls once, after the last lap."
    elif (phase.laps == laps) != (phase.turns_left is not None) or phase.turns_left == 0:
        yield "The turns that are left are counted from dusk until night, and only then."
    if (phase.last_gift is None) != (phase.given == 0):
        yield "There is a last gift if a raven has given, and only then."
    if phase.last_gift and phase.last_gift > max(state.hoards) and not phase.adjusted:
        yield "The last gift is larger than any hoard."


def _will_faults(state: State, out: int | None) -> Iterator[str]:
    if out is None:
        if state.fenrir_caller is not None:
            yield "Fenrir was called, but nobody was given his Will."
    elif state.hoards[out]:
        yield "The raven who is out still has a hoard."
    elif not any(
        may_will(state.rules, state.fenrir_caller, seat)
        for seat in range(len(state.players))
        if seat != out
    ):
        yield "A raven is out, but nobody could have given it the Will."


def _outcome_faults(state: State, outcome: Outcome) -> Iterator[str]:
    if not _totals_fit(state, outcome):
        yield "The totals are not ones that these hoards can give."
    elif not _titles_fit(state, outcome):
        yield "The titles are not the ones that the totals give."
    elif isinstance(state.phase, RollingOff) != bool(state.rules.roll_off and tied(outcome)):
        yield "There is a roll-off if ravens tie under roll_off, and only then."


def _totals_fit(state: State, outcome: Outcome) -> bool:
    best = FACE_CARD if state.rules.baubles == "cards" else state.rules.sides
    return len(outcome.totals) == len(state.hoards) and all(
        (total is None) == (seat == outcome.out)
        and (total is None or outcome.adjusted or hoard <= total <= hoard * best)
        for seat, (hoard, total) in enumerate(zip(state.hoards, outcome.totals, strict=True))
    )


def _titles_fit(state: State, outcome: Outcome) -> bool:
    """A roll-off leaves some of those who tied, and settles Hugin before it starts on Munin."""
    hugins, munins = outcome.hugins, outcome.munins
    judged = judge(state, outcome.totals, outcome.out)
    if outcome.winners != titled(hugins, munins) or not in_order(hugins, munins):
        return False
    if not (state.rules.roll_off and tied(judged)):
        return (hugins, munins) == (judged.hugins, judged.munins)
    if not (hugins and munins and {*hugins} <= {*judged.hugins}):
        return False
    if len(hugins) > 1:
        return munins == judged.munins
    return {*munins} <= {*judged.munins} - {*hugins}
