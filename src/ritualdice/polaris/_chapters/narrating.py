"""The end of a conflict: the roll, who narrates, what the Moon saw, and the effects."""

import attrs

from ritualdice import Dice, Refusal, Rolled
from ritualdice._core import reused, shared
from ritualdice.authoring import Throws, Verb, counted

from .._model.actions import Actions, Claim, Narrate, Pass, Speak
from .._model.conflict import Result, chief_narrator, supported
from .._model.events import Claimed, Events, Narrated, Passed, Resolved, Spoke, Step
from .._model.phases import Claiming, Narrating, Playing, Rolling, Seeing
from .._model.state import State, changed, knight_of, with_knight
from .._odds import standing_value, traits_counted
from .._sheet.effects import Effect, kills_the_knight, lasts
from .._sheet.refusals import Why
from .._sheet.terms import HEART, MOONS, SEVERITIES, SNOW_MAN, Moon, Severity, Subject, titled
from .ending import leave_play
from .turns import asked_moons, asks_roles

_READY_STATEMENTS = {Moon.FULL: "The sword was broken", Moon.NEW: "Bitter"}


def conflict_dice(state: State, phase: Rolling) -> Dice:
    """The knight's own die, and one for each support that does not cancel out."""
    return reused(Dice, 1 + abs(phase.conflict.support), state.rules.sides)


def resolve(state: State, phase: Rolling, roll: Rolled) -> Step:
    """Support keeps the best die for its side. The knight wins at or under the final value."""
    conflict, faces, knight = phase.conflict, roll.values, knight_of(state, phase.heart)
    helped = HEART if conflict.support > 0 else SNOW_MAN
    kept = min(faces) if helped is HEART else max(faces)
    value = standing_value(knight.attributes, conflict)
    won = kept <= value
    result = Result(won, chief_narrator(knight.attributes, won))
    events = (Resolved(knight.name, faces, kept, value, won),)

    winner = HEART if won else SNOW_MAN
    entitled = result.chief if state.rules.moon_narrates == "chief" else winner
    kept_a_support_die = kept != faces[0]
    if kept_a_support_die and helped is entitled:
        supporters = tuple(moon for moon in MOONS if supported(conflict, moon))
        return changed(state, phase=Claiming(phase.heart, conflict, result, supporters)), events
    return _ask_what_they_saw(state, phase, result, MOONS), events


def claiming_options(state: State, phase: Claiming, seat: int) -> Actions:
    moons = asked_moons(state, phase, seat)
    return (Pass(seat, moons[0]), Claim(seat, moons[0])) if moons else ()


def claim(state: State, phase: Claiming, action: Claim) -> Step:
    result = Result(phase.result.won, phase.result.chief, claimant=action.moon)
    return _ask_what_they_saw(state, phase, result, MOONS), (Claimed(action.seat, action.moon),)


def claim_nothing(state: State, phase: Claiming, action: Pass) -> Step:
    events = (Passed(action.seat, action.moon),)
    if others := phase.moons[1:]:
        return changed(state, phase=attrs.evolve(phase, moons=others)), events
    return _ask_what_they_saw(state, phase, phase.result, MOONS), events


def _ask_what_they_saw(
    state: State, phase: Rolling | Claiming | Seeing, result: Result, moons: tuple[Moon, ...]
) -> State:
    """Each Moon whose support was not accepted may speak, and then comes the narration."""
    if speakers := tuple([moon for moon in moons if not supported(phase.conflict, moon)]):
        return changed(state, phase=Seeing(phase.heart, phase.conflict, result, speakers))
    return changed(state, phase=Narrating(phase.heart, phase.conflict, result))


def seeing_options(state: State, phase: Seeing, seat: int) -> Actions:
    moons = asked_moons(state, phase, seat)
    return _statements(seat, moons[0]) if moons else ()


@shared
def _statements(seat: int, moon: Moon) -> Actions:
    return Pass(seat, moon), Speak(seat, moon, _READY_STATEMENTS[moon])


def speak(state: State, phase: Seeing, action: Speak) -> Step:
    """The Full Moon states a fact, and then the New Moon a feeling."""
    if action.moon is Moon.FULL:
        result = attrs.evolve(phase.result, fact=action.statement, feeling=None)
    else:
        result = attrs.evolve(phase.result, feeling=action.statement)
    after = _ask_what_they_saw(state, phase, result, phase.moons[1:])
    return after, (Spoke(action.seat, action.moon, action.statement),)


def say_nothing(state: State, phase: Seeing, action: Pass) -> Step:
    after = _ask_what_they_saw(state, phase, phase.result, phase.moons[1:])
    return after, (Passed(action.seat, action.moon),)


def _limits(state: State, phase: Narrating) -> dict[Subject, Severity]:
    """The stakes for the knight, by rank, and for each sort of NPC."""
    row = state.rules.stakes_chart.row(traits_counted(phase.conflict, state.rules))
    knight = row.novice if knight_of(state, phase.heart).attributes.zeal else row.veteran
    return {
        Subject.KNIGHT: knight,
        Subject.MAJOR_NPC: row.major_npc,
        Subject.MINOR_NPC: row.minor_npc,
    }


def narrating_options(state: State, phase: Narrating, seat: int) -> Actions:
    """No effect at all, or the worst that is allowed for one subject."""
    limits = _limits(state, phase)
    if phase.result.won and limits[Subject.KNIGHT] is Severity.DEATH:
        limits[Subject.KNIGHT] = Severity.LIFE_CHANGE
    return _narrations(seat, *limits.items())


@shared
def _narrations(seat: int, *effects: tuple[Subject, Severity]) -> Actions:
    return Narrate(seat), *(Narrate(seat, (Effect(*effect),)) for effect in effects)


def refuse_narrate(state: State, phase: Narrating, action: Narrate) -> Refusal | None:
    knight = knight_of(state, phase.heart)
    for effect in action.effects:
        most = _limits(state, phase)[effect.subject]
        if SEVERITIES.index(effect.severity) > SEVERITIES.index(most):
            target = knight.attributes.rank if effect.subject is Subject.KNIGHT else effect.subject
            return Why.ABOVE_THE_STAKES(
                bid=counted(traits_counted(phase.conflict, state.rules), "trait"),
                target=titled(target),
                most=titled(most),
                severity=titled(effect.severity),
                field="effects",
            )
        if phase.result.won and kills_the_knight(effect):
            return Why.WINNER_LIVES(knight=knight.name, field="effects")
    return None


def narrate(state: State, phase: Narrating, action: Narrate) -> Step:
    narrated = Narrated(action.seat, knight_of(state, phase.heart).name, action.effects)
    return take_effect(state, Playing(phase.heart, phase.result.won), action.effects, (narrated,))


def take_effect(state: State, scene: Playing, effects: tuple[Effect, ...], events: Events) -> Step:
    """The scene goes on, unless the knight is dead. The sheet keeps what lasts."""
    if any(map(kills_the_knight, effects)):
        return leave_play(state, scene.heart, "died", events)
    for effect in filter(lasts, effects):
        state = with_knight(state, scene.heart, knight_of(state, scene.heart).with_effect(effect))
    return changed(state, phase=scene), events


STAGES = (
    Throws(Rolling, dice=conflict_dice, perform=resolve),
    asks_roles(Claiming, "a Moon is to claim the narration or pass", claiming_options),
    Verb(Pass, during=Claiming, perform=claim_nothing),
    Verb(Claim, during=Claiming, perform=claim),
    asks_roles(Seeing, "a Moon is to speak of what she saw or pass", seeing_options),
    Verb(Pass, during=Seeing, perform=say_nothing),
    Verb(Speak, during=Seeing, perform=speak),
    asks_roles(Narrating, "the conflict's result is to be narrated"),
    Verb(
        Narrate, during=Narrating, options=narrating_options, refuse=refuse_narrate, perform=narrate
    ),
)
