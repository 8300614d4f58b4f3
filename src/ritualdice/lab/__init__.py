"""The designer's lab: bots, simulated games, and comparisons of variants."""

from ritualdice._core.shapes import signatures as _signatures

from ._players.asking import BotError, bot_action
from ._players.bots import Bot
from ._players.search import SearchBot
from ._players.stock import random_bot, sensible_bot, strong_bot
from ._reports.comparison import Comparison, Differences
from ._reports.intervals import Difference, Mean, Rate
from ._reports.plots import plot_intervals
from ._reports.report import Report
from ._reports.sweep import Sweep
from ._reports.usage import Usage, VerbUse
from ._runs.arms import Arm
from ._runs.simulate import compare, simulate
from ._runs.sweeping import sweep

__all__ = [
    "Arm",
    "Bot",
    "BotError",
    "Comparison",
    "Difference",
    "Differences",
    "Mean",
    "Rate",
    "Report",
    "SearchBot",
    "Sweep",
    "Usage",
    "VerbUse",
    "bot_action",
    "compare",
    "plot_intervals",
    "random_bot",
    "sensible_bot",
    "simulate",
    "strong_bot",
    "sweep",
]

_signatures.shorten_all(globals())
