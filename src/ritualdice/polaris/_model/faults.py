"""What makes a state impossible."""

from collections.abc import Iterator

from ritualdice._core import Harmless, in_order, repeated_name

from .._sheet.knights import Knight
from .._sheet.terms import BASES, HEART, MOONS, OTHER, SIDES, SNOW_MAN
from .conflict import Conflict, chief_narrator, supported
from .phases import (
    Bidding,
    Claiming,
    Confirming,
    Discussing,
    Framing,
    InCheck,
    InConflict,
    Learning,
    Narrating,
    OfAKnight,
    Offering,
    Over,
    Resting,
    Seeing,
)
from .seating import is_gm
from .state import State, exhausted_for, fates


def faults(state: State) -> Iterator[str]:
    phase = state.phase
    if {len(state.knights), len(state.exhausted)} != {len(state.players)}:
        yield "There must be one entry in knights and one in exhausted for each player."
        return
    yield from _table_faults(state)
    for seat in range(len(state.players)):
        yield from _seat_faults(state, seat)
    if isinstance(phase, Over):
        at_limit = state.scenes == state.rules.scene_limit
        outcome = phase.outcome
        if (
            outcome.winners
            or outcome.fates != fates(state)
            or at_limit == (outcome.reason == "vote")
        ):
            yield "The outcome is not the one that the table gives."
    elif isinstance(phase, Resting):
        yield from _resting_faults(state, phase)
        yield from _limit_faults(state)
    elif knight := state.knights[phase.heart]:
        yield from _phase_faults(state, phase, knight)
    else:
        yield f"The phase is about {state.players[phase.heart]}'s knight, and there is none."


def _table_faults(state: State) -> Iterator[str]:
    limit = state.rules.scene_limit
    if limit is not None and state.scenes > limit:
        yield f"{state.scenes} scenes have begun, and the limit is {limit}."
    if name := repeated_name(knight.name for knight in state.knights if knight):
        yield f"Two knights in play are called {name}."
    if any(fate.end == "serving" or fate.scene > state.scenes for fate in state.departed):
        yield "A departed knight is still serving, or left in a scene that has not begun."


def _seat_faults(state: State, seat: int) -> Iterator[str]:
    knight, player, phase = state.knights[seat], state.players[seat], state.phase
    usable = {trait.name for trait in knight.traits if not trait.pending} if knight else set()
    for side in SIDES:
        names = exhausted_for(state, seat, side)
        if len(usable.intersection(names)) < len(names):
            yield f"A trait is exhausted twice for {player}'s knight, or could not have been bid."
    if knight is None:
        return
    if is_gm(seat, state):
        yield "The game master has a knight."
    if knight.attributes.corrupt:
        yield f"{knight.name} is corrupt, and still in play."
    if isinstance(phase, Learning) and phase.heart == seat:
        if not knight.open_slots:
            yield f"{knight.name} is to take a trait, and has no open slot."
    elif knight.attributes.weariness and knight.open_slots:
        yield f"{knight.name} is a veteran with an open slot."


def _resting_faults(state: State, phase: Resting) -> Iterator[str]:
    if not in_order(phase.votes) or len(phase.votes) == len(state.players):
        yield "The votes to stop are out of order, or repeated, or should have ended the game."


def _limit_faults(state: State) -> Iterator[str]:
    if state.scenes == state.rules.scene_limit:
        yield "The game goes on, but its last scene is over."


def _phase_faults(state: State, phase: OfAKnight, knight: Knight) -> Iterator[str]:
    stage = phase.resume if isinstance(phase, InCheck) else phase
    if isinstance(stage, Resting):
        yield from _resting_faults(state, stage)
    elif isinstance(stage, Framing):
        yield from _limit_faults(state)
        if (stage.side is HEART) != bool(knight.attributes.zeal):
            yield "The side that is asked to yield has no priority."
    elif stage.heart != phase.heart or not state.scenes:
        yield f"{knight.name} is in a scene that has not begun."
    if isinstance(phase, Offering | Claiming | Seeing | Confirming):
        yield from _moon_faults(phase)
    if isinstance(phase, InConflict):
        yield from _bid_faults(state, phase.heart, knight, phase.conflict)
    if isinstance(phase, Discussing) and phase.effects:
        if not (phase.spoken and phase.settling):
            yield "Effects are on offer, but no side has offered to settle on them."
    elif isinstance(phase, Bidding):
        yield from _turn_faults(phase)
    if isinstance(phase, Claiming | Seeing | Narrating):
        result = phase.result
        if result.chief is not chief_narrator(knight.attributes, result.won) or (
            result.claimant and not supported(phase.conflict, result.claimant)
        ):
            yield "The narrator is not one that the rules allow."


def _moon_faults(phase: Offering | Claiming | Seeing | Confirming) -> Iterator[str]:
    """Only a Moon who gave support may claim, and only one who did not may offer or speak."""
    fit = list(MOONS)
    if isinstance(phase, Claiming):
        fit = [moon for moon in MOONS if supported(phase.conflict, moon)]
    elif isinstance(phase, Seeing):
        fit = [moon for moon in MOONS if not supported(phase.conflict, moon)]
    if list(phase.moons) != [moon for moon in fit if moon in phase.moons]:
        yield "The Moons who are asked are out of order, or have no say."
    elif isinstance(phase, Offering) and any(supported(phase.conflict, m) for m in phase.moons):
        # A hand-made position may have support before the offers.
        yield Harmless("The Moons who are asked for support have given it already.")


def _bid_faults(state: State, heart: int, knight: Knight, conflict: Conflict) -> Iterator[str]:
    if conflict.base not in BASES:
        yield "The base of a conflict is Ice or Light."
    if repeated_name(bid.trait for bid in conflict.bids):
        yield "A trait has been bid twice in one conflict."
    attributes = {trait.name: trait.attribute for trait in knight.traits}
    lost = {trait.name for trait in knight.lost}
    for bid in (bid for bid in conflict.bids if bid.trait not in lost):
        paid = () if bid.free else SIDES if bid.cancelled else (bid.side,)
        if attributes.get(bid.trait) is not bid.attribute:
            yield f"{bid.trait} has been bid, but not as it stands on {knight.name}'s sheet."
        if any(bid.trait not in exhausted_for(state, heart, side) for side in paid):
            yield f"{bid.trait} has been bid, but is not exhausted."


def _turn_faults(phase: Bidding) -> Iterator[str]:
    last = phase.conflict.bids[-1] if phase.conflict.bids else None
    # Whether the last bid is an ordinary one of the other side's, which nobody has passed on.
    unanswered = (
        last is not None
        and last.side is OTHER[phase.side]
        and not (last.cancelled or last.free or phase.passes)
    )
    if phase.objection and not unanswered:
        yield "The Moons may object, but no bid is waiting for an answer."
    may_go_again = bool(phase.barred)
    if last and phase.side is SNOW_MAN and not (phase.passes or unanswered or may_go_again):
        yield "The Snow Man is to bid, but the Heart has neither bid nor passed."
