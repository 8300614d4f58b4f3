"""A knight's sheet, and what makes one legal."""

import re
from collections.abc import Iterator, Mapping, Sequence, Sized
from typing import Annotated, Any, Final, TypeAlias, TypeVar

import attrs

from ritualdice import InvalidInput, LoadError, Range
from ritualdice._core import (
    ORDINALS,
    Spelled,
    as_tuple,
    chosen,
    name_key,
    require,
    require_type,
    shared,
    shown,
    spelling_key,
    suggestion,
)
from ritualdice._core.shapes.messages import derived_of
from ritualdice.authoring import Added, Count, Name, counted, derived, listed

from .attributes import MOST_FOR_A_NOVICE, MOST_WEARINESS, Attributes, advance
from .catalogue import CATALOGUE, automatic_traits, example_called, example_words
from .effects import MOST_KEPT, Effect, as_borne, as_effects, lasts
from .refusals import InvalidSheet, noting
from .rules import Rules
from .terms import SUBATTRIBUTE, Attribute, Category, Remnant, Shift, titled
from .traits import KINDS, Trait

T = TypeVar("T")

COMRADE: Final = "a fellow knight"
RELATIVE: Final = "a relative"
_MOST_WRITTEN: Final = 100
_DETAILS = ("comrade", "relative", "remnant", "frost_maiden", "advances", "effects")
_LOWEST_TOTAL = 2
_NUMBER = re.compile(r"\s+(\d+|(?=[IVXLC])C{0,3}(XC|XL|L?X{0,3})(IX|IV|V?I{0,3}))$", re.IGNORECASE)

SpelledTrait: TypeAlias = Annotated[Trait, Spelled(lambda _: example_words())]
_Kept: TypeAlias = Annotated[tuple[Effect, ...], Range(0, MOST_KEPT)]
Slots: TypeAlias = tuple[Category | None, ...]

key_of = shared(name_key)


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
    chosen: Annotated[tuple[SpelledTrait, ...], Range(0, _MOST_WRITTEN)] = attrs.field(
        converter=_as_traits
    )
    """The traits besides the six automatic ones: two Offices, Passions, Blessings and Techniques.

    A novice may leave out as many as the knight has Zeal. A veteran adds one of any category for
    each point of Weariness.
    """
    comrade: Name = attrs.field(default=COMRADE, kw_only=True)
    """The other player's knight with whom this one has an automatic Relationship."""
    relative: Name = attrs.field(default=RELATIVE, kw_only=True)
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
    effects: Annotated[_Kept, Added(3, older=())] = attrs.field(
        default=(), kw_only=True, converter=as_effects
    )
    """The Major effects and Life Changes that the knight bears, oldest first."""

    def __attrs_post_init__(self) -> None:
        faults: list[str] = []
        with noting(faults):
            _require_name(self.name)
        if self.effects != ():
            with noting(faults):
                require(self.effects, _Kept, "effects")
                if not all(map(lasts, self.effects)):
                    faults.append("A sheet keeps only the knight's Major effects and Life Changes.")
        with noting(faults):
            require(self.frost_maiden, bool, "frost_maiden")
        with noting(faults):
            traits = sheet_traits(self.chosen, self.comrade, self.relative)
            faults += repeats(traits)
            require_type(self.attributes, Attributes, "attributes")
            total = self.attributes.ice + self.attributes.light
            require(self.advances, _up_to(total - _LOWEST_TOTAL), "advances")
            slots, over = _slots(self.chosen, total, self.advances)
            faults += _slot_faults(slots, over, total - self.advances, self.advances)
        if faults:
            raise InvalidSheet(faults)
        object.__setattr__(self, "traits", traits)
        object.__setattr__(self, "open_slots", slots)

    @property
    def patron(self) -> str:
        """The knight's star: the name without its number."""
        return _patron(self.name)

    def trait(self, name: str) -> Trait:
        """The trait of this name, in any case or spacing. If there is none, `InvalidInput`."""
        require_type(name, str, "name")
        for key in (name_key, spelling_key):
            for trait in self.traits:
                if key(trait.name) == key(name):
                    return trait
        hint = suggestion(name, [trait.name for trait in self.traits])
        raise InvalidInput(f"{self.name} has no trait {shown(name)}. {hint}")

    def with_trait(self, trait: Trait) -> "Knight":
        """This sheet with one more trait, in an open slot."""
        return attrs.evolve(self, chosen=(*self.chosen, trait))

    def advanced(
        self, base: Attribute | str, shift: Shift | str | None = None, rules: Rules = Rules()
    ) -> "Knight":
        """This sheet after an `advance`, with the slot for its new trait still open."""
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
        traits = []
        with noting(faults):
            for place, item in enumerate(
                listed_traits(() if written is None else written, "chosen")
            ):
                with noting(faults):
                    traits.append(_loose_trait(item, place))
        with noting(faults):
            effects = listed_traits(details.pop("effects", ()), "effects")
            details["effects"] = [_read(item, Effect, "An effect") for item in effects]
        return checked_knight(faults, name, scores, traits, details)

    def __str__(self) -> str:
        return laid_out(self, {})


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
    return "\n".join([*lines, *map(as_borne, knight.effects)])


def _require_name(name: object) -> None:
    if _is_blank(name):
        raise InvalidInput("Give the knight a name.")
    require(name, Name, "The name")


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def checked_knight(
    found: list[str], name: Any, scores: object, traits: list[Trait], details: dict[str, Any]
) -> Knight:
    """The knight, or `InvalidSheet` with the faults found so far and every other one."""
    faults: list[str] = []
    attributes = _line_of(scores, faults)
    details = dict(details)
    with noting(faults):
        details["remnant"] = as_remnant(details.pop("remnant", None))
    faults += found
    if attributes is not None:
        with noting(faults):
            knight = Knight(name, attributes, traits, **details)
            if not faults:
                return knight
    else:
        with noting(faults):
            _require_name(name)
        with noting(faults):
            bonds = details.get("comrade", COMRADE), details.get("relative", RELATIVE)
            faults += repeats(sheet_traits(tuple(traits), *bonds))
    raise InvalidSheet(faults)


def _line_of(scores: object, faults: list[str]) -> Attributes | None:
    """The line; or if only a subattribute is wrong, a plain one that serves to count the slots."""
    if isinstance(scores, Attributes):
        return scores
    if not isinstance(scores, dict) or not {"ice", "light"} <= scores.keys():
        faults.append("The attributes must give at least ice and light.")
        return None
    known = {*map(str, Attribute), *derived_of(Attributes)}
    for key in [key for key in scores if key not in known]:
        hint = suggestion(key, tuple(map(str, Attribute)))
        faults.append(f"{shown(key)} is no attribute. {hint}".strip())
    given = {"ice": scores["ice"], "light": scores["light"]}
    plain = None
    with noting([]):
        plain = Attributes(**given)
    with noting(faults):
        given |= {str(key): scores[key] for key in Attribute if scores.get(key) is not None}
        return Attributes(**given)
    return plain


def listed_traits(items: object, name: str) -> Sequence[Any]:
    if not isinstance(items, list | tuple):
        raise InvalidInput(f"{name} must be a list, not {shown(items)}.")
    require_few(items)
    return items


def _loose_trait(item: object, place: int) -> Trait:
    if isinstance(item, str):
        require(item, Name, "The name of each trait")
        if example := example_called(item):
            return example
        raise InvalidInput(
            f"{shown(item)} is not in the catalogue, so write it out with its category. "
            f"{suggestion(item, CATALOGUE)}".strip()
        )
    which = f"the {ORDINALS[place]} trait" if place < len(ORDINALS) else f"trait {place + 1}"
    for key in ("name", "category"):
        if isinstance(item, dict) and _is_blank(item.get(key)):
            raise InvalidInput(f"Give {which} a {key}.")
    for category, kinds in KINDS.items():
        if isinstance(item, dict) and (kind := item["category"]) in kinds:
            raise InvalidInput(f"Give {which} the category {category}, and then the kind {kind}.")
    return _read(item, Trait, which.capitalize())


def _read(item: object, cls: type[T], which: str) -> T:
    from ritualdice._core.data.convert import Source, read  # noqa: PLC0415 - slow to import

    try:
        value: T = item if isinstance(item, cls) else read(item, cls, Source.PERSON)
    except LoadError as error:
        part = f"'s {error.path[2:]}" if error.path != "$" else ""
        raise InvalidInput(f"{which}{part} is wrong. {error.args[0]}") from None
    return value


@shared
def _up_to(most: int) -> object:
    return Annotated[int, Range(0, most)]


def require_few(traits: Sized) -> None:
    if len(traits) > _MOST_WRITTEN:
        raise InvalidInput(f"No sheet has room for {len(traits):,} traits.")


def sheet_traits(picked: tuple[Trait, ...], comrade: str, relative: str) -> tuple[Trait, ...]:
    """The automatic traits and the chosen ones, if what they are made from is well formed."""
    require(comrade, Name, "comrade")
    require(relative, Name, "relative")
    require_type(picked, tuple, "chosen")
    require_few(picked)
    for trait in picked:
        require_type(trait, Trait, "Each chosen trait")
    return automatic_traits(comrade, relative) + picked


def repeats(traits: tuple[Trait, ...]) -> Iterator[str]:
    seen = set()
    for trait in traits:
        if (key := key_of(trait.name)) in seen:
            yield f"Two traits are called {trait.name!r}, and the names on a sheet must differ."
        seen.add(key)


def _slots(picked: tuple[Trait, ...], total: int, advances: int) -> tuple[Slots, int]:
    """The open slots, and how many traits have no slot.

    There are two slots in each category. A knight who began as a veteran has one more for each
    point of Weariness, and one who began as a novice has one more for each advance.
    """
    slots: list[Category | None] = [*SUBATTRIBUTE, *SUBATTRIBUTE]
    free = max(advances, total - MOST_FOR_A_NOVICE)
    for trait in picked:
        if trait.category in slots:
            slots.remove(trait.category)
        else:
            free -= 1
    return (*(c for c in SUBATTRIBUTE for _ in range(slots.count(c))), *[None] * free), -free


def _slot_faults(slots: Slots, over: int, first_total: int, advances: int) -> Iterator[str]:
    weariness = first_total - MOST_FOR_A_NOVICE
    if weariness > MOST_WEARINESS:
        yield f"A knight cannot begin at Weariness {weariness}: above 6 is already corrupt."
    if over > 0:
        yield (
            f"There is no slot for {counted(over, 'trait')}: a sheet has two in each category, "
            "and one more for each advance and for each point of Weariness that it began with."
        )
    unfilled = len(slots) - min(slots.count(None), advances)
    if unfilled > (zeal := max(1 - weariness, 0)):
        rule = f"a novice of Zeal {zeal} may leave only {zeal}" if zeal else "a veteran leaves none"
        fix = f"Add {counted(unfilled - zeal, 'trait')}, or lower Ice or Light."
        yield f"Too many slots are open ({spoken_slots(slots)}): at creation {rule}. {fix}"


def spoken_slots(slots: Slots) -> str:
    """Say "2 Offices and 1 of any category"."""
    return listed(
        counted(slots.count(slot), titled(slot)) if slot else f"{slots.count(slot)} of any category"
        for slot in dict.fromkeys(slots)
    )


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
