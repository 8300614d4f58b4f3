"""How good the stock bots are, what they cost, and how often their moves draw a warning.

``python -m benchmarks.bots strength`` runs one part. The targets are against the sensible bots of
the last release, taken from git, so that a change to today's does not move the goal.
"""

import functools
import statistics
import subprocess
import sys
import time
import types

import attrs

import ritualdice as rd
from ritualdice import lab, ravens, roses, starboard
from ritualdice.lab._players.bots import glance_at

from .release import RELEASE, ROOT
from .timing import report

STAR = starboard.GAME
TARGETS = [
    (STAR, 2, 300, 85),
    (STAR, 3, 150, 55),
    (STAR, 5, 150, 35),
    (roses.GAME, 4, 300, 55),
    (roses.GAME, 6, 200, 45),
]
simulate = functools.partial(lab.simulate, progress=False)


def released_bot(game: rd.AnyGame) -> lab.Bot:
    path = f"{RELEASE}:src/ritualdice/lab/_players/games/{game.name}.py"
    module = types.ModuleType("released")
    module.__package__ = "ritualdice.lab._players.games"
    exec(subprocess.check_output(["git", "show", path], cwd=ROOT), vars(module))
    return lambda view, actions, rng: module.sensible(glance_at(view), actions, rng)


def contest(game: rd.AnyGame, rival: lab.Bot, players: int, games: int, **switches) -> lab.Report:
    rules = attrs.evolve(game.recommended(players), **switches)
    return simulate(
        game, [lab.strong_bot(game), *[rival] * (players - 1)], rules=rules, games=games
    )


def show(name: str, found: lab.Report) -> None:
    print(f"{name}, {found.games} games: {found.wins_by_bot[0]}; {found.drawn} drawn", flush=True)


def strength() -> None:
    for game, players, games, target in TARGETS:
        show(
            f"{game.name}, {players} players", contest(game, lab.sensible_bot(game), players, games)
        )
        found = contest(game, released_bot(game), players, games)
        report(
            "  won against the last release's bots, %",
            100 * found.wins_by_bot[0].estimate,
            at_least=target,
        )
    show("starboard, against SearchBot(20)", contest(STAR, lab.SearchBot(STAR, 20), 2, 50))


def other_switches() -> None:
    """Rules that the weights were not learned under."""
    table = starboard.Rules().attack_table
    swapped = table
    names = {"water": "fire", "fire": "water", "earth": "air", "air": "earth"}
    for one in attrs.fields_dict(type(table)):
        for other in attrs.fields_dict(type(table)):
            result = table.result(names.get(one, one), names.get(other, other))
            swapped = swapped.with_result(one, other, result)
    for game, players, name, switches in [
        (
            STAR,
            2,
            "drawn tokens that must be placed",
            {"token_choice": "random", "must_place": True},
        ),
        (STAR, 2, "winners keep their tokens", {"winner_keeps_token": True}),
        (STAR, 2, "three points win", {"points_to_win": 3}),
        (STAR, 2, "destroyed pieces are discarded", {"destroyed": "discard", "turn_limit": 200}),
        (STAR, 2, "water and earth swapped with fire and air", {"attack_table": swapped}),
        (roses.GAME, 4, "as written", {"forfeit": "staked"}),
        (roses.GAME, 4, "no prize for a guess", {"guess_prize": 0}),
        (roses.GAME, 4, "two tales each, and dear reds", {"tales_each": 2, "red_cost": 3}),
    ]:
        found = contest(game, lab.sensible_bot(game), players, 60, **switches)
        show(f"{game.name}, {players} players, {name}", found)


def seconds_a_game(name: str, kind: str, players: int, games: int) -> tuple[float, float]:
    """At a table of one kind of bot: CPU seconds a game, and actions a game."""
    game = rd.GAMES[name]
    bot = lab.strong_bot(game) if kind == "strong" else lab.SearchBot(game, 200)
    start = time.process_time()
    found = simulate(game, [bot] * players, rules=game.recommended(players), games=games)
    return (time.process_time() - start) / games, found.mean_length.estimate


def cost() -> None:
    for name, players, searched in ("starboard", 2, 3), ("roses", 4, 1):
        strong, actions = seconds_a_game(name, "strong", players, 50)
        search, its_actions = seconds_a_game(name, "search", players, searched)
        report(f"{name}, {players} strong bots: ms a game", 1e3 * strong)
        report("  a game of SearchBot(200), times that", search / strong, at_least=20)
        report("  an action, times that", search / its_actions / (strong / actions))


def searching_ravens() -> None:
    found = simulate(ravens.GAME, [lab.SearchBot(ravens.GAME, 60)] * 5, games=20)
    unwon = found.drawn + found.unfinished
    report("five SearchBots in ravens: % of 20 games with no winner", 5 * unwon, at_most=5)


def rivals_share(found: lab.Report) -> float:
    return 100 * statistics.fmean(rate.estimate for rate in found.wins_by_bot[1:])


def losers(state: rd.BaseState, outcome: rd.BaseOutcome) -> list[int]:
    return [seat for seat in range(len(state.players)) if seat not in outcome.winners]


def fewest_whites(state: roses.State, outcome: rd.BaseOutcome) -> list[int]:
    return [seat for seat, whites in enumerate(state.whites) if whites == min(state.whites)]


def middle(state: ravens.State, outcome: ravens.Outcome) -> list[int]:
    wanted = statistics.median_low(total for total in outcome.totals if total is not None)
    return [seat for seat, total in enumerate(outcome.totals) if total == wanted]


def new_goals() -> None:
    """A stock bot among random ones. Its time is that of the choices for which it searched."""
    for base, winners, players, games in (
        (STAR, losers, 2, 12),
        (roses.GAME, fewest_whites, 4, 40),
        (ravens.GAME, middle, 3, 60),
    ):
        game = base.variant(winners.__name__, winners=winners)
        for kind, count in (lab.sensible_bot, games), (lab.strong_bot, games // 4):
            times = []

            def timed(view, actions, rng, bot=kind(game), times=times):  # noqa: B008
                start = time.process_time()
                action = bot(view, actions, rng)
                times.append(1e3 * (time.process_time() - start))
                return action

            found = simulate(game, [timed, *[lab.random_bot] * (players - 1)], games=count)
            show(f"{base.name}, {game.name} win, {kind.__name__}", found)
            report("  won by one random bot, %", rivals_share(found))
            report("  ms for a search", statistics.fmean(ms for ms in times if ms > 1))
            report("  at most", max(times))


def warnings() -> None:
    for name, players, games in (
        ("starboard", 2, 40),
        ("starboard", 5, 10),
        ("roses", 6, 20),
        ("ravens", 5, 50),
        ("polaris", 4, 8),
    ):
        game, warned = rd.GAMES[name], []

        def watched(view, actions, rng, game=game, warned=warned):
            if action := lab.sensible_bot(game)(view, actions, rng):
                warned.append(game.warning(view, action) is not None)
            return action

        simulate(game, [watched] * players, rules=game.recommended(players), games=games)
        rate = lab.Rate(sum(warned), len(warned))
        print(f"{name}, {players} sensible bots: {rate} of {rate.games:,} moves draw a warning")


def main() -> None:
    parts = [strength, other_switches, cost, searching_ravens, new_goals, warnings]
    for part in parts:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()


if __name__ == "__main__":
    main()
