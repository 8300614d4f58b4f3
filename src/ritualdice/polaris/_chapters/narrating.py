"""The end of a conflict: the roll, who narrates, what the Moon saw, and the effects."""

from ritualdice._core import Refusal, Rolled, counted, shared

from .._model.actions import Actions, Claim, Narrate, Pass, Speak
from .._model.conflict import Conflict, Effect, Result, kills_the_knight, supported
from .._model.events import Claimed, Events, Narrated, Resolved, Spoke, Step
from .._model.phases import Claiming, Narrating, Rolling, Seeing
from .._model.state import State, in_phase, knight_of
from .._odds import chief_narrator, standing_value, traits_counted
from .._sheet.refusals import Why
from .._sheet.terms import HEART, MOONS, SEVERITIES, SNOW_MAN, Moon, Role, Severity, Subject, titled
from .declaring import passed
from .ending import depart
from .scenes import playing

_READY_STATEMENTS = {Moon.FULL: "The sword was broken", Moon.NEW: "Bitter"}


def resolve(state: State, phase: Rolling, roll: Rolled) -> Step:
    """Support keeps the best die for its side. The knight wins at or under the final value."""
    heart, conflict, faces = phase.heart, phase.conflict, roll.values
    knight = knight_of(state, heart)
    helped = HEART if conflict.support > 0 else SNOW_MAN
    kept = min(faces) if helped is HEART else max(faces)
    value = standing_value(knight.attributes, conflict)
    won = kept <= value
    result = Result(won, chief_narrator(knight.attributes, won))
    events = (Resolved(knight.name, faces, kept, value, won),)
    winner = HEART if won else SNOW_MAN
    entitled = result.chief if state.rules.moon_narrates == "chief" else winner
    if kept != faces[0] and helped is entitled:
        moons = tuple(moon for moon in MOONS if supported(conflict, moon))
        return in_phase(state, Claiming(heart, conflict, result, moons)), events
    return _to_seeing(state, heart, conflict, result, MOONS, events)


def claiming_options(state: State, phase: Claiming, seat: int, role: Moon) -> Actions:
    return Pass(seat, role), Claim(seat, role)


def claim(state: State, phase: Claiming, action: Claim) -> Step:
    result = Result(phase.result.won, phase.result.chief, action.moon)
    events = (Claimed(action.seat, action.moon),)
    return _to_seeing(state, phase.heart, phase.conflict, result, MOONS, events)


def claim_nothing(state: State, phase: Claiming, action: Pass) -> Step:
    events = (passed(action.seat, action.moon),)
    if rest := phase.moons[1:]:
        return in_phase(state, Claiming(phase.heart, phase.conflict, phase.result, rest)), events
    return _to_seeing(state, phase.heart, phase.conflict, phase.result, MOONS, events)


def _to_seeing(
    state: State,
    heart: int,
    conflict: Conflict,
    result: Result,
    moons: tuple[Moon, ...],
    events: Events,
) -> Step:
    """Each Moon whose support was not accepted may speak, and then comes the narration."""
    if speakers := tuple([moon for moon in moons if not supported(conflict, moon)]):
        return in_phase(state, Seeing(heart, conflict, result, speakers)), events
    return in_phase(state, Narrating(heart, conflict, result)), events


def seeing_options(state: State, phase: Seeing, seat: int, role: Moon) -> Actions:
    return Pass(seat, role), Speak(seat, role, _READY_STATEMENTS[role])


def speak(state: State, phase: Seeing, action: Speak) -> Step:
    r, said = phase.result, action.statement
    fact, feeling = (said, None) if action.moon is Moon.FULL else (r.fact, said)
    result = Result(r.won, r.chief, r.claimant, fact, feeling)
    events = (Spoke(action.seat, action.moon, said),)
    return _to_seeing(state, phase.heart, phase.conflict, result, phase.moons[1:], events)


def say_nothing(state: State, phase: Seeing, action: Pass) -> Step:
    events = (passed(action.seat, action.moon),)
    return _to_seeing(state, phase.heart, phase.conflict, phase.result, phase.moons[1:], events)


def _limits(state: State, phase: Narrating) -> dict[Subject, Severity]:
    """The stakes for the knight, by rank, and for each sort of NPC."""
    row = state.rules.stakes_chart.row(traits_counted(phase.conflict, state.rules))
    knight = row.novice if knight_of(state, phase.heart).attributes.zeal else row.veteran
    return {
        Subject.KNIGHT: knight,
        Subject.MAJOR_NPC: row.major_npc,
        Subject.MINOR_NPC: row.minor_npc,
    }


def narrating_options(state: State, phase: Narrating, seat: int, role: Role) -> Actions:
    """No effect at all, or the worst that is allowed for one subject."""
    limits = _limits(state, phase)
    if phase.result.won and limits[Subject.KNIGHT] is Severity.DEATH:
        limits[Subject.KNIGHT] = Severity.LIFE_CHANGE
    return Narrate(seat), *[_narrate(seat, *limit) for limit in limits.items()]


@shared
def _narrate(seat: int, subject: Subject, severity: Severity) -> Narrate:
    return Narrate(seat, (Effect(subject, severity),))


def refuse_narrate(state: State, phase: Narrating, action: Narrate) -> Refusal | None:
    knight, limits = knight_of(state, phase.heart), _limits(state, phase)
    for effect in action.effects:
        most = limits[effect.subject]
        if SEVERITIES.index(effect.severity) > SEVERITIES.index(most):
            return Why.ABOVE_THE_STAKES(
                bid=counted(traits_counted(phase.conflict, state.rules), "trait"),
                target=titled(
                    knight.attributes.rank if effect.subject is Subject.KNIGHT else effect.subject
                ),
                most=titled(most),
                severity=titled(effect.severity),
            )
        if phase.result.won and kills_the_knight(effect):
            return Why.WINNER_LIVES(knight=knight.name)
    return None


def narrate(state: State, phase: Narrating, action: Narrate) -> Step:
    """The scene goes on, unless the knight is dead."""
    heart, scene = phase.heart, playing(phase.heart, phase.result.won)
    events = (Narrated(action.seat, knight_of(state, heart).name, action.effects),)
    if any(map(kills_the_knight, action.effects)):
        return depart(state, heart, "died", scene, events)
    return in_phase(state, scene), events
