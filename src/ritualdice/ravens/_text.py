"""Thought and Memory in plain English."""

from collections.abc import Sequence
from typing import assert_never

from ritualdice._core import counted, listed, named, waiting

from ._bodies import Facts
from ._events import (
    DiceRolled,
    Ended,
    Event,
    Found,
    Gave,
    GiftsEnded,
    Laid,
    Located,
    Passed,
    ProseEnded,
    RagnarokCame,
    Rested,
    RoundBegan,
    Searched,
    Titled,
    Totalled,
    Voted,
    WillDemanded,
    Willed,
    WolfCalled,
)
from ._gifts import gift_sizes, may_will
from ._kennings import named_gift
from ._rules import RANKS
from ._state import (
    Giving,
    Laying,
    Locating,
    Opening,
    Outcome,
    Over,
    Reckoning,
    Scavenging,
    Voting,
    Willing,
    unhoarded,
)
from ._view import View
from ._wolves import WOLVES, refuse_wolf, wolves_may_come

_MOST_READ_OUT = 20
_TITLES = {"hugin": "Hugin, who is Thought", "munin": "Munin, who is Memory"}
_PROSE_ENDINGS = {
    "pile_empty": "The pile is empty.",
    "all_rested": "Every raven is tired.",
    "fenrir": "Fenrir ends the Prose.",
}
_RAGNAROK_CAUSES = {
    "vote": "There will be no other round.",
    "will": "The last gift is given.",
    "no_baubles": "No bauble is left to lay.",
}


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
    return _told([(fact.key, fact.value) for fact in facts])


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
    return _ending(phase.outcome, players)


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
        return _ending(phase.outcome, view.players)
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


def describe(event: Event, players: Sequence[str]) -> str:
    match event:
        case DiceRolled():
            rolls = zip(event.seats, event.faces, strict=False)
            return f"{listed(f'{players[seat]} rolls {face}' for seat, face in rolls)}."
        case Titled():
            return f"{players[event.seat]} is {_TITLES[event.title]}."
        case RoundBegan():
            return f"Round {event.round} begins."
        case Laid():
            return f"{players[event.seat]} lays {_baubles(event.count)} in the pile."
        case Located():
            return f"{players[event.seat]} tells of the place{_told(event.facts)}."
        case Found() | Searched():
            verb = "finds" if isinstance(event, Found) else "searches"
            body = f"body {event.body}{_told(event.facts)}"
            return f"{players[event.seat]} {verb} {body} and takes {_baubles(event.count)}."
        case Rested():
            return f"{players[event.seat]} rests."
        case WolfCalled():
            return f"{players[event.seat]} says that {event.wolf.title()} is here."
        case ProseEnded():
            rest = f", leaving {_baubles(event.put_away)} behind" if event.put_away else ""
            return f"{_PROSE_ENDINGS[event.reason]} The ravens fly home to give gifts{rest}."
        case Gave():
            return f"{players[event.seat]} gives {players[event.receiver]} {_gift(event)}."
        case Passed():
            return f"{players[event.seat]} passes."
        case WillDemanded():
            return f"Every raven has passed, so {players[event.seat]} must give Fenrir's Will."
        case Willed():
            giver, receiver = players[event.seat], players[event.receiver]
            lost = f", and loses {_baubles(event.put_away)}" if event.put_away else ""
            return f"{giver} gives {receiver} Fenrir's Will. {receiver} is out{lost}."
        case GiftsEnded():
            return "Every raven has passed, and the Gift Giving is over."
        case Voted():
            choice = "another round" if event.again else "Ragnarok"
            return f"{players[event.seat]} votes for {choice}."
        case RagnarokCame():
            return f"{_RAGNAROK_CAUSES[event.reason]} Ragnarok comes."
        case Totalled():
            return f"{players[event.seat]} {_hoard(event)}: a total of {event.total:,}."
        case Ended():
            return _ending(event.outcome, players)
        case _:
            assert_never(event)


def _told(facts: Sequence[tuple[str, str]]) -> str:
    """Facts in brackets, to follow what they are about."""
    return f" ({', '.join(f'{key}: {value}' for key, value in facts)})" if facts else ""


def _ending(outcome: Outcome, players: Sequence[str]) -> str:
    if not outcome.winners:
        return "Every hoard is empty, so nobody wins."
    hugins, munins = named(outcome.hugins, players), named(outcome.munins, players)
    if outcome.hugins == outcome.munins:
        return f"{hugins} {_win(outcome.hugins)} as both Hugin and Munin."
    return (
        f"{hugins} {_win(outcome.hugins)} as Hugin, with the highest total. "
        f"{munins} {_win(outcome.munins)} as Munin, with the lowest."
    )


def _win(seats: tuple[int, ...]) -> str:
    return "wins" if len(seats) == 1 else "win"


def _baubles(count: int) -> str:
    return counted(count, "bauble") if count else "nothing"


def _gift(gave: Gave) -> str:
    gift = _baubles(gave.count) if gave.count else "only words"
    if gave.kenning is None:
        return gift
    known = named_gift(gave.kenning)
    return f"{gift}: {f'{known.name} ({known.meaning})' if known else gave.kenning}"


def _hoard(event: Totalled) -> str:
    values, cards = event.values, event.baubles == "cards"
    if not values:
        return "has an empty hoard"
    if len(values) > _MOST_READ_OUT:
        shown = f"{len(values):,} {event.baubles}"
    else:
        shown = listed(RANKS[value % len(RANKS)] if cards else value for value in values)
    return f"{'turns up' if cards else 'rolls'} {shown}"
