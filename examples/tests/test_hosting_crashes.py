"""A host that is killed at any point neither loses nor doubles an action."""

import contextlib
import multiprocessing
import os
import signal
import time
from random import Random

import pytest
from hosts_support import NAMES, each_game, play, posix_only

import ritualdice as rd
from ritualdice import lab
from ritualdice_examples.hosting.host import Host
from ritualdice_examples.hosting.store import Refused, Store

GAMES, STEPS, KILLS = 60, 20, 1
START = "start"


def script(game, seed, length):
    """Some requests, and the match after each, made with the library alone."""
    rng = Random(seed)
    names = NAMES[: rng.choice((4, 5))]
    match = rd.Match.start(game, names, seed=seed)
    steps, matches = [START], [None, match]
    bots = dict.fromkeys(range(len(names)), lab.random_bot)
    while match.outcome is None and len(steps) < length:
        action = lab.bot_action(match, bots, rng)
        text = game.format_action(match.view(action.seat), action)
        steps.append((action.seat, text, match.ticket(action.seat)))
        match = match.play(action)
        matches.append(match)
    return steps, matches


def serve(path, table, steps, first, answers):
    """Take requests from the first that had no answer, which may have been played already."""
    host = Host(Store(path))
    for number, step in enumerate(steps[first:], first):
        with contextlib.suppress(*(rd.StaleAction, Refused) * (number == first)):
            if step == START:
                host.start(table, 0, seed=table)
            else:
                play(host, table, *step)
        os.write(answers, b".")
    signal.pause()


def killed_after(count, delay, *request):
    """Kill a real host some time after `count` answers, and say how many it had given by then."""
    reader, writer = os.pipe()
    child = multiprocessing.get_context("fork").Process(target=serve, args=(*request, writer))
    child.start()
    os.close(writer)
    with open(reader, "rb") as answers:
        heard = len(answers.read(count))
        time.sleep(delay)
        child.kill()
        child.join()
        assert child.exitcode == -signal.SIGKILL
        return heard + len(answers.read())


def stored(path, table_id):
    host = Host(Store(path))
    with contextlib.closing(host.store.db) as db:
        table = host.read(table_id)
        match = table.opening and table.table.match
        rows = db.execute("SELECT number FROM actions WHERE table_id = ? ORDER BY 1", (table_id,))
        assert [number for (number,) in rows] == list(range(match.action_count if match else 0))
        return match


def crash_and_resume(path, game, length, kills):
    """Play one game across some kills. Give the number that struck before its end."""
    host = Host(Store(path))
    with contextlib.closing(host.store.db):
        table = host.open(0, game.name).id
        steps, matches = script(game, table, length)
        for user, name in enumerate(matches[1].players):
            host.join(table, user, name)
    rng, answered, struck = Random(table), 0, 0
    for point in sorted(rng.choices(range(len(steps)), k=kills)):
        wait = max(point - answered, 0)
        answered += killed_after(wait, rng.random() / 300, path, table, steps, answered)
        assert stored(path, table) in matches[answered : answered + 2]
        struck += answered < len(steps)
    killed_after(len(steps) - answered, 0, path, table, steps, answered)
    assert stored(path, table) == matches[-1]
    return struck


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@each_game
def test_a_killed_host_resumes_with_each_action_once(game, tmp_path):
    games, path = GAMES // len(rd.GAMES), tmp_path / "tables.db"
    struck = sum(crash_and_resume(path, game, STEPS, KILLS) for _ in range(games))
    assert struck > 0  # A quick host may finish first, but not every time.
