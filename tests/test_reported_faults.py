"""Faults that users of other game libraries have reported, tried on every game."""

import json
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import lab
from ritualdice._core.games.game import parts_of
from ritualdice.testing._attempts import attempts
from tests.support import NAMES, begun, each_game, moments, playout

SEED = "seed-5ecre7"


def sent_to(game, match, seat):
    """All that a host may send to a seat, and what it might log, as text."""
    view, events = match.view(seat), match.events(seat)
    tried = attempts(game, game.resample(view, Random(0)), seat, Random(0))
    refusals = [game.check(match.state, action) for action in tried]
    return repr(
        [
            (view, rd.to_data(view), game.summary(view), game.prompt(view)),
            (events, rd.to_data(events), [game.narrate(e, match.players) for e in events]),
            (match.legal_actions(seat), refusals, [rd.IllegalAction(r) for r in refusals if r]),
            (match, match.state, [match.moves_by(other) for other in (None, *range(4))]),
        ]
    )


@each_game
def test_the_seed_and_the_dice_to_come_reach_no_player(game):
    match = playout(game, 4, SEED, 60)
    unseeded = rd.Match.start(game, NAMES[:4]).extend(match.actions)
    assert SEED in rd.dump_match(match)
    for n in (0, match.action_count // 2, match.action_count):
        assert sent_to(game, match.at(n), 1) == sent_to(game, unseeded.at(n), 1)
        assert SEED not in sent_to(game, match.at(n), 1)


@each_game
def test_nothing_sent_to_a_seat_changes_with_the_secrets_of_others(game):
    rng, secrets = Random(0), 0
    for state, _ in moments(game):
        twin = game.resample(game.view(state, 1), rng)
        one, other = rd.Match.from_state(game, state), rd.Match.from_state(game, twin)
        assert sent_to(game, one, 1) == sent_to(game, other, 1)
        secrets += twin != state
    assert bool(secrets) == (game.name in ("starboard", "roses"))


@each_game
def test_a_replay_does_not_tell_which_secret_was_chosen(game):
    rng, secrets = Random(0), 0
    for state, action in moments(game):
        due = game.chance(state)
        seat = 1 if due else (action.seat + 1) % 4
        siblings = (
            [due.sample(rng) for _ in range(9)]
            if due
            else game.legal_actions(state, action.seat)[:9]
        )
        start = rd.Match.from_state(game, state)
        match = start.play(action)
        for other in map(start.play, siblings):
            if other.state != match.state and other.view(seat) == match.view(seat):
                assert sent_to(game, other, seat) == sent_to(game, match, seat)
                secrets += 1
    assert bool(secrets) == (game.name in ("starboard", "roses"))


@each_game
def test_saving_after_every_action_changes_nothing(game):
    played = (playout(game, 4, seed, 60) for seed in range(20))
    straight = next(match for match in played if match.moves_by(None))
    match = rd.Match.start(game, NAMES[:4], seed=straight.seed)
    for action in straight.actions:
        if not isinstance(action, rd.Rolled):
            match = rd.load_match(game, rd.dump_match(match)).play(action)
            assert rd.load_state(game, rd.dump_state(game, match.state)) == match.state
    assert (match, match.state, match.awaiting) == (straight, straight.state, straight.awaiting)


PLAY = """
import ritualdice as rd
from tests.support import playout
for game in rd.GAMES.values():
    print(rd.dump_match(playout(game, 4, "one seed", 150)))
"""


@pytest.mark.parametrize("hash_seed", ["0", "12345"])
def test_one_seed_gives_one_game_in_every_process(hash_seed):
    there = subprocess.check_output(
        [sys.executable, "-c", PLAY],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parent.parent,
        text=True,
    )
    here = [rd.dump_match(playout(game, 4, "one seed", 150)) for game in rd.GAMES.values()]
    assert there.splitlines() == here


@each_game
def test_a_double_click_plays_and_rolls_once(game):
    for state, action in moments(game):
        if not isinstance(action, rd.Rolled):
            match = rd.Match.from_state(game, state, seed=SEED)
            asked = match.ticket(action.seat)
            with pytest.raises(rd.StaleAction):
                match.play(action, expect=asked).play(action, expect=asked)


@each_game
def test_what_others_do_meanwhile_makes_no_move_stale(game):
    played = playout(game, 4, SEED, 100)
    match = played.at(0).extend([])
    asked = {seat: match.ticket(seat) for seat in range(4)}
    for action in played.actions:
        if not isinstance(action, rd.Rolled):
            period = parts_of(game).period(match.state)
            before, match = match, match.play(action, expect=asked[action.seat])
            moved_on = any(
                parts_of(game).period(match.at(n + 1).state) != period
                for n in range(before.action_count, match.action_count)
            )
            asked |= {s: match.ticket(s) for s in (range(4) if moved_on else [action.seat])}
    assert match == played


@each_game
def test_seats_that_are_awaited_together_may_answer_in_any_order(game):
    together, states = 0, [state for state, _ in moments(game)]
    if game.name == "ravens":  # Drawn play seldom comes to the vote.
        states.append(
            attrs.evolve(
                rd.ravens.position({"Ann": 1, "Bo": 1}), phase=rd.ravens.Voting((0, 1), ())
            )
        )
    for state in states:
        if len(seats := game.awaiting(state)) > 1:
            answers = [game.stand_in(state, seat, Random(0)) for seat in seats]
            for order in (answers, answers[::-1]):
                start = rd.Match.from_state(game, state)
                first, second = (start.ticket(answer.seat) for answer in order[:2])
                match = start.play(order[0], expect=first)
                if order[1].seat in match.awaiting and type(match.state.phase) is type(state.phase):
                    assert match.play(order[1], expect=second).action_count == 2
                    together += 1
    assert bool(together) == (game.name != "starboard")


@each_game
def test_a_player_who_leaves_does_not_block_the_game(game):
    limits = {"turn_limit": 60, "scene_limit": 3}
    rules = game.rules_type(**{k: v for k, v in limits.items() if hasattr(game.rules_type, k)})
    match, rng = playout(game, 4, SEED, 15, rules), Random(0)
    stayed = dict.fromkeys((0, 2, 3), lab.random_bot)
    while not match.outcome and match.action_count < 5000:
        match = match.play(
            lab.bot_action(match, stayed, rng) or game.stand_in(match.state, 1, Random(0))
        )
    assert match.outcome


def echo(value):
    return value


def errors(game):
    match, action = begun(game)
    for call in (
        lambda: match.play(attrs.evolve(action, seat=9)),
        lambda: match.play(action, expect=match.ticket(3 - action.seat)),
        lambda: match.view(9),
        lambda: game.parse_action(match.view(0), "?"),
        lambda: rd.load_match(game, json.dumps({"format": 9})),
    ):
        with pytest.raises(rd.RitualDiceError) as caught:
            call()
        yield caught.value


def test_everything_can_be_sent_to_a_worker_process():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for game in rd.GAMES.values():
            match, action = begun(game)
            values = [game, game.variant("house"), playout(game, 4, SEED, 80), match.state.rules]
            values += [lab.random_bot, lab.sensible_bot(game), match.view(0), match.events(0)]
            assert pool.submit(echo, values).result() == values
            assert pool.submit(game.step, match.state, action).result() == game.step(
                match.state, action
            )
            for error in errors(game):
                back = pool.submit(echo, error).result()
                assert (type(back), str(back), vars(back)) == (type(error), str(error), vars(error))
