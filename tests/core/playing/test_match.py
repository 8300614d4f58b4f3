import copy
import pickle
import sys

import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice._core import unfold
from ritualdice.starboard import GAME, Decline, DieRolled, DieTaken, Move, Place, Roll
from tests.support import playout


def opened(seed=None):
    return rd.Match.start(GAME, ["Ann", "Bo"], seed=seed).extend([Place(0, "A"), Place(1, "C")])


def shuffled(actions):
    there_and_back = [
        Move(0, "A", "AB"),
        Move(1, "C", "CD"),
        Move(0, "AB", "A"),
        Move(1, "CD", "C"),
    ]
    return opened().extend(there_and_back * (actions // 4))


@pytest.fixture(scope="module")
def long():
    match = max((playout(GAME, 5, seed, 600) for seed in range(3)), key=lambda m: m.action_count)
    assert match.action_count > 520
    return match


def test_a_seed_answers_each_roll_at_once():
    before = opened("s")
    match = before.play(Roll(0))
    assert [type(event) for event in match.last_events()] == [DieTaken, DieRolled]
    assert (match.action_count, before.action_count) == (4, 2)
    assert [match.moves_by(seat) for seat in (0, 1, None)] == [2, 1, 1]
    assert GAME.check(match.state, rd.Rolled((1,))).code == "no_roll_due"


def test_without_a_seed_the_host_rolls():
    waiting = opened().play(Roll(0))
    assert GAME.chance(waiting.state) == rd.Dice(1, 6)
    match = waiting.play(rd.Rolled((2,)), expect=waiting.ticket(None))
    assert match.last_events() == (DieRolled(0, 2, "rose", usable=True),)
    with pytest.raises(rd.StaleAction, match="The host has acted since"):
        match.play(Decline(0)).play(Roll(1)).play(rd.Rolled((2,)), expect=waiting.ticket(None))


def test_a_stale_check_leaves_a_bad_seat_to_the_game():
    with pytest.raises(rd.IllegalAction, match="No such seat"):
        opened().play(Roll(7), expect=opened().ticket(0))


def test_the_story_is_every_event_for_that_seat(long):
    state, told = long.at(0).state, []
    for action in long.actions:
        state, events = unfold(GAME, state, action)
        told.append([event for event in events if 1 in event.audience])
    for since in (0, 1, 255, 256, 300, long.action_count):
        assert long.events(1, since) == tuple(event for step in told[since:] for event in step)


@pytest.mark.parametrize("n", [0, 3, 255, 256, 257, 512, 520])
def test_a_match_is_cut_and_joined_again(long, n):
    assert long.at(n).actions == long.actions[:n]
    assert long.actions_since(n) == long.actions[n:]
    joined = long.at(n).extend(long.actions_since(n))
    assert (joined, hash(joined), joined.last_events()) == (long, hash(long), long.last_events())


def test_rows_are_taken_one_by_one_or_without_their_rolls(long):
    match = start = long.at(0)
    for action in long.actions:
        match = match.extend([action])
    assert match == long == start.extend(a for a in long.actions if not isinstance(a, rd.Rolled))


def test_a_take_back_repeats_the_roll():
    match = opened("s").play(Roll(0))
    in_the_air = match.at(3)
    assert (
        in_the_air.extend([])
        == in_the_air.play(match.actions[3])
        == match.at(2).play(Roll(0))
        == match
    )
    assert in_the_air.play(Decline(0)) == match.play(Decline(0))
    assert rd.load_match(GAME, rd.dump_match(in_the_air)) == in_the_air
    with pytest.raises(rd.IllegalAction, match="the seed gives another result"):
        in_the_air.play(rd.Rolled((match.actions[3].values[0] % 6 + 1,)))


def test_branches_do_not_disturb_each_other():
    trunk = shuffled(252).play(Move(0, "A", "AB"))
    one, other = trunk.play(Move(1, "C", "CD")), trunk.play(Move(1, "C", "BC"))
    assert (trunk.action_count, one.actions[-1].target, other.actions[-1].target) == (
        255,
        "CD",
        "BC",
    )
    assert one != other
    assert opened(1) != opened("1")
    assert one != "one"


def test_a_match_of_100_000_actions_is_an_ordinary_value():
    match = shuffled(100_000)
    assert sys.getrecursionlimit() < 10_000
    for twin in (pickle.loads(pickle.dumps(match)), copy.deepcopy(match)):
        assert (twin, hash(twin)) == (match, hash(match))
    assert repr(match) == "<Match of starboard for Ann, Bo after 100,002 actions>"


def test_a_match_from_a_position_is_saved_with_it():
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "air"}})
    match = rd.Match.from_state(GAME, state, seed=5).play(Move(0, "A", "AB"))
    loaded = rd.load_match(GAME, rd.dump_match(match))
    assert (loaded, loaded.at(0).state, loaded.outcome.winners) == (match, state, (0,))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda m: m.at(3), "n must be from 0 to 2, not 3"),
        (lambda m: m.actions_since(-1), "n must be from 0 to 2"),
        (lambda m: m.events(0, since=True), "since must be a whole number"),
        (lambda m: m.events(2), "seat must be a seat"),
        (lambda m: m.moves_by(-1), "seat must be a seat"),
        (lambda m: m.play(Roll(0), expect="1"), "expect must be a ticket"),
        (lambda m: m.play(Roll(0), expect=1), "expect must be a ticket"),
        (lambda m: m.snapshot(0, since=0), "since must be a cursor"),
        (lambda m: m.extend(Roll(0)), "an iterable of actions, not a starboard.Roll"),
        (lambda m: rd.Match.start("starboard", ["a", "b"]), "game must be of type Game"),
        (lambda m: rd.Match.from_state(GAME, m), "needs its own State, not a Match"),
        *(
            (lambda m, seed=seed: rd.Match.start(GAME, ["a", "b"], seed=seed), "seed")
            for seed in (True, 1.5, b"x", 10**5000, "\ud800")
        ),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(rd.InvalidInput, match=message):
        call(opened())
