"""The phases, in the order of play, and the outcome.

Every phase but the first and the last is about one knight. It has the seat of that knight's
``heart``, and says which of the knight's four roles are ``asked`` to act.
"""

from typing import Annotated, ClassVar, Final, Literal, TypeAlias, get_args

import attrs

from ritualdice import BaseOutcome, Range, Seat
from ritualdice._core import Mark
from ritualdice.authoring import Added, Count, Name

from .._sheet.effects import Effects
from .._sheet.terms import HEART, OTHER, SIDES, Moon, Role, Side
from .conflict import Conflict, Objection, Result

_Moons: TypeAlias = Annotated[tuple[Moon, ...], Range(1, 2)]
Departure: TypeAlias = Literal["died", "corrupted", "retired", "charged"]


@attrs.frozen
class Fate:
    """What became of one knight."""

    knight: Name
    player: Annotated[Name, Mark.PLAYER]
    """Who was the knight's Heart."""
    end: Literal["died", "corrupted", "retired", "serving", "charged"]
    """A knight is serving if in play at the end, and has charged if gone into the Mistake.

    A knight retires by laying down the sword, or when the Heart leaves the table.
    """
    scene: Count
    """How many scenes the table had begun by then."""


@attrs.frozen
class Outcome(BaseOutcome):
    """How a campaign ended. Nobody wins Polaris."""

    reason: Literal["vote", "scene_limit"]
    fates: tuple[Fate, ...]
    """The knights who left play, in that order, and then those still serving."""


@attrs.frozen
class Resting:
    """Between scenes: players may enlist knights, frame a scene, or vote to stop."""

    votes: tuple[Seat, ...] = ()
    """The seats that have voted to stop, in order."""


@attrs.frozen
class Framing:
    """One side has asked for a scene. The `side` with priority yields, or frames it instead."""

    heart: Seat
    side: Side

    @property
    def asked(self) -> tuple[Role, ...]:
        """The side with priority."""
        return (self.side,)


@attrs.frozen
class Playing:
    """A scene is in free play."""

    asked: ClassVar[tuple[Role, ...]] = SIDES
    """Either side may move things on."""

    heart: Seat
    won: bool | None = None
    """Whether the knight won the scene's one conflict; ``None`` if there has been none."""


@attrs.frozen
class Discussing:
    """A conflict is declared, and each side says whether to proceed or settle."""

    heart: Seat
    conflict: Conflict
    spoken: Side | None = None
    """The side that has said."""
    settling: bool = False
    """Whether it would settle."""
    effects: Annotated[Effects, Added(2, older=())] = ()
    """The effects on which it would."""

    @property
    def asked(self) -> tuple[Role, ...]:
        """The sides that have not said."""
        return (OTHER[self.spoken],) if self.spoken else SIDES


@attrs.frozen
class Offering:
    """Each of the `moons` is to pass, or to offer support to one side."""

    heart: Seat
    conflict: Conflict
    moons: _Moons

    @property
    def asked(self) -> tuple[Role, ...]:
        """The Moons who have done neither."""
        return self.moons


@attrs.frozen
class Answering:
    """A `side` is to accept or decline the support of a `moon`."""

    heart: Seat
    conflict: Conflict
    moon: Moon
    side: Side
    last: bool
    """Whether the other Moon has had her say."""

    @property
    def asked(self) -> tuple[Role, ...]:
        """The side that has the offer."""
        return (self.side,)


@attrs.frozen
class Bidding:
    """A `side` is to bid a trait, cancel one, or pass."""

    heart: Seat
    conflict: Conflict
    side: Side
    passes: Annotated[int, Range(0, 1)] = 0
    """How many passes in a row have just been made. The second ends the bidding."""
    objection: Objection | None = None
    """Set while the Moons may object to the latest bid."""
    barred: tuple[Name, ...] = ()
    """The traits that the Moons have vetoed in this conflict."""

    @property
    def asked(self) -> tuple[Role, ...]:
        """The side whose turn it is."""
        return (self.side,)


@attrs.frozen
class Rolling:
    """The conflict's dice are in the air: the knight's own first, then any for support."""

    asked: ClassVar[tuple[Role, ...]] = ()
    """Nobody."""

    heart: Seat
    conflict: Conflict


@attrs.frozen
class Claiming:
    """A support die was kept, and the first of the `moons` may claim the narration."""

    heart: Seat
    conflict: Conflict
    result: Result
    moons: _Moons

    @property
    def asked(self) -> tuple[Role, ...]:
        """The first of the Moons."""
        return self.moons[:1]


@attrs.frozen
class Seeing:
    """The first of the `moons` may say what she saw: a fact if Full, and a feeling if New."""

    heart: Seat
    conflict: Conflict
    result: Result
    moons: _Moons

    @property
    def asked(self) -> tuple[Role, ...]:
        """The first of the Moons."""
        return self.moons[:1]


@attrs.frozen
class Narrating:
    """The narrator is to tell how the conflict came out, within the stakes."""

    heart: Seat
    conflict: Conflict
    result: Result

    @property
    def asked(self) -> tuple[Role, ...]:
        """The narrator."""
        return (self.result.narrator,)


@attrs.frozen
class Reflecting:
    """A scene with a lost conflict has closed, and the Heart may call an experience check."""

    asked: ClassVar[tuple[Role, ...]] = (HEART,)
    """The Heart."""

    heart: Seat


@attrs.frozen
class Confirming:
    """The Snow Man has called an experience check, which one of the `moons` must confirm."""

    heart: Seat
    resume: Resting | Playing
    """Where play goes on afterwards."""
    moons: _Moons

    @property
    def asked(self) -> tuple[Role, ...]:
        """The Moons who have not denied it."""
        return self.moons


@attrs.frozen
class Checking:
    """The die of an experience check is in the air."""

    asked: ClassVar[tuple[Role, ...]] = ()
    """Nobody."""

    heart: Seat
    resume: Resting | Playing
    """Where play goes on afterwards."""


@attrs.frozen
class Advancing:
    """The Heart is to raise Ice or Light, and may replace a spent Drive or Destiny."""

    asked: ClassVar[tuple[Role, ...]] = (HEART,)
    """The Heart."""

    heart: Seat
    resume: Resting | Playing
    """Where play goes on afterwards."""


@attrs.frozen
class Learning:
    """The Heart is to take the advance's trait. A novice may put it off; a veteran fills all."""

    asked: ClassVar[tuple[Role, ...]] = (HEART,)
    """The Heart."""

    heart: Seat
    resume: Resting | Playing
    """Where play goes on afterwards."""


@attrs.frozen
class Over:
    """The campaign has ended."""

    outcome: Outcome


BeforeTheRoll: TypeAlias = Discussing | Offering | Answering | Bidding | Rolling
AfterTheRoll: TypeAlias = Claiming | Seeing | Narrating
InConflict: TypeAlias = BeforeTheRoll | AfterTheRoll
InCheck: TypeAlias = Confirming | Checking | Advancing | Learning
OfAKnight: TypeAlias = Framing | Playing | InConflict | Reflecting | InCheck
Phase: TypeAlias = Resting | OfAKnight | Over
"""What happens next."""

RESTING: Final = Resting()
ASKING: Final = tuple(phase for phase in get_args(Phase) if phase not in (Rolling, Checking, Over))
"""The phases that wait on players."""
