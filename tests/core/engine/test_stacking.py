"""What one variant has changed still holds under the next, and an author's slips are named."""

import pickle
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens, roses, starboard
from ritualdice.authoring import OrderOfPlay, Throws, Verb, define_game
from tests.core.engine.thieves import OMENS, Steal, Stole

PROSE = ravens.position({"Ann": 0, "Bo": 2, "Cy": 1}, pile=5)
LAST_TURN = starboard.position(
    {"Ann": {"A": "fire"}, "Bo": {"C": "plain"}}, rules=starboard.Rules(turn_limit=1)
)
BO_WINS = starboard.variant("Bo wins", winners=lambda state, outcome: (1,))


def end_turn(state, *_):
    return starboard.end_turn(state)


@pytest.mark.parametrize(
    ("changes", "action"),
    [
        ({"verbs": [Verb(Steal, during=starboard.Choosing, perform=end_turn)]}, Steal(0, 1)),
        (
            {
                "rolls": [
                    Throws(starboard.Choosing, dice=lambda *_: rd.Dice(1, 2), perform=end_turn)
                ]
            },
            rd.Rolled([1]),
        ),
        ({"perform": end_turn}, starboard.Roll(0)),
        ({"faults": starboard.GAME.faults}, starboard.Move(0, "A", "AB")),
    ],
)
def test_winners_still_decide_under_a_later_variant(changes, action):
    game = BO_WINS.variant("later", title="Later").variant("latest", **changes)
    end, events = game.step(LAST_TURN, action)
    assert game.outcome(end).winners == events[-1].outcome.winners == (1,)
    assert rd.load_state(game, rd.dump_state(game, end)) == end


def test_a_later_view_awaits_nobody_during_a_roll():
    game = OMENS.variant("plain view", view=ravens.view)
    assert game.view(attrs.evolve(game.adopt(PROSE), omen_due=True), 0).awaiting == ()


def test_a_perform_that_skips_the_variant_below_is_named():
    game = OMENS.variant("skipping", perform=ravens.GAME.perform)
    due = attrs.evolve(game.adopt(PROSE), omen_due=True)
    for state, action in [(PROSE, Steal(0, 1)), (due, rd.Rolled([1]))]:
        with pytest.raises(rd.InvalidInput, match="the variant below"):
            game.apply(state, action)


def first_to_act_wins(state):
    is_over = state.turns or isinstance(state.phase, starboard.Rolling)
    return starboard.Outcome((0,), "enough_points") if is_over else None


@pytest.mark.parametrize("action", [starboard.Roll(0), starboard.Move(0, "A", "AB")])
def test_a_new_outcome_stops_play(action):
    game = starboard.variant("sudden", outcome=first_to_act_wins)
    board = attrs.evolve(LAST_TURN, rules=starboard.Rules())
    match = rd.Match.from_state(game, board, seed=1).play(action)
    assert (match.action_count, match.awaiting, match.view(1).awaiting) == (1, (), ())
    assert game.prompt(match.view(1)) == "The game is over, and Ann wins."


def spare_the_points(state, action):
    if isinstance(action, starboard.Move) and action.target in starboard.POINTS:
        return rd.Refusal("safe", "The points are safe.")
    return starboard.GAME.refuse(state, action)


def kindly(view):
    return f"{starboard.prompt(view)}\nBe kind."


def test_a_prompt_that_quotes_the_games_has_the_variants_odds():
    game = starboard.variant("kind", refuse=spare_the_points, prompt=kindly)
    board = starboard.position({"Ann": {"AB": "fire"}, "Bo": {"B": "plain", "BC": "water"}})
    lines = game.prompt(game.view(board, 0)).splitlines()
    kind, odds = lines[1:]
    assert (kind, "AB to BC wins 3 times in 4" in odds) == ("Be kind.", True)
    assert pickle.loads(pickle.dumps(game)) == game


@pytest.mark.parametrize(
    ("action", "field"), [(starboard.Move(0, "A", "Z"), "target"), (starboard.Roll(7), "seat")]
)
def test_a_malformed_action_names_its_field(action, field):
    assert starboard.check(LAST_TURN, action).details["field"] == field


@attrs.frozen(kw_only=True)
class Funded(roses.State):
    purse: int = 0


def test_the_next_game_starts_a_variants_fields_as_the_first_did():
    funds = roses.variant("funds", state_type=Funded)
    game = funds.variant("rich", start=lambda *a: attrs.evolve(funds.new_game(*a), purse=9))
    match = rd.Match.start(game, ["Ann", "Bo", "Cy", "Di"], seed=1)
    while not match.outcome:
        match = match.play(game.stand_in(match.state, match.awaiting[0], Random(0)))
    assert match.next_game(seed=2).state.purse == 9


def stealing(**functions):
    verb = Verb(Steal, during=ravens.Scavenging, **functions)
    return ravens.variant("slip", verbs=[verb], events={Stole: "Theft."})


@pytest.mark.parametrize("result", [PROSE, None, (PROSE, Stole(0, 1)), ((), PROSE)])
def test_a_perform_must_give_a_state_and_events(result):
    with pytest.raises(rd.InvalidInput, match="the next state and a tuple of events"):
        stealing(perform=lambda *_: result).apply(PROSE, Steal(0, 1))


def test_a_list_of_events_becomes_a_tuple():
    game = stealing(perform=lambda *_: (PROSE, [Stole(0, 1)]))
    assert game.step(PROSE, Steal(0, 1)) == (PROSE, (Stole(0, 1),))


def test_a_refuse_must_give_a_refusal():
    with pytest.raises(rd.InvalidInput, match="a Refusal or None, not 'No"):
        stealing(perform=print, refuse=lambda *_: "No.").check(PROSE, Steal(0, 1))


def test_a_stand_in_with_nothing_to_play_says_so():
    game = ravens.variant("stuck", refuse=lambda *_: rd.Refusal("no", "No."))
    with pytest.raises(rd.InvalidInput, match="Ann is awaited, but this variant lists no action"):
        game.stand_in(PROSE, 0, Random(0))


@pytest.mark.parametrize("slip", ["player_counts", "start", "view", "period", "title"])
def test_a_new_game_names_a_part_of_the_wrong_kind(slip):
    parts = {"player_counts": range(2, 3), "start": print, "summary": str, slip: 3}
    with pytest.raises(rd.InvalidInput, match=f"^{slip} must be"):
        define_game(
            name="slip",
            state_type=ravens.State,
            view_type=ravens.View,
            order=OrderOfPlay(),
            **parts,
        )
