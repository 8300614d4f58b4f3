"""The host without Discord: gathering, rows, time-outs and leaving, on a real database file."""

import contextlib
import sqlite3
import subprocess
import sys
from pathlib import Path

import discord_bot
import pytest
from discord_bot import hosting
from discord_bot.hosting import Host
from discord_bot.store import Refused, Store

import ritualdice as rd
from tests.support import NAMES

every_game = pytest.mark.parametrize("game", rd.GAMES)


class Room:
    """Table 1 of a host that is restarted for every request. User n sits in seat n."""

    def __init__(self, path):
        self.path, self.now, self.stores = path, 0, contextlib.ExitStack()

    @property
    def host(self):
        self.stores.close()
        store = Store(self.path)
        self.stores.callback(store.db.close)
        store.db.execute("PRAGMA synchronous = OFF")
        return Host(store, lambda: self.now)

    @property
    def table(self):
        return self.host.store.table(1)

    @property
    def match(self):
        table = self.table
        return self.host.match(table)

    def gather(self, game, players=4, rules=""):
        table = self.host.open(7, game, rules, patience=60)
        for user in range(players):
            self.host.join(table, user, NAMES[user])

    def start(self, *gathering):
        self.gather(*gathering)
        self.host.start(1, 0, seed=1)

    def wait(self, seconds):
        self.now += seconds
        self.host.time_out(1)

    def play_passively(self, seat):
        match = self.match
        action = match.game.stand_in(match.state, seat)
        self.host.play(1, seat, match.game.format_action(match.view(seat), action))


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path / "tables.db")
    with room.stores:
        yield room


def test_hosting_and_screens_do_not_import_discord():
    code = "import sys, discord_bot.screens; sys.exit('discord' in sys.modules)"
    subprocess.run(
        [sys.executable, "-c", code], cwd=Path(discord_bot.__path__[0]).parent, check=True
    )


def test_gathering(room):
    room.gather("starboard", 5)
    room.host.join(1, 2, "Cy again")
    with pytest.raises(Refused, match="full"):
        room.host.join(1, 5, "Flo")
    with pytest.raises(Refused, match="for Ann to start"):
        room.host.start(1, 1)
    with pytest.raises(Refused, match="has not started"):
        room.host.play(1, 0, "place A")
    room.host.leave(1, 0)
    room.host.start(1, 1)
    assert room.match.players == ("Bo", "Cy", "Di", "Ed")
    with pytest.raises(Refused, match="already started"):
        room.host.start(1, 1)
    with pytest.raises(Refused, match="no seat"):
        room.host.join(1, 0, "Ann")
    with pytest.raises(Refused, match="no longer in the database"):
        room.host.join(2, 0, "Ann")


def test_a_start_with_too_few_changes_nothing(room):
    room.gather("starboard", 1)
    before = room.table
    with pytest.raises(rd.InvalidInput, match="2 to 5 players"):
        room.host.start(1, 0)
    assert room.table == before


@every_game
def test_there_is_a_row_for_each_action_and_roll(room, game):
    room.start(game)
    expected = rd.Match.start(rd.GAMES[game], NAMES[:4], seed=1)
    for _ in range(7):
        seat = expected.awaiting[0]
        room.play_passively(seat)
        expected = expected.play(expected.game.stand_in(expected.state, seat))
        if expected.outcome:
            break
    rows = room.host.store.db.execute("SELECT body FROM actions ORDER BY number").fetchall()
    assert tuple(rd.load_action(expected.game, body) for (body,) in rows) == expected.actions
    assert room.match == expected


def test_a_write_that_fails_half_way_leaves_nothing_behind(room):
    room.start("starboard", 2)
    host = room.host
    host.play(1, 0, "place A")
    host.play(1, 1, "place C")
    host.store.db.execute(
        "CREATE TRIGGER full BEFORE INSERT ON actions WHEN new.number = 3 "
        "BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    )
    with pytest.raises(sqlite3.Error, match="disk full"):
        host.play(1, 0, "roll")
    assert host.match(host.store.table(1)).action_count == 2
    host.store.db.execute("DROP TRIGGER full")
    host.play(1, 0, "roll", expect=1)
    assert room.match.action_count == 4


@every_game
def test_a_time_out_survives_a_restart_and_strikes_once(room, game):
    room.start(game)
    before = room.match
    room.wait(59)
    assert room.match == before
    room.wait(1)
    after = room.match
    assert after.actions[before.action_count] == before.game.stand_in(
        before.state, before.awaiting[0]
    )
    assert [after.moves_by(s) for s in range(4)] == [s in before.awaiting for s in range(4)]
    room.wait(59)
    assert room.match == after


def test_a_move_restarts_the_clock_and_a_look_or_a_refusal_does_not(room):
    room.start("starboard")
    room.now = 30
    room.host.visit(1, 0)
    with pytest.raises(rd.IllegalAction):
        room.host.play(1, 0, "roll")
    assert room.table.deadline == 60
    room.host.play(1, 0, "place A")
    assert room.table.deadline == 90


def test_the_clock_stops_in_an_empty_room_until_a_player_looks(room):
    room.start("starboard")
    for _ in range(hosting.MISSES + 3):
        room.wait(60)
    assert sum(map(room.match.moves_by, range(4))) == hosting.MISSES
    room.host.visit(1, 99)
    assert room.table.deadline is None
    room.host.visit(1, 2)
    assert room.table.deadline == room.now + 60


@every_game
def test_players_who_leave_do_not_block_the_game(room, game):
    room.start(game, 4, "turn_limit = 12" if game == "starboard" else "")
    for user in 0, 1, 3:
        room.host.leave(1, user)
    while room.match.outcome is None:
        assert 2 in room.match.awaiting
        room.play_passively(2)
    assert room.table.deadline is None


def test_a_player_may_come_back_to_a_deserted_table(room):
    room.start("starboard", 2)
    room.host.leave(1, 1)
    room.host.leave(1, 0)
    room.wait(1000)
    assert room.match.action_count == 0
    room.host.join(1, 1, "Bo")
    assert room.match.awaiting == (1,)
    assert room.table.deadline == 1060


def test_stand_ins_do_not_play_each_other_for_ever(room):
    room.start("starboard", 3, 'attack_table.plain.plain = "loss"')
    for seat, text in (0, "place A"), (1, "place AB"), (2, "place C"), (0, "move A AB"):
        room.host.play(1, seat, text)
    room.host.leave(1, 2)
    room.host.leave(1, 1)  # Ann is still here, but she is out.
    assert room.match.moves_by(1) + room.match.moves_by(2) > hosting.STAND_INS
    assert room.match.outcome is None


def test_only_so_many_matches_stay_in_memory(room, monkeypatch):
    monkeypatch.setattr(hosting, "CACHED", 2)
    for _ in range(3):
        room.gather("starboard")
    host = room.host
    for table in 1, 2, 3:
        host.start(table, 0)
        host.play(table, 0, "place A")
    host.play(1, 1, "place B")
    assert list(host._matches) == [3, 1]
    assert host.match(host.store.table(1)).action_count == 2
