"""Characters: each Priestess writes a Lover in secret, and the Lovers are dealt."""

from ritualdice._core import (
    Audience,
    Refusal,
    Rolled,
    counted,
    replaced,
    shared,
    shown,
    suggestion,
    without,
)

from .._model.actions import Action, Create
from .._model.events import Created, Dealt, Misdealt, Step, TaleBegan
from .._model.lovers import EACH, lists, ticked, written
from .._model.phases import Creating, Dealing, Telling
from .._model.refusals import Why
from .._model.rules import Rules, Traits
from .._model.state import State, changed

audience = shared(Audience)


def creating_options(state: State, phase: Creating, seat: int) -> tuple[Action, ...]:
    return _ready_made(seat, lists(state.rules)) if seat in phase.seats else ()


@shared
def _ready_made(seat: int, among: tuple[Traits, ...]) -> tuple[Create, ...]:
    """Sheets that use every trait between them. They are the same for all, to mark no maker."""
    return tuple(
        Create(seat, tuple(each[(first + i) % len(each)] for each in among for i in range(EACH)))
        for first in range(max(map(len, among)))
    )


def refuse_create(state: State, phase: Creating, create: Create) -> Refusal | None:
    return refuse_sheet(create.traits, state.rules)


def refuse_sheet(traits: Traits, rules: Rules) -> Refusal | None:
    virtues, inconsistencies, beauties = map(len, ticked(traits, lists(rules)))
    if virtues + inconsistencies + beauties < len(traits):
        for trait in traits:
            if trait not in rules.traits:
                return unknown_trait(trait, rules)
        return Why.REPEATED_TRAIT(trait=max(traits, key=traits.count))
    if virtues == inconsistencies == beauties == EACH:
        return None
    return Why.TWO_OF_EACH(
        virtues=counted(virtues, "Virtue"),
        inconsistencies=counted(inconsistencies, "Inconsistency", "Inconsistencies"),
        beauties=counted(beauties, "Beauty", "Beauties"),
    )


def unknown_trait(trait: str, rules: Rules) -> Refusal:
    return Why.UNKNOWN_TRAIT(trait=shown(trait), hint=suggestion(trait, rules.traits))


def create_lover(state: State, phase: Creating, create: Create) -> Step:
    """A Priestess names herself aloud, and seals her Lover's sheet."""
    seat, lover = create.seat, written(create.traits, create.lover, state.rules)
    priestess = create.priestess or state.players[seat]
    writing = without(phase.seats, seat)
    return changed(
        state,
        Creating(writing) if writing else Dealing(),
        priestesses=replaced(state.priestesses, seat, priestess),
        lovers=replaced(state.lovers, seat, lover),
    ), (
        Created(seat, priestess, lover, audience=audience((seat,))),
        Created(seat, priestess, None, audience=audience((seat,), excluded=True)),
    )


def deal_lovers(state: State, phase: Dealing, drawn: Rolled) -> Step:
    """Each seat opens a sheet and learns who made it, and each maker finds her Favorite."""
    makers = drawn.values
    if is_misdeal(makers, state.rules):
        return state, (Misdealt(),)
    lovers = tuple([state.lovers[maker] for maker in makers])
    names = tuple([lover.name for lover in lovers])
    favorites = {maker: seat for seat, maker in enumerate(makers)}
    opened = [
        Dealt(names, lovers[seat], maker, favorites[seat], audience=audience((seat,)))
        for seat, maker in enumerate(makers)
    ]
    spectators = audience(tuple(range(len(makers))), excluded=True)
    opened.append(Dealt(names, None, None, None, audience=spectators))
    return changed(state, Telling(), lovers=lovers, makers=makers), (*opened, TaleBegan(0))


def is_misdeal(makers: tuple[int, ...], rules: Rules) -> bool:
    return rules.deal == "never_own" and any(seat == maker for seat, maker in enumerate(makers))
