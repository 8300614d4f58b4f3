"""What a run of games showed."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Generic, SupportsIndex, TypeAlias, cast

import attrs
from typing_extensions import TypeVar

from ritualdice._core import AnyMatch, Range, RitualDiceError, counted, require
from ritualdice._core.shapes.checks import as_int

from .edges import edges
from .intervals import WHY_NO_INTERVAL, Mean, Rate, figures, is_too_rare
from .plots import report_figure
from .results import MOST_TEXTS, OLD_GOAL, ROW_KEYS, WINS, Key, Results, is_telling
from .tables import Sheet, Tabular
from .unfinished import WHY_WIDER
from .usage import Usage, usage_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

M_co = TypeVar("M_co", covariant=True, default=AnyMatch)
Cell: TypeAlias = float | str | tuple[int, ...] | tuple[str, ...] | None


@attrs.frozen(repr=False)
class Report(Tabular, Generic[M_co]):
    """What `simulate` found. It prints as a table, and a notebook shows it as one.

    Its type is written with the game's match, as in ``Report[starboard.Match]``. Every rate of
    wins is out of all the games, the unfinished ones too, and a shared win counts for each winner.
    Every interval holds however the unfinished games would have gone.
    """

    _game: str
    _results: Results
    _play: Callable[[int], M_co] = attrs.field(eq=False)

    @property
    def games(self) -> int:
        """How many games were played."""
        return len(self._results.rows)

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names, in the order given. They are the players' names in each match."""
        return self._results.schedule.names

    @property
    def wins_by_seat(self) -> tuple[Rate, ...]:
        """How often each seat was among the winners."""
        return tuple(self._rate(Key("seat", seat)) for seat in range(len(self.bots)))

    @property
    def wins_by_role(self) -> dict[str, Rate]:
        """How often the holder of each of the game's roles won, of the games that gave it out."""
        return {role: self._rate(Key("role", role)) for role in self._results.roles()}

    @property
    def wins_by_bot(self) -> tuple[Rate, ...]:
        """How often each of `bots` was among the winners, wherever it sat."""
        return tuple(self._rate(Key("bot", bot)) for bot in range(len(self.bots)))

    @property
    def shared(self) -> int:
        """How many games had more than one winner."""
        return self._rate(Key("result", "shared")).count

    @property
    def drawn(self) -> int:
        """How many games ended with no winner."""
        return self._rate(Key("result", "drawn")).count

    @property
    def unfinished(self) -> int:
        """How many games were stopped at ``max_actions``."""
        return self._rate(Key("result", "unfinished")).count

    @property
    def lengths(self) -> tuple[int, ...]:
        """The actions in each game, rolls included. An unfinished one counts as far as it got."""
        return self._results.lengths()

    @property
    def mean_length(self) -> Mean:
        """The mean of `lengths`. If any game is unfinished it is too low, and has no interval."""
        return cast("Mean", self._figure(Key("length")))

    @property
    def measures(self) -> dict[str, Rate | Mean]:
        """Each measure over the games that gave it a number: a `Rate` if all were bools."""
        keys = [Key("measure", name) for name in self._results.measures]
        return {key.name: self._figure(key) for key in keys if self._results.has(key)}

    @property
    def tallies(self) -> dict[str, Counter[str]]:
        """For each measure that gave text: how many games gave each text, the commonest first."""
        return {n: tally for n in self._results.measures if (tally := self._results.tally(n))}

    def rows(self) -> list[dict[str, Cell]]:
        """A dict for each game, as ``pandas.DataFrame`` takes them.

        The keys are ``game`` (its number, from 0), ``seed``, ``players`` (the bots' names by
        seat), ``result`` (``"won"``, ``"shared"``, ``"drawn"`` or ``"unfinished"``), ``winners``
        (seats), ``winning_bots`` (names), ``length``, and the name of each measure.
        """
        schedule, keys = self._results.schedule, (*ROW_KEYS, *self._results.measures)
        rows = []
        for number, row in enumerate(self._results.rows):
            seed, players = schedule.seed_of(number), schedule.players(number)
            winners = row.winners or ()
            names = tuple([players[seat] for seat in winners])
            cells: list[Cell] = [number, seed, players, row.result, winners, names, row.length]
            rows.append(dict(zip(keys, [*cells, *row.values], strict=True)))
        return rows

    def replay(self, number: SupportsIndex) -> M_co:
        """The game of this number as a `~ritualdice.Match`, which the bots play again.

        :param number: The game's place in the run, from 0.
        :raises ~ritualdice.InvalidInput: If the run has no such game.
        :raises ~ritualdice.RitualDiceError: If it does not end as it did in the run.
        """
        number = as_int(number)
        require(number, Annotated[int, Range(0, self.games - 1)], "number")
        replayed, row = self._play(int(number)), self._results.rows[number]
        match = cast("AnyMatch", replayed)
        winners, roles = match.outcome and match.outcome.winners, match.game.roles(match.state)
        if (winners, match.action_count, roles) != (row.winners, row.length, dict(row.roles)):
            raise RitualDiceError(
                f"Game {number} went differently when it was played again. A bot must take all "
                "its luck from the rng that it is given, never from the global random, and keep "
                "nothing between moves."
            )
        return replayed

    def usage(self, games: SupportsIndex | None = None) -> Usage:
        """How often each verb was offered and taken, in all the games or in the first so many.

        The bots play those games again, in this process.

        :raises ~ritualdice.InvalidInput: If the run has fewer `games`.
        :raises ~ritualdice.RitualDiceError: If a game does not end as it did in the run.
        """
        games = self.games if games is None else as_int(games)
        require(games, Annotated[int, Range(1, self.games)], "games")
        matches = cast("Iterable[AnyMatch]", map(self.replay, range(games)))
        return usage_of(f"{self._game}: the verbs in {counted(int(games), 'game')}", matches)

    def plot(self) -> "Figure":
        """A matplotlib figure of the rates, the lengths and the measures.

        A dashed line across the wins marks the fair share: the mean rate of all the seats.

        :raises ~ritualdice.MissingExtra: If matplotlib is not installed.
        """
        wins = sum([key.kind in WINS for key in self._keys()])
        fair = wins, self._results.fair_share()
        return report_figure(self._title(), self._figures(), self.lengths, fair)

    def _title(self) -> str:
        seats = "rotated" if self._results.schedule.rotate else "fixed"
        return f"{self._game}: {counted(self.games, 'game')}, seats {seats}"

    def _rate(self, key: Key) -> Rate:
        return cast("Rate", self._figure(key))

    def _figure(self, key: Key) -> Rate | Mean:
        return self._results.figure(key)

    def _keys(self) -> list[Key]:
        return [key for key in self._results.shown() if is_telling(key, [self._results])]

    def _figures(self) -> list[tuple[str, Rate | Mean]]:
        return [(self._results.label(key), self._figure(key)) for key in self._keys()]

    def _sheet(self) -> Sheet:
        lines = [(label, *figures(value), _games(value)) for label, value in self._figures()]
        notes = [OLD_GOAL.format(self._game)] * self._results.old_goal + edges(self._results)
        if self.unfinished:
            notes.append(WHY_WIDER)
        if any(is_too_rare(value) for _, value in self._figures()):
            notes.append(WHY_NO_INTERVAL)
        notes += [
            f"These are the commonest of the {len(tally):,} texts of {name!r}; tallies has all."
            for name, tally in self.tallies.items()
            if len(tally) > MOST_TEXTS
        ]
        headings = ("", "estimate", "95% interval", "games")
        return Sheet(self._title(), headings, [*lines], "<>>>", notes)


def _games(value: Rate | Mean) -> str:
    return f"{value.count:,} of {value.games:,}" if isinstance(value, Rate) else f"{value.games:,}"
