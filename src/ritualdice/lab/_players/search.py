"""A bot that searches: which of its options to try, how often, and which to play."""

import contextlib
import itertools
import math
from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from random import Random
from typing import Annotated, Any, Final, Generic

import attrs

from ritualdice._core import (
    AnyGame,
    BaseAction,
    Game,
    InvalidInput,
    Range,
    require,
    require_type,
    shown,
)
from ritualdice._core.engine.parts import A, V
from ritualdice._core.shapes.checks import as_int

from .games import are_kin, lore_of
from .tree import Tree

_PLAYED: Final[ContextVar[AnyGame | None]] = ContextVar("played", default=None)


@contextlib.contextmanager
def searching(game: AnyGame) -> Iterator[None]:
    """Tell every `SearchBot` which game is being played, even one that is inside another bot."""
    token = _PLAYED.set(game)
    try:
        yield
    finally:
        _PLAYED.reset(token)


def imagined(game: AnyGame) -> AnyGame:
    """The variant of this game that is being played, or else the game itself."""
    played = _PLAYED.get()
    return played if played and are_kin(played, game) else game


def _whole(value: int) -> int:
    return as_int(value)


@attrs.frozen
class SearchBot(Generic[V, A]):
    """A `Bot` that looks ahead by information-set tree search, in any game that has winners.

    It makes up the secrets that its view leaves open, with `Game.resample`, and plays each option
    out in those worlds. It keeps nothing between moves: the same view, actions and state of
    ``rng`` give the same choice.

    :raises ~ritualdice.InvalidInput: If the game is Polaris, which has no winners.
    """

    game: Game[Any, Any, V, A, Any, Any]
    """The game that it imagines when you call it yourself. The switches come from the view.

    In a run, and under `bot_action`, it imagines whichever variant of that game is being played.
    """
    iterations: int = attrs.field(default=200, converter=_whole)
    """The most playouts for one choice: 1 to 1,000,000. Its time grows in proportion."""

    def __attrs_post_init__(self) -> None:
        require_type(self.game, Game, "game")
        require(self.iterations, Annotated[int, Range(1, 1_000_000)], "iterations")
        if (lore := lore_of(self.game.view_type)).no_winners and lore.game:
            raise InvalidInput(
                f"{lore.game.name.title()} has no winners, so SearchBot has nothing to search for. "
                "Use sensible_bot or random_bot."
            )

    def __call__(self, view: V, actions: Sequence[A], rng: Random) -> A | None:
        """The best of the view's legal `actions`, or ``None`` to let an out-of-turn chance go."""
        return search(imagined(self.game), view, actions, rng, self.iterations)


def search(
    game: Game[Any, Any, V, A, Any, Any],
    view: V,
    actions: Sequence[A],
    rng: Random,
    iterations: int,
    most_steps: float = math.inf,
) -> A | None:
    """Share the playouts among rounds, and after each round drop the worse half of the options."""
    world = game.resample(view, rng)
    require_type(actions, Sequence, "actions")
    if not actions:
        return None
    if (seat := view.seat) is None:
        raise InvalidInput("A spectator has no actions: give SearchBot the view of a seat.")
    lore = lore_of(game.view_type)
    playouts = lore.playouts(game, view.rules, lore.leanings, Random(0))
    awaited, useful = seat in view.awaiting, playouts.worth_trying(view, actions)
    options = _shortlist(useful or (actions if awaited else ()), awaited, iterations, rng)
    for option in options:  # Playouts take them on trust.
        if option is not None and (game.check(world, option) or option.seat != seat):
            raise InvalidInput(
                f"The action {shown(option)} is not one that this view's seat may play."
            )
    tree, scores, left = Tree(playouts), dict.fromkeys(options, 0.0), iterations
    for rounds in range((len(options) - 1).bit_length(), 0, -1):
        for _ in range(max(1, left // (rounds * len(options)))):
            if playouts.spent > most_steps:
                break
            # All meet the same secrets and the same luck, so that only the option differs.
            world, luck = game.resample(view, rng), rng.getrandbits(32)
            for option in options:
                scores[option] += tree.explore(world, option, luck)[seat]
            left -= len(options)
        ranked = sorted(options, key=scores.__getitem__, reverse=True)
        options = ranked[: (len(options) + 1) // 2]
    return options[0]


def _shortlist(actions: Sequence[A], awaited: bool, iterations: int, rng: Random) -> list[A | None]:
    """As many options as the playouts can tell apart, taken from each verb in turn, at random."""
    verbs: dict[type, list[A]] = {}
    for action in rng.sample(actions, len(actions)):
        require_type(action, BaseAction, "An action")
        verbs.setdefault(type(action), []).append(action)
    in_turn = [a for row in itertools.zip_longest(*verbs.values()) for a in row if a is not None]
    options: list[A | None] = [*in_turn] if awaited else [None, *in_turn]
    return options[: max(iterations // 3, min(iterations, 2))]
