"""What the lab knows about Priestesses and Lovers."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final

from ritualdice import roses
from ritualdice.roses import Action, Challenge, DrawRose, Guess, Invoke, Offer, Rules, State, View

from ..bots import Glance, Leanings, best, of_verb
from ..lore import Lore
from ..playouts import Playouts

_TALE: Final = (True, True, False) * 2
"""Whether each invocation of a tale is of a Virtue."""
_BEAUTIES_EACH: Final = 2
_SAFE_LEAD: Final = 1.25
"""So many dice for each of the other side's make a duel worth its risk."""
_FAR_BEHIND: Final = 5
_UNASKED: Final = frozenset({Guess, Challenge, Offer})


def sensible(glance: Glance[View], actions: Sequence[Action], rng: Random) -> Action | None:
    """As a Priestess, work for the Favorite. As a Lover, gather whites and risk few."""
    verbs, seat = set(map(type, actions)), actions[0].seat
    if DrawRose in verbs:
        return of_verb(actions, DrawRose)[0]
    if roses.Create in verbs:
        return roses.Create(seat, _sheet(glance.rules, rng))
    if not glance.awaited and Challenge not in verbs and Offer not in verbs:
        return None
    if glance.awaited and len(actions) == 1:
        return actions[0]
    view = glance.look()
    if Challenge in verbs and _would_challenge(view, seat):
        return of_verb(actions, Challenge)[0]
    if not glance.awaited:
        return of_verb(actions, Offer)[0] if Offer in verbs and _would_offer(view, seat) else None
    if Guess in verbs and (guess := _guess(view, actions, rng)):
        return guess
    answers = [action for action in actions if type(action) not in _UNASKED]
    return best(answers or actions, lambda action: _worth(view, seat, action), rng)


def _sheet(rules: Rules, rng: Random) -> tuple[str, ...]:
    return (
        *rng.sample(rules.current_virtues, rules.virtues_each),
        *rng.sample(rules.current_inconsistencies, rules.inconsistencies_each),
        *rng.sample(rules.beauties, _BEAUTIES_EACH),
    )


def _would_challenge(view: View, seat: int) -> bool:
    """He may stake nothing, so a Challenge is free unless the forfeit is fixed."""
    is_safe = view.rules.forfeit == "staked" or view.whites[seat] >= max(view.whites) - 1
    return is_safe and view.rules.red_cost > 0


def _would_offer(view: View, seat: int) -> bool:
    """A duel that he is likely to win may cost a rival some Roses."""
    phase = view.phase
    is_open = isinstance(phase, roses.Choosing | roses.Asking)
    return is_open and _outweighs(view, seat, phase.dispute.challenger)  # type: ignore[union-attr]


def _guess(view: View, actions: Sequence[Action], rng: Random) -> Guess | None:
    """He learns more by waiting, until the game or the white Well may not last another tale."""
    seats, rules = len(view.players), view.rules
    last_tale = view.tales + 1 == rules.tales_each * seats
    if not last_tale and view.white_well > 2 * (rules.guess_prize + seats):
        return None

    def chance(guess: Guess) -> float:
        makers = view.lovers[guess.lover].makers
        return (guess.priestess in makers) / len(makers)

    guesses = [guess for guess in of_verb(actions, Guess) if guess.prize == "white"]
    return best(guesses, chance, rng) if guesses else None


def _worth(view: View, seat: int, action: Action) -> float:
    """How an answer ranks among the others to the same question."""
    if type(action) is Invoke:
        return _invocation_worth(view, seat, action.trait)
    match action, view.phase:
        case roses.Recant(), roses.Answering(dispute=dispute):
            return 1 if _would_recant(view, seat, dispute) else -1
        case roses.Return(count=count), _:
            return count
        case roses.Choose(champion=champion), _:
            # A Champion can only lose by it, so she asks her Favorite's strongest rival.
            return -math.inf if champion in (seat, view.favorite_seat) else view.scores[champion]
        case roses.Accept(), roses.Asking(dispute=dispute):
            return _acceptance(view, seat, dispute)
        case roses.Stake(count=count), roses.Staking(dispute=dispute, champion=champion):
            other = dispute.challenger if seat == champion else champion
            all_in = view.rules.forfeit == "five" or _outweighs(view, seat, other)
            return count if all_in else -count
        case _:
            return 0


def _would_recant(view: View, seat: int, dispute: roses.Dispute) -> bool:
    """She takes her words back if that helps her Favorite or her own Lover, or can do no harm."""
    favorite, scores = view.favorite_seat, view.scores
    if favorite is None or favorite == dispute.challenger:
        return True
    if _grievance(view, seat, dispute) and scores[seat] >= scores[dispute.challenger]:
        return True
    return scores[favorite] - scores[dispute.challenger] > _FAR_BEHIND


def _grievance(view: View, seat: int, dispute: roses.Dispute) -> int:
    """What the challenged words have cost a Lover."""
    drawn = sum(each.drawn[seat] for each in view.invocations if each.trait == dispute.trait)
    return drawn * view.rules.red_cost


def _acceptance(view: View, seat: int, dispute: roses.Dispute) -> float:
    """Declining costs a white Rose. But if all decline, he may return his reds for those words."""
    grievance = _grievance(view, seat, dispute)
    if view.rules.forfeit == "five":
        is_even = view.whites[seat] >= view.whites[dispute.challenger] - 1
        return 1 if is_even and grievance <= 1 else -1
    if grievance == 1:  # Unless the duel favours him, he could go either way.
        return 0 if view.whites[seat] <= view.whites[dispute.challenger] else 1
    return -1 if grievance else 1


def _outweighs(view: View, seat: int, other: int) -> bool:
    return view.whites[seat] >= _SAFE_LEAD * view.whites[other]


def _invocation_worth(view: View, seat: int, trait: str) -> float:
    """Her Favorite's Virtues, and Inconsistencies that he lacks; her own Lover comes second."""
    told = sum([invocation.times for invocation in view.invocations])
    if told >= len(_TALE) or view.favorite is None:
        return -1
    gives_white = trait in view.rules.white_traits
    is_due = gives_white == _TALE[told]
    suits_own = (trait in view.lovers[seat].has) == gives_white
    if (trait in view.favorite.traits) == gives_white:
        return 1 + 3 * is_due + suits_own
    return 3 if gives_white and is_due and suits_own else -1


class TalePlayouts(Playouts[Rules, State, Action]):
    """The last tale of a large table is far away. So: a tale or so of random play, and a count."""

    steps = 20
    lead = 3
    """A lead of so many Roses is thought to make a win *e* times as likely."""

    def guess(self, state: State) -> list[float]:
        """The softmax of the scores."""
        pairs = zip(state.whites, state.reds, strict=True)
        scores = [roses.score(white, red, self.rules) for white, red in pairs]
        most = max(scores)
        weights = [math.exp((score - most) / self.lead) for score in scores]
        total = sum(weights)
        return [weight / total for weight in weights]


LORE: Final = Lore(
    game=roses.GAME,
    leanings=Leanings(weights={roses.End: 0.25}),
    sensible=sensible,
    playouts=TalePlayouts,
)
