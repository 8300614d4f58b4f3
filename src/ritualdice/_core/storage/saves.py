"""Matches, states and single actions as JSON text."""

from typing import Any, Union

from ..basics.caches import per_type
from ..basics.english import shown
from ..basics.errors import IllegalAction, InvalidInput, LoadError
from ..basics.limits import MAX_SAVE_BYTES
from ..data.convert import Source, as_object, read, require_keys
from ..data.editions import FORMAT, Edition, require_readable, revision_of
from ..data.writing import write
from ..engine.parts import A, E, O, R, S, V
from ..games.game import Game
from ..games.positions import first_state, state_fault
from ..playing.match import Match, opening, recorded
from ..shapes.checks import require, require_type
from ..shapes.marks import Count, Name
from ..shapes.shapes import members_of
from ..values.chance import Rolled
from .changed_rules import may_change, require_reached, require_winners
from .documents import read_json, write_json

_CONTENTS = {"actions": "a match", "state": "a state", "action": "an action"}


def dump_match(match: Match[R, S, V, A, E, O]) -> str:
    """A match as JSON: where it began, its seed, and every action. It holds every secret.

    >>> from ritualdice import starboard
    >>> dump_match(Match.start(starboard.GAME, ["Ann", "Bo"], seed=7))
    '{"format":4,"game":"starboard","players":["Ann","Bo"],...,"seed":7,"actions":[]}'
    """
    require_type(match, Match, "match")
    game, first = match.game, match.at(0).state
    rules: Any = first.rules
    start = {"players": list(first.players), "rules": write(rules, game.rules_type)}
    if first != first_state(game, first.players, rules):
        start = {"start": write(first, game.state_type)}
    actions = write(match.actions, _many(_action_or_roll(game)))
    body = {**start, "seed": match.seed, "actions": actions}
    if may_change(game):
        body["reached"] = write(match.state, game.state_type)
    return _dump(game, body, match.state)


def load_match(
    game: Game[R, S, V, A, E, O], text: str | bytes, *, max_bytes: int = MAX_SAVE_BYTES
) -> Match[R, S, V, A, E, O]:
    """Replay a saved match, checking each action.

    :param max_bytes: The size above which the text is refused unread.
    :raises LoadError: If the save is damaged, of another game or from a newer release, or if a
        variant's code has changed so that the replay ends somewhere else.

    >>> from ritualdice import starboard
    >>> match = Match.start(starboard.GAME, ["Ann", "Bo"], seed=7)
    >>> load_match(starboard.GAME, dump_match(match)) == match
    True
    """
    data, edition = _open(game, text, max_bytes, "actions")
    winners, reached = data.pop("winners", None), data.pop("reached", None)
    if "start" in data:
        _require_body(data, "start", "seed", "actions")
        first = _read_state(game, data, edition, "start")
    else:
        _require_body(data, "players", "rules", "seed", "actions")
        players = read(data["players"], tuple[Name, ...], edition, "players")
        rules = read(data["rules"], game.rules_type, edition, "rules")
        try:
            first = first_state(game, players, rules)
        except InvalidInput as error:
            raise LoadError(str(error), "players") from None
    try:
        match = opening(game, first, data["seed"])
    except InvalidInput as error:
        raise LoadError(str(error), "seed") from None
    for action in read(data["actions"], _many(_action_or_roll(game)), edition, "actions"):
        try:
            match = recorded(match, action)
        except IllegalAction as error:
            raise LoadError(str(error), "actions", match.action_count) from error
    require_winners(game, match.state, winners)
    if reached is not None:
        require_reached(game, match.state, reached, was_over=winners is not None)
    return match


def dump_state(game: Game[R, S, V, A, E, O], state: S) -> str:
    """A position as JSON, without its history. It holds every secret.

    :raises InvalidInput: If the position is impossible, or of another game.
    """
    require_type(game, Game, "game")
    if fault := state_fault(game, state, in_save=True):
        raise InvalidInput(fault)
    return _dump(game, {"state": write(state, game.state_type)}, state)


def load_state(
    game: Game[R, S, V, A, E, O], text: str | bytes, *, max_bytes: int = MAX_SAVE_BYTES
) -> S:
    """Read a saved position and check that it is possible.

    :raises LoadError: If the save is damaged, of another game or from a newer release.

    >>> from ritualdice import ravens
    >>> text = dump_state(ravens.GAME, ravens.position({"Ann": 3, "Bo": 0}))
    >>> load_state(ravens.GAME, text).hoards
    (3, 0)
    """
    data, edition = _open(game, text, max_bytes, "state")
    winners = data.pop("winners", None)
    _require_body(data, "state")
    state = _read_state(game, data, edition, "state")
    require_winners(game, state, winners)
    return state


def dump_action(game: Game[R, S, V, A, E, O], action: A | Rolled) -> str:
    """One action or roll as JSON, for a host that stores a row for each."""
    require_type(game, Game, "game")
    require(action, _action_or_roll(game), "action")
    return _dump(game, {"action": write(action, _action_or_roll(game))})


def load_action(
    game: Game[R, S, V, A, E, O], text: str | bytes, *, max_bytes: int = MAX_SAVE_BYTES
) -> A | Rolled:
    """Read a saved action or roll for `Match.extend`.

    :raises LoadError: If the save is damaged, of another game or from a newer release.

    >>> from ritualdice import ravens
    >>> load_action(ravens.GAME, dump_action(ravens.GAME, ravens.Lay(0, 12)))
    Lay(seat=0, count=12)
    """
    data, edition = _open(game, text, max_bytes, "action")
    _require_body(data, "action")
    action: A | Rolled = read(data["action"], _action_or_roll(game), edition, "action")
    return action


def _action_or_roll(game: Game[R, S, V, A, E, O]) -> object:
    return _or_roll(game.action_type)


@per_type
def _or_roll(actions: object) -> object:
    return Union[*members_of(actions), Rolled]


def _many(item: Any) -> object:
    return tuple[item, ...]


def _dump(game: Game[R, S, V, A, E, O], body: dict[str, Any], last: S | None = None) -> str:
    own: dict[str, Any] = {"revision": revision} if (revision := _revision(game)) else {}
    if last is not None and may_change(game) and (outcome := game.outcome(last)):
        own["winners"] = list(outcome.winners)
    return write_json({"format": FORMAT, "game": game.name, **own, **body})


def _revision(game: Game[R, S, V, A, E, O]) -> int:
    return revision_of(game.rules_type, game.state_type, game.action_type)


def _open(
    game: Game[R, S, V, A, E, O], text: str | bytes, max_bytes: int, wanted: str
) -> tuple[dict[str, Any], Edition]:
    """Check a save's envelope, and give the rest of it and its age."""
    require_type(game, Game, "game")
    require(max_bytes, Count, "max_bytes")
    data = as_object(read_json(text, max_bytes))
    if "format" not in data:
        raise LoadError("This is missing, so the file is not a save.", "format")
    version = read(data.pop("format"), int, Source.PROGRAM, "format")
    require_readable(version)
    if version < 1:
        raise LoadError(f"There is no format {version}.", "format")
    if (name := data.pop("game", None)) != game.name:
        raise LoadError(f"The save is of the game {shown(name)}, not {game.name!r}.", "game")
    revision = read(data.pop("revision", 0), Count, Source.PROGRAM, "revision")
    if revision > _revision(game):
        raise LoadError(
            f"The save is of revision {revision} of {game.name}, and this program has revision "
            f"{_revision(game)}. Open it with the newer one.",
            "revision",
        )
    for key, contents in _CONTENTS.items():
        if key in data and wanted not in data:
            raise LoadError(f"The save holds {contents}, not {_CONTENTS[wanted]}.")
    return data, Edition(version, revision)


def _require_body(data: dict[str, Any], *keys: str) -> None:
    require_keys(data, keys, keys)


def _read_state(
    game: Game[R, S, V, A, E, O], data: dict[str, Any], edition: Edition, key: str
) -> S:
    state: S = read(data[key], game.state_type, edition, key)
    if fault := state_fault(game, state, in_save=True):
        raise LoadError(fault, key)
    return state
