"""The table as a seat sees it, in plain English."""

from collections.abc import Iterator

from ritualdice.authoring import listed, named

from .._model import phases
from .._model.lovers import lists
from .._model.rules import has_own_score
from .._model.state import Invocation
from .._model.wells import highest
from .._view import KnownLover, View
from .narration import favorite, honors, scoring, sheet, verdict

_FEW_MAKERS = 3


def summary(view: View) -> str:
    lines = []
    if isinstance(view.phase, phases.InChallenge):
        lines.append(_challenge(view, view.phase))
    elif isinstance(view.phase, phases.Over):
        lines.append(honors(view.phase.outcome, view.players))
    if view.invocations:
        lines.append(f"Invoked: {listed(map(_invoked, view.invocations))}.")
    if not isinstance(view.phase, phases.Over):
        wells = f"The Wells hold {view.white_well} white and {view.red_well} red."
        lines.append(f"The Moon is {view.rules.moon}. {wells}")
        if view.rules.red_cost != 1 or has_own_score(view.rules):
            lines.append(scoring(view.rules))
        if view.white_mask is not None:
            lines.append(f"{view.players[view.white_mask]} wears the White Mask.")
    if view.favorite and not view.lovers:
        lines.append(f"Your Favorite is {sheet(view.favorite)}.")
    lines += [" ".join(_lover(view, seat)) for seat in range(len(view.lovers))]
    return "\n".join(lines)


def _invoked(invocation: Invocation) -> str:
    trait, times = invocation.trait, invocation.times
    return trait if times == 1 else f"{trait} ({'twice' if times == 2 else f'{times} times'})"


def heading(view: View) -> str:
    players = view.players
    match view.phase:
        case phases.Creating(seats):
            return f"The Lovers are being written. Still to write: {named(seats, players)}."
        case phases.Dealing():
            return "The Lovers are written, and are to be dealt."
        case phases.Settling(seats, true_lover):
            if true_lover is None:
                return f"{named(seats, players)} are to roll for the White Rose."
            tied = f"{named(seats, players)} are to roll for the Red Rose."
            return f"{players[true_lover]} is the True Lover. {tied}"
        case phases.Crowning(true_lover, red_lover):
            rival = "" if red_lover is None else f" {players[red_lover]} is the Red Lover."
            return f"{players[true_lover]} is the True Lover, and is to crown a Priestess.{rival}"
        case phases.Contesting(white, red):
            return f"{players[white]} (white) and {players[red]} (red) are to roll for the Moon."
        case phases.Over(outcome):
            return verdict(outcome, level_at_the_top(view), players)
    tale = f"Tale {view.tales + 1} of {view.rules.tales_each * len(players)}"
    return f"{tale}: {_turn(view)}."


def level_at_the_top(view: View) -> phases.Seats:
    """The seats that share the best score, if more than one does."""
    best = highest(range(len(view.players)), view.scores)
    return best if len(best) > 1 else ()


def _turn(view: View) -> str:
    players, teller = view.players, _teller(view)
    match view.phase:
        case phases.Telling():
            return f"{teller} is the teller"
        case phases.Passing(seats):
            return f"{teller} has ended it. Still to pass: {named(seats, players)}"
        case phases.Answering():
            return f"{teller} is to recant or insist"
        case phases.Returning(seats=seats):
            return f"{teller} has recanted. Still to return Roses: {named(seats, players)}"
        case phases.Choosing():
            return f"{teller} insists, and is to choose a Champion"
        case phases.Asking(champion=champion):
            return f"{teller} has asked {players[champion]} to be her Champion"
        case phases.Staking(seats=seats):
            return f"{teller} has a Champion. Still to stake: {named(seats, players)}"
    return "the duel is to be rolled"


def titles(view: View) -> dict[str, int | None]:
    """Who has each part or honor, as far as it is settled."""
    phase = view.phase
    if isinstance(phase, phases.Over):
        end = phase.outcome
        true_lover = [lover.makers for lover in view.lovers].index((end.true_lover_maker,))
        return {"True Lover": true_lover, "Red Lover": end.red_lover, "White Mask": end.white_mask}
    return {
        "teller": view.teller,
        "challenger": phase.dispute.challenger if isinstance(phase, phases.InChallenge) else None,
        "Champion": phase.champion if isinstance(phase, phases.Staking | phases.Duelling) else None,
        "True Lover": getattr(phase, "true_lover", None),
        "Red Lover": getattr(phase, "red_lover", None),
        "White Mask": getattr(phase, "white_mask", view.white_mask),
    }


def _teller(view: View) -> str:
    return view.players[view.tales % len(view.players)]


def _challenge(view: View, phase: phases.InChallenge) -> str:
    players = view.players
    challenger, teller = players[phase.dispute.challenger], _teller(view)
    said = [f"{challenger} has challenged {teller} over {phase.dispute.trait}."]
    match phase:
        case phases.Staking(champion=champion):
            said.append(f"Her Champion is {players[champion]}.")
        case phases.Duelling(champion=champion):
            said.append(
                f"{challenger} stakes {phase.challenger_stake}, "
                f"and the Champion, {players[champion]}, stakes {phase.champion_stake}."
            )
    if isinstance(phase, phases.Choosing | phases.Asking):
        for label, seats in (("Offered", phase.offers), ("Declined", phase.declined)):
            said += [f"{label}: {named(seats, players)}."] if seats else []
    if view.stake is not None:
        said.append(f"You have staked {view.stake}.")
    return " ".join(said)


def _lover(view: View, seat: int) -> Iterator[str]:
    lover, player, priestess = view.lovers[seat], view.players[seat], view.priestesses[seat]
    who = player if priestess == player else f"{player} (the Priestess {priestess})"
    yield f"{who} plays {sheet(lover.sheet) if lover.sheet else lover.name}:"
    white, red = view.whites[seat], view.reds[seat]
    score = f", scoring {view.rules.score(white, red)}" if shows_scores(view) else ""
    yield f"{white} white, {red} red{score}."
    if not lover.sheet:
        for verb, traits in (("Has", lover.has), ("Lacks", _worth_saying(view, lover))):
            if traits:
                yield f"{verb} {listed(traits)}."
    yield from maker_of(view, seat)
    earlier = [guess for guesser, guess in view.earlier_guesses if guesser == seat]
    for guess in filter(None, [*earlier, view.guesses[seat]]):
        guessed = favorite(guess.lover, guess.priestess, view.players)
        yield f"Guessed {'rightly' if guess.correct else 'wrongly'} that {guessed}."


def shows_scores(view: View) -> bool:
    """Scores are shown once the tales are told, and sooner if they are not white less red."""
    return view.teller is None or view.rules.red_cost != 1 or has_own_score(view.rules)


def maker_of(view: View, seat: int) -> Iterator[str]:
    """Who made a seat's Lover, once only a few could have."""
    if seat == view.favorite_seat:
        yield "Your Favorite."
    elif len(makers := view.lovers[seat].makers) <= _FEW_MAKERS:
        yield f"Made by {listed((view.players[maker] for maker in makers), 'or')}."


def _worth_saying(view: View, lover: KnownLover) -> list[str]:
    """What a Lover lacks. Once all that he has of a list is known, the rest goes without saying."""
    said: list[str] = []
    for traits, each in lists(view.rules) if lover.lacks else ():
        if len({*traits}.intersection(lover.has)) < each:
            said += filter(lover.lacks.__contains__, traits)
    return said
