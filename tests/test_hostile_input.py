"""Only `RitualDiceError` comes out, and what is past a limit is refused at once."""

import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ritualdice as rd
from tests import fuzzing
from tests.support import each_game


def spliced(texts, pieces):
    """Good text with a stretch of it replaced."""
    return st.builds(
        lambda text, at, cut, piece: (
            text[: at % (len(text) + 1)] + piece + text[at % (len(text) + 1) + cut :]
        ),
        st.sampled_from(texts),
        st.integers(0, 5000),
        st.integers(0, 6),
        st.sampled_from(pieces) | st.text(max_size=5),
    )


@each_game
def test_notation(game):
    lines = fuzzing.samples(game)[fuzzing.notation]
    pieces = sorted(
        {f" {word} " for line in lines for word in line.split()} | {*"()=:\"'#-9", " none "}
    )

    @settings(max_examples=120)
    @given(
        spliced(lines, pieces) | st.lists(st.sampled_from(pieces)).map("".join), st.integers(0, 99)
    )
    def fuzz(text, pick):
        fuzzing.notation(game, text, pick)

    fuzz()


@each_game
@pytest.mark.parametrize("target", [fuzzing.match_file, fuzzing.state_file, fuzzing.action_file])
def test_saves(game, target):
    saves = fuzzing.samples(game)[target]
    edits = st.builds(
        fuzzing.edited, st.sampled_from(saves), st.integers().map(Random), st.sampled_from(saves)
    )

    @settings(max_examples=120)
    @given(st.one_of(edits, edits.map(str.encode), spliced(saves, list('[]{}",:')), st.binary()))
    def fuzz(text):
        target(game, text)

    fuzz()


@each_game
def test_rules_files(game):
    lines = fuzzing.samples(game)[fuzzing.rules_file]

    @settings(max_examples=100)
    @given(st.lists(spliced(lines, ["", *"[]{}.=\"'#-9"]), max_size=2).map("\n".join) | st.binary())
    def fuzz(text):
        fuzzing.rules_file(game, text)

    fuzz()


# Run with the memory capped. The cap on CPU time is only there to stop a runaway.
PAST_THE_LIMITS = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
import ritualdice as rd
from ritualdice import polaris, ravens, roses

def refused(why, call, *arguments):
    try:
        call(*arguments)
    except rd.RitualDiceError as error:
        assert why in str(error) and len(str(error)) < 1000, (why, str(error)[:1000])
    else:
        raise AssertionError(why)

refused("100,000", rd.Dice, 10**6, 6)
refused("100,000", rd.Draw, 10**6, 10**6)
refused("dice", roses.duel_odds, 10**6, 10**6)
refused("", ravens.ragnarok_odds, [10**6, 10**6])
refused("", ravens.ragnarok_odds, list(range(1000, 1050)))
refused("100 digits", polaris.win_odds, 10**5000)
for game in rd.GAMES.values():
    view = game.view(game.new_game(list("ABCD")), 0)
    verb = next(iter(game.forms))
    for load in (rd.load_match, rd.load_state, rd.load_action):
        refused("32 levels", load, game, "[" * 100_000 + "]" * 100_000)
        refused("32 levels", load, game, '{"a":' * 100_000 + "1" + "}" * 100_000)
        refused("100 digits", load, game, '{"format":' + "9" * 5000 + "}")
        refused("limit", load, game, " " * (64 * 2**20 + 1))
    refused("32 levels", rd.rules_from_toml, game, "a=" + "[" * 100_000 + "]" * 100_000)
    refused("32 levels", rd.rules_from_toml, game, "a." * 100_000 + "a=1")
    refused("32 levels", rd.rules_from_toml, game, "[" + "'a'." * 50_000 + "a]")
    refused("100 digits", rd.rules_from_toml, game, "a=" + "9" * 5000)
    refused("limit", rd.rules_from_toml, game, "#" * 2**20)
    refused("32 levels", game.parse_action, view, verb + "(" * 100_000)
    refused("", game.parse_action, view, verb + " " + "9" * 5000)
    refused("limit", game.parse_action, view, "a" * 10**7)
    refused("players", game.new_game, ["a"] * 10**6)
print("all refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
def test_input_past_a_limit_is_refused_within_a_gigabyte():
    assert (
        subprocess.check_output([sys.executable, "-c", PAST_THE_LIMITS], text=True)
        == "all refused\n"
    )


@each_game
def test_a_million_dice_are_no_answer_to_a_roll(game):
    state = next(state for state, _ in fuzzing.moments(game) if game.chance(state))
    assert "not 1,000,000" in game.check(state, rd.Rolled((1,) * 10**6)).message
