"""Polaris, where the Heart may exhaust a trait to roll a lost conflict again."""

import attrs

import ritualdice as rd
from ritualdice import polaris
from ritualdice.authoring import Caption, Name, Step, Verb, changed

AFTER_THE_ROLL = (polaris.Claiming, polaris.Seeing, polaris.Narrating)
Decided = polaris.Claiming | polaris.Seeing | polaris.Narrating


@attrs.frozen
class Reroll(rd.BaseAction):
    """Exhaust a fresh trait, to roll a lost conflict again."""

    trait: polaris.TraitName


@attrs.frozen
class Rerolled(rd.BaseEvent):
    seat: rd.Seat
    trait: Name


def options(state: polaris.State, phase: Decided, seat: int) -> list[Reroll]:
    knight, used = state.knights[seat], state.exhausted[seat].heart
    traits = knight.traits if knight and seat == phase.heart and not phase.result.won else ()
    return [Reroll(seat, t.name) for t in traits if not t.pending and t.name not in used]


def refuse(state: polaris.State, phase: Decided, action: Reroll) -> rd.Refusal | None:
    if Reroll(action.seat, action.trait) in options(state, phase, action.seat):
        return None
    return rd.Refusal("no_reroll", "Only a beaten knight's Heart rolls again, with a fresh trait.")


def reroll(state: polaris.State, phase: Decided, action: Reroll) -> Step:
    paid = polaris.exhaust(state, phase.heart, "heart", action.trait)
    again = changed(paid, phase=polaris.Rolling(phase.heart, phase.conflict))
    return again, (Rerolled(action.seat, action.trait),)


SECOND_WIND = polaris.variant(
    "second wind",
    about="After a lost roll, and before it is narrated, the Heart may exhaust a fresh trait to "
    "roll again.",
    verbs=[
        Verb(
            Reroll,
            during=AFTER_THE_ROLL,
            options=options,
            refuse=refuse,
            perform=reroll,
            in_turn=False,
        )
    ],
    events={Rerolled: "{seat} calls on {trait}, and rolls again."},
    captions={
        Reroll: Caption(
            "Roll again",
            "Exhaust a fresh trait, and roll the same dice again.",
            fields={"trait": Caption("Which trait?"), "words": Caption("How does it help?")},
        )
    },
)
