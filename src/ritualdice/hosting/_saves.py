"""Tables as JSON text."""

from collections.abc import Mapping
from typing import Any

import attrs
import cattrs
from cattrs.v import format_exception

from ritualdice._core import AnyGame, AnyMatch, Game, LoadError, Match, require_type, shown
from ritualdice._core.basics.limits import MAX_SAVE_BYTES
from ritualdice._core.data.editions import FORMAT, require_readable
from ritualdice._core.data.writing import write
from ritualdice._core.storage.changed_rules import may_change, require_reached
from ritualdice._core.storage.documents import read_json, write_json
from ritualdice._core.storage.saves import dump_match, load_match

from ._bots import Bot, Voice
from ._room import Room
from ._table import FOR_EVER, Table, cast_of


@attrs.frozen
class _Save:
    format: int
    game: str
    actions: int
    """How many actions the match had, by which one that was stored apart is known to fit."""
    table: Room
    match: str | None
    reached: Any
    """Where a match that is stored apart stood, if a user wrote its rules and may edit them."""
    is_over: bool


def _exactly(value: Any, cls: type) -> Any:
    """Nothing is coerced, but JavaScript writes 5.0 as 5."""
    is_number = cls is float and type(value) in (int, float) and abs(value) < 10 * FOR_EVER
    if not is_number and (cls is float or type(value) is not cls):
        raise TypeError
    return cls(value)


_CONVERTER = cattrs.Converter(forbid_extra_keys=True)
for _scalar in bool, int, float, str:
    _CONVERTER.register_structure_hook(_scalar, _exactly)


def dump_table(table: Table, *, with_match: bool = True) -> str:
    """A table as JSON. With its match, it holds every secret.

    A host that stores a row for each action passes ``with_match=False``, and gets a short text.
    """
    require_type(table, Table, "table")
    match, game = table.match, table.match.game
    save = _Save(
        format=FORMAT,
        game=game.name,
        actions=match.action_count,
        table=table._room,
        match=dump_match(match) if with_match else None,
        reached=write(match.state, game.state_type)
        if may_change(game) and not with_match
        else None,
        is_over=match.outcome is not None,
    )
    return write_json(_CONVERTER.unstructure(save))


def load_table(
    game: AnyGame,
    text: str | bytes,
    *,
    match: AnyMatch | None = None,
    bots: Mapping[int, Bot] | None = None,
    voice: Voice | None = None,
    max_bytes: int = MAX_SAVE_BYTES,
) -> Table:
    """The table that was saved, exactly. If the host has been down since, call `Table.resume`.

    Pass the `match` if it was stored apart. A save holds no code, so pass again the `bots` and the
    `voice` that you gave to `Table.open`, if they were your own.

    :raises LoadError: If the save is damaged, is of another game, or does not fit the match, as
        when a variant's code has changed so that its actions lead somewhere else.
    """
    require_type(game, Game, "game")
    save = _read(read_json(text, max_bytes))
    if save.game != game.name:
        raise LoadError(f"The save is of the game {shown(save.game)}, not {game.name!r}.", "game")
    if match is None:
        if save.match is None:
            raise LoadError("This table was saved without its match. Pass that as match.", "match")
        match = load_match(game, save.match, max_bytes=max_bytes)
    require_type(match, Match, "match")
    saved = game.name, save.actions, len(save.table.chairs)
    if match.seed is None or saved != (match.game.name, match.action_count, len(match.players)):
        raise LoadError(
            f"The table was saved with a seeded match of {saved[2]} players after {saved[1]} "
            f"actions, and this is {match!r}.",
            "match",
        )
    if save.reached is not None:
        require_reached(game, match.state, save.reached, was_over=save.is_over)
    return Table(match, save.table, cast_of(bots, voice))


def _read(data: object) -> _Save:
    if not isinstance(data, dict) or "table" not in data:
        raise LoadError("This is not the save of a table. For that of a match, use load_match.")
    if type(version := data.get("format")) is int:
        require_readable(version)
    try:
        save = _CONVERTER.structure(data, _Save)
    except cattrs.BaseValidationError as error:
        raise _damage(error) from None
    room = save.table
    if min(room.patience or 0, room.pause, room.pace, room.in_a_row, room.told) < 0:
        raise LoadError("The table's save is damaged: a time or a count is negative.", "table")
    return save


def _damage(error: Any, *steps: str | int, wanted: type | None = None) -> LoadError:
    """The first of the faults that cattrs found, with the way to it."""
    if not isinstance(error, cattrs.BaseValidationError):
        return LoadError(f"The table's save is damaged: {format_exception(error, wanted)}.", *steps)
    placed, others = error.group_exceptions()  # type: ignore[attr-defined]
    if not placed:
        return _damage(others[0], *steps)
    inner, note = placed[0]
    step = note.name if isinstance(error, cattrs.ClassValidationError) else note.index
    return _damage(inner, *steps, step, wanted=note.type)
