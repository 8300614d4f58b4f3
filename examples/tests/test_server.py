"""The server for friends, through its routes."""

import itertools
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import matching_pennies
import pytest
from hosts_support import CAREFUL, WARNING, each_game, short_rules
from server_support import Site, Visitor, serving

import ritualdice as rd
from ritualdice import lab, ravens, starboard
from ritualdice_examples.hosting.games import offered


@pytest.fixture
def site(tmp_path, monkeypatch):
    seeds = (f"the-secret-seed-{n}" for n in itertools.count())
    monkeypatch.setattr("ritualdice.new_seed", lambda: next(seeds))
    with serving(tmp_path / "db", games=offered([CAREFUL, matching_pennies.GAME])) as site:
        site.host.rng = Random(1)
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
        elif site.step() and rng.random() < 0.2:
            since = watcher.since or None
            watcher.look()
            assert watcher.seen == site.match().snapshot(None, since)
        else:
            for person in people:
                person.post("let_go")
    for seat, visitor in [*enumerate(people), (None, watcher)]:
        assert visitor.look()["update"]["stand_ins"] == []
        assert visitor.story == story_of(match, seat)
    assert not any("secret-seed" in reply for reply in site.replies)


@pytest.mark.parametrize("game", [*rd.GAMES.values(), matching_pennies.GAME], ids=lambda g: g.name)
def test_two_people_and_bots_play_to_the_end_and_then_again(site, game):
    size = min(game.player_counts[-1], 4)
    people, watcher = site.start(game, 2, size, short_rules(game)), Visitor(site)
    assert site.match().players == ("Ann", "Bo", "Bot 1", "Bot 2")[:size]
    play_out(site, people, watcher)
    assert "no seat" in watcher.post("again")["message"]
    assert people[1].post("again") == {}
    assert "being played" in people[0].post("again")["message"]
    assert people[0].look()["seat"] == 0
    assert people[0].story == story_of(site.match(), 0)
    assert site.match().outcome is None


def test_friends_gather(site):
    ann, bo = site.gather(starboard.GAME, 2, 3, "turn_limit = 77")
    cy, di = Visitor(site), Visitor(site)
    assert "Give a name" in cy.post("sit", name=" ")["message"]
    assert [cy.post("sit", name="ann\ud800\x1b") for _ in range(2)] == [{}, {}]
    assert "full" in di.post("sit", name="Di")["message"]
    assert "for Ann to start" in bo.post("start")["message"]
    assert "77" in di.request(f"/api/tables/{site.link}/rules")[1]
    ann.post("leave")
    assert (bo.look()["seat"], di.look()["seat"], len(di.look()["names"])) == (0, None, 2)
    bo.post("start")
    assert site.match().state.rules.turn_limit == 77
    cy.post("leave")
    assert di.look()["update"]["seat_notes"] == [None, "away", None]
    cy.post("sit", name="Cy")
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
    first = site.match().awaiting[0]
    people[first].play(rd.to_data(game.stand_in(site.match().state, first, rng=Random(1))))
    before = site.match()
    site.now = 59
    assert people[0].look()["update"]["seconds_left"] == 1
    assert not site.step()
    site.now = 60
    assert site.step()
    for seat in site.match().awaiting[:3]:
        people[seat].post("leave")
    for seat, person in enumerate(people):
        marked = person.look()["update"]["stand_ins"]
        assert marked == [*range(len(before.events(seat)), len(site.match().events(seat)))] != []


def test_a_clock_that_has_stopped_starts_when_a_player_comes_back(site):
    ann, _ = site.start(starboard.GAME, 2, 2)
    for site.now in range(0, 1200, 60):
        site.step()
    assert Visitor(site).look()["update"].get("seconds_left") is None
    assert ann.look()["update"]["seconds_left"] == 60


def test_the_clock_starts_afresh_when_the_server_does(tmp_path):
    with serving(tmp_path / "db") as old:
        ann, _ = old.start(starboard.GAME, 2, 2)
    with serving(tmp_path / "db") as new:
        new.link, new.now, ann.site = old.link, 10_000, new
        assert ann.look()["update"]["seconds_left"] == 60


def test_bots_play_by_themselves(tmp_path):
    with serving(tmp_path / "db", pace=0.01) as site:
        (ann,) = site.start(starboard.GAME, 1, 3)
        ann.play("place A")
        for _ in range(3):
            if len(ann.story) < 3:
                ann.look(wait=True)
        assert [line[:5] for line in ann.story] == ["Ann p", "Bot 1", "Bot 2"]


def play_until_bots_wait(site, person):
    for _ in range(100):
        if not site.step():
            break
    assert person.look()["bots_wait"]


def test_a_bot_does_not_move_on_past_a_person_who_is_asked_too(site):
    (ann,) = site.start(rd.polaris.GAME, 1, 4)
    play_until_bots_wait(site, ann)
    assert isinstance(site.match().state.phase, rd.polaris.Resting)
    site.now = 59
    Visitor(site).post("let_go")
    assert not site.step()
    ann.post("let_go")
    assert site.step()


@pytest.mark.parametrize("leaves", [False, True])
def test_nor_does_it_wait_for_ever_on_a_friend_who_has_gone(site, leaves):
    ann, bo = site.start(rd.polaris.GAME, 2, 4)
    play_until_bots_wait(site, ann)
    ann.post("let_go")
    assert not site.step()
    if leaves:
        bo.post("leave")
    else:
        site.now = site.table().patience + 12
        assert not site.step()  # Everyone is late, so the clock stops and nobody is stood in for.
    assert site.step()


def test_a_bot_pauses_for_a_chance_out_of_turn_and_while_it_is_being_written(site, monkeypatch):
    (ann,) = site.start(ravens.GAME, 1, 3)
    for _ in range(5):
        (seat,) = (match := site.match()).awaiting
        if seat == 0 or ravens.Geri(0) not in match.legal_actions(0):
            line = ravens.format_action(
                match.view(seat), ravens.GAME.stand_in(match.state, seat, rng=Random(1))
            )
            site.host.play(site.table().id, site.table().seats[seat].user, line)
    monkeypatch.setattr("ritualdice.lab.bot_action", lambda *_: ravens.Geri(seat))
    ann.look()  # Geri is called only once, so the bot's call would take hers.
    play_until_bots_wait(site, ann)
    assert ann.look()["bots_wait"] == 12
    assert "seconds_left" not in ann.look()["update"]  # It is a bot's turn.
    site.now = 10
    ann.post("hold_on")
    site.now = 21
    assert not site.step()
    site.now = 22
    assert site.step()


WISH = {"game": "ravens", "count": 3, "rules": {}, "minutes": 5}
MOVE = {"answer": "place A", "words": "", "ticket": "x"}
BAD = [
    ("/api/tables", "{", 400, "not a JSON object"),
    ("/api/tables", "[" * 100_000, 400, "not a JSON object"),
    ("/api/tables", b"\xff", 400, "not a JSON object"),
    ("/api/tables", json.dumps(WISH) + " " * 140_000, 413, "131072"),
    ("/api/tables", WISH | {"game": "chess"}, 400, "no game called 'chess'"),
    ("/api/tables", WISH | {"count": True}, 400, "needs 'count'"),
    ("/api/tables", WISH | {"count": 10**12}, 400, "2 to 50"),
    ("/api/tables", WISH | {"minutes": 0}, 400, "1 minute"),
    ("/api/tables", WISH | {"rules": {"handful": -1}}, 400, "handful"),
    ("/api/setup/1?game=ravens", None, 400, "2 to 50"),
    ("/api/tables/nowhere", None, 400, "no table at this link"),
    ("/api/tables/LINK?since=5", None, 400, "cursor"),
    ("/api/tables/LINK/play", MOVE, 400, "expect"),
    ("/api/tables/LINK/play", MOVE | {"answer": 5}, 400, "needs 'answer'"),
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


def test_a_full_server_opens_no_table_and_plays_on(tmp_path):
    with serving(tmp_path / "db") as site:
        site.host.limit = 1
        ann, _ = site.start(starboard.GAME, 2, 2)
        assert "is full" in ann.request("/api/tables", WISH)[1]["message"]
        assert ann.play("place A") == {}


def test_the_command_prints_a_loopback_address_and_offers_a_variant(tmp_path):
    options = (
        "--port",
        "0",
        "--database",
        tmp_path / "db",
        "--game",
        "ravens_steal:THIEVES",
    )
    command = [sys.executable, "-m", "ritualdice_examples", "serve", *options]
    folder = Path(matching_pennies.__file__)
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
    assert (before, titles[:2]) == ("127.0.0.1", ["Thought and Memory (thieves)", "White Roses"])
