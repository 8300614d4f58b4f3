"""The exact chances of an attack."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Final, TypeAlias, get_args

import attrs

from ritualdice import AnyGame, Game, InvalidInput
from ritualdice._core import require, require_type, shared
from ritualdice.authoring import changed

from ._chapters.moving import refuse_move
from ._model.actions import Move
from ._model.board import NEIGHBOURS, Fighter
from ._model.events import Attacked
from ._model.phases import Choosing
from ._model.rules import Result
from ._model.state import State, owner, roses_of, token_at
from ._view import View, resample

_LEAST_DEALS: Final = 8
_DEALS_FOR_EACH_PAIR: Final = 30
"""After so many deals, the chance that a possible pair has not come up is under 1 in 10**12."""
_MOST_ROLLS: Final = 2_000
_NO_ODDS: Final = "This attack has no exact odds: "
_RESULTS: Final = get_args(Result)
_Pair: TypeAlias = tuple[Fighter, Fighter]


@attrs.frozen
class AttackOdds:
    """The chance of each result for the attacker. They add up to 1."""

    win: Fraction
    loss: Fraction
    stalemate: Fraction
    destruction: Fraction


def attack_odds(view: View, move: Move, *, game: AnyGame | None = None) -> AttackOdds:
    """An attack's chances, if a hidden token is equally likely to be any that the view allows.

    :param move: Any seat's attack, in turn or not.
    :param game: A variant, under whose rules the attack is played out, rolls included. Without
        one, the odds follow only the switches.
    :raises InvalidInput: If the move is refused, is no attack, or has no exact odds in the variant.

    >>> from ritualdice import starboard
    >>> state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "water"}})
    >>> print(attack_odds(starboard.view(state, 0), starboard.Move(0, "A", "AB")).win)
    3/4
    """
    require_type(view, View, "view")
    require(move, Move, "move", len(view.players))
    if game is None:
        if refusal := refuse_move(resample(view, Random(0)), Choosing(move.seat), move):
            raise InvalidInput(refusal.message)
    else:
        require_type(game, Game, "game")
    if view.rose_at(move.target) is None:
        raise InvalidInput(f"This move is no attack: {move.target} is empty.")
    chances = _by_the_table(view, move) if game is None else _by_playing(game, view, move)
    return AttackOdds(**{r: chances.get(r, Fraction(0)) for r in _RESULTS})


def attacks_on_offer(view: View, variant: AnyGame | None) -> dict[Move, dict[str, Fraction]]:
    """The odds of each attack that the viewer may make now, where it has exact odds."""
    seat = view.seat
    if seat is None or seat not in view.awaiting or not isinstance(view.phase, Choosing):
        return {}
    owners = {rose.space: rose.owner for rose in view.roses}
    targets = [space for space in owners if owners[space] != seat]
    if variant is None:
        own = [space for space in owners if owners[space] == seat]
        attacks = [Move(seat, s, t) for s in own for t in NEIGHBOURS[s] if t in targets]
        return {attack: _by_the_table(view, attack) for attack in attacks}
    odds = {}
    for action in variant.legal_actions(variant.resample(view, Random(0)), seat):
        if type(action) is Move and action.target in targets:
            with suppress(InvalidInput):
                odds[action] = _by_playing(variant, view, action)
    return odds


def _by_the_table(view: View, move: Move) -> dict[str, Fraction]:
    pairs = itertools.product(view.fighters(move.source), view.fighters(move.target))
    return dict(_shares(*itertools.starmap(view.rules.attack_table.result, pairs)))


@shared
def _shares(*results: Result) -> tuple[tuple[str, Fraction], ...]:
    return tuple((r, Fraction(results.count(r), len(results))) for r in _RESULTS if r in results)


def could_win_the_game(game: AnyGame, view: View, move: Move) -> bool:
    """Whether an attack that has odds could end the game with its maker among the winners."""
    attacks = (game.apply(state, move) for _, state in _deals(game, view, move))
    ends = (game.outcome(end) for after in attacks for end, _ in _after_any_rolls(game, after))
    return any(outcome and move.seat in outcome.winners for outcome in ends)


def _deals(game: AnyGame, view: View, move: Move) -> Iterator[tuple[_Pair, State]]:
    """States that fit the view, until they have shown each pair of fighters that is possible.

    Only a variant knows what its views rule out, so the game's own `resample` deals them.
    """
    unseen = set(itertools.product(view.fighters(move.source), view.fighters(move.target)))
    rng = Random(0)
    for deals in range(_DEALS_FOR_EACH_PAIR * max(1, len(unseen))):
        if deals >= _LEAST_DEALS and not unseen:
            return
        state = changed(game.resample(view, rng), phase=Choosing(move.seat))
        pair = token_at(state, move.source) or "plain", token_at(state, move.target) or "plain"
        unseen.discard(pair)
        yield pair, state


def _by_playing(game: AnyGame, view: View, move: Move) -> dict[str, Fraction]:
    """Each pair of fighters counts once, so the answer is a count and not an estimate."""
    found: dict[_Pair, dict[str, Fraction]] = {}
    for pair, state in _deals(game, view, move):
        chances = _played_out(game, state, move)
        if found.setdefault(pair, chances) != chances:
            raise InvalidInput(_NO_ODDS + "it depends on more secrets than its own two tokens.")
    totals = {r: sum(each.get(r, Fraction(0)) for each in found.values()) for r in _RESULTS}
    return {result: Fraction(total, len(found)) for result, total in totals.items() if total}


def _played_out(game: AnyGame, before: State, move: Move) -> dict[str, Fraction]:
    """The chance of each result in one state, over any rolls that follow the move."""
    if refusal := game.check(before, move):
        raise InvalidInput(refusal.message)
    after, events = game.perform(before, move)
    has_fought = any(isinstance(event, Attacked) for event in events)
    chances: dict[str, Fraction] = {}
    for end, chance in _after_any_rolls(game, after):
        if not has_fought and end.turns == before.turns:
            raise InvalidInput(_NO_ODDS + "it waits on a player's choice.")
        result = _result(before, end, move)
        chances[result] = chances.get(result, 0) + chance
    return chances


def _after_any_rolls(game: AnyGame, state: State) -> Iterator[tuple[State, Fraction]]:
    """Each state in which the dice can come to rest, with its chance."""
    branches = [(state, Fraction(1))]
    for state, chance in branches:
        if (due := game.chance(state)) is None:
            yield state, chance
            continue
        for rolled, each in due.outcomes():
            branches.append((game.apply(state, rolled), chance * each))
            if len(branches) > _MOST_ROLLS:
                raise InvalidInput(_NO_ODDS + f"its dice can fall in over {_MOST_ROLLS:,} ways.")


def _result(before: State, after: State, move: Move) -> Result:
    """Read what became of the two roses from the board, whatever a variant's events say."""
    bystanders = {*roses_of(before, move.seat)} - {move.source}
    attacker_fell = bystanders.issuperset(roses_of(after, move.seat))
    defender_fell = owner(after, move.target) != owner(before, move.target)
    if attacker_fell:
        return "destruction" if defender_fell else "loss"
    return "win" if defender_fell else "stalemate"
