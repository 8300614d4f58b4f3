"""The question before a seat, in plain English."""

from collections.abc import Iterator, Sequence
from typing import Any

from ritualdice.authoring import listed, waiting

from .._chapters.duel import FIXED_FORFEIT
from .._model import phases
from .._model.actions import Action, Challenge, DrawRose, Guess, Invoke, Offer
from .._model.lovers import Lover, in_words
from .._model.refusals import Why
from .._model.rules import BEAUTIES_EACH, Color, Rules
from .._view import View, own_options
from .narration import ending, explained, reds, standing, whites
from .summary import level_at_the_top, titles


def prompt(view: View) -> str:
    phase, seat = view.phase, view.seat
    if isinstance(phase, phases.Over):
        return ending(phase.outcome, level_at_the_top(view), view.players)
    if seat is None or not view.awaiting:
        return waiting(view)
    options = _up_to_a_guess(own_options(view, seat))
    invocable = [action.trait for action in options if isinstance(action, Invoke)]
    question = _question(view, seat, invocable) if seat in view.awaiting else waiting(view)
    if extras := [*_out_of_turn(options)]:
        question += f" You may {', or '.join(extras)}."
    if isinstance(phase, phases.InTale) and not phases.has_passed(phase, seat):
        if any(isinstance(action, Challenge) for action in options):
            question += f" {terms_of_challenge(view)}"
        elif _is_insulted(view, seat):
            question += f"\nTo challenge her over a red Rose, you need {standing(view.rules)}."
        if not view.guesses[seat] and not any(isinstance(action, Guess) for action in options):
            question += f"\n{Why.NOTHING_TO_GUESS.value}"
    if isinstance(phase, phases.Creating) and seat in view.awaiting:
        return "\n".join([question, *_blank_sheet(view.rules)])
    if invocable and view.favorite:
        return "\n".join([question, *_tellers_notes(view, view.favorite, invocable)])
    return question


def role(view: View) -> str:
    """The parts that the viewer has in a tale, in a Challenge or at the end."""
    parts = [f"the {title}" for title, seat in titles(view).items() if seat == view.seat]
    return f"You are {listed(parts)}." if parts and view.seat is not None else ""


def _up_to_a_guess(options: Sequence[Action]) -> list[Action]:
    """The guesses are listed last. A large table has thousands, and one of them says enough."""
    few = []
    for action in options:
        few.append(action)
        if isinstance(action, Guess):
            break
    return few


def _question(view: View, seat: int, invocable: Sequence[str]) -> str:
    players = view.players
    match view.phase:
        case phases.Creating():
            return (
                "Create a Lover in secret: give him a name, and choose his traits. "
                "He is your Favorite, and is dealt to a random player."
            )
        case phases.Telling() if not view.invocations:
            return "Begin your tale, and invoke a trait."
        case phases.Telling() if not invocable:
            return "You have made your last invocation. End your tale."
        case phases.Telling():
            return "Invoke a trait, or end your tale."
        case phases.Passing():
            return "The tale has ended. Pass when you are done with it."
        case phases.Answering(dispute):
            return (
                f"{players[dispute.challenger]} challenges you over {dispute.trait}. Recant, and "
                "its red Roses may be put back. Or insist, and ask a Lover to duel for you."
            )
        case phases.Returning(dispute):
            (drawn,) = (i.drawn[seat] for i in view.invocations if i.trait == dispute.trait)
            return f"You drew {reds(drawn)} for {dispute.trait}. How many do you return?"
        case phases.Choosing(dispute):
            return f"Choose a Champion to face {players[dispute.challenger]}."
        case phases.Asking():
            price = " and pay a white Rose" if view.whites[seat] else ""
            return f"Accept as the teller's Champion, or decline{price}. {champions_terms(view)}"
        case phases.Staking(dispute, champion):
            rival = dispute.challenger if seat == champion else champion
            return (
                f"Stake in secret, to roll against {players[rival]}, who has "
                f"{whites(view.whites[rival])} to your {view.whites[seat]}. {duellists_terms(view)}"
            )
    return "You are the True Lover. Crown the next Priestess of the White Mask."


def _is_insulted(view: View, seat: int) -> bool:
    """Whether another's tale has made the seat draw a red Rose that it could still dispute."""
    red = view.rules.current_inconsistencies
    drew = any(each.drawn[seat] and each.trait in red for each in view.invocations)
    return drew and seat != view.teller


def _forfeit(view: View) -> str:
    if view.rules.forfeit == "staked":
        return "the white Roses that you stake"
    held = view.whites[view.seat or 0]
    return whites(min(FIXED_FORFEIT, held)) if held else "nothing"


def prize(view: View, color: Color) -> int:
    """How many Roses a right guess would draw from a Well, as it stands."""
    return min(view.rules.guess_prize, view.white_well if color == "white" else view.red_well)


def terms_of_challenge(view: View) -> str:
    """What a Challenge may bring, and what it risks."""
    rules = view.rules
    paid = "what he staked" if rules.forfeit == "staked" else f"up to {whites(FIXED_FORFEIT)}"
    then = "she recants" if rules.victory_recants else "your red Roses stay"
    return (
        "If you challenge and she recants, you may put back the red Roses that you drew for that "
        f"trait. If she insists, you duel her Champion. Losing costs you {_forfeit(view)}. "
        f"If you win, he pays {paid}, and {then}."
    )


def champions_terms(view: View) -> str:
    phase: Any = view.phase
    rival = phase.dispute.challenger
    return (
        f"You would duel {view.players[rival]}, who has {whites(view.whites[rival])} to stake. "
        f"Losing costs you {_forfeit(view)}."
    )


def duellists_terms(view: View) -> str:
    fixed = " whatever you stake, so a larger stake costs no more" * (view.rules.forfeit == "five")
    return f"Losing costs you {_forfeit(view)}{fixed}."


def _out_of_turn(options: Sequence[Action]) -> Iterator[str]:
    """What else the seat may do."""
    if owed := [action.trait for action in options if type(action) is DrawRose]:
        yield f"draw for {' and then for '.join(owed)}"
    for action in options:
        match action:
            case Challenge(trait=trait):
                yield f"challenge over {trait}"
            case Offer():
                yield "offer to be the Champion"
            case Guess():
                yield "guess who plays a Priestess's Favorite"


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
    yield f"{heading}:"
    yield from (f"  {line}" for line in explained(traits, rules))


def _tellers_notes(view: View, favorite: Lover, invocable: Sequence[str]) -> Iterator[str]:
    """Which traits are left, and whom they touch. Meanings are given as a tale begins."""
    rules = view.rules
    white = [trait for trait in invocable if trait in rules.white_traits]
    red = [trait for trait in invocable if trait not in white]
    for heading, traits in (("For white Roses", white), ("For red Roses", red)):
        if not view.invocations:
            yield from _explained(heading, traits, rules)
        elif traits:
            yield f"{heading}: {', '.join(traits)}."
    own = view.lovers[view.seat or 0].has
    lovers = {"The Lover you play": own, "Your Favorite": favorite.traits}
    if view.favorite_seat == view.seat:
        lovers = {"The Lover you play, who is your Favorite,": own}
    for who, has in lovers.items():
        draws = []
        if view.white_well and (his := [trait for trait in white if trait in has]):
            draws.append(f"may draw white for {listed(his, 'or')}")
        if view.red_well and (his := [trait for trait in red if trait in has]):
            draws.append(f"must draw red for {listed(his, 'or')}")
        yield f"{who} {', and '.join(draws) or 'draws for none of these'}."
    if not view.invocations and view.favorite_seat != view.seat:
        yield "If your Favorite becomes the True Lover, he may crown you in thanks."
