"""The words that stand for knights and traits in the notation, and what their forms offer."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Protocol, TypeAlias

from ritualdice import Seat
from ritualdice._core import Form, Spelled, shared, spelling_key
from ritualdice.authoring import Name

from .._sheet.attributes import PAIRS
from .._sheet.catalogue import CHOOSABLE
from .._sheet.creation import free_name, ready_knights
from .._sheet.knights import Knight, SpelledTrait
from .._sheet.legality import key_of
from .._sheet.terms import HEART, SNOW_MAN, Side
from .._sheet.traits import Trait
from .phases import Over, Phase, Resting
from .seating import Roles

_SHORTEST_HINT = 4


class _View(Protocol):
    """As much of a view as the words depend on."""

    seat: int | None
    players: tuple[str, ...]
    phase: Phase
    roles: Roles | None
    knights: tuple[Knight | None, ...]


def _ready_made(view: _View) -> dict[str, Knight]:
    return ready_knights(free_name(view.seat or 0, view.knights))


def _knights_in_play(view: _View) -> dict[str, int]:
    names = {knight.name: seat for seat, knight in enumerate(view.knights) if knight}
    return names | {f"for {name}": seat for name, seat in names.items()} | names


def sides_by_name(view: _View) -> list[tuple[str, Side]]:
    """Each side by its player's name, and the Heart by the knight's too."""
    roles, knight = view.roles, _knight_at_hand(view)
    if roles is None or knight is None:
        return []
    heart, snow_man = view.players[roles.heart], view.players[roles.snow_man]
    return [(heart, HEART), (knight.name, HEART), (snow_man, SNOW_MAN)]


def _knight_at_hand(view: _View) -> Knight | None:
    """The knight that the phase is about, or else the viewer's own."""
    heart = view.seat if isinstance(view.phase, Resting | Over) else view.phase.heart
    return None if heart is None else view.knights[heart]


def may_mean_another_knight(view: _View, action: object) -> bool:
    """Between scenes, a Heart who names no knight means their own, even where that is illegal."""
    return not isinstance(view.phase, Resting) or _knight_at_hand(view) is None


def _traits_at_hand(view: _View) -> dict[str, str]:
    knight = _knight_at_hand(view)
    return _trait_words(knight) if knight else {}


def traits_by_kind(view: _View) -> list[tuple[str, str]]:
    """Each trait as it may be typed after its category or its kind: "Office: Senator"."""
    knight = _knight_at_hand(view)
    return [
        (f"{kind}: {trait.name.rpartition(':')[2].strip()}", trait.name)
        for trait in (knight.traits if knight else ())
        for kind in (trait.category, trait.kind)
        if kind
    ]


@shared
def _trait_words(knight: Knight) -> dict[str, str]:
    """Each name, what follows a colon in it, and each longer word that no other name has."""
    names = {trait.name: trait.name for trait in knight.traits}
    hints = [
        (hint, name)
        for name in names
        for hint in dict.fromkeys(
            [spelling_key(name), spelling_key(name.rpartition(":")[2]), *spelling_key(name).split()]
        )
    ]
    uses = Counter(hint for hint, _ in hints)
    short = {
        hint: name
        for hint, name in hints
        if uses[hint] == 1 and len(hint) >= _SHORTEST_HINT and hint != spelling_key(name)
    }
    return names | short


def _catalogue(traits: Iterable[Trait]) -> dict[str, Any]:
    keys = ("name", "category", "heroic", "demonic")
    offered = [
        {
            "const": {key: str(getattr(t, key)) for key in keys},
            "title": t.name,
            "description": t.about,
        }
        for t in traits
    ]
    return {"catalogue": {"oneOf": offered}} if offered else {}


def _knights_form(view: _View) -> dict[str, Any]:
    """What helps to fill in a sheet. It stands under ``$defs``, where it refuses nothing."""
    follows = {name: base for base, pair in PAIRS.items() for name in pair}
    return {"$defs": {**_catalogue(CHOOSABLE), "follows": {"const": follows}}}


def _traits_form(view: _View) -> dict[str, Any]:
    """The catalogue's traits that are not on the viewer's sheet, and that would have a place."""
    knight = view.knights[view.seat or 0]
    assert knight is not None
    taken, slots = {key_of(trait.name) for trait in knight.traits + knight.lost}, knight.open_slots
    fitting = (t for t in CHOOSABLE if t.category in slots or None in slots)
    return {"$defs": _catalogue(t for t in fitting if key_of(t.name) not in taken)}


KnightsSeat: TypeAlias = Annotated[Seat, Spelled(_knights_in_play)]
TraitName: TypeAlias = Annotated[Name, Spelled(_traits_at_hand)]
"""The type of a field that names a trait of the knight at hand, and is typed as in a bid."""
NewKnight: TypeAlias = Annotated[Knight, Spelled(_ready_made), Form(_knights_form)]
NewTrait: TypeAlias = Annotated[SpelledTrait, Form(_traits_form)]
