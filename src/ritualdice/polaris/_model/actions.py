"""What a player may do."""

from typing import Annotated, ClassVar, Literal, TypeAlias

import attrs

from ritualdice import BaseAction, Written
from ritualdice._core import Spelled
from ritualdice.authoring import Added, Name, Say, loosely

from .._sheet.catalogue import BondName
from .._sheet.effects import Effects, as_effects
from .._sheet.knights import SpelledTrait
from .._sheet.terms import Attribute, Shift, SpelledMoon, SpelledSide, Stance
from .spelling import (
    KnightsSeat,
    NewKnight,
    NewTrait,
    TraitName,
    may_mean_another_knight,
    sides_by_name,
    traits_by_kind,
)

_Spellings: TypeAlias = tuple[str, ...]


def _leave_out_own_seat(action: "Frame | Check") -> None:
    """There is one way to mean your own knight, so that equal actions compare equal."""
    if type(action.heart) is int and action.heart == action.seat:
        object.__setattr__(action, "heart", None)


@loosely(example='enlist (Mira (ice=1 light=2) ("Gate Keeper" office) (Honesty passion moral))')
@attrs.frozen
class Enlist(BaseAction):
    """Bring a knight into play between scenes, as its Heart."""

    knight: Written[NewKnight]
    """The knight's sheet: a ready-made one, or your own."""


@loosely(example='take ("Snow Harp" blessing)')
@attrs.frozen
class Take(BaseAction):
    """Put a trait into an open slot: between your knight's scenes, or as part of an advance."""

    trait: Written[NewTrait]
    """One from the catalogue, or your own. Its category must have an open slot."""


@attrs.frozen
class Stop(BaseAction):
    """Vote to end the campaign. It ends when every seat has, with no scene in between."""

    spellings: ClassVar[_Spellings] = ("vote to stop",)


@loosely(filler=["scene"], fills=may_mean_another_knight)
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


@loosely(names={"trait": traits_by_kind})
@attrs.frozen
class BringIn(BaseAction):
    """Bring a pending Office or Blessing into your knight's scene, so that it can be bid."""

    trait: TraitName
    """The name of the pending trait."""


@loosely(names={"trait": traits_by_kind})
@attrs.frozen
class Spend(BaseAction):
    """Mark a Drive or Destiny of your knight's as fulfilled, or as past hope."""

    spellings: ClassVar[_Spellings] = ("finish", "fulfil", "fulfill")

    trait: TraitName
    """The name of the Drive or Destiny."""


@loosely(verbs=["end the scene", "end scene"], filler=["scene"])
@attrs.frozen
class Close(BaseAction):
    """End the scene, as its Heart or Snow Man: "and so it was"."""

    spellings: ClassVar[_Spellings] = ("and so it was",)


@loosely(filler=["conflict"])
@attrs.frozen
class Declare(BaseAction):
    """Make the situation a conflict: of Light if you are the Heart, and of Ice if not."""

    spellings: ClassVar[_Spellings] = ("declare conflict",)

    stance: Stance | None = None
    """The knight's stance, which sets the base where it is unclear who began it."""
    nemesis: bool = attrs.field(default=False, kw_only=True)
    """Whether the knight is meeting the Snow Man or the Ice Maiden in person."""


@loosely(verbs=["proceed with the conflict"], filler=["conflict"])
@attrs.frozen
class Proceed(BaseAction):
    """Go on with a conflict that has been declared."""


@loosely(filler=["it", "conflict"], example="settle (knight minor): We part with a scratch each.")
@attrs.frozen
class Settle(BaseAction):
    """Offer to talk a conflict out. It is settled only if both sides do."""

    effects: Annotated[Written[Effects], Added(2, older=())] = attrs.field(
        default=(), converter=as_effects
    )
    """What is to come of it. The stakes do not limit them."""


@loosely(filler=["support"], names={"side": sides_by_name})
@attrs.frozen
class Offer(BaseAction):
    """As a Moon, offer the support of one of your characters to a side."""

    spellings: ClassVar[_Spellings] = ("support",)

    moon: SpelledMoon
    """Which Moon you are for this knight."""
    side: SpelledSide
    """The side that your character would help."""


@loosely(verbs=["agree"], filler=["support", "effects"])
@attrs.frozen
class Accept(BaseAction):
    """Take the support that a Moon has offered, or the effects on which the other side settles."""


@loosely(filler=["support"])
@attrs.frozen
class Decline(BaseAction):
    """Turn down the support that a Moon has offered."""


@loosely(verbs=["pass and end the bidding"])
@attrs.frozen
class Pass(BaseAction):
    """Let your chance go: to offer, bid, claim, speak, call a check, or take a trait now."""

    moon: SpelledMoon | None = None
    """Which Moon passes, if you are asked as a Moon."""


@loosely(names={"trait": traits_by_kind})
@attrs.frozen
class Bid(BaseAction):
    """Turn the conflict to the attribute of one of the knight's traits."""

    spellings: ClassVar[_Spellings] = ("invoke",)

    trait: TraitName
    """The name of a fresh trait that would change the attribute."""


@loosely(verbs=["bid", "invoke"], names={"trait": traits_by_kind})
@attrs.frozen
class Cancel(BaseAction):
    """As the Snow Man, undo the Heart's bid by answering it with the same trait."""

    trait: TraitName
    """The name of the trait that the Heart has just bid."""


@loosely(names={"trait": traits_by_kind})
@attrs.frozen
class Object(BaseAction):
    """As a Moon, out of turn, say that the latest bid does not apply. If both do, it is vetoed."""

    spellings: ClassVar[_Spellings] = ("veto",)

    moon: SpelledMoon
    """Which Moon you are for this knight."""
    trait: TraitName
    """The name of the trait that has just been bid."""


@attrs.frozen
class Claim(BaseAction):
    """As a Moon whose support die was kept, take over the narration."""

    moon: SpelledMoon
    """Which Moon you are for this knight."""


@loosely(prose="statement")
@attrs.frozen
class Speak(BaseAction):
    """Say what the Moon saw: a short fact if you are the Full Moon, or a feeling if the New."""

    spellings: ClassVar[_Spellings] = ("see",)

    moon: SpelledMoon
    """Which Moon you are for this knight."""
    statement: Written[Name]
    """A few words, such as "The sword was broken" or "Bitter"."""


@loosely(example='narrate (minor npc major "a lame demon"): It limps back into the smoke.')
@attrs.frozen
class Narrate(BaseAction):
    """Tell how the conflict came out, in your words, and name any effects within the stakes."""

    effects: Written[Effects] = attrs.field(default=(), converter=as_effects)
    """What the conflict does to each person in it. There may be none."""


@loosely(filler=["call", "experience"], fills=may_mean_another_knight)
@attrs.frozen
class Check(BaseAction):
    """Call an experience check: as the Heart after a defeat, or as the Snow Man with cause."""

    heart: KnightsSeat | None = None
    """The seat of the knight's Heart; ``None`` is your own."""

    def __attrs_post_init__(self) -> None:
        _leave_out_own_seat(self)


@attrs.frozen
class Confirm(BaseAction):
    """As a Moon, agree to the Snow Man's check. One Moon is enough."""

    moon: SpelledMoon
    """Which Moon you are for this knight."""


@attrs.frozen
class Deny(BaseAction):
    """As a Moon, refuse the Snow Man's check. It is dropped if both do."""

    spellings: ClassVar[_Spellings] = ("refuse",)

    moon: SpelledMoon
    """Which Moon you are for this knight."""


@loosely(filler=["in"])
@attrs.frozen
class Advance(BaseAction):
    """Raise Ice or Light with its subattributes, and shift one subattribute if you like."""

    base: Attribute
    """Ice or Light. Both of its subattributes rise with it."""
    shift: Shift | None = None
    """One more point up or down in any subattribute, if the line stays legal."""


@loosely(example='replace "Drive to Go Home" ("Drive to Tell the Truth" passion)')
@attrs.frozen
class Replace(BaseAction):
    """During an advance, exchange a spent Drive or Destiny for a new one of its kind."""

    old: TraitName
    """The name of the spent Drive or Destiny."""
    new: Written[SpelledTrait]
    """A Passion of the same kind, which takes its place."""


_INTO_THE_MISTAKE = Spelled(lambda _: {"into the Mistake": "charged", "charge": "charged"})


def _charges(view: object, action: "Retire") -> bool:
    return action.end == "charged"


@loosely(verbs={"charge into the Mistake": _charges}, filler=["knight", "your"])
@attrs.frozen
class Retire(BaseAction):
    """Take your knight out of play, between scenes or in free play."""

    end: Annotated[Literal["retired", "charged"], _INTO_THE_MISTAKE] = "retired"
    """Whether the knight lays down the sword and is retired, or has charged into the Mistake."""


_BONDS = {f"{my} {who}": who for my in ("a", "my", "your") for who in ("comrade", "relative")}


@attrs.frozen
class Bond(BaseAction):
    """Name your knight's "fellow knight" or "relative", once each."""

    spellings: ClassVar[_Spellings] = ("bond with", "name")

    who: Annotated[Literal["comrade", "relative"], Spelled(lambda _: _BONDS)]
    """Which of the two automatic Relationships it is."""
    name: Written[BondName]
    """For the comrade, another knight in play. For the relative, anyone whom the Moons play."""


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
    | Retire
    | Bond
    | Say
)
"""Anything that a player may do."""
Actions: TypeAlias = tuple[Action, ...]
