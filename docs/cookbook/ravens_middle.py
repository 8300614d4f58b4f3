"""Thought and Memory: the middle total wins."""

from statistics import median_high, median_low

from ritualdice import ravens


def middle(state: ravens.State, outcome: ravens.Outcome) -> list[int]:
    totals = [total for total in outcome.totals if total is not None]
    wanted = median_low(totals), median_high(totals)
    return [seat for seat, total in enumerate(outcome.totals) if total in wanted]


MIDDLE = ravens.GAME.variant(
    "middle",
    about="At Ragnarok, the middle total wins. With an even number of totals, both middle ones do.",
    winners=middle,
)
