"""The table as a seat sees it, in plain English."""

from collections.abc import Iterator

from ritualdice._core import listed, named

from .._model.lovers import lists
from .._model.phases import (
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
)
from .._model.rules import has_own_score
from .._model.state import Invocation
from .._view import KnownLover, View
from .narration import ending, sheet

_FEW_MAKERS = 3


def summary(view: View) -> str:
    lines = [_heading(view)]
    if isinstance(view.phase, InChallenge):
        lines.append(_challenge(view, view.phase))
    if view.invocations:
        lines.append(f"Invoked: {listed(map(_invoked, view.invocations))}.")
    if not isinstance(view.phase, Over):
        wells = f"The Wells hold {view.white_well} white and {view.red_well} red."
        lines.append(f"The Moon is {view.rules.moon}. {wells}")
        if view.rules.red_cost != 1 and not has_own_score(view.rules):
            lines.append(f"Each red Rose takes {view.rules.red_cost} off a Lover's score.")
        if view.white_mask is not None:
            lines.append(f"{view.players[view.white_mask]} wears the White Mask.")
    if view.favorite and not view.lovers:
        lines.append(f"Your Favorite is {sheet(view.favorite)}.")
    lines += [" ".join(_lover(view, seat)) for seat in range(len(view.lovers))]
    return "\n".join(lines)


def _invoked(invocation: Invocation) -> str:
    trait, times = invocation.trait, invocation.times
    return trait if times == 1 else f"{trait} ({times} times)"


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
        for verb, traits in (("Has", lover.has), ("Lacks", _worth_saying(view, lover))):
            if traits:
                yield f"{verb} {listed(traits)}."
    if seat == view.favorite_seat:
        yield "Your Favorite."
    elif len(lover.makers) <= _FEW_MAKERS:
        yield f"Made by {listed((view.players[maker] for maker in lover.makers), 'or')}."
    earlier = [verdict for guesser, verdict in view.earlier_guesses if guesser == seat]
    for verdict in filter(None, [*earlier, view.guesses[seat]]):
        yield (
            f"Guessed {'rightly' if verdict.correct else 'wrongly'} that "
            f"{view.players[verdict.lover]} plays {view.players[verdict.priestess]}'s Favorite."
        )


def _worth_saying(view: View, lover: KnownLover) -> tuple[str, ...]:
    """What a Lover lacks. Once all that he has of a list is known, the rest goes without saying."""
    unsettled = [
        traits for traits, each in lists(view.rules) if len({*traits} & {*lover.has}) < each
    ]
    return tuple(trait for traits in unsettled for trait in traits if trait in lover.lacks)
