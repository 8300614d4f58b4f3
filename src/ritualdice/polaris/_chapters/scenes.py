"""Between scenes, framing a scene, and free play."""

from ritualdice._core import Refusal, clockwise, joined, shared

from .._model.actions import Action, Actions, Check, Close, Declare, Enlist, Frame, Stop, Yield
from .._model.events import Closed, Enlisted, Events, Framed, SceneAsked, Step, Voted, Yielded
from .._model.phases import Framing, Playing, Reflecting, Resting
from .._model.seating import is_gm, refuse_role, seats_for, side_of
from .._model.state import State, in_phase, knight_of, with_knight
from .._sheet.creation import ready_knights
from .._sheet.knights import key_of, spoken_slots
from .._sheet.refusals import Why
from .._sheet.terms import HEART, OTHER, SIDES, SNOW_MAN, Role, Stance
from .ending import RESTING, resume
from .traits import bringing_options, spending_options

_stop, _frame, _check, _enlist = shared(Stop), shared(Frame), shared(Check), shared(Enlist)
playing = shared(Playing)


def heart_named(action: Frame | Check) -> int:
    return action.seat if action.heart is None else action.heart


def next_in_rotation(state: State) -> int | None:
    """The only Heart whose knight may have the next scene, if the table keeps to seat order."""
    if state.rules.scene_order == "free":
        return None
    return next((s for s in clockwise(state.turn, len(state.players)) if state.knights[s]), None)


def resting_options(state: State, phase: Resting, seat: int) -> Actions:
    listed: list[Action] = [] if seat in phase.votes else [_stop(seat)]
    due = next_in_rotation(state)
    for heart, knight in enumerate(state.knights):
        if knight is not None:
            opposes = seats_for(state, heart)[SNOW_MAN] == seat
            if (opposes or heart == seat) and due in (None, heart):
                listed.append(_frame(seat, heart))
            if opposes:
                listed.append(_check(seat, heart))
    if own := state.knights[seat]:
        listed += spending_options(seat, own)
    elif not is_gm(seat, state.rules):
        listed += [_enlist(seat, knight) for knight in ready_knights(seat, state.knights).values()]
    return tuple(listed)


def refuse_enlist(state: State, phase: Resting, action: Enlist) -> Refusal | None:
    knight = action.knight
    if is_gm(action.seat, state.rules):
        return Why.GM_HAS_NO_KNIGHT()
    if own := state.knights[action.seat]:
        return Why.HAS_A_KNIGHT(knight=own.name)
    if knight.attributes.corrupt:
        return Why.CORRUPT(weariness=knight.attributes.weariness)
    if knight.attributes.weariness and knight.open_slots:
        return Why.UNFINISHED_SHEET(knight=knight.name, slots=spoken_slots(knight.open_slots))
    if any(other and key_of(other.name) == key_of(knight.name) for other in state.knights):
        return Why.NAME_IN_USE(name=knight.name)
    return None


def enlist(state: State, phase: Resting, action: Enlist) -> Step:
    return with_knight(state, action.seat, action.knight), (Enlisted(action.seat, action.knight),)


def refuse_stop(state: State, phase: Resting, action: Stop) -> Refusal | None:
    return Why.ALREADY_VOTED() if action.seat in phase.votes else None


def vote_to_stop(state: State, phase: Resting, action: Stop) -> Step:
    return resume(state, Resting(joined(phase.votes, action.seat)), (Voted(action.seat),))


def refuse_for_knight(state: State, action: Frame | Check, *wanted: Role) -> Refusal | None:
    """The knight who is meant must be in play, and the seat must have one of these roles."""
    heart = heart_named(action)
    if state.knights[heart] is not None:
        return refuse_role(state, heart, action.seat, *wanted)
    return (
        Why.KNIGHT_NEEDED() if action.heart is None else Why.NO_KNIGHT(player=state.players[heart])
    )


def refuse_frame(state: State, phase: Resting, action: Frame) -> Refusal | None:
    if refusal := refuse_for_knight(state, action, *SIDES):
        return refusal
    due, heart = next_in_rotation(state), heart_named(action)
    return None if due is None or due == heart else Why.NOT_NEXT(knight=knight_of(state, due).name)


def frame(state: State, phase: Resting | Framing, action: Frame) -> Step:
    """A novice's Heart and a veteran's Snow Man have priority. The other side has to ask."""
    heart = heart_named(action)
    knight = knight_of(state, heart)
    priority = HEART if knight.attributes.zeal else SNOW_MAN
    if side_of(action.seat, heart) is priority:
        return _begin(state, heart, action.seat, ())
    return in_phase(state, Framing(heart, priority)), (SceneAsked(action.seat, knight.name),)


def framing_options(state: State, phase: Framing, seat: int, role: Role) -> Actions:
    return Yield(seat), _frame(seat, phase.heart)


def refuse_another_knight(
    state: State, phase: Framing | Playing | Reflecting, action: Frame | Check
) -> Refusal | None:
    if heart_named(action) == phase.heart:
        return None
    return Why.ANOTHER_KNIGHT(knight=knight_of(state, phase.heart).name)


def yield_scene(state: State, phase: Framing, action: Yield) -> Step:
    asker = seats_for(state, phase.heart)[OTHER[phase.side]]
    return _begin(state, phase.heart, asker, (Yielded(action.seat),))


def _begin(s: State, heart: int, framer: int, events: Events) -> Step:
    scenes, turn = s.scenes + 1, (heart + 1) % len(s.players)
    after = State(
        s.players, s.rules, s.knights, s.exhausted, scenes, turn, s.departed, playing(heart)
    )
    return after, (*events, Framed(framer, knight_of(s, heart).name, scenes))


def playing_options(state: State, phase: Playing, seat: int, role: Role) -> Actions:
    moves = _scene_moves(seat, phase.won is None, state.rules.nemesis)
    if role is SNOW_MAN:
        return *moves, _check(seat, phase.heart)
    knight = knight_of(state, seat)
    return moves + bringing_options(seat, knight) + spending_options(seat, knight)


@shared
def _scene_moves(seat: int, may_declare: bool, nemesis: bool) -> Actions:
    meetings = (False, True) if nemesis else (False,)
    stances = (None, *Stance) if may_declare else ()
    return Close(seat), *(Declare(seat, s, nemesis=met) for met in meetings for s in stances)


def close_scene(state: State, phase: Playing, action: Close) -> Step:
    """After a lost conflict the Heart may call a check. Otherwise the table rests."""
    events = (Closed(action.seat),)
    if phase.won is False:
        return in_phase(state, Reflecting(phase.heart)), events
    return resume(state, RESTING, events)
