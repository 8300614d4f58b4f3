"""Polaris, where the Heart may give up a trait for good to sway a conflict."""

import attrs

import ritualdice as rd
from ritualdice import polaris
from ritualdice.authoring import Caption, Step, Verb


@attrs.frozen
class Burn(rd.BaseAction):
    trait: polaris.TraitName


def options(state: polaris.State, phase: polaris.Bidding, seat: int) -> list[Burn]:
    knight = state.knights[seat] if seat == phase.heart else None
    return [Burn(seat, t.name) for t in knight.traits if not t.pending] if knight else []


def refuse(state: polaris.State, phase: polaris.Bidding, action: Burn) -> rd.Refusal | None:
    no = rd.Refusal("no_burning", "Only the Heart burns a trait, and only one that is in play.")
    return None if Burn(action.seat, action.trait) in options(state, phase, action.seat) else no


def burn(state: polaris.State, phase: polaris.Bidding, action: Burn) -> Step:
    poorer, lost = polaris.lose_trait(state, phase.heart, action.trait)
    after, gained = polaris.modify(poorer, 3, "a burnt trait")
    return after, lost + gained


BURNING = polaris.variant(
    "burning",
    about="Before bidding or passing, the Heart may burn a trait. It is lost for good, and adds "
    "3 to this conflict's final value. A pending trait cannot be burnt.",
    verbs=[Verb(Burn, during=polaris.Bidding, options=options, refuse=refuse, perform=burn)],
    captions={Burn: Caption("Burn a trait", "Lose it for good, and add 3 to the final value.")},
)
