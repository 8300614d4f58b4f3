import itertools
from fractions import Fraction

import attrs
import pytest

import ritualdice as rd
from ritualdice import roses, starboard
from ritualdice.starboard import AttackOdds, Choosing, Move
from tests.starboard.support import rolled, table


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


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_playing_an_attack_out_agrees_with_the_table(viewer):
    same = starboard.variant("same")
    for mine, theirs in itertools.product(["plain", "earth", "light_moon"], repeat=2):
        view = table(f"AB:{mine} A:air", f"BC:{theirs} D:fire", turn=1).view(viewer)
        move = Move(0, "AB", "BC")
        assert starboard.attack_odds(view, move, game=same) == starboard.attack_odds(view, move)


def test_the_prompt_and_the_snapshot_give_the_odds_of_each_attack_on_offer():
    game = table("AB:fire", "B:light_moon BC:water D")
    assert starboard.prompt(game.view(0)).splitlines()[1:] == [
        "An attack from AB to B wins 1 time in 2 and loses your rose 1 time in 2.",
        "An attack from AB to BC wins 3 times in 4 and loses your rose 1 time in 4.",
    ]
    match = rd.Match.from_state(starboard.GAME, game.state)
    assert [entry["chances"]["win"] for entry in match.snapshot(0)["odds"]] == ["1/2", "3/4"]
    assert match.snapshot(1)["odds"] == match.snapshot(None)["odds"] == []
    rolled(game, 2)
    assert starboard.GAME.odds(game.view(0)) == {}


@attrs.frozen
class Hinted(starboard.View):
    not_on_bc: starboard.Token | None = None


def hinting_view(state, seat):
    hint = "air" if state.rose_at("BC").token == "water" else "water"
    return Hinted(**attrs.asdict(starboard.view(state, seat), recurse=False), not_on_bc=hint)


def hinted_deal(view, rng):
    while (state := starboard.resample(view, rng)).rose_at("BC").token == view.not_on_bc:
        pass
    return state


def test_odds_know_what_a_variants_own_view_rules_out():
    hints = starboard.variant("hints", view_type=Hinted, view=hinting_view, resample=hinted_deal)
    view = table("AB:earth", "BC:air", game=hints).view(0)
    # Without water, earth ties with earth, loses to fire and beats air.
    third = Fraction(1, 3)
    odds = starboard.attack_odds(view, Move(0, "AB", "BC"), game=hints)
    assert odds == AttackOdds(third, third, third, Fraction(0))


def backed_by_d(state, move):
    result = "loss" if state.rose_at("D").token == "dark_moon" else "win"
    state, events = starboard.move_rose(state, move, result)
    return starboard.end_turn(state, *events)


def undecided(state, move):
    return attrs.evolve(state, phase=Choosing(1)), ()


def rolling_for_ever(state, action):
    return attrs.evolve(state, phase=starboard.Rolling(0)), ()


@pytest.mark.parametrize(
    ("perform", "cause"),
    [
        (backed_by_d, "more secrets"),
        (undecided, "player's choice"),
        (rolling_for_ever, "2,000 ways"),
    ],
)
def test_no_odds_are_given_where_none_are_exact(perform, cause):
    game = starboard.variant("odd", perform=perform)
    view = table("AB", "BC D:dark_moon").view(0)
    with pytest.raises(rd.InvalidInput, match=f"no exact odds: .*{cause}"):
        starboard.attack_odds(view, Move(0, "AB", "BC"), game=game)
    assert game.odds(view) == {}


@pytest.mark.parametrize(
    ("game", "message"), [("starboard", "^game must"), (roses.GAME, "its own")]
)
def test_the_game_must_be_white_roses(game, message):
    with pytest.raises(rd.InvalidInput, match=message):
        starboard.attack_odds(table("AB", "BC").view(0), Move(0, "AB", "BC"), game=game)
