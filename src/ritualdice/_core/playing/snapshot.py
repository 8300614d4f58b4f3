"""The one message that a front end needs for a seat."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from ..data.menu import MenuEntry, menu_entry
from ..data.writing import shown_data
from ..defining.game import AnyGame
from ..defining.talk import Say
from ..notation.writing import write_action
from ..shapes.marks import DataOf
from ..values.bases import BaseAction, BaseEvent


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


class Snapshot(TypedDict):
    """All that a seat may know and may do, as plain JSON data."""

    game: str
    """The game's name."""
    seat: int | None
    """Whom it is for. A spectator has no seat."""
    players: list[str]
    """The players' names, by seat."""
    count: int
    """How many actions there have been. Pass it as ``since`` the next time."""
    view: Annotated[dict[str, Any], DataOf("view")]
    """The seat's view, with what its properties derive."""
    summary: str
    """The table in plain English."""
    prompt: str
    """The question that is before the seat, or whom the game is waiting on."""
    outcome: Annotated[dict[str, Any], DataOf("outcome")] | None
    """How the game ended, if it has."""
    events: list[EventEntry]
    """What the seat has been told after the first ``since`` actions."""
    menu: list[MenuEntry]
    """Each verb that the seat may use now."""
    odds: list[OddsEntry]
    """The chances of the gambles that are on the menu, in a game that states them."""
    ticket: str
    """What to send back with an answer, for ``play`` to take as ``expect``."""


def snapshot_of(
    game: AnyGame,
    state: Any,
    seat: int | None,
    *,
    count: int,
    events: Sequence[BaseEvent],
    story_length: int,
    ticket: str,
) -> Snapshot:
    """The snapshot of a state, with the last `events` of the seat's story."""
    view = game.view(state, seat)
    return Snapshot(
        game=game.name,
        seat=seat,
        players=list(view.players),
        count=count,
        view=shown_data(view),
        summary=game.summary(view),
        prompt=game.prompt(view),
        outcome=shown_data(game.outcome(state)),
        events=[
            EventEntry(number=number, text=game.narrate(e, view.players), data=shown_data(e))
            for number, e in enumerate(events, story_length - len(events))
        ],
        menu=[menu_entry(view, verb, listed) for verb, listed in _open(game, state, seat).items()],
        odds=[
            OddsEntry(
                action={key: value for key, value in shown_data(action).items() if key != "seat"},
                text=write_action(view, action),
                chances={result: str(chance) for result, chance in chances.items()},
            )
            for action, chances in game.odds(view).items()
        ],
        ticket=ticket,
    )


def _open(game: AnyGame, state: Any, seat: int | None) -> dict[type[Any], list[BaseAction]]:
    """A seat's listed actions by verb, and table talk, which is never listed."""
    by_verb: dict[type[Any], list[BaseAction]] = {}
    if seat is not None:
        for action in game.legal_actions(state, seat):
            by_verb.setdefault(type(action), []).append(action)
        if game.check(state, greeting := Say(seat, words="Hello.")) is None:
            by_verb[Say] = [greeting]
    return by_verb
