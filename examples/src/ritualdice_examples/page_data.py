"""What the web table's scripts are sent, and how their answers are read, under any host."""

import re
from random import Random
from typing import Any, NotRequired

from markdown_it import MarkdownIt
from typing_extensions import TypedDict

import ritualdice as rd
from ritualdice import hosting, lab, starboard

PAGE_ACTIONS, PAGE_LETTERS = 200, 100_000
"""A page of a story ends after so many actions, or so many letters of the players' own."""


class Update(TypedDict):
    """The table as one seat, or a spectator, sees it. It holds no secret."""

    snapshot: rd.Snapshot
    board: str | None
    """The board as SVG, in a game that has one."""
    in_force: NotRequired[list[str]]
    """Which rules are in force, in paragraphs. It comes whenever the story starts afresh."""
    earlier: NotRequired[str]
    """Only the end of the story was sent. `story_page` takes this, and gives the page before."""
    earlier_games: NotRequired[int]
    """How many earlier games of this table the host can tell the story of."""
    stand_ins: NotRequired[list[int]]
    """The numbers of the events that a stand-in's moves caused."""
    seat_notes: NotRequired[list[str | None]]
    """A word on who holds each seat, such as "bot" or "away"."""
    seconds_left: NotRequired[int | None]
    """How long the awaited seats have left to answer."""


class Told(TypedDict):
    """One event of a story, as a snapshot has it."""

    number: int
    text: str
    data: dict[str, Any]


class StoryPage(TypedDict):
    """A stretch of one seat's story."""

    players: list[str]
    events: list[Told]
    earlier: str | None
    """What to ask for next, unless the story begins here."""
    in_force: list[str]
    """Which rules were in force, if the story begins here."""


class Hint(TypedDict):
    """What a bot would do in the person's place. No answer means that it would wait."""

    answer: dict[str, Any] | None
    warning: str | None
    """The move's warning, if the bot found no move without one."""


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
    defaults: dict[str, Any]
    recommended: dict[str, Any]
    """The switches with our house rules added."""
    house_rules: list[str]
    """A paragraph for each variant that is in force."""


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
    snapshot = match.snapshot(seat, since or match.cursor(seat))
    update, events = Update(snapshot=snapshot, board=board), snapshot["events"]
    if not since or len(events) > PAGE_ACTIONS or _letters(events) > PAGE_LETTERS:
        length = snapshot["keep"] + len(events)
        snapshot["events"], earlier = _page(match, seat, length)
        snapshot["keep"] = length - len(snapshot["events"])
        if earlier:
            update["earlier"] = earlier
    if not snapshot["keep"] or "earlier" in update:
        update["in_force"] = rules_in_force(match)
    return update


def story_page(match: rd.AnyMatch, seat: int | None, before: str | None) -> StoryPage:
    """The page that an update or a later page called `earlier`, or for ``None`` the last page.

    :raises InvalidInput: If the story has no such page.
    """
    if before is None:
        cut, length = match, match.snapshot(seat, match.cursor(seat))["keep"]
    elif place := re.fullmatch(r"(\d{1,9})-(\d{1,9})", str(before)):
        cut, length = match.at(int(place[1])), int(place[2])
    else:
        raise rd.InvalidInput("The story has no such page.")
    events, earlier = _page(cut, seat, length)
    in_force = [] if earlier else rules_in_force(match)
    return StoryPage(players=list(match.players), events=events, earlier=earlier, in_force=in_force)


def _page(match: rd.AnyMatch, seat: int | None, length: int) -> tuple[list[Told], str | None]:
    """The last page of a story that has `length` events, and the name of the page before it."""
    start, letters = match.action_count, 0
    for action in reversed(match.actions_since(max(0, start - PAGE_ACTIONS))):
        start, letters = start - 1, letters + len(getattr(action, "words", ""))
        if letters > PAGE_LETTERS:
            break
    told = match.events(seat, start)
    first = length - len(told)
    events = [
        Told(number=n, text=match.game.narrate(e, match.players), data=rd.to_data(e))
        for n, e in enumerate(told, first)
    ]
    return events, f"{start}-{first}" if start and first > 0 else None


def _letters(events: list[Told]) -> int:
    return sum(len(event["text"]) for event in events)


def rules_in_force(match: rd.AnyMatch) -> list[str]:
    """A variant's house rules, and then whose switches are in force, or each that was changed."""
    game, rules = match.game, match.state.rules
    _, news = hosting.Table.open(rd.Match.from_state(game, match.state, seed=0), now=0)
    notices = [told.text for told in news if told.kind == "notice" and told.seat is None]
    variants, settings = notices[: len(game.house_rules)], notices[len(game.house_rules) :]
    if not settings:
        return variants or ["This table plays the author's game, with no house rules."]
    if rules == game.recommended(len(match.players)):
        return [*variants, "This table plays with our house rules."]
    return [*variants, *settings]


def best_bot(game: rd.AnyGame) -> lab.Bot[Any, Any]:
    """The game's strong bot, or its sensible one if it has no other."""
    try:
        return lab.strong_bot(game)
    except rd.InvalidInput:
        return lab.sensible_bot(game)


def hint_for(match: rd.AnyMatch, seat: int, bot: lab.Bot[Any, Any], rng: Random) -> Hint:
    """The bot's choice. If the game would warn against it, the bot chooses among the others."""
    view, actions = match.view(seat), match.legal_actions(seat)
    warned: list[Hint] = []
    while actions and (action := bot(view, actions, rng)) is not None:
        hint = Hint(answer=rd.to_data(action), warning=match.game.warning(view, action))
        if not hint["warning"]:
            return hint
        warned.append(hint)
        if action not in actions:  # The bot wrote it, and would write the like again.
            break
        actions = tuple(other for other in actions if other != action)
    return warned[0] if warned else Hint(answer=None, warning=None)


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
    return Setup(
        schema=rd.json_schema(game.rules_type),
        defaults=rd.to_data(game.rules_type()),
        recommended=rd.to_data(game.recommended(players)),
        house_rules=list(game.house_rules),
    )


def problem_of(error: rd.RitualDiceError) -> Problem:
    """An error in a player's words."""
    code, message, field = error.code, str(error), None
    if isinstance(error, rd.IllegalAction):
        field = error.refusal.details.get("field")
    elif isinstance(error, rd.NotationError) and error.refusal:
        # The line was understood, so the fault is against a rule and not in the typing.
        code = error.refusal.code
    elif isinstance(error, rd.LoadError):
        message, field = error.details["message"], error.details["field"]
    return Problem(code=code, message=message, field=str(field) if field else None)
