"""The table at a glance: whose turn it is, the story so far, the wolves and the hoards."""

from collections.abc import Iterator

from ritualdice._core import counted, listed, named

from .._model.bodies import Facts
from .._model.phases import (
    Dusk,
    Giving,
    Laying,
    Locating,
    Opening,
    Outcome,
    Over,
    Reckoning,
    RollingOff,
    Scavenging,
    Voting,
    Willing,
)
from .._model.titles import tied
from .._view import View
from .narration import ending, told


def summary(view: View) -> str:
    ravens = (_raven(view, seat) for seat in range(len(view.players)))
    return "\n".join([_heading(view), *_story(view), *_wolves(view), *ravens])


def _heading(view: View) -> str:
    phase, players = view.phase, view.players
    round_, awaited = f"Round {view.round}", named(view.awaiting, players)
    pile = f"The pile holds {counted(view.pile, 'bauble')}."
    match phase:
        case Opening():
            return f"The opening: {named(phase.seats, players)} to roll."
        case Laying():
            return f"{round_}: {awaited} to lay the pile."
        case Locating():
            return f"{round_}: {awaited} to tell of the place. {pile}"
        case Scavenging():
            rests = f" Rests in a row: {phase.rests}." if phase.rests else ""
            return f"{round_}, the Prose: {players[phase.seat]} to play. {pile}{rests}"
        case Giving():
            lap = _daylight(phase, view.rules.gift_laps)
            last = "" if phase.last_gift is None else f" The last gift was {phase.last_gift}."
            passes = f" Passes in a row: {phase.passes}." if phase.passes else ""
            return f"{round_}, the Gift Giving: {players[phase.seat]} to play.{lap}{last}{passes}"
        case Dusk():
            return f"{round_}, the Gift Giving: dusk falls, and two dice are to be rolled."
        case Willing():
            return f"{round_}, the Gift Giving: {awaited} to give Fenrir's Will."
        case Voting():
            again = named(phase.again, players)
            return f"{round_}, after the gifts: {awaited} to vote. For another round: {again}."
        case Reckoning():
            return "Ragnarok: the hoards are to be totalled."
        case RollingOff():
            return f"Ragnarok: {named(tied(phase.standing), players)} to roll off their tie."
    return ending(phase.outcome, players)


def _daylight(phase: Giving, laps: int | None) -> str:
    if phase.turns_left is not None:
        return f" Night comes in {counted(phase.turns_left, 'turn')}."
    return "" if laps is None else f" Lap {phase.laps + 1} of {laps} before dusk."


def _story(view: View) -> Iterator[str]:
    if view.place or view.place_words:
        yield f"The place{_known(view.place)}."
    if view.place_words:
        yield _quoted(view.place_words)
    for number, body in enumerate(view.bodies, start=1):
        yield f"Body {number}, found by {view.players[body.finder]}{_known(body.facts)}."
        yield from map(_quoted, body.tellings)


def _known(facts: Facts) -> str:
    return told([(fact.key, fact.value) for fact in facts])


def _quoted(words: str) -> str:
    """As in `Game.narrate`, a player's words stand behind a bar, and cannot pass for the game's."""
    return f"  | {words}"


def _wolves(view: View) -> Iterator[str]:
    if not view.wolves:
        return
    line = f"Wolves: {listed(wolf.title() for wolf in view.wolves)}."
    if view.fenrir_caller is not None:
        price = "" if view.rules.caller_may_win else ", and can hold no title"
        line += f" {view.players[view.fenrir_caller]} called Fenrir{price}."
    yield line


def _raven(view: View, seat: int) -> str:
    player, hoard = view.players[seat], counted(view.hoards[seat], "bauble")
    match view.phase:
        case Over(Outcome(totals=totals)) | RollingOff(Outcome(totals=totals)):
            total = totals[seat]
            return f"{player} is out." if total is None else f"{player}: {hoard}, worth {total:,}."
        case Reckoning(out) if out == seat:
            return f"{player} is out."
    role = {view.hugin: " (Hugin)", view.munin: " (Munin)"}.get(seat, "")
    return f"{player}{role}: {hoard}."
