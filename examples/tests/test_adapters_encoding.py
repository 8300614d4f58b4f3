"""What the two adapters share. The games under `SWITCHES` serve their tests too."""

import pytest
from hosts_support import playout

import ritualdice as rd
from ritualdice import starboard

np = pytest.importorskip("numpy")

from ritualdice_examples.adapters import encoding  # noqa: E402

SWITCHES = {
    "as_written": starboard.Rules(turn_limit=40),
    "drawn": starboard.Rules(turn_limit=40, token_choice="random"),
    "all_switched": starboard.Rules(
        turn_limit=30,
        destroyed="discard",
        must_place=True,
        token_choice="random",
        attack_table=starboard.Rules().attack_table.with_result("plain", "plain", "destruction"),
        die_faces=("element", "rose", "moon"),
        roses_each=7,
        points_to_win=4,
        winner_keeps_token=True,
    ),
}
every_table = pytest.mark.parametrize(
    ("players", "rules"),
    [
        pytest.param(players, rules, id=f"{players}-{name}")
        for players in (2, 5)
        for name, rules in SWITCHES.items()
    ],
)


def test_ids_are_those_of_the_manual():
    view = starboard.view(starboard.new_game(["Ann", "Bo"]), 1)
    ids = {0: "roll", 1: "decline", 2: "place A", 11: "place EA", 12: "move A AB"}
    ids |= {41: "move EA DE", 42: "hide water A", 101: "hide light_moon EA", 111: "hide EA"}
    for number, text in ids.items():
        assert encoding.action_of(1, number) == starboard.parse_action(view, text)
    assert encoding.ACTION_COUNT == 2 + 10 + 2 * 15 + 7 * 10


def test_every_id_comes_back_in_ascending_order_from_numpy_integers():
    for seat in range(5):
        actions = [encoding.action_of(seat, number) for number in np.arange(112, dtype=np.int32)]
        assert {action.seat for action in actions} == {seat}
        assert encoding.action_ids(reversed(actions)) == list(range(112))


@pytest.mark.parametrize("number", [-1, 112, 10**30, 2.0, True, None, "2", [2], [[1], []]])
def test_a_bad_id_is_refused(number):
    with pytest.raises(rd.InvalidInput, match="a whole number from 0 to 111"):
        encoding.action_of(0, number)


@pytest.mark.parametrize("players", [1, 6, 10**12, True, 2.0, "2"])
def test_a_bad_number_of_players_is_refused(players):
    with pytest.raises(rd.InvalidInput, match="players must be 2 to 5"):
        encoding.names(players)


def test_features_count_players_from_the_viewer():
    roses = {"Ann": {"A": "fire"}, "Bo": {"C": "dark_moon", "D": "plain"}, "Cy": {"E": "plain"}}
    parts = encoding.features(starboard.view(starboard.position(roses), 1))
    marks = {name: np.argwhere(part).tolist() for name, part in parts.items() if part.any()}
    del marks["supply"]
    assert marks == {
        "seat": [[1]],
        "owner": [[0, 2], [2, 0], [3, 0], [4, 1]],
        "kind": [[0, 0], [2, 1]],
        "token": [[2, 4]],
        "phase": [[1]],
        "to_play": [[2]],
    }
    assert np.allclose(parts["supply"], [[0.6, 1, 0], [0.8, 1, 1], [0.8, 0.75, 1]])


def test_a_kept_token_is_marked_as_face_up():
    roses = {"Ann": {"A": "fire", "C": "air"}, "Bo": {"AB": "plain", "D": "plain"}}
    state = starboard.position(roses, rules=starboard.Rules(winner_keeps_token=True))
    state = starboard.apply(state, starboard.Move(0, "A", "AB"))
    for seat in 0, 1:
        face_up = encoding.features(starboard.view(state, seat))["face_up"]
        assert [starboard.SPACES[n] for n in np.flatnonzero(face_up)] == ["AB"]


@every_table
def test_an_observation_loses_nothing_of_its_view(players, rules):
    seen = {}
    for seed in range(4):
        match = playout(starboard.GAME, players, seed, rules=rules)
        state = match.at(0).state
        for action in match.actions:
            state = starboard.apply(state, action)
            for view in (starboard.view(state, seat) for seat in (0, 1, None)):
                numbers = encoding.observation(view)
                assert 0 <= numbers.min() <= numbers.max() <= 1
                assert seen.setdefault(numbers.tobytes(), view) == view
    assert len(seen) > 100


def test_rewards_sum_to_nothing():
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "plain"}})
    assert encoding.rewards(state) == [0, 0]
    assert encoding.rewards(starboard.apply(state, starboard.Move(0, "A", "AB"))) == [1, -1]
    points = dict.fromkeys(["A", "B", "C", "D", "EA"], "plain")
    state = starboard.position({"Ann": {"BC": "air"}, "Bo": points, "Cy": {"CD": "air"}}, turn=1)
    won = starboard.apply(state, starboard.Move(1, "EA", "E"))
    assert encoding.rewards(won) == [-0.5, 1, -0.5]
