"""The designer's lab: bots, simulated games, and comparisons of variants."""

from ._asking import BotError, bot_action
from ._bots import Bot, random_bot
from ._comparison import Comparison, Differences
from ._intervals import Difference, Mean, Rate
from ._plots import plot_intervals
from ._report import Report
from ._search import SearchBot
from ._sensible import sensible_bot
from ._simulate import compare, simulate

__all__ = [
    "Bot",
    "BotError",
    "Comparison",
    "Difference",
    "Differences",
    "Mean",
    "Rate",
    "Report",
    "SearchBot",
    "bot_action",
    "compare",
    "plot_intervals",
    "random_bot",
    "sensible_bot",
    "simulate",
]
