"""The settings of one side of a comparison, and how two sides differ."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import attrs

from ritualdice._core import (
    AnyGame,
    BaseRules,
    Game,
    InvalidInput,
    Name,
    listed,
    name_key,
    require,
    require_type,
    shown,
)
from ritualdice._core.engine.subclasses import raised

from .._players.bots import Bot, require_bot
from .._players.games import are_kin
from .._players.stock import StockBot, is_searched
from .._reports.tables import brief

Bots: TypeAlias = Sequence[Bot[Any, Any]] | Mapping[str, Bot[Any, Any]]

_LONGEST_NAME = 40


@attrs.frozen(kw_only=True)
class Arm:
    """One side of a `compare`, with settings of its own.

    >>> from ritualdice import lab, ravens
    >>> five = lab.Arm(rules=ravens.Rules(handful=3), bots=[lab.random_bot] * 5)
    """

    game: AnyGame | None = None
    """A variant of the game that is compared. Without one, that game is played."""
    rules: BaseRules | None = None
    """The switches. Without them, the first arm's, with any default that `game` declares anew."""
    bots: Bots | None = None
    """One for each seat, so that they set the number of players. Without them, the comparison's."""

    def __attrs_post_init__(self) -> None:
        if self.game is not None:
            require_type(self.game, Game, "game")
        if self.rules is not None:
            require_type(self.rules, BaseRules, "rules")
        if self.bots is not None:
            named_bots(self.bots)


@attrs.frozen
class Setup:
    """An arm with nothing left out."""

    game: AnyGame
    rules: BaseRules | None
    bots: dict[str, Bot[Any, Any]]


def setup_of(
    arm: object, name: str, game: AnyGame, bots: Bots, first: Setup | None = None
) -> Setup:
    """What `compare` plays for an `Arm`, or for Rules or a variant that stand in for one."""
    if isinstance(arm, BaseRules | Game):
        arm = Arm(game=arm) if isinstance(arm, Game) else Arm(rules=arm)
    wanted = f"variants[{name!r}] must be Rules of {game.name}, a variant of that game, or an Arm"
    if not isinstance(arm, Arm):
        raise InvalidInput(f"{wanted}, not {shown(arm)}.")
    played = arm.game or game
    if not are_kin(played, game):
        raise InvalidInput(f"{wanted} of those, not the game {played.name}.")
    if first and arm.rules is None:
        rules = _inherited(first.rules, played.rules_type, name)
    elif (rules := rules_for(played, arm.rules)) is None:
        raise InvalidInput(f"{wanted} of those. {played.name} cannot take {shown(arm.rules)}.")
    seated = named_bots(bots if arm.bots is None else arm.bots)
    return Setup(played, rules, seated)


def _inherited(rules: Any, rules_type: type[Any], name: str) -> Any:
    """The first arm's switches. A default that only one of the two arms declares stays its own.

    Otherwise a variant that came first would lend its new default to the usual game.
    """
    own = {field.name for field in _declared_anew(rules_type, type(rules))}
    for field in _declared_anew(type(rules), rules_type):
        if getattr(rules, field.name) == getattr(type(rules)(), field.name):
            own.add(field.name)
    kept = [field for field in attrs.fields(rules_type) if field.init and field.name not in own]
    try:
        return rules_type(**{field.alias: getattr(rules, field.name) for field in kept})
    except ValueError as error:
        raise InvalidInput(
            f"variants[{name!r}] cannot take the first arm's switches, so give it its own. {error}"
        ) from error


def _declared_anew(rules_type: type[Any], other: type) -> list[Any]:
    """The fields that are declared by those of a class's ancestors which another class lacks."""
    own = [cls for cls in rules_type.__mro__ if attrs.has(cls) and not issubclass(other, cls)]
    return [field for cls in own for field in attrs.fields(cls) if not field.inherited]


def rules_for(game: AnyGame, rules: object) -> Any:
    """The defaults for ``None``, and a game's Rules as its variant's. Anything else is ``None``."""
    return game.rules_type() if rules is None else raised(rules, game.rules_type, game.rules_type)


def changes(before: Setup, after: Setup) -> str:
    """All that differs between two arms, in words."""
    found = []
    if after.game != before.game:
        found.append(f"the game is {after.game.name} (was {before.game.name})")
    if switches := list(_switches(before.rules, after.rules)):
        found.append(", ".join(switches))
    if len(after.bots) != len(before.bots):
        found.append(f"{len(after.bots)} players (was {len(before.bots)})")
    new, old = list(after.bots.values()), list(before.bots.values())
    # A larger table of the same bots has no other change to tell of.
    if any(a != b for a, b in zip(new, old, strict=False)) or any(bot not in old for bot in new):
        found.append(f"other bots ({listed(dict.fromkeys(map(name_of, new)))})")
    was, now = (is_searched(setup.game) for setup in (before, after))
    if was != now and any(isinstance(bot, StockBot) for bot in (new if now else old)):
        where = "here" if now else "in the baseline"
        found.append(f"the lab's bots search {where}, since the variant changes who wins")
    return "; ".join(found) or "the same settings"


def _switches(before: Any, after: Any, path: str = "") -> Iterator[str]:
    """Each switch that differs. In a table of switches, each cell."""
    old, new = attrs.asdict(before, recurse=False), attrs.asdict(after, recurse=False)
    for name, value in new.items():
        if name not in old:
            yield f"{path}{name}={brief(repr(value))} (new)"
        elif attrs.has(type(value)) and type(value) is type(old[name]):
            yield from _switches(old[name], value, f"{path}{name}.")
        elif value != old[name]:
            yield f"{path}{name}={brief(repr(value))} (was {brief(repr(old[name]))})"
    for name in old:
        if name not in new:
            yield f"no {path}{name} (was {brief(repr(old[name]))})"


def named_bots(bots: Bots) -> dict[str, Bot[Any, Any]]:
    """The bots by name. Those in a list go by their functions' names, numbered if two are alike."""
    if isinstance(bots, Mapping):
        require_names(bots, "bots")
        for name, bot in bots.items():
            require_bot(bot, f"bots[{name!r}]")
        return dict(bots)
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise InvalidInput(
            f"bots must have a bot for each seat, as in [bot] * 4, and not be {shown(bots)}."
        )
    for place, bot in enumerate(bots):
        require_bot(bot, f"bots[{place}]")
    names = [name_of(bot) for bot in bots]
    if len(set(map(name_key, names))) < len(names):
        names = [f"{name} {place}" for place, name in enumerate(names)]
    return dict(zip(names, bots, strict=True))


def name_of(bot: object) -> str:
    inner = bot.func if isinstance(bot, functools.partial) else bot
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")[:_LONGEST_NAME]


def require_names(mapping: Mapping[str, object], what: str) -> None:
    require_type(mapping, Mapping, what)
    for name in mapping:
        require(name, Name, f"A key of {what}")
