"""Playing many games, under one set of rules or several."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ritualdice._core import AnyGame, Game, InvalidInput, Match, require_type
from ritualdice._core.engine.parts import A, E, O, R, S, V

from .._players.bots import Bot
from .._reports.comparison import Comparison, differences_of, keys_named
from .._reports.report import Report
from .arms import Arm, Setup, changes, named_bots, require_names, setup_of
from .plan import Plan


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
    measures: Mapping[str, Callable[[Match[R, S, V, A, E, O]], float | str | None]] | None = None,
) -> Report[Match[R, S, V, A, E, O]]:
    """Let bots play many games, and report on them.

    :param game: The game, or a variant of it.
    :param bots: One for each seat, in a list or by name in a dict. Each is counted apart, even
        if two are the same function.
    :param rules: The switches. Without them the defaults hold, which are the author's game.
    :param games: How many to play, up to 100,000,000.
    :param seed: The same seed gives the same report, for any number of `jobs`.
    :param max_actions: The length, rolls included, at which a game is left unfinished.
    :param rotate: Whether the bots move one seat to the left after each game.
    :param jobs: How many workers play at once. As in joblib, 1 is this process, -1 is all there
        are, and -2 is all but one.
    :param progress: Whether to show a progress bar. With ``None`` one appears after two seconds,
        if tqdm is installed.
    :param measures: Named functions of a finished match. Each gives a bool, a number, text, or
        ``None`` where it does not apply.
    :raises ~ritualdice.InvalidInput: If the game cannot start with these bots and rules, a measure
        fails, or something cannot be sent to a worker.
    :raises BotError: If a bot raises an error or plays illegally.
    :raises ~ritualdice.MissingExtra: If `jobs` or `progress` needs the ``lab`` extra.
    :raises ~ritualdice.RitualDiceError: If a worker dies, or a Dask cluster has none.

    >>> from ritualdice import lab, ravens
    >>> report = lab.simulate(ravens.GAME, [lab.random_bot] * 3, games=10)
    >>> report.games, report.unfinished
    (10, 0)
    """
    require_type(game, Game, "game")
    plan = Plan(games, seed, max_actions, rotate, jobs, progress, measures)
    return plan.run([Setup(game, rules, named_bots(bots))])[0]


def compare(
    game: Game[R, S, V, A, E, O],
    bots: Sequence[Bot[V, A]] | Mapping[str, Bot[V, A]],
    variants: Mapping[str, R | AnyGame | Arm],
    *,
    games: int = 1000,
    seed: int | str = 0,
    max_actions: int = 10_000,
    rotate: bool = True,
    jobs: int = 1,
    progress: bool | None = None,
    measures: Mapping[str, Callable[[Match[R, S, V, A, E, O]], float | str | None]] | None = None,
    only: Iterable[str] | None = None,
) -> Comparison[Match[R, S, V, A, E, O]]:
    """Play every variant on the same seeds, and give each one's differences from the first.

    Each gets so many `games`, which are not those that `simulate` or `sweep` would play with this
    `seed`. The arguments that are not described here are as in `simulate`.

    :param variants: An `Arm` for each name. Rules may stand in for one, and so may a
        `~ritualdice.Game.variant`. An arm that is given no switches takes the first arm's.
        But a default that a variant declares anew holds in its own arm, and in no other.
    :param only: The labels of the figures that you want, such as ``["seat 0 wins", "length"]``.
        They alone share the risk, so their intervals are narrower.
    :raises ~ritualdice.InvalidInput: If there are fewer than two arms, an arm is of another game,
        no figure has a label in `only`, or as in `simulate`.
    :raises BotError: If a bot raises an error or plays illegally.

    >>> from ritualdice import lab, ravens
    >>> arms = {"three": lab.Arm(), "eight": lab.Arm(bots=[lab.random_bot] * 8)}
    >>> found = lab.compare(ravens.GAME, [lab.random_bot] * 3, arms, games=30)
    >>> found.differences["eight"].mean_length.verdict
    'higher'
    """
    require_type(game, Game, "game")
    require_names(variants, "variants")
    if len(variants) < 2:
        raise InvalidInput("It takes two variants or more to compare. The first is the baseline.")
    labels = [] if only is None else _labels(only)
    plan = Plan(games, seed, max_actions, rotate, jobs, progress, measures, "compare:")
    first, *others = variants
    setups = {first: setup_of(variants[first], first, game, bots)}
    setups |= {name: setup_of(variants[name], name, game, bots, setups[first]) for name in others}
    # Only the games can show which roles and texts there are. Other slips are caught beforehand.
    plain = [label for label in labels if not label.endswith(" wins") and ": " not in label]
    keys_named(plain, plan.unplayed(list(setups.values())))
    reports = dict(zip(setups, plan.run(list(setups.values())), strict=True))
    baseline, *runs = [report._results for report in reports.values()]
    keys = keys_named(labels, [baseline, *runs]) if labels else None
    return Comparison(
        reports,
        {
            name: differences_of(baseline, reports[name]._results, len(runs), keys)
            for name in others
        },
        {name: changes(setups[first], setups[name]) for name in others},
        only=keys,
    )


def _labels(only: str | Iterable[str]) -> list[str]:
    labels = [only] if isinstance(only, str) or not isinstance(only, Iterable) else list(only)
    if not labels:
        raise InvalidInput("only must have one label or more. Leave it out to get every figure.")
    for label in labels:
        require_type(label, str, "A label in only")
    return labels
