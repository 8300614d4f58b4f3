"""What can be worked out about the sheets and the deal, and secrets that fit it.

A Priestess may write any sheet, so what is known of the sheets says nothing about the deal.
"""

import itertools
from collections.abc import Sequence
from random import Random

from ritualdice import InvalidInput
from ritualdice._core import shared

from ._model.lovers import Lists
from ._model.phases import Seats
from ._model.rules import Traits
from ._model.state import State, verdicts

_PATIENCE = 50_000


def deduce(seen: Traits, exposed: Traits, among: Lists) -> tuple[Traits, Traits]:
    """What a Lover surely has and surely lacks, if of the exposed traits he has those `seen`."""
    has: list[str] = []
    lacks: list[str] = []
    for traits, each in among:
        sure = [trait for trait in traits if trait in seen]
        possible = [trait for trait in traits if trait in seen or trait not in exposed]
        has += possible if len(possible) == each else sure
        lacks += [t for t in traits if t not in (sure if len(sure) == each else possible)]
    return tuple(has), tuple(lacks)


def possible_makers(state: State, seat: int | None) -> list[Seats]:
    """For each Lover, the Priestesses who made him in some deal that fits what a seat knows.

    Any other deal differs from the true one by rings of Lovers who each take the next one's
    maker. So a Lover can have another's maker just if that one can pass the loss back round to him.
    The answer is the same whichever of the fitting deals is the true one.
    """
    makers, unbarred = state.makers, _unbarred(state, seat)
    # Sets of Priestesses are bit masks. From each maker, follow what her Lover could take instead.
    instead = {1 << maker: others for maker, others in zip(makers, unbarred, strict=True)}
    unplaced = sum([maker for maker, others in instead.items() if others != maker])
    reach = []
    for maker in range(len(makers)):
        reached, followed = 1 << maker, 0
        while reached != unplaced and (left := reached ^ followed):
            followed |= (step := left & -left)
            reached |= instead[step] & unplaced
        reach.append(reached)
    # All reach themselves, so two are on one ring just if they reach the same Priestesses.
    rings = dict.fromkeys(reach, 0)
    for maker, reached in enumerate(reach):
        rings[reached] |= 1 << maker
    return [_seats(unbarred[lover] & rings[reach[maker]]) for lover, maker in enumerate(makers)]


def _unbarred(state: State, seat: int | None) -> list[int]:
    """For each Lover, the Priestesses that no single fact rules out as his maker."""
    makers, rules = state.makers, state.rules
    everyone = (1 << len(makers)) - 1
    never_own = rules.deal == "never_own"
    unbarred = [everyone ^ (never_own << lover) for lover in range(len(makers))]
    known = [] if seat is None else [seat, makers.index(seat)]
    for guesser, verdict in verdicts(state):
        if verdict.correct:
            known.append(verdict.lover)
        else:
            unbarred[verdict.lover] &= ~(1 << verdict.priestess)
        if not rules.guess_known:  # He was allowed to name her, so she is not his own maker.
            unbarred[guesser] &= ~(1 << verdict.priestess)
    for lover in known:
        unbarred[lover] = 1 << makers[lover]
    return unbarred


@shared
def _seats(mask: int) -> Seats:
    return tuple([seat for seat in range(mask.bit_length()) if mask >> seat & 1])


@shared
def fitting(traits: Traits, each: int, has: Traits, lacks: Traits) -> tuple[Traits, ...]:
    """Every way to take so many traits from a list that fits what is known of a Lover."""
    sure = set(has).intersection(traits)
    possible = [trait for trait in traits if trait not in lacks]
    return tuple(filter(sure.issubset, itertools.combinations(possible, each)))


def draw_makers(possible: Sequence[Seats], rng: Random) -> Seats:
    """A deal in which each Lover has a possible maker, each such deal as likely as any other.

    The Priestesses pick their Favorites in a fixed order, the most hemmed in first. Each picks from
    the shorter of two lists, the Lovers who could be hers or those who are left, and a pick that is
    not on both starts the deal again. The lengths are the same on every try, so all deals are
    equally likely; and a seat has only one guess, so few tries are needed.
    """
    seats = range(len(possible))
    favorites: list[list[int]] = [[] for _ in seats]
    for lover, priestesses in enumerate(possible):
        for priestess in priestesses:
            favorites[priestess].append(lover)
    order = sorted(seats, key=lambda priestess: len(favorites[priestess]))
    for _ in range(_PATIENCE if all(favorites) else 0):
        left, makers = list(seats), list(seats)
        for priestess in order:
            hers = favorites[priestess]
            lover = rng.choice(min(hers, left, key=len))
            if lover not in hers or lover not in left:
                break
            left.remove(lover)
            makers[lover] = priestess
        else:
            return tuple(makers)
    raise InvalidInput("No deal fits this view, so it is not a view of any game.")
