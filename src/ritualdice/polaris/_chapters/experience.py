"""Experience checks, refreshes and advances, down to corruption."""

from ritualdice import Dice, Refusal, Rolled
from ritualdice._core import reused, shared
from ritualdice.authoring import Throws, Verb, replaced, without

from .._model.actions import Actions, Advance, Check, Confirm, Deny, Pass, Take
from .._model.events import (
    Advanced,
    CheckCalled,
    Checked,
    Events,
    Judged,
    Passed,
    Promoted,
    Refreshed,
    Step,
)
from .._model.phases import (
    RESTING,
    Advancing,
    Checking,
    Confirming,
    Learning,
    Playing,
    Reflecting,
    Resting,
)
from .._model.seating import seats_for
from .._model.state import FRESH, State, changed, knight_of, with_knight
from .._sheet.attributes import Attributes, check_score, experience_check, refuse_advance
from .._sheet.legality import spoken_slots
from .._sheet.refusals import Why
from .._sheet.terms import BASES, MOONS, SNOW_MAN, Shift
from .ending import leave_play, resume
from .scenes import heart_named, refuse_another_knight, refuse_for_knight
from .traits import refuse_take, take_trait, taking_options
from .turns import asked_moons, asks_roles


def reflecting_options(state: State, phase: Reflecting, seat: int) -> Actions:
    return (Pass(seat), Check(seat)) if seat == phase.heart else ()


def reflect(state: State, phase: Reflecting, action: Check) -> Step:
    """The Heart's check, after a defeat, needs nobody's consent."""
    called = CheckCalled(action.seat, knight_of(state, phase.heart).name)
    return changed(state, phase=Checking(phase.heart, RESTING)), (called,)


def forgo_check(state: State, phase: Reflecting, action: Pass) -> Step:
    return resume(state, RESTING, (Passed(action.seat, None),))


def checking_options(state: State, phase: Playing, seat: int) -> Actions:
    is_snow_man = seat == seats_for(state, phase.heart)[SNOW_MAN]
    return (reused(Check, seat, phase.heart),) if is_snow_man else ()


def refuse_check(state: State, phase: Resting | Playing, action: Check) -> Refusal | None:
    if isinstance(phase, Playing) and (refusal := refuse_another_knight(state, phase, action)):
        return refusal
    return refuse_for_knight(state, action, SNOW_MAN)


def call_check(state: State, phase: Resting | Playing, action: Check) -> Step:
    """The Snow Man's check, for a sign of despair, goes to the Moons."""
    heart = heart_named(action)
    called = CheckCalled(action.seat, knight_of(state, heart).name)
    return changed(state, phase=Confirming(heart, resume=phase, moons=MOONS)), (called,)


def confirming_options(state: State, phase: Confirming, seat: int) -> Actions:
    listed: Actions = ()
    for moon in asked_moons(state, phase, seat):
        listed += (reused(Deny, seat, moon), reused(Confirm, seat, moon))
    return listed


def confirm(state: State, phase: Confirming, action: Confirm) -> Step:
    """One Moon is enough."""
    judged = Judged(action.seat, action.moon, confirmed=True)
    return changed(state, phase=Checking(phase.heart, phase.resume)), (judged,)


def deny(state: State, phase: Confirming, action: Deny) -> Step:
    """The check is dropped when both Moons have denied it."""
    events = (Judged(action.seat, action.moon, confirmed=False),)
    if others := without(phase.moons, action.moon):
        return changed(state, phase=Confirming(phase.heart, phase.resume, others)), events
    return resume(state, phase.resume, events)


def check_die(state: State, phase: Checking) -> Dice:
    return reused(Dice, 1, state.rules.sides)


def read_check(state: State, phase: Checking, roll: Rolled) -> Step:
    """Above Zeal or Weariness, every trait refreshes. At or under it, the knight advances."""
    knight, (face,) = knight_of(state, phase.heart), roll.values
    checked = Checked(knight.name, face, check_score(knight.attributes))
    # A variant's own dice may come to less than 1.
    if experience_check(knight.attributes, max(face, 1)) == "advance":
        return changed(state, phase=Advancing(phase.heart, phase.resume)), (checked,)
    refreshed = changed(state, exhausted=replaced(state.exhausted, phase.heart, FRESH))
    return resume(refreshed, phase.resume, (checked, Refreshed(knight.name)))


def advancing_options(state: State, phase: Advancing, seat: int) -> Actions:
    return _advances(seat, knight_of(state, seat).attributes)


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
        return leave_play(state, heart, "corrupted", events)
    if knight.attributes.rank is not before.attributes.rank:
        events += (Promoted(knight.name),)
    return changed(with_knight(state, heart, knight), phase=Learning(heart, phase.resume)), events


def putting_off_options(state: State, phase: Learning, seat: int) -> Actions:
    return (Pass(seat),) if knight_of(state, seat).attributes.zeal else ()


def refuse_put_off(state: State, phase: Learning, action: Pass) -> Refusal | None:
    knight = knight_of(state, phase.heart)
    if knight.attributes.zeal:
        return None
    return Why.MUST_TAKE(knight=knight.name, slots=spoken_slots(knight.open_slots))


def put_off(state: State, phase: Learning, action: Pass) -> Step:
    return resume(state, phase.resume, (Passed(action.seat, None),))


def learn(state: State, phase: Learning, action: Take) -> Step:
    """A novice takes one trait. A veteran goes on until no slot is open."""
    after, events = take_trait(state, phase, action)
    knight = knight_of(after, phase.heart)
    must_take_more = knight.attributes.weariness and knight.open_slots
    if action.seat != phase.heart or must_take_more:
        return after, events
    return resume(after, phase.resume, events)


STAGES = (
    asks_roles(Reflecting, "the Heart is to call an experience check or pass", reflecting_options),
    Verb(Pass, during=Reflecting, perform=forgo_check),
    Verb(Check, during=Reflecting, refuse=refuse_another_knight, perform=reflect),
    Verb(Check, during=Resting, refuse=refuse_check, perform=call_check, in_turn=False),
    Verb(
        Check,
        during=Playing,
        options=checking_options,
        refuse=refuse_check,
        perform=call_check,
        in_turn=False,
    ),
    asks_roles(
        Confirming, "the Moons are to confirm or deny an experience check", confirming_options
    ),
    Verb(Deny, during=Confirming, perform=deny),
    Verb(Confirm, during=Confirming, perform=confirm),
    Throws(Checking, dice=check_die, perform=read_check),
    asks_roles(Advancing, "the Heart is to advance Ice or Light"),
    Verb(
        Advance,
        during=Advancing,
        options=advancing_options,
        refuse=refuse_advancing,
        perform=advance_knight,
    ),
    asks_roles(Learning, "the Heart is to take a new trait"),
    Verb(
        Pass, during=Learning, options=putting_off_options, refuse=refuse_put_off, perform=put_off
    ),
    Verb(
        Take,
        during=Learning,
        options=taking_options,
        refuse=refuse_take,
        perform=learn,
        in_turn=False,
    ),
)
