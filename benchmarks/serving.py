"""The example server under load: 50 busy tables, and then a long story with slow readers.

An argument gives the seconds for which the tables play, in place of 30.
"""

import asyncio
import contextlib
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

import aiohttp

import ritualdice as rd

from .timing import report

TABLES, SEATS = 50, 4
SPEECHES, LETTERS, READERS = 2_000, 10_000, 20
SERVE = [sys.executable, "-m", "ritualdice_examples", "serve"]


class Person:
    """A browser, which always has a request out for news."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.session, self.heard, self.seen = session, asyncio.Condition(), {}

    async def post(self, path: str, **body: object) -> Any:
        async with self.session.post(path, json=body) as response:
            return await response.json()

    async def get(self, path: str) -> Any:
        async with self.session.get(path) as response:
            return await response.json()

    async def follow(self, table: str) -> None:
        query = {}
        while True:
            async with self.session.get(table, params=query) as response:
                news = await response.json()
            if news:
                self.seen = news["update"]["snapshot"]
                query = {"version": news["version"], "since": self.seen["cursor"]}
                async with self.heard:
                    self.heard.notify_all()

    async def hears_more_than(self, cursor: str | None) -> None:
        async with self.heard:
            await self.heard.wait_for(lambda: self.seen.get("cursor") != cursor)


async def seat(address: str, game: rd.HostedGame) -> tuple[str, list[Person]]:
    jars = (aiohttp.CookieJar(unsafe=True) for _ in range(SEATS))  # The address is not a name.
    people = [
        Person(aiohttp.ClientSession(address, cookie_jar=j, raise_for_status=True)) for j in jars
    ]
    opened = await people[0].post("/api/tables", game=game.name, count=SEATS, rules={}, minutes=9)
    table = f"/api/tables/{opened['link']}"
    for number, person in enumerate(people):
        await (await person.session.get("/")).read()
        await person.post(f"{table}/sit", name=f"P{number}")
    await people[0].post(f"{table}/start")
    return table, people


async def play(
    table: str, people: list[Person], seconds: int, rng: Random
) -> list[tuple[float, float]]:
    """For each move, the seconds until it was acknowledged, and until all four had seen it."""
    following = [asyncio.create_task(person.follow(table)) for person in people]
    await asyncio.gather(*(person.hears_more_than(None) for person in people))
    times, first = [], time.monotonic() + rng.random()
    for second in range(seconds):
        await asyncio.sleep(first + second - time.monotonic())
        cursors, sent = [person.seen["cursor"] for person in people], time.monotonic()
        if people[0].seen["outcome"]:
            await people[0].post(f"{table}/again")
        else:
            mover = people[rng.choice(people[0].seen["view"]["awaiting"])]
            answer = rng.choice([e for e in mover.seen["menu"] if e["verb"] != "say"])["example"]
            move = {"answer": answer, "words": "So it was.", "ticket": mover.seen["ticket"]}
            await mover.post(f"{table}/play", **move, sure=True)
        acknowledged = time.monotonic() - sent
        await asyncio.gather(*map(Person.hears_more_than, people, cursors))
        times.append((acknowledged, time.monotonic() - sent))
    for task, person in zip(following, people, strict=True):
        task.cancel()
        await person.session.close()
    return times


async def load(address: str, seconds: int) -> None:
    games = [*rd.GAMES.values()]
    tables = [await seat(address, games[n % len(games)]) for n in range(TABLES)]
    began = time.monotonic()
    played = await asyncio.gather(
        *(play(*table, seconds, Random(n)) for n, table in enumerate(tables))
    )
    times = [move for table in played for move in table]
    report("server: moves a second", len(times) / (time.monotonic() - began))
    for what, column in zip(("acknowledged", "seen by all"), zip(*times, strict=True), strict=True):
        cuts = statistics.quantiles(column, n=100)
        report(f"server: ms until a move is {what}, median", cuts[49] * 1000)
        report(f"server: ms until a move is {what}, 99th percentile", cuts[98] * 1000)


async def talk(address: str) -> str:
    """Fill a table's story with 20 MB of talk, and give its path."""
    table, people = await seat(address, rd.ravens.GAME)
    for number in range(SPEECHES):
        if number % 20 == 0:
            ticket = (await people[0].get(table))["update"]["snapshot"]["ticket"]
        words = f"{number} ".ljust(LETTERS, "a")
        await people[0].post(f"{table}/play", answer={"type": "say"}, words=words, ticket=ticket)
    await asyncio.gather(*(person.session.close() for person in people))
    return table


async def read_slowly(address: str, table: str) -> None:
    """Twenty arrive at once and read nothing, while another pages back through the whole story."""
    other, people = await seat(address, rd.starboard.GAME)

    async def read_all() -> int:
        page, letters = {"earlier": ""}, 0
        while page["earlier"] is not None:
            page = await people[1].get(f"{table}/story?before={page['earlier']}")
            letters += sum(len(event["text"]) for event in page["events"])
        return letters

    with contextlib.ExitStack() as readers:
        for _ in range(READERS):
            reader = readers.enter_context(socket.socket())
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.connect(("127.0.0.1", urlsplit(address).port))
            reader.sendall(f"GET {table} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
        reading, waits = asyncio.create_task(read_all()), []
        while not reading.done():
            sent = time.monotonic()
            await people[0].get(other)
            waits.append(time.monotonic() - sent)
            await asyncio.sleep(0.02)
    report("long story: MB read in pages", reading.result() / 1e6)
    report("long story: longest wait at another table, ms", max(waits) * 1000, at_most=500)
    await asyncio.gather(*(person.session.close() for person in people))


def served(
    database: Path, job: Callable[[str], Coroutine[Any, Any, Any]]
) -> tuple[Any, float, float]:
    """A job's result against a new server, with that server's CPU seconds and its most MB."""
    command = [*SERVE, "--port=0", f"--database={database}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            result = asyncio.run(asyncio.wait_for(job(server.stdout.readline().split()[1]), 600))
        finally:
            server.terminate()
        _, _, used = os.wait4(server.pid, 0)
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return result, used.ru_utime + used.ru_stime, megabytes


def main(seconds: int = 30) -> None:
    with tempfile.TemporaryDirectory() as folder:
        busy, long = Path(folder, "busy.db"), Path(folder, "long.db")
        _, cpu, megabytes = served(busy, lambda address: load(address, seconds))
        report("server: CPU ms for each move", cpu * 1000 / TABLES / seconds)
        report("server: most memory, MB", megabytes, at_most=300)
        table, _, writing = served(long, talk)
        # This server is new, so it must replay the story while the readers wait.
        _, _, reading = served(long, lambda address: read_slowly(address, table))
        report("long story: most memory, MB", max(writing, reading), at_most=250)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
