"""Which verbs the bots were offered, and which they took."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

import attrs

from ritualdice._core import AnyMatch, Rolled, Say, listed
from ritualdice._core.shapes.shapes import tag_of

from .plots import usage_figure
from .tables import Sheet, Tabular

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@attrs.frozen
class VerbUse:
    """How much one verb was used."""

    offered: int
    """How many times a seat had it among its legal actions. Each seat counts before each action."""
    taken: int
    """How many times it was played."""


@attrs.frozen(repr=False, eq=False)
class Usage(Tabular, Mapping[str, VerbUse]):
    """What `Report.usage` found: a mapping from each verb's name to its `VerbUse`.

    It prints as a table, with a warning about the verbs that were never taken.
    """

    _title: str
    _verbs: Mapping[str, VerbUse]

    def __getitem__(self, verb: str) -> VerbUse:
        return self._verbs[verb]

    def __iter__(self) -> Iterator[str]:
        return iter(self._verbs)

    def __len__(self) -> int:
        return len(self._verbs)

    @property
    def never_taken(self) -> tuple[str, ...]:
        """The verbs that were never played, table talk aside. The run says nothing about them."""
        return tuple(verb for verb, use in self.items() if not use.taken and verb != tag_of(Say))

    def rows(self) -> list[dict[str, str | int]]:
        """A dict for each verb, with the keys ``verb``, ``offered`` and ``taken``."""
        return [{"verb": verb, **attrs.asdict(use)} for verb, use in self.items()]

    def plot(self) -> "Figure":
        """A matplotlib figure with two bars for each verb."""
        return usage_figure(self._title, {v: (use.offered, use.taken) for v, use in self.items()})

    def _sheet(self) -> Sheet:
        lines = [(verb, f"{use.offered:,}", f"{use.taken:,}") for verb, use in self.items()]
        notes = []
        if ignored := [verb for verb in self.never_taken if self[verb].offered]:
            notes.append(
                f"Warning: offered but never taken: {listed(ignored)}. "
                "With these bots, a change to those rules will seem to do nothing."
            )
        if unseen := [verb for verb in self.never_taken if not self[verb].offered]:
            notes.append(f"Warning: never offered, and so never taken: {listed(unseen)}.")
        return Sheet(self._title, ("", "offered", "taken"), [*lines], "<>>", notes)


def usage_of(title: str, matches: Iterable[AnyMatch]) -> Usage:
    offered, taken = Counter[str](), Counter[str]()
    for match in matches:
        for state, action in zip(match.states(), match.actions, strict=False):
            if not isinstance(action, Rolled):
                taken[tag_of(type(action))] += 1
                for seat in range(len(match.players)):
                    verbs = set(map(type, match.game.legal_actions(state, seat)))
                    offered.update(map(tag_of, verbs))
    return Usage(title, {verb: VerbUse(offered[verb], taken[verb]) for verb in match.game.forms})
