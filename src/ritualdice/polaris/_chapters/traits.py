"""Changes to the traits on a sheet: taking, bringing in, spending and replacing."""

import attrs

from ritualdice._core import Refusal, replaced, shared, shown, suggestion

from .._model.actions import Actions, BringIn, Replace, Spend, Take
from .._model.events import BroughtIn, Replaced, Spent, Step, Taken
from .._model.phases import Advancing, Learning, Over, Phase, Playing, Resting
from .._model.seating import refuse_role
from .._model.state import Exhausted, State, knight_of, with_exhausted, with_knight
from .._sheet.creation import unused_trait
from .._sheet.knights import Knight, key_of
from .._sheet.refusals import Why
from .._sheet.terms import HEART, Category, titled
from .._sheet.traits import MAY_BE_PENDING, MAY_BE_SPENT, Trait


def find_trait(knight: Knight, name: str) -> Trait | Refusal:
    """The trait of exactly this name."""
    for trait in knight.traits:
        if trait.name == name:
            return trait
    hint = suggestion(name, [trait.name for trait in knight.traits])
    return Why.NO_SUCH_TRAIT(knight=knight.name, trait=shown(name), hint=hint)


def trait_of(knight: Knight, name: str) -> Trait:
    """A trait that is known to be on a sheet."""
    trait = find_trait(knight, name)
    assert isinstance(trait, Trait)
    return trait


def _has_room(knight: Knight, category: Category) -> bool:
    return category in knight.open_slots or None in knight.open_slots


def _refuse_as_new(knight: Knight, trait: Trait) -> Refusal | None:
    is_there = any(key_of(trait.name) == key_of(own.name) for own in knight.traits)
    return Why.NOT_A_NEW_TRAIT(trait=trait.name) if is_there or trait.spent else None


def _swapped(knight: Knight, old: Trait, new: Trait) -> Knight:
    return attrs.evolve(knight, chosen=replaced(knight.chosen, knight.chosen.index(old), new))


@shared
def _marked(knight: Knight, name: str, spent: bool) -> Knight:
    """The sheet with one trait no longer pending, or spent."""
    trait = trait_of(knight, name)
    return _swapped(knight, trait, attrs.evolve(trait, pending=False, spent=spent))


def is_offstage(phase: Phase, seat: int) -> bool:
    """Whether it is a time between the scenes of a seat's knight."""
    return isinstance(phase, (Resting, Over)) or phase.heart != seat


@shared
def taking_options(seat: int, knight: Knight) -> Actions:
    """A ready-made trait of each category that has room, and one of them as pending too."""
    traits = [unused_trait(knight, sort) for sort in Category if _has_room(knight, sort)]
    pending = [_as_pending(trait) for trait in traits if trait.category in MAY_BE_PENDING]
    return tuple([Take(seat, trait) for trait in traits + pending[:1]])


@shared
def _as_pending(trait: Trait) -> Trait:
    return attrs.evolve(trait, pending=True)


def refuse_take(state: State, phase: Phase, action: Take) -> Refusal | None:
    knight, category = state.knights[action.seat], action.trait.category
    if knight is None:
        return Why.NO_KNIGHT(player=state.players[action.seat])
    if not is_offstage(phase, action.seat) and type(phase) is not Learning:
        return Why.IN_OWN_SCENE(knight=knight.name)
    if not _has_room(knight, category):
        return Why.NO_OPEN_SLOT(knight=knight.name, category=f"{titled(category)}s")
    return _refuse_as_new(knight, action.trait)


def take_trait(state: State, phase: Phase, action: Take) -> Step:
    knight = knight_of(state, action.seat).with_trait(action.trait)
    return with_knight(state, action.seat, knight), (Taken(action.seat, knight.name, action.trait),)


@shared
def bringing_options(seat: int, knight: Knight) -> Actions:
    return tuple([BringIn(seat, trait.name) for trait in knight.chosen if trait.pending])


def refuse_bring_in(state: State, phase: Playing, action: BringIn) -> Refusal | None:
    if refusal := refuse_role(state, phase.heart, action.seat, HEART):
        return refusal
    trait = find_trait(knight_of(state, action.seat), action.trait)
    if isinstance(trait, Refusal):
        return trait
    return None if trait.pending else Why.NOT_PENDING(trait=trait.name)


def bring_in(state: State, phase: Playing, action: BringIn) -> Step:
    knight = _marked(knight_of(state, action.seat), action.trait, spent=False)
    event = BroughtIn(action.seat, knight.name, action.trait)
    return with_knight(state, action.seat, knight), (event,)


def _may_spend(trait: Trait) -> bool:
    return trait.kind in MAY_BE_SPENT and not trait.spent


@shared
def spending_options(seat: int, knight: Knight) -> Actions:
    return tuple([Spend(seat, trait.name) for trait in knight.chosen if _may_spend(trait)])


def refuse_spend(state: State, phase: Resting | Playing, action: Spend) -> Refusal | None:
    if type(phase) is Playing and (refusal := refuse_role(state, phase.heart, action.seat, HEART)):
        return refusal
    knight = state.knights[action.seat]
    if knight is None:
        return Why.NO_KNIGHT(player=state.players[action.seat])
    trait = find_trait(knight, action.trait)
    if isinstance(trait, Refusal):
        return trait
    return None if _may_spend(trait) else Why.CANNOT_BE_SPENT(trait=trait.name)


def spend(state: State, phase: Resting | Playing, action: Spend) -> Step:
    knight = _marked(knight_of(state, action.seat), action.trait, spent=True)
    event = Spent(action.seat, knight.name, action.trait)
    return with_knight(state, action.seat, knight), (event,)


@shared
def replacing_options(seat: int, knight: Knight) -> Actions:
    return tuple(
        Replace(seat, old.name, unused_trait(knight, old.kind))
        for old in knight.chosen
        if old.spent and old.kind
    )


def refuse_replace(state: State, phase: Advancing | Learning, action: Replace) -> Refusal | None:
    knight = knight_of(state, action.seat)
    old = find_trait(knight, action.old)
    if isinstance(old, Refusal):
        return old
    if not old.spent:
        return Why.NOT_SPENT(trait=old.name)
    if action.new.kind is not old.kind:
        return Why.WRONG_KIND(kind=titled(str(old.kind)), trait=action.new.name)
    return _refuse_as_new(knight, action.new)


def replace(state: State, phase: Advancing | Learning, action: Replace) -> Step:
    """The new trait takes the old one's slot, and is fresh for both sides."""
    seat, knight = action.seat, knight_of(state, action.seat)
    before = state.exhausted[seat]
    exhausted = Exhausted(
        *(tuple(n for n in names if n != action.old) for names in (before.heart, before.snow_man))
    )
    after = with_knight(state, seat, _swapped(knight, trait_of(knight, action.old), action.new))
    event = Replaced(seat, knight.name, action.old, action.new)
    return with_exhausted(after, seat, exhausted, phase), (event,)
