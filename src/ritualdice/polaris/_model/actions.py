"""What a player may do."""

from typing import Annotated, ClassVar, TypeAlias

import attrs

from ritualdice._core import BaseAction, Name, Range, Written, as_tuple

from .._sheet.knights import SpelledTrait
from .._sheet.terms import Attribute, Shift, SpelledMoon, SpelledSide, Stance
from .conflict import Effect
from .spelling import KnightsSeat, SpelledKnight, TraitName

_Spellings: TypeAlias = tuple[str, ...]


def _leave_out_own_seat(action: "Frame | Check") -> None:
    """There is one way to mean your own knight, so that equal actions compare equal."""
    if type(action.heart) is int and action.heart == action.seat:
        object.__setattr__(action, "heart", None)


@attrs.frozen
class Enlist(BaseAction):
    """Bring a knight into play between scenes, as its Heart."""

    knight: Written[SpelledKnight]


@attrs.frozen
class Take(BaseAction):
    """Put a trait into an open slot: between your knight's scenes, or as part of an advance."""

    trait: Written[SpelledTrait]


@attrs.frozen
class Stop(BaseAction):
    """Vote to end the campaign. It ends when every seat has, with no scene in between."""

    spellings: ClassVar[_Spellings] = ("vote to stop",)


@attrs.frozen
class Frame(BaseAction):
    """Open a scene, as a knight's Heart or Snow Man: "and so it began"."""

    spellings: ClassVar[_Spellings] = ("and so it began",)

    heart: KnightsSeat | None = None
    """The seat of the knight's Heart; ``None`` is your own."""

    def __attrs_post_init__(self) -> None:
        _leave_out_own_seat(self)


@attrs.frozen
class Yield(BaseAction):
    """Let the other side frame the scene that it has asked for."""


@attrs.frozen
class BringIn(BaseAction):
    """Bring a pending Office or Blessing into your knight's scene, so that it can be bid."""

    trait: TraitName


@attrs.frozen
class Spend(BaseAction):
    """Mark a Drive or Destiny of your knight's as fulfilled, or as past hope."""

    spellings: ClassVar[_Spellings] = ("finish", "fulfil", "fulfill")

    trait: TraitName


@attrs.frozen
class Close(BaseAction):
    """End the scene, as its Heart or Snow Man: "and so it was"."""

    spellings: ClassVar[_Spellings] = ("and so it was",)


@attrs.frozen
class Declare(BaseAction):
    """Make the situation a conflict: of Light if you are the Heart, and of Ice if not."""

    spellings: ClassVar[_Spellings] = ("declare conflict",)

    stance: Stance | None = None
    """The knight's stance, which sets the base where it is unclear who began it."""
    nemesis: bool = attrs.field(default=False, kw_only=True)
    """Whether the knight is meeting the Snow Man or the Ice Maiden in person."""


@attrs.frozen
class Proceed(BaseAction):
    """Go on with a conflict that has been declared."""


@attrs.frozen
class Settle(BaseAction):
    """Offer to talk a conflict out. It is settled only if both sides do."""


@attrs.frozen
class Offer(BaseAction):
    """As a Moon, offer the support of one of your characters to a side."""

    spellings: ClassVar[_Spellings] = ("support",)

    moon: SpelledMoon
    side: SpelledSide


@attrs.frozen
class Accept(BaseAction):
    """Take the support that a Moon has offered."""


@attrs.frozen
class Decline(BaseAction):
    """Turn down the support that a Moon has offered."""


@attrs.frozen
class Pass(BaseAction):
    """Let your chance go: to offer, bid, claim, speak, call a check, or take a trait now."""

    moon: SpelledMoon | None = None
    """Which Moon passes, if you are asked as a Moon."""


@attrs.frozen
class Bid(BaseAction):
    """Turn the conflict to the attribute of one of the knight's traits."""

    spellings: ClassVar[_Spellings] = ("invoke",)

    trait: TraitName


@attrs.frozen
class Cancel(BaseAction):
    """As the Snow Man, undo the Heart's bid by answering it with the same trait."""

    trait: TraitName


@attrs.frozen
class Object(BaseAction):
    """As a Moon, out of turn, say that the latest bid does not apply. If both do, it is vetoed."""

    spellings: ClassVar[_Spellings] = ("veto",)

    moon: SpelledMoon
    trait: TraitName


@attrs.frozen
class Claim(BaseAction):
    """As a Moon whose support decided the roll, take over the narration."""

    moon: SpelledMoon


@attrs.frozen
class Speak(BaseAction):
    """Say what the Moon saw: a short fact if you are the Full Moon, or a feeling if the New."""

    spellings: ClassVar[_Spellings] = ("see",)

    moon: SpelledMoon
    statement: Written[Name]


def _as_effects(value: list[Effect] | tuple[Effect, ...]) -> tuple[Effect, ...]:
    effects: tuple[Effect, ...] = as_tuple(value)
    return effects


@attrs.frozen
class Narrate(BaseAction):
    """Tell how the conflict came out, in your words, and name any effects within the stakes."""

    effects: Written[Annotated[tuple[Effect, ...], Range(0, 100)]] = attrs.field(
        default=(), converter=_as_effects
    )


@attrs.frozen
class Check(BaseAction):
    """Call an experience check: as the Heart after a defeat, or as the Snow Man for despair."""

    heart: KnightsSeat | None = None
    """The seat of the knight's Heart; ``None`` is your own."""

    def __attrs_post_init__(self) -> None:
        _leave_out_own_seat(self)


@attrs.frozen
class Confirm(BaseAction):
    """As a Moon, agree to the Snow Man's check. One Moon is enough."""

    moon: SpelledMoon


@attrs.frozen
class Deny(BaseAction):
    """As a Moon, refuse the Snow Man's check. It is dropped if both do."""

    spellings: ClassVar[_Spellings] = ("refuse",)

    moon: SpelledMoon


@attrs.frozen
class Advance(BaseAction):
    """Raise Ice or Light with its subattributes, and shift one subattribute if you like."""

    base: Attribute
    shift: Shift | None = None


@attrs.frozen
class Replace(BaseAction):
    """During an advance, exchange a spent Drive or Destiny for a new one of its kind."""

    old: TraitName
    new: Written[SpelledTrait]


Action: TypeAlias = (
    Enlist
    | Take
    | Stop
    | Frame
    | Yield
    | BringIn
    | Spend
    | Close
    | Declare
    | Proceed
    | Settle
    | Offer
    | Accept
    | Decline
    | Pass
    | Bid
    | Cancel
    | Object
    | Claim
    | Speak
    | Narrate
    | Check
    | Confirm
    | Deny
    | Advance
    | Replace
)
"""Anything that a player may do."""
Actions: TypeAlias = tuple[Action, ...]
