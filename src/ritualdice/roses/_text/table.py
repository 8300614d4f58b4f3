"""The table and the question before a seat, in plain English."""

from collections.abc import Iterator
from random import Random

from ritualdice._core import listed, named, waiting

from .._chapters.play import options
from .._model.actions import Challenge, DrawRose, Guess, Offer
from .._model.lovers import EACH, lists
from .._model.phases import (
    Answering,
    Asking,
    Choosing,
    Contesting,
    Creating,
    Crowning,
    Dealing,
    Duelling,
    InChallenge,
    Over,
    Passing,
    Returning,
    Settling,
    Staking,
    Telling,
)
from .._view import View, resample
from .narration import ending, reds, sheet, whites

_FEW_MAKERS = 3


def summary(view: View) -> str:
    lines = [_heading(view)]
    if isinstance(view.phase, InChallenge):
        lines.append(_challenge(view, view.phase))
    if view.invocations:
        invoked = (i.trait + f" ({i.times} times)" * (i.times > 1) for i in view.invocations)
        lines.append(f"Invoked: {listed(invoked)}.")
    if not isinstance(view.phase, Over):
        wells = f"The Wells hold {view.white_well} white and {view.red_well} red."
        lines.append(f"The Moon is {view.rules.moon}. {wells}")
        if view.white_mask is not None:
            lines.append(f"{view.players[view.white_mask]} wears the White Mask.")
    if view.favorite and not view.lovers:
        lines.append(f"Your Favorite is {sheet(view.favorite)}.")
    lines += [" ".join(_lover(view, seat)) for seat in range(len(view.lovers))]
    return "\n".join(lines)


def _heading(view: View) -> str:
    players = view.players
    match view.phase:
        case Creating(seats):
            return f"The Lovers are being written. Still to write: {named(seats, players)}."
        case Dealing():
            return "The Lovers are written, and are to be dealt."
        case Settling(seats, true_lover):
            if true_lover is None:
                return f"{named(seats, players)} are to roll for the White Rose."
            tied = f"{named(seats, players)} are to roll for the Red Rose."
            return f"{players[true_lover]} is the True Lover. {tied}"
        case Crowning(true_lover, red_lover):
            rival = "" if red_lover is None else f" {players[red_lover]} is the Red Lover."
            return f"{players[true_lover]} is the True Lover, and is to crown a Priestess.{rival}"
        case Contesting(white, red):
            return f"{players[white]} (white) and {players[red]} (red) are to roll for the Moon."
        case Over(outcome):
            return ending(outcome, players)
    tale = f"Tale {view.tales + 1} of {view.rules.tales_each * len(players)}"
    teller = _teller(view)
    if isinstance(view.phase, Passing):
        return f"{tale}: {teller} has ended it. Still to pass: {named(view.awaiting, players)}."
    return f"{tale}: {teller} is the teller."


def _teller(view: View) -> str:
    return view.players[view.tales % len(view.players)]


def _challenge(view: View, phase: InChallenge) -> str:
    players = view.players
    challenger, teller = players[phase.dispute.challenger], _teller(view)
    said = [f"{challenger} has challenged {teller} over {phase.dispute.trait}."]
    match phase:
        case Returning(seats=seats):
            said.append(f"It is recanted. Still to return Roses: {named(seats, players)}.")
        case Choosing():
            said.append("She insists, and looks for a Champion.")
        case Asking(champion=champion):
            said.append(f"She insists, and has asked {players[champion]} to be her Champion.")
        case Staking(champion=champion, seats=seats):
            said.append(f"Her Champion is {players[champion]}.")
            said.append(f"Still to stake: {named(seats, players)}.")
        case Duelling(champion=champion):
            said.append(
                f"He stakes {phase.challenger_stake}, "
                f"and her Champion {players[champion]} stakes {phase.champion_stake}."
            )
    if isinstance(phase, Choosing | Asking):
        for label, seats in (("Offered", phase.offers), ("Declined", phase.declined)):
            said += [f"{label}: {named(seats, players)}."] if seats else []
    if view.stake is not None:
        said.append(f"You have staked {view.stake}.")
    return " ".join(said)


def _lover(view: View, seat: int) -> Iterator[str]:
    lover, player, priestess = view.lovers[seat], view.players[seat], view.priestesses[seat]
    who = player if priestess == player else f"{player} (the Priestess {priestess})"
    yield f"{who} plays {sheet(lover.sheet) if lover.sheet else lover.name}:"
    yield f"{view.whites[seat]} white, {view.reds[seat]} red."
    if not lover.sheet:
        # Once both traits of a list are known, what he lacks of it goes without saying.
        open_lists = [each for each in lists(view.rules) if len({*each} & {*lover.has}) < EACH]
        lacks = [trait for each in open_lists for trait in each if trait in lover.lacks]
        for verb, traits in (("Has", lover.has), ("Lacks", lacks)):
            if traits:
                yield f"{verb} {listed(traits)}."
    if seat == view.favorite_seat:
        yield "Your Favorite."
    elif len(lover.makers) <= _FEW_MAKERS:
        yield f"Made by {listed((view.players[maker] for maker in lover.makers), 'or')}."
    if verdict := view.guesses[seat]:
        yield (
            f"Guessed {'rightly' if verdict.correct else 'wrongly'} that "
            f"{view.players[verdict.lover]} plays {view.players[verdict.priestess]}'s Favorite."
        )


def prompt(view: View) -> str:
    phase, seat = view.phase, view.seat
    if isinstance(phase, Over):
        return ending(phase.outcome, view.players)
    if seat is None:
        return waiting(view)
    question = _question(view, seat) if seat in view.awaiting else waiting(view)
    extras = listed(_out_of_turn(view, seat), "or")
    return f"{question} You may {extras}." if extras else question


def _question(view: View, seat: int) -> str:
    rules, players = view.rules, view.players
    match view.phase:
        case Creating():
            return (
                f"Create a Lover in secret, with two Virtues ({', '.join(rules.current_virtues)}), "
                f"two Inconsistencies ({', '.join(rules.current_inconsistencies)}) "
                f"and two Beauties ({', '.join(rules.beauties)})."
            )
        case Telling() if not view.invocations:
            return "Begin your tale, and invoke a Virtue or an Inconsistency."
        case Telling() if sum(i.times for i in view.invocations) == rules.invocations_per_tale:
            return "You have made your last invocation. End your tale."
        case Telling():
            return "Invoke a Virtue or an Inconsistency, or end your tale."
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
            return f"Stake up to {whites(view.whites[seat])}, in secret."
    return "You are the True Lover. Crown the next Priestess of the White Mask."


def _out_of_turn(view: View, seat: int) -> list[str]:
    """What else the seat may do. Its options are the same in every state that fits the view."""
    if not view.awaiting:
        return []
    said: dict[str, None] = {}
    for action in options(resample(view, Random(0)), seat):
        match action:
            case DrawRose(trait=trait):
                said[f"draw for {trait}"] = None
            case Challenge(trait=trait):
                said[f"challenge over {trait}"] = None
            case Offer():
                said["offer to be the Champion"] = None
            case Guess():
                return [*said, "make your one guess"]  # The guesses are listed last.
    return list(said)
