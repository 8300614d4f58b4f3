"""The table at a glance: whose turn it is, the story so far, the wolves and the hoards."""

from collections.abc import Iterator

from ritualdice.authoring import counted, listed, named

from .._model import phases
from .._model.bodies import Facts
from .._model.state import rolled_off, tied
from .._view import View
from .narration import bracketed, ending, place_told
from .seats import RAGNAROK, has_nothing_to_count, seats

_LONGEST_NAME = 30


def summary(view: View) -> str:
    ravens = [_raven(view, seat) for seat in range(len(view.players))]
    if has_nothing_to_count(view) and view.hugin is not None and view.munin is not None:
        hugin, munin = view.players[view.hugin], view.players[view.munin]
        ravens = [f"{hugin} is Hugin, and {munin} is Munin. Every hoard is empty."]
    wolves = [f"Wolves: {listed(wolf.title() for wolf in view.wolves)}."] if view.wolves else []
    return "\n".join([*_story(view), *wolves, *ravens])


def heading(view: View) -> str:
    phase, players = view.phase, view.players
    round_, awaited = f"Round {view.round}", named(view.awaiting, players)
    pile = f"The pile holds {counted(view.pile, 'bauble')}."
    match phase:
        case phases.Opening():
            return f"The opening: {named(phase.seats, players)} to roll."
        case phases.Laying():
            return f"{round_}: {awaited} to lay the pile."
        case phases.Locating():
            return f"{round_}: {awaited} to tell of the place. {pile}"
        case phases.Scavenging():
            rests = f" Rests in a row: {phase.rests}." if phase.rests else ""
            return f"{round_}, the Prose: {players[phase.seat]} to play. {pile}{rests}"
        case phases.Giving():
            lap = _daylight(phase, view.rules.gift_laps)
            last = f" The last gift was {phase.last_gift or 'only words'}." if phase.given else ""
            passes = f" Passes in a row: {phase.passes}." if phase.passes else ""
            return f"{round_}, the Gift Giving: {players[phase.seat]} to play.{lap}{last}{passes}"
        case phases.Dusk():
            return f"{round_}, the Gift Giving: dusk falls, and the dice are to be rolled."
        case phases.Willing():
            return f"{round_}, the Gift Giving: {awaited} to give Fenrir's Will."
        case phases.Voting():
            again = f" For another round: {named(phase.again, players)}." if phase.again else ""
            return f"{round_}, after the gifts: {awaited} to vote.{again}"
        case phases.Reckoning():
            return "Ragnarok: the hoards are to be totalled."
        case phases.RollingOff():
            return f"Ragnarok: {named(tied(phase.standing), players)} to roll off their tie."
    return ending(phase.outcome, rolled_off(view, phase.outcome), players)


def _daylight(phase: phases.Giving, laps: int | None) -> str:
    if phase.turns_left is not None:
        return f" Night comes in {counted(phase.turns_left, 'turn')}."
    return "" if laps is None else f" Lap {phase.laps + 1} of {laps} before dusk."


def _story(view: View) -> Iterator[str]:
    if view.place or view.place_words:
        yield f"The place{place_told(_pairs(view.place))}{'.' if view.place else ':'}"
    if view.place_words:
        yield _quoted(view.place_words)
    for number, body in enumerate(view.bodies, start=1):
        yield f"Body {number}, found by {view.players[body.finder]}{bracketed(_pairs(body.facts))}."
        yield from map(_quoted, body.tellings)


def body_name(view: View, number: int) -> str:
    """A body's number, with the start of what was first told of it."""
    body = view.bodies[number - 1]
    if not (words := body.tellings[0] if body.tellings else ", ".join(f.value for f in body.facts)):
        return f"Body {number} was found by {view.players[body.finder]}"
    if len(words := words.removesuffix(".")) > _LONGEST_NAME:
        words = f"{words[:_LONGEST_NAME].rsplit(' ', 1)[0].rstrip(',.;')}..."
    return 'Body {} is "{}"'.format(number, words.replace('"', "'"))


def _pairs(facts: Facts) -> list[tuple[str, str]]:
    return [(fact.key, fact.value) for fact in facts]


def _quoted(words: str) -> str:
    """As in `Game.narrate`, a player's words stand behind a bar, and cannot pass for the game's."""
    return f"  | {words}"


def _raven(view: View, seat: int) -> str:
    player, hoard = view.players[seat], counted(view.hoards[seat], "bauble")
    is_plain = seat not in (view.hugin, view.munin, view.fenrir_caller)
    if is_plain and type(view.phase) not in RAGNAROK:
        return f"{player}: {hoard}."
    if seat == phases.who_is_out(view.phase):
        return f"{player} is out."
    tags, counts, lines = seats(view, seat)
    titles = f" ({listed(tags)})" if tags else ""
    worth = f", worth {counts['total']:,}" if "total" in counts else ""
    return " ".join([f"{player}{titles}: {hoard}{worth}.", *lines])
