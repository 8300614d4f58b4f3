"""What the web table's scripts are sent, and how their answers are read, under any host."""

from typing import Any, NotRequired

from markdown_it import MarkdownIt
from typing_extensions import TypedDict

import ritualdice as rd
from ritualdice import lab, starboard

from .manners import best_bot


class Update(TypedDict):
    """The table as one seat, or a spectator, sees it. It holds no secret."""

    snapshot: rd.Snapshot
    board: str | None
    """The board as SVG, in a game that has one."""
    stand_ins: NotRequired[list[int]]
    """The numbers of the events that a stand-in's moves caused."""
    seat_notes: NotRequired[list[str | None]]
    """A word on who holds each seat, such as "bot" or "away"."""
    seconds_left: NotRequired[int | None]
    """How long the awaited seats have left to answer."""


class About(TypedDict):
    """What the form for a new game asks."""

    fewest: int
    most: int
    usual: int
    has_strong_bot: bool


class Setup(TypedDict):
    """What a new game can be."""

    schema: dict[str, Any]
    """The schema of the switches."""
    recommended: dict[str, Any]
    """The switches that are advised for so many players."""


class Problem(TypedDict):
    """Why a request was turned down. Nothing has changed."""

    code: str
    message: str
    field: str | None
    """The field of the answer that is at fault, if there is one."""


def update_for(match: rd.AnyMatch, seat: int | None, since: str | None = None) -> Update:
    """What to send to a page whose last cursor was `since`."""
    view = match.view(seat)
    board = starboard.board_svg(view) if isinstance(view, starboard.View) else None
    return Update(snapshot=match.snapshot(seat, since), board=board)


def action_for(
    match: rd.HostedMatch, seat: int, answer: str | dict[str, Any], words: str = ""
) -> rd.BaseAction:
    """A typed line or an answer to the menu, with the words that were written in the box."""
    game, view = match.game, match.view(seat)
    if isinstance(answer, str):
        typed = game.parse_action(view, answer)
        if not words.strip():
            return typed
        answer = rd.to_data(typed)
    if isinstance(answer, dict) and words.strip():
        answer = answer | {"words": f"{answer.get('words') or ''}\n{words}".strip()}
    return game.action_from_data(view, answer)


def rules_html(game: rd.AnyGame, rules: object) -> str:
    """How to play under these switches. Any HTML in the text is escaped."""
    html: str = MarkdownIt("js-default").disable("image").render(game.rules_text(rules))
    return html


def about_game(game: rd.AnyGame) -> About:
    counts, wished = game.player_counts, 2 if game.base == "starboard" else 4
    return About(
        fewest=counts[0],
        most=counts[-1],
        usual=min(counts, key=lambda count: abs(count - wished)),
        has_strong_bot=best_bot(game) is not lab.sensible_bot(game),
    )


def setup_for(game: rd.AnyGame, players: int) -> Setup:
    rules = game.recommended(players)
    return Setup(schema=rd.json_schema(type(rules)), recommended=rd.to_data(rules))


def problem_of(error: rd.RitualDiceError) -> Problem:
    """An error in a player's words."""
    message, field = str(error), None
    if isinstance(error, rd.IllegalAction):
        field = error.refusal.details.get("field")
    elif isinstance(error, rd.LoadError):
        message, field = error.details["message"], error.details["field"]
    return Problem(code=error.code, message=message, field=str(field) if field else None)
