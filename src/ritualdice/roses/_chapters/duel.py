"""The duel: secret stakes, the roll, and what the loser pays."""

import attrs

from ritualdice._core import Refusal, Rolled, counted, without

from .._model.actions import Action, Stake
from .._model.events import DuelEnded, DuelRolled, Event, Staked, StakesShown, Step, Throw
from .._model.phases import MOST_TIES, Dispute, Duelling, Staking
from .._model.refusals import Why
from .._model.rules import compare, worth
from .._model.state import Invocation, State, changed, invocation_of, plus, recorded
from .challenge import take_back
from .characters import audience

_FIXED_FORFEIT = 5


def staking_options(state: State, phase: Staking, seat: int) -> tuple[Action, ...]:
    if seat not in phase.seats:
        return ()
    return tuple([Stake(seat, count) for count in range(state.whites[seat] + 1)])


def refuse_stake(state: State, phase: Staking, stake: Stake) -> Refusal | None:
    whites = state.whites[stake.seat]
    if 0 <= stake.count <= whites:
        return None
    return Why.BAD_STAKE(whites=counted(whites, "white Rose"), count=stake.count)


def place_stake(state: State, phase: Staking, stake: Stake) -> Step:
    """Both choose in secret, and show at once. If neither staked a die, nobody loses."""
    seat, dispute, champion = stake.seat, phase.dispute, phase.champion
    events: tuple[Event, ...] = (
        Staked(seat, stake.count, audience=audience((seat,))),
        Staked(seat, None, audience=audience((seat,), excluded=True)),
    )
    if state.stake is None:
        waiting = Staking(dispute, champion, without(phase.seats, seat))
        return changed(state, waiting, stake=stake.count), events
    stakes = (state.stake, stake.count) if seat == champion else (stake.count, state.stake)
    events += (StakesShown(dispute.challenger, champion, *stakes),)
    if not any(stakes):
        return _resume(state, dispute), (*events, DuelEnded(None, 0))
    return changed(state, Duelling(dispute, champion, *stakes, ties=0)), events


def fight(state: State, phase: Duelling, rolled: Rolled) -> Step:
    """The highest roll wins. A tie is rolled again, and after the third nobody loses."""
    rules, dispute, split = state.rules, phase.dispute, phase.challenger_stake
    attack, defence = rolled.values[:split], rolled.values[split:]
    challenger = Throw(dispute.challenger, attack, worth(attack, rules))
    champion = Throw(phase.champion, defence, worth(defence, rules))
    roll = DuelRolled(challenger, champion, compare(attack, defence, rules))
    if roll.result != "tie":
        return _forfeit(state, dispute, roll)
    if phase.ties + 1 == MOST_TIES:
        return _resume(state, dispute), (roll, DuelEnded(None, 0))
    return changed(state, attrs.evolve(phase, ties=phase.ties + 1)), (roll,)


def _forfeit(state: State, dispute: Dispute, roll: DuelRolled) -> Step:
    """The loser's Roses go back into the Well."""
    rules, loser = state.rules, roll.champion if roll.result == "win" else roll.challenger
    price = len(loser.faces) if rules.forfeit == "staked" else _FIXED_FORFEIT
    paid = min(price, state.whites[loser.seat])
    after = changed(state, state.phase, whites=plus(state.whites, loser.seat, -paid))
    events = (roll, DuelEnded(loser.seat, paid))
    if roll.result == "win" and rules.victory_recants:
        return take_back(after, dispute, "defeated", events)
    return _resume(after, dispute), events


def _resume(state: State, dispute: Dispute) -> State:
    """The tale goes on. The red Roses stay, and cannot be challenged again."""
    settled = Invocation(
        dispute.trait, invocation_of(state, dispute.trait).times, (0,) * len(state.players)
    )
    return changed(state, dispute.interrupted, invocations=recorded(state, settled))
