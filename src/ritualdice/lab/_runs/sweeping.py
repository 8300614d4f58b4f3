"""Playing every combination of some switches."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any

import attrs

from ritualdice._core import (
    AnyGame,
    Game,
    InvalidInput,
    Match,
    Range,
    require,
    require_type,
    shown,
    suggestion,
)
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.shapes.checks import as_int

from .._players.bots import Bot
from .._reports.sweep import Sweep, Trial
from .arms import Setup, name_of, named_bots, require_names, rules_for
from .plan import Plan

_MOST_COMBINATIONS = 10_000
_MOST_SEATS = 1000


def sweep(
    game: Game[R, S, V, A, E, O],
    bot: Bot[V, A] | Sequence[Bot[V, A]],
    switches: Mapping[str, Iterable[object]],
    *,
    players: int | Iterable[int],
    rules: R | Callable[[int], R] | None = None,
    games: int = 1000,
    seed: int | str = 0,
    max_actions: int = 10_000,
    rotate: bool = True,
    jobs: int = 1,
    progress: bool | None = None,
    measures: Mapping[str, Callable[[Match[R, S, V, A, E, O]], float | str | None]] | None = None,
) -> Sweep[Match[R, S, V, A, E, O]]:
    """Play every combination of some switches and table sizes, all on the same seeds.

    A combination that the rules refuse is listed with the reason, and is not played. Each of the
    others gets so many `games`. The arguments that are not described here are as in `simulate`.
    Whatever the `seed`, these are not the games that `simulate` or `compare` would play, so either
    of those can check the combination that looks best.

    :param bot: The bot for every seat. In a list, the last fills the seats that are left.
    :param switches: The values to try, for each switch by its name.
    :param players: One size of table, or several.
    :param rules: The other switches: Rules, or a function of the number of players such as
        ``GAME.recommended``.
    :raises ~ritualdice.InvalidInput: If the game has no such switch, there are over 10,000
        combinations, or as in `simulate`.
    :raises BotError: If a bot raises an error or plays illegally.

    >>> from ritualdice import lab, ravens
    >>> found = lab.sweep(ravens.GAME, lab.random_bot, {"handful": [0, 5]}, players=3, games=10)
    >>> [row["refused"] is None for row in found.rows()]
    [False, True]
    """
    require_type(game, Game, "game")
    plan = Plan(games, seed, max_actions, rotate, jobs, progress, measures, "sweep:")
    bots = list(named_bots(bot if isinstance(bot, Sequence) else [bot]).values())
    if not bots:
        raise InvalidInput("bot must be a bot, or a list with at least one.")
    grid = _grid(game, switches, players)
    if taken := [name for name in plan.measures if name in grid or name == "refused"]:
        raise InvalidInput(f"A measure cannot be called {taken[0]!r}: a sweep's rows have that.")
    combinations = [dict(zip(grid, row, strict=True)) for row in itertools.product(*grid.values())]
    setups = [_setup(game, bots, rules, **settings) for settings in combinations]
    reports = iter(plan.run([setup for setup in setups if isinstance(setup, Setup)]))
    trials = [
        Trial(settings, None, setup)
        if isinstance(setup, str)
        else Trial(settings, next(reports), None)
        for settings, setup in zip(combinations, setups, strict=True)
    ]
    return Sweep(game.name, plan.games, tuple(trials), len(bots) - 1)


def _grid(
    game: AnyGame, switches: Mapping[str, Iterable[object]], players: object
) -> dict[str, list[Any]]:
    """The values of each switch, and last the sizes of table."""
    require_names(switches, "switches")
    known = [field.alias for field in attrs.fields(game.rules_type) if field.init]
    for name in switches:
        if name not in known:
            raise InvalidInput(f"{game.name} has no switch {name!r}. {suggestion(name, known)}")
    grid = {name: _values(values, f"switches[{name!r}]") for name, values in switches.items()}
    grid["players"] = _values(players if isinstance(players, Iterable) else [players], "players")
    for count in grid["players"]:
        require(count, Annotated[int, Range(0, _MOST_SEATS)], "players")
    if math.prod(map(len, grid.values())) > _MOST_COMBINATIONS:
        raise InvalidInput(f"A sweep takes at most {_MOST_COMBINATIONS:,} combinations.")
    return grid


def _values(values: object, name: str) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise InvalidInput(f"{name} must be a list of values to try, not {shown(values)}.")
    if not (found := [as_int(v) for v in itertools.islice(values, _MOST_COMBINATIONS + 1)]):
        raise InvalidInput(f"{name} has no values to try.")
    return found


def _setup(
    game: AnyGame, bots: list[Bot[Any, Any]], rules: object, /, players: int, **switches: object
) -> Setup | str:
    """One combination, or the reason why it is refused."""
    counts = game.player_counts
    if players not in counts:
        return f"This game takes {counts[0]} to {counts[-1]} players, not {players}."
    if players < len(bots):
        return f"{len(bots)} bots cannot sit at a table of {players}."
    try:
        given = rules(players) if callable(rules) else rules
    except InvalidInput as error:
        return str(error)
    if (base := rules_for(game, given)) is None:
        raise InvalidInput(f"rules must be, or give, Rules of {game.name}, not {shown(given)}.")
    table = bots + bots[-1:] * (players - len(bots))
    # Every name is numbered, so that a bot has the same one at each size of table.
    seated = {f"{name_of(bot)} {place}": bot for place, bot in enumerate(table)}
    try:
        chosen = attrs.evolve(base, **switches)
        game.new_game(tuple(seated), chosen)
    except ValueError as error:
        return str(error)
    return Setup(game, chosen, seated)
