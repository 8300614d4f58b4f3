"""Nothing that a player reads is false under a variant with its own dice, winners or ending."""

from fractions import Fraction

import attrs
import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.authoring import Throws
from ritualdice.starboard import Choosing, Move, Outcome, Rolling
from tests.starboard.support import table


def read_by(game, events):
    """All that the first player is shown, once these events have happened."""
    view, snapshot = game.view(0), rd.Match.from_state(game.game, game.state).snapshot(0)
    told = [game.game.describe(event, view.players) for event in events]
    shown = [snapshot[key] for key in ("summary", "prompt", "goal")]
    return "\n".join([*told, *shown, starboard.board_svg(view)])


def higher_die(state, phase, rolled):
    return starboard.GAME.perform(state, rd.Rolled((max(rolled.values),)))


def test_two_dice_in_place_of_one_give_the_piece_that_is_told():
    two = Throws(Rolling, dice=lambda state, phase: rd.Dice(2, 4), perform=higher_die)
    game = table("A", "C", game=starboard.variant("two dice", rolls=[two]))
    assert game.game.odds(game.view(0)) == {}
    game.play(0, "roll")
    text = read_by(game, game.roll(1, 4))
    assert "Ann rolls 4: a rose." in text
    assert "You rolled a rose." in text


def storm(state, phase):
    return rd.Dice(1, 2) if state.turns == 1 and state.rose_at("D") else None


def blow(state, phase, rolled):
    return starboard.destroy_rose(state, "D")


def test_dice_that_destroy_a_bystander_are_no_part_of_an_attacks_odds():
    stormy = starboard.variant("storm", rolls=[Throws(Choosing, dice=storm, perform=blow)])
    view = table("A:fire D", "AB:water C", game=stormy).view(0)
    assert stormy.odds(view) == {
        Move(0, "A", "AB"): {"win": Fraction(3, 4), "loss": Fraction(1, 4)}
    }


def the_second_player(state, outcome):
    return (1,)


def outcome_for_the_second(state):
    return (outcome := starboard.outcome(state)) and attrs.evolve(outcome, winners=(1,))


def after_one_turn(state):
    return Outcome((1,), "turn_limit") if state.turns else None


@pytest.mark.parametrize(
    ("change", "mine"),
    [
        ({"winners": the_second_player}, "A B EA"),
        ({"outcome": outcome_for_the_second}, "A B EA"),
        ({"outcome": after_one_turn}, "A EA"),
    ],
    ids=["winners", "outcome", "early"],
)
def test_only_the_variants_winner_is_named_and_nobody_is_to_play(change, mine):
    game = table(mine, "CD", game=starboard.variant("other", **change), points_to_win=3)
    text = read_by(game, game.play(0, "move EA E"))
    assert "Bo wins" in text
    assert [old for old in ("Ann holds", "to play", "3 points", "Waiting") if old in text] == []
    assert "You win by" not in game.game.rules_text(game.state.rules)
