"""What happened, in plain English."""

from collections.abc import Sequence
from typing import assert_never

from ritualdice._core import shared
from ritualdice.authoring import Said, counted, listed, plain_ending

from .._model import events as told
from .._model.conflict import ConflictOdds
from .._model.events import Event
from .._model.phases import Fate, Outcome
from .._sheet.attributes import Attributes
from .._sheet.catalogue import relationship
from .._sheet.effects import Effect
from .._sheet.knights import COMRADE
from .._sheet.rules import StakesRow
from .._sheet.terms import HEART, Attribute, Severity, Subject, titled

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
SUBJECTS = {Subject.MAJOR_NPC: "a major character", Subject.MINOR_NPC: "a minor character"}
_MOST_FATES_TOLD = 20


@shared
def scores(attributes: Attributes) -> str:
    names = (*Attribute, "zeal" if attributes.zeal else "weariness")
    return ", ".join(f"{titled(name)} {getattr(attributes, name)}" for name in names)


def _staked(odds: ConflictOdds) -> str:
    """It gives no chance, since a variant may roll other dice."""
    row = odds.stakes
    return (
        f"The bidding ends on {titled(odds.attribute)}, with a final value of {odds.final_value}.\n"
        f"With {counted(odds.traits_bid, 'trait')} bid, the stakes are {titled(row.novice)} for a "
        f"novice, {titled(row.veteran)} for a veteran, {others_stakes(row)}."
    )


def others_stakes(row: StakesRow) -> str:
    major, minor = titled(row.major_npc), titled(row.minor_npc)
    return f"{major} for a major character and {minor} for a minor one"


def ending(outcome: Outcome, players: Sequence[str]) -> str:
    """Nobody wins by the rulebook, but a house rule may name winners."""
    why = "by vote" if outcome.reason == "vote" else "after its last scene"
    earlier, last = outcome.fates[:-_MOST_FATES_TOLD], outcome.fates[-_MOST_FATES_TOLD:]
    sentences = [f"The campaign ends {why}.", *(spoken_fate(fate) for fate in last)]
    if earlier:
        sentences.append(f"{counted(len(earlier), 'knight')} went before them.")
    if outcome.winners:
        sentences.append(plain_ending(outcome, players))
    return " ".join(sentences)


def spoken_fate(fate: Fate) -> str:
    return _ENDS[fate.end].format(fate.knight) + "."


def spoken_effects(effects: Sequence[Effect], knight: str = "the knight") -> str:
    """Say "Vega is changed for life (a lost hand) and a minor character dies"."""
    return listed(
        f"{SUBJECTS.get(effect.subject, knight)} {_SEVERITIES[effect.severity]}"
        + (f" ({effect.note})" if effect.note else "")
        for effect in effects
    )


def _result(effects: Sequence[Effect], knight: str = "the knight") -> str:
    return f" As a result, {spoken_effects(effects, knight)}." if effects else ""


def terms(effects: Sequence[Effect], knight: str = "the knight") -> str:
    return f"settle, on the terms that {spoken_effects(effects, knight)}" if effects else "settle"


def _replaced(event: told.Replaced) -> str:
    if event.named is None:
        return f'{event.knight} gives up "{event.old}", and takes "{event.new}" in its place.'
    who = "comrade" if event.old == relationship(COMRADE).name else "relative"
    return f"{event.knight} names {event.named} as a {who}."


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
            wait = " It is pending until a scene brings it in." if trait.pending else ""
            return f'{event.knight} gains a new {titled(trait.category)}, "{trait.name}".{wait}'
        case told.Voted():
            return f"{who} votes to stop."
        case told.SceneAsked():
            return f"{who} asks to frame a scene for {event.knight}."
        case told.Yielded():
            return f"{who} yields the scene."
        case told.Framed():
            return f"And so it began: {who} frames scene {event.scene}, for {event.knight}."
        case told.BroughtIn():
            return f'"{event.trait}" enters the story of {event.knight}, and may now be bid.'
        case told.Spent():
            return f'For {event.knight}, "{event.trait}" is now fulfilled or past hope.'
        case told.Closed():
            return f"And so it was: {f'{who} closes the scene' if who else 'the scene ends'}."
        case told.Declared():
            return f"{who} declares a conflict of {titled(event.base)}."
        case told.Discussed():
            return f"{who} wants to {terms(event.effects) if event.settling else 'proceed'}."
        case told.Settled():
            return "The conflict is settled without a roll." + _result(event.effects)
        case told.Offered():
            whom = "the knight's foes" if event.to == seat else players[event.to]
            return f"{who} offers support to {whom}."
        case told.Answered():
            answer = "accepts" if event.accepted else "declines"
            return f"{who} {answer} the {titled(event.moon)}'s support."
        case told.Passed():
            return f"{who} passes."
        case told.Invoked(bid=bid):
            how = "free demonic" if bid.free else "heroic" if bid.side is HEART else "demonic"
            return f'{who} makes a {how} bid of "{bid.trait}", moving to {titled(bid.attribute)}.'
        case told.Cancelled():
            return f'{who} cancels "{event.trait}", moving back to {titled(event.attribute)}.'
        case told.Objected():
            return f'{who} objects to "{event.trait}".'
        case told.Vetoed():
            return f'Both Moons bar "{event.trait}", and {who} goes again.'
        case told.Modified():
            return (
                f"{event.knight} has {event.amount:+} for {event.reason}, "
                f"which makes the final value {event.final_value}."
            )
        case told.TraitLost():
            return f'{event.knight} loses "{event.trait}" for good.'
        case told.Staked():
            return _staked(event.odds)
        case told.Resolved():
            kept = f", keeps {event.kept}" if len(event.faces) > 1 else ""
            return (
                f"{event.knight} rolls {listed(event.faces)}{kept} against {event.final_value}, "
                f"and {'wins' if event.won else 'loses'}."
            )
        case told.Claimed():
            return f"{who} claims the narration."
        case told.Spoke():
            return f"{who} tells what the Moon saw: {event.statement}"
        case told.Narrated():
            return f"{who} narrates." + _result(event.effects, event.knight)
        case told.CheckCalled():
            return f"{who} calls an experience check for {event.knight}."
        case told.Judged():
            return f"{who} {'confirms' if event.confirmed else 'denies'} the check."
        case told.Checked():
            result = "advances" if event.face <= event.score else "refreshes"
            return (
                f"The check rolls {event.face} against {event.score}, so {event.knight} {result}."
            )
        case told.Refreshed():
            return f"All of {event.knight}'s traits may be bid again."
        case told.Advanced():
            now = scores(event.attributes)
            return f"{event.knight} raises {titled(event.base)}, and now has {now}."
        case told.Promoted():
            return f"{event.knight}'s Zeal is gone, and the novice becomes a veteran."
        case told.Replaced():
            return _replaced(event)
        case told.Departed(fate=fate):
            return spoken_fate(fate)
        case told.Ended():
            return ending(event.outcome, players)
        case _:
            assert_never(event)
