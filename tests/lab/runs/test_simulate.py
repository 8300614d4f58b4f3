"""A run of games, and what its report counts."""

import functools
import pickle
import re
from random import Random

import numpy as np
import pandas as pd
import pytest

import ritualdice as rd
from ritualdice import lab, polaris, ravens, starboard
from tests.lab.support import PENNIES, THREE, baubles, heads, passive, some_ravens, tails
from tests.support import each_game


def test_rotation_parts_a_seats_luck_from_a_bots_skill():
    """Unlike coins always win for seat 1."""
    report = lab.simulate(PENNIES, [heads, tails], games=10)
    assert report.bots == ("heads", "tails")
    assert report.wins_by_seat == (lab.Rate(0, 10), lab.Rate(10, 10))
    assert report.wins_by_bot == (lab.Rate(5, 10), lab.Rate(5, 10))
    fixed = lab.simulate(PENNIES, [heads, tails], games=10, rotate=False)
    assert fixed.wins_by_bot == (lab.Rate(0, 10), lab.Rate(10, 10))
    assert (fixed.games, fixed.lengths, fixed.mean_length.estimate) == (10, (2,) * 10, 2)


def test_bots_move_one_seat_to_the_left():
    rows = lab.simulate(ravens.GAME, dict(zip("abc", THREE, strict=True)), games=4).rows()
    assert ["".join(row["players"]) for row in rows] == ["abc", "cab", "bca", "abc"]


def test_shared_drawn_and_unfinished_games_are_counted_apart():
    idle = [passive(ravens.GAME)] * 3
    shared = lab.simulate(ravens.GAME, idle, rules=ravens.Rules(roll_off=False), games=4)
    assert (shared.shared, shared.drawn, shared.unfinished) == (4, 0, 0)
    assert shared.wins_by_seat == (lab.Rate(4, 4),) * 3
    drawn = lab.simulate(ravens.GAME, idle, rules=ravens.Rules(munin_needs_bauble=True), games=4)
    assert (drawn.shared, drawn.drawn, drawn.unfinished) == (0, 4, 0)
    cut = lab.simulate(starboard.GAME, THREE, games=4, max_actions=3, measures={"m": baubles})
    assert (cut.shared, cut.drawn, cut.unfinished, cut.lengths) == (0, 0, 4, (3,) * 4)
    assert cut.wins_by_bot == (lab.Rate(0, 4, unfinished=4),) * 3
    assert cut.measures["m"].games == 0


@each_game
def test_each_row_is_a_game_that_can_be_replayed_and_saved(game):
    report = lab.simulate(game, [lab.random_bot] * 4, games=3, max_actions=150, seed="s")
    for number, row in enumerate(report.rows()):
        match = report.replay(number)
        winners = match.outcome.winners if match.outcome else ()
        assert (row["game"], row["seed"], row["players"]) == (number, match.seed, match.players)
        assert (row["winners"], row["length"]) == (winners, match.action_count)
        assert row["winning_bots"] == tuple(match.players[seat] for seat in winners)
        assert (row["result"] == "unfinished") == (match.outcome is None)
        assert rd.load_match(game, rd.dump_match(match)) == match
    with pytest.raises(rd.InvalidInput, match="from 0 to 2"):
        report.replay(3)


def test_a_seed_fixes_each_game_whatever_the_length_of_the_run():
    report = some_ravens(seed=1)
    assert some_ravens(seed=1) == report == pickle.loads(pickle.dumps(report))
    assert some_ravens(seed=1, games=5).rows() == report.rows()[:5]
    seeds = [row["seed"] for seed in (1, "1", 2) for row in some_ravens(seed=seed).rows()]
    assert len(set(seeds)) == 90


def test_measures_reach_the_report_and_pandas():
    measures = {
        "baubles": baubles,
        "rich": lambda match: baubles(match) > 10,
        "numpy": lambda match: np.mean(match.state.hoards),
        "numpy bool": lambda match: np.sum(match.state.hoards) > 10,
        "if any": lambda match: baubles(match) or None,
    }
    report = some_ravens(measures=measures)
    held = [baubles(report.replay(number)) for number in range(30)]
    frame = pd.DataFrame(report.rows())
    assert frame["baubles"].tolist() == held
    assert report.measures["baubles"].estimate == pytest.approx(frame["baubles"].mean())
    assert report.measures["numpy"].estimate == pytest.approx(sum(held) / 90)
    assert report.measures["rich"] == lab.Rate(sum(n > 10 for n in held), 30)
    assert report.measures["numpy bool"] == report.measures["rich"]
    assert report.measures["if any"].games == 30 - held.count(0) == frame["if any"].count() < 30


@pytest.mark.parametrize("measure", [lambda m: 1 / 0, lambda m: [3], lambda m: float("nan")])
def test_a_measure_that_fails_names_itself_and_the_seed(measure):
    seed = some_ravens(games=1).rows()[0]["seed"]
    with pytest.raises(rd.InvalidInput, match=rf"'odd' failed on game 0 \(seed {seed}\)"):
        some_ravens(measures={"odd": measure})


def test_a_measure_that_gives_text_is_tallied():
    def size(match):
        return None if baubles(match) == 0 else "large" if baubles(match) > 10 else "small"

    report = some_ravens(measures={"size": size, "baubles": baubles})
    held = [row["baubles"] for row in report.rows()]
    large, small = sum(n > 10 for n in held), sum(0 < n <= 10 for n in held)
    assert report.tallies == {"size": {"large": large, "small": small}}
    assert list(report.measures) == ["baubles"]
    assert [row["size"] for row in report.rows()].count("large") == large
    assert re.search(rf"size: small .* {small} of {large + small}\n", str(report))


def test_a_table_shows_only_the_commonest_texts_and_keeps_them_to_a_line():
    report = some_ravens(measures={"tale": lambda m: f"{m.seed}\n\x1b" * 30})
    assert len(report.tallies["tale"]) == 30
    assert str(report).count("\ntale: ") == 12
    assert "commonest of the 30 texts" in str(report)
    assert "\x1b" not in str(report)


def test_a_measure_cannot_mix_text_and_numbers():
    with pytest.raises(rd.InvalidInput, match="'mixed' gave text for some games and numbers"):
        some_ravens(measures={"mixed": lambda match: baubles(match) % 2 or "even"})


def test_a_measure_gets_the_match_that_a_host_would_have():
    seen = []
    lab.simulate(starboard.GAME, THREE[:2], games=2, seed=3, measures={"m": seen.append})
    assert max(match.action_count for match in seen) > 256
    for match in seen:
        hosted = rd.Match.start(starboard.GAME, match.players, seed=match.seed)
        bots, rng = dict(enumerate(THREE[:2])), Random(f"bots:{match.seed}")
        while action := lab.bot_action(hosted, bots, rng):
            hosted = hosted.play(action)
        assert (match, match.last_events()) == (hosted, hosted.last_events())


def test_numpys_integers_serve_as_arguments():
    whole = np.int64
    report = some_ravens(games=whole(4), seed=whole(7), max_actions=whole(900), jobs=whole(1))
    assert report == some_ravens(games=4, seed=7)
    assert report.replay(np.argmax(report.lengths)).action_count == max(report.lengths)
    assert report.usage(whole(2)) == report.usage(2)
    assert type(lab.SearchBot(ravens.GAME, whole(3)).iterations) is int
    assert type(lab.Rate(whole(1), whole(2)).count) is int
    start = report.replay(0).at(1)
    assert lab.bot_action(start, dict.fromkeys(np.arange(3), lab.random_bot), Random(1))
    with pytest.raises(rd.InvalidInput):
        report.replay(True)


def test_a_polaris_report_gives_conflicts_advances_and_fates_and_no_winners():
    rules = polaris.Rules(scene_limit=8)
    report = lab.simulate(polaris.GAME, [lab.sensible_bot(polaris.GAME)] * 4, rules=rules, games=2)
    for row in report.rows():
        match = report.replay(row["game"])
        won = [event.won for event in match.events(None) if isinstance(event, polaris.Resolved)]
        assert (row["conflicts won"], row["conflicts lost"]) == (won.count(True), won.count(False))
        assert row["advances"] == sum(isinstance(a, polaris.Advance) for a in match.actions)
        for end in ("serving", "died", "corrupted"):
            assert row[f"fate: {end}"] == [fate.end for fate in match.outcome.fates].count(end)
    assert report.measures["advances"].estimate > 0
    assert "conflicts won" in str(report)
    assert not re.search("wins|drawn|edge", str(report))
    assert (report.drawn, report.wins_by_seat[0]) == (2, lab.Rate(0, 2))


def test_bots_go_by_their_names():
    bots = [
        functools.partial(lab.random_bot),
        lab.SearchBot(ravens.GAME, 1),
        lambda *a: THREE[0](*a),
    ]
    assert lab.simulate(ravens.GAME, bots, games=1).bots == ("random_bot", "SearchBot", "lambda")
    assert some_ravens(games=1).bots == ("random_bot 0", "random_bot 1", "random_bot 2")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "ravens"}, "game must be"),
        ({"bots": lab.random_bot}, "a bot for each seat"),
        ({"bots": THREE[:1]}, "2 to 50 players"),
        ({"bots": [lab.random_bot, None]}, r"bots\[1\] must be a function"),
        ({"bots": {"a": lab.random_bot, 1: lab.random_bot}}, "key of bots"),
        ({"rules": starboard.Rules()}, "Rules"),
        ({"games": 0}, "games"),
        ({"games": True}, "games"),
        ({"seed": 1.5}, "seed"),
        ({"max_actions": 0}, "max_actions"),
        ({"rotate": 1}, "rotate"),
        ({"jobs": 0}, "jobs"),
        ({"progress": "yes"}, "progress"),
        ({"measures": [baubles]}, "measures"),
        ({"measures": {"length": baubles}}, "cannot be called 'length'"),
        ({"measures": {"m": 3}}, "function of a match"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(rd.InvalidInput, match=message):
        lab.simulate(**{"game": ravens.GAME, "bots": THREE, **arguments})


def test_a_replay_that_differs_from_its_row_is_an_error():
    outside = Random(1)

    def careless(view, actions, rng):
        return lab.random_bot(view, actions, outside)

    report = lab.simulate(ravens.GAME, [careless] * 5, games=3)
    for again in lambda: report.replay(0), report.usage:
        with pytest.raises(rd.RitualDiceError, match=r"Game 0 went differently.*global random"):
            again()


def test_polaris_may_end_with_a_plain_outcome():
    def outcome(state):
        return rd.BaseOutcome((0,)) if state.scenes == 2 else polaris.outcome(state)

    game = polaris.GAME.variant("short", outcome=outcome)
    report = lab.simulate(game, [lab.sensible_bot(game)] * 4, games=2)
    assert report.wins_by_seat[0].estimate == 1
