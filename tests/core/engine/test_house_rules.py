"""What a table is told under a variant is true of that variant."""

import json
from random import Random
from typing import Annotated

import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens, roses, starboard, testing
from ritualdice.authoring import (
    Added,
    Asks,
    Caption,
    Ends,
    OrderOfPlay,
    Verb,
    define_game,
    its_seat,
)
from tests import plain_pennies
from tests.core.engine import thieves
from tests.core.engine.test_variants import middle, reckoned
from tests.support import NAMES, begun, each_game

HIDDEN_FIRE = starboard.position({"Ann": {"A": "fire"}, "Bo": {"C": "water"}})


@attrs.frozen(kw_only=True)
class Short(starboard.Rules):
    points_to_win: int = 3
    toll: tuple[int, ...] = (1, 2)
    """What each crossing costs."""
    fog: bool = True


@attrs.frozen(kw_only=True)
class Shorter(Short):
    turn_limit: int | None = 50


def test_recommended_rules_take_a_default_that_a_variant_declares_anew():
    short = starboard.variant("short", rules_type=Short)
    shorter = short.variant("shorter", rules_type=Shorter)
    advised = starboard.GAME.recommended(2).turn_limit
    assert short.recommended(2) == Short(points_to_win=3, turn_limit=advised)
    assert shorter.recommended(2) == Shorter(points_to_win=3, turn_limit=50)
    assert short.adopt(HIDDEN_FIRE).rules.points_to_win == 5


def test_house_rules_are_told_first_and_override_the_games():
    game = thieves.THIEVES.variant("bad_omens", about="Omens come.", rules_type=thieves.Rules)
    title, top, lower = game.rules_text(thieves.Rules(omen_sides=12)).split("## House rule: ")
    overrides = "This house rule overrides what follows."
    assert title == "# Thought and Memory\n\n"
    assert top.split("\n\n") == ["bad omens", "Omens come.", "- **Omen sides**: 12.", overrides, ""]
    own, _, rest = lower.partition(f"{overrides}\n\n## The game\n\n")
    assert (own.split()[0], "**Steal**" in own) == ("thieves", True)
    assert title + rest == ravens.GAME.rules_text()
    short = starboard.variant("short", rules_type=Short).rules_text()
    assert "- **Toll**: 1 and 2. What each crossing costs.\n- **Fog**: on." in short
    assert game.house_rules[0] == 'House rule "bad omens": Omens come.'
    assert reckoned(game).snapshot(None)["house_rules"] == list(game.house_rules)
    assert (len(game.house_rules), ravens.GAME.house_rules) == (2, ())
    assert (game.base, ravens.GAME.base, reckoned(game).snapshot(0)["base"]) == ("ravens",) * 3


def test_a_game_with_no_words_of_its_own_gets_plain_ones():
    game = plain_pennies.pennies(about="Match the coin to win.")
    match = rd.Match.start(game, ["Ann", "Bo"])
    assert "Match the coin to win.\n\n- **Hide**" in game.rules_text()
    assert game.warning(match.view(0), match.legal_actions(0)[0]) is None
    sent = match.extend(plain_pennies.Hide(seat, "heads") for seat in (0, 1)).snapshot(1)
    assert sent["goal"] == "Match the coin to win."
    assert sent["seats"] == [
        {"name": "Ann", "tags": ["winner"], "counts": [], "lines": []},
        {"name": "Bo", "tags": [], "counts": [], "lines": []},
    ]


@each_game
@pytest.mark.parametrize("part", ["winners", "outcome"])
def test_a_variant_that_changes_who_wins_never_shows_the_old_goal(game, part):
    house = game.variant("house", about="The oldest wins.", **{part: lambda *_: None})
    later = house.variant("later", about="Nobody may hum.")
    match, _ = begun(game)
    old = game.rules_text().partition("## How to win")[2].partition("\n## ")[0].split("\n\n†")[0]
    assert old.strip()
    for variant in house, later:
        assert rd.Match.from_state(variant, match.state).snapshot(0)["goal"] == "The oldest wins."
        assert not any(line in variant.rules_text() for line in old.split("\n") if line)
        assert ("†" in variant.rules_text()) == ("\n† " in variant.rules_text())
    own = game.variant("own", winners=middle, goal=lambda view: "Be dull.")
    assert rd.Match.from_state(own, match.state).snapshot(0)["goal"] == "Be dull."


def fire_wins(state):
    """After one turn, Ann wins if she has hidden fire."""
    if not state.turns:
        return None
    burning = any(rose.token == "fire" for rose in starboard.view(state, 0).roses)
    return starboard.Outcome((0,) if burning else (1,), "enough_points")


def test_an_ending_that_rests_on_a_secret_is_told_to_all():
    game = starboard.variant("fire wins", outcome=fire_wins)
    match = rd.Match.from_state(game, HIDDEN_FIRE).play(starboard.Move(0, "A", "AB"))
    for seat in 0, 1, None:
        sent, view = match.snapshot(seat), match.view(seat)
        assert sent["prompt"] == "The game is over, and Ann wins."
        assert sent["prompt"] in sent["summary"].splitlines()
        assert "to play" not in sent["summary"]
        assert ["winner" in card["tags"] for card in sent["seats"]] == [True, False]
        assert {game.view(game.resample(view, Random(n)), seat) for n in range(9)} == {view}
    reversed_ = game.variant("reversed", winners=lambda state, outcome: [1])
    assert reversed_.prompt(reversed_.view(match.state, 0)) == "The game is over, and Bo wins."


def won_by(*winners):
    def outcome(state):
        return (usual := ravens.outcome(state)) and attrs.evolve(usual, winners=winners)

    return ravens.variant("won", outcome=outcome)


@pytest.mark.parametrize(
    "game",
    [won_by(1), *(won_by(*seats).variant("Bo", winners=lambda *_: [1]) for seats in ([0], [0, 2]))],
)
def test_the_ending_that_overrules_the_others_is_the_only_one_told(game):
    sent = reckoned(game).snapshot(None)
    told = sent["events"][-1]["text"], sent["prompt"], sent["summary"].splitlines()[0]
    assert told == ("The game is over, and Bo wins.",) * 3
    testing.check_laws(game.variant("three", player_counts=range(3, 4)), examples=2, laws=[3, 5, 6])


@pytest.mark.parametrize(
    ("result", "cause"), [((0,), "The result of outcome"), (rd.BaseOutcome((7,)), "Its winners")]
)
def test_an_outcome_must_be_one(result, cause):
    with pytest.raises(rd.InvalidInput, match=cause):
        starboard.variant("odd", outcome=lambda state: result).view(HIDDEN_FIRE, 0)


@each_game
def test_a_game_that_a_house_rule_cut_short_is_followed_by_a_fresh_one(game):
    match, action = begun(game)
    last = match.play(action).state
    short = game.variant("short", outcome=lambda s: rd.BaseOutcome((0,)) if s == last else None)
    following = rd.Match.from_state(short, last).next_game(seed=None)
    assert following.state == game.new_game(match.players)


def test_a_goal_that_stood_in_about_goes_when_it_no_longer_holds():
    game = plain_pennies.pennies(about="Match the coin.")
    bo = game.variant("Bo", about="Be Bo.", winners=lambda *_: [1])
    assert "Match the coin" not in bo.rules_text()
    assert "Be Bo" not in bo.variant("Ann", winners=lambda *_: [0]).rules_text()
    early = bo.variant("early", about="It ends early.", outcome=bo.outcome)
    assert rd.Match.start(early, ["Ann", "Bo"]).snapshot(0)["goal"] == "It ends early. Be Bo."


def test_a_game_without_phases_names_the_winners_of_its_variant():
    game = plain_pennies.GAME.variant("reversed", winners=lambda s, o: [1 - o.winners[0]])
    match = rd.Match.start(game, ["Ann", "Bo"])
    match = match.extend(plain_pennies.Hide(seat, "heads") for seat in (0, 1))
    assert game.prompt(match.view(0)) == "The game is over, and Bo wins."


def test_a_changed_variant_cannot_rewrite_who_won():
    save = rd.dump_match(reckoned(ravens.variant("house", winners=middle)))
    changed = ravens.variant("house", winners=lambda state, outcome: [0, 2])
    with pytest.raises(rd.LoadError, match=r"won by Bo, but .* won by Ann and Cy"):
        rd.load_match(changed, save)
    with pytest.raises(rd.LoadError, match=r"won by Bo, but .* is not over"):
        rd.load_match(ravens.variant("house", outcome=lambda state: None), save)
    older = {
        key: value for key, value in json.loads(save).items() if key not in ("winners", "reached")
    }
    assert rd.load_match(changed, json.dumps(older)).outcome.winners == (0, 2)
    with pytest.raises(rd.LoadError, match=r"\$.winners\[0\]"):
        rd.load_match(changed, json.dumps(older | {"winners": [3]}))


def test_nor_who_won_a_saved_position():
    game = starboard.variant("house", outcome=fire_wins)
    save = rd.dump_state(game, game.apply(HIDDEN_FIRE, starboard.Move(0, "A", "AB")))
    other = starboard.variant("house", outcome=lambda s: starboard.Outcome((1,), "enough_points"))
    with pytest.raises(rd.LoadError, match=r"won by Ann, but .* won by Bo"):
        rd.load_state(other, save)


def boasting(game):
    @attrs.frozen
    class Boast(rd.BaseAction):
        pass

    verb = Verb(Boast, during=ravens.Giving, perform=print)
    return game.variant(f"{game.name}, boasting", verbs=[verb])


def test_two_layers_cannot_add_verbs_of_one_name():
    with pytest.raises(rd.InvalidInput, match="Two classes both make the verb 'boast'"):
        boasting(boasting(ravens.GAME))


def test_a_range_of_players_with_gaps_is_told_truly():
    game = roses.variant("pairs", player_counts=range(6, 51, 2))
    for call in (lambda: game.new_game(NAMES[:7]), lambda: game.recommended(7)):
        with pytest.raises(rd.InvalidInput, match=r"6, 8 .* 50 players, not 7"):
            call()


def test_stacked_states_say_which_class_to_derive_from():
    other = attrs.frozen(type("State", (ravens.State,), {}))
    with pytest.raises(rd.InvalidInput, match=r"that 'omens' has.*the variant below"):
        thieves.OMENS.variant("more", state_type=other)


def test_a_replaced_verb_keeps_its_stages_refusal_of_a_turn():
    def vote(state, phase, action):
        return ravens.GAME.perform(state, action)

    game = ravens.variant("same", verbs=[Verb(ravens.Again, during=ravens.Voting, perform=vote)])
    state = attrs.evolve(ravens.position({"Ann": 1, "Bo": 1}), phase=ravens.Voting((1,), (0,)))
    assert game.check(state, ravens.Again(0)).code == "already_voted"


@attrs.frozen
class Turn:
    seat: rd.Seat


@attrs.frozen
class Plain(rd.BaseState):
    phase: Turn = Turn(0)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [({"refuse": lambda *_: "No."}, "a Refusal or None"), ({}, "the next state and a tuple")],
)
def test_a_new_games_verb_is_checked_as_a_variants_is(slip, cause):
    verb = Verb(thieves.Steal, perform=lambda state, *_: state, **slip)
    game = define_game(
        name="slip",
        player_counts=range(2, 3),
        state_type=Plain,
        view_type=rd.BaseView,
        start=Plain,
        order=OrderOfPlay(Asks(Turn, who=its_seat, verbs=[verb]), Ends(int)),
        events={thieves.Stole: "Theft."},
        summary=str,
    )
    with pytest.raises(rd.InvalidInput, match=cause):
        game.apply(game.new_game(["Ann", "Bo"]), thieves.Steal(0, 1))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"about": 3}, "about must be text"),
        ({"captions": [Caption("Give")]}, "captions must be"),
        ({"captions": {ravens.Give: "Give"}}, "must give a Caption"),
        ({"captions": {ravens.Give: Caption("Give", fields={"cont": Caption("?")})}}, "'count'"),
        ({"captions": {ravens.Give: Caption("Give", fields={"count": "?"})}}, "Give.count"),
    ],
)
def test_words_that_cannot_work_are_refused(changes, cause):
    with pytest.raises(rd.InvalidInput, match=cause):
        ravens.variant("broken", **changes)


@pytest.mark.parametrize("part", ["seats", "rules_text"])
def test_words_of_the_wrong_type_are_named(part):
    game = ravens.GAME.variant("slip", **{part: lambda *_: {}})
    match = rd.Match.start(game, ["Ann", "Bo"], seed=1)
    with pytest.raises(rd.InvalidInput, match=f"The result of {part} must be"):
        match.snapshot(0), game.rules_text()


def test_a_changed_listing_is_offered_by_its_labels():
    def refuse(state, action):
        is_barred = isinstance(action, ravens.Give) and action.receiver == 1
        return (
            rd.Refusal("shunned", "Not to Bo.") if is_barred else ravens.GAME.refuse(state, action)
        )

    game = ravens.GAME.variant("shunning", refuse=refuse)
    state = ravens.position({f"Raven {seat}": 9 for seat in range(12)})
    assert (
        game.prompt(game.view(state, 0))
        == 'You may choose "Give a gift", "Call Geri" or "Call Freki".'
    )


def test_a_changed_listing_keeps_the_players_role_and_has_a_true_label():
    def no_water(state, action):
        barred = action == starboard.Move(0, "A", "EA")
        return (
            rd.Refusal("flood", "EA is flooded.")
            if barred
            else starboard.GAME.refuse(state, action)
        )

    steps = Caption("Move", listed=lambda view, moves: f"Move to {moves[0].target}")
    game = starboard.variant(
        "flood",
        refuse=no_water,
        role=lambda view: "You are Noah.",
        captions={starboard.Move: steps},
    )
    sent = rd.Match.from_state(game, HIDDEN_FIRE).snapshot(0)
    assert sent["prompt"] == 'You are Noah. You may choose "Roll" or "Move to AB".'
    assert [entry["label"] for entry in sent["menu"]] == ["Roll", "Move to AB"]


def test_an_ending_by_outcome_has_one_event_which_a_later_variant_may_overrule():
    game = starboard.variant("fire wins", outcome=fire_wins)
    reversed_ = game.variant("reversed", winners=lambda state, outcome: [1])
    for each, winner in (game, "Ann"), (reversed_, "Bo"):
        match = rd.Match.from_state(each, HIDDEN_FIRE).play(starboard.Move(0, "A", "AB"))
        assert [event["text"] for event in match.snapshot(None)["events"]][1:] == [
            f"The game is over, and {winner} wins."
        ]
        assert rd.from_data(rd.to_data(last := match.last_events()[-1]), each.event_type) == last


def test_a_variants_own_summary_may_add_to_the_games():
    game = starboard.variant("kind", summary=lambda view: f"{starboard.summary(view)}\nBe kind.")
    view = game.view(HIDDEN_FIRE, 0)
    for picture in True, False:
        usual = starboard.summary(view, picture=picture)
        assert game.summary(view, picture=picture) == f"{usual}\nBe kind."


def hoarding(bonus, **changes):
    def perform(state, action):
        after, events = ravens.GAME.perform(state, action)
        return attrs.evolve(after, hoards=(1, after.hoards[1] + bonus, 2)), events

    return ravens.variant("house", perform=perform, **changes)


def test_a_changed_variant_cannot_rewrite_an_unfinished_game():
    start = ravens.position({"Ann": 1, "Bo": 4, "Cy": 2}, pile=9)
    save = rd.dump_match(rd.Match.from_state(hoarding(1), start).play(ravens.Rest(0)))
    assert rd.load_match(hoarding(1), save).state.hoards == (1, 5, 2)
    with pytest.raises(rd.LoadError, match=r"hoards\[1\] was 5, and is now 9"):
        rd.load_match(hoarding(5), save)
    over = hoarding(1, outcome=lambda s: rd.BaseOutcome((1,)) if s.hoards[1] == 5 else None)
    with pytest.raises(rd.LoadError, match="was going on, and is now over"):
        rd.load_match(over, save)

    @attrs.frozen(kw_only=True)
    class Grown(ravens.State):
        omens: Annotated[int, Added(1)] = 3

    assert rd.load_match(hoarding(1, state_type=Grown), save).state.omens == 3
