"""A server that is killed at any moment loses no move that it acknowledged, and doubles none."""

import http.client
import multiprocessing
import re
import threading
from random import Random

import pytest
from hosts_support import posix_only
from server_support import Friends, Site, Store, application, web

from ritualdice import polaris, starboard

KILLS = 10


def run(path, listener):
    web.run_app(application(Friends(Store(path, wait=0))), sock=listener, print=None)


def launch(site, path):
    with site.listen() as listener:
        server = multiprocessing.get_context("fork").Process(target=run, args=(path, listener))
        server.start()
    return server


def moves(people, rng):
    """Requests without end, each with its number for its words. Some are table talk."""
    for number in range(10_000):
        people[0].look()
        if people[0].seen["outcome"]:
            return
        person = people[rng.choice(people[0].seen["view"]["awaiting"])]
        person.look()
        answer = rng.choice([e for e in person.seen["menu"] if e["verb"] != "stop"])["example"]
        words, ticket = f"<{number}>", person.seen["ticket"]
        yield person, {"answer": answer, "words": words, "ticket": ticket, "sure": True}


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("game", [starboard.GAME, polaris.GAME], ids=lambda game: game.name)
def test_a_killed_server_has_each_acknowledged_move_once(game, tmp_path):
    site, path, rng = Site(), tmp_path / "db", Random(1)
    sent, kills, cut = [], 0, 0
    server = launch(site, path)
    try:
        people = site.start(game, 4, 4)
        for person, move in moves(people, rng):
            sent.append(move["words"])
            if rng.random() < 0.7:
                assert person.post("play", **move) == {}
                continue
            # The kill falls before, during or after the request. Its sender cannot tell which.
            (killer := threading.Timer(rng.random() ** 3 / 50, server.kill)).start()
            try:
                reply = person.post("play", **move)
            except (OSError, http.client.HTTPException):
                reply, cut = None, cut + 1
            killer.join()
            server.join()
            server = launch(site, path)
            again = person.post("play", **move).get("code")
            assert again == "stale_action" or (again, reply) == (None, None)
            if (kills := kills + 1) == KILLS:
                break
        people[0].look()
        assert re.findall(r"<\d+>", "".join(people[0].story)) == sent
        assert cut > 0
    finally:
        server.kill()
        server.join()
