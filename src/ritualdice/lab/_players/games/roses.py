"""The sensible bot of Priestesses and Lovers."""

from random import Random

from ritualdice import roses
from ritualdice.roses import Action, Guess, Invoke, View

from ..bots import best, of_verb

_TALE = (True, True, False) * 2
"""Whether each invocation of a tale is of a Virtue."""
_SAFE_LEAD = 1.25
"""So many dice for each of the other side's make a duel worth its risk."""


def sensible_roses(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """As a Priestess, work for the Favorite. As a Lover, gather whites and risk few."""
    if (seat := view.seat) is None or not actions:
        return None
    if seized := _seize(view, seat, actions, rng):
        return seized
    if seat not in view.awaiting:
        return None
    if isinstance(view.phase, roses.Creating):
        lists = view.rules.virtues, view.rules.inconsistencies, view.rules.beauties
        return roses.Create(seat, tuple(t for traits in lists for t in rng.sample(traits, 2)))
    answers = [action for action in actions if not isinstance(action, Guess | roses.Challenge)]
    return best(answers or actions, lambda action: _worth(view, seat, action), rng)


def _seize(view: View, seat: int, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """What a Lover does unasked: he draws, guesses before it is too late, and challenges."""
    if draws := of_verb(actions, roses.DrawRose):
        return draws[0]
    last_tale = view.tales + 1 == view.rules.tales_each * len(view.players)
    if last_tale or view.white_well <= 2 * view.rules.guess_prize:
        guesses = [guess for guess in of_verb(actions, Guess) if guess.prize == "white"]
        if guesses:
            return best(guesses, lambda guess: _chance(view, guess), rng)
    challenges = of_verb(actions, roses.Challenge)
    # He may stake nothing, so a Challenge is free unless the forfeit is fixed.
    if challenges and (view.rules.forfeit == "staked" or view.whites[seat] == max(view.whites)):
        return challenges[0]
    return None


def _chance(view: View, guess: Guess) -> float:
    makers = view.lovers[guess.lover].makers
    return (guess.priestess in makers) / len(makers)


def _worth(view: View, seat: int, action: Action) -> float:
    """How an answer ranks among the others to the same question."""
    match action, view.phase:
        case Invoke(), _:
            return _invocation_worth(view, seat, action)
        case roses.Recant(), roses.Answering(dispute=dispute):
            return 1 if dispute.challenger == view.favorite_seat else -1
        case roses.Return(count=count), _:
            return count
        case roses.Choose(champion=champion), _:
            # A Champion can only lose by it, so she asks her Favorite's strongest rival.
            friend = champion in (seat, view.favorite_seat)
            return -float("inf") if friend else view.whites[champion] - view.reds[champion]
        case roses.Accept(), roses.Asking(dispute=dispute):
            free = view.rules.forfeit == "staked"
            return 1 if free or _outweighs(view, seat, dispute.challenger) else -1
        case roses.Stake(count=count), roses.Staking(dispute=dispute, champion=champion):
            other = dispute.challenger if seat == champion else champion
            all_in = view.rules.forfeit == "five" or _outweighs(view, seat, other)
            return count if all_in else -count
        case _:
            return 0


def _outweighs(view: View, seat: int, other: int) -> bool:
    return view.whites[seat] >= _SAFE_LEAD * view.whites[other]


def _invocation_worth(view: View, seat: int, invoke: Invoke) -> float:
    """Her Favorite's Virtues, and Inconsistencies that he lacks; her own Lover comes second."""
    told = sum(invocation.times for invocation in view.invocations)
    is_virtue = invoke.trait in view.rules.current_virtues
    favoured = view.favorite is not None and (invoke.trait in view.favorite.traits) == is_virtue
    if told >= len(_TALE) or not favoured:
        return -1
    suits_own = (invoke.trait in view.lovers[seat].has) == is_virtue
    return 1 + 2 * (is_virtue == _TALE[told]) + suits_own
