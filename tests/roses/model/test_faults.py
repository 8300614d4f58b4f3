from random import Random

import attrs
import pytest
from attrs import evolve

import ritualdice as rd
from ritualdice import roses
from ritualdice.roses import Invocation, Outcome, Over, Passing, Settling, Verdict
from tests.roses.support import (
    LOVERS,
    SHEETS,
    challenged,
    counted,
    duelling,
    played,
    staking,
    table,
)
from tests.support import Table

NEW = Table.new(roses.GAME, 4).state
WRITING = played(Table(roses.GAME, NEW), f"Ann create {SHEETS[0]}").state
FRESH = table().state
TOLD = played(table(), "Ann invoke honest", "Bo draw honest", "Ann invoke lustful").state
OPEN = challenged().state
RETURNING = played(challenged(), "Ann recant").state
CHOOSING = played(challenged(), "Ann insist").state
ASKING = played(challenged(), "Ann insist", "Ann choose Cy").state
STAKING = staking().state
STAKED = played(staking(), "Cy stake 6").state
DUEL = duelling(7, 6).state
TIED = counted((3, 0, 3, 2), (1, 1, 1, 0)).state
NO_REDS = counted((1, 0, 0, 0), (0, 0, 0, 0)).state
NOBODY = (0, 0, 0, 0)


def in_phase(state, **fields):
    return evolve(state, phase=evolve(state.phase, **fields))


def in_dispute(**fields):
    return in_phase(OPEN, dispute=evolve(OPEN.phase.dispute, **fields))


def with_first(state, field, value):
    return evolve(state, **{field: (value, *getattr(state, field)[1:])})


def ended(state, *outcome):
    return evolve(state, phase=Over(Outcome(*outcome)))


BY_SEAT = ("priestesses", "lovers", "whites", "reds", "exposed", "guesses")
BROKEN = [
    *((evolve(TOLD, **{name: getattr(TOLD, name)[1:]}), "one entry for each") for name in BY_SEAT),
    (evolve(TOLD, invocations=(Invocation("honest", 1, (0,)),)), "one entry for each"),
    (with_first(NEW, "lovers", LOVERS[0]), "Ann has a sheet"),
    (in_phase(NEW, seats=(0, 2, 3)), "Bo's sheet is wrong. A Lover has 2"),
    (with_first(FRESH, "lovers", evolve(LOVERS[0], beauties=("hair", "beard"))), "list's order"),
    (with_first(FRESH, "exposed", ("honest",)), "Ann's own Virtues"),
    (with_first(FRESH, "exposed", ("hair",)), "can be exposed"),
    (with_first(FRESH, "exposed", ("lustful", "crafty")), "can be exposed"),
    (with_first(WRITING, "whites", 1), "Before the deal"),
    (evolve(FRESH, phase=roses.Dealing()), "Before the deal"),
    (evolve(FRESH, makers=()), "maker of one Lover"),
    (evolve(FRESH, makers=(1, 1, 2, 3)), "maker of one Lover"),
    (evolve(table(5, deal="never_own").state, makers=(1, 0, 2, 4, 3)), "the Lover that it made"),
    (with_first(FRESH, "guesses", Verdict(3, 2, False)), "verdict on Ann's"),
    (with_first(FRESH, "guesses", Verdict(3, 1, True)), "verdict on Ann's"),
    (with_first(FRESH, "guesses", Verdict(0, 1, False)), "Ann has guessed an answer"),
    (with_first(FRESH, "guesses", Verdict(1, 1, False)), "Ann has guessed an answer"),
    (with_first(FRESH, "whites", 53), "more Roses than a Well"),
    (with_first(FRESH, "reds", 53), "more Roses than a Well"),
    (evolve(FRESH, invocations=(Invocation("hair", 1, NOBODY),)), "each entered once"),
    (evolve(FRESH, invocations=(Invocation("honest", 1, NOBODY),) * 2), "each entered once"),
    (evolve(TOLD, rules=roses.Rules(invocations_per_tale=1)), "limit of 1"),
    (with_first(TOLD, "invocations", Invocation("honest", 1, (0, 2, 0, 0))), "Bo has drawn more"),
    (with_first(TOLD, "invocations", Invocation("honest", 1, (0, 0, 1, 0))), "Cy has drawn more"),
    (with_first(OPEN, "invocations", Invocation("lustful", 2, (0, 2, 1, 0))), "Cy has drawn more"),
    (with_first(TOLD, "reds", 0), "Ann holds fewer red"),
    (evolve(FRESH, stake=0), "secret stake"),
    (evolve(STAKING, stake=0), "secret stake"),
    (evolve(STAKED, stake=None), "secret stake"),
    (evolve(OPEN, tales=4), "all 4 have closed"),
    (in_phase(NEW, seats=(1, 0, 2, 3)), "in order"),
    (evolve(TOLD, phase=Passing(())), "at least one"),
    (evolve(TOLD, phase=Passing((1, 1))), "in order"),
    (evolve(FRESH, phase=Passing((1,))), "no invocation"),
    (in_dispute(interrupted=Passing(())), "at least one"),
    (in_dispute(challenger=0), "teller does not play"),
    (evolve(TOLD, phase=roses.Answering(roses.Dispute(1, "honest", roses.Telling()))), "over an"),
    (in_dispute(challenger=2), "drawn nothing"),
    (in_phase(RETURNING, seats=(0, 1)), "those that drew"),
    (in_phase(evolve(RETURNING, invocations=()), seats=()), "those that drew"),
    (in_phase(ASKING, champion=1), "cannot be the Champion"),
    (in_phase(DUEL, champion=1), "cannot be the Champion"),
    (in_phase(CHOOSING, offers=(1,)), "without the challenger"),
    (in_phase(CHOOSING, declined=(3, 2)), "in order"),
    (in_phase(CHOOSING, declined=(0, 2, 3)), "Every Lover has declined"),
    (in_phase(ASKING, declined=(2,)), "asked again"),
    (in_phase(STAKING, seats=(0, 1)), "one duellist or both"),
    (evolve(STAKED, stake=7), "Cy has staked more"),
    (in_phase(DUEL, challenger_stake=8), "Bo has staked more"),
    (in_phase(DUEL, champion_stake=7), "Cy has staked more"),
    (in_phase(DUEL, challenger_stake=0, champion_stake=0), "no dice"),
    (evolve(TIED, tales=3), "when all 4 tales"),
    (evolve(TIED, invocations=(Invocation("honest", 1, NOBODY),)), "when all 4 tales"),
    *(
        (state, "The ending is not")
        for state in (
            in_phase(TIED, seats=(0,)),
            in_phase(TIED, seats=(0, 1)),
            in_phase(TIED, seats=(2, 0)),
            evolve(TIED, phase=Settling((0, 1), 1)),
            evolve(TIED, phase=Settling((0, 3), 0)),
            evolve(TIED, phase=roses.Crowning(1, 0)),
            evolve(TIED, phase=roses.Crowning(0, None)),
            evolve(TIED, phase=roses.Contesting(0, 3, 0)),
            in_phase(NO_REDS, red_lover=0),
            ended(TIED, (), 1, 1, 2, 0, "low"),
            ended(TIED, (1,), 2, 1, 2, 0, "low"),
            ended(TIED, (0,), 2, 1, 2, 0, "low"),
            ended(TIED, (0,), 1, 3, 0, 0, "low"),
            ended(NO_REDS, (0,), 1, None, None, 0, "high"),
        )
    ),
]


@pytest.mark.parametrize(("state", "fault"), BROKEN, ids=[fault for _, fault in BROKEN])
def test_an_impossible_state_has_its_one_fault(state, fault):
    (found,) = roses.GAME.faults(state)
    assert fault in found


def test_an_edited_save_is_refused():
    text = rd.dump_state(roses.GAME, STAKED)
    assert rd.load_state(roses.GAME, text) == STAKED
    before, _, after = text.rpartition("6")
    with pytest.raises(rd.LoadError, match="staked more"):
        rd.load_state(roses.GAME, f"{before}9{after}")


def test_any_mix_of_two_states_is_refused_or_can_be_played_on():
    states = [NEW, WRITING, FRESH, TOLD, OPEN, RETURNING, ASKING, STAKED, DUEL, TIED, NO_REDS]
    playable = 0
    for state in states:
        for field in attrs.fields_dict(roses.State):
            for value in {getattr(other, field) for other in states}:
                mixed = evolve(state, **{field: value})
                if not list(roses.GAME.faults(mixed)):
                    match = rd.Match.from_state(roses.GAME, mixed, seed=0)
                    while match.awaiting:
                        match = match.play(
                            roses.stand_in(match.state, match.awaiting[0], Random(0))
                        )
                    assert match.outcome
                    playable += 1
    assert playable > 100
