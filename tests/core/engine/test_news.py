"""An ending, a question or a roll of a variant reaches the table, whatever is put over it."""

import pickle
from types import MappingProxyType

import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens, starboard
from ritualdice.authoring import Caption, HouseEnding, Throws, Verb
from tests.core.engine.test_asks import BOWS, GIVING, Bow, Bowed, State, View
from tests.core.engine.test_house_rules import HIDDEN_FIRE, fire_wins, won_by
from tests.core.engine.test_variants import reckoned


def broke(state):
    """Ann wins as soon as Cy has nothing."""
    return ravens.outcome(state) if state.hoards[2] else rd.BaseOutcome((0,))


def rob_cy(state, phase, action):
    return attrs.evolve(state, hoards=(*state.hoards[:2], 0)), (Bowed(action.seat),)


BROKE = ravens.variant("broke", about="Ann wins when Cy is broke.", outcome=broke)


def endings(match):
    return [event.outcome.winners for event in match.events(None) if type(event) is HouseEnding]


@pytest.mark.parametrize("game", [won_by(0, 2), ravens.variant("odd", winners=lambda *_: [0, 2])])
@pytest.mark.parametrize("more", [{}, {"prompt": ravens.prompt}, {"about": "No more."}])
def test_the_games_reason_is_not_told_when_a_house_rule_picks_the_same_seats(game, more):
    plain = reckoned(ravens.GAME)
    assert plain.outcome.winners == (0, 2)
    if "prompt" in more:
        more = {**more, "winners": lambda *_: [0, 2]}
    match = reckoned(game.variant("later", **more) if more else game)
    sent = match.snapshot(None)
    told = sent["events"][-1]["text"], sent["prompt"], sent["summary"].splitlines()[0]
    assert told == ("The game is over, and Ann and Cy win.",) * 3
    assert (match.state, match.events(None)) == (plain.state, plain.events(None))


def test_a_later_variants_verb_may_bring_on_the_ending():
    verb = Verb(Bow, during=ravens.Giving, perform=rob_cy)
    game = BROKE.variant("robbers", verbs=[verb], events={Bowed: "{seat} robs Cy."})
    assert endings(rd.Match.from_state(game, GIVING).play(Bow(0))) == [(0,)]


@pytest.mark.parametrize(("face", "told"), [(1, [(0,)]), (2, [])])
def test_an_ending_that_a_later_variants_roll_puts_off_is_not_told_early(face, told):
    def mercy(state, phase):
        return None if state.hoards[2] or state.bowed else rd.Dice(1, 2)

    def spare(state, phase, roll):
        return attrs.evolve(state, hoards=(*state.hoards[:2], roll.values[0] - 1), bowed=(2,)), ()

    rolls = [Throws(ravens.Giving, dice=mercy, perform=spare)]
    game = BROKE.variant("mercy", state_type=State, view_type=View, rolls=rolls)
    match = rd.Match.from_state(game, GIVING).extend(
        [ravens.Give(0, 1, 1), ravens.Give(1, 0, 1), ravens.Give(2, 0, 1)]
    )
    assert (match.outcome, endings(match)) == (None, [])
    assert endings(match.play(rd.Rolled([face]))) == told


def test_a_rule_that_ends_the_game_sooner_is_still_told_under_a_later_goal():
    judged = BROKE.variant("Bo", about="Bo always wins.", winners=lambda *_: [1])
    sooner = BROKE.variant("sooner", about="It ends at dusk.", outcome=BROKE.outcome)
    for game in judged, sooner:
        assert game.house_rules[1] == 'House rule "broke": Ann wins when Cy is broke.'
    goals = [rd.Match.from_state(game, GIVING).snapshot(0)["goal"] for game in (judged, sooner)]
    assert goals == ["Bo always wins.", "It ends at dusk. Ann wins when Cy is broke."]


def test_a_prompt_that_adds_to_the_games_is_given_the_variants_news():
    def kind(game):
        return lambda view: f"{game.prompt(view)} Be kind."

    ends = starboard.variant("fire wins", outcome=fire_wins, prompt=kind(starboard.GAME))
    match = rd.Match.from_state(ends, HIDDEN_FIRE)
    assert ends.prompt(match.view(1)) == kind(starboard.GAME)(starboard.view(HIDDEN_FIRE, 1))
    over = match.play(starboard.Move(0, "A", "AB"))
    assert over.snapshot(1)["prompt"] == "The game is over, and Ann wins. Be kind."

    omen = Throws(ravens.Giving, dice=lambda *_: rd.Dice(1, 6), perform=print)
    rolls = ravens.variant("omen", rolls=[omen], prompt=kind(ravens.GAME))
    assert rolls.prompt(rolls.view(GIVING, 0)) == "Waiting for the roll. Be kind."


def test_a_later_heading_gives_way_to_the_news():
    def first_line(below, state):
        game = below.variant("headed", heading=lambda view: "Play on.")
        return game.summary(game.view(state, None)).splitlines()[0]

    assert first_line(BROKE, GIVING) == "Play on."
    assert first_line(BROKE, attrs.evolve(GIVING, hoards=(3, 2, 0))).endswith("Ann wins.")
    assert first_line(BOWS, GIVING) == "The ravens bow to Odin: Bo and Cy to play."


def test_a_question_is_still_put_when_a_later_variant_narrows_its_answers():
    def refuse(state, action):
        is_low = isinstance(action, Bow) and action.low
        return rd.Refusal("proud", "Not so low.") if is_low else BOWS.refuse(state, action)

    game = BOWS.variant("proud", refuse=refuse)
    assert game.prompt(game.view(GIVING, 1)) == 'The ravens bow to Odin. You may choose "Bow".'


def test_a_variant_keeps_the_texts_that_it_was_given():
    events, captions = {Bowed: "{seat} nods."}, MappingProxyType({Bow: Caption("Nod")})
    game = BOWS.variant("nods", events=events, captions=captions)
    events[Bowed] = "{seat} curtsies."
    assert pickle.loads(pickle.dumps(game)).describe(Bowed(0), ["Ann"]) == "Ann nods."
