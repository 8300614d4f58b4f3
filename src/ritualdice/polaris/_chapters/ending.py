"""The end of a scene, of a knight, and of the campaign; and going on at a new table."""

from typing import Literal

from ritualdice import InvalidInput, Refusal
from ritualdice.authoring import Ends, Verb, clockwise, replaced

from .._model.actions import Actions, Retire
from .._model.events import Closed, Departed, Ended, Events, Step
from .._model.phases import (
    RESTING,
    Departure,
    Fate,
    Framing,
    InCheck,
    Outcome,
    Over,
    Playing,
    Reflecting,
    Resting,
)
from .._model.seating import GM, seated
from .._model.state import FRESH, State, changed, fates, knight_of
from .._sheet.knights import Knight
from .._sheet.legality import key_of
from .turns import knight_at_leisure, refuse_unless_at_leisure


def resume(state: State, phase: Resting | Playing, events: Events) -> Step:
    """Go back to a scene, or to the time between scenes, which is when a campaign may end."""
    if isinstance(phase, Resting):
        if state.scenes == state.rules.scene_limit:
            return _end(state, "scene_limit", events)
        if len(phase.votes) == len(state.players):
            return _end(state, "vote", events)
    return changed(state, phase=phase), events


def _end(state: State, reason: Literal["vote", "scene_limit"], events: Events) -> Step:
    outcome = Outcome(winners=(), reason=reason, fates=fates(state))
    return changed(state, phase=Over(outcome)), (*events, Ended(outcome))


def leave_play(state: State, heart: int, end: Departure, events: Events) -> Step:
    """A knight leaves play, and only a small record stays. A scene ends with its knight."""
    fate = Fate(knight_of(state, heart).name, state.players[heart], end, state.scenes)
    after = changed(
        state,
        knights=replaced(state.knights, heart, None),
        exhausted=replaced(state.exhausted, heart, FRESH),
        departed=(*state.departed, fate),
    )
    phase, events = state.phase, (*events, Departed(fate))
    if isinstance(phase, Resting | Over) or phase.heart != heart:
        return after, events
    if isinstance(phase, InCheck) and isinstance(phase.resume, Resting):
        return resume(after, phase.resume, events)
    if isinstance(phase, Framing | Reflecting):
        return resume(after, RESTING, events)
    return resume(after, RESTING, (*events, Closed(None)))


def retiring_options(state: State, phase: Resting | Playing, seat: int) -> Actions:
    if knight_at_leisure(state, phase, seat):
        return Retire(seat), Retire(seat, "charged")
    return ()


def refuse_retire(state: State, phase: Resting | Playing, action: Retire) -> Refusal | None:
    return refuse_unless_at_leisure(state, phase, action.seat)


def retire(state: State, phase: Resting | Playing, action: Retire) -> Step:
    return leave_play(state, action.seat, action.end, ())


def change_table(state: State, players: tuple[str, ...]) -> State:
    """Those who stay keep their knights, and the knight of a player who leaves is retired.

    So is the knight of one who becomes game master of what was a circle. The state has the new
    table's switches. If its limit allows no more scenes, the knights begin a new campaign.
    """
    if not isinstance(state.phase, Resting | Over):
        raise InvalidInput("The table changes only between scenes.")
    unset = state.rules.seating == "by_table"  # Then the table that is ending decides.
    rules = seated(seated(state.rules, len(state.players)) if unset else state.rules, len(players))
    new_seats = {key_of(player): seat for seat, player in enumerate(players)}
    if rules.seating == "gm" and state.knights[GM]:  # Only in a circle has that seat a knight.
        del new_seats[key_of(players[GM])]
    knights: list[Knight | None] = [None] * len(players)
    exhausted, retired, next_up = [FRESH] * len(players), [], []
    for old in clockwise(state.turn, len(state.players)):
        player, knight = state.players[old], state.knights[old]
        seat = new_seats.get(key_of(player))
        if knight and seat is not None:
            knights[seat], exhausted[seat] = knight, state.exhausted[old]
            next_up.append(seat)
        elif knight:
            retired.append(Fate(knight.name, player, "retired", state.scenes))
    if rules.seating == "gm" and knights[GM]:
        raise InvalidInput(
            f"{players[GM]} has a knight, and so cannot be the game master. Put first a player who "
            "has no knight, or retire that knight beforehand."
        )
    table = changed(
        state,
        players=players,
        rules=rules,
        knights=tuple(knights),
        exhausted=tuple(exhausted),
        turn=next_up[0] if next_up else 0,
        departed=(*state.departed, *retired),
        phase=RESTING,
    )
    if state.rules.scene_limit and state.scenes >= state.rules.scene_limit:
        return changed(table, scenes=0, departed=())
    return table


STAGES = (
    Verb(
        Retire,
        during=(Resting, Playing),
        options=retiring_options,
        refuse=refuse_retire,
        perform=retire,
        in_turn=False,
    ),
    Ends(Over),
)
