"""What the lab knows about Priestesses and Lovers."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final

import attrs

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
_HAS_A_TRAIT: Final = 0.4
_ENVY: Final = 0.9
"""What a Rose for every rival costs a teller, beside one for her own Lover."""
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
    return is_safe and _gain(view, seat, red=-1) > 0


def _gain(view: View, seat: int, white: int = 0, red: int = 0) -> int:
    """What so many more Roses would add to a Lover's score."""
    score, whites, reds = view.rules.score, view.whites[seat], view.reds[seat]
    return score(whites + white, max(0, reds + red)) - score(whites, reds)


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

    guesses = _guesses(view, actions)
    return best(guesses, chance, rng) if guesses else None


def _guesses(view: View, actions: Sequence[Action]) -> list[Guess]:
    """Those that name the Well that would do most for his score."""
    seat, prize = actions[0].seat, view.rules.guess_prize
    well = "red" if _gain(view, seat, red=prize) > _gain(view, seat, white=prize) else "white"
    return [guess for guess in of_verb(actions, Guess) if guess.prize == well]


def _worth(view: View, seat: int, action: Action) -> float:
    """How an answer ranks among the others to the same question."""
    if type(action) is Invoke:
        return _invocation_worth(view, seat, action.trait)
    match action, view.phase:
        case roses.Recant(), roses.Answering(dispute=dispute):
            return 1 if _would_recant(view, seat, dispute) else -1
        case roses.Return(count=count), _:
            return _gain(view, seat, red=-count) + count / (count + 1)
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
    if _grievance(view, seat, dispute) > 0 and scores[seat] >= scores[dispute.challenger]:
        return True
    return scores[favorite] - scores[dispute.challenger] > _FAR_BEHIND


def _grievance(view: View, seat: int, dispute: roses.Dispute) -> int:
    """What the challenged words have cost a Lover."""
    drawn = sum(each.drawn[seat] for each in view.invocations if each.trait == dispute.trait)
    return _gain(view, seat, red=-drawn)


def _acceptance(view: View, seat: int, dispute: roses.Dispute) -> float:
    """Declining costs a white Rose. But if all decline, he may return his reds for those words."""
    grievance = _grievance(view, seat, dispute)
    if view.rules.forfeit == "five":
        is_even = view.whites[seat] >= view.whites[dispute.challenger] - 1
        return 1 if is_even and grievance <= 1 else -1
    if grievance == 1:  # Unless the duel favours him, he could go either way.
        return 0 if view.whites[seat] <= view.whites[dispute.challenger] else 1
    return -1 if grievance > 0 else 1


def _outweighs(view: View, seat: int, other: int) -> bool:
    return view.whites[seat] >= _SAFE_LEAD * view.whites[other]


def _invocation_worth(view: View, seat: int, trait: str) -> float:
    """Her Favorite's Virtues, and Inconsistencies that he lacks; her own Lover comes second."""
    told = sum([invocation.times for invocation in view.invocations])
    if told >= len(_TALE) or view.favorite_seat is None:
        return -1
    gives_white = trait in view.rules.white_traits
    is_due = gives_white == _TALE[told]

    def suits(lover: int) -> bool:
        is_welcome = gives_white or _gain(view, lover, red=1) > 0
        return (trait in view.lovers[lover].has) == is_welcome

    if suits(view.favorite_seat):
        return 1 + 3 * is_due + suits(seat)
    return 3 if gives_white and is_due and suits(seat) else -1


def strong(glance: Glance[View], actions: Sequence[Action], rng: Random) -> Action | None:
    """Tell for the Lover whom it plays, and read the other tellers' Favorites from their tales."""
    verbs, seat = set(map(type, actions)), actions[0].seat
    if DrawRose in verbs or roses.Create in verbs:
        return sensible(glance, actions, rng)
    if not glance.awaited and Challenge not in verbs:
        return None
    view = glance.look()
    rivals = [rival for rival in range(glance.seats) if rival != seat]
    is_safe = view.rules.forfeit == "staked" or all(_outweighs(view, seat, r) for r in rivals)
    if Challenge in verbs and is_safe and _gain(view, seat, red=-1) > 0:
        return of_verb(actions, Challenge)[0]
    if not glance.awaited:
        return None
    if reading := _reading(view, _guesses(view, actions)):
        return reading
    if Invoke in verbs:
        choice = best(of_verb(actions, Invoke), lambda a: _edge(view, seat, a.trait), rng)
        if roses.End not in verbs or _edge(view, seat, choice.trait) > 0:
            return choice
    # For the rest it is sensible, with its own Lover for a Favorite, but it risks no forfeit.
    shunned = (Invoke, Challenge, roses.Accept if view.rules.forfeit == "five" else None)
    rest = [action for action in actions if type(action) not in shunned] or actions
    return sensible(
        attrs.evolve(glance, look=lambda: attrs.evolve(view, favorite_seat=seat)), rest, rng
    )


def _edge(view: View, seat: int, trait: str) -> float:
    """What a trait would add to her own Lover's score, less what it would add to a rival's."""
    gives_white = trait in view.rules.white_traits
    said = [each for each in view.invocations if each.trait == trait]
    if not (view.white_well if gives_white else view.red_well):
        return 0
    if any(max(each.drawn) < each.times for each in said):  # Saying it again would be in vain.
        return 0

    def gain(lover: int) -> float:
        known = view.lovers[lover]
        chance = 1 if trait in known.has else 0 if trait in known.lacks else _HAS_A_TRAIT
        return chance * _gain(view, lover, white=gives_white, red=not gives_white)

    rivals = [gain(lover) for lover in range(len(view.players)) if lover != seat]
    return gain(seat) - _ENVY * sum(rivals) / len(rivals)


def _reading(view: View, guesses: Sequence[Guess]) -> Guess | None:
    """A guess that cannot miss, or the one Lover whom a finished tale suits best."""
    for guess in guesses:
        if view.lovers[guess.lover].makers == (guess.priestess,):
            return guess
    if type(view.phase) is not roses.Passing:
        return None
    fits = [0.0] * len(view.players)
    for place, each in enumerate(view.invocations):  # She says first what matters most.
        sign = 1 if each.trait in view.rules.white_traits else -1
        for lover, drawn in enumerate(each.drawn):
            fits[lover] += sign * bool(drawn) / (1 + place // 2)
    hers = [g for g in guesses if g.priestess == view.teller in view.lovers[g.lover].makers]
    most = max([fits[guess.lover] for guess in hers], default=0)
    finest = [guess for guess in hers if fits[guess.lover] == most]
    # A tale that suits the teller's own Lover best says nothing of her Favorite.
    return finest[0] if len(finest) == 1 and most > fits[finest[0].priestess] else None


class TalePlayouts(Playouts[Rules, State, Action]):
    """The last tale of a large table is far away. So: a tale or so of random play, and a count."""

    steps = 20
    lead = 3
    """A lead of so many Roses is thought to make a win *e* times as likely."""

    def guess(self, state: State) -> list[float]:
        """The softmax of the scores."""
        scores = list(map(self.rules.score, state.whites, state.reds))
        most = max(scores)
        weights = [math.exp((score - most) / self.lead) for score in scores]
        total = sum(weights)
        return [weight / total for weight in weights]


LORE: Final = Lore(
    game=roses.GAME,
    leanings=Leanings(weights={roses.End: 0.25}),
    sensible=sensible,
    strong=strong,
    playouts=TalePlayouts,
)
