"""What happened, in plain English."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import assert_never

from ritualdice._core import shared
from ritualdice.authoring import counted, listed, named, plain_ending, without

from .._model import events as told
from .._model.events import Throw, Told
from .._model.lovers import UNNAMED, Lover
from .._model.phases import Outcome, Seats
from .._model.rules import Rules, has_own_score

_MOST_SAMPLED = 31
_RECANTS = {
    "chosen": "{teller} recants {trait}.",
    "no_champion": "No Lover will defend {teller}, so she recants {trait}.",
    "defeated": "{teller}'s Champion has fallen, so she recants {trait}.",
}
_RESULTS = {"win": "The challenger wins.", "tie": "It is a tie.", "loss": "The Champion wins."}


def whites(count: int) -> str:
    return counted(count, "white Rose")


def reds(count: int) -> str:
    return counted(count, "red Rose")


def sheet(lover: Lover) -> str:
    by_list = (lover.virtues, lover.inconsistencies, lover.beauties)
    return f"{lover.name} ({'; '.join(map(', '.join, by_list))})"


def explained(traits: Sequence[str], rules: Rules) -> Iterator[str]:
    meanings = rules.meanings
    return (f"{trait}: {meanings[trait]}." if trait in meanings else trait for trait in traits)


def scoring(rules: Rules) -> str:
    if has_own_score(rules):
        return f"A house rule sets the scores.{_unusual_score(rules)}"
    cost = {0: "nothing", 1: "a point"}.get(rules.red_cost, f"{rules.red_cost} points")
    return f"Each white Rose scores a point, and each red one costs {cost}."


@shared
def _unusual_score(rules: Rules) -> str:
    """An example of a house rule's score: the first that is not the ordinary one."""
    for red, white in product(range(_MOST_SAMPLED), repeat=2):
        if (score := rules.score(white, red)) != Rules.score(rules, white, red):
            return f" For example, with {whites(white)} and {red} red a Lover scores {score}."
    return ""


def standing(rules: Rules) -> str:
    """What a challenger needs."""
    least = rules.whites_to_challenge
    return "more red Roses than any other Lover" + f", and at least {least} white" * (least > 0)


def verdict(outcome: Outcome, tied: Seats, players: Sequence[str]) -> str:
    """Who won, and how. Under a house rule that need not be the True Lover."""
    if outcome.overruled is not None or len(outcome.winners) != 1:
        return plain_ending(outcome, players)
    (winner,) = outcome.winners
    if winner not in tied:
        return f"{players[winner]} wins, with the best score."
    rivals = named(without(tied, winner), players)
    return f"{players[winner]} wins by a roll of the dice, after tying with {rivals}."


def honors(outcome: Outcome, players: Sequence[str]) -> str:
    """The rest of the ending, which is the same whoever wins."""
    white = f"The True Lover is {players[outcome.true_lover_maker]}'s Favorite"
    if len(true_lover := outcome.overruled or outcome.winners) == 1:
        white += f", played by {named(true_lover, players)}"
    red = "There is no Red Lover"
    if outcome.red_lover is not None and outcome.red_lover_maker is not None:
        maker = players[outcome.red_lover_maker]
        red = f"The Red Lover is {maker}'s Favorite, played by {players[outcome.red_lover]}"
    mask = f"{players[outcome.white_mask]} takes the White Mask, and the Moon is {outcome.moon}."
    return f"{white}. {red}.\n{mask}"


def ending(outcome: Outcome, tied: Seats, players: Sequence[str]) -> str:
    return f"{verdict(outcome, tied, players)} {honors(outcome, players)}"


def favorite(lover: int, maker: int, players: Sequence[str]) -> str:
    own = " own" if lover == maker else ""
    return f"{players[lover]} plays {players[maker]}'s{own} Favorite"


def describe(event: Told, players: Sequence[str]) -> str:
    match event:
        case told.Created(seat, priestess, lover):
            who = "" if priestess == players[seat] else f", as the Priestess {priestess},"
            return f"{players[seat]}{who} writes {sheet(lover) if lover else 'a Lover'} in secret."
        case told.Misdealt():
            return "Somebody has drawn her own Lover, so the sheets are mixed again."
        case told.Dealt():
            return _deal(event, players)
        case told.TaleBegan(seat):
            return f"{players[seat]} begins a tale."
        case told.Invoked(seat, trait, color):
            return f"{players[seat]} invokes {trait}, for {color} Roses."
        case told.WhiteDrawn(seat, trait):
            return f"{players[seat]} draws a white Rose for {trait}."
        case told.RedsDrawn(_, seats, unreached):
            verb = "each draw" if len(seats) > 1 else "draws"
            dry = f" The Well is dry before it reaches {named(unreached, players)}."
            drew = f"{named(seats, players) if seats else 'Nobody'} {verb} a red Rose."
            return drew + dry if unreached else drew
        case told.TaleEnded(seat):
            return f"{players[seat]} ends the tale."
        case told.Passed(seat):
            return f"{players[seat]} passes."
        case told.Challenged(seat, teller, trait):
            return f"{players[seat]} challenges {players[teller]} over {trait}."
        case told.Recanted(seat, trait, reason):
            return _RECANTS[reason].format(teller=players[seat], trait=trait)
        case told.Returned(seat, count, kept):
            deeds = [f"returns {reds(count)}"] if count else []
            deeds += [f"keeps {kept if count else reds(kept)}"] if kept else []
            return f"{players[seat]} {listed(deeds)}."
        case told.Insisted(seat):
            return f"{players[seat]} insists, and looks for a Champion."
        case told.Offered(seat):
            return f"{players[seat]} offers to be the Champion."
        case told.Chosen(seat, champion):
            whom = "the Lover she plays" if champion == seat else players[champion]
            return f"{players[seat]} asks {whom} to be her Champion."
        case told.Accepted(seat):
            return f"{players[seat]} accepts."
        case told.Declined(seat, paid):
            return f"{players[seat]} declines, and {'pays a' if paid else 'has no'} white Rose."
        case told.Staked(seat, count):
            what = "chooses a stake" if count is None else f"stakes {whites(count)}"
            return f"{players[seat]} {what} in secret."
        case told.StakesShown(challenger, champion):
            return (
                f"{players[challenger]} shows {whites(event.challenger_stake)}, "
                f"and {players[champion]} shows {event.champion_stake}."
            )
        case told.DuelRolled(first, second, result):
            return f"{_throws((first, second), players)} {_RESULTS[result]}"
        case told.DuelEnded(loser, paid):
            if loser is None:
                return "The duel ends, and nobody loses."
            return (
                f"{players[loser]} puts {whites(paid) if paid else 'nothing'} back into the Well."
            )
        case told.Guessed(seat, maker, player, correct, prize, won):
            drawn = f" and draws {counted(won, f'{prize} Rose')}" if won else ""
            guess = f"{players[seat]} guesses that {favorite(player, maker, players)}"
            return f"{guess}. {players[seat]} is {'right' if correct else 'wrong'}{drawn}."
        case told.Counted(white_counts, red_counts, cost):
            usual = (w - cost * r for w, r in zip(white_counts, red_counts, strict=False))
            rows = zip(players, event.scores or usual, strict=False)
            return f"The tales are told. The scores: {listed(f'{who} {n}' for who, n in rows)}."
        case told.Tied(color, seats):
            return f"{named(seats, players)} are tied for the {color.title()} Rose."
        case told.TieRolled(throws):
            return _throws(throws, players)
        case told.RoseWon(color, holder):
            if holder is None:
                return f"Nobody takes the {color.title()} Rose."
            title = "True" if color == "white" else "Red"
            return f"{players[holder]} takes the {color.title()} Rose, and is the {title} Lover."
        case told.Crowned(seat, crowned):
            whom = "her own Priestess" if crowned == seat else players[crowned]
            return f"{players[seat]} crowns {whom} with the White Mask."
        case told.MoonRolled(white, red, shifted, moon):
            light = "shifts, and is now" if shifted else "stays"
            return f"{_throws((white, red), players)} The Moon {light} {moon}."
        case told.Unmasked(lovers, makers):
            return "\n".join(
                f"{player} played {sheet(lover)}, made by {players[maker]}."
                for player, lover, maker in zip(players, lovers, makers, strict=False)
            )
        case told.Ended(outcome):
            return ending(outcome, event.tied, players)
        case _:
            assert_never(event)


def _deal(event: told.Dealt, players: Sequence[str]) -> str:
    cast = zip(players, event.names, strict=False)
    roles = listed(f"{player} plays {name}" for player, name in cast)
    is_named = any(name != UNNAMED for name in event.names)
    public = f"The Lovers are dealt{f': {roles}' if is_named else ', and none has a name'}."
    if event.lover is None or event.maker is None or event.favorite_seat is None:
        return public
    if event.audience.seats == (event.maker,):
        return f"{public} You have drawn your own Favorite, {sheet(event.lover)}."
    return (
        f"{public} You play {sheet(event.lover)}, made by {players[event.maker]}. "
        f"{players[event.favorite_seat]} plays your Favorite."
    )


def _throws(throws: Sequence[Throw], players: Sequence[str]) -> str:
    return " ".join(f"{players[throw.seat]} rolls {_faces(throw)}." for throw in throws)


def _faces(throw: Throw) -> str:
    if len(throw.faces) > 1:
        return f"{throw.total} ({', '.join(map(str, throw.faces))})"
    return str(throw.total) if throw.faces else "no dice"
