"""Changes to the traits on a sheet: taking, bringing in, spending, replacing and naming."""

from itertools import islice

import attrs

from ritualdice import Refusal
from ritualdice._core import shared
from ritualdice.authoring import Verb, replaced

from .._model.actions import Actions, Bond, BringIn, Replace, Spend, Take
from .._model.events import BroughtIn, Replaced, Spent, Step, Taken
from .._model.phases import ASKING, Advancing, Learning, OfAKnight, Playing, Resting
from .._model.state import Exhausted, State, changed, knight_of, refreshing, with_knight
from .._sheet.catalogue import LONGEST_BOND, STARS, relationship
from .._sheet.creation import unused_trait
from .._sheet.knights import COMRADE, RELATIVE, Knight, filled_in, no_such_trait
from .._sheet.legality import key_of
from .._sheet.refusals import Why
from .._sheet.terms import SIDES, Category, titled
from .._sheet.traits import MAY_BE_PENDING, MAY_BE_SPENT, Trait
from .turns import knight_at_leisure, refuse_unless_at_leisure

_UNNAMED = {"comrade": COMRADE, "relative": RELATIVE}


def find_trait(knight: Knight, name: str, field: str = "trait") -> Trait | Refusal:
    """The trait of exactly this name."""
    for trait in knight.traits:
        if trait.name == name:
            return trait
    return refuse_lost(knight, name, field) or no_such_trait(knight, name, field)


def refuse_lost(knight: Knight, name: str, field: str = "trait") -> Refusal | None:
    for trait in knight.lost:
        if key_of(trait.name) == key_of(name):
            return Why.LOST(trait=trait.name, field=field)
    return None


def trait_of(knight: Knight, name: str) -> Trait:
    """A trait that is known to be on a sheet."""
    trait = find_trait(knight, name)
    assert isinstance(trait, Trait)
    return trait


def _refuse_as_new(knight: Knight, trait: Trait, field: str) -> Refusal | None:
    if trait.spent or any(key_of(trait.name) == key_of(own.name) for own in knight.traits):
        return Why.NOT_A_NEW_TRAIT(trait=trait.name, field=field)
    return refuse_lost(knight, trait.name, field)


def _swapped(knight: Knight, old: Trait, new: Trait) -> Knight:
    return attrs.evolve(knight, chosen=replaced(knight.chosen, knight.chosen.index(old), new))


@shared
def _marked(knight: Knight, name: str, spent: bool) -> Knight:
    """The sheet with one trait no longer pending, or spent."""
    trait = trait_of(knight, name)
    return _swapped(knight, trait, _flagged(trait, spent=spent))


@shared
def _flagged(trait: Trait, *, pending: bool = False, spent: bool = False) -> Trait:
    return attrs.evolve(trait, pending=pending, spent=spent)


def _has_room(knight: Knight, category: Category) -> bool:
    return category in knight.open_slots or None in knight.open_slots


def _may_take_now(phase: Resting | OfAKnight, seat: int) -> bool:
    """A slot is filled between the knight's own scenes, or as part of an advance."""
    return isinstance(phase, (Resting, Learning)) or phase.heart != seat


def taking_options(state: State, phase: Resting | OfAKnight, seat: int) -> Actions:
    knight = state.knights[seat]
    if knight is not None and knight.open_slots and _may_take_now(phase, seat):
        return _ready_to_take(seat, knight)
    return ()


@shared
def _ready_to_take(seat: int, knight: Knight) -> Actions:
    """A ready-made trait of each category that has room, and one of them as pending too."""
    traits = [unused_trait(knight, sort) for sort in Category if _has_room(knight, sort)]
    may_wait = [trait for trait in traits if trait.category in MAY_BE_PENDING]
    traits += [_flagged(trait, pending=True) for trait in may_wait[:1]]
    return tuple([Take(seat, trait) for trait in traits])


def refuse_take(state: State, phase: Resting | OfAKnight, action: Take) -> Refusal | None:
    knight, category = state.knights[action.seat], action.trait.category
    if knight is None:
        return Why.NO_KNIGHT(player=state.players[action.seat])
    if not _may_take_now(phase, action.seat):
        return Why.IN_OWN_SCENE(knight=knight.name)
    if not _has_room(knight, category):
        return Why.NO_OPEN_SLOT(knight=knight.name, category=f"{titled(category)}s", field="trait")
    return _refuse_as_new(knight, action.trait, "trait")


def take_trait(state: State, phase: Resting | OfAKnight, action: Take) -> Step:
    knight = filled_in(knight_of(state, action.seat), action.trait)
    return with_knight(state, action.seat, knight), (Taken(action.seat, knight.name, action.trait),)


def bringing_options(state: State, phase: Playing, seat: int) -> Actions:
    traits = knight_of(state, seat).chosen if seat == phase.heart else ()
    return tuple([BringIn(seat, trait.name) for trait in traits if trait.pending])


def refuse_bring_in(state: State, phase: Playing, action: BringIn) -> Refusal | None:
    if refusal := refuse_unless_at_leisure(state, phase, action.seat):
        return refusal
    trait = find_trait(knight_of(state, action.seat), action.trait)
    if isinstance(trait, Refusal):
        return trait
    return None if trait.pending else Why.NOT_PENDING(trait=trait.name, field="trait")


def bring_in(state: State, phase: Playing, action: BringIn) -> Step:
    knight = _marked(knight_of(state, action.seat), action.trait, spent=False)
    event = BroughtIn(action.seat, knight.name, action.trait)
    return with_knight(state, action.seat, knight), (event,)


def _may_spend(trait: Trait) -> bool:
    return trait.kind in MAY_BE_SPENT and not trait.spent


def spending_options(state: State, phase: Resting | Playing, seat: int) -> tuple[Spend, ...]:
    knight = knight_at_leisure(state, phase, seat)
    return _spendings(seat, knight) if knight else ()


@shared
def _spendings(seat: int, knight: Knight) -> tuple[Spend, ...]:
    return tuple([Spend(seat, trait.name) for trait in knight.chosen if _may_spend(trait)])


def refuse_spend(state: State, phase: Resting | Playing, action: Spend) -> Refusal | None:
    if refusal := refuse_unless_at_leisure(state, phase, action.seat):
        return refusal
    trait = find_trait(knight_of(state, action.seat), action.trait)
    if isinstance(trait, Refusal):
        return trait
    return None if _may_spend(trait) else Why.CANNOT_BE_SPENT(trait=trait.name, field="trait")


def spend(state: State, phase: Resting | Playing, action: Spend) -> Step:
    knight = _marked(knight_of(state, action.seat), action.trait, spent=True)
    event = Spent(action.seat, knight.name, action.trait)
    return with_knight(state, action.seat, knight), (event,)


def replacing_options(state: State, phase: Advancing | Learning, seat: int) -> Actions:
    knight = knight_of(state, seat)
    spent = [(trait.name, trait.kind) for trait in knight.chosen if trait.spent and trait.kind]
    return tuple([Replace(seat, name, unused_trait(knight, kind)) for name, kind in spent])


def refuse_replace(state: State, phase: Advancing | Learning, action: Replace) -> Refusal | None:
    knight = knight_of(state, action.seat)
    old = find_trait(knight, action.old, "old")
    if isinstance(old, Refusal):
        return old
    if not old.spent:
        return Why.NOT_SPENT(trait=old.name, field="old")
    if action.new.kind is not old.kind:
        return Why.WRONG_KIND(kind=titled(str(old.kind)), trait=action.new.name, field="new")
    return _refuse_as_new(knight, action.new, "new")


def replace(state: State, phase: Advancing | Learning, action: Replace) -> Step:
    """The new trait takes the old one's slot, and is fresh for both sides."""
    seat, knight = action.seat, knight_of(state, action.seat)
    after = with_knight(state, seat, _swapped(knight, trait_of(knight, action.old), action.new))
    event = Replaced(seat, knight.name, action.old, action.new)
    return changed(after, exhausted=refreshing(state, seat, action.old, *SIDES)), (event,)


def bonding_options(state: State, phase: Resting | Playing, seat: int) -> tuple[Bond, ...]:
    """Each other knight in play as the comrade, and a namesake as the relative."""
    knight = knight_at_leisure(state, phase, seat)
    if not knight or (knight.comrade != COMRADE and knight.relative != RELATIVE):
        return ()
    return _bonds(seat, knight, _names_beside(state, seat))


def _names_beside(state: State, seat: int) -> tuple[str, ...]:
    return tuple([other.name for at, other in enumerate(state.knights) if other and at != seat])


@shared
def _bonds(seat: int, knight: Knight, others: tuple[str, ...]) -> tuple[Bond, ...]:
    def is_allowed(bond: Bond) -> bool:
        return len(bond.name) <= LONGEST_BOND and _refuse_naming(knight, others, bond) is None

    comrades = (Bond(seat, "comrade", name) for name in others)
    kin = (Bond(seat, "relative", name) for name in (f"{knight.patron} the Elder", *STARS))
    return *filter(is_allowed, comrades), *islice(filter(is_allowed, kin), 1)


def refuse_bond(state: State, phase: Resting | Playing, action: Bond) -> Refusal | None:
    if refusal := refuse_unless_at_leisure(state, phase, action.seat):
        return refusal
    return _refuse_naming(knight_of(state, action.seat), _names_beside(state, action.seat), action)


def _refuse_naming(knight: Knight, others: tuple[str, ...], action: Bond) -> Refusal | None:
    if (name := getattr(knight, action.who)) != _UNNAMED[action.who]:
        return Why.ALREADY_NAMED(knight=knight.name, who=action.who, name=name, field="who")
    if refusal := refuse_lost(knight, relationship(name).name, "who"):
        return refusal
    if action.who == "comrade" and key_of(action.name) not in map(key_of, others):
        return Why.NOT_A_COMRADE(name=action.name, field="name")
    return _refuse_as_new(knight, relationship(action.name), "name")


def bond(state: State, phase: Resting | Playing, action: Bond) -> Step:
    """It is the same Relationship under its true name, so it stays as exhausted as it was."""
    seat, knight, marks = action.seat, knight_of(state, action.seat), state.exhausted[action.seat]
    old, new = relationship(_UNNAMED[action.who]), relationship(action.name)
    heart, snow_man = (
        tuple(new.name if name == old.name else name for name in names)
        for names in (marks.heart, marks.snow_man)
    )
    after = with_knight(state, seat, _bonded(knight, action.who, action.name))
    after = changed(after, exhausted=replaced(state.exhausted, seat, Exhausted(heart, snow_man)))
    return after, (Replaced(seat, knight.name, old.name, new, named=action.name),)


@shared
def _bonded(knight: Knight, who: str, name: str) -> Knight:
    if who == "comrade":
        return attrs.evolve(knight, comrade=name)
    return attrs.evolve(knight, relative=name)


STAGES = (
    Verb(
        BringIn,
        during=Playing,
        options=bringing_options,
        refuse=refuse_bring_in,
        perform=bring_in,
        in_turn=False,
    ),
    Verb(
        Spend,
        during=(Resting, Playing),
        options=spending_options,
        refuse=refuse_spend,
        perform=spend,
        in_turn=False,
    ),
    Verb(
        Replace,
        during=(Advancing, Learning),
        options=replacing_options,
        refuse=refuse_replace,
        perform=replace,
    ),
    Verb(
        Take,
        during=tuple(phase for phase in ASKING if phase is not Learning),
        options=taking_options,
        refuse=refuse_take,
        perform=take_trait,
        in_turn=False,
    ),
    Verb(
        Bond,
        during=(Resting, Playing),
        options=bonding_options,
        refuse=refuse_bond,
        perform=bond,
        in_turn=False,
    ),
)
