"""The table, and the question before a seat, in plain English."""

from collections.abc import Iterator

from ritualdice._core import counted, listed, waiting

from .._chapters.bidding import cancellable, objecting_options
from .._chapters.scenes import next_in_rotation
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
from .events import ending, scores, standing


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
    return "\n".join(lines)


def _rank(knight: Knight) -> str:
    return f"a {knight.attributes.rank}: {scores(knight.attributes)}"


def _heading(state: State) -> str:
    phase, limit = state.phase, state.rules.scene_limit
    if isinstance(phase, Over):
        return ending(phase.outcome)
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
        note = ", cancelled" * bid.cancelled + ", free" * bid.free
        yield f"  The {title(bid.side, knight)} bid {bid.trait} ({titled(bid.attribute)}{note})."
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
        return ending(phase.outcome)
    if seat is None or seat not in view.awaiting:
        if (
            isinstance(phase, Bidding)
            and seat is not None
            and objecting_options(state, phase, seat)
        ):
            return f"{waiting(view)} You may object to {phase.conflict.bids[-1].trait}."
        return waiting(view)
    if isinstance(phase, Resting):
        return _between_scenes(state, seat)
    seats, knight = seats_for(state, phase.heart), knight_of(state, phase.heart)
    role = next(role for role in phase.asked if seats[role] == seat)
    return f"As {knight.name}'s {title(role, knight)}: {_question(state, phase, role, knight)}."


def _between_scenes(state: State, seat: int) -> str:
    due, own = next_in_rotation(state), state.knights[seat]
    names = [
        knight.name
        for heart, knight in enumerate(state.knights)
        if knight and due in (None, heart) and seat in (heart, seats_for(state, heart)[SNOW_MAN])
    ]
    choices = [] if own or is_gm(seat, state.rules) else ["enlist a knight"]
    choices += [f"frame a scene for {listed(names, 'or')}"] * bool(names)
    choices += ["take a trait for an open slot"] * bool(own and own.open_slots)
    return f"You may {listed([*choices, 'vote to stop'], 'or')}."


def _question(state: State, phase: OfAKnight, role: Role, knight: Knight) -> str:
    spent = [f"replace {trait.name}" for trait in knight.chosen if trait.spent]
    first = f". You may first {listed(spent)}" if spent else ""
    match phase:
        case Framing():
            return "yield the scene, or frame it yourself"
        case Playing(won=won):
            choices = ["declare a conflict"] * (won is None) + ["call a check"] * (
                role is not HEART
            )
            return listed(["play on", *choices, "close the scene"], "or")
        case Discussing():
            return "proceed with the conflict, or settle it"
        case Offering():
            return "offer support to one side, or pass"
        case Answering(moon=moon):
            return f"accept or decline the {titled(moon)}'s support"
        case Bidding():
            name = cancellable(state, phase)
            cancel = [f"cancel {name}"] if name else []
            end = " and end the bidding" * phase.passes
            return listed(["bid a trait", *cancel, f"pass{end}"], "or")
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
