"""The one message that a front end needs for a seat."""

from collections.abc import Sequence
from typing import Annotated, Any

from typing_extensions import TypedDict

from ..data.menu import MenuEntry, menu_entry
from ..data.writing import shown_data
from ..engine.talk import Say
from ..games.game import AnyGame, words_of
from ..notation.writing import write_action
from ..shapes.checks import require_type
from ..shapes.marks import DataOf
from ..values.bases import BaseAction, BaseEvent
from ..wording.cards import SeatCard
from ..wording.prompts import odds_line, with_odds
from ..wording.words import Words

_NO_GOAL = "This game does not say how it is won. Ask whoever chose it."


class EventEntry(TypedDict):
    """One event of a seat's story."""

    number: int
    """Its place in this seat's story, from 0."""
    text: str
    """What happened. Any narration follows on further lines, each behind a bar."""
    data: Annotated[dict[str, Any], DataOf("event")]
    """The event itself."""


class OddsEntry(TypedDict):
    """The chances of one gamble that the seat may take now."""

    action: dict[str, Any]
    """The gamble, as an answer to the menu."""
    text: str
    """The gamble, as it is typed."""
    chances: dict[str, str]
    """The chance of each result, as a fraction such as ``"3/4"``."""
    sentence: str
    """The gamble and its chances, for a player."""


class CountEntry(TypedDict):
    """One number on a seat's card."""

    label: str
    """What is counted."""
    value: int
    """How many."""


class SeatEntry(TypedDict):
    """What the table shows of one seat."""

    name: str
    """The player's name."""
    tags: list[str]
    """Roles, titles and conditions. Each who has won has the tag ``"winner"``."""
    counts: list[CountEntry]
    """Scores, and what the seat holds."""
    lines: list[str]
    """Anything else, in short sentences."""


class Snapshot(TypedDict):
    """All that a seat may know and may do, as plain JSON data."""

    game: str
    """The game's name."""
    seat: int | None
    """Whom it is for. A spectator has no seat."""
    players: list[str]
    """The players' names, by seat."""
    count: int
    """How many actions there have been, rolls included."""
    view: Annotated[dict[str, Any], DataOf("view")]
    """The seat's view, with what its properties derive."""
    summary: str
    """The table in plain English."""
    prompt: str
    """The question that is before the seat, or whom the game is waiting on."""
    outcome: Annotated[dict[str, Any], DataOf("outcome")] | None
    """How the game ended, if it has."""
    events: list[EventEntry]
    """What the seat has been told after the first ``keep`` events of its story."""
    menu: list[MenuEntry]
    """Each verb that the seat may use now."""
    odds: list[OddsEntry]
    """The chances of the gambles that are on the menu, in a game that states them."""
    ticket: str
    """What to send back with an answer, for ``play`` to take as ``expect``."""
    base: str
    """The name of the game under any variants."""
    goal: str
    """How this seat wins, or what its role is for."""
    seats: list[SeatEntry]
    """What the table shows of each seat."""
    cursor: str
    """Opaque text that stands for the story so far. Pass it as ``since`` the next time."""
    keep: int
    """How many of the events that the client holds are still true. ``events`` follows on."""
    house_rules: list[str]
    """A paragraph for each variant that is in force. Show them at the start of the story."""


def snapshot_of(
    game: AnyGame,
    state: Any,
    seat: int | None,
    *,
    count: int,
    events: Sequence[BaseEvent],
    story_length: int,
    ticket: str,
    cursor: str,
) -> Snapshot:
    """The snapshot of a state, with the last `events` of the seat's story."""
    view, outcome, words = game.view(state, seat), game.outcome(state), words_of(game)
    captions, keep = words.captions, story_length - len(events)
    listed = _open(game, state, seat)
    # A variant's new verbs come after the game's own, and talk comes last.
    verbs = dict.fromkeys([*(v for v in words.captions if v in listed and v is not Say), *listed])
    winners = outcome.winners if outcome else ()
    odds = [
        OddsEntry(
            action={key: value for key, value in shown_data(action).items() if key != "seat"},
            text=write_action(view, action),
            chances={result: str(chance) for result, chance in chances.items()},
            sentence=odds_line(view, action, chances, captions),
        )
        for action, chances in game.odds(view).items()
    ]
    return Snapshot(
        game=game.name,
        seat=seat,
        players=list(view.players),
        count=count,
        view=shown_data(view),
        summary=game.summary(view),
        prompt=with_odds(words.prompt(view), (entry["sentence"] for entry in odds)),
        outcome=shown_data(outcome),
        events=[
            EventEntry(number=number, text=game.narrate(e, view.players), data=shown_data(e))
            for number, e in enumerate(events, keep)
        ],
        menu=[menu_entry(view, verb, listed[verb], captions) for verb in verbs],
        odds=odds,
        ticket=ticket,
        base=game.base,
        goal=_goal(words, view),
        seats=[
            _seat_entry(name, words.seats(view, n) if words.seats else SeatCard(), n in winners)
            for n, name in enumerate(view.players)
        ],
        cursor=cursor,
        keep=keep,
        house_rules=list(game.house_rules),
    )


def _goal(words: Words, view: Any) -> str:
    if words.goal:
        return words.goal(view)
    return words.section.about if words.section and words.section.is_goal else _NO_GOAL


def _seat_entry(name: str, card: SeatCard, has_won: bool) -> SeatEntry:
    require_type(card, SeatCard, "The result of seats")
    return {
        "name": name,
        "tags": [*card.tags, "winner"] if has_won else [*card.tags],
        "counts": [{"label": label, "value": value} for label, value in card.counts.items()],
        "lines": [*card.lines],
    }


def _open(game: AnyGame, state: Any, seat: int | None) -> dict[type[Any], list[BaseAction]]:
    """A seat's listed actions by verb, and table talk, which is never listed."""
    by_verb: dict[type[Any], list[BaseAction]] = {}
    if seat is not None:
        for action in game.legal_actions(state, seat):
            by_verb.setdefault(type(action), []).append(action)
        if game.check(state, greeting := Say(seat, words="Hello.")) is None:
            by_verb[Say] = [greeting]
    return by_verb
