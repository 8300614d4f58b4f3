"""The JSON Schema of a type, for programs in other languages."""

from typing import Any

from ..data.editions import classes_in
from ..data.schema import Document
from ..data.writing import standing_alone
from ..games.game import AnyGame, Game
from ..shapes.checks import require_type
from ..shapes.messages import Message, message_shape
from ..shapes.shapes import Either, Record, Shape, members_of, shape_of
from ..values.bases import BaseOutcome


def json_schema(type: object, *, game: AnyGame | None = None) -> dict[str, Any]:
    """The JSON Schema (2020-12) of what `to_data` writes for a type, or of a `Snapshot`.

    The type may be a class, a union such as a game's ``Action``, or a tuple of either. Titles and
    descriptions come from names and docstrings. With `game`, a snapshot's view, events and outcome
    are that game's, and without it they are any object.

    >>> import ritualdice as rd
    >>> rd.json_schema(rd.Dice)["properties"]["sides"]["maximum"]
    100
    """
    if game is not None:
        require_type(game, Game, "game")
    shape = standing_alone(message_shape(type))
    parts = {} if game is None else _parts(game)
    return Document(parts, is_snapshot=isinstance(shape, Message)).whole(shape)


def _parts(game: AnyGame) -> dict[str, Shape]:
    parts = {
        "view": standing_alone(shape_of(game.view_type)),
        "event": Either(members_of(game.event_type)),
        "action": Either(members_of(game.action_type)),
    }
    # A game does not name its outcome's class. It is known if the state or the view holds one.
    held = classes_in(game.state_type, game.view_type)
    if len(outcomes := [cls for cls in held if issubclass(cls, BaseOutcome)]) == 1:
        parts["outcome"] = standing_alone(Record(outcomes[0]))
    return parts
