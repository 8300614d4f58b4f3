"""What makes a state impossible."""

from collections.abc import Iterator

from ritualdice._core import in_order
from ritualdice.authoring import joined

from .lovers import BLANK, refuse_sheet, written
from .phases import (
    Asking,
    Choosing,
    Contesting,
    Creating,
    Crowning,
    Dealing,
    Duelling,
    InChallenge,
    InTale,
    Over,
    Passing,
    Returning,
    Settling,
    Staking,
    staker,
)
from .rules import is_misdeal
from .state import State, aggrieved, disputable_reds, start, teller, verdicts
from .wells import judge, most_favored, reddest, well

_UNTOUCHED = (
    *("makers", "whites", "reds", "exposed", "guesses", "earlier_guesses"),
    *("tales", "invocations", "stake"),
)
"""The fields of a state that nothing changes before the deal."""


def faults(state: State) -> Iterator[str]:
    """Each check relies on those before it, so only the first that finds anything reports."""
    for check in (_size_faults, _sheet_faults, _deal_faults, _rose_faults, _phase_faults):
        if found := list(check(state)):
            yield from found
            return


def _size_faults(state: State) -> Iterator[str]:
    by_seat = [state.priestesses, state.lovers, state.whites, state.reds, state.exposed]
    by_seat += [state.guesses, *(invocation.drawn for invocation in state.invocations)]
    if any(len(entries) != len(state.players) for entries in by_seat):
        yield "Each list that goes by seat must have one entry for each player."


def _sheet_faults(state: State) -> Iterator[str]:
    rules, phase = state.rules, state.phase
    for seat, (lover, exposed) in enumerate(zip(state.lovers, state.exposed, strict=True)):
        player = state.players[seat]
        if isinstance(phase, Creating) and seat in phase.seats:
            if lover != BLANK:
                yield f"{player} has a sheet, and has yet to write one."
        elif refusal := refuse_sheet(lover.traits, rules):
            yield f"{player}'s sheet is wrong. {refusal.message}"
        elif lover != written(lover.traits, lover.name, rules):
            yield f"{player}'s sheet must have each trait under its own list, in the list's order."
        exposable = {*rules.white_traits} & {*lover.traits} | {*rules.current_inconsistencies}
        if list(exposed) != sorted(exposable.intersection(exposed)):
            yield f"Only Inconsistencies and {player}'s own Virtues can be exposed, in order."


def _deal_faults(state: State) -> Iterator[str]:
    makers, rules = state.makers, state.rules
    if isinstance(state.phase, Creating | Dealing):
        fresh = start(state.players, rules)
        if any(getattr(state, field) != getattr(fresh, field) for field in _UNTOUCHED):
            yield "Before the deal there are only names and sheets."
        return
    if sorted(makers) != list(range(len(state.players))):
        yield "Each Priestess must be the maker of one Lover."
        return
    if is_misdeal(makers, rules):
        yield "A seat plays the Lover that it made, and the rules forbid that."
    for seat, verdict in verdicts(state):
        if verdict.correct != (makers[verdict.lover] == verdict.priestess):
            yield f"The verdict on {state.players[seat]}'s guess does not fit the deal."
        if verdict.priestess in (seat, makers[seat]) and not rules.guess_known:
            yield f"{state.players[seat]} has guessed an answer that was known."


def _rose_faults(state: State) -> Iterator[str]:
    rules, invocations = state.rules, state.invocations
    if min(well(state, "white"), well(state, "red")) < 0:
        yield "The Lovers hold more Roses than a Well had."
    invocable = {*rules.white_traits, *rules.current_inconsistencies}
    invoked = [invocation.trait for invocation in invocations]
    if len(invocable.intersection(invoked)) != len(invoked):
        yield "A tale's invocations are Virtues and Inconsistencies, each entered once."
    if rules.trait_once and any(invocation.times > 1 for invocation in invocations):
        yield "The tale has invoked a trait twice, and the rules allow it once."
    limit = rules.invocations_per_tale
    if limit and sum(invocation.times for invocation in invocations) > limit:
        yield f"The tale has more invocations than the limit of {limit}."
    for seat, (player, lover) in enumerate(zip(state.players, state.lovers, strict=True)):
        seen = set(lover.traits).intersection(state.exposed[seat])
        if any(i.drawn[seat] > (i.times if i.trait in seen else 0) for i in invocations):
            yield f"{player} has drawn more than was invoked, or for a trait not seen to be his."
        if disputable_reds(state, seat) > state.reds[seat]:
            yield f"{player} holds fewer red Roses than a recant would let him return."


def _phase_faults(state: State) -> Iterator[str]:
    phase, all_tales = state.phase, state.rules.tales_each * len(state.players)
    if (state.stake is None) != (staker(phase) is None):
        yield "There is a secret stake just when one duellist has staked and the other has not."
    if isinstance(phase, InTale | InChallenge) and state.tales >= all_tales:
        yield f"A tale goes on, but all {all_tales} have closed."
    if isinstance(phase, Creating | Passing):
        yield from _waiting_faults(state, phase)
    elif isinstance(phase, InChallenge):
        yield from _challenge_faults(state, phase)
    elif isinstance(phase, Settling | Crowning | Contesting | Over):
        if state.tales != all_tales or state.invocations:
            yield f"The Roses are counted when all {all_tales} tales have closed."
        if not _is_earned(state, phase):
            yield "The ending is not one that the Roses and the deal can give."


def _waiting_faults(state: State, phase: Creating | Passing) -> Iterator[str]:
    if not phase.seats or not in_order(phase.seats):
        yield "The awaited seats must be at least one, in order."
    if isinstance(phase, Passing) and not state.invocations:
        yield "A tale has ended with no invocation."


def _challenge_faults(state: State, phase: InChallenge) -> Iterator[str]:
    dispute = phase.dispute
    challenger, drew = dispute.challenger, aggrieved(state, dispute.trait)
    if isinstance(dispute.interrupted, Passing):
        yield from _waiting_faults(state, dispute.interrupted)
    if challenger == teller(state) or dispute.trait not in state.rules.current_inconsistencies:
        yield "A Challenge is made over an Inconsistency, by a Lover whom the teller does not play."
    if isinstance(phase, Returning):
        if not drew or phase.seats != drew:
            yield "The seats that are to return Roses must be those that drew them."
    elif challenger not in drew:
        yield "The challenger has drawn nothing for the Inconsistency that he names."
    if isinstance(phase, Asking | Staking | Duelling) and phase.champion == challenger:
        yield "The challenger cannot be the Champion."
    if isinstance(phase, Choosing | Asking):
        yield from _search_faults(state, phase)
    elif isinstance(phase, Staking | Duelling):
        yield from _stake_faults(state, phase)


def _search_faults(state: State, phase: Choosing | Asking) -> Iterator[str]:
    for seats in (phase.offers, phase.declined):
        if phase.dispute.challenger in seats or not in_order(seats):
            yield "Those who offered or declined are listed in order, without the challenger."
    if len(phase.declined) >= len(state.players) - 1:
        yield "Every Lover has declined, and the teller has not recanted."
    if isinstance(phase, Asking) and phase.champion in phase.declined:
        yield "A Lover who has declined is being asked again."


def _stake_faults(state: State, phase: Staking | Duelling) -> Iterator[str]:
    challenger, champion = phase.dispute.challenger, phase.champion
    if isinstance(phase, Duelling):
        stakes = {challenger: phase.challenger_stake, champion: phase.champion_stake}
        if not any(stakes.values()):
            yield "A duel with no dice is not rolled."
    else:
        stakes = {
            seat: state.stake or 0 for seat in (challenger, champion) if seat == staker(phase)
        }
        if phase.seats not in ((challenger,), (champion,), joined((challenger,), champion)):
            yield "The seats that are to stake must be one duellist or both, in order."
    for seat, stake in stakes.items():
        if stake > state.whites[seat]:
            yield f"{state.players[seat]} has staked more white Roses than he holds."


def _is_earned(state: State, phase: Settling | Crowning | Contesting | Over) -> bool:
    favored, red = most_favored(state), reddest(state)
    if isinstance(phase, Settling):
        if phase.true_lover not in (None, *favored):
            return False
        level = favored if phase.true_lover is None else red
        return len(phase.seats) > 1 and phase.seats == tuple(s for s in level if s in phase.seats)
    if not isinstance(phase, Over):
        return phase.true_lover in favored and phase.red_lover in (red or (None,))
    outcome = phase.outcome
    moon = outcome.moon if red else state.rules.moon
    return outcome.red_lover in (red or (None,)) and any(
        outcome == judge(state, seat, outcome.red_lover, outcome.white_mask, moon)
        for seat in favored
    )
