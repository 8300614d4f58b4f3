"""What every recipe of the cookbook owes to the people who sit down under it."""

import functools
import importlib
import itertools
import re
from pathlib import Path
from random import Random

import pytest

import ritualdice as rd
from ritualdice import polaris, starboard
from tests.support import playout

COOKBOOK = Path(__file__).parents[1] / "docs/cookbook"
SEATS = range(4)


def recipes():
    for name in rd.GAMES:
        for file in sorted(COOKBOOK.glob(f"{name}_*.py")):
            values = vars(importlib.import_module(file.stem)).values()
            yield from (v for v in values if isinstance(v, rd.Game) and v.name != v.base)


each_recipe = pytest.mark.parametrize("game", [*recipes()], ids=lambda game: game.name)


@functools.cache
def drawn(game, seed):
    return playout(game, len(SEATS), seed, 80)


def finished(match):
    rng = Random(0)
    while not match.outcome:
        match = match.play(match.game.stand_in(match.state, match.awaiting[0], rng))
    return match


def positions(game):
    return [state for seed in range(3) for state in list(drawn(game, seed).states())[::2]]


@each_recipe
def test_the_house_rule_is_told_first(game):
    (told,) = drawn(game, 0).snapshot(None)["house_rules"]
    _, heading, about, *_ = game.rules_text().split("\n\n")
    assert heading.startswith("## House rule: ")
    assert told.endswith(about)
    assert not about.startswith("No description")
    assert "overrides what follows" in game.rules_text().partition("\n## How to win")[0]


@each_recipe
def test_a_prompt_keeps_the_role_and_names_the_open_verbs_by_true_labels(game):
    base = rd.GAMES[game.base]
    for state, seat in itertools.product(positions(game), SEATS):
        listed = game.legal_actions(state, seat)
        if not listed or {*listed} == {*base.legal_actions(state, seat)}:
            continue
        sent = rd.Match.from_state(game, state).snapshot(seat)
        labels = {entry["verb"]: entry["label"] for entry in sent["menu"] if entry["verb"] != "say"}
        usual, _, more = sent["prompt"].partition(" You may also choose ")
        offered = re.findall(
            '"([^"]+)"', (more or usual.rpartition("may choose ")[2]).split("\n")[0]
        )
        old = {rd.to_data(action)["type"] for action in base.legal_actions(state, seat)}
        assert {*offered} == {labels[verb] for verb in labels.keys() - (old if more else set())}
        if base is polaris.GAME and (knight := game.view(state, seat).knight):
            assert f"{knight.name}'s" in sent["prompt"]
        if base is starboard.GAME and "move" in labels:
            attacks = [a for a in listed if type(a) is starboard.Move and state.rose_at(a.target)]
            assert ("attack" in labels["move"].lower()) == bool(attacks)


@each_recipe
def test_the_story_says_who_won(game):
    for seed in range(3):
        # Stand-ins never finish a star board that has no turn limit.
        match = (
            playout(game, 4, seed, 400) if game.base == "starboard" else finished(drawn(game, seed))
        )
        if match.outcome:
            (told,) = (e for e in match.events(None) if hasattr(e, "outcome"))
            assert told.outcome.winners == match.outcome.winners
            text = game.describe(told, match.players)
            assert all(match.players[seat] in text for seat in match.outcome.winners)


def chance_of_winning(game, state, won=None):
    """By rolling every die that is due, with nothing taken from the game's own odds."""
    if (due := game.chance(state)) is None:
        return won
    total = 0
    for roll, chance in due.outcomes():
        after, events = game.step(state, roll)
        results = [won, *(e.won for e in events if isinstance(e, polaris.Resolved))]
        total += chance * chance_of_winning(game, after, results[-1])
    return total


@pytest.mark.parametrize("game", [g for g in recipes() if g.base == "polaris"], ids=str)
def test_a_stated_chance_is_true(game):
    states = (state for seed in range(12) for state in drawn(game, seed).states())
    rolls = [state for state in states if isinstance(state.phase, polaris.Rolling)][:12]
    assert rolls
    for state in rolls:
        assert game.view(state, None).odds.win in (None, chance_of_winning(game, state))


def departs(match):
    """Whether the game under the house rule would have gone otherwise, with the same moves."""
    game, base = match.game, rd.GAMES[match.game.base]
    plain = base.new_game(match.players)
    for state, action in zip(match.states(), match.actions, strict=False):
        seat = getattr(action, "seat", 0)
        if game.legal_actions(state, seat) != base.legal_actions(plain, seat):
            return True
        if base.check(plain, action):
            return True
        plain, events = base.step(plain, action)
        if game.step(state, action)[1] != events:
            return True
    return False


@each_recipe
def test_the_rule_shows_under_the_recipes_own_defaults(game):
    assert any(departs(playout(game, 4, seed, 400)) for seed in range(200))
