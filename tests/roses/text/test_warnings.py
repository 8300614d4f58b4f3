"""The goal, the seats' cards, the menu and the warnings."""

import pytest
from roses_pairs import PAIRS

from ritualdice import roses
from tests.roses.support import SHEETS, played, staking, table
from tests.support import Table


def warning(game, seat, text):
    return game.game.warning(game.view(seat), game.action(seat, text))


def paired(game):
    return Table(PAIRS, PAIRS.adopt(game.state))


def test_a_dry_well_is_warned_of_and_lowers_no_score():
    dry = "The {} Well is dry, so even a right guess would draw nothing."
    assert warning(table(reds=(52, 0, 0, 0)), 1, "guess Ann Di red") == dry.format("red")
    assert warning(table(whites=(52, 0, 0, 0)), 1, "guess Ann Di white") == dry.format("white")
    assert "lower your score" in warning(table(reds=(51, 0, 0, 0)), 1, "guess Ann Di red")
    last = table(whites=(52, 0, 0, 0), reds=(52, 0, 0, 0), tales=3)
    assert warning(played(last, "Di invoke honest", "Di end"), 0, "pass") is None


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("lover=Jory: A faithful man, of great Courage.", "traits: faithful and courageous."),
        ("lover=Jory: What a beard!", "trait: beard."),
        ("lover=Jory: Welcome JORY's friends.", "that he is your Favorite."),
        ('lover="Jory the Bold": I love Jory.', "that he is your Favorite."),
        (": Greetings.", "he will be called the Stranger."),
    ],
)
def test_a_sheet_whose_words_give_it_away_or_that_has_no_name_is_warned_of(rest, said):
    assert warning(Table.new(roses.GAME, 4), 0, f"create {SHEETS[0]} {rest}").endswith(said)


def test_a_bluff_about_a_sheet_is_not_warned_of():
    line = f'create {SHEETS[0]} lover="Jory the Bold": The most honest man, and unfaithful.'
    assert warning(Table.new(roses.GAME, 4), 0, line) is None


@pytest.mark.parametrize(
    ("line", "tells"),
    [
        ("stake 3: Three will do.", True),
        ("stake 3: I roll 3!", True),
        ("stake 6: I risk all for her.", True),
        ("stake 0: I stake nothing.", True),
        ("stake 3: I risk all six, or 30.", False),
        ("stake 6: For her!", False),
    ],
)
def test_words_that_name_a_stake_are_warned_of(line, tells):
    said = "Everyone hears your words, and they may give away your secret stake."
    assert warning(staking(), 2, line) == (said if tells else None)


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
