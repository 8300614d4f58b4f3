"""The server when people dawdle, come late or read slowly, and when its database is in trouble."""

import contextlib
import shutil
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from hosts_support import posix_only
from server_support import JSON, WISH, Visitor, serving

from ritualdice import Game, polaris, ravens, starboard
from ritualdice_examples.hosting.store import Store


@pytest.fixture
def site(tmp_path):
    with serving(tmp_path / "db") as site:
        yield site


def finish(site):
    """Ann and Bo play a game of two turns, and Cy watches."""
    people = [*site.start(starboard.GAME, 2, 2, "turn_limit = 1"), Visitor(site)]
    for answer in "place A: Remember this.", "place C", "move A AB":
        people[site.match().awaiting[0]].play(answer)
    assert all(person.look()["update"]["snapshot"]["outcome"] for person in people)
    return people


def test_each_person_moves_on_when_they_choose_and_can_read_the_earlier_game(site):
    ann, bo, cy = finish(site)
    story = [*bo.story]
    assert ann.again() == {}
    assert ann.play("place B") == {}
    for person in bo, cy:
        news = person.look()
        assert (person.story, bool(person.seen["outcome"])) == (story, True)
        assert "next game has begun" in " ".join(news["notices"])
    assert "Play again" in bo.play("place D")["message"]
    assert bo.again() == {}
    assert bo.look()["update"]["earlier_games"] == 1
    assert bo.story == ["Ann places a rose on B."]
    page = bo.request(f"/api/tables/{site.link}/story?game=0")[1]
    assert [event["text"] for event in page["events"]] == story


def test_a_speech_that_is_sent_twice_is_heard_once(site):
    ann, _ = site.start(ravens.GAME, 2, 2)
    ann.look()
    move = {"answer": {"type": "say"}, "words": "Hear me.", "ticket": ann.seen["ticket"]}
    assert [ann.post("play", **move).get("code") for _ in range(2)] == [None, "stale_action"]


def test_talk_in_a_scene_keeps_it_open(site):
    people = site.start(polaris.GAME, 4, 4)
    people[0].play("enlist novice")
    people[0].play("frame")
    for _ in range(9):
        site.step(40)
        for seat in 0, 2:
            assert people[seat].play(f"say: It is {site.now}.") == {}
    assert isinstance(site.match().state.phase, polaris.Playing)


def test_a_closed_tab_costs_one_wait_and_is_marked_away(site):
    ann, bo = site.start(starboard.GAME, 2, 2)
    ann.play("place A")
    site.step(60)
    site.step(1)
    assert ann.look()["update"]["seat_notes"] == [None, "away"]
    ann.play("roll")
    while site.match().awaiting == (0,):
        ann.look()
        ann.play(ann.seen["menu"][0]["example"])
    site.step(5)
    assert site.match().moves_by(1) > 1
    assert not bo.look()["has_left"]
    bo.post("come_back")
    assert ann.look()["update"]["seat_notes"] == [None, None]


def test_the_others_are_told_who_holds_the_bots_and_a_hold_runs_out(site):
    ann, bo = site.start(starboard.GAME, 2, 3)
    ann.play("place A")
    bo.play("place C")
    assert ann.post("hold", writing=True) == {}
    site.step(59)
    assert bo.look()["notices"] == ["Ann is writing, so the bots wait."]
    assert site.match().awaiting == (2,)
    site.step(1)
    assert (site.match().moves_by(2), bo.look()["notices"]) == (1, [])


def test_the_game_starts_without_the_first_to_sit(site):
    _, bo = site.gather(starboard.GAME, 2, 2)
    assert bo.post("start") == {}


def test_a_latecomer_is_told_that_they_watch_and_takes_a_bots_seat(site):
    (ann,) = site.start(starboard.GAME, 1, 3)
    ann.play("place A")
    bo, cy, di = Visitor(site), Visitor(site), Visitor(site)
    assert [bo.post("sit", name="Bo", seat=2) for _ in range(2)] == [{}, {}]
    assert "is Bo's" in cy.post("sit", name="Cy", seat=2)["message"]
    assert (cy.look()["notices"], cy.look()["bots"]) == (["You are watching."], [1])
    assert cy.post("sit", name="ann") == {}
    assert "No bot" in di.post("sit", name="Di")["message"]
    assert cy.play("place C") == {}
    assert (bo.look()["seat"], bo.story[-1]) == (2, "ann 2 places a rose on C.")


def test_a_latecomer_cannot_put_their_name_to_a_bots_finished_game(site):
    (ann,) = site.start(starboard.GAME, 1, 2, "turn_limit = 1")
    ann.play("place A")
    site.step(1)
    ann.look()
    ann.play(ann.seen["menu"][-1]["example"])
    assert site.match().outcome
    assert "is over" in Visitor(site).post("sit", name="Bo")["message"]
    assert ann.look()["names"] == ["Ann", "Bot 1"]


def test_a_player_with_no_role_in_a_scene_is_told_so(site):
    people = site.start(polaris.GAME, 5, 5)
    people[0].play("enlist novice")
    people[0].play("frame")
    told = ["no role" in " ".join(person.look().get("notices", ())) for person in people]
    assert sum(told) == 1


def test_only_tables_in_use_fill_the_server_and_no_game_is_deleted(site):
    site.host.limit = 2
    for _ in range(3):
        status, unused = Visitor(site).request("/api/tables", WISH)
        assert status == 200
    site.gather(starboard.GAME, 1, 2)
    gathering = site.link
    ann, _ = site.start(starboard.GAME, 2, 2)
    assert "is full" in ann.request("/api/tables", WISH)[1]["message"]
    assert ann.play("place A") == {}
    site.close_rooms(365 * 24 * 3600)
    assert ann.request("/api/tables", WISH)[0] == 200
    ann.look()
    assert ann.story == ["Ann places a rose on A."]
    assert ann.request(f"/api/tables/{gathering}")[1]["names"] == ["Ann"]
    assert ann.request(f"/api/tables/{unused['link']}")[0] == 400


def test_a_long_story_comes_in_pages_even_to_one_who_is_far_behind(site):
    ann, bo = site.start(ravens.GAME, 2, 2)
    bo.look()
    for number in range(70):
        ann.play({"type": "say"}, words=f"{number} ".ljust(5000, "a"))
    update = bo.look()["update"]
    events, before = update["snapshot"]["events"], update["earlier"]
    assert len(site.replies[-1]) < 300_000
    while before:
        page = bo.request(f"/api/tables/{site.link}/story?game=0&before={before}")[1]
        events, before = page["events"] + events, page["earlier"]
    assert [event["text"] for event in events] == [
        e["text"] for e in site.match().snapshot(1)["events"]
    ]


def test_a_copy_of_the_one_file_is_whole_and_can_be_restored(tmp_path):
    path, backup = tmp_path / "db", tmp_path / "backup"
    with serving(path) as old:
        ann, bo = old.start(starboard.GAME, 2, 2)
        ann.play("place A")
        shutil.copy(path, backup)
        bo.play("place C")
        crashed = shutil.copytree(tmp_path, tmp_path / "crashed")
    shutil.copy(backup, crashed / "db")
    with serving(crashed / "db") as new:
        new.link, bo.site = old.link, new
        assert bo.look()["update"]["snapshot"]["count"] == 1
        assert bo.play("place D") == {}


@posix_only
def test_the_database_is_private_even_if_it_was_not(tmp_path):
    for _ in range(2):
        with serving(tmp_path / "db"):
            assert (tmp_path / "db").stat().st_mode & 0o777 == 0o600
        (tmp_path / "db").chmod(0o644)


def test_a_database_of_a_later_release_is_refused_untouched(tmp_path):
    with contextlib.closing(sqlite3.connect(path := tmp_path / "db")) as db:
        db.executescript("CREATE TABLE future (x); PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(sqlite3.Error, match="later release"), serving(path):
        pass
    assert path.read_bytes() == before


@pytest.mark.parametrize("trouble", ["query_only = ON", "max_page_count = 1"])
def test_looking_works_and_a_move_is_not_saved_when_nothing_can_be_written(tmp_path, trouble):
    with serving(tmp_path / "db") as old:
        ann, _ = old.start(starboard.GAME, 2, 2)
    with serving(tmp_path / "db") as new:
        new.link, ann.site = old.link, new
        new.pragma(trouble)
        assert ann.look()["update"]["seconds_left"] == 60
        refusal = ann.play("place A", words="Long ago. " * 900)
        assert (refusal["code"], "not saved" in refusal["message"]) == ("not_saved", True)
        assert ann.look()["update"]["snapshot"]["count"] == 0
        new.pragma("query_only = OFF; PRAGMA max_page_count = 9999")
        assert ann.play("place B") == {}


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_an_outside_lock_holds_up_only_the_move(site, tmp_path, lock):
    ann, bo = site.start(starboard.GAME, 2, 2)
    with ThreadPoolExecutor() as pool, contextlib.closing(sqlite3.connect(tmp_path / "db")) as db:
        db.execute(f"BEGIN {lock}")
        moved = pool.submit(ann.play, "place A")
        time.sleep(0.1)
        assert pool.submit(bo.look).result(timeout=4)["update"]["snapshot"]["count"] == 0
        assert not moved.done()
        db.rollback()
        assert moved.result() == {}


def test_a_body_that_does_not_decompress_is_the_senders_fault(site, caplog):
    status, problem = Visitor(site).request(
        "/api/tables", b"not packed", JSON | {"Content-Encoding": "gzip"}
    )
    assert (status, "could not read" in problem["message"]) == (400, True)
    Visitor(site)
    assert not caplog.text


def test_a_client_that_drops_leaves_no_traceback(site, caplog):
    with socket.create_connection(("127.0.0.1", site.port)) as client:
        client.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Type: application/json\r\n"
            b"Content-Length: 99\r\n\r\n{"
        )
        Visitor(site)
    Visitor(site)
    assert not caplog.text


def test_a_blank_box_is_named_as_the_form_names_it(site):
    problem = Visitor(site).request("/api/tables", WISH | {"minutes": None})[1]
    assert problem["message"] == "Give the minutes for a move as a whole number."


def test_one_who_opens_an_old_empty_table_is_not_seated_at_a_strangers(site):
    (ann,) = site.gather(starboard.GAME, 1, 2)
    ann.post("leave")
    site.close_rooms(8 * 24 * 3600)
    assert ann.look()["names"] == []
    other = Visitor(site).request("/api/tables", WISH)[1]["link"]
    assert ann.post("sit", name="Ann") == {}
    assert (ann.look()["title"], ann.look()["names"]) == (starboard.GAME.title, ["Ann"])
    assert ann.request(f"/api/tables/{other}")[1]["names"] == []


def test_taking_a_bots_seat_does_not_go_through_the_words_of_a_long_story(site):
    (ann,) = site.start(ravens.GAME, 1, 2)
    for number in range(60):
        ann.play({"type": "say"}, words=f"Speech {number}.".ljust(5000, "a"))
    ann.look()
    with mock.patch.object(Game, "narrate", autospec=True, side_effect=Game.narrate) as narrate:
        assert Visitor(site).post("sit", name="Bo") == {}
        assert ann.look()["names"] == ["Ann", "Bo"]
    assert "Speech 59." in ann.story[-1]
    assert not any("Speech 0." in call.args[1].words for call in narrate.call_args_list)


def test_a_bot_is_listed_by_its_own_name_when_a_person_has_taken_the_usual_one(site):
    (ann,) = site.gather(starboard.GAME, 1, 2)
    ann.post("leave")
    ann.post("sit", name="Bot 1")
    ann.post("start")
    assert ann.look()["names"] == ann.seen["players"]


def test_time_in_which_no_move_could_be_saved_is_charged_to_nobody(site):
    ann, _ = site.start(starboard.GAME, 2, 2)
    site.pragma("query_only = ON")
    with pytest.raises(sqlite3.Error):
        site.step(5000)
    site.pragma("query_only = OFF")
    site.step(1)
    news = ann.look()["update"]
    assert (news["seat_notes"], news["seconds_left"]) == ([None, None], 59)


def test_waiting_for_an_outside_lock_uses_up_no_connections(tmp_path):
    with (
        contextlib.closing(Store(tmp_path / "db", wait=0)) as store,
        contextlib.closing(sqlite3.connect(tmp_path / "db")) as other,
        ThreadPoolExecutor(1) as thread,
    ):
        other.execute("BEGIN EXCLUSIVE")
        for _ in range(9):
            assert "locked" in str(thread.submit(store.ids, "1").exception())
        other.rollback()
        assert thread.submit(store.ids, "1").result() == []
        assert len(store._connections) == 2
