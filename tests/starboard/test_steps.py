from fractions import Fraction

import attrs
import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Attacked, Choosing, Declined, Eliminated, Ended, Move, Outcome
from tests.starboard.support import board, table


@attrs.frozen
class Counting(starboard.State):
    count: int = 0


def test_end_turn_passes_over_those_who_are_out():
    state, events = starboard.end_turn(table("A", "", "C").state, Declined(0))
    assert (state.phase, state.turns, events) == (Choosing(2), 1, (Declined(0),))


def test_end_turn_ends_a_game_that_a_step_has_won():
    state, out = starboard.destroy_rose(table("A", "C:air", destroyed="discard").state, "c")
    assert (out, state.discarded) == ((Eliminated(1),), ((), ("air", "rose")))
    assert starboard.end_turn(state, *out)[1] == (*out, Ended(Outcome((0,), "last_roses")))


def test_move_rose_leaves_the_turn_open_and_takes_any_result():
    game = table("A:water", "C:dark_moon D")
    game.state, events = starboard.move_rose(game.state, Move(0, "A", "C"), "win")
    assert events == (Attacked(0, "A", "C", 1, "water", "dark_moon", "win"),)
    assert (board(game), game.state.phase, game.state.turns) == (("C", "D"), Choosing(0), 0)


def test_put_rose_replaces_what_was_there_and_what_was_known_of_it():
    game = table("A", "C:air D", "E")
    game.state = starboard.put_rose(starboard.show_token(game.state, "C", 2), 0, "C", "black moon")
    game.state = starboard.put_rose(game.state, 1, "AB")
    assert board(game) == ("A C:dark_moon", "D AB", "E")
    assert game.view(2).rose_at("C") == starboard.Rose("C", 0, "moon", None)


def test_a_shown_token_is_known_to_those_who_were_shown_it():
    game = table("AB:fire", "BC:water D:air", "E", "A")
    for seat in (2, 0, 2):
        game.state = starboard.show_token(game.state, "BC", seat)
    assert game.state.rose_at("BC").seen_by == rd.Audience((0, 2))
    known = [game.view(seat).rose_at("BC").token for seat in (0, 1, 2, 3, None)]
    assert known == ["water", "water", "water", None, None]
    assert game.view(0).fighters("D") == ("earth", "fire", "air")
    assert starboard.attack_odds(game.view(3), Move(0, "AB", "BC")).loss == Fraction(1, 4)
    assert rd.load_state(starboard.GAME, rd.dump_state(starboard.GAME, game.state)) == game.state


def test_every_step_keeps_a_variants_fields():
    game = starboard.variant("counting", state_type=Counting)
    state = attrs.evolve(game.adopt(table("A:air", "C:fire D").state), count=7)
    state = starboard.put_rose(starboard.show_token(state, "C", 0), 0, "B")
    state, _ = starboard.move_rose(state, Move(0, "A", "AB"))
    state, _ = starboard.end_turn(starboard.destroy_rose(state, "D")[0])
    assert (type(state), state.count, list(game.faults(state))) == (type(game.adopt(state)), 7, [])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: starboard.end_turn(None), "^state must"),
        (lambda s: starboard.end_turn(s, (Declined(0),)), "^Each event must"),
        (lambda s: starboard.end_turn(starboard.new_game(["A", "B"])), "no turn to end"),
        (lambda s: starboard.move_rose(s, Move(0, "C", "D")), "starts on a rose of the mover's"),
        (lambda s: starboard.move_rose(s, Move(0, "A", "B")), "does not end on one"),
        (lambda s: starboard.move_rose(s, Move(0, "A", "C"), "won"), "^result cannot be 'won'"),
        (lambda s: starboard.put_rose(s, 2, "E"), "^seat .* 0 to 1"),
        (lambda s: starboard.put_rose(s, 0, "E", "ice"), "^fighter cannot be 'ice'"),
        (lambda s: starboard.destroy_rose(s, "E"), "no rose on E"),
        (lambda s: starboard.destroy_rose(s, "F"), "^space cannot be 'F'"),
        (lambda s: starboard.show_token(s, "A", 1), "A has no token"),
        (lambda s: starboard.show_token(s, "C", -1), "^seat"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(rd.InvalidInput, match=message):
        call(table("A B", "C:air").state)


def test_a_state_gives_a_rose_with_its_token():
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"C": "plain"}})
    assert state.rose_at("A") == starboard.Rose("A", 0, "element", "fire")


def test_the_turn_is_asked_about_before_the_phase():
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"C": "plain"}})
    codes = [starboard.check(state, starboard.Decline(seat)).code for seat in (0, 1)]
    assert codes == ["wrong_phase", "not_your_turn"]
