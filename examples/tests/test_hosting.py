"""The host without Discord: gathering, rows, time-outs and leaving, on a real database file."""

import contextlib
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hosts_support import LOVER, NAMES, each_game, play, short_rules

import ritualdice as rd
from ritualdice.hosting import Table
from ritualdice_examples.hosting import host as hosting
from ritualdice_examples.hosting.host import Host
from ritualdice_examples.hosting.store import Refused, Store


class Room:
    """Table 1 of a host that is restarted for every request. User n sits in seat n."""

    def __init__(self, path):
        self.path, self.stores = path, contextlib.ExitStack()

    @property
    def host(self):
        self.stores.close()
        store = Store(self.path)
        self.stores.callback(store.close)
        store.db.execute("PRAGMA synchronous = OFF")
        return Host(store, lambda: 0)

    @property
    def table(self):
        return self.host.read(1)

    @property
    def match(self):
        return self.table.table.match

    def gather(self, game, players=4, rules=""):
        table = self.host.open(7, game, rules=rules, patience=60).id
        for user in range(players):
            self.host.join(table, user, NAMES[user])

    def start(self, *gathering):
        self.gather(*gathering)
        self.host.start(1, 0, seed=1)

    def play(self, *moves):
        for seat, text in moves:
            play(self.host, 1, seat, text)

    def tell_a_tale(self, players):
        """Every Lover is courageous, and the teller has invoked that twice."""
        self.start("roses", players, "trait_once = false")
        self.play(*((seat, LOVER) for seat in range(players)), *[(0, "invoke courageous")] * 2)

    def play_passively(self, seat):
        match = self.match
        action = match.game.stand_in(match.state, seat, rng=Random(1))
        play(self.host, 1, seat, match.game.format_action(match.view(seat), action))


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path / "tables.db")
    with room.stores:
        yield room


def test_hosting_and_screens_do_not_import_discord():
    code = "import sys, ritualdice_examples.discord_bot.answers; sys.exit('discord' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_gathering(room):
    room.gather("starboard", 5)
    room.host.join(1, 2, "Cy again")
    with pytest.raises(Refused, match="full"):
        room.host.join(1, 5, "Flo")
    with pytest.raises(Refused, match="no seat"):
        room.host.start(1, 5)
    with pytest.raises(Refused, match="has not started"):
        play(room.host, 1, 0, "place A")
    room.host.leave(1, 0)
    room.host.start(1, 1)
    assert room.match.players == ("Bo", "Cy", "Di", "Ed")
    with pytest.raises(Refused, match="already started"):
        room.host.start(1, 1)
    with pytest.raises(Refused, match="may watch"):
        room.host.join(1, 0, "Ann")
    with pytest.raises(Refused, match="no longer in the database"):
        room.host.join(2, 0, "Ann")


def test_a_start_with_too_few_changes_nothing(room):
    room.gather("starboard", 1)
    before = room.table
    with pytest.raises(rd.InvalidInput, match="2 to 5 players"):
        room.host.start(1, 0)
    assert room.table == before


@each_game
def test_there_is_a_row_for_each_action_and_roll(room, game):
    room.start(game.name)
    expected = rd.Match.start(game, NAMES[:4], seed=1)
    for _ in range(7):
        seat = expected.awaiting[0]
        room.play_passively(seat)
        expected = expected.play(expected.game.stand_in(expected.state, seat, rng=Random(1)))
        if expected.outcome:
            break
    rows = room.host.store.db.execute("SELECT body FROM actions ORDER BY number").fetchall()
    assert tuple(rd.load_action(expected.game, body) for (body,) in rows) == expected.actions
    assert room.match == expected


def test_a_write_that_fails_half_way_leaves_nothing_behind(room):
    room.start("starboard", 2)
    host = room.host
    play(host, 1, 0, "place A")
    play(host, 1, 1, "place C")
    host.store.db.execute(
        "CREATE TRIGGER full BEFORE INSERT ON actions WHEN new.number = 3 "
        "BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    )
    with pytest.raises(sqlite3.Error, match="disk full"):
        play(host, 1, 0, "roll")
    assert host.read(1).table.match.action_count == 2
    host.store.db.execute("DROP TRIGGER full")
    play(host, 1, 0, "roll", ticket=host.read(1).table.match.ticket(0))
    assert room.match.action_count == 4


@each_game
def test_players_who_leave_do_not_block_the_game(room, game):
    room.start(game.name, 4, short_rules(game))
    for user in 0, 1, 3:
        room.host.leave(1, user)
    while room.match.outcome is None:
        if 2 in room.match.awaiting:
            room.play_passively(2)
        else:
            room.host.ask(1, 2, Table.go_on)
    assert room.table.due is None


def test_a_stand_in_writes_a_lover_whom_nobody_can_guess(room):
    room.start("roses", 6)
    room.play((0, LOVER))
    for user in range(1, 6):
        room.host.leave(1, user)
    assert len({action.traits for action in room.match.actions[1:6]}) > 1


def test_a_match_that_has_moved_on_is_given_as_its_row_was_read(room, monkeypatch):
    room.start("starboard")
    host = room.host
    row = host.store.record(1)
    play(host, 1, 0, "place A")
    monkeypatch.setattr(host.store, "record", lambda _: row)
    assert host.read(1).table.match.action_count == 0


def test_its_own_rows_open_whatever_their_size(room, monkeypatch):
    for load in rd.load_match, rd.load_action:
        monkeypatch.setitem(load.__kwdefaults__, "max_bytes", 10)
    room.start("starboard")
    room.play((0, "place A: \U0001f339"))
    assert room.match.action_count == 1


@pytest.mark.parametrize("number", [0, 1])
def test_a_table_that_lacks_a_row_takes_no_move(room, number):
    room.start("starboard", 2)
    room.play((0, "place A"), (1, "place C"))
    warm = room.host
    warm.read(1)
    warm.store.db.execute("DELETE FROM actions WHERE number = ?", (number,))
    with pytest.raises(Refused, match="only 1 of its 2 actions"):
        play(warm, 1, 0, "roll")
    with pytest.raises(Refused, match="only 1 of its 2 actions"):
        room.play((1, "place D"))


def test_ten_seats_that_each_send_twice_on_their_own_connections_act_once(room):
    room.tell_a_tale(11)
    before, together = room.match, threading.Barrier(20, timeout=60)

    def draw(seat):
        host = Host(Store(room.path))
        with contextlib.closing(host.store), contextlib.suppress(rd.StaleAction):
            together.wait()
            play(host, 1, seat, "draw courageous", ticket=before.ticket(seat))
            return seat
        return 0

    with ThreadPoolExecutor(20) as pool:
        assert sorted(filter(None, pool.map(draw, [*range(1, 11)] * 2))) == [*range(1, 11)]
    drawn = room.match.actions_since(before.action_count)
    assert sorted(action.seat for action in drawn) == [*range(1, 11)]


def test_only_so_many_matches_stay_in_memory(room, monkeypatch):
    monkeypatch.setattr(hosting, "CACHED", 2)
    for _ in range(3):
        room.gather("starboard")
    host = room.host
    for table in 1, 2, 3:
        host.start(table, 0)
        play(host, table, 0, "place A")
    play(host, 1, 1, "place B")
    assert list(host._matches) == [3, 1]
    assert host.read(1).table.match.action_count == 2
