import attrs
import pytest

from ritualdice import roses
from tests.roses.support import LOVERS, close_tale, played, refused, table
from tests.support import NAMES


def guesses(*priestesses):
    return [
        f"guess {priestess} {lover} {prize}"
        for priestess in priestesses
        for lover in NAMES[:4]
        for prize in ("white", "red")
    ]


@pytest.mark.parametrize(("prize", "whites", "reds"), [("white", 6, 2), ("red", 1, 7)])
def test_a_right_guess_draws_five_from_either_well(prize, whites, reds):
    game = table(whites=(0, 1, 0, 0), reds=(0, 2, 0, 0))
    assert game.play(1, f"guess Di Cy {prize}") == (roses.Guessed(1, 3, 2, True, prize, 5),)
    assert (game.state.whites, game.state.reds) == ((0, whites, 0, 0), (0, reds, 0, 0))
    assert game.view().guesses == (None, roses.Verdict(3, 2, True), None, None)
    assert game.view().awaiting == (0,)


def test_a_wrong_guess_is_spent_for_the_whole_game():
    game = table()
    assert game.play(1, "guess Di Ann red") == (roses.Guessed(1, 3, 0, False, "red", 0),)
    assert (game.state.whites, game.state.reds) == ((0, 0, 0, 0), (0, 0, 0, 0))
    assert game.listed(1) == []
    assert "guess Di Cy red" in game.listed(0)
    close_tale(game)
    refused(game, 1, "guess Ann Di white", "already_guessed")
    game.play(0, "guess Di Cy white")


def test_a_guess_that_cannot_miss_is_barred():
    game = table()
    assert game.listed(1) == guesses("Ann", "Di")
    refused(game, 1, "guess Bo Ann white", "known_answer")
    assert game.refusal(1, "guess Cy Bo white") == game.refusal(1, "guess Bo Ann white")
    game.play(0, "guess Di Cy white")
    assert game.listed(1) == guesses("Ann")
    refused(game, 1, "guess Di Cy red", "favorite_found", "Di's")


def test_a_lover_with_nothing_left_to_guess_is_told_why():
    game = played(table(), "Ann guess Di Cy white")
    assert "nothing left" not in roses.prompt(game.view(1))
    game.play(2, "guess Ann Di white")
    assert game.listed(1) == []
    for priestess in NAMES[:4]:
        refused(game, 1, f"guess {priestess} Ann white", "nothing_to_guess", "has been found")
    told = ["nothing left to guess" in roses.prompt(game.view(seat)) for seat in range(4)]
    assert told == [False, True, False, False]


def test_guess_known_allows_them_all():
    game = played(table(guess_known=True), "Ann guess Di Cy white")
    assert game.listed(1) == guesses(*NAMES[:4])
    played(game, "Bo guess Cy Bo white", "Cy guess Cy Bo white", "Di guess Di Cy white")
    assert game.state.whites == (5, 5, 5, 5)


def test_a_lover_guesses_until_he_passes():
    game = played(table(), "Ann invoke temperate", "Ann end")
    assert game.listed(1) == ["pass", *guesses("Ann", "Di")]
    game.play(1, "guess Di Cy white")
    assert game.state.phase == roses.Passing((0, 1, 2, 3))


def test_the_largest_table_lists_every_guess():
    listed = roses.legal_actions(table(50).state, 7)
    assert len(set(listed)) == 48 * 50 * 2
    assert listed[-1] == roses.Guess(7, 49, 49, "red")


def test_large_tables_do_not_build_their_guesses_again():
    states = [table(players).state for players in (50, 49)]
    first = roses.legal_actions(states[0], 7)[-1]
    for state in states:
        for seat in range(len(state.players)):
            roses.legal_actions(state, seat)
    assert roses.legal_actions(states[0], 7)[-1] is first


def test_characters_can_be_named_in_place_of_their_players():
    game = table()
    lovers = [
        attrs.evolve(lover, name=name)
        for lover, name in zip(LOVERS, ["Jory", "Wyn", "Osk", "Tam"], strict=False)
    ]
    game.state = attrs.evolve(
        game.state, lovers=tuple(lovers), priestesses=("Ythaday", "Bo", "Cy", "Di")
    )
    assert game.action(1, "guess Ythaday Tam white") == roses.Guess(1, 0, 3, "white")
