"""What makes a sheet legal: its names, and a slot for each trait."""

from collections.abc import Iterator, Sized
from typing import Annotated, Any, Final, NamedTuple, TypeAlias

from ritualdice import InvalidInput, Range
from ritualdice._core import name_key, require, require_type, shared
from ritualdice.authoring import Name, counted, listed

from .attributes import MOST_FOR_A_NOVICE, MOST_WEARINESS, Attributes
from .catalogue import BondName, automatic_traits
from .effects import Kept, lasts
from .refusals import noting
from .terms import SUBATTRIBUTE, Category, titled
from .traits import Trait

MOST_WRITTEN: Final = 100
_LOWEST_TOTAL = 2

Slots: TypeAlias = tuple[Category | None, ...]

key_of = shared(name_key)


class Survey(NamedTuple):
    faults: list[str]
    traits: tuple[Trait, ...]
    open_slots: Slots


def survey(sheet: Any, *, unread: int = 0) -> Survey:
    """Look over a `Knight`, or a draft that has the same fields.

    Each of the draft's `unread` traits, which have faults of their own, may fill any slot.
    """
    faults: list[str] = []
    traits: tuple[Trait, ...] = ()
    slots: Slots = ()
    with noting(faults):
        if is_blank(sheet.name):
            raise InvalidInput("Give the knight a name.")
        require(sheet.name, Name, "The name")
    if sheet.effects != ():
        with noting(faults):
            require(sheet.effects, Kept, "effects")
            if not all(map(lasts, sheet.effects)):
                faults.append("A sheet keeps only the knight's Major effects and Life Changes.")
    with noting(faults):
        require(sheet.frost_maiden, bool, "frost_maiden")
    with noting(faults):
        traits, slotted = _traits_of(sheet)
        faults += _repeats(traits + sheet.lost)
        if isinstance(line := sheet.attributes, Attributes):
            total, advances = line.ice + line.light, sheet.advances
            require(advances, _up_to(total - _LOWEST_TOTAL), "Advances so far")
            slots, over = _slots(slotted, total, advances)
            faults += _slot_faults(slots, over, total - advances, advances, unread)
    return Survey(faults, traits, slots)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


@shared
def _up_to(most: int) -> object:
    return Annotated[int, Range(0, most)]


def require_few(traits: Sized) -> None:
    if len(traits) > MOST_WRITTEN:
        raise InvalidInput(f"No sheet has room for {len(traits):,} traits.")


def _traits_of(sheet: Any) -> tuple[tuple[Trait, ...], tuple[Trait, ...]]:
    """The traits that the knight has, and those that fill slots. A lost trait keeps its slot."""
    require(sheet.comrade, BondName, "The comrade")
    require(sheet.relative, BondName, "The relative")
    picked, lost = sheet.chosen, sheet.lost
    for name, traits in (("chosen", picked), ("lost", lost)):
        require_type(traits, tuple, name)
        require_few(traits)
        for trait in traits:
            require_type(trait, Trait, f"Each {name} trait")
    automatic = automatic_traits(sheet.comrade, sheet.relative)
    if not lost:
        return automatic + picked, picked
    kept = tuple(trait for trait in automatic if trait not in lost)
    return kept + picked, picked + tuple(trait for trait in lost if trait not in automatic)


def _repeats(traits: tuple[Trait, ...]) -> Iterator[str]:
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


def _slot_faults(
    slots: Slots, over: int, first_total: int, advances: int, unread: int
) -> Iterator[str]:
    weariness = first_total - MOST_FOR_A_NOVICE
    if weariness > MOST_WEARINESS:
        yield f"A knight cannot begin at Weariness {weariness}: above 6 is already corrupt."
    if over > 0:
        yield (
            f"There is no slot for {counted(over, 'trait')}: a sheet has two in each category, "
            "and one more for each advance and for each point of Weariness that it began with."
        )
    unfilled = len(slots) - min(slots.count(None), advances) - unread
    if unfilled > (zeal := max(1 - weariness, 0)):
        rule = f"a novice of Zeal {zeal} may leave only {zeal}" if zeal else "a veteran leaves none"
        which, least = ("", "at least ") if unread else (f" ({spoken_slots(slots)})", "")
        fix = f"Add {least}{counted(unfilled - zeal, 'trait')}, or lower Ice or Light."
        yield f"Too many slots are open{which}: at creation {rule}. {fix}"


def spoken_slots(slots: Slots) -> str:
    """Say "2 Offices and 1 of any category"."""
    return listed(
        counted(slots.count(slot), titled(slot)) if slot else f"{slots.count(slot)} of any category"
        for slot in dict.fromkeys(slots)
    )
