"""A knight's sheet."""

import re
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Annotated, Any, Final, TypeAlias

import attrs

from ritualdice import InvalidInput, Range, Refusal
from ritualdice._core import (
    Spelled,
    as_tuple,
    chosen,
    name_key,
    require,
    require_type,
    shown,
    spelling_key,
    suggestion,
)
from ritualdice.authoring import Added, Count, Name, counted, derived

from .attributes import Attributes, advance
from .catalogue import BondName, as_catalogued, example_called, example_words
from .effects import Effect, Kept, as_borne, as_effects, effects_kept, lasts
from .legality import MOST_WRITTEN, Slots, spoken_slots, survey
from .reading import catalogued, line_of, listed_traits, loose_trait, read_record, read_traits
from .refusals import InvalidSheet, Why, noting
from .rules import Rules
from .terms import SUBATTRIBUTE, Attribute, Remnant, Shift, titled
from .traits import Trait

COMRADE: Final = "a fellow knight"
RELATIVE: Final = "a relative"
_DETAILS = ("comrade", "relative", "remnant", "frost_maiden", "advances", "effects", "lost")
_NUMBER = re.compile(r"\s+(\d+|(?=[IVXLC])C{0,3}(XC|XL|L?X{0,3})(IX|IV|V?I{0,3}))$", re.IGNORECASE)

SpelledTrait: TypeAlias = Annotated[Trait, Spelled(lambda _: example_words())]
_Traits: TypeAlias = Annotated[tuple[SpelledTrait, ...], Range(0, MOST_WRITTEN)]


def _as_traits(value: Sequence[Trait]) -> tuple[Trait, ...]:
    traits: tuple[Trait, ...] = as_tuple(value)
    return traits


def as_remnant(value: Remnant | str | None) -> Remnant | None:
    return None if value is None else chosen(value, Remnant, "remnant")


@attrs.frozen(cache_hash=True)
class Knight:
    """A legal sheet, which ``print`` lays out. `new_knight` is the easy way to write one.

    A wrong sheet raises `InvalidSheet`, with all of its faults.
    """

    name: Name
    """A star's name, with a number after it if you like."""
    attributes: Attributes
    """The six scores. A novice's Ice and Light add up to 8 or less, and a veteran's to 9 or more.

    One subattribute of each pair may be lower than its base for a novice, or higher for a veteran.
    """
    chosen: _Traits = attrs.field(converter=_as_traits)
    """The traits besides the six automatic ones: two Offices, Passions, Blessings and Techniques.

    A novice may leave out as many as the knight has Zeal. A veteran adds one of any category for
    each point of Weariness.
    """
    comrade: BondName = attrs.field(default=COMRADE, kw_only=True)
    """The other player's knight with whom this one has an automatic Relationship."""
    relative: BondName = attrs.field(default=RELATIVE, kw_only=True)
    """The relative, played by the Moons, with whom this knight has the other."""
    remnant: Remnant | None = attrs.field(default=None, kw_only=True, converter=as_remnant)
    """Where the knight is from."""
    frost_maiden: bool = attrs.field(default=False, kw_only=True)
    """Whether the text calls this knight's Snow Man the Frost Maiden."""
    advances: Count = attrs.field(default=0, kw_only=True)
    """How many advances the knight has had. Each has added a slot for a trait."""
    traits: Annotated[tuple[Trait, ...], derived] = attrs.field(init=False, eq=False, repr=False)
    """Every trait: the automatic ones, then the chosen."""
    open_slots: Annotated[Slots, derived] = attrs.field(init=False, eq=False, repr=False)
    """The category that each empty slot is for, or ``None`` for one that takes any."""
    effects: Annotated[Kept, Added(3, older=())] = attrs.field(
        default=(), kw_only=True, converter=as_effects
    )
    """The Major effects and Life Changes that the knight bears, oldest first."""
    lost: Annotated[_Traits, Added(4, older=())] = attrs.field(
        default=(), kw_only=True, converter=_as_traits
    )
    """The traits that a house rule has taken away. They are not among `traits` or `chosen`."""

    def __attrs_post_init__(self) -> None:
        faults, traits, slots = survey(self)
        with noting(faults):
            require_type(self.attributes, Attributes, "attributes")
        if faults:
            raise InvalidSheet(faults)
        object.__setattr__(self, "traits", traits)
        object.__setattr__(self, "open_slots", slots)

    @property
    @derived
    def opponent(self) -> str:
        """What the player opposite the Heart is called: "Snow Man" or "Frost Maiden"."""
        return "Frost Maiden" if self.frost_maiden else "Snow Man"

    @property
    def patron(self) -> str:
        """The knight's star: the name without its number."""
        return _patron(self.name)

    def trait(self, name: str) -> Trait:
        """The trait of this name, in any case or spacing.

        :raises InvalidInput: If the knight has none.
        """
        require_type(name, str, "name")
        for key in (name_key, spelling_key):
            for trait in self.traits:
                if key(trait.name) == key(name):
                    return trait
        for trait in self.traits:
            if (example := example_called(name)) and trait.name == example.name:
                return trait
        raise InvalidInput(no_such_trait(self, name, "trait").message)

    def with_trait(self, trait: Trait | str) -> "Knight":
        """This sheet with one more trait, in an open slot.

        :param trait: A name from the `CATALOGUE`, or a `Trait`, read as `new_knight` reads them.
        :raises InvalidInput: If the name is not in the catalogue, or the sheet has no room.
        """
        new = as_catalogued(trait) if isinstance(trait, Trait) else catalogued(trait)
        return filled_in(self, new)

    def without_trait(self, name: str) -> "Knight":
        """This sheet with a trait `lost` for good, even an automatic one. No slot opens.

        :raises InvalidInput: If the knight has no such trait.
        """
        trait = self.trait(name)
        kept = [other for other in self.chosen if other != trait]
        return attrs.evolve(self, chosen=kept, lost=(*self.lost, trait))

    def with_effect(self, effect: Effect) -> "Knight":
        """This sheet after an effect. Only a Major effect or a Life Change on the knight is kept.

        An eleventh pushes out the oldest Major effect, or else the oldest of all.
        """
        require_type(effect, Effect, "effect")
        if not lasts(effect):
            return self
        return attrs.evolve(self, effects=effects_kept((*self.effects, effect)))

    def advanced(
        self, base: Attribute | str, shift: Shift | str | None = None, rules: Rules | None = None
    ) -> "Knight":
        """This sheet after an `advance`, with the slot for its new trait still open.

        :raises InvalidInput: If the rules do not allow that advance.
        """
        attributes = advance(self.attributes, base, shift, rules)
        return attrs.evolve(self, attributes=attributes, advances=self.advances + 1)

    @classmethod
    def _from_loose_data(cls, data: dict[str, Any]) -> "Knight":
        """A sheet as a person or a form gives it, in JSON or in typed text."""
        faults: list[str] = []
        details = dict(data)
        name, scores, written = (details.pop(k, None) for k in ("name", "attributes", "chosen"))
        for key in [key for key in details if key not in _DETAILS]:
            hint = suggestion(key, ("name", "attributes", "chosen", *_DETAILS))
            faults.append(f"The key {shown(key)} is unknown. {hint}".strip())
            del details[key]
        traits = read_traits(() if written is None else written, "chosen", faults, loose_trait)
        details["lost"] = read_traits(details.get("lost", ()), "lost", faults, loose_trait)
        with noting(faults):
            effects = listed_traits(details.pop("effects", ()), "effects")
            details["effects"] = tuple(read_record(item, Effect, "An effect") for item in effects)
        return checked_knight(faults, name, scores, traits, details)

    def __str__(self) -> str:
        return laid_out(self, {})


def filled_in(knight: Knight, trait: Trait) -> Knight:
    """The sheet with a trait in an open slot, under exactly the name by which it will be bid."""
    return attrs.evolve(knight, chosen=(*knight.chosen, trait))


def no_such_trait(knight: Knight, name: str, field: str) -> Refusal:
    hint = suggestion(name, [trait.name for trait in knight.traits])
    return Why.NO_SUCH_TRAIT(knight=knight.name, trait=shown(name), hint=hint, field=field)


def introduced(knight: Knight) -> str:
    """Say "Vega, a novice of Tallstar"."""
    home = f" of {titled(knight.remnant)}" if knight.remnant else ""
    return f"{knight.name}, a {knight.attributes.rank}{home}"


def laid_out(knight: Knight, marks: Mapping[str, str]) -> str:
    """The whole sheet, with a mark after each trait that has one."""
    grown = f", after {counted(knight.advances, 'advance')}" if knight.advances else ""
    lines = [introduced(knight) + grown, str(knight.attributes)]
    for category, attribute in SUBATTRIBUTE.items():
        lines.append(f"{titled(category)}s ({titled(attribute)})")
        lines += [f"  {t}{marks.get(t.name, '')}" for t in knight.traits if t.category is category]
    if knight.open_slots:
        lines.append(f"Open slots: {spoken_slots(knight.open_slots)}")
    lines += [f"Lost for good: {trait.name}" for trait in knight.lost]
    return "\n".join([*lines, *map(as_borne, knight.effects)])


def checked_knight(
    found: list[str],
    name: Any,
    scores: object,
    traits: Sequence[Trait | None],
    details: dict[str, Any],
) -> Knight:
    """The knight, or `InvalidSheet` with the faults found so far and every other one.

    A trait that could not be read is ``None``.
    """
    faults: list[str] = []
    attributes = line_of(scores, faults)
    details = dict(details)
    with noting(faults):
        details["remnant"] = as_remnant(details.pop("remnant", None))
    faults += found
    picked, lost = tuple(filter(None, traits)), details.get("lost", ())
    if attributes is not None and not faults:
        return Knight(name, attributes, picked, **details)
    parts = {key: attrs.fields_dict(Knight)[key].default for key in _DETAILS} | details
    parts["lost"] = tuple(filter(None, lost))
    draft = SimpleNamespace(name=name, attributes=attributes, chosen=picked, **parts)
    raise InvalidSheet(faults + survey(draft, unread=[*traits, *lost].count(None)).faults)


def _patron(name: str) -> str:
    return _NUMBER.sub("", name.strip())


def are_kin(one: Knight | str, other: Knight | str) -> bool:
    """Whether two knights or names share a star, which makes them relatives.

    >>> are_kin("Vega", "Vega IV")
    True
    """
    stars = set()
    for person in (one, other):
        name = person.name if isinstance(person, Knight) else person
        require(name, Name, "A name")
        stars.add(name_key(_patron(name)))
    return len(stars) == 1
