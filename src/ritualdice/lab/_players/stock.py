"""The bots that come with the lab, and how any bot is seated."""

import functools
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from ritualdice._core import AnyGame, BaseView, Game, InvalidInput, require_type, shown
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.shapes.shapes import members_of

from .bots import Bot, Chooser, Glance, Leanings, glance_at
from .games import lore_of
from .playouts import has_new_goal
from .quick import QuickSearcher
from .search import imagined

_INTERRUPTIONS: Final = 0.1
"""How often anyone at all speaks out of turn on a whim, for each action."""
_CURIOSITY: Final = 0.2
"""How often a sensible bot, in its turn, tries a verb that it does not know."""


def random_bot(view: BaseView, actions: Sequence[A], rng: Random) -> A | None:
    """A bot for any game: it picks a verb at random, and then one of that verb's actions.

    It leans just enough that its games look like games, and end at a table of any size. Such a
    table speaks out of turn before about one action in ten. It seldom cuts a part of the game
    short, and mostly agrees where closing something takes everyone.
    """
    glance = glance_at(view)
    return _at_random(lore_of(type(view)).leanings, glance, actions, rng) if actions else None


def _at_random(
    leanings: Leanings, glance: Glance[Any], actions: Sequence[A], rng: Random
) -> A | None:
    if glance.awaited or rng.random() * glance.seats < _INTERRUPTIONS:
        return leanings.pick(actions, glance.seats, glance.rules, rng)
    return None


def sensible_bot(game: Game[R, S, V, A, E, O]) -> Bot[V, A]:
    """A quick bot that plays this game, or a variant of it, as a thoughtful beginner would.

    It follows the switches in force. It cannot judge a variant's new verb, so it tries one at
    random now and then. Under a variant that changes who wins, it makes a quick search instead,
    except in Polaris. For a game of your own the result is `random_bot`.

    >>> from random import Random
    >>> from ritualdice import ravens
    >>> state, bot = ravens.position({"Ann": 0, "Bo": 0}, pile=9), sensible_bot(ravens.GAME)
    >>> actions = ravens.legal_actions(state, 0)
    >>> ravens.check(state, bot(ravens.view(state, 0), actions, Random(1))) is None
    True
    """
    require_type(game, Game, "game")
    known = lore_of(game.view_type).game
    if is_searched(game):
        return QuickSearcher(game, "sensible")
    return random_bot if known is None else _stock(known.view_type, "sensible")


def strong_bot(game: Game[R, S, V, A, E, O]) -> Bot[V, A]:
    """The best player that a study can afford, for the star board, roses and their variants.

    It sees only its view, and plays legally under any switches. Like `sensible_bot`, it tries a
    variant's new verb at random. Under a variant that changes who wins, of ravens too, it searches
    four times as long as the sensible bot does there.

    :raises ~ritualdice.InvalidInput: For any other game.

    >>> from ritualdice import starboard
    >>> strong_bot(starboard.GAME)
    <bot strong_starboard>
    """
    require_type(game, Game, "game")
    if is_searched(game):
        return QuickSearcher(game, "strong")
    lore = lore_of(game.view_type)
    if lore.game is None or lore.strong is None:
        raise InvalidInput(
            f"There is no strong bot for {game.name}: only starboard and roses have one. "
            "Use SearchBot in a game that has winners, or else sensible_bot."
        )
    return _stock(lore.game.view_type, "strong")


def is_searched(game: AnyGame) -> bool:
    """Whether the stock bots search in this game, because their habits serve another goal."""
    lore = lore_of(game.view_type)
    return lore.game is not None and not lore.no_winners and has_new_goal(game)


class StockBot:
    """A game's sensible or strong bot, with a little curiosity about a variant's new verbs."""

    def __init__(self, view_type: type, kind: str) -> None:
        lore = lore_of(view_type)
        assert lore.game is not None
        self.__name__, self.kind = f"{kind}_{lore.game.name}", kind
        self.game, self.view_type, self.action_type = lore.game, view_type, lore.game.action_type
        self.known = frozenset(members_of(self.action_type))
        self.play: Chooser[Any, Any] = getattr(lore, kind)
        self.leanings = lore.leanings

    def __repr__(self) -> str:
        return f"<bot {self.__name__}>"

    def __reduce__(self) -> tuple[object, tuple[type, str]]:
        return _stock, (self.view_type, self.kind)

    def __call__(self, view: Any, actions: Sequence[Any], rng: Random) -> Any:
        if not isinstance(view, self.view_type):
            raise InvalidInput(
                f"{self.__name__} plays only its own game, and was given {shown(view)}."
            )
        if is_searched(game := imagined(self.game)):
            return QuickSearcher(game, self.kind)(view, actions, rng)
        return self.choose(glance_at(view), actions, rng) if actions else None

    def choose(self, glance: Glance[Any], actions: Sequence[Any], rng: Random) -> Any:
        if self.known.issuperset(map(type, actions)):
            return self.play(glance, actions, rng)
        old = [action for action in actions if type(action) in self.known]
        new = [action for action in actions if type(action) not in self.known]
        if glance.awaited:
            tries = not old or rng.random() < _CURIOSITY
        else:
            tries = rng.random() * glance.seats < _INTERRUPTIONS
        if tries:
            return self.leanings.pick(new, glance.seats, glance.rules, rng)
        return self.play(glance, old, rng) if old else None


_MADE: Final[dict[tuple[type, str], StockBot]] = {}


def _stock(view_type: type, kind: str) -> StockBot:
    """There is one of each, even after a pickle."""
    return _MADE.setdefault((view_type, kind), StockBot(view_type, kind))


def chooser_for(bot: Bot[V, A], game: AnyGame) -> Chooser[V, A]:
    """A bot as it is seated. The lab's own make the same choices this way, with fewer views."""
    if bot is random_bot:
        return functools.partial(_at_random, lore_of(game.view_type).leanings)
    if isinstance(bot, StockBot) and issubclass(game.view_type, bot.view_type):
        if is_searched(game):
            return QuickSearcher(game, bot.kind).choose
        return bot.play if game.action_type == bot.action_type else bot.choose
    if isinstance(bot, QuickSearcher):
        return bot.choose
    return lambda glance, actions, rng: bot(glance.look(), tuple(actions), rng)
