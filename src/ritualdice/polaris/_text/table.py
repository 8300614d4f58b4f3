"""The table, and the question before a seat, in plain English."""

from collections.abc import Iterator

from ritualdice._core import counted, listed, waiting

from .._chapters.bidding import cancellable, objecting_options
from .._chapters.ending import retiring_options
from .._chapters.scenes import next_in_rotation
from .._chapters.traits import bonding_options
from .._model.conflict import supported
from .._model.phases import (
    Advancing,
    Answering,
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
    Playing,
    Reflecting,
    Resting,
    Seeing,
)
from .._model.seating import is_gm, seats_for, title
from .._model.state import State, exhausted_for, knight_of
from .._sheet.knights import Knight, spoken_slots
from .._sheet.terms import HEART, MOONS, SIDES, SNOW_MAN, Moon, Role, titled
from .._view import View, state_of
from .events import ending, scores, spoken_effects, standing


def summary(view: View) -> str:
    state, phase = state_of(view), view.phase
    lines = [_heading(state)]
    for seat, knight in enumerate(view.knights):
        if knight:
            lines.append(f"{view.players[seat]} plays {knight.name}, {_rank(knight)}.")
            for side in SIDES:
                if names := exhausted_for(state, seat, side):
                    lines.append(f"  Exhausted for the {title(side, knight)}: {'; '.join(names)}.")
    if view.departed:
        lines.append(f"{counted(len(view.departed), 'knight has', 'knights have')} left play.")
    if view.odds and isinstance(phase, InConflict):
        lines += _conflict(phase, knight_of(state, phase.heart))
        lines.append(standing(view.odds))
    if view.seat is not None and (own := view.knights[view.seat]):
        lines.append(f"Your sheet: {own}")
    return "\n".join(lines)


def _rank(knight: Knight) -> str:
    return f"a {knight.attributes.rank}: {scores(knight.attributes)}"


def _heading(state: State) -> str:
    phase, limit = state.phase, state.rules.scene_limit
    if isinstance(phase, Over):
        return ending(phase.outcome, state.players)
    stage = phase.resume if isinstance(phase, InCheck) else phase
    of_limit = f" of {limit}" if limit else ""
    if isinstance(stage, Resting | Framing | Reflecting):
        return f"Between scenes, with {state.scenes}{of_limit} played."
    knight = knight_of(state, stage.heart)
    cast = (
        f"{title(role, knight)} {state.players[seat]}"
        for role, seat in seats_for(state, stage.heart).items()
    )
    return f"Scene {state.scenes}{of_limit}, for {knight.name}: {', '.join(cast)}."


def _conflict(phase: InConflict, knight: Knight) -> Iterator[str]:
    conflict = phase.conflict
    yield f"The {title(conflict.declarer, knight)} declared a conflict of {titled(conflict.base)}."
    for moon in MOONS:
        if side := supported(conflict, moon):
            yield f"  The {titled(moon)} supports the {title(side, knight)}."
    for bid in conflict.bids:
        note = ", cancelled" if bid.cancelled else ", free" if bid.free else ""
        yield f"  The {title(bid.side, knight)} bid {bid.trait} ({titled(bid.attribute)}{note})."
    if isinstance(phase, Discussing) and phase.spoken and phase.effects:
        effects = spoken_effects(phase.effects, knight.name)
        yield f"  The {title(phase.spoken, knight)} would settle.{effects}"
    if isinstance(phase, Bidding) and phase.barred:
        yield f"  Barred: {'; '.join(phase.barred)}."
    if isinstance(phase, Claiming | Seeing | Narrating):
        yield f"  {knight.name} {'won' if phase.result.won else 'lost'}."
        for moon, seen in zip(MOONS, (phase.result.fact, phase.result.feeling), strict=True):
            if seen:
                yield f"  The {titled(moon)} saw: {seen}"


def prompt(view: View) -> str:
    state, phase, seat = state_of(view), view.phase, view.seat
    if isinstance(phase, Over):
        return ending(phase.outcome, state.players)
    if seat is None:
        return waiting(view)
    if seat not in view.awaiting:
        if isinstance(phase, Bidding) and objecting_options(state, phase, seat):
            return f"{waiting(view)} You may object to {phase.conflict.bids[-1].trait}."
        return waiting(view)
    if isinstance(phase, Resting):
        return _between_scenes(state, phase, seat)
    seats, knight = seats_for(state, phase.heart), knight_of(state, phase.heart)
    role = next(role for role in phase.asked if seats[role] == seat)
    return f"As {knight.name}'s {title(role, knight)}: {_question(state, phase, role, knight)}."


def _between_scenes(state: State, phase: Resting, seat: int) -> str:
    due, own = next_in_rotation(state), state.knights[seat]
    names = [
        knight.name
        for heart, knight in enumerate(state.knights)
        if knight and due in (None, heart) and seat in (heart, seats_for(state, heart)[SNOW_MAN])
    ]
    choices = [] if own or is_gm(seat, state.rules) else ["enlist a knight"]
    if names:
        choices.append(f"frame a scene for {listed(names, 'or')}")
    if own and own.open_slots:
        choices.append("take a trait for an open slot")
    choices += _at_leisure(state, phase, seat)
    return f"You may {listed([*choices, 'vote to stop'], 'or')}."


def _at_leisure(state: State, phase: Resting | Playing, seat: int) -> Iterator[str]:
    for who in sorted({bond.who for bond in bonding_options(state, phase, seat)}):
        yield f"name your {who}"
    if retiring_options(state, phase, seat):
        yield "retire your knight"


def _question(state: State, phase: OfAKnight, role: Role, knight: Knight) -> str:
    spent = [f"replace {trait.name}" for trait in knight.chosen if trait.spent]
    first = f". You may first {listed(spent)}" if spent else ""
    match phase:
        case Framing():
            return "yield the scene, or frame it yourself"
        case Playing():
            choices = ["play on", "declare a conflict"] if phase.won is None else ["play on"]
            choices += _at_leisure(state, phase, phase.heart) if role is HEART else ["call a check"]
            return listed([*choices, "close the scene"], "or")
        case Discussing() if phase.effects:
            return "accept those effects, settle on others, or proceed with the conflict"
        case Discussing():
            how = ", on any effects that you name" if state.rules.agreed_effects else ""
            return f"proceed with the conflict, or settle it{how}"
        case Offering():
            return "offer support to one side, or pass"
        case Answering(moon=moon):
            return f"accept or decline the {titled(moon)}'s support"
        case Bidding():
            name = cancellable(state, phase)
            cancel = [f"cancel {name}"] if name else []
            last = "pass and end the bidding" if phase.passes else "pass"
            return listed(["bid a trait", *cancel, last], "or")
        case Claiming():
            return "claim the narration, or pass"
        case Seeing():
            return f"speak one {'short fact' if role is Moon.FULL else 'feeling'}, or pass"
        case Narrating(result=result):
            return f"narrate the {'victory' if result.won else 'defeat'}, within the stakes"
        case Reflecting():
            return "call an experience check, or pass"
        case Confirming():
            return "confirm or deny the experience check"
        case Advancing():
            return f"advance Ice or Light, and shift a subattribute if you like{first}"
    assert isinstance(phase, Learning)
    if knight.attributes.zeal:
        return f"take a new trait, or pass and leave its slot open{first}"
    return f"take a trait for each open slot ({spoken_slots(knight.open_slots)}){first}"
