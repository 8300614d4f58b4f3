from fractions import Fraction

import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import AttackOdds, Move
from tests.starboard.support import table


@pytest.mark.parametrize(
    ("mine", "theirs", "viewer", "odds"),
    [
        ("fire", "water", 0, "3/4 1/4 0 0"),
        ("water", "water", 0, "1/2 1/4 1/4 0"),
        ("light_moon", "light_moon", 0, "0 0 1/2 1/2"),
        ("plain", "plain", 0, "0 0 1 0"),
        ("fire", "water", 1, "1/2 1/4 1/4 0"),
        ("fire", "water", None, "5/8 1/4 1/8 0"),
    ],
)
def test_attack_odds(mine, theirs, viewer, odds):
    view = table(f"AB:{mine}", f"BC:{theirs}").view(viewer)
    expected = AttackOdds(*map(Fraction, odds.split()))
    assert starboard.attack_odds(view, Move(0, "AB", "BC")) == expected


def test_attack_odds_leave_out_what_was_discarded():
    game = table("A AB:fire", "EA:water BC:air", destroyed="discard")
    game.play(0, "move A EA")
    assert starboard.attack_odds(game.view(0), Move(0, "AB", "BC")).win == 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda v: starboard.attack_odds(v, Move(0, "AB", "A")), "no attack: A is empty"),
        (lambda v: starboard.attack_odds(v, Move(1, "AB", "BC")), "no rose on AB"),
        (lambda v: starboard.attack_odds(v, Move(2, "AB", "BC")), "^move.seat .* 0 to 1"),
        (lambda v: starboard.attack_odds(v, starboard.Roll(0)), "^move must be of type Move"),
        (lambda v: starboard.attack_odds(None, Move(0, "AB", "BC")), "^view must"),
        (lambda v: starboard.resolve_attack("fier", "air"), "^attacker .* Did you mean 'fire'"),
        (lambda v: starboard.resolve_attack("air", 3), "^defender cannot be 3"),
        (lambda v: starboard.resolve_attack("air", "air", {}), "^rules must"),
        (lambda v: v.rules.attack_table.with_result("x", "air", "win"), "^attacker"),
        (lambda v: v.rules.attack_table.with_result("air", "x", "win"), "^defender"),
        (lambda v: v.rules.attack_table.with_result("air", "air", "won"), "^result .* 'win'"),
        (lambda v: starboard.neighbours("F"), "^space cannot be 'F'"),
        (lambda v: starboard.board_svg("A"), "^view must"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(rd.InvalidInput, match=message):
        call(table("AB", "BC").view(0))
