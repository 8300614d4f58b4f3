"""The duel: secret stakes, the roll, and what the loser pays."""

from ritualdice import Audience, Dice, Refusal, Rolled
from ritualdice.authoring import Asks, Throws, Verb, changed, counted, without

from .._model.actions import Stake
from .._model.events import DuelEnded, DuelRolled, Event, Staked, StakesShown, Step, Throw
from .._model.phases import MOST_TIES, Dispute, Duelling, Staking, its_seats
from .._model.refusals import Why
from .._model.rules import compare, worth
from .._model.state import State, invocation_of, recorded
from .._model.wells import pay
from .challenge import take_back

FIXED_FORFEIT = 5


def stakes(state: State, phase: Staking, seat: int) -> tuple[Stake, ...]:
    return tuple([Stake(seat, count) for count in range(state.whites[seat] + 1)])


def refuse_stake(state: State, phase: Staking, stake: Stake) -> Refusal | None:
    whites = state.whites[stake.seat]
    if 0 <= stake.count <= whites:
        return None
    return Why.BAD_STAKE(whites=counted(whites, "white Rose"), count=stake.count, field="count")


def place_stake(state: State, phase: Staking, stake: Stake) -> Step:
    """Both choose in secret, and show at once."""
    seat = stake.seat
    hidden = (
        Staked(seat, stake.count, audience=Audience((seat,))),
        Staked(seat, None, audience=Audience((seat,), excluded=True)),
    )
    if state.stake is None:
        waiting = changed(phase, seats=without(phase.seats, seat))
        return changed(state, phase=waiting, stake=stake.count), hidden
    if seat == phase.champion:
        return _show_stakes(state, phase, hidden, attack=state.stake, defence=stake.count)
    return _show_stakes(state, phase, hidden, attack=stake.count, defence=state.stake)


def _show_stakes(
    state: State, phase: Staking, events: tuple[Event, ...], *, attack: int, defence: int
) -> Step:
    """If neither staked a die, nobody loses."""
    dispute, champion = phase.dispute, phase.champion
    events += (StakesShown(dispute.challenger, champion, attack, defence),)
    if attack == defence == 0:
        return _resume(changed(state, stake=None), dispute), (*events, DuelEnded(None, paid=0))
    duel = Duelling(dispute, champion, challenger_stake=attack, champion_stake=defence, ties=0)
    return changed(state, phase=duel, stake=None), events


def both_stakes(state: State, phase: Duelling) -> Dice:
    return Dice(phase.challenger_stake + phase.champion_stake, state.rules.sides)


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
        return _resume(state, dispute), (roll, DuelEnded(None, paid=0))
    return changed(state, phase=changed(phase, ties=phase.ties + 1)), (roll,)


def _forfeit(state: State, dispute: Dispute, roll: DuelRolled) -> Step:
    """The loser's Roses go back into the Well."""
    loser = roll.champion if roll.result == "win" else roll.challenger
    price = len(loser.faces) if state.rules.forfeit == "staked" else FIXED_FORFEIT
    after, paid = pay(state, loser.seat, "white", price)
    events = (roll, DuelEnded(loser.seat, paid))
    if roll.result == "win" and state.rules.victory_recants:
        return take_back(after, dispute, "defeated", *events)
    return _resume(after, dispute), events


def _resume(state: State, dispute: Dispute) -> State:
    """The tale goes on. The red Roses stay, and cannot be challenged again."""
    settled = changed(invocation_of(state, dispute.trait), drawn=(0,) * len(state.players))
    return changed(state, phase=dispute.interrupted, invocations=recorded(state, settled))


STAGES = (
    Asks(
        Staking,
        who=its_seats,
        now="a Challenge is open, and the duellists are choosing their stakes",
    ),
    Verb(Stake, during=Staking, options=stakes, refuse=refuse_stake, perform=place_stake),
    Throws(Duelling, dice=both_stakes, perform=fight),
)
