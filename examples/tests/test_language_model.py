"""The bot for language models, with a script in place of a model."""

from random import Random

from hosts_support import NAMES, each_game, short_rules

import ritualdice as rd
from ritualdice import starboard
from ritualdice_examples.language_model import model_action


def scripted(*lines):
    def ask(text):
        ask.questions.append(text)
        return lines[len(ask.questions) - 1]

    ask.questions = []
    return ask


def opened():
    match = rd.Match.start(starboard.GAME, NAMES[:2], rules=starboard.Rules(turn_limit=77))
    return match.play(starboard.Place(0, "A"))


def test_it_is_given_the_game_and_hears_why_a_line_was_refused():
    match, ask = opened(), scripted("plaec B", "place A", "```\nplace C: Mine.\n```")
    assert model_action(match, 1, ask) == starboard.Place(1, "C", words="Mine.")
    first, second, third = ask.questions
    assert starboard.GAME.rules_text(match.state.rules) in first
    assert "Ann places a rose on A." in first
    assert starboard.prompt(match.view(1)) in first
    assert "Did you mean 'place SPACE'?" in second.removeprefix(first)
    assert starboard.check(match.state, starboard.Place(1, "A")).message in third


def test_a_stand_in_moves_after_three_bad_lines():
    match, ask = opened(), scripted("", "I resign.", "roll")
    assert model_action(match, 1, ask) == starboard.GAME.stand_in(match.state, 1, rng=Random(1))
    assert len(ask.questions) == 3


def test_it_is_told_nothing_of_anothers_secret():
    def question(token):
        match = opened().extend([starboard.Place(1, "C"), starboard.Roll(0), rd.Rolled((3,))])
        model_action(match.play(starboard.Hide(0, token, "A")), 1, ask := scripted("roll"))
        return ask.questions

    assert question("fire") == question("water")


@each_game
def test_a_model_that_copies_a_listed_move_is_never_refused(game):
    def ask(text):
        assert "That was refused" not in text
        return rng.choice(text.split("Some of your moves:\n")[1].split("\n\n")[0].splitlines())

    rng, rules = Random(1), rd.rules_from_toml(game, short_rules(game), base=game.recommended(4))
    match = rd.Match.start(game, NAMES[:4], rules=rules, seed=1)
    while match.outcome is None and match.action_count < 40:
        match = match.play(model_action(match, match.awaiting[0], ask))
    assert match.action_count > 10
