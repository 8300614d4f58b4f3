"""The slow tests: the laws, drawn campaigns, and whatever is tried exhaustively."""

import pickle
from random import Random

import attrs
import pytest
from polaris_burning import BURNING, Burn

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice import testing
from tests.support import NAMES, Unreached, playout

from .support import HEART, VETERAN, bidding, filled, playing
from .test_solver import brute_force, small_conflict
from .test_view import FATES

WRONG_KNIGHTS = (filled(ice=7, light=7).advanced("ice"), VETERAN.advanced("ice"))
DEATH = p.Effect("knight", "death")


@pytest.mark.filterwarnings("error:No match of")
def test_the_seven_laws():
    testing.check_laws(p.GAME, examples=8, max_moves=250)


@pytest.mark.parametrize("seed", range(100, 106))
def test_the_solver_agrees_with_brute_force_on_five_traits(seed):
    state = small_conflict(seed, 5)
    assert p.solve_bidding(state) == brute_force(state)


def written_attempts(state, seat):
    """What the made-up attempts seldom hit on: wrong sheets, wrong names and a death."""
    knights = (*WRONG_KNIGHTS, *filter(None, state.knights))
    bonds = [p.Bond(seat, "comrade", "Nobody")]
    others = [p.Bid(seat, "Wand"), p.Narrate(seat, [DEATH]), p.Settle(seat, [DEATH])]
    if isinstance(state.phase, p.Bidding) and (bids := state.phase.conflict.bids):
        seats = p.view(state, None).roles
        others += [p.Object(getattr(seats, moon), moon, bids[-1].trait) for moon in p.Moon]
    if isinstance(state.phase, p.Advancing):
        others += [p.Advance(state.phase.heart, base) for base in p.Attribute]
    return [*(p.Enlist(seat, k) for k in knights), *bonds, *others]


def test_drawn_campaigns_reach_every_phase_event_and_refusal():
    unreached = Unreached.of(p)
    chatty = rd.Match.start(p.GAME, NAMES[:4], seed=0)
    for line in ("enlist novice", "say: Hail.", "bond relative Al", "retire"):
        chatty = chatty.play(p.parse_action(chatty.view(0), line))
    unreached.survey(chatty, lambda state, seat: written_attempts(state, 0))
    burning = rd.Match.from_state(BURNING, bidding().state).play(Burn(HEART, "Lamp"))
    unreached.game = BURNING
    unreached.survey(burning.play(p.Pass(HEART)), lambda state, seat: [p.Bid(HEART, "Lamp")])
    unreached.game = p.GAME
    switches = [{"seating": "gm", "nemesis": True}, {"scene_order": "rotation"}, {}]
    # A few of these campaigns are enough, and the most varied come first.
    for seed in (18, 13, 59, 1, *range(60)):
        match = playout(p.GAME, 4, seed, 250, p.Rules(**switches[seed % 3]))
        unreached.survey(match, written_attempts)
        if not unreached.names:
            break
    assert unreached.names == set()


def test_a_drawn_novice_turns_veteran_and_is_at_last_corrupted():
    match, rng = rd.Match.start(p.GAME, NAMES[:4], seed=1), Random(1)
    match = match.play(p.parse_action(match.view(0), "enlist novice"))
    while not match.state.departed:
        listed = match.legal_actions(rng.choice(match.awaiting))
        # Nobody stops, joins or retires, and nobody is hurt.
        calm = [
            a
            for a in listed
            if not isinstance(a, p.Stop | p.Enlist | p.Retire) and a != p.Narrate(a.seat, [DEATH])
        ]
        match = match.play(rng.choice(calm)) if calm else match
    story = match.events(None)
    lines = [event.attributes for event in story if isinstance(event, p.Advanced)]
    assert [line.zeal or -line.weariness for line in lines] == [1, -1, -2, -3, -4, -5, -6, -7]
    assert story.count(p.Promoted("Vega")) == 1
    assert match.state.departed[0].end == "corrupted"


def test_thousands_of_departed_knights_hash_compare_pickle_and_save():
    state = attrs.evolve(playing().state, departed=FATES)
    for copy in (
        pickle.loads(pickle.dumps(state)),
        rd.load_state(p.GAME, rd.dump_state(p.GAME, state)),
    ):
        assert (copy, hash(copy)) == (state, hash(state))
