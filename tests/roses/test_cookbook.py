import re
from random import Random

import attrs
import pytest
from roses_beauties import BEAUTIES
from roses_false_tale import FALSE_TALE
from roses_makers_win import MAKERS_WIN
from roses_pairs import PAIRS
from roses_spoils import SPOILS
from roses_two_guesses import TWO_GUESSES
from roses_wrong_guess import FINES

import ritualdice as rd
from ritualdice import lab, roses, testing
from tests.roses.support import challenged, close_tale, counted, duelling, played, refused, table
from tests.support import NAMES, Table


def under(variant, game):
    return Table(variant, variant.adopt(game.state))


def told(variant, events):
    return [variant.describe(event, NAMES[:4]) for event in events]


# No recipe touches these four verbs, which test_laws.py plays. Any other left unplayed is an error.
@pytest.mark.filterwarnings(
    "ignore:No match of .* played ('(recant|return|offer|decline)'(, | or )?)+, so"
)
@pytest.mark.filterwarnings("error:No match of")
@pytest.mark.parametrize(
    "variant", [TWO_GUESSES, BEAUTIES, SPOILS, FINES, MAKERS_WIN, FALSE_TALE, PAIRS], ids=repr
)
def test_a_recipe_keeps_the_laws(variant):
    rules = variant.rules_type(whites_to_challenge=0, invocations_per_tale=3)
    testing.check_laws(variant, rules=rules, examples=2, max_moves=50)


@pytest.mark.parametrize(
    ("variant", "shows"),
    [
        (BEAUTIES, lambda e: isinstance(e, roses.WhiteDrawn) and e.trait in roses.Rules().beauties),
        (SPOILS, lambda e: type(e).__name__ == "Took" and e.count),
        (FINES, lambda e: type(e).__name__ == "Fined" and e.count),
        (FALSE_TALE, lambda e: isinstance(e, roses.DuelRolled) and e.result == "win"),
    ],
    ids=["beauties", "spoils", "fines", "false tale"],
)
def test_sensible_bots_meet_a_recipes_rule_under_its_defaults(variant, shows):
    bots = dict.fromkeys(range(6), lab.sensible_bot(variant))

    def story(seed):
        match, rng = rd.Match.start(variant, NAMES[:6], seed=seed), Random(seed)
        while action := lab.bot_action(match, bots, rng):
            match = match.play(action)
        return match.events(None)

    assert any(shows(event) for seed in range(8) for event in story(seed))


def test_the_white_well_has_room_for_beauties():
    assert BEAUTIES.view(BEAUTIES.new_game(NAMES[:4]), None).white_well == 4 * (4 * 4 + 5)


def test_two_guesses_each():
    game = played(under(TWO_GUESSES, table()), "Bo guess Ann Cy white")
    assert "guess who plays" in TWO_GUESSES.prompt(game.view(1))
    game.play(1, "guess Ann Di white")
    assert game.state.whites[1] == 5
    refused(game, 1, "guess Di Cy white", "already_guessed")
    assert "guess" not in TWO_GUESSES.prompt(game.view(1))


def test_beauties_draw_whites():
    game = under(BEAUTIES, table())
    assert "\n  eyes\n" in BEAUTIES.prompt(game.view(0))
    assert told(BEAUTIES, game.play(0, "invoke eyes")) == ["Ann invokes eyes, for white Roses."]
    assert "draw eyes" in game.listed(1)
    refused(game, 2, "draw eyes", "not_your_virtue", "lacks eyes")
    game.play(1, "draw eyes")
    assert (game.state.whites, game.view().lovers[1].has) == ((0, 1, 0, 0), ("eyes",))


@pytest.mark.parametrize(
    ("faces", "whites"), [((9, 9, 9, 1, 1), (9, 4)), ((1, 1, 1, 9, 9), (4, 9))]
)
def test_the_winner_takes_the_stake(faces, whites):
    game = under(SPOILS, duelling(3, 2))
    game.roll(*faces)
    assert game.state.whites[1:3] == whites


@pytest.mark.parametrize(("toml", "left"), [("", 1), ("guess_cost = 9", 0), ("guess_cost = 0", 3)])
def test_a_wrong_guess_has_a_cost(toml, left):
    game = under(FINES, table(whites=(0, 3, 3, 0)))
    game.state = attrs.evolve(game.state, rules=rd.rules_from_toml(FINES, toml))
    played(game, "Bo guess Ann Cy white", "Cy guess Ann Di white")
    assert game.state.whites == (0, left, 8, 0)


def test_the_ending_names_the_maker_who_wins_too():
    game = under(MAKERS_WIN, counted((0, 0, 1, 0), (0, 0, 0, 0)))
    ending = told(MAKERS_WIN, game.play(2, "crown Ann"))[-1]
    assert MAKERS_WIN.outcome(game.state).winners == (2, 3)
    assert ending.startswith("The game is over, and Cy and Di win. The True Lover is Di's Favorite")
    assert MAKERS_WIN.prompt(game.view(0)) == ending


def test_the_table_hears_of_one_winner_when_a_house_rule_names_another():
    variant = roses.variant("first wins", winners=lambda state, outcome: [0])
    game = under(variant, table(whites=(0, 3, 0, 0), tales=3))
    heard = " ".join(told(variant, close_tale(game) + game.play(1, "crown Di")))
    for text in (heard, variant.summary(game.view(1))):
        assert re.findall(r"(\w+) wins", text) == ["Ann"]
        assert "The True Lover is Cy's Favorite, played by Bo." in text


def test_nobody_is_said_to_be_awaited_once_a_house_rule_has_ended_the_game():
    def outcome(state):
        is_open = isinstance(state.phase, roses.Staking)
        return roses.Outcome((3,), 0, None, None, 0, "low") if is_open else None

    variant = roses.variant("sudden", outcome=outcome)
    game = under(variant, played(challenged(), "Ann insist", "Ann choose Cy"))
    game.play(2, "accept")
    summary = variant.summary(game.view(2))
    assert summary.startswith("The game is over, and Di wins.\n")
    assert "to stake" not in summary + variant.prompt(game.view(2))


@pytest.mark.parametrize(("faces", "tales"), [((9, 1), 1), ((1, 9), 0)])
def test_a_false_tale_is_over(faces, tales):
    game = under(FALSE_TALE, duelling(1, 1))
    game.roll(*faces)
    assert (game.state.phase, game.state.tales) == (roses.Telling(), tales)


def test_one_score_decides_the_count_the_crowning_and_the_moon():
    start = table(whites=(9, 2, 1, 0), reds=(0, 2, 3, 0), tales=3)
    game = under(PAIRS, start)
    assert game.view().scores == (0, 6, 3, 0)
    assert "Ann 0, Bo 6, Cy 3 and Di 0" in told(PAIRS, close_tale(game))[1]
    assert game.state.phase == roses.Crowning(true_lover=1, red_lover=2)
    by_the_book = attrs.evolve(game.state, phase=roses.Crowning(true_lover=0, red_lover=2))
    assert "not one that the Roses" in next(iter(PAIRS.faults(by_the_book)))
    game.play(1, "crown Ann")
    assert PAIRS.chance(game.state) == rd.Dice(6 + 3, 10)
    assert roses.score(2, 5, game.state.rules) == 6


def scored(score):
    rules = attrs.frozen(kw_only=True)(type("Rules", (roses.Rules,), {"score": score}))
    variant = roses.variant("scored", rules_type=rules)
    return under(variant, table(whites=(9, 0, 0, 0), reds=(0, 1, 0, 0), tales=3))


def test_a_score_is_a_whole_number():
    with pytest.raises(rd.InvalidInput, match=r"result of Rules\.score must be a whole number"):
        close_tale(scored(lambda rules, white, red: white / 2))


def test_a_huge_score_can_still_roll_for_the_moon():
    game = scored(lambda rules, white, red: 10**white)
    close_tale(game)
    game.play(0, "crown Ann")
    assert game.game.chance(game.state) == rd.Dice(10_000 + 1, 10)
