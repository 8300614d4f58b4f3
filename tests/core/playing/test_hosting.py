"""Snapshots, tickets, table talk, renaming and the next game, alike in all four games."""

import json
import pickle
from random import Random

import attrs
import numpy as np
import pytest

import ritualdice as rd
from ritualdice import polaris, ravens, roses, starboard
from ritualdice._core import unfold
from ritualdice._core.playing.match import assembled
from tests.support import NAMES, begun, each_game, playout


def played(match, script):
    for seat, text in (step.split(maxsplit=1) for step in script.split(";")):
        match = match.play(match.game.parse_action(match.view(int(seat)), text))
    return match


def finished(game, seed=1):
    rules = game.rules_type(**{"starboard": {"turn_limit": 20}}.get(game.name, {}))
    match = playout(game, 4, seed, 60, rules)
    while not match.outcome:
        match = match.play(game.stand_in(match.state, match.awaiting[0], Random(0)))
    return match


@each_game
def test_a_front_end_plays_from_snapshots_alone(game):
    match, rng = rd.Match.start(game, NAMES[:4], rules=game.recommended(4), seed=2), Random(0)
    since, story = None, []
    for _ in range(40):
        mine = match.snapshot(1, since)
        since, story = mine["cursor"], story + mine["events"]
        if mine["outcome"]:
            break
        sent = match.snapshot(seat := rng.choice(match.awaiting))
        assert json.loads(json.dumps(sent)) == sent
        listed = {rd.to_data(action)["type"] for action in match.legal_actions(seat)}
        talk = {"say"} & game.forms.keys()
        assert {entry["verb"] for entry in sent["menu"]} == listed | talk
        action = game.action_from_data(match.view(seat), rng.choice(sent["menu"])["example"])
        match = match.play(action, expect=sent["ticket"])
    story += match.snapshot(1, since)["events"]
    assert [event["number"] for event in story] == list(range(len(story)))
    assert [e["text"] for e in story] == [game.narrate(e, match.players) for e in match.events(1)]
    assert match.snapshot(None)["menu"] == []


def test_a_snapshot_has_the_odds_of_what_is_on_offer():
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "water"}})
    match = rd.Match.from_state(starboard.GAME, state)
    assert match.snapshot(1)["odds"] == []
    (attack,) = match.snapshot(0)["odds"]
    assert attack["chances"] == {"win": "3/4", "loss": "1/4"}  # Fire loses only to water.
    assert starboard.GAME.action_from_data(match.view(0), attack["action"]).target == "AB"


def test_recent_and_replayed_events_are_the_same():
    match = max(
        (playout(starboard.GAME, 5, n, 300) for n in range(3)), key=lambda m: m.action_count
    )
    states, actions = list(match.states()), match.actions
    told = [
        unfold(starboard.GAME, state, action)[1]
        for state, action in zip(states, actions, strict=False)
    ]
    assert (len(states), states[-1]) == (len(actions) + 1, match.state)
    assert len(actions) > 300
    for since in (0, 1, 255, 256, *range(len(actions) - 66, len(actions) + 1)):
        assert list(match.events(2, since)) == [
            event for events in told[since:] for event in events if 2 in event.audience
        ]
    for count in (0, 1, 255, 256, 257, len(actions)):
        built = assembled(match.game, match.seed, states[: count + 1], actions[:count])
        cut = match.at(count)
        assert (built, built.last_events(), built.ticket(0)) == (
            cut,
            cut.last_events(),
            cut.ticket(0),
        )


@each_game
def test_a_ticket_is_good_once_for_its_own_seat_and_survives_a_save(game):
    match, action = begun(game)
    ticket = match.ticket(action.seat)
    for same in (rd.load_match(game, rd.dump_match(match)), pickle.loads(pickle.dumps(match))):
        assert same.play(action, expect=ticket) == match.play(action)
    with pytest.raises(rd.StaleAction, match="has acted since"):
        match.play(action).play(action, expect=ticket)
    with pytest.raises(rd.StaleAction, match="another seat"):
        match.play(action, expect=match.ticket((action.seat + 1) % 4))


def test_a_ticket_stays_good_while_others_act_or_talk():
    match = rd.Match.start(roses.GAME, NAMES[:4])
    ticket, action = match.ticket(0), match.legal_actions(0)[0]
    match = played(match.play(match.legal_actions(1)[0]), "2 say: Hurry.; 0 say: Wait.")
    assert match.play(action, expect=ticket).awaiting == (2, 3)


def test_a_ticket_goes_stale_when_what_its_seat_was_told_is_taken_back():
    start = rd.Match.start(starboard.GAME, NAMES[:2])
    ticket, answer = played(start, "0 place A").ticket(1), starboard.Place(1, "C")
    for taken_back in (start, played(start, "0 place B")):
        with pytest.raises(rd.StaleAction, match="taken back"):
            taken_back.play(answer, expect=ticket)
    assert played(start, "0 place A").play(answer, expect=ticket).action_count == 2


def test_a_ticket_does_not_tell_a_hidden_token():
    state = starboard.position({"Ann": {"A": "plain"}, "Bo": {"C": "plain"}})
    hiding = played(rd.Match.from_state(starboard.GAME, state), "0 roll").play(rd.Rolled((3,)))
    fire, air = (played(hiding, f"0 hide {token} A") for token in ("fire", "air"))
    assert [fire.ticket(s) == air.ticket(s) for s in (0, 1, None)] == [False, True, True]


def test_a_close_that_was_prepared_in_one_scene_does_not_close_the_next():
    knights = {name: polaris.random_knight(Random(name)) for name in NAMES[:4]}
    match = rd.Match.from_state(polaris.GAME, polaris.position(knights, scene=0))
    ticket, close = match.ticket(2), polaris.Close(2)
    match = match.play(polaris.Close(0))
    while not isinstance(match.state.phase, polaris.Playing):
        frames = [a for a in match.legal_actions(0) if isinstance(a, polaris.Frame) and not a.heart]
        match = match.play(
            frames[0] if frames else polaris.stand_in(match.state, match.awaiting[0], Random(0))
        )
    with pytest.raises(rd.StaleAction):
        match.play(close, expect=ticket)
    assert match.play(close, expect=match.ticket(2)).state.phase == polaris.Resting()


def test_the_host_has_a_ticket_for_its_rolls():
    match = rd.Match.start(ravens.GAME, NAMES[:2])
    tied = match.play(rd.Rolled((3, 3)), expect=match.ticket(None))
    with pytest.raises(rd.StaleAction, match="The host has acted"):
        tied.play(rd.Rolled((3, 3)), expect=match.ticket(None))


@pytest.mark.parametrize("package", [roses, ravens, polaris], ids=lambda p: p.GAME.name)
def test_table_talk_is_told_and_saved_and_changes_nothing(package):
    game = package.GAME
    match = playout(game, 4, 5, 9)
    for seat in range(4):
        after = played(match, f"{seat} say Well met, all.")
        assert (after.state, after.moves_by(seat)) == (match.state, match.moves_by(seat))
        assert after.action_count == match.action_count + 1
        assert after.events(None, match.action_count) == (
            package.Said(seat, words="Well met, all."),
        )
        assert not any(isinstance(action, package.Say) for action in match.legal_actions(seat))
    assert rd.load_match(game, rd.dump_match(after)) == after


@each_game
def test_a_new_name_keeps_the_history(game):
    match = finished(game)
    renamed = match.renamed(1, "Bea")
    assert (renamed.players, renamed.actions) == (("Ann", "Bea", "Cy", "Di"), match.actions)
    assert '"Bo"' not in rd.dump_state(game, renamed.state)
    assert renamed.renamed(1, "Bo") == match == rd.load_match(game, rd.dump_match(match))
    assert rd.load_match(game, rd.dump_match(renamed)) == renamed
    with pytest.raises(rd.InvalidInput, match="Two players are called"):
        match.renamed(1, "ANN")


@each_game
def test_the_next_game_needs_a_new_seed(game):
    match = finished(game)
    following = match.next_game(seed=2)
    assert (following.players, following.seed, following.outcome) == (match.players, 2, None)
    assert match.next_game(seed=None, players=NAMES[:5]).players == NAMES[:5]
    with pytest.raises(rd.InvalidInput, match="needs a new seed"):
        match.next_game(seed=1)


def test_the_next_game_carries_over_what_its_game_says():
    match = finished(roses.GAME)
    assert match.next_game(seed=2).state == roses.next_game(match.state)
    with pytest.raises(rd.InvalidInput, match="when this one is over"):
        begun(starboard.GAME)[0].next_game(seed=2)


def test_numpys_integers_are_taken_as_arguments():
    match = played(rd.Match.start(starboard.GAME, NAMES[:2], seed=np.int64(4)), "0 place A")
    one = np.int64(1)
    assert (type(match.seed), match.at(one), match.view(one)) == (int, match.at(1), match.view(1))
    assert json.dumps(match.snapshot(one)) == json.dumps(match.snapshot(1))
    assert match.legal_actions(one) == match.legal_actions(1)


def test_errors_are_data():
    match = rd.Match.from_state(ravens.GAME, ravens.position({"Ann": 0, "Bo": 0}, pile=3))
    with pytest.raises(rd.IllegalAction) as caught:
        match.play(ravens.Find(0, 4))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.refusal.details) == (
        "over_the_pile",
        {"pile": 3, "count": 4, "field": "count"},
    )
    assert error.refusal == attrs.evolve(error.refusal, details={})
    assert {error.code, "not_your_turn"} <= set(ravens.GAME.refusal_codes)
    codes = [cls("Why.").code for cls in (rd.LoadError, rd.NotationError, rd.StaleAction)]
    assert codes == ["load_error", "notation_error", "stale_action"]


def test_each_game_has_a_title():
    assert [game.title for game in rd.GAMES.values()] == [
        "White Roses",
        "Priestesses and Lovers",
        "Thought and Memory",
        "Polaris",
    ]
