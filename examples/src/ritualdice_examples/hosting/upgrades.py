"""How the database of an earlier release is brought up to date."""

import contextlib
import json
import sqlite3
from collections.abc import Iterator
from typing import Any

import ritualdice as rd

KEPT = ("id", "channel", "game", "patience", "rules", "opening", "played")
ADDED = {"mark": "", "size": None, "held": 0, "barred": 0}
"""The columns that the first release lacked."""
OLD_DEFAULTS: dict[str, dict[str, Any]] = {
    "roses": {"trait_once": False, "white_per_player": 10, "red_per_player": 5},
    "ravens": {"roll_off": False, "own_keys": [], "another_round": "all"},
    "polaris": {"seating": "circle"},
}
"""Where the defaults of save formats 1 to 3 differ from ours."""


@contextlib.contextmanager
def upgrading(db: sqlite3.Connection) -> Iterator[None]:
    """Take out the old rows, and put them back once the body has made the new schema.

    Whatever takes a game to convert goes in the column ``old``, for `Host` to carry over.
    """
    tables, outbox = _taken(db, "tables"), _taken(db, "outbox")
    seats, stand_ins = _taken(db, "seats", "seat"), _taken(db, "stand_ins")
    yield
    for table_id, (table,) in tables.items():
        seated, switches = seats.get(table_id, []), table.get("switches")
        as_json = {
            "seats": [_seat(seat) for seat in seated],
            "switches": {table["size"]: json.loads(switches)} if switches else {},
            "stand_ins": [row["event"] for row in stand_ins.get(table_id, ())],
            "old": {
                "away": [seat["seat"] for seat in seated if seat["gone"]],
                "deadline": None if table.get("held") else table["deadline"],
                "told": table["told"],
            },
        }
        row = {key: (ADDED | table)[key] for key in (*KEPT, *ADDED)}
        row["held"] = row["held"] and table_id in outbox
        row |= {key: json.dumps(value) for key, value in as_json.items()}
        db.execute(f"INSERT INTO tables ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
        sql = "INSERT INTO outbox (table_id, text, pings) VALUES (:table_id, :text, :pings)"
        db.executemany(sql, outbox.get(table_id, ()))


def agreed(game: rd.HostedGame, size: int, *, is_advised: bool) -> dict[str, Any]:
    """The switches with which the Discord bot of an earlier release would have started a table.

    The first release played its defaults, and the next two what they recommended. A switch to which
    a variant gives a value of its own keeps that value.
    """

    def today(game: rd.HostedGame) -> dict[str, Any]:
        return dict(rd.to_data(game.recommended(size) if is_advised else game.rules_type()))

    own, plain = today(game), rd.GAMES.get(game.base)
    if plain is None or size not in plain.player_counts:
        return own
    then = rd.to_data(plain.rules_type()) | OLD_DEFAULTS.get(plain.name, {})
    then |= _advice(size)[plain.name] if is_advised else {}
    return own | {key: then[key] for key, value in today(plain).items() if own[key] == value}


def _advice(size: int) -> dict[str, dict[str, Any]]:
    well, pile = min(2 * size + 5, 100), 4 * size + 2 * (size % 2)
    return {
        "starboard": {"turn_limit": 1000},
        "polaris": {"seating": "gm" if size in (2, 3) else "circle"},
        "roses": {
            "trait_once": True,
            "white_per_player": well,
            "red_per_player": well,
            "forfeit": "five",
        },
        "ravens": {
            "handful": 3,
            "fixed_pile": pile,
            "max_pile": max(pile, 100),
            "must_take": True,
            "gift_laps": 2,
            "caller_may_win": False,
            "munin_needs_bauble": True,
            "roll_off": True,
            "own_keys": ["name", "age", "size"],
        },
    }


def _seat(row: dict[str, Any]) -> dict[str, Any]:
    kept: dict[str, Any] = {
        key: row[key] for key in row if key in ("name", "moved_at", "ping", "unsure")
    }
    return {"user": None if row.get("bot") else row["user"], **kept}


def _taken(db: sqlite3.Connection, name: str, order: str = "rowid") -> dict[int, list[Any]]:
    """Drop an SQL table, if the file has it, and give its rows by the id of their game's table."""
    found: dict[int, list[Any]] = {}
    if db.execute(f"PRAGMA table_info({name})").fetchall():
        rows = db.execute(f"SELECT * FROM {name} ORDER BY {order}")
        for values in rows:
            row = dict(zip([column[0] for column in rows.description], values, strict=True))
            found.setdefault(values[0] if name == "tables" else row["table_id"], []).append(row)
        db.execute(f"DROP TABLE {name}")
    return found
