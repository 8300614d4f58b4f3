import pickle
import re
from random import Random

import attrs
import cloudpickle
import pytest

import ritualdice as rd
from ritualdice import ravens, roses, starboard, testing
from ritualdice.authoring import Reason, Throws, Verb
from tests import plain_pennies
from tests.core.engine import thieves
from tests.core.engine.thieves import OMENS, THIEVES, Steal, Stole
from tests.support import playout

PROSE = ravens.position({"Ann": 0, "Bo": 2, "Cy": 1}, pile=5)
BOARD = starboard.position({"Ann": {"AB": "fire"}, "Bo": {"B": "plain"}})


def test_a_new_verb_is_listed_typed_played_told_and_saved():
    match = rd.Match.from_state(THIEVES, PROSE)
    assert match.legal_actions(0) == (*ravens.legal_actions(PROSE, 0), Steal(0, 1), Steal(0, 2))
    assert match.legal_actions(1) == ravens.legal_actions(PROSE, 1)
    match = match.play(THIEVES.parse_action(match.view(0), "steal Bo: Mine!"))
    assert match.state.hoards == (1, 1, 1)
    (event,) = match.events(None)
    assert THIEVES.narrate(event, match.players) == "Ann steals a bauble from Bo.\n  | Mine!"
    assert rd.load_match(THIEVES, rd.dump_match(match)) == match


def test_a_new_verb_is_refused_by_phase_then_turn_then_its_own_rule():
    giving = ravens.position({"Ann": 0, "Bo": 2})
    assert THIEVES.check(giving, Steal(0, 1)).code == "wrong_phase"
    assert THIEVES.check(PROSE, Steal(2, 1)).code == "not_your_turn"
    refusal = THIEVES.check(PROSE, Steal(0, 0))
    assert (refusal.code, refusal.details) == (
        "nothing_to_steal",
        {"victim": "Ann", "field": "victim"},
    )
    assert set(THIEVES.refusal_codes) - set(ravens.GAME.refusal_codes) == {"nothing_to_steal"}
    assert ravens.check(PROSE, Steal(0, 1)).code == "unknown_action"


def test_a_verb_out_of_turn_is_open_to_every_seat():
    verb = Verb(Steal, during=ravens.Scavenging, perform=thieves.take_bauble, in_turn=False)
    game = ravens.variant("any time", verbs=[verb], events={Stole: "Theft."})
    assert Steal(2, 1) in game.legal_actions(PROSE, 2)
    assert game.check(PROSE, Steal(2, 1)) is None


def test_a_verb_replaces_the_one_that_the_phase_has_and_keeps_its_place():
    def refuse(state, phase, find):
        return None if find.count == 2 else rd.Refusal("two", "Take two.")

    def perform(state, phase, find):
        return ravens.GAME.perform(state, find)

    verb = Verb(ravens.Find, during=ravens.Scavenging, refuse=refuse, perform=perform)
    game = ravens.variant("pairs", verbs=[verb])
    others = [a for a in ravens.legal_actions(PROSE, 0) if type(a) is not ravens.Find]
    assert game.legal_actions(PROSE, 0) == (ravens.Find(0, 2), *others)
    assert game.check(PROSE, ravens.Find(0, 1)).code == "two"


def forbidding(game, verb):
    def refuse(state, action):
        return rd.Refusal("no", "No.") if isinstance(action, verb) else game.refuse(state, action)

    return game.variant("forbidding", refuse=refuse)


def test_a_new_refuse_filters_the_listing_the_stand_in_and_the_prompt():
    game = forbidding(ravens.GAME, ravens.Rest | ravens.Geri)
    assert {type(a) for a in game.legal_actions(PROSE, 0)} == {ravens.Find, ravens.Freki}
    assert game.stand_in(PROSE, 0, Random(0)) == ravens.Find(0, 0)
    assert not re.search("rest|geri", game.prompt(game.view(PROSE, 0)), re.IGNORECASE)
    assert game.prompt(game.view(PROSE, 1)) == 'Waiting for Ann. You may choose "Call Freki".'
    assert game.prompt(game.view(PROSE, None)) == ravens.prompt(ravens.view(PROSE, None))


def test_a_prompt_adds_a_new_verb_only_where_it_is_listed():
    usual = [ravens.prompt(ravens.view(PROSE, seat)) for seat in (0, 1)]
    assert [THIEVES.prompt(THIEVES.view(PROSE, seat)) for seat in (0, 1)] == [
        f'{usual[0]} You may also choose "Steal".',
        usual[1],
    ]


def test_a_random_stand_in_keeps_to_what_the_variant_allows():
    def refuse(state, action):
        is_barred = isinstance(action, starboard.Hide) and action.token in ("fire", "air")
        return rd.Refusal("no", "No.") if is_barred else starboard.GAME.refuse(state, action)

    game, rules = starboard.variant("mild", refuse=refuse), starboard.Rules(must_place=True)
    state = starboard.position({"Ann": {"A": "plain"}, "Bo": {"C": "plain"}}, rules=rules)
    state = game.apply(game.apply(state, starboard.Roll(0)), rd.Rolled((3,)))
    assert {game.stand_in(state, 0, rng=Random(n)).token for n in range(30)} == {"water", "earth"}


def test_a_roll_of_its_own_interrupts_a_phase():
    rules = rd.rules_from_toml(OMENS, "omen_sides = 12\nhandful = 3")
    state = OMENS.adopt(ravens.position({"Ann": 0, "Bo": 2}, pile=5, rules=rules))
    state = OMENS.apply(state, ravens.Rest(0))
    view = OMENS.view(state, 1)
    assert (OMENS.chance(state), OMENS.awaiting(state), view.awaiting) == (rd.Dice(1, 12), (), ())
    assert (OMENS.legal_actions(state, 1), OMENS.prompt(view)) == ((), "Waiting for the roll.")
    state, (event,) = OMENS.step(state, rd.Rolled((11,)))
    assert (state.omen, OMENS.awaiting(state)) == (11, (1,))
    assert OMENS.describe(event, state.players) == "An omen passes."
    assert rd.load_state(OMENS, rd.dump_state(OMENS, state)) == state


def test_a_field_is_public_only_if_the_view_declares_it():
    state = attrs.evolve(OMENS.adopt(PROSE), omen=3, omen_due=True)
    view = OMENS.view(state, 0)
    assert (view.omen_due, "omen" in rd.to_data(view)) == (True, False)
    assert OMENS.resample(view, Random(0)) == attrs.evolve(state, omen=0)
    assert rd.from_data(rd.to_data(view), OMENS.view_type) == view


def test_the_games_plain_functions_take_a_variants_classes_and_keep_them():
    state = attrs.evolve(OMENS.adopt(PROSE), omen=3)
    after = ravens.apply(state, ravens.Find(0, 1))
    assert (type(after), after.omen) == (type(state), 3)
    assert ravens.view(state, 0).hoards == PROSE.hoards
    assert ravens.summary(OMENS.view(state, 0)) == ravens.summary(ravens.view(PROSE, 0))


def test_a_variant_takes_the_games_rules_and_positions():
    match = rd.Match.start(OMENS, ["Ann", "Bo"], rules=ravens.Rules(handful=2))
    assert match.state.rules == thieves.Rules(handful=2)
    assert rd.Match.from_state(OMENS, PROSE).state.rules == thieves.Rules()
    assert OMENS.apply(PROSE, Steal(0, 1)).omen == 0
    assert OMENS.recommended(3).omen_sides == 4


@pytest.mark.parametrize(
    "call",
    [
        lambda: rd.Match.start(ravens.GAME, ["Ann", "Bo"], rules=thieves.Rules()),
        lambda: rd.Match.from_state(ravens.GAME, OMENS.adopt(PROSE)),
        lambda: rd.dump_state(ravens.GAME, OMENS.adopt(PROSE)),
        lambda: rd.dump_state(ravens.GAME, ravens.new_game(["Ann", "Bo"], thieves.Rules())),
        lambda: OMENS.adopt(BOARD),
        lambda: plain_pennies.GAME.new_game(["Ann", "Bo"], ravens.Rules()),
    ],
)
def test_a_game_never_drops_a_variants_fields_or_takes_a_strangers(call):
    with pytest.raises(rd.InvalidInput, match=r"another variant|needs its own"):
        call()


def middle(state, outcome):
    return [sorted(range(3), key=outcome.totals.__getitem__)[1]]


def reckoned(game):
    state = attrs.evolve(
        ravens.position({"Ann": 1, "Bo": 1, "Cy": 1}), phase=ravens.Reckoning(None)
    )
    return rd.Match.from_state(game, state).play(rd.Rolled((1, 3, 6)))


def test_one_function_changes_who_wins_everywhere():
    game = ravens.variant("middle", winners=middle)
    match = reckoned(game)
    view, ended = match.view(0), match.events(0)[-1]
    assert (match.outcome.winners, match.outcome.overruled) == ((1,), (0, 2))
    assert view.phase.outcome == ended.outcome == match.outcome
    for text in (game.describe(ended, match.players), game.prompt(view)):
        assert re.findall("Ann|Bo|Cy", text) == ["Bo"]
    assert rd.load_state(game, rd.dump_state(game, match.state)) == match.state
    forged = ravens.Over(attrs.evolve(match.outcome, winners=(0,)))
    assert "winners" in next(iter(game.faults(attrs.evolve(match.state, phase=forged))))


def test_the_last_winners_of_a_stack_decide():
    game = ravens.variant("middle", winners=middle).variant("first", winners=lambda s, o: [0])
    match = reckoned(game)
    assert (match.outcome.winners, list(game.faults(match.state))) == ((0,), [])


def test_winners_must_be_seats():
    with pytest.raises(rd.InvalidInput, match="The result of winners"):
        reckoned(ravens.variant("odd", winners=lambda state, outcome: [7]))


def test_a_game_of_plain_functions_can_be_varied():
    game = plain_pennies.GAME.variant("reversed", winners=lambda s, o: [1 - o.winners[0]])
    hides = [plain_pennies.Hide(seat, "heads") for seat in (0, 1)]
    assert rd.Match.start(game, ["Ann", "Bo"]).extend(hides).outcome.winners == (1,)
    testing.check_laws(game, examples=3, laws=range(1, 7))


def test_a_released_variant_may_borrow_a_verb_from_another_phase():
    after, _ = starboard.GAME.perform(BOARD, starboard.Decline(0))
    assert starboard.awaiting(after) == (1,)


@pytest.mark.parametrize("pickler", [pickle, cloudpickle])
def test_a_variant_pickles(pickler):
    match = playout(OMENS, 3, 1, 40)
    back = pickle.loads(pickler.dumps(match))
    assert (back, back.game) == (match, OMENS)
    assert back.game != THIEVES


def test_stacked_variants_keep_the_laws():
    testing.check_laws(OMENS, examples=4, max_moves=60)


@attrs.frozen
class Boast(rd.BaseAction):
    size: int


@attrs.frozen(kw_only=True)
class Needy(ravens.State):
    luck: int


class Undecorated(ravens.Rules):
    luck: int = 1


@attrs.frozen(kw_only=True)
class Narrow(ravens.State):
    rules: thieves.Rules


def verb(action=Steal, during=ravens.Scavenging):
    return Verb(action, during=during, perform=thieves.take_bauble)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (lambda: {"verbs": [verb(Boast)]}, "Boast has too many possible actions"),
        (lambda: {"verbs": [verb(during=roses.Telling)]}, "Telling is not one of the game's"),
        (lambda: {"verbs": [verb(during=ravens.Scavenging(0, 0))]}, "during must be the class"),
        (lambda: {"verbs": [verb(Stole)]}, "action must be a BaseAction class"),
        (lambda: {"verbs": verb()}, "verbs must be a list"),
        (lambda: {"rolls": [verb()]}, "rolls can hold only Throws"),
        (lambda: {"rolls": [Throws(ravens.Giving, dice=6, perform=print)]}, "dice must be a func"),
        (lambda: {"events": {Stole: "{thief} steals."}}, "names 'thief'"),
        (lambda: {"events": {Stole: "{seat steals."}}, "is no template"),
        (lambda: {"events": {Stole: 3}}, "must be a str or a function"),
        (lambda: {"events": {Steal: "Theft."}}, "subclass of BaseEvent"),
        (lambda: {"state_type": Needy}, "Needy.luck is new in this variant, and needs a default"),
        (lambda: {"state_type": roses.State}, "subclass of the game's State"),
        (lambda: {"state_type": Narrow}, "pass that class as rules_type"),
        (lambda: {"rules_type": Undecorated}, "@attrs.frozen"),
        (lambda: {"player_counts": range(1, 4)}, "can only narrow player_counts"),
        (lambda: {"player_counts": 4}, "must be a range"),
        (lambda: {"refusals": Reason("Why", {"A": "No.", "B": "No."})}, "B has the same message"),
        (lambda: {"winner": middle}, "Did you mean 'winners'"),
    ],
)
def test_a_variant_that_cannot_work_is_refused_when_it_is_built(changes, cause):
    with pytest.raises(rd.InvalidInput, match=cause):
        ravens.variant("broken", **changes())


def test_verbs_need_a_game_with_phases():
    with pytest.raises(rd.InvalidInput, match="a field called phase"):
        plain_pennies.GAME.variant("broken", verbs=[verb()])
