"""Thought and Memory for two teams, who sit in alternate seats."""

from collections.abc import Sequence

from ritualdice import ravens
from ritualdice.authoring import changed


def ahead(scores: Sequence[int | None], times: int) -> tuple[int, ...]:
    """The seats of the team, if any, that has more than so many times the other's score."""
    sums = [sum(score or 0 for score in scores[team::2]) for team in (0, 1)]
    return tuple(seat for seat in range(len(scores)) if sums[seat % 2] > times * sums[1 - seat % 2])


def outcome(state: ravens.State) -> ravens.Outcome | None:
    if isinstance(state.phase, ravens.Voting) and (rich := ahead(state.hoards, 2)):
        return ravens.Outcome(rich, hugins=(), munins=(), totals=state.hoards, out=None)
    if usual := ravens.outcome(state):
        return changed(usual, winners=ahead(usual.totals, 1))
    return None


TEAMS = ravens.GAME.variant(
    "teams",
    about="Every second raven is on your team. When the time comes to vote, a team wins at once "
    "if it holds more than twice the other's baubles. At Ragnarok, the team whose totals add up "
    "to more wins.",
    player_counts=range(4, 51, 2),
    outcome=outcome,
)
