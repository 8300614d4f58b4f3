"""The switches, and how Roses and dice are counted."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, TypeAlias

import attrs

from ritualdice._core import (
    MAX_DICE,
    BaseRules,
    Count,
    InvalidInput,
    Name,
    Range,
    Sides,
    as_tuple,
    require,
    require_type,
    spelling_key,
)

Color: TypeAlias = Literal["white", "red"]
"""The color of a Rose, or of its Well."""
Moon: TypeAlias = Literal["low", "high"]
"""Where the Moon stands."""
Result: TypeAlias = Literal["win", "tie", "loss"]
"""How a roll goes for the challenger."""
Traits: TypeAlias = tuple[Name, ...]
_List: TypeAlias = Annotated[Traits, Range(2, 12)]

MAX_PLAYERS: Final = 50


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The switches of Priestesses and Lovers."""

    tales_each: Annotated[int, Range(1, 10)] = 1
    """How many tales each Priestess tells. The turn goes round the table that many times."""
    sides: Sides = 10
    """The sides of every die."""
    invocations_per_tale: Annotated[int, Range(1, 1_000)] | None = None
    """The most invocations that one tale may have. Among strangers, set a limit."""
    virtues: _List = ("honest", "faithful", "courageous", "forgiving", "temperate")
    """The Virtues while the Moon is low. Every Lover has two of them."""
    inconsistencies: _List = ("cunning", "lustful", "crafty", "vengeful", "indulgent")
    """The Inconsistencies while the Moon is low. Every Lover has two of them."""
    beauties: _List = ("eyes", "beard", "arms", "hair", "smile", "voice")
    """The Beauties. Every Lover has two of them."""
    deal: Literal["any", "never_own"] = "any"
    """Whether a seat may be dealt the Lover that it made. Ruling that out takes five players."""
    white_per_player: Annotated[int, Range(1, 100)] = 10
    """The size of the Well of White Roses, for each player."""
    red_per_player: Annotated[int, Range(1, 100)] = 5
    """The size of the Well of Red Roses, for each player."""
    whites_to_challenge: Annotated[int, Range(0, 100)] = 5
    """The white Roses that a Lover must hold to make a Challenge."""
    roll: Literal["sum", "highest_die"] = "sum"
    """Whether a roll is worth the sum of its dice, or its best die alone."""
    forfeit: Literal["staked", "five"] = "staked"
    """Whether the loser of a duel pays what he staked, or five white Roses (or all he has)."""
    victory_recants: bool = False
    """Whether a challenger's victory lets the red Roses be returned, as a recant does."""
    guess_known: bool = False
    """Whether a Lover may guess his own Priestess, his maker, or one whose Favorite is found."""
    guess_prize: Annotated[int, Range(0, 100)] = 5
    """The Roses that a right guess wins."""
    moon_dice: Literal["net", "all"] = "net"
    """Whether the True Lover rolls his whites less his reds for the Moon, or all his whites."""
    moon: Moon = "low"
    """Where the Moon stands. When it is high, the Virtues and Inconsistencies change places."""

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        seen = set()
        for trait in self.traits:
            if (key := trait_key(trait)) in seen:
                raise InvalidInput(
                    f"The lists have {trait!r} twice. Virtues, Inconsistencies and Beauties "
                    "must all differ by more than case, spacing or punctuation."
                )
            seen.add(key)

    @property
    def current_virtues(self) -> tuple[str, ...]:
        """The traits that give white Roses under this Moon."""
        return self.virtues if self.moon == "low" else self.inconsistencies

    @property
    def current_inconsistencies(self) -> tuple[str, ...]:
        """The traits that force red Roses under this Moon."""
        return self.inconsistencies if self.moon == "low" else self.virtues

    @property
    def traits(self) -> tuple[str, ...]:
        """The current Virtues, the current Inconsistencies and the Beauties, in that order."""
        return self.current_virtues + self.current_inconsistencies + self.beauties


def trait_key(trait: str) -> str:
    """What the notation tells a trait by."""
    return spelling_key(trait).replace(" ", "")


def score(white: int, red: int) -> int:
    """A Lover's score: his white Roses less his red ones. It may be negative."""
    require(white, Count, "white")
    require(red, Count, "red")
    return white - red


def resolve_duel(
    challenger_faces: Sequence[int], champion_faces: Sequence[int], rules: Rules = Rules()
) -> Result:
    """The challenger's result in one roll. A side that staked nothing has no faces."""
    require_type(rules, Rules, "rules")
    faces = Annotated[tuple[Annotated[int, Range(1, rules.sides)], ...], Range(0, MAX_DICE)]
    require(as_tuple(challenger_faces), faces, "challenger_faces")
    require(as_tuple(champion_faces), faces, "champion_faces")
    return compare(challenger_faces, champion_faces, rules)


def compare(ours: Sequence[int], theirs: Sequence[int], rules: Rules) -> Result:
    """The highest roll wins."""
    lead = worth(ours, rules) - worth(theirs, rules)
    return "win" if lead > 0 else "loss" if lead else "tie"


def worth(faces: Sequence[int], rules: Rules) -> int:
    """What a roll counts as."""
    return sum(faces) if rules.roll == "sum" else max(faces, default=0)
