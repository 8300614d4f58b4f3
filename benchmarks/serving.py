"""The example server under load: 50 tables of four people, each table making a move a second."""

import asyncio
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from random import Random
from typing import Any

import aiohttp

import ritualdice as rd

from .timing import report

TABLES, SEATS, SECONDS = 50, 4, 30
SERVE = [sys.executable, "-m", "ritualdice_examples", "serve"]


class Person:
    """A browser, which always has a request out for news."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.session, self.heard, self.seen = session, asyncio.Condition(), {}

    async def post(self, path: str, **body: object) -> Any:
        async with self.session.post(path, json=body) as response:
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
    rules = rd.to_data(game.recommended(SEATS))
    opened = await people[0].post(
        "/api/tables", game=game.name, count=SEATS, rules=rules, minutes=9
    )
    table = f"/api/tables/{opened['link']}"
    for number, person in enumerate(people):
        await (await person.session.get("/")).read()
        await person.post(f"{table}/sit", name=f"P{number}")
    await people[0].post(f"{table}/start")
    return table, people


async def play(table: str, people: list[Person], rng: Random) -> list[tuple[float, float]]:
    """For each move, the seconds until it was acknowledged, and until all four had seen it."""
    following = [asyncio.create_task(person.follow(table)) for person in people]
    await asyncio.gather(*(person.hears_more_than(None) for person in people))
    times, first = [], time.monotonic() + rng.random()
    for second in range(SECONDS):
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


async def load(address: str) -> None:
    games = [*rd.GAMES.values()]
    tables = [await seat(address, games[n % len(games)]) for n in range(TABLES)]
    began = time.monotonic()
    played = await asyncio.gather(*(play(*table, Random(n)) for n, table in enumerate(tables)))
    times = [move for table in played for move in table]
    report("server: moves a second", len(times) / (time.monotonic() - began))
    for what, column in zip(("acknowledged", "seen by all"), zip(*times, strict=True), strict=True):
        cuts = statistics.quantiles(column, n=100)
        report(f"server: ms until a move is {what}, median", cuts[49] * 1000)
        report(f"server: ms until a move is {what}, 99th percentile", cuts[98] * 1000)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [*SERVE, "--port=0", f"--database={folder}/friends.db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                asyncio.run(asyncio.wait_for(load(server.stdout.readline().split()[1]), 600))
            finally:
                server.terminate()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    report(
        "server: CPU ms for each move", (used.ru_utime + used.ru_stime) * 1000 / TABLES / SECONDS
    )
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    report("server: most memory, MB", megabytes, at_most=300)


if __name__ == "__main__":
    main()
