"""What happened, in plain English."""

from collections.abc import Sequence
from typing import assert_never

from ritualdice._core import Said, counted, listed, plain_ending

from .._model import events as told
from .._model.conflict import ConflictOdds, Effect
from .._model.events import Event
from .._model.phases import Fate, Outcome
from .._sheet.attributes import Attributes
from .._sheet.terms import HEART, Attribute, Severity, Subject, Target, titled

_ENDS = {
    "died": "{} is dead",
    "corrupted": "{} is corrupted, and has joined the demons",
    "retired": "{} has retired",
    "charged": "{} has charged into the Mistake, and will not come back",
    "serving": "{} serves on",
}
_SEVERITIES = {
    Severity.NEGLIGIBLE: "is left with no lasting mark",
    Severity.MINOR: "is changed in a minor way",
    Severity.MAJOR: "is changed in a major way",
    Severity.LIFE_CHANGE: "is changed for life",
    Severity.DEATH: "dies",
}
_MOST_FATES_TOLD = 20


def scores(attributes: Attributes) -> str:
    names = (*Attribute, "zeal" if attributes.zeal else "weariness")
    return ", ".join(f"{titled(name)} {getattr(attributes, name)}" for name in names)


def standing(odds: ConflictOdds) -> str:
    limits = (f"{titled(target)}: {titled(getattr(odds.stakes, target))}" for target in Target)
    return (
        f"The final value is {odds.final_value}, on {titled(odds.attribute)}: "
        f"a chance of {odds.win}.\n"
        f"Stakes for {counted(odds.traits_bid, 'trait')}. {'. '.join(limits)}."
    )


def ending(outcome: Outcome, players: Sequence[str]) -> str:
    """Nobody wins by the rulebook, but a house rule may name winners."""
    why = "by vote" if outcome.reason == "vote" else "at its scene limit"
    earlier, last = outcome.fates[:-_MOST_FATES_TOLD], outcome.fates[-_MOST_FATES_TOLD:]
    sentences = [f"The campaign ends {why}.", *(_fate(fate) for fate in last)]
    if earlier:
        sentences.append(f"{counted(len(earlier), 'knight')} went before them.")
    if outcome.winners:
        sentences.append(plain_ending(outcome, players))
    return " ".join(sentences)


def _fate(fate: Fate) -> str:
    return _ENDS[fate.end].format(fate.knight) + "."


def spoken_effects(effects: Sequence[Effect], knight: str = "the knight") -> str:
    """A sentence for some effects, with a space before it, or nothing if there are none."""
    subjects = {
        Subject.KNIGHT: knight,
        Subject.MAJOR_NPC: "a major character",
        Subject.MINOR_NPC: "a minor character",
    }
    clauses = []
    for effect in effects:
        note = f" ({effect.note})" if effect.note else ""
        clauses.append(f"{subjects[effect.subject]}{note} {_SEVERITIES[effect.severity]}")
    return f" The result: {listed(clauses)}." if clauses else ""


def describe(event: Event, players: Sequence[str]) -> str:
    assert not isinstance(event, Said)  # The core words table talk.
    seat = getattr(event, "seat", None)
    who = "" if seat is None else players[seat]
    if (moon := getattr(event, "moon", None)) and not isinstance(event, told.Answered):
        who += f", as the {titled(moon)},"
    match event:
        case told.Enlisted(knight=knight):
            return f"{who} enlists {knight.name}, a {knight.attributes.rank}."
        case told.Taken(trait=trait):
            return f"{event.knight} gains the {titled(trait.category)} {trait}."
        case told.Voted():
            return f"{who} votes to stop."
        case told.SceneAsked():
            return f"{who} asks to frame a scene for {event.knight}."
        case told.Yielded():
            return f"{who} yields."
        case told.Framed():
            return f"And so it began: {who} frames scene {event.scene}, for {event.knight}."
        case told.BroughtIn():
            return f"{event.knight} comes into {event.trait}."
        case told.Spent():
            return f"{event.knight}'s {event.trait} is spent."
        case told.Closed():
            return f"And so it was: {f'{who} closes the scene' if who else 'the scene ends'}."
        case told.Declared():
            return f"{who} declares a conflict of {titled(event.base)}."
        case told.Discussed():
            return f"{who} would {'settle' if event.settling else 'proceed'}." + spoken_effects(
                event.effects
            )
        case told.Settled():
            return "The conflict is settled without a roll." + spoken_effects(event.effects)
        case told.Offered():
            return f"{who} offers support to {players[event.to]}."
        case told.Answered():
            answer = "accepts" if event.accepted else "declines"
            return f"{who} {answer} the {titled(event.moon)}'s support."
        case told.Passed():
            return f"{who} passes."
        case told.Invoked(bid=bid):
            how = "free demonic" if bid.free else "heroic" if bid.side is HEART else "demonic"
            return f"{who} makes a {how} bid of {bid.trait}: now it is {titled(bid.attribute)}."
        case told.Cancelled():
            return f"{who} cancels {event.trait}: it is {titled(event.attribute)} again."
        case told.Objected():
            return f"{who} objects to {event.trait}."
        case told.Vetoed():
            return f"Both Moons bar {event.trait}, and {who} goes again."
        case told.Staked():
            return standing(event.odds)
        case told.Resolved():
            kept = f", keeps {event.kept}" if len(event.faces) > 1 else ""
            return (
                f"{event.knight} rolls {listed(event.faces)}{kept} against {event.final_value}, "
                f"and {'wins' if event.won else 'loses'}."
            )
        case told.Claimed():
            return f"{who} claims the narration."
        case told.Spoke():
            return f"{who} saw: {event.statement}"
        case told.Narrated():
            return f"{who} narrates." + spoken_effects(event.effects, event.knight)
        case told.CheckCalled():
            return f"{who} calls an experience check for {event.knight}."
        case told.Judged():
            return f"{who} {'confirms' if event.confirmed else 'denies'} the check."
        case told.Checked():
            result = "an advance" if event.face <= event.score else "a refresh"
            return f"{event.knight}'s check is {event.face} against {event.score}: {result}."
        case told.Refreshed():
            return f"All of {event.knight}'s traits are fresh."
        case told.Advanced():
            return f"{event.knight} advances in {titled(event.base)}: {scores(event.attributes)}."
        case told.Promoted():
            return f"{event.knight}'s Zeal is gone: the novice is a veteran."
        case told.Replaced():
            return f"{event.knight}'s {event.old} gives way to {event.new}."
        case told.Departed(fate=fate):
            return _fate(fate)
        case told.Ended():
            return ending(event.outcome, players)
        case _:
            assert_never(event)
