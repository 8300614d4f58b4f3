"""The server for friends, through its routes."""

import itertools
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import own_game
import pytest
from hosts_support import CAREFUL, WARNING, each_game, short_rules
from server_support import WISH, Site, Visitor, serving

import ritualdice as rd
from ritualdice import lab, ravens, starboard
from ritualdice_examples.hosting.games import offered


@pytest.fixture
def site(tmp_path, monkeypatch):
    seeds = (f"the-secret-seed-{n}" for n in itertools.count())
    monkeypatch.setattr("ritualdice.new_seed", lambda: next(seeds))
    with serving(tmp_path / "db", games=offered([CAREFUL, own_game.GAME])) as site:
        yield site


def story_of(match, seat):
    return [match.game.narrate(event, match.players) for event in match.events(seat)]


def play_out(site, people, watcher):
    """People play as bots would. Each visitor is sent their own snapshot, and no other."""
    rng, game = Random(1), site.match().game
    bots = dict.fromkeys(range(len(people)), lab.sensible_bot(game))
    while (match := site.match()).outcome is None:
        if (action := lab.bot_action(match, bots, rng)) and rng.random() < 0.7:
            answer = rd.to_data(action)
            assert people[action.seat].play(answer, words=action.words) == {}
            assert people[action.seat].seen["view"] == match.snapshot(action.seat)["view"]
        else:
            for person in people:
                person.post("go_on")
            if rng.random() < 0.2:
                watcher.look()
                assert watcher.story == story_of(site.match(), None)
                assert watcher.seen["view"] == site.match().snapshot(None)["view"]
    for seat, visitor in [*enumerate(people), (None, watcher)]:
        assert visitor.look()["update"]["stand_ins"] == []
        assert visitor.story == story_of(match, seat)
    assert not any("secret-seed" in reply for reply in site.replies)


@pytest.mark.parametrize("game", [*rd.GAMES.values(), own_game.GAME], ids=lambda g: g.name)
def test_two_people_and_bots_play_to_the_end_and_then_again(site, game):
    size = min(game.player_counts[-1], 4)
    people, watcher = site.start(game, 2, size, short_rules(game)), Visitor(site)
    assert site.match().players == ("Ann", "Bo", "Bot 1", "Bot 2")[:size]
    play_out(site, people, watcher)
    assert "no seat" in watcher.post("again")["message"]
    assert people[1].again() == people[0].again() == {}
    assert "being played" in people[0].again()["message"]
    assert people[0].look()["seat"] == 0
    assert people[0].story == story_of(site.match(), 0)
    assert site.match().outcome is None


def test_friends_gather(site):
    ann, bo = site.gather(starboard.GAME, 2, 3, "turn_limit = 77")
    cy, di = Visitor(site), Visitor(site)
    assert "Give a name" in cy.post("sit", name=" ")["message"]
    assert [cy.post("sit", name="ann\ud800\x1b") for _ in range(2)] == [{}, {}]
    assert "full" in di.post("sit", name="Di")["message"]
    assert "no seat" in di.post("start")["message"]
    assert "77" in di.request(f"/api/tables/{site.link}/rules")[1]["html"]
    ann.post("leave")
    assert (bo.look()["seat"], di.look()["seat"], len(di.look()["names"])) == (0, None, 2)
    bo.post("start")
    assert site.match().state.rules.turn_limit == 77
    cy.post("leave")
    assert di.look()["update"]["seat_notes"] == [None, "away", None]
    assert cy.look()["has_left"]
    cy.post("come_back")
    assert di.look()["update"]["seat_notes"] == [None, None, None]


def test_a_waiting_request_hears_of_a_move_and_a_quiet_one_ends(site, monkeypatch):
    ann, bo = site.start(starboard.GAME, 2, 2)
    bo.look()
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(bo.look, wait=True)
        ann.play("place A", words="<b>Mine</b>")
        assert heard.result()["update"]["snapshot"]["events"][0]["data"]["words"] == "<b>Mine</b>"
    monkeypatch.setattr("ritualdice_examples.server.rooms.POLL", 0.05)
    assert bo.look(wait=True) is None


def test_a_seat_goes_with_a_secret_and_never_with_a_number(site):
    ann, bo = site.start(starboard.GAME, 2, 2)
    ann.look()
    move = {"answer": {"type": "place", "space": "A", "seat": 0}, "words": "", "seat": 0}
    move["ticket"] = ann.seen["ticket"]
    assert "code" in bo.post("play", **move)
    stranger = Visitor(site)
    assert {"HttpOnly", "SameSite=Lax"} <= {*stranger.headers["Set-Cookie"].split("; ")}
    assert "no seat" in stranger.post("play", **move)["message"]
    assert stranger.request(f"/api/tables/{site.link}?seat=0")[1]["seat"] is None
    for cookie in "", "ritualdice=0", f"ritualdice={site.table().seats[0].user}":
        stranger.cookie = cookie
        assert "cookie" in stranger.post("play", **move)["message"]
    assert site.match().action_count == 0
    assert ann.cookie.split("=")[1] not in "".join(site.host.store.db.iterdump())
    assert [ann.post("play", **move).get("code") for _ in range(2)] == [None, "stale_action"]


def test_a_move_with_a_warning_is_played_only_when_confirmed(site):
    ann, _ = site.start(CAREFUL, 2, 2)
    assert ann.play("place A", sure=False) == {"warning": WARNING}
    assert site.match().action_count == 0
    assert ann.play("place A", sure=True) == {}
    assert ann.look()["update"]["board"].startswith("<svg")


@each_game
def test_the_story_marks_what_stand_ins_play_for_the_late_and_the_absent(site, game):
    people = site.start(game, 4, 4)
    if game is rd.polaris.GAME:  # Its stand-ins would only vote to stop.
        for line in "enlist novice", "frame", "declare":
            people[0].play(line)
    first = site.match().awaiting[0]
    people[first].play(rd.to_data(game.stand_in(site.match().state, first, rng=Random(1))))
    before = site.match()
    site.step(59)
    assert people[0].look()["update"].get("seconds_left", 1) == 1
    assert site.match() == before
    site.step(1)
    for seat in site.match().awaiting[:3]:
        people[seat].post("leave")
    site.step(5)
    for seat, person in enumerate(people):
        marked = person.look()["update"]["stand_ins"]
        assert marked == [*range(len(before.events(seat)), len(site.match().events(seat)))] != []


def test_the_time_left_is_kept_while_the_server_is_down_or_nobody_has_the_page_open(tmp_path):
    with serving(tmp_path / "db") as old:
        ann, _ = old.start(starboard.GAME, 2, 2)
        old.step(20)
    with serving(tmp_path / "db") as new:
        new.link, ann.site = old.link, new
        new.now += 10_000
        assert ann.look()["update"]["seconds_left"] == 40
        new.step(10)
        new.close_rooms(10_000)
        assert ann.look()["update"]["seconds_left"] == 30
        assert ann.play("place A") == {}
        assert ann.look()["update"]["seat_notes"] == [None, None]


def test_bots_play_by_themselves(tmp_path):
    with serving(tmp_path / "db", pace=0.01) as site:
        site.host.clock = time.time
        (ann,) = site.start(starboard.GAME, 1, 3)
        ann.play("place A")
        for _ in range(3):
            if len(ann.story) < 3:
                ann.look(wait=True)
        assert [line[:5] for line in ann.story] == ["Ann p", "Bot 1", "Bot 2"]


def test_bots_wait_for_a_person_who_is_asked_too_until_they_are_let_go(site):
    (ann,) = site.start(rd.polaris.GAME, 1, 4)
    for _ in range(40):
        site.step(60)
    assert (ann.look()["may_go_on"], site.match().view(0).scenes) == (True, 0)
    assert "no seat" in Visitor(site).post("go_on")["message"]
    ann.post("go_on")
    assert site.match().view(0).scenes == 1


def test_a_bot_pauses_for_a_chance_out_of_turn(site):
    (ann,) = site.start(ravens.GAME, 1, 3)
    while 0 in (match := site.match()).awaiting or ravens.Geri(0) not in match.legal_actions(0):
        if 0 in match.awaiting:
            ann.play(rd.to_data(ravens.GAME.stand_in(match.state, 0, rng=Random(1))))
        else:
            ann.post("go_on")
    assert (ann.look()["bots_wait"], Visitor(site).look()["bots_wait"]) == (5, 0)
    site.step(4)
    assert site.match() == match
    site.step(1)
    assert site.match() != match


def test_a_table_tells_its_rules_before_the_start_and_a_variants_come_first(tmp_path):
    with serving(tmp_path / "db", games=offered([own_game.RHYMING])) as site:
        (ann,) = site.gather(own_game.RHYMING, 1, 3, "handful = 5")
        told = ann.request(f"/api/tables/{site.link}/rules")[1]["in_force"]
        assert f"house rules:\n- {own_game.HOUSE_RULE}\n- Handful: 5. " in told
        ann.post("start")
        assert ann.look()["update"]["in_force"][0] == own_game.HOUSE_RULE


MOVE = {"answer": "place A", "words": "", "ticket": "x"}
BAD = [
    ("/api/tables", "{", 400, "could not read"),
    ("/api/tables", "[" * 100_000, 400, "could not read"),
    ("/api/tables", b"\xff", 400, "could not read"),
    ("/api/tables", json.dumps(WISH) + " " * 140_000, 413, "too long"),
    ("/api/tables", WISH | {"game": "chess"}, 400, "no game called 'chess'"),
    ("/api/tables", WISH | {"count": True}, 400, "number of players"),
    ("/api/tables", WISH | {"count": 10**12}, 400, "2 to 50"),
    ("/api/tables", WISH | {"minutes": 0}, 400, "1 minute"),
    ("/api/tables", WISH | {"rules": {"handful": -1}}, 400, "handful"),
    ("/api/setup/1?game=ravens", None, 400, "2 to 50"),
    ("/api/tables/nowhere", None, 400, "no table at this link"),
    ("/api/tables/LINK?since=5&version=0-0-0-", None, 400, "cursor"),
    ("/api/tables/LINK?game=1", None, 400, "no such game"),
    ("/api/tables/LINK?game=last", None, 400, "could not read"),
    ("/api/tables/LINK/story?before=x", None, 400, "no such page"),
    ("/api/tables/LINK/hold", {}, 400, "could not read"),
    ("/api/tables/LINK/play", MOVE, 400, "expect"),
    ("/api/tables/LINK/play", MOVE | {"answer": 5}, 400, "Choose a move"),
    ("/api/tables/LINK/play", MOVE | {"answer": "plaec A"}, 400, "Did you mean"),
    ("/api/tables/LINK/play", MOVE | {"answer": {"type": "place"}}, 400, "space"),
    ("/api/tables/LINK/save", {}, 404, "Not Found"),
]


def test_bad_input_gets_a_clear_error_and_changes_nothing(site):
    ann, _ = site.start(starboard.GAME, 2, 2)
    before = [*site.host.store.db.iterdump()]
    for path, body, status, said in BAD:
        got, problem = ann.request(path.replace("LINK", site.link), body)
        assert (got, said in f"{problem['message']} {problem['field']}") == (status, True), problem
    assert ann.request("/api/tables", WISH, {"Content-Type": "text/plain"})[0] == 415
    assert [*site.host.store.db.iterdump()] == before
    assert [*site.rooms] == [site.link]


def test_the_longest_speech_fits_a_request(site):
    ann, _ = site.start(ravens.GAME, 2, 2)
    assert ann.play({"type": "say"}, words="\U0001f339" * 10_000) == {}
    assert len(site.match().actions[-1].words) == 10_000


def test_the_command_prints_a_loopback_address_and_offers_a_variant(tmp_path):
    options = (
        "--port",
        "0",
        "--database",
        tmp_path / "db",
        "--game",
        "own_game:RHYMING",
    )
    command = [sys.executable, "-m", "ritualdice_examples", "serve", *options]
    folder = Path(own_game.__file__)
    with subprocess.Popen(command, cwd=folder.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            before, _, port = server.stdout.readline().split("/")[2].partition(":")
            site = Site()
            site.port = int(port)
            visitor = Visitor(site)
            titles = [game["title"] for game in visitor.request("/api/games")[1]]
            assert visitor.request("/page/table.js")[0] == 200
        finally:
            server.kill()
    assert (before, titles[:2]) == ("127.0.0.1", ["Thought and Memory (rhyming)", "White Roses"])
