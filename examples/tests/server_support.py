"""A real server on loopback, and visitors who each keep a cookie."""

import asyncio
import contextlib
import http.client
import json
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
        rules = rd.to_data(rd.rules_from_toml(game, changes, base=game.recommended(size)))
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
        return self.request(f"/api/tables/{self.site.link}/{do}", body)[1]

    def look(self, *, wait=False):
        """The news: at once, or when it differs from the last."""
        query = urlencode({"version": self.version if wait else "", "since": self.since})
        status, news = self.request(f"/api/tables/{self.site.link}?{query}")
        assert status == 200, news
        if news:
            self.version = news["version"]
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
def serving(path, pace=1000, **options):
    """A server in a thread. Its clock is `site.now`, and its rooms step when `site.step` says."""
    site, loop = Site(), asyncio.new_event_loop()

    async def step():
        """Say whether anything was played."""
        before = site.table().played
        site.rooms[site.link].step()
        return site.table().played != before

    with mock.patch("ritualdice_examples.hosting.store.DURABLE", "PRAGMA synchronous = OFF"):
        site.now, site.host = 0, Friends(Store(path), lambda: site.now, **options)
        app = application(site.host, pace)
        site.rooms = app[ROOMS]
        site.table = lambda: site.host.table_at(site.link)
        site.match = lambda: site.host.match(site.table())
        site.step = lambda: asyncio.run_coroutine_threadsafe(step(), loop).result()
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
            loop.close()
            site.host.store.close()
