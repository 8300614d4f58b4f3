"""Experience checks, refreshes and advances, down to corruption."""

from ritualdice._core import Refusal, Rolled, shared, without

from .._model.actions import Actions, Advance, Check, Confirm, Deny, Pass, Take
from .._model.events import (
    Advanced,
    CheckCalled,
    Checked,
    Events,
    Judged,
    Promoted,
    Refreshed,
    Step,
)
from .._model.phases import Advancing, Checking, Confirming, Learning, Playing, Reflecting, Resting
from .._model.state import FRESH, State, in_phase, knight_of, with_exhausted, with_knight
from .._sheet.attributes import Attributes, refuse_advance
from .._sheet.knights import spoken_slots
from .._sheet.refusals import Why
from .._sheet.terms import BASES, MOONS, SNOW_MAN, Moon, Role, Shift
from .declaring import passed
from .ending import RESTING, depart, resume
from .scenes import heart_named, refuse_another_knight, refuse_for_knight
from .traits import replacing_options, take_trait, taking_options


def reflecting_options(state: State, phase: Reflecting, seat: int, role: Role) -> Actions:
    return Pass(seat), Check(seat)


def reflect(state: State, phase: Reflecting, action: Check) -> Step:
    """The Heart's check, after a defeat, needs nobody's consent."""
    event = CheckCalled(action.seat, knight_of(state, phase.heart).name)
    return in_phase(state, Checking(phase.heart, RESTING)), (event,)


def forgo_check(state: State, phase: Reflecting, action: Pass) -> Step:
    return resume(state, RESTING, (passed(action.seat, None),))


def refuse_check(state: State, phase: Resting | Playing, action: Check) -> Refusal | None:
    if type(phase) is Playing and (refusal := refuse_another_knight(state, phase, action)):
        return refusal
    return refuse_for_knight(state, action, SNOW_MAN)


def call_check(state: State, phase: Resting | Playing, action: Check) -> Step:
    """The Snow Man's check, for a sign of despair, goes to the Moons."""
    heart = heart_named(action)
    event = CheckCalled(action.seat, knight_of(state, heart).name)
    return in_phase(state, Confirming(heart, phase, MOONS)), (event,)


def confirming_options(state: State, phase: Confirming, seat: int, role: Moon) -> Actions:
    return Deny(seat, role), Confirm(seat, role)


def confirm(state: State, phase: Confirming, action: Confirm) -> Step:
    event = Judged(action.seat, action.moon, True)
    return in_phase(state, Checking(phase.heart, phase.resume)), (event,)


def deny(state: State, phase: Confirming, action: Deny) -> Step:
    events = (Judged(action.seat, action.moon, False),)
    if moons := without(phase.moons, action.moon):
        return in_phase(state, Confirming(phase.heart, phase.resume, moons)), events
    return resume(state, phase.resume, events)


def read_check(state: State, phase: Checking, roll: Rolled) -> Step:
    """Above Zeal or Weariness, every trait refreshes. At or under it, the knight advances."""
    knight, (face,) = knight_of(state, phase.heart), roll.values
    score = knight.attributes.zeal or knight.attributes.weariness
    assert score is not None
    checked = Checked(knight.name, face, score)
    if face <= score:
        return in_phase(state, Advancing(phase.heart, phase.resume)), (checked,)
    refreshed = with_exhausted(state, phase.heart, FRESH, phase)
    return resume(refreshed, phase.resume, (checked, Refreshed(knight.name)))


def advancing_options(state: State, phase: Advancing, seat: int, role: Role) -> Actions:
    knight = knight_of(state, seat)
    return _advances(seat, knight.attributes) + replacing_options(seat, knight)


@shared
def _advances(seat: int, attributes: Attributes) -> Actions:
    ways = [(base, shift) for base in BASES for shift in (None, *Shift)]
    return tuple(Advance(seat, *way) for way in ways if not refuse_advance(attributes, *way))


def refuse_advancing(state: State, phase: Advancing, action: Advance) -> Refusal | None:
    return refuse_advance(knight_of(state, phase.heart).attributes, action.base, action.shift)


def advance_knight(state: State, phase: Advancing, action: Advance) -> Step:
    """Zeal falls or Weariness rises. A knight who is still fit to play is owed a trait."""
    heart, before = phase.heart, knight_of(state, phase.heart)
    knight = before.advanced(action.base, action.shift, state.rules)
    events: Events = (Advanced(heart, knight.name, action.base, knight.attributes),)
    if knight.attributes.corrupt:
        return depart(state, heart, "corrupted", phase.resume, events)
    if knight.attributes.rank is not before.attributes.rank:
        events += (Promoted(knight.name),)
    return in_phase(with_knight(state, heart, knight), Learning(heart, phase.resume)), events


def learning_options(state: State, phase: Learning, seat: int, role: Role) -> Actions:
    knight = knight_of(state, seat)
    put_off = (Pass(seat),) if knight.attributes.zeal else ()
    return put_off + taking_options(seat, knight) + replacing_options(seat, knight)


def learn(state: State, phase: Learning, action: Take) -> Step:
    """A novice takes one trait. A veteran goes on until no slot is open."""
    after, events = take_trait(state, phase, action)
    knight = knight_of(after, phase.heart)
    if action.seat != phase.heart or (knight.attributes.weariness and knight.open_slots):
        return after, events
    return resume(after, phase.resume, events)


def refuse_put_off(state: State, phase: Learning, action: Pass) -> Refusal | None:
    knight = knight_of(state, phase.heart)
    if knight.attributes.zeal:
        return None
    return Why.MUST_TAKE(knight=knight.name, slots=spoken_slots(knight.open_slots))


def put_off(state: State, phase: Learning, action: Pass) -> Step:
    return resume(state, phase.resume, (passed(action.seat, None),))
