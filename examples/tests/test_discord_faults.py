"""The bot when its database or its channel is slow, broken, replaced or old."""

import asyncio
import contextlib
import shutil
import sqlite3
import threading
from unittest import mock

import pytest
from discord_support import COMMAND, http_error, online
from test_discord_client import opening

import ritualdice as rd
from ritualdice_examples.hosting.store import Store


@contextlib.contextmanager
def locked(server):
    with contextlib.closing(sqlite3.connect(server.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@online
async def test_a_held_lock_delays_no_first_answer_and_no_look(server):
    await opening(server)
    option = {"name": "action", "value": "move A AB", "type": 3}
    with locked(server):
        moved = server.deliver(0, COMMAND, {"id": 1, "name": "do", "type": 1, "options": [option]})
        looked = server.deliver(1, COMMAND, {"id": 1, "name": "look", "type": 1})
        async with asyncio.timeout(20):
            while not looked:
                await asyncio.sleep(0.01)
        assert server.answered.keys() == server.replies.keys()
        assert moved == []
    await server.settle()
    assert "P0 moves from A to AB." in moved[0].text


@online
async def test_the_event_loop_never_uses_the_database(server):
    threads, connection = set(), Store.db.fget

    def watched(store):
        threads.add(threading.current_thread())
        return connection(store)

    with mock.patch.object(Store, "db", property(watched)):
        await opening(server)
        form = await server.click(0, await server.command(0, "look"), "Type")
        await server.submit(0, form, "move A AB")
        assert await server.tick(600)
    assert threads
    assert threading.current_thread() not in threads


@online
async def test_a_form_opens_empty_if_its_text_is_slow_to_come(server):
    await opening(server)
    panel, slow = await server.command(0, "look"), threading.Event()
    with (
        mock.patch("ritualdice_examples.discord_bot.client.FORM_WAIT", 0.01),
        mock.patch(
            "ritualdice_examples.discord_bot.answers.Request.notation",
            side_effect=lambda _: slow.wait(20),
        ),
    ):
        form = await server.click(0, panel, "Type")
    slow.set()
    assert "value" not in form.items[0]
    await server.submit(0, form, "move A AB")
    assert server.match.action_count == 3


@online
async def test_a_click_writes_out_only_the_action_that_it_plays(server):
    await server.start("starboard", 2)
    panel = await server.command(0, "look")
    with mock.patch("ritualdice.dump_action", wraps=rd.dump_action) as dump:
        await server.choose(0, panel, "place EA")
    assert [call.args[1] for call in dump.call_args_list] == [rd.starboard.Place(0, "EA")]


@online
async def test_a_database_error_gets_a_reply_and_the_text_back(server, caplog):
    await opening(server)
    panel = await server.command(0, "look")
    with mock.patch("ritualdice_examples.hosting.store.LOCK_WAIT", 0):
        await server.restart()
        with locked(server):
            typed = await server.command(0, "do", action="move A AB: My long speech.")
            clicked = await server.choose(0, panel, "roll")
    assert all(r.private and "could not use its database" in r.text for r in (typed, clicked))
    assert "My long speech." in typed.text
    assert caplog.text.count("database is locked") >= 2
    assert server.match.action_count == 2


@pytest.mark.parametrize(("status", "why"), [(403, "Messages in Threads"), (503, "went wrong")])
@online
async def test_no_table_opens_where_the_bot_cannot_post(server, status, why):
    server.faults = [http_error(status)]
    reply = await server.command(0, "play", game="starboard")
    assert reply.private
    assert why in reply.text
    assert "no table" in (await server.command(0, "look")).text


@online
async def test_a_channel_that_fails_for_a_while_loses_no_news_and_no_turn(server):
    await opening(server)
    await server.command(0, "do", action="move A AB")
    server.faults = [http_error(503)] * 3
    for _ in range(3):
        assert await server.tick(600) == []
        await server.restart()
    assert "cannot post in this channel" in (await server.command(1, "look")).text
    (post,) = await server.tick(600)
    assert "P0 moves from A to AB." in post.text
    assert await server.tick(599) == []
    assert "cannot post" not in (await server.command(1, "look")).text
    assert server.match.action_count == 3
    assert "P1 has run out of time" in (await server.tick(1))[0].text


@pytest.mark.parametrize("status", [403, 404])
@online
async def test_a_channel_that_bars_the_bot_is_tried_again_only_when_a_player_asks(server, status):
    await opening(server)
    await server.command(0, "do", action="move A AB")
    server.faults = [http_error(status)] * 2
    for faults_left in 1, 0:
        for _ in range(3):
            assert await server.tick(600) == []
            await server.restart()
        assert len(server.faults) == faults_left
        assert "cannot post in this channel" in (await server.command(1, "look")).text
    (post,) = await server.tick(600)
    assert "P0 moves from A to AB." in post.text
    assert server.match.action_count == 3


@online
async def test_a_failure_half_way_through_the_pages_repeats_none(server):
    await opening(server)
    words = [f"w{n}" for n in range(1000)]
    await server.command(0, "do", action=f"move A AB: {' '.join(words)}")
    server.faults = [None, http_error(503)]
    (first,) = await server.tick()
    await server.command(1, "do", action="move C CD")
    await server.restart()
    posts = [first, *await server.tick()]
    assert [w for post in posts for w in post.text.split() if w in words] == words
    assert "P1 moves from C to CD." in posts[-1].text


@pytest.mark.parametrize("channel", [555, 556])
@online
async def test_a_button_from_another_database_seats_nobody(server, channel):
    old = await server.open("starboard")
    server.path, server.channel_id = server.path.with_name("new.db"), channel
    await server.restart()
    await server.open("roses")
    server.channel_id = 555
    assert "no longer has" in (await server.click(1, old, "Join")).text
    assert len(server.host.read(1).seats) == 1


@online
async def test_a_post_that_discord_always_refuses_holds_up_no_news(server):
    await opening(server)
    server.blocked = "blocked.example"
    await server.command(0, "do", action="move A AB: See https://blocked.example")
    await server.tick()
    await server.command(1, "do", action="move C CD")
    await server.tick()
    said = "".join(post.text for post in server.channel)
    assert all(part in said for part in ("P0 moves from A", "Discord refused", "P1 moves from C"))


@online
async def test_a_name_that_discord_refuses_holds_up_no_news_either(server):
    await opening(server)
    server.blocked = "P0"
    await server.command(0, "do", action="move A AB")
    (post,) = await server.tick()
    assert ("Discord refused" in post.text, post.labels) == (True, ["Look"])
    assert await server.tick() == []


@online
async def test_a_dropped_connection_in_play_leaves_no_table(server):
    await server.start("starboard", 2)
    server.faults = [ConnectionResetError()]
    assert "went wrong" in (await server.command(0, "play", game="roses")).text
    await server.command(0, "do", action="place A")
    assert server.match.action_count == 1
    assert "Waiting for P1" in (await server.command(9, "look")).text


@online
async def test_news_whose_reply_was_lost_is_shown_once(server):
    await opening(server)
    await server.command(0, "do", action="move A AB")
    server.lost_replies = 1
    posts = await server.tick()
    await server.command(1, "do", action="move C CD")
    await server.restart()
    said = "".join(post.text for post in posts + await server.tick())
    assert (said.count("P0 moves from A"), said.count("P1 moves from C")) == (1, 1)


@online
async def test_a_copy_of_the_running_bots_file_is_whole(server):
    await opening(server)
    server.path = shutil.copy(server.path, server.path.with_name("copy.db"))
    await server.restart()
    assert "P1 places a rose on C." in (await server.command(0, "look")).text


@online
async def test_the_bots_downtime_is_charged_to_nobody(server):
    await opening(server)
    assert await server.tick(500) == []
    await server.restart(after=5000)
    assert await server.tick(99) == []
    assert "P0 has run out of time" in (await server.tick(1))[0].text


@online
async def test_nor_is_the_time_for_which_it_is_cut_off_from_discord(server):
    await opening(server)
    server.bot.dispatch("disconnect")
    await asyncio.sleep(0)
    assert await server.tick(5000) == []
    server.bot.dispatch("resumed")
    await asyncio.sleep(0)
    assert await server.tick(599) == []
    assert await server.tick(1)


@online
async def test_the_game_starts_without_the_first_to_sit(server):
    lobby = await server.click(1, await server.open("starboard"), "Join")
    assert (await server.click(1, lobby, "Start")).labels == ["Look"]


@contextlib.contextmanager
def unwritable(trouble):
    """Every thread's connection finds the database read-only, or its disk full."""
    connection, troubled = Store.db.fget, set()

    def connected(store):
        if (db := connection(store)) not in troubled:
            troubled.add(db)
            db.executescript(f"VACUUM; PRAGMA {trouble}")
        return db

    with mock.patch.object(Store, "db", property(connected)):
        yield
    for db in troubled:
        db.executescript("PRAGMA query_only = OFF; PRAGMA max_page_count = 9999")


@pytest.mark.parametrize("trouble", ["query_only = ON", "max_page_count = 1"])
@online
async def test_looking_works_and_a_move_is_not_saved_when_nothing_can_be_written(server, trouble):
    await opening(server)
    with unwritable(trouble):
        refusal = await server.command(0, "do", action=f"move A AB: {'Long ago. ' * 500}")
        assert "not saved" in refusal.text
        assert "P1 places a rose on C." in (await server.command(0, "look")).text
        assert await server.tick() == []
    await server.command(0, "do", action="move A AB")
    assert server.match.action_count == 3


@online
async def test_time_in_which_no_move_could_be_saved_is_charged_to_nobody(server):
    await opening(server)
    with unwritable("query_only = ON"):
        assert await server.tick(5000) == []
    assert await server.tick(599) == []
    assert "P0 has run out of time" in (await server.tick(1))[0].text


@online
async def test_a_post_that_cannot_be_crossed_off_is_not_sent_again(server):
    await opening(server)
    await server.command(0, "do", action="move A AB")
    server.host.outbox(1)
    with unwritable("query_only = ON"):
        (post,) = await server.tick()
        post.data["nonce"] = None  # Discord remembers a nonce for only a few minutes.
        assert await server.tick(300) == []
    assert await server.tick() == []
    assert server.host.outbox(1) == []


@online
async def test_a_bar_that_cannot_be_noted_is_waited_out_like_any_fault(server, caplog):
    await opening(server)
    await server.command(0, "do", action="move A AB")
    server.faults = [http_error(503), http_error(403)]
    await server.tick()
    with unwritable("query_only = ON"):
        caplog.clear()
        assert await server.tick() == []
    assert "will be tried again" in caplog.text
