"""What a player may do."""

from typing import Annotated, Any, ClassVar, TypeAlias

import attrs

from ritualdice import BaseAction, Range, Seat, Written
from ritualdice._core import Form
from ritualdice.authoring import Name, Say, loosely

from .lovers import MOST_TICKS, UNNAMED, Trait, sheet_form
from .rules import Color


def _lovers(view: Any) -> list[tuple[str, int]]:
    """The name of each dealt Lover stands for the seat that plays him."""
    return [(lover.name, seat) for seat, lover in enumerate(view.lovers) if lover.name != UNNAMED]


def _priestesses(view: Any) -> list[tuple[str, int]]:
    return [(name, seat) for seat, name in enumerate(view.priestesses)]


@attrs.frozen
class Create(BaseAction):
    """Write a Lover in secret. Any words that you add are public, so keep him out of them."""

    lover: Written[Name] = attrs.field(default=UNNAMED, kw_only=True)
    """The Lover's name, which is secret until the deal."""
    traits: Written[Annotated[tuple[Trait, ...], Range(0, MOST_TICKS), Form(sheet_form)]]
    """His Virtues, Inconsistencies and Beauties, in any order: usually two from each list."""
    priestess: Written[Name | None] = attrs.field(default=None, kw_only=True)
    """The Priestess's name, which is public. Without one she has her player's."""


@attrs.frozen
class Invoke(BaseAction):
    """Move your tale forward with a Virtue or an Inconsistency."""

    trait: Trait
    """A Virtue offers white Roses to the Lovers who have it. An Inconsistency forces red ones."""


@loosely(verbs=["done"], filler=["tale"])
@attrs.frozen
class End(BaseAction):
    """End your tale. It closes when every seat has passed."""


@loosely(filler=["white", "rose"])
@attrs.frozen
class DrawRose(BaseAction):
    """Take a white Rose for a Virtue of your Lover's, once for each time that it was invoked."""

    verb: ClassVar[str] = "draw"

    trait: Trait
    """The Virtue that you draw for. The table learns that your Lover has it."""


@attrs.frozen
class Challenge(BaseAction):
    """Charge the teller with wicked words, for an Inconsistency that has made you draw."""

    trait: Trait
    """The Inconsistency that you dispute."""


@attrs.frozen
class Recant(BaseAction):
    """Take back the challenged words, so that their red Roses may be returned."""


@attrs.frozen
class Insist(BaseAction):
    """Stand by the challenged words, and look for a Champion."""


@loosely(nouns={"count": "red Rose"})
@attrs.frozen
class Return(BaseAction):
    """Put back none, some or all of the red Roses that the recanted words made you draw."""

    count: int
    """How many red Roses you put back."""


@attrs.frozen
class Offer(BaseAction):
    """Offer to be the teller's Champion. An offer binds no one."""


@loosely(names={"champion": _lovers})
@attrs.frozen
class Choose(BaseAction):
    """Ask a Lover to be your Champion."""

    champion: Seat
    """The player whose Lover you ask."""


@attrs.frozen
class Accept(BaseAction):
    """Agree to be the teller's Champion."""


@attrs.frozen
class Decline(BaseAction):
    """Refuse to be the teller's Champion, at the price of a white Rose."""


@loosely(nouns={"count": "white Rose"})
@attrs.frozen
class Stake(BaseAction):
    """Choose in secret how many of your white Roses to roll in the duel."""

    count: int
    """How many white Roses you roll."""


@loosely(filler=["is", "rose", "roses"], names={"priestess": _priestesses, "lover": _lovers})
@attrs.frozen
class Guess(BaseAction):
    """Spend your guess on who plays a Priestess's Favorite."""

    priestess: Seat
    """The Priestess whose Favorite you name."""
    lover: Seat
    """The player who, you think, plays the Lover that she made."""
    prize: Color
    """The Well that pays you if you are right."""


@loosely(verbs=["done"])
@attrs.frozen
class Pass(BaseAction):
    """Be done with a tale that has ended: you draw, challenge and guess no more in it."""


@loosely(names={"priestess": _priestesses})
@attrs.frozen
class Crown(BaseAction):
    """As the True Lover, name the next Priestess of the White Mask."""

    priestess: Seat
    """The Priestess whom you crown. She may be your own."""


Action: TypeAlias = (
    Create
    | Invoke
    | End
    | DrawRose
    | Challenge
    | Recant
    | Insist
    | Return
    | Offer
    | Choose
    | Accept
    | Decline
    | Stake
    | Guess
    | Pass
    | Crown
    | Say
)
"""Anything that a player may do."""
