"""The table in plain English: what is going on, and who has which role."""

from collections.abc import Iterator

from ritualdice.authoring import counted, listed, named, waiting

from .._model import phases
from .._model.conflict import ConflictOdds, supported
from .._model.seating import GM, is_gm, title
from .._sheet.knights import Knight, introduced, laid_out
from .._sheet.rules import StakesRow
from .._sheet.terms import MOONS, SIDES, Role, titled
from .._view import View
from .narration import ending, others_stakes, scores, terms


def roles_of(view: View, seat: int | None) -> list[Role]:
    """A seat's roles for the knight at hand."""
    return [role for role in (*SIDES, *MOONS) if view.roles and getattr(view.roles, role) == seat]


def heading(view: View) -> str:
    phase, limit = view.phase, view.rules.scene_limit
    if isinstance(phase, phases.Over):
        return ending(phase.outcome, view.players)
    stage = phase.resume if isinstance(phase, phases.InCheck) else phase
    scene = f"Scene {view.scenes}{f' of {limit}' if limit else ''}"
    if view.knight and not isinstance(stage, phases.Resting | phases.Framing | phases.Reflecting):
        return f"{scene} is {view.knight.name}'s. {waiting(view)}"
    return f"{f'{scene} is over' if view.scenes else 'No scene has begun yet'}. {waiting(view)}"


def summary(view: View) -> str:
    """Everyone sees the sheet of the knight at hand. If there is none, a player sees their own."""
    phase, lines = view.phase, []
    open_sheet = view.roles.heart if view.roles else view.seat
    if is_gm(GM, view):
        lines.append(f"{view.players[GM]} is the game master: the Snow Man and both Moons for all.")
    elif view.knight:
        cast = (
            (view.players[getattr(view.roles, r)], title(r, view.knight)) for r in (*SIDES, *MOONS)
        )
        lines.append(f"{listed(f'{player} is the {role}' for player, role in cast)}.")
    if isinstance(phase, phases.Resting) and phase.votes:
        voters = named(phase.votes, view.players)
        lines.append(f"{voters} voted to stop. The votes lapse if a scene begins.")
    if view.departed:
        lines.append(f"{counted(len(view.departed), 'knight has', 'knights have')} left play.")
    for seat, knight in enumerate(view.knights):
        if knight and seat != open_sheet:
            lines.append(
                f"{view.players[seat]} plays {introduced(knight)}: {scores(knight.attributes)}."
            )
    if open_sheet is not None and (knight := view.knights[open_sheet]):
        lines.append(f"{view.players[open_sheet]} plays {_sheet(view, open_sheet, knight)}")
        if view.odds and isinstance(phase, phases.InConflict):
            lines += [*_conflict(phase, knight, view.odds), spoken_stakes(view, knight)]
    return "\n".join(lines)


def _sheet(view: View, heart: int, knight: Knight) -> str:
    marks: dict[str, str] = {}
    for side in SIDES:
        for name in getattr(view.exhausted[heart], side):
            whom = "both sides" if name in marks else f"the {title(side, knight)}"
            marks[name] = f" [exhausted for {whom}]"
    return laid_out(knight, marks)


def knights_stakes(row: StakesRow, knight: Knight) -> str:
    return titled(getattr(row, knight.attributes.rank))


def spoken_stakes(view: View, knight: Knight) -> str:
    assert view.odds is not None
    assert isinstance(view.phase, phases.InConflict)
    odds, is_plain = view.odds, view.odds.traits_bid == len(view.phase.conflict.bids)
    why = "" if is_plain else f" (a cancelled bid counts as {view.rules.cancel_counts})"
    return (
        f"With {counted(odds.traits_bid, 'trait')} bid{why}, the stakes are "
        f"{knights_stakes(odds.stakes, knight)} for {knight.name}, {others_stakes(odds.stakes)}."
    )


def _conflict(phase: phases.InConflict, knight: Knight, odds: ConflictOdds) -> Iterator[str]:
    conflict = phase.conflict
    yield f"The {title(conflict.declarer, knight)} declared a conflict of {titled(conflict.base)}."
    for moon in MOONS:
        if side := supported(conflict, moon):
            yield f"  The {titled(moon)} supports the {title(side, knight)}."
    for bid in conflict.bids:
        note = ", cancelled" if bid.cancelled else ", free" if bid.free else ""
        yield f"  The {title(bid.side, knight)} bid {bid.trait} ({titled(bid.attribute)}{note})."
    for modifier in conflict.modifiers:
        yield f"  {knight.name} has {modifier.amount:+} for {modifier.reason}."
    if isinstance(phase, phases.Discussing) and phase.spoken and phase.settling:
        yield f"  The {title(phase.spoken, knight)} wants to {terms(phase.effects, knight.name)}."
    if isinstance(phase, phases.Bidding) and phase.barred:
        yield f"  The Moons have barred {'; '.join(phase.barred)}."
    if isinstance(phase, phases.AfterTheRoll):
        yield f"  {knight.name} {'won' if phase.result.won else 'lost'} the roll."
        for moon, seen in zip(MOONS, (phase.result.fact, phase.result.feeling), strict=True):
            if seen:
                yield f"  What the {titled(moon)} saw: {seen}"
    else:
        value, attribute = odds.final_value, titled(odds.attribute)
        yield f"It stands on {attribute}, and {knight.name} wins on a roll of {value} or less."
