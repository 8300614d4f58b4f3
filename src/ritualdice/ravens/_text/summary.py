"""Thought and Memory in plain English."""

from ritualdice._core import counted, listed, named, waiting

from .._chapters.gifts import gift_sizes, may_will
from .._chapters.wolves import WOLVES, refuse_wolf, wolves_may_come
from .._model.bodies import Facts
from .._model.phases import (
    Giving,
    Laying,
    Locating,
    Opening,
    Over,
    Reckoning,
    Scavenging,
    Voting,
    Willing,
)
from .._model.state import unhoarded
from .._view import View
from .narration import ending, told


def summary(view: View) -> str:
    lines = [_heading(view)]
    if view.place:
        lines.append(f"The place{_known(view.place)}.")
    for number, body in enumerate(view.bodies, start=1):
        lines.append(f"Body {number}, found by {view.players[body.finder]}{_known(body.facts)}.")
    if view.wolves:
        by = (
            ""
            if view.fenrir_caller is None
            else f" {view.players[view.fenrir_caller]} called Fenrir."
        )
        lines.append(f"Wolves: {listed(wolf.title() for wolf in view.wolves)}.{by}")
    return "\n".join([*lines, *(_raven(view, seat) for seat in range(len(view.players)))])


def _known(facts: Facts) -> str:
    return told([(fact.key, fact.value) for fact in facts])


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
            return f"{round_}, the Prose: {awaited} to play. {pile}{rests}"
        case Giving():
            last = "" if phase.last_gift is None else f" The last gift was {phase.last_gift}."
            passes = f" Passes in a row: {phase.passes}." if phase.passes else ""
            return f"{round_}, the Gift Giving: {awaited} to play.{last}{passes}"
        case Willing():
            return f"{round_}, the Gift Giving: {awaited} to give Fenrir's Will."
        case Voting():
            again = named(phase.again, players)
            return f"{round_}, after the gifts: {awaited} to vote. For another round: {again}."
        case Reckoning():
            return "Ragnarok: the hoards are to be totalled."
    return ending(phase.outcome, players)


def _raven(view: View, seat: int) -> str:
    phase, player, hoard = view.phase, view.players[seat], counted(view.hoards[seat], "bauble")
    if isinstance(phase, Over):
        total = phase.outcome.totals[seat]
        return f"{player} is out." if total is None else f"{player}: {hoard}, worth {total:,}."
    if phase == Reckoning(seat):
        return f"{player} is out."
    role = {view.hugin: " (Hugin)", view.munin: " (Munin)"}.get(seat, "")
    return f"{player}{role}: {hoard}."


def prompt(view: View) -> str:
    phase = view.phase
    if isinstance(phase, Over):
        return ending(phase.outcome, view.players)
    question = _question(view) if view.seat in view.awaiting else waiting(view)
    if view.seat is None or not wolves_may_come(phase, len(view.players)):
        return question
    wolves = [wolf.title() for wolf in WOLVES.values() if not refuse_wolf(view.wolves, wolf)]
    return f"{question} You may call {listed(wolves, 'or')}." if wolves else question


def _question(view: View) -> str:
    phase, rules = view.phase, view.rules
    match phase:
        case Laying():
            most = min(rules.max_pile, unhoarded(rules, view.hoards))
            return f"You are Hugin. Lay {_span(1, most)} in the pile."
        case Locating():
            return "You are Munin. Locate the dead: tell of the place where they lie."
        case Scavenging():
            search = " or search an old one" if view.bodies else ""
            take = _span(int(rules.must_take), min(rules.handful, view.pile))
            return f"Find a new body{search} and take {take}, or rest."
        case Giving():
            sizes = gift_sizes(view.hoards[phase.seat], phase.last_gift, rules)
            gift = _span(sizes[0], sizes[-1]) if sizes[0] else "a gift of words (0)"
            if phase.given < len(view.players):
                return f"Give another raven {gift}."
            will = " or Fenrir's Will" if may_will(rules, view.fenrir_caller, phase.seat) else ""
            return f"Give another raven {gift}{will}, or pass."
        case Willing():
            return "Give Fenrir's Will to another raven, who will be out of the game."
    return "Vote: again, for another round, or ragnarok, to end the game."


def _span(least: int, most: int) -> str:
    return f"{least} to {most:,} baubles" if least < most else counted(most, "bauble")
