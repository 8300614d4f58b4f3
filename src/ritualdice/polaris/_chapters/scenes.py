"""Between scenes, framing a scene, and free play."""

from ritualdice import Refusal
from ritualdice._core import reused, shared
from ritualdice.authoring import Asks, Verb, clockwise, joined

from .._model.actions import Actions, Check, Close, Enlist, Frame, Stop, Yield
from .._model.events import Closed, Enlisted, Events, Framed, SceneAsked, Step, Voted, Yielded
from .._model.phases import RESTING, Framing, Playing, Reflecting, Resting
from .._model.seating import is_gm, seated, seats_for, seats_in, side_of
from .._model.state import FRESH, State, changed, knight_of, with_knight
from .._sheet.creation import free_name, ready_knights
from .._sheet.legality import key_of, spoken_slots
from .._sheet.refusals import Why
from .._sheet.rules import Rules
from .._sheet.terms import HEART, OTHER, SIDES, SNOW_MAN, Role
from .ending import resume
from .turns import asks_roles, refuse_role


def start(players: tuple[str, ...], rules: Rules) -> State:
    """A campaign begins between scenes, with no knight in play."""
    seats = len(players)
    return State(
        players,
        seated(rules, seats),
        knights=(None,) * seats,
        exhausted=(FRESH,) * seats,
        scenes=0,
        turn=0,
        departed=(),
        phase=RESTING,
    )


def yet_to_vote(state: State, phase: Resting) -> tuple[int, ...]:
    everyone = range(len(state.players))
    return tuple(
        [seat for seat in everyone if seat not in phase.votes] if phase.votes else everyone
    )


def next_in_rotation(state: State) -> int | None:
    """The only Heart whose knight may have the next scene, if the table keeps to seat order."""
    if state.rules.scene_order == "free":
        return None
    return next((s for s in clockwise(state.turn, len(state.players)) if state.knights[s]), None)


def resting_options(state: State, phase: Resting, seat: int) -> Actions:
    """A vote to stop, and then a scene or a check for each knight in whom the seat has a side."""
    listed: Actions = () if seat in phase.votes else (reused(Stop, seat),)
    due = next_in_rotation(state)
    for heart, knight in enumerate(state.knights):
        if knight is not None and seat in seats_in(state, heart, SIDES):
            listed += _moves_for(seat, heart, due is None or due == heart)
    return listed


@shared
def _moves_for(seat: int, heart: int, may_frame: bool) -> Actions:
    frame = (Frame(seat, heart),) if may_frame else ()
    return frame if seat == heart else (*frame, Check(seat, heart))


def enlisting_options(state: State, phase: Resting, seat: int) -> Actions:
    if state.knights[seat] or is_gm(seat, state):
        return ()
    return _ready_to_enlist(seat, free_name(seat, state.knights))


@shared
def _ready_to_enlist(seat: int, name: str) -> Actions:
    return tuple(Enlist(seat, knight) for knight in ready_knights(name).values())


def refuse_enlist(state: State, phase: Resting, action: Enlist) -> Refusal | None:
    knight = action.knight
    if is_gm(action.seat, state):
        return Why.GM_HAS_NO_KNIGHT()
    if own := state.knights[action.seat]:
        return Why.HAS_A_KNIGHT(knight=own.name)
    if knight.attributes.corrupt:
        return Why.CORRUPT(weariness=knight.attributes.weariness, field="knight")
    if knight.attributes.weariness and knight.open_slots:
        slots = spoken_slots(knight.open_slots)
        return Why.UNFINISHED_SHEET(knight=knight.name, slots=slots, field="knight")
    if any(other and key_of(other.name) == key_of(knight.name) for other in state.knights):
        return Why.NAME_IN_USE(name=knight.name, field="knight")
    return None


def enlist(state: State, phase: Resting, action: Enlist) -> Step:
    return with_knight(state, action.seat, action.knight), (Enlisted(action.seat, action.knight),)


def refuse_stop(state: State, phase: Resting, action: Stop) -> Refusal | None:
    return Why.ALREADY_VOTED() if action.seat in phase.votes else None


def vote_to_stop(state: State, phase: Resting, action: Stop) -> Step:
    return resume(state, Resting(joined(phase.votes, action.seat)), (Voted(action.seat),))


def heart_named(action: Frame | Check) -> int:
    return action.seat if action.heart is None else action.heart


def refuse_for_knight(state: State, action: Frame | Check, *wanted: Role) -> Refusal | None:
    """The knight who is meant must be in play, and the seat must have one of these roles."""
    heart = heart_named(action)
    if state.knights[heart] is not None:
        return refuse_role(state, heart, action.seat, *wanted)
    if action.heart is None:
        return Why.KNIGHT_NEEDED(field="heart")
    return Why.NO_KNIGHT(player=state.players[heart], field="heart")


def refuse_frame(state: State, phase: Resting, action: Frame) -> Refusal | None:
    if refusal := refuse_for_knight(state, action, *SIDES):
        return refusal
    due = next_in_rotation(state)
    if due is not None and due != heart_named(action):
        return Why.NOT_NEXT(knight=knight_of(state, due).name, field="heart")
    return None


def frame(state: State, phase: Resting | Framing, action: Frame) -> Step:
    """A novice's Heart and a veteran's Snow Man have priority. The other side has to ask."""
    heart = heart_named(action)
    knight = knight_of(state, heart)
    priority = HEART if knight.attributes.zeal else SNOW_MAN
    if side_of(action.seat, heart) is priority:
        return _begin_scene(state, heart, action.seat, ())
    return changed(state, phase=Framing(heart, priority)), (SceneAsked(action.seat, knight.name),)


def framing_options(state: State, phase: Framing, seat: int) -> Actions:
    return (Frame(seat, phase.heart),)


def refuse_another_knight(
    state: State, phase: Framing | Playing | Reflecting, action: Frame | Check
) -> Refusal | None:
    if heart_named(action) == phase.heart:
        return None
    return Why.ANOTHER_KNIGHT(knight=knight_of(state, phase.heart).name, field="heart")


def yield_scene(state: State, phase: Framing, action: Yield) -> Step:
    asker = seats_for(state, phase.heart)[OTHER[phase.side]]
    return _begin_scene(state, phase.heart, asker, (Yielded(action.seat),))


def _begin_scene(state: State, heart: int, framer: int, events: Events) -> Step:
    scene, next_seat = state.scenes + 1, (heart + 1) % len(state.players)
    begun = changed(state, scenes=scene, turn=next_seat, phase=Playing(heart))
    return begun, (*events, Framed(framer, knight_of(state, heart).name, scene))


def close_scene(state: State, phase: Playing, action: Close) -> Step:
    """After a lost conflict the Heart may call a check. Otherwise the table rests."""
    events = (Closed(action.seat),)
    if phase.won is False:
        return changed(state, phase=Reflecting(phase.heart)), events
    return resume(state, RESTING, events)


STAGES = (
    Asks(Resting, who=yet_to_vote, now="no scene has been framed", options=resting_options),
    Verb(Stop, during=Resting, refuse=refuse_stop, perform=vote_to_stop, in_turn=False),
    Verb(Frame, during=Resting, refuse=refuse_frame, perform=frame, in_turn=False),
    Verb(
        Enlist,
        during=Resting,
        options=enlisting_options,
        refuse=refuse_enlist,
        perform=enlist,
        in_turn=False,
    ),
    asks_roles(Framing, "the side with priority is to yield the scene or frame it"),
    Verb(Yield, during=Framing, perform=yield_scene),
    Verb(
        Frame, during=Framing, options=framing_options, refuse=refuse_another_knight, perform=frame
    ),
    asks_roles(Playing, "a scene is in free play"),
    Verb(Close, during=Playing, perform=close_scene),
)
