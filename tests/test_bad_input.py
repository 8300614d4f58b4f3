"""Wrong seats, types and rolls, in every game."""

from random import Random

import attrs
import pytest

import ritualdice as rd
from tests.support import NAMES, begun, each_game, moments


def lucky(game):
    return lambda state, seat: game.stand_in(state, seat, Random(0))


@each_game
@pytest.mark.parametrize("seat", [True, -1, 4, 1.0, "0", None, 10**5000], ids=range(7))
def test_what_is_not_a_seat(game, seat):
    match, action = begun(game)
    before = rd.dump_match(match)
    assert game.check(match.state, attrs.evolve(action, seat=seat)).code == "bad_seat"
    with pytest.raises(rd.IllegalAction, match="No such seat"):
        match.play(attrs.evolve(action, seat=seat))
    for ask in (game.legal_actions, lucky(game), *[game.view] * (seat is not None)):
        with pytest.raises(rd.InvalidInput, match="from 0 to 3"):
            ask(match.state, seat)
    assert rd.dump_match(match) == before


@each_game
def test_what_is_not_an_action_of_this_game(game):
    match, action = begun(game)
    others = [begun(other)[1] for other in rd.GAMES.values() if other is not game]
    for stranger in (*others, "roll", None, type(action), rd.Dice(1, 6)):
        assert game.check(match.state, stranger).code == "unknown_action"
    for words in (None, 3, "x" * 10_001, "\udc00"):
        assert game.check(match.state, attrs.evolve(action, words=words)).code == "malformed"


@each_game
def test_a_field_of_the_wrong_type_is_refused_before_any_rule(game):
    for state, action in moments(game):
        for field in attrs.fields(type(action)):
            for wrong in ([], 2.0, object()):
                try:
                    changed = attrs.evolve(action, **{field.name: wrong})
                except rd.InvalidInput:
                    continue
                if getattr(changed, field.name) is wrong:
                    assert game.check(state, changed).code in (
                        "malformed",
                        "bad_seat",
                        "impossible_roll",
                    )


@each_game
def test_impossible_rolls(game):
    state, roll = next(pair for pair in moments(game) if isinstance(pair[1], rd.Rolled))
    rest = roll.values[1:]
    for values in ((), (*roll.values, 1), (-1, *rest), (101, *rest), (True, *rest), 1, "1"):
        with pytest.raises(rd.IllegalAction) as caught:
            game.apply(state, rd.Rolled(values))
        assert caught.value.refusal.code == "impossible_roll"
    assert game.check(state, begun(game)[1]).code == "roll_due"
    assert game.legal_actions(state, 0) == ()
    with pytest.raises(rd.InvalidInput, match="waiting on nobody, not on Ann"):
        game.stand_in(state, 0, Random(0))


@each_game
def test_one_thing_passed_for_another(game):
    match, action = begun(game)
    state, view = match.state, match.view(0)
    for call in (
        *(lambda ask=ask: ask(view) for ask in (game.awaiting, game.chance, game.outcome)),
        *(lambda ask=ask: ask(view, 0) for ask in (game.legal_actions, game.view, lucky(game))),
        *(lambda ask=ask: ask(state) for ask in (game.summary, game.prompt)),
        lambda: game.step(match, action),
        lambda: game.resample(state, Random()),
        lambda: game.resample(view, 1),
        lambda: game.parse_action(state, "pass"),
        lambda: game.parse_action(view, b"pass"),
        lambda: game.format_action(state, action),
        lambda: game.describe(action, match.players),
        lambda: game.describe(match.play(action).last_events()[0], "Ann"),
        lambda: game.describe(match.play(action).last_events()[0], []),
        lambda: game.new_game(NAMES[:4], {}),
    ):
        with pytest.raises(rd.InvalidInput):
            call()


@each_game
@pytest.mark.parametrize(
    ("players", "message"),
    [
        ("ABCD", "sequence of names"),
        (set("ABCD"), "sequence of names"),
        (["Ann"], "players, not 1"),
        ([f"P{n}" for n in range(51)], "players, not 51"),
        (["A", "B", "C", 4], "fourth player's name must be text"),
        (["A", "B", "C", " "], "blank"),
        (["A", "B", "C", "\u200b"], "blank"),
        (["A", "B", "C", "D\nE"], "one line"),
        (["A", "B", "C", "D" * 101], "101 characters"),
    ],
)
def test_wrong_players(game, players, message):
    with pytest.raises(rd.InvalidInput, match=message):
        game.new_game(players)


@each_game
def test_every_switch_is_checked(game):
    for field in attrs.fields(game.rules_type):
        for wrong in ("nonsense", 1.5, -1, 10**9):
            with pytest.raises(rd.InvalidInput, match=field.name):
                game.rules_type(**{field.name: wrong})
