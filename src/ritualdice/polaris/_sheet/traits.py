"""A trait: a way to bring one subattribute to bear on a conflict."""

from typing import Final

import attrs

from ritualdice import InvalidInput
from ritualdice._core import chosen, require_fields, spelling_key
from ritualdice.authoring import Name, derived

from .terms import SUBATTRIBUTE, Attribute, Category, Kind, titled

KINDS: Final[dict[Category, tuple[Kind, ...]]] = {
    Category.OFFICE: (),
    Category.PASSION: (Kind.RELATIONSHIP, Kind.DRIVE, Kind.DESTINY, Kind.MORAL),
    Category.BLESSING: (),
    Category.TECHNIQUE: (Kind.LORE, Kind.TRICK, Kind.ABILITY),
}
MAY_BE_PENDING: Final = (Category.OFFICE, Category.BLESSING)
MAY_BE_SPENT: Final = (Kind.DRIVE, Kind.DESTINY)

_ABOUT: Final = {
    "Knight of the Order of the Stars": "You are sworn to fight the demons and the sun.",
    "Matriarch of Yildun": "You head a large clan of Southreach musicians.",
    "Sole Heir of Kaus Borealis": "You are the last of a line of royal philosophers.",
    "Keeper of the Left-Hand Museum": "You have charge of the old city's relics at Tallstar.",
    "Relationship with Rischia, Maiden of the Midmost Hall": (
        "The beauty of the age loves you, and you cannot love her."
    ),
    "Relationship with Asmidike VI, Your Father": (
        "He was a knight, and you know him only from tales."
    ),
    "Drive to Become The Greatest Knight": "You mean to outdo the whole Order, at any price.",
    "Destiny to Wield The Polaris Sword": (
        "You are fated to raise the kings' blade against the Snow Man."
    ),
    "Moral: Never Accept Charity": "You refuse help, above all when you need it.",
    "Starlight Sword": "A clear, singing blade comes to your hand at need.",
    "Breathsuit": "A light suit and mask let you live in deadly air and cold.",
    "Greater Starlight Weapon": "Your starlight makes a great blade, a bow or thrown bolts.",
    "Eternal Breathsuit": "Your suit feeds and warms you for as long as you wear it.",
    "The Call of Home": "A jewelled compass holds a small star that guides you.",
    "Memory Crystal": "A stone stores words and pictures, and gives them back.",
    "Lore: Demons": "The Order has taught you the kinds of demon, and their ways.",
    "Trick: Strike from the Shadows": "You hide, watch your foe, and choose your moment.",
    "Ability: Musician": "You play well, and can hear the stars sing and the sun scream.",
}


def _as_category(value: Category | str) -> Category:
    category: Category = chosen(value, Category, "category")
    return category


def _as_kind(value: Kind | str | None) -> Kind | None:
    return None if value is None else chosen(value, Kind, "kind")


@attrs.frozen(cache_hash=True)
class Trait:
    """An Office, Passion, Blessing or Technique: something about a knight that can be bid.

    >>> print(Trait("Senator", "office").attribute)
    snow
    """

    name: Name
    """What it is called, such as "Senator" or "Drive to Go Home". No two on a sheet are alike."""
    category: Category = attrs.field(converter=_as_category)
    """An Office is of Snow, a Passion of Glacier, a Blessing of Star and a Technique of Dawn."""
    kind: Kind | None = attrs.field(default=None, converter=_as_kind)
    """The kind of a Passion or Technique. A name that starts with its kind need not repeat it."""
    heroic: str = attrs.field(default="", kw_only=True, repr=False)
    """When the Heart may bid it. The table judges that, and the library does not."""
    demonic: str = attrs.field(default="", kw_only=True, repr=False)
    """When the Snow Man may bid it."""
    pending: bool = attrs.field(default=False, kw_only=True)
    """Whether this Office or Blessing has yet to be brought in by a scene."""
    spent: bool = attrs.field(default=False, kw_only=True)
    """Whether this Drive or Destiny is fulfilled or past hope, so that it may be replaced."""

    def __attrs_post_init__(self) -> None:
        require_fields(self)
        kinds = KINDS[self.category]
        if self.kind is None:
            first = spelling_key(self.name).split()[0]
            object.__setattr__(self, "kind", Kind(first) if first in kinds else None)
        elif self.kind not in kinds:
            raise InvalidInput(
                f"{self.name}: {titled(self.kind)} is no kind of {titled(self.category)}."
            )
        if self.pending and self.category not in MAY_BE_PENDING:
            raise InvalidInput(f"{self.name}: only an Office or a Blessing can be pending.")
        if self.spent and self.kind not in MAY_BE_SPENT:
            raise InvalidInput(f"{self.name}: only a Drive or a Destiny can be spent.")

    @property
    @derived
    def attribute(self) -> Attribute:
        """The subattribute that a bid of this trait turns a conflict to."""
        return SUBATTRIBUTE[self.category]

    @property
    def about(self) -> str:
        """A line on what the catalogue's trait of this name is. Any other trait has ``""``."""
        return _ABOUT.get(self.name, "")

    def __str__(self) -> str:
        if self.pending:
            return f"{self.name} (pending)"
        return f"{self.name} (spent)" if self.spent else self.name
