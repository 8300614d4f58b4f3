"""The words that stand for knights and traits in the notation."""

from collections import Counter
from typing import Annotated, Protocol, TypeAlias

from ritualdice._core import Name, Seat, Spelled, shared, spelling_key

from .._sheet.creation import free_name, ready_knights
from .._sheet.knights import Knight
from .._sheet.terms import HEART, SNOW_MAN, Side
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


KnightsSeat: TypeAlias = Annotated[Seat, Spelled(_knights_in_play)]
TraitName: TypeAlias = Annotated[Name, Spelled(_traits_at_hand)]
SpelledKnight: TypeAlias = Annotated[Knight, Spelled(_ready_made)]
