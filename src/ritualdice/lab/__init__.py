"""The designer's lab: bots, simulated games, and comparisons of variants."""

from ._asking import BotError, bot_action
from ._bots import Bot, random_bot
from ._sensible import sensible_bot

__all__ = ["Bot", "BotError", "bot_action", "random_bot", "sensible_bot"]
