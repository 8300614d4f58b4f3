"""The designer's lab: bots, simulated games, and comparisons of variants."""

from ._players.asking import BotError, bot_action
from ._players.bots import Bot, random_bot
from ._players.search import SearchBot
from ._players.stock import sensible_bot
from ._reports.comparison import Comparison, Differences
from ._reports.intervals import Difference, Mean, Rate
from ._reports.plots import plot_intervals
from ._reports.report import Report
from ._runs.simulate import compare, simulate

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
