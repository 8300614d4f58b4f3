"""The goal, the seats' cards, the menu and the warnings."""

import pytest
from roses_pairs import PAIRS

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import SHEETS, challenged, counted, played, staking, table
from tests.support import Table


def snapshot(game, seat=None):
    return rd.Match.from_state(game.game, game.state).snapshot(seat)


def tags(game):
    return [card["tags"] for card in snapshot(game)["seats"]]


def menu(game, seat):
    return {entry["verb"]: entry for entry in snapshot(game, seat)["menu"]}


def titles(entry, field):
    return [choice["title"] for choice in entry["schema"]["properties"][field]["oneOf"]]


def warning(game, seat, text):
    return game.game.warning(game.view(seat), game.action(seat, text))


def paired(game):
    return Table(PAIRS, PAIRS.adopt(game.state))


def test_the_goal_follows_the_score():
    assert snapshot(table(red_cost=3), 0)["goal"] == (
        "You win if the Lover whom you play ends with the best score. "
        "Each white Rose scores a point, and each red one costs 3 points."
    )
    assert snapshot(table())["goal"].startswith("The Lover with the best score")
    game = paired(table(whites=(4, 0, 0, 0), reds=(2, 0, 0, 0)))
    seen = snapshot(game, 0)
    assert "a point" not in seen["goal"] + seen["summary"]
    assert "4 white, 2 red, scoring 6." in seen["summary"]
    assert {"label": "score", "value": 6} in seen["seats"][0]["counts"]


def test_a_card_shows_what_its_viewer_knows():
    game = played(table(whites=(0, 4, 0, 0)), "Ann invoke lustful")
    assert snapshot(game, 0)["seats"][1] == {
        "name": "Bo",
        "tags": [],
        "counts": [
            {"label": "white", "value": 4},
            {"label": "red", "value": 1},
        ],
        "lines": ["Plays the Stranger.", "Has lustful.", "Made by Cy or Di."],
    }
    assert snapshot(game, 2)["seats"][1]["lines"] == [
        "Plays the Stranger (honest, courageous; cunning, lustful; eyes, arms).",
        "Your Favorite.",
    ]


def test_tags_follow_the_game():
    writing = played(Table.new(roses.GAME, 4), f"Bo create {SHEETS[0]}")
    assert tags(writing) == [["writing"], [], ["writing"], ["writing"]]
    game = played(table(), "Ann invoke honest", "Ann end", "Bo pass", "Cy guess Ann Bo white")
    assert tags(game) == [["teller"], ["passed"], ["guessed"], []]
    assert tags(staking()) == [["teller"], ["challenger"], ["Champion"], []]
    game = played(counted((0, 3, 0, 0), (0, 0, 1, 0)), "Bo crown Di")
    assert tags(game) == [[], ["True Lover"], ["Red Lover"], ["White Mask"]]
    game.roll(1, 1, 1, 1)
    assert snapshot(game)["seats"][2]["counts"][-1] == {"label": "score", "value": -1}
    assert tags(game) == [[], ["True Lover", "winner"], ["Red Lover"], ["White Mask"]]


@pytest.mark.parametrize(
    ("moon", "white", "red"), [("low", "honest", "cunning"), ("high", "cunning", "honest")]
)
def test_a_trait_says_whether_it_is_white_or_red(moon, white, red):
    expected = {f"{white} (white)", f"{red} (red)"}
    assert expected <= {*titles(menu(table(moon=moon), 0)["invoke"], "trait")}
    form = menu(Table.new(roses.GAME, 4, moon=moon), 0)["create"]
    traits = form["schema"]["properties"]["traits"]
    assert expected | {"eyes"} <= {choice["title"] for choice in traits["items"]["oneOf"]}
    assert traits["allOf"][0]["title"] == "Virtues (white Roses)"
    assert len({*form["example_titles"]["traits"]}) == len(traits["examples"])
    assert "lover" in form["schema"]["required"]


def test_no_form_leads_with_the_losing_answer():
    stake = menu(staking(whites=(0, 7, 2, 0)), 2)["stake"]
    back = menu(played(challenged(), "Ann recant"), 1)["return"]
    guess = menu(table(), 0)["guess"]
    assert titles(stake, "count") == ["2 white Roses", "1 white Rose", "Nothing"]
    assert titles(back, "count") == ["Put back 2 red Roses", "Put back 1 red Rose", "Keep all"]
    assert titles(guess, "lover") == ["Bo", "Cy", "Ann (you)", "Di"]
    assert titles(guess, "prize") == ["White Roses", "Red Roses"]
    assert (stake["example"]["count"], back["example"]["count"]) == (2, 2)
    for entry in (stake, back, guess):
        fields = entry["schema"]["properties"]
        assert [name for name in fields if "default" in fields[name]] == ["words"]


def test_the_teller_sees_who_has_offered_and_what_he_could_stake():
    choose = menu(played(challenged(), "Ann insist", "Cy offer"), 0)["choose"]
    assert titles(choose, "champion")[1] == "Cy, who has offered: 6 white Roses"


def test_a_guess_that_cannot_be_right_or_would_hurt_is_warned_of():
    game = table()
    assert warning(game, 1, "guess Ann Bo white").startswith("You cannot be playing Ann's")
    assert warning(game, 1, "guess Di Ann white").startswith("Ann cannot be playing Di's")
    assert "lower your score" in warning(game, 1, "guess Ann Di red")
    assert warning(game, 1, "guess Ann Di white") is None
    assert warning(game, 1, "guess Ann Cy white") is None  # It is wrong, but Bo cannot know that.
    assert warning(table(guess_known=True), 1, "guess Cy Bo white") is None
    assert warning(paired(table(whites=(0, 5, 0, 0))), 1, "guess Ann Di red") is None


def test_staking_nothing_is_warned_of_where_it_risks_as_much():
    assert "costs you 5 white Roses" in warning(staking(forfeit="five"), 2, "stake 0")
    assert warning(staking(forfeit="five"), 2, "stake 1") is None
    assert warning(staking(forfeit="five", whites=(0, 7, 0, 0)), 2, "stake 0") is None
    assert warning(staking(), 2, "stake 0") is None


def test_a_pass_that_loses_a_rose_or_the_guess_is_warned_of():
    game = played(table(), "Ann invoke honest", "Ann end")
    assert warning(game, 1, "pass").endswith("white Roses for honest.")
    assert warning(game, 1, "draw honest") is None
    assert warning(played(game, "Bo draw honest"), 1, "pass") is None
    last = played(table(tales=3), "Di invoke honest", "Di end")
    assert "unused guess" in warning(last, 0, "pass")
    assert warning(played(last, "Ann guess Cy Bo white"), 0, "pass") is None


def test_a_move_that_will_be_refused_needs_no_warning():
    assert warning(played(table(), "Ann invoke honest"), 1, "pass") is None
