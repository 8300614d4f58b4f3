"""Playing many games, under one set of rules or several."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, TypeVar

from ritualdice._core import (
    Game,
    InvalidInput,
    Match,
    Name,
    Range,
    listed,
    name_key,
    require,
    require_type,
    shown,
)
from ritualdice._core.play.game import A, E, O, R, S, V

from .._players.asking import require_bot
from .._players.bots import Bot
from .._reports.comparison import Comparison, differences_of
from .._reports.report import Report
from .._reports.results import ROW_KEYS, Results, Schedule
from .playing import Table, play_rows
from .workers import run

F = TypeVar("F")

_LONGEST_NAME = 40


def simulate(
    game: Game[R, S, V, A, E, O],
    bots: Sequence[Bot[V, A]] | Mapping[str, Bot[V, A]],
    *,
    rules: R | None = None,
    games: int = 1000,
    seed: int | str = 0,
    max_actions: int = 10_000,
    rotate: bool = True,
    jobs: int = 1,
    progress: bool | None = None,
    measures: Mapping[str, Callable[[Match[R, S, V, A, E, O]], float | None]] | None = None,
) -> Report[Match[R, S, V, A, E, O]]:
    """Let bots play many games, and report on them.

    :param game: The game, or a variant of it.
    :param bots: One for each seat, in a list or by name in a dict. Each is counted apart, even
        if two are the same function.
    :param rules: The switches. Without them the defaults hold.
    :param games: How many to play, up to 100,000,000.
    :param seed: The same seed gives the same report, for any number of `jobs`.
    :param max_actions: The length, rolls included, at which a game is left unfinished.
    :param rotate: Whether the bots move one seat to the left after each game.
    :param jobs: How many of joblib's workers play: -1 is all there are, and 1 is this process.
    :param progress: Whether to show a progress bar. With ``None`` one appears after two seconds,
        if tqdm is installed.
    :param measures: Named functions of a finished match. Each gives a bool, a number, or ``None``
        where it does not apply.
    """
    require_type(game, Game, "game")
    rules = game.rules_type() if rules is None else rules
    (report,) = _reports(
        [(game, rules)], bots, games, seed, max_actions, rotate, jobs, progress, measures
    )
    return report


def compare(
    game: Game[R, S, V, A, E, O],
    bots: Sequence[Bot[V, A]] | Mapping[str, Bot[V, A]],
    variants: Mapping[str, R | Game[R, S, V, A, E, O]],
    *,
    games: int = 1000,
    seed: int | str = 0,
    max_actions: int = 10_000,
    rotate: bool = True,
    jobs: int = 1,
    progress: bool | None = None,
    measures: Mapping[str, Callable[[Match[R, S, V, A, E, O]], float | None]] | None = None,
) -> Comparison[Match[R, S, V, A, E, O]]:
    """Play every variant on the same seeds, and give each one's differences from the first.

    `variants` maps names to Rules. A `~ritualdice.Game.variant` may stand in for one, and is played
    with the default switches. Each gets so many `games`; the rest is as in `simulate`.
    """
    require_type(game, Game, "game")
    _require_names(variants, "variants")
    if len(variants) < 2:
        raise InvalidInput("It takes two variants or more to compare. The first is the baseline.")
    setups = []
    for name, variant in variants.items():
        if isinstance(variant, Game) and variant.view_type is game.view_type:
            setups.append((variant, variant.rules_type()))
        elif isinstance(variant, game.rules_type):
            setups.append((game, variant))
        else:
            raise InvalidInput(
                f"variants[{name!r}] must be Rules of {game.name}, or a variant of that game, "
                f"not {shown(variant)}."
            )
    reports = _reports(setups, bots, games, seed, max_actions, rotate, jobs, progress, measures)
    baseline, *others = [report._results for report in reports]
    differences = [differences_of(baseline, other, len(others)) for other in others]
    return Comparison(
        dict(zip(variants, reports, strict=True)),
        dict(zip(list(variants)[1:], differences, strict=True)),
    )


def _reports(
    setups: Sequence[tuple[Game[R, S, V, A, E, O], R]],
    bots: Sequence[Bot[V, A]] | Mapping[str, Bot[V, A]],
    games: int,
    seed: int | str,
    max_actions: int,
    rotate: bool,
    jobs: int,
    progress: bool | None,
    measures: Mapping[str, Callable[[Match[R, S, V, A, E, O]], float | None]] | None,
) -> list[Report[Match[R, S, V, A, E, O]]]:
    require(games, Annotated[int, Range(1, 100_000_000)], "games")
    require(seed, str if isinstance(seed, str) else int, "seed")
    require(max_actions, Annotated[int, Range(1, 10_000_000)], "max_actions")
    require(rotate, bool, "rotate")
    require(progress, bool | None, "progress")
    require(jobs, Annotated[int, Range(-1, 1024)], "jobs")
    if jobs == 0:
        raise InvalidInput("jobs must be a number of workers, or -1 for all there are, not 0.")
    named, measures = _named(bots), _checked({} if measures is None else measures)
    schedule = Schedule(tuple(named), seed, rotate)
    for game, rules in setups:
        game.new_game(schedule.names, rules)
    tables = [Table(*setup, tuple(named.values()), schedule, max_actions) for setup in setups]
    rows = run([functools.partial(play_rows, t, measures) for t in tables], games, jobs, progress)
    return [
        Report(table.game.name, Results(schedule, tuple(measures), tuple(rows[at:][:games])), table)
        for table, at in zip(tables, range(0, len(rows), games), strict=True)
    ]


def _named(bots: Sequence[Bot[V, A]] | Mapping[str, Bot[V, A]]) -> dict[str, Bot[V, A]]:
    """The bots by name. Those in a list go by their functions' names, numbered if two are alike."""
    if isinstance(bots, Mapping):
        _require_names(bots, "bots")
        for name, bot in bots.items():
            require_bot(bot, f"bots[{name!r}]")
        return dict(bots)
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise InvalidInput(
            f"bots must have a bot for each seat, as in [bot] * 4, and not be {shown(bots)}."
        )
    for place, bot in enumerate(bots):
        require_bot(bot, f"bots[{place}]")
    names = [_name_of(bot) for bot in bots]
    if len(set(map(name_key, names))) < len(names):
        names = [f"{name} {place}" for place, name in enumerate(names)]
    return dict(zip(names, bots, strict=True))


def _name_of(bot: object) -> str:
    inner = bot.func if isinstance(bot, functools.partial) else bot
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")[:_LONGEST_NAME]


def _checked(measures: Mapping[str, F]) -> dict[str, F]:
    _require_names(measures, "measures")
    for name, measure in measures.items():
        if name in ROW_KEYS:
            raise InvalidInput(
                f"A measure cannot be called {name!r}: rows have {listed(ROW_KEYS)}."
            )
        if not callable(measure):
            raise InvalidInput(
                f"measures[{name!r}] must be a function of a match, not {shown(measure)}."
            )
    return dict(measures)


def _require_names(mapping: Mapping[str, object], what: str) -> None:
    require_type(mapping, Mapping, what)
    for name in mapping:
        require(name, Name, f"A key of {what}")
