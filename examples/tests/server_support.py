"""A real server on loopback, and visitors who each keep a cookie."""

import asyncio
import contextlib
import http.client
import inspect
import json
import math
import socket
import threading
from unittest import mock
from urllib.parse import urlencode

import pytest

web = pytest.importorskip("aiohttp.web")

from hosts_support import NAMES  # noqa: E402

import ritualdice as rd  # noqa: E402
from ritualdice_examples.hosting.store import Store  # noqa: E402
from ritualdice_examples.server.friends import Friends  # noqa: E402
from ritualdice_examples.server.routes import ROOMS, application  # noqa: E402

JSON = {"Content-Type": "application/json"}
WISH = {"game": "ravens", "count": 3, "rules": {}, "minutes": 5}


class Site:
    """Where a server listens, and every reply that it has sent."""

    def __init__(self):
        self.port, self.link, self.replies = 0, "", []

    def listen(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        return listener

    def gather(self, game, people, size=4, changes=""):
        """Open a table and seat some people at it."""
        rules = rd.to_data(rd.rules_from_toml(game, changes))
        visitors = [Visitor(self) for _ in range(people)]
        wish = {"game": game.name, "count": size, "rules": rules, "minutes": 1}
        self.link = visitors[0].request("/api/tables", wish)[1]["link"]
        for visitor, name in zip(visitors, NAMES, strict=False):
            assert visitor.post("sit", name=name) == {}
        return visitors

    def start(self, *gathering):
        visitors = self.gather(*gathering)
        assert visitors[0].post("start") == {}
        return visitors


class Visitor:
    """A browser. It keeps the story as the page does."""

    def __init__(self, site):
        self.site, self.cookie, self.story, self.since, self.version = site, "", [], "", ""
        self.game = ""
        self.request("/")
        self.cookie = self.headers["Set-Cookie"].split(";")[0]

    def request(self, path, body=None, headers=JSON):
        connection = http.client.HTTPConnection("127.0.0.1", self.site.port, timeout=60)
        with contextlib.closing(connection):
            data = json.dumps(body) if isinstance(body, dict) else body
            method = "GET" if body is None else "POST"
            connection.request(method, path, data, {"Cookie": self.cookie, **headers})
            response = connection.getresponse()
            text, self.headers = response.read().decode(), response.headers
        self.site.replies.append(text)
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.loads(text) if is_json else text

    def post(self, do, **body):
        return self.request(f"/api/tables/{self.site.link}/{do}?game={self.game}", body)[1]

    def again(self):
        reply, self.game = self.post("again"), ""
        return reply

    def look(self, *, wait=False):
        """The news: at once, or when it differs from the last."""
        version = self.version if wait else self.version[:-1]
        query = urlencode({"game": self.game, "version": version, "since": self.since})
        status, news = self.request(f"/api/tables/{self.site.link}?{query}")
        assert status == 200, news
        if news:
            self.version, self.game = news["version"], news["game"]
        if news and news["update"]:
            self.seen = news["update"]["snapshot"]
            self.story[self.seen["keep"] :] = [event["text"] for event in self.seen["events"]]
            self.since = self.seen["cursor"]
        return news

    def play(self, answer, **more):
        self.look()
        move = {"answer": answer, "words": "", "ticket": self.seen["ticket"], "sure": True}
        return self.post("play", **move | more)


@contextlib.contextmanager
def serving(path, pace=1, **options):
    """A server in a thread. Its clock is `site.now`, which `site.step` moves on."""
    site, loop = Site(), asyncio.new_event_loop()

    def call(job):
        """Run a function on the server's loop."""

        async def run():
            return await done if inspect.isawaitable(done := job()) else done

        return asyncio.run_coroutine_threadsafe(run(), loop).result()

    def pragma(setting):
        site.host.writer.submit(
            lambda: site.host.store.db.executescript(f"PRAGMA {setting}")
        ).result()

    def last_game():
        return site.host.read(site.host.games_at(site.link)[-1])

    def step(seconds=0):
        site.now += seconds
        site.rooms[site.link][0].visited = site.host.now()
        call(site.rooms[site.link][0].step)

    def close_rooms(seconds):
        """Everyone closes the page, and time passes."""
        for room, task in [*site.rooms.values()]:
            room.visited = -math.inf
            call(lambda room=room: room.change(lambda record: record))
            call(lambda task=task: task)
        site.now += seconds

    with (
        mock.patch("ritualdice_examples.hosting.store.DURABLE", "PRAGMA synchronous = OFF"),
        contextlib.closing(loop),
    ):
        site.now, site.pragma, site.step, site.close_rooms = 1_000_000, pragma, step, close_rooms
        site.host = Friends(Store(path, wait=0), lambda: site.now, pace=pace, **options)
        app = application(site.host)
        site.rooms = app[ROOMS]
        site.table = lambda: site.host.writer.submit(last_game).result()
        site.match = lambda: site.table().table.match
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        loop.run_until_complete(runner.setup())
        loop.run_until_complete(web.SockSite(runner, site.listen()).start())
        (thread := threading.Thread(target=loop.run_forever)).start()
        try:
            yield site
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            for task in asyncio.all_tasks(loop):
                task.cancel()
            loop.run_until_complete(runner.cleanup())
            loop.run_until_complete(loop.shutdown_default_executor())
            site.host.writer.shutdown()
            site.host.store.close()
