"""Databases that each earlier release wrote, with its own code, open whole and play on."""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest
from discord_support import COMPONENT, Message, online
from server_support import Visitor, serving

import ritualdice as rd
from ritualdice_examples.hosting.host import Host
from ritualdice_examples.hosting.store import Refused, Store

SAMPLES = Path(__file__).parent / "samples"
each_format = pytest.mark.parametrize("number", [1, 2, 3])


def restored(name, path, *changes):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(";".join([(SAMPLES / f"{name}.sql").read_text(), *changes]))
    return path


async def press(server, seat, do, table):
    """Press a button that the first release posted."""
    data = {"custom_id": f"{do}:{table}:0::0:0:0:0", "component_type": 2}
    return await server.send(seat, COMPONENT, data, Message({}, private=False))


@each_format
@online
async def test_a_bots_game_keeps_its_news_its_time_and_who_is_away(server, number):
    server.path = restored(f"discord-{number}", server.path.with_name("old.db"))
    await server.restart()
    await server.restart(after=10_000)
    said = "".join(post.text for post in await server.tick())
    assert ("Here I stand." in said, "P0 places" in said) == (True, False)
    assert ("A post that waited." in said) == (number > 1)
    assert "Come back" in (await server.command(2, "look")).labels
    assert ("Ping me: on" in (await server.command(0, "look")).labels) == (number > 1)
    assert await server.tick(399) == []
    assert "P0 has run out of time" in (await server.tick(1))[0].text
    assert [path.name for path in server.path.parent.glob("old.db*")] == ["old.db"]


@each_format
@pytest.mark.parametrize("size", [3, 5])
def test_a_gathering_starts_with_the_switches_that_its_release_would_have(tmp_path, number, size):
    """The JSON files hold what each release started those tables with."""
    expected = json.loads((SAMPLES / f"discord-{number}.json").read_text())
    with contextlib.closing(Store(restored(f"discord-{number}", tmp_path / "db"))) as store:
        host = Host(store)
        for table_id, game in enumerate(["roses", "ravens", "starboard", "polaris"], 2):
            if then := expected.get(f"{game} {size}"):
                for user in range(1, size):
                    host.join(table_id, user, f"P{user}")
                now = rd.to_data(host.start(table_id, 1).table.match.state.rules)
                assert now == now | {key: then[key] for key in then if key in now}


@online
async def test_a_database_and_the_buttons_of_the_first_release_play_on(server):
    server.path = restored("tables-1.0", server.path.with_name("old.db"))
    await server.restart()
    assert "P0 votes to stop." in (await server.tick())[0].text
    for table_id in range(1, 5):
        before = (record := server.host.read(table_id)).table.match
        assert json.loads(record.opening)["rules"].items() <= rd.to_data(before.state.rules).items()
        seat = before.awaiting[0]
        form = await server.click(seat, await press(server, seat, "look", table_id), "Type")
        reply = await server.submit(seat, form, form.items[0]["value"])
        if "Play it anyway" in reply.labels:
            await server.click(seat, reply, "Play it anyway")
        assert server.host.read(table_id).table.match.moves_by(seat) == before.moves_by(seat) + 1
    server.channel_id = 556
    assert "no longer has" in (await press(server, 2, "join", 5)).text
    server.channel_id = 555
    await press(server, 1, "join", 5)
    await press(server, 0, "start", 5)
    match = server.host.read(5).table.match
    agreed = rd.ravens.Rules(handful=5, another_round="all", roll_off=False, own_keys=())
    assert (match.players, match.state.rules) == (("P0", "P1"), agreed)


def test_the_servers_tables_keep_their_seats_their_time_and_their_earlier_games(tmp_path):
    with serving(restored("friends-3", tmp_path / "db")) as site:
        ann, bo = Visitor(site), Visitor(site)
        ann.cookie, bo.cookie, site.link = (
            f"ritualdice={'a' * 43}",
            f"ritualdice={'b' * 43}",
            "playing",
        )
        news = bo.look()
        assert (news["seat"], news["bots"], ann.look()["has_left"]) == (1, [3], True)
        kept = {"seconds_left": 400, "stand_ins": [0], "earlier_games": 1}
        assert kept.items() <= news["update"].items()
        assert bo.request("/api/tables/playing?game=0")[1]["update"]["snapshot"]["outcome"]
        assert bo.play("place C") == {}
        site.link, ann.game = "gathering", ""
        assert ann.post("start") == {}
        agreed = rd.ravens.Rules(handful=5, another_round="all", roll_off=False, own_keys=())
        assert site.match().state.rules == agreed


def test_writes_that_a_killed_host_left_in_its_log_are_kept(tmp_path):
    (live := tmp_path / "live").mkdir()
    with contextlib.closing(sqlite3.connect(live / "db")) as db:
        db.executescript(f"PRAGMA journal_mode = WAL; {(SAMPLES / 'friends-3.sql').read_text()}")
        actions = db.execute("SELECT count(*) FROM actions").fetchone()[0]
        killed = shutil.copytree(live, tmp_path / "killed")
    assert b"playing" not in (killed / "db").read_bytes()
    with contextlib.closing(Store(killed / "db", wait=0)) as store:
        host = Host(store)
        games = [host.read(table_id).table.match for table_id in store.ids("opening IS NOT NULL")]
        assert sum(match.action_count for match in games) == actions > 0
        assert [path.name for path in killed.iterdir()] == ["db"]


def test_a_table_whose_game_is_not_on_offer_is_carried_over_once_it_is(tmp_path):
    with contextlib.closing(Store(restored("friends-3", tmp_path / "db"))) as store:
        with pytest.raises(Refused, match="--game"):
            Host(store, games={}).read(2)
        table = Host(store).read(2).table
        assert (table.away, table.bots, table.time_left(1, 0)) == (
            (0,),
            (3,),
            pytest.approx(600, 0.1),
        )


def test_an_upgrade_that_fails_leaves_the_old_rows(tmp_path):
    path = restored("friends-3", tmp_path / "db", "CREATE TABLE uptime (x)")
    with pytest.raises(sqlite3.Error, match="uptime"):
        Store(path)
    with contextlib.closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT count(*) FROM seats").fetchall() == [(9,)]
