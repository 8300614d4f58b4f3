"""What the lab knows about Polaris."""

import functools
import math
from collections.abc import Sequence
from random import Random
from typing import Final, get_args

import attrs

from ritualdice import polaris
from ritualdice.polaris import Action, Bid, Cancel, Event, Outcome, Pass, Rules, Side, View

from ..bots import Glance, Leanings, by_weight, of_verb
from ..lore import Lore

_SCENES_FOR_EACH: Final = 3
_AT_ONCE: Final = 1e9
_LAST_RESORT: Final = 1e-9
_THRIFT: Final = 2
"""It then uses at most about a third of its fresh traits in one conflict."""
_CANCELS: Final = 0.25
"""How often it cancels, where a bid would be as good."""
_OBJECTS: Final = 0.05
_SECONDS: Final = 0.5
"""How often a Moon objects to a bid, and how often the other Moon then agrees."""


def sensible(glance: Glance[View], actions: Sequence[Action], rng: Random) -> Action | None:
    """Bid well, and keep some traits for later. Leave to chance what the story would decide."""
    if not glance.awaited:
        return _object(glance, actions, rng)
    if len(actions) == 1:
        return actions[0]
    view = glance.look()
    if isinstance(view.phase, polaris.Bidding) and (
        bids := [action for action in actions if isinstance(action, Bid | Cancel | Pass)]
    ):
        return _bid(view, view.phase, bids, rng)
    return by_weight(actions, [_weight(view, action) for action in actions], rng)


def _object(glance: Glance[View], actions: Sequence[Action], rng: Random) -> Action | None:
    if not (objections := of_verb(actions, polaris.Object)) or (luck := rng.random()) > _SECONDS:
        return None
    phase = glance.look().phase
    is_second = isinstance(phase, polaris.Bidding) and phase.objection and phase.objection.moon
    return objections[0] if is_second or luck < _OBJECTS else None


def _bid(
    view: View, phase: polaris.Bidding, bids: list[Bid | Cancel | Pass], rng: Random
) -> Action:
    """The best chance that is worth a trait. Where two are equal, take the one that does most."""
    if len(bids) == 1:
        return bids[0]
    chances = polaris.solve_bidding(polaris.resample(view, rng))
    knight, sign = view.knight, 1 if phase.side is Side.HEART else -1
    assert knight is not None
    # A variant may list a bid that the solver does not know.
    worths = {bid: sign * float(chances[bid]) if bid in chances else -2 for bid in bids}
    best = max(worths.values())
    for passing in of_verb(bids, Pass):
        if best - worths[passing] <= _price(view, phase, knight):
            return passing
    finest = [bid for bid in bids if worths[bid] == best]
    if not of_verb(finest, Bid) or (of_verb(finest, Cancel) and rng.random() < _CANCELS):
        return finest[-1]  # A cancel is listed last.
    attributes = {trait.name: trait.attribute for trait in knight.traits}

    def at_once(bid: Bid) -> float:
        if bid.trait not in attributes:
            return -math.inf
        return sign * polaris.final_value(knight.attributes, attributes[bid.trait], phase.side)

    return max(of_verb(finest, Bid), key=at_once)


def _price(view: View, phase: polaris.Bidding, knight: polaris.Knight) -> float:
    """How much chance one more trait must buy. It rises as this conflict uses up the fresh ones."""
    is_snow_man = phase.side is Side.SNOW_MAN
    used = sum(
        not bid.free and (bid.side is phase.side or (bid.cancelled and is_snow_man))
        for bid in phase.conflict.bids
    )
    exhausted = getattr(view.exhausted[phase.heart], phase.side)
    return _THRIFT * used / max(len(knight.traits) - len(exhausted), 1)


def _weight(view: View, action: Action) -> float:
    """How likely an action is, beside the others that are open at the same time."""
    match action:
        case polaris.Enlist() | polaris.BringIn() | polaris.Replace() | polaris.Bond():
            return _AT_ONCE
        case polaris.Take(trait=trait):
            return _AT_ONCE / 4 if trait.pending else _AT_ONCE
        case polaris.Retire():
            knight = view.knights[action.seat]
            return 0.02 * (knight.attributes.weariness or 0) if knight else 0
    match view.phase:
        case polaris.Resting():
            return _between_scenes(view, action)
        case polaris.Playing(won=won):
            return _in_free_play(action, won)
        case polaris.Discussing() | polaris.Offering() | polaris.Answering():
            return _before_the_bidding(view, action)
        case polaris.Narrating(result=result) if isinstance(action, polaris.Narrate):
            return math.prod(_fitness(effect, result.won) for effect in action.effects)
        case polaris.Reflecting() | polaris.Learning():
            return _LAST_RESORT if isinstance(action, Pass) else 1
        case polaris.Advancing() if isinstance(action, polaris.Advance) and action.shift:
            return 0.1 if action.shift.startswith("raise") else _LAST_RESORT
        case _:
            return 3 if isinstance(action, polaris.Yield | polaris.Confirm) else 1


def _between_scenes(view: View, action: Action) -> float:
    enough = view.rules.scene_limit or _SCENES_FOR_EACH * len(view.players)
    if isinstance(action, polaris.Frame) and view.scenes < enough:
        return 2 if action.heart is None else 1
    if isinstance(action, polaris.Stop):
        return _LAST_RESORT if view.scenes < enough else 1
    return 0


def _in_free_play(action: Action, won: bool | None) -> float:
    """Most scenes have a conflict. A victory may fulfil a Drive, and a defeat may bring despair."""
    match action:
        case polaris.Declare(stance=stance, nemesis=nemesis):
            return (0.2 if stance else 1) * (0.1 if nemesis else 1)
        case polaris.Spend():
            return 0.3 if won else 0
        case polaris.Check():
            return 0.2 if won is False else 0
        case _:
            return 0.1 if won is None else 1


def _before_the_bidding(view: View, action: Action) -> float:
    """The side that is behind would rather settle, and the Moons tend to help it."""
    phase = view.phase
    assert view.odds is not None
    assert view.roles is not None
    heart = 0.5 if view.odds.win is None else float(view.odds.win)
    own = heart if action.seat == view.roles.heart else 1 - heart
    match action, phase:
        case polaris.Settle(effects=effects), polaris.Discussing(settling=True, effects=offered):
            return 0.4 if effects == offered else 0
        case polaris.Settle(effects=effects), polaris.Discussing(spoken=None):
            return (0.1 if effects else 0.3) if own < 0.4 else 0
        case polaris.Settle(), _:
            return 0
        case polaris.Accept(), polaris.Discussing():
            return 0.4
        case polaris.Offer(side=side), _:
            return 0.5 if (side is Side.HEART) == (heart < 0.5) else 0.15
        case polaris.Decline(), _:  # A side that needs no help keeps the narration to itself.
            return 0.5 if own > 0.6 else 0
        case _:
            return 1


def _fitness(effect: polaris.Effect, won: bool) -> float:
    """An effect falls on the side that lost, and is seldom the knight's death."""
    if effect.subject is not polaris.Subject.KNIGHT:
        return 1 if won else 0
    return 0 if won else 0.3 if effect.severity is polaris.Severity.DEATH else 1


def _shunned(rules: Rules) -> type | None:
    """A table that has set a number of scenes plays them."""
    return polaris.Stop if rules.scene_limit else None


def _conflicts(won: bool, events: Sequence[Event], outcome: Outcome) -> int:
    return sum(event.won == won for event in of_verb(events, polaris.Resolved))


def _advances(events: Sequence[Event], outcome: Outcome) -> int:
    return len(of_verb(events, polaris.Advanced))


def _fates(end: str, events: Sequence[Event], outcome: Outcome) -> int:
    """A variant's own ending may tell no fates, but the story has those of knights who left."""
    left = (event.fate for event in of_verb(events, polaris.Departed))
    return sum(fate.end == end for fate in getattr(outcome, "fates", left))


LORE: Final = Lore(
    game=polaris.GAME,
    leanings=Leanings(
        weights={polaris.Enlist: 1000, polaris.Close: 0.5, polaris.Retire: 0.02},
        holdouts={polaris.Stop: 3},
        shunned=_shunned,
    ),
    sensible=sensible,
    no_winners=True,
    figures={
        "conflicts won": functools.partial(_conflicts, True),
        "conflicts lost": functools.partial(_conflicts, False),
        "advances": _advances,
        **{
            f"fate: {end}": functools.partial(_fates, end)
            for end in get_args(attrs.fields(polaris.Fate).end.type)
        },
    },
)
