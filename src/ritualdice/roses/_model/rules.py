"""The switches, and how Roses and dice are counted."""

import functools
from collections.abc import Mapping, Sequence
from typing import Annotated, Final, Literal, TypeAlias

import attrs

from ritualdice import BaseRules, InvalidInput, Range
from ritualdice._core import MAX_DICE, Sides, as_tuple, require, require_type, spelling_key, whole
from ritualdice.authoring import Added, Count, Name, derived

Color: TypeAlias = Literal["white", "red"]
"""The color of a Rose, or of its Well."""
Moon: TypeAlias = Literal["low", "high"]
"""Where the Moon stands."""
Result: TypeAlias = Literal["win", "tie", "loss"]
"""How a roll goes for the challenger."""
Traits: TypeAlias = tuple[Name, ...]
_List: TypeAlias = Annotated[Traits, Range(2, 12)]
_PerPlayer: TypeAlias = Annotated[int, Range(1, 100)]

MAX_PLAYERS: Final = 50
BEAUTIES_EACH: Final = 2
AUTHORS_WELLS: Final[Mapping[Color, int]] = {"white": 10, "red": 5}
"""The fewest Roses that the author asks for, for each player."""

_MEANINGS: Final = {
    "honest": "he says what is so, whatever it costs him",
    "faithful": "he keeps to the one he loves best",
    "courageous": "he walks into danger and does not waver",
    "forgiving": "his pity is stronger than his anger",
    "temperate": "he knows when he has had enough",
    "cunning": "he slips out of trouble by a lie or a trick",
    "lustful": "he takes many lovers, and grudges nobody theirs",
    "crafty": "he beats his rivals by outthinking them",
    "vengeful": "he repays every slight, and no plea moves him",
    "indulgent": "he goes from one feast to the next and never tires",
}


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The switches of Priestesses and Lovers."""

    tales_each: Annotated[int, Range(1, 10)] = 1
    """How many tales each Priestess tells. The turn goes round the table that many times."""
    sides: Sides = 10
    """How many sides each die has."""
    invocations_per_tale: Annotated[int, Range(1, 1_000)] | None = None
    """The most times that one tale may invoke traits. Among strangers, set a limit."""
    virtues: _List = ("honest", "faithful", "courageous", "forgiving", "temperate")
    """The traits that bring white Roses while the Moon is low."""
    inconsistencies: _List = ("cunning", "lustful", "crafty", "vengeful", "indulgent")
    """The traits that force red Roses while the Moon is low."""
    beauties: _List = ("eyes", "beard", "arms", "hair", "smile", "voice")
    """The good looks that a Lover may have. Each has two of them."""
    deal: Literal["any", "never_own"] = "any"
    """Whether you can be dealt any Lover, or never your own. Never your own takes five players."""
    white_per_player: _PerPlayer | None = None
    """How many white Roses the Well holds for each player. If it is not set, the Well has enough
    for every tale, or ten for each player where a tale may repeat a trait."""
    red_per_player: _PerPlayer | None = None
    """How many red Roses the Well holds for each player. If it is not set, the Well has enough
    for every tale, or five for each player where a tale may repeat a trait."""
    whites_to_challenge: Annotated[int, Range(0, 100)] = 5
    """How many white Roses a Lover needs to challenge the teller."""
    roll: Literal["sum", "highest_die"] = "sum"
    """Whether a roll is worth the sum of its dice, or its highest die alone."""
    forfeit: Literal["staked", "five"] = "staked"
    """Whether the loser of a duel pays what he staked, or five white Roses whatever he staked."""
    victory_recants: bool = False
    """Whether the teller must recant when her Champion loses, so that red Roses go back."""
    guess_known: bool = False
    """Whether you may spend your guess on an answer that you have already been told."""
    guess_prize: Annotated[int, Range(0, 100)] = 5
    """How many Roses a right guess draws."""
    moon_dice: Literal["net", "all"] = "net"
    """The True Lover's dice for the Moon: his net score, or all his white Roses."""
    moon: Moon = "low"
    """Where the Moon stands. When it is high, the Virtues and Inconsistencies change places."""
    virtues_each: Annotated[int, Range(1, 12), Added(2, older=2)] = 2
    """How many Virtues every Lover has, whichever list the Moon makes the Virtues."""
    inconsistencies_each: Annotated[int, Range(1, 12), Added(2, older=2)] = 2
    """How many Inconsistencies every Lover has."""
    red_cost: Annotated[int, Range(0, 100), Added(2, older=1)] = 1
    """How many points each red Rose takes off a Lover's score."""
    trait_once: Annotated[bool, Added(2, older=False)] = True
    """Whether a tale may invoke each trait only once."""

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
        shortest = min(len(self.virtues), len(self.inconsistencies))
        if (most := max(self.virtues_each, self.inconsistencies_each)) > shortest:
            raise InvalidInput(
                f"A Lover cannot take {most} traits from a list of {shortest}. The Moon can swap "
                'the two lists, so "Virtues each" and "Inconsistencies each" must each fit both.'
            )

    def score(self, white: int, red: int) -> int:
        """The score of a Lover with so many Roses: his whites, less `red_cost` for each red.

        A variant may override it. The count, the crowning, the Moon's dice, the text and the lab's
        bots all ask here. It must give a whole number, which may be negative.
        """
        return white - self.red_cost * red

    @property
    @derived
    def current_virtues(self) -> tuple[str, ...]:
        """The Virtues under this Moon."""
        return self.virtues if self.moon == "low" else self.inconsistencies

    @property
    @derived
    def current_inconsistencies(self) -> tuple[str, ...]:
        """The Inconsistencies under this Moon, which force red Roses."""
        return self.inconsistencies if self.moon == "low" else self.virtues

    @property
    @derived
    def white_traits(self) -> tuple[str, ...]:
        """The traits that give white Roses: the current Virtues. A variant may add Beauties."""
        return self.current_virtues

    @property
    @derived
    def trait_colors(self) -> Mapping[str, Color]:
        """Each trait that a tale may invoke, with the Rose that it brings under this Moon.

        >>> Rules().trait_colors["honest"], Rules(moon="high").trait_colors["honest"]
        ('white', 'red')
        """
        colors: dict[str, Color] = dict.fromkeys(self.white_traits, "white")
        return colors | dict.fromkeys(self.current_inconsistencies, "red")

    @property
    @derived
    def traits(self) -> tuple[str, ...]:
        """The current Virtues, the current Inconsistencies and the Beauties, in that order."""
        return self.current_virtues + self.current_inconsistencies + self.beauties

    @property
    @derived
    def meanings(self) -> Mapping[str, str]:
        """Each of the rulebook's ten traits that is in play, with what it says of a Lover.

        >>> Rules().meanings["temperate"]
        'he knows when he has had enough'
        """
        return {trait: _MEANINGS[trait] for trait in self.traits if trait in _MEANINGS}


def given_or_default(rules: Rules | None) -> Rules:
    """The ``rules=`` of a public function, checked."""
    if rules is None:
        return _defaults()
    require_type(rules, Rules, "rules")
    return rules


_defaults = functools.cache(Rules)


def recommended(players: int) -> Rules:
    """Our one house rule: a lost duel costs five white Roses, so that no Challenge is free."""
    return Rules(forfeit="five")


def roses_per_player(rules: Rules, color: Color, players: int) -> int:
    """How deep a Well is. One that is not set holds, for each player, all that a Lover could draw.

    Where a tale may repeat a trait nothing bounds that, so the author's numbers stand.
    """
    if chosen := rules.white_per_player if color == "white" else rules.red_per_player:
        return chosen
    if not rules.trait_once:
        return AUTHORS_WELLS[color]
    if color == "white":
        white_beauties = len(rules.white_traits) - len(rules.current_virtues)
        traits = rules.virtues_each + min(white_beauties, BEAUTIES_EACH)
    else:
        traits = rules.inconsistencies_each
    return traits * rules.tales_each * players + rules.guess_prize


def is_misdeal(makers: Sequence[int], rules: Rules) -> bool:
    """Whether a seat has drawn its own Lover, where that is not allowed."""
    return rules.deal == "never_own" and any(seat == maker for seat, maker in enumerate(makers))


def trait_key(trait: str) -> str:
    """What the notation tells a trait by."""
    return spelling_key(trait).replace(" ", "")


def score(white: int, red: int, rules: Rules | None = None) -> int:
    """A Lover's score by `Rules.score`: usually his white Roses less his red. It may be negative.

    :raises InvalidInput: If a number of Roses is negative, or is not a whole number.

    >>> score(7, 2), score(7, 2, Rules(red_cost=4))
    (5, -1)
    """
    white, red = whole(white, Count, "white"), whole(red, Count, "red")
    return scores((white,), (red,), given_or_default(rules))[0]


def scores(whites: Sequence[int], reds: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """Each seat's score."""
    counted = tuple(map(rules.score, whites, reds))
    if has_own_score(rules):
        for each in counted:
            require(each, int, "The result of Rules.score")
    return counted


def has_own_score(rules: Rules) -> bool:
    """Whether a variant counts the Roses in its own way, so that `red_cost` does not tell how."""
    return type(rules).score is not Rules.score


def resolve_duel(
    challenger_faces: Sequence[int], champion_faces: Sequence[int], rules: Rules | None = None
) -> Result:
    """The challenger's result in one roll. A side that staked nothing has no faces.

    :raises InvalidInput: If a face is not on the dice that the rules use.

    >>> resolve_duel([5, 5, 6], [1, 2, 3, 9])
    'win'
    """
    rules = given_or_default(rules)
    faces = Annotated[tuple[Annotated[int, Range(1, rules.sides)], ...], Range(0, MAX_DICE)]
    require(as_tuple(challenger_faces), faces, "challenger_faces")
    require(as_tuple(champion_faces), faces, "champion_faces")
    return compare(challenger_faces, champion_faces, rules)


def compare(ours: Sequence[int], theirs: Sequence[int], rules: Rules) -> Result:
    """The highest roll wins."""
    lead = worth(ours, rules) - worth(theirs, rules)
    if lead == 0:
        return "tie"
    return "win" if lead > 0 else "loss"


def worth(faces: Sequence[int], rules: Rules) -> int:
    """What a roll counts as."""
    return sum(faces) if rules.roll == "sum" else max(faces, default=0)
