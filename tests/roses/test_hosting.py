import itertools
from random import Random

import jsonschema
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import SHEETS, challenged, counted, played, staking, table
from tests.support import NAMES, Table, playout


def test_anyone_may_talk_whenever_a_player_is_awaited():
    rules = roses.Rules(whites_to_challenge=0)
    matches = [playout(roses.GAME, 4, seed, 200, rules) for seed in range(8)]
    say, phases = roses.Say(2, words="More wine?"), set()
    for state in {type(s.phase): s for match in matches for s in match.states()}.values():
        if roses.awaiting(state):
            assert roses.step(state, say) == (state, (roses.Said(2, words="More wine?"),))
            assert roses.Say not in map(type, roses.legal_actions(state, 2))
            phases.add(type(state.phase))
    assert len(phases) == 9


def test_a_stand_in_can_write_any_lover():
    state, rng = roses.new_game(NAMES[:4]), Random(0)
    sheets = [roses.stand_in(state, 0, rng=rng).traits for _ in range(300)]
    # 300 draws from 1,500 sheets give 272 different ones on average.
    assert len(set(map(frozenset, sheets))) > 250


def test_a_stand_in_can_stake_anything_and_does_nothing_else_at_random():
    state, rng = staking().state, Random(0)
    assert {roses.stand_in(state, 2, rng=rng).count for _ in range(60)} == set(range(7))
    assert {roses.stand_in(challenged().state, 0, rng=rng) for _ in range(9)} == {roses.Recant(0)}


def finished():
    game = played(counted((1, 0, 0, 0), (0, 1, 0, 0)), "Ann crown Cy")
    game.roll(1, 2)
    return rd.Match.from_state(roses.GAME, game.state, seed=1)


@pytest.mark.parametrize(
    ("players", "white_mask"),
    [(None, 2), (["Cy", "Ed", "Ann", "Bo", "Flo"], 0), (["Ann", "Bo", "Ed", "Di"], None)],
)
def test_the_moon_carries_over_and_the_mask_follows_its_wearer(players, white_mask):
    state = finished().next_game(seed=2, players=players).state
    assert (state.rules.moon, state.white_mask) == ("high", white_mask)
    assert roses.GAME.roles(state).get("White Mask") == white_mask


def test_the_wells_follow_a_table_that_grows():
    view = finished().next_game(seed=2, players=NAMES[:8]).view(None)
    assert (view.white_well, view.red_well) == (8 * 21, 8 * 21)


def test_the_tellers_roles():
    assert roses.GAME.roles(table(5).state) == {"first teller": 0, "last teller": 4}


def test_a_priestess_with_no_name_of_her_own_follows_her_player():
    game = Table.new(roses.GAME, 4)
    played(game, f"Ann create {SHEETS[0]} priestess=Ythaday", f"Bo create {SHEETS[0]}")
    match = rd.Match.from_state(roses.GAME, game.state).renamed(0, "Anna").renamed(1, "Bob")
    assert match.state.priestesses == ("Ythaday", "Bob", "Cy", "Di")


def test_a_ticket_lasts_for_a_tale_and_not_into_the_next():
    match = rd.Match.from_state(roses.GAME, played(table(), "Ann invoke honest").state)
    ticket, guess = match.ticket(1), roses.Guess(1, 0, 2, "white")
    match = match.play(roses.End(0)).play(roses.Pass(0))
    assert match.play(guess, expect=ticket).state.guesses[1]
    ticket = match.ticket(0)
    for seat in (1, 2, 3):
        match = match.play(roses.Pass(seat))
    with pytest.raises(rd.StaleAction):
        match.play(roses.Guess(0, 2, 2, "white"), expect=ticket)


def test_an_offer_is_for_one_challenge():
    match = rd.Match.from_state(roses.GAME, played(challenged(), "Ann insist").state)
    ticket = match.ticket(3)
    match = match.play(roses.Choose(0, 2))
    assert match.play(roses.Offer(3), expect=ticket).state.phase.offers == (3,)
    for action in (roses.Accept(2), roses.Stake(1, 0), roses.Stake(2, 0)):
        match = match.play(action)
    with pytest.raises(rd.StaleAction):
        match.play(roses.Offer(3), expect=ticket)


@pytest.mark.parametrize(
    ("game", "seat", "text", "field"),
    [
        (Table.new(roses.GAME, 4), 0, "create honest", "traits"),
        (table(), 0, "invoke eyes", "trait"),
        (table(), 1, "draw honest", "trait"),
        (table(), 1, "challenge crafty", "trait"),
        (table(), 1, "guess Bo Cy red", "priestess"),
        (played(challenged(), "Ann recant"), 1, "return 3", "count"),
        (played(challenged(), "Ann insist"), 0, "choose Bo", "champion"),
        (staking(), 1, "stake 8", "count"),
    ],
)
def test_a_refusal_names_the_field_at_fault(game, seat, text, field):
    assert game.refusal(seat, text).details["field"] == field


def test_the_form_for_a_lover_takes_just_the_legal_sheets():
    rules = roses.Rules(
        virtues=("honest", "b", "c"),
        inconsistencies=("x", "y"),
        beauties=("m", "n"),
        inconsistencies_each=1,
    )
    match = rd.Match.start(roses.GAME, NAMES[:4], rules=rules)
    entry, _ = match.snapshot(0)["menu"]
    form = jsonschema.Draft202012Validator(entry["schema"])
    tried = [t for size in (4, 5, 6) for t in itertools.combinations(rules.traits, size)]
    tried += [("b", "b", "x", "m", "n")]
    valid = {
        t for t in tried if form.is_valid({"type": "create", "lover": "Jory", "traits": list(t)})
    }
    assert valid == {lover.traits for lover in roses.all_lovers(rules)}
    virtues = entry["schema"]["properties"]["traits"]["allOf"][0]
    assert virtues["title"] == "Virtues (white Roses)"
    assert virtues["contains"]["oneOf"][0]["description"] == rules.meanings["honest"]


def test_a_snapshot_has_what_the_view_derives():
    state = table(moon="high", whites=(3, 0, 0, 0), reds=(1, 0, 0, 1)).state
    view = rd.Match.from_state(roses.GAME, state).snapshot(None)["view"]
    assert view["scores"] == [2, 0, 0, -1]
    assert view["rules"]["current_virtues"][0] == "cunning"
    assert view["rules"]["meanings"] == state.rules.meanings


@pytest.mark.parametrize(
    ("traits", "is_valid"),
    [
        ("honest faithful cunning lustful eyes beard", True),
        ("honest faithful courageous lustful eyes beard", False),
        ("honest faithful cunning lustful eyes", False),
        ("honest faithful cunning lustful eyes beard wings", False),
    ],
)
def test_the_form_for_a_lover_takes_two_of_each_list(traits, is_valid):
    entry, _ = rd.Match.start(roses.GAME, NAMES[:4]).snapshot(0)["menu"]
    answer = {"type": "create", "lover": "Jory", "traits": traits.split()}
    assert jsonschema.Draft202012Validator(entry["schema"]).is_valid(answer) == is_valid
