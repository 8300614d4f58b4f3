"""The question before a seat, in plain English."""

from collections.abc import Iterator, Sequence

from ritualdice._core import listed, waiting

from .._chapters.duel import FIXED_FORFEIT
from .._model.actions import Action, Challenge, DrawRose, Guess, Invoke, Offer
from .._model.lovers import BEAUTIES_EACH, Lover, in_words
from .._model.phases import (
    Answering,
    Asking,
    Choosing,
    Creating,
    Over,
    Passing,
    Returning,
    Staking,
    Telling,
)
from .._model.rules import Rules
from .._view import View, own_options
from .narration import ending, reds, whites


def prompt(view: View) -> str:
    phase, seat = view.phase, view.seat
    if isinstance(phase, Over):
        return ending(phase.outcome, view.players)
    if seat is None or not view.awaiting:
        return waiting(view)
    options = own_options(view, seat)
    invocable = [action.trait for action in options if isinstance(action, Invoke)]
    question = _question(view, seat, invocable) if seat in view.awaiting else waiting(view)
    if extras := listed(_out_of_turn(options), "or"):
        question += f" You may {extras}."
    if isinstance(phase, Creating) and seat in view.awaiting:
        return "\n".join([question, *_blank_sheet(view.rules)])
    if invocable and view.favorite:
        return "\n".join([question, *_tellers_notes(view, view.favorite, invocable)])
    return question


def _question(view: View, seat: int, invocable: Sequence[str]) -> str:
    players = view.players
    match view.phase:
        case Creating():
            return "Create a Lover in secret. He is your Favorite, and is dealt out to be played."
        case Telling() if not view.invocations:
            return "Begin your tale, and invoke a trait."
        case Telling() if not invocable:
            return "You have made your last invocation. End your tale."
        case Telling():
            return "Invoke a trait, or end your tale."
        case Passing():
            return "The tale has ended. Pass when you are done with it."
        case Answering(dispute):
            challenger = players[dispute.challenger]
            return f"{challenger} challenges you over {dispute.trait}. Recant, or insist."
        case Returning(dispute):
            (drawn,) = (i.drawn[seat] for i in view.invocations if i.trait == dispute.trait)
            return f"Return up to {reds(drawn)} that you drew for {dispute.trait}."
        case Choosing(dispute):
            return f"Choose a Champion to face {players[dispute.challenger]}."
        case Asking():
            price = " and pay a white Rose" if view.whites[seat] else ""
            return f"You are asked to be the Champion. Accept, or decline{price}."
        case Staking():
            fixed = whites(min(FIXED_FORFEIT, view.whites[seat]))
            price = "what you staked" if view.rules.forfeit == "staked" else fixed
            return f"Stake up to {whites(view.whites[seat])}, in secret. A loss costs you {price}."
    return "You are the True Lover. Crown the next Priestess of the White Mask."


def _out_of_turn(options: Sequence[Action]) -> Iterator[str]:
    """What else the seat may do."""
    for action in options:
        match action:
            case DrawRose(trait=trait):
                yield f"draw for {trait}"
            case Challenge(trait=trait):
                yield f"challenge over {trait}"
            case Offer():
                yield "offer to be the Champion"
            case Guess():
                yield "guess who plays a Priestess's Favorite"
                return  # The guesses are listed last.


def _blank_sheet(rules: Rules) -> Iterator[str]:
    virtues, inconsistencies, beauties = in_words(
        rules.virtues_each, rules.inconsistencies_each, BEAUTIES_EACH
    )
    yield from _explained(f"Choose {virtues}, for white Roses", rules.current_virtues, rules)
    yield from _explained(
        f"Choose {inconsistencies}, for red Roses", rules.current_inconsistencies, rules
    )
    yield f"Choose {beauties}: {', '.join(rules.beauties)}."


def _explained(heading: str, traits: Sequence[str], rules: Rules) -> Iterator[str]:
    meanings = rules.meanings
    yield f"{heading}:"
    for trait in traits:
        yield f"  {trait}: {meanings[trait]}." if trait in meanings else f"  {trait}"


def _tellers_notes(view: View, favorite: Lover, invocable: Sequence[str]) -> Iterator[str]:
    """Which traits are left, and which help her Favorite. Meanings are given as a tale begins."""
    rules = view.rules
    white = [trait for trait in invocable if trait in rules.white_traits]
    red = [trait for trait in invocable if trait not in white]
    for heading, traits in (("For white Roses", white), ("For red Roses", red)):
        if not view.invocations:
            yield from _explained(heading, traits, rules)
        elif traits:
            yield f"{heading}: {', '.join(traits)}."
    if view.white_well and (his := [trait for trait in white if trait in favorite.traits]):
        yield f"Your Favorite may draw a white Rose for {listed(his, 'or')}."
    if not_his := [trait for trait in red if trait not in favorite.traits]:
        yield f"Only his rivals can draw a red Rose for {listed(not_his, 'or')}."
    if not view.invocations:
        yield (
            "If your Favorite becomes the True Lover, you are named as his maker, "
            "and he may crown you in thanks."
        )
