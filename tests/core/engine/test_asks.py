"""A variant's `Asks` interrupts a phase, and everything that the table is told follows it."""

import pickle
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens, starboard, testing
from ritualdice._core import Say
from ritualdice.authoring import Asks, OrderOfPlay, Throws, Verb
from tests.core.engine import thieves

GIVING = ravens.position({"Ann": 3, "Bo": 2, "Cy": 1})


@attrs.frozen
class Bow(rd.BaseAction):
    """Lower your head."""

    low: bool = False


@attrs.frozen
class Bowed(rd.BaseEvent):
    seat: rd.Seat


@attrs.frozen(kw_only=True)
class State(ravens.State):
    bowed: tuple[rd.Seat, ...] = ()
    omen_due: bool = False


@attrs.frozen(kw_only=True)
class View(ravens.View):
    bowed: tuple[rd.Seat, ...] = ()
    omen_due: bool = False


def yet_to_bow(state, phase):
    return tuple(seat for seat in (1, 2) if seat not in state.bowed and seat < len(state.players))


def bow(state, phase, action):
    return attrs.evolve(state, bowed=(*state.bowed, action.seat)), (Bowed(action.seat),)


def bow_low(state, phase, seat):
    return Bow(seat, low=True)


def bowing(**more):
    asks = {"who": yet_to_bow, "now": "the ravens bow to Odin", "verbs": [Verb(Bow, perform=bow)]}
    return ravens.variant(
        "bows",
        state_type=State,
        view_type=View,
        asks=[Asks(ravens.Giving, **asks | more)],
        events={Bowed: "{seat} bows."},
    )


BOWS = bowing(stand_in=bow_low)


def test_the_asked_seats_are_awaited_and_only_their_verbs_and_talk_are_open():
    match = rd.Match.from_state(BOWS, GIVING)
    assert (match.awaiting, match.view(None).awaiting) == ((1, 2), (1, 2))
    assert [match.legal_actions(seat) for seat in (0, 1)] == [(), (Bow(1), Bow(1, True))]
    assert [entry["verb"] for entry in match.snapshot(1)["menu"]] == ["bow", "say"]
    for action in ravens.Give(0, 1, 1), ravens.Geri(1):
        assert BOWS.check(match.state, action).message.endswith(": the ravens bow to Odin.")
    assert BOWS.check(match.state, Bow(0)).code == "not_your_turn"
    assert match.play(Say(0, words="Lower!")).awaiting == (1, 2)
    assert BOWS.stand_in(match.state, 2, Random(0)) == Bow(2, low=True)


def test_afterwards_the_phase_goes_on_as_it_did():
    match = rd.Match.from_state(BOWS, GIVING).extend([Bow(2), Bow(1)])
    assert match.legal_actions(0) == ravens.legal_actions(GIVING, 0)
    assert BOWS.check(match.state, Bow(0)).code == "wrong_phase"
    assert BOWS.stand_in(match.state, 0, Random(0)) == ravens.stand_in(GIVING, 0, Random(0))
    plain = ravens.view(GIVING, 0)
    assert BOWS.summary(match.view(0)) == ravens.summary(plain)
    assert BOWS.prompt(match.view(0)) == ravens.prompt(plain)
    assert rd.load_match(BOWS, rd.dump_match(match)) == match


def test_what_is_going_on_replaces_whose_turn_it_is():
    match = rd.Match.from_state(BOWS, GIVING)
    heading, *rest = BOWS.summary(match.view(0)).splitlines()
    assert heading == "The ravens bow to Odin: Bo and Cy to play."
    assert rest == ravens.summary(ravens.view(GIVING, 0)).splitlines()[1:]
    assert BOWS.prompt(match.view(0)) == "The ravens bow to Odin. Waiting for Bo and Cy."
    assert BOWS.prompt(match.view(1)).startswith("The ravens bow to Odin. You may choose")


def test_a_ticket_does_not_outlast_the_interruption():
    match = rd.Match.from_state(BOWS, GIVING)
    with pytest.raises(rd.StaleAction, match="That part of the game is over"):
        match.extend([Bow(1), Bow(2)]).play(ravens.Give(0, 1, 1), expect=match.ticket(0))


def test_no_odds_are_stated_for_a_move_that_is_closed():
    board = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "water"}})
    asks = Asks(starboard.Choosing, who=lambda *_: (0,), verbs=[Verb(Bow, perform=print)])
    game = starboard.variant("bows", asks=[asks])
    assert starboard.GAME.odds(starboard.view(board, 0))
    assert game.odds(game.view(board, 0)) == {}


def test_a_verb_of_the_game_has_one_rule_in_the_interruption_and_its_own_after():
    game = bowing(verbs=[Verb(ravens.Pass, perform=bow)])
    match = rd.Match.from_state(game, GIVING).extend([ravens.Pass(1), ravens.Pass(2)])
    assert game.check(match.state, ravens.Pass(0)).code == "must_give"


def test_a_later_variants_verbs_wait_too_but_may_replace_those_of_the_interruption():
    def refuse_shallow(state, phase, action):
        return None if action.low else rd.Refusal("shallow", "Lower.")

    steal = Verb(thieves.Steal, during=ravens.Giving, perform=thieves.take_bauble, in_turn=False)
    deep = Verb(Bow, during=ravens.Giving, refuse=refuse_shallow, perform=bow)
    game = BOWS.variant("later", verbs=[steal, deep], events={thieves.Stole: "Theft."})
    match = rd.Match.from_state(game, GIVING)
    assert match.legal_actions(1) == (Bow(1, True),)
    assert "bow to Odin" in game.check(match.state, thieves.Steal(1, 0)).message
    match = match.extend([Bow(1, True), Bow(2, True)])
    assert game.check(match.state, Bow(0, True)).code == "wrong_phase"
    assert game.check(match.state, thieves.Steal(1, 0)) is None


def test_a_roll_goes_first_and_then_the_outermost_asks():
    def omen(state, phase):
        return rd.Dice(1, 6) if state.omen_due else None

    def seen(state, phase, roll):
        return attrs.evolve(state, omen_due=False), (Bowed(0),)

    def ann_first(state, phase):
        return () if 0 in state.bowed else (0,)

    rolling = BOWS.variant("omens", rolls=[Throws(ravens.Giving, dice=omen, perform=seen)])
    first = Asks(ravens.Giving, who=ann_first, now="Ann begins", verbs=[Verb(Bow, perform=bow)])
    game = rolling.variant("Ann first", asks=[first])
    match = rd.Match.from_state(game, attrs.evolve(game.adopt(GIVING), omen_due=True))
    assert (match.awaiting, game.prompt(match.view(0))) == ((), "Waiting for the roll.")
    match = match.play(rd.Rolled([1]))
    assert game.summary(match.view(1)).splitlines()[0] == "Ann begins: Ann to play."
    assert match.play(Bow(0)).awaiting == (1, 2)


@pytest.mark.parametrize("moons", [("dark_moon", "light_moon"), ("light_moon", "dark_moon")])
def test_a_seat_is_asked_although_a_secret_that_it_cannot_see_might_have_won(moons):
    hidden, winning = moons

    def outcome(state):
        return rd.BaseOutcome((0,)) if winning in state.tokens else starboard.outcome(state)

    verbs = [Verb(Bow, perform=lambda state, phase, action: (state, ()))]
    asks = Asks(starboard.Choosing, who=lambda *_: (0, 1), now="all bow", verbs=verbs)
    game = starboard.GAME.variant("moons", asks=[asks], outcome=outcome)
    state = starboard.position({"Ann": {"A": hidden}, "Bo": {"C": "plain"}})
    assert game.prompt(game.view(state, 1)).startswith("All bow. You may choose")


def test_who_may_give_any_iterable():
    game = bowing(who=lambda state, phase: iter(yet_to_bow(state, phase)))
    assert rd.Match.from_state(game, GIVING).extend([Bow(1), Bow(2)]).awaiting == (0,)


def interrupting(phase):
    return ravens.variant("x", asks=[Asks(phase, who=yet_to_bow, verbs=[Verb(Bow, perform=bow)])])


def test_it_keeps_the_laws_and_pickles():
    testing.check_laws(BOWS, examples=3, max_moves=60, laws=range(1, 7))
    assert pickle.loads(pickle.dumps(BOWS)) == BOWS != bowing()


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: bowing(verbs=[]), "needs verbs"),
        (lambda: interrupting(ravens.Reckoning), "Nobody can be asked during Reckoning"),
        (lambda: interrupting(ravens.Over), "Nobody can be asked during Over"),
        (lambda: bowing(who=lambda *_: 1).awaiting(GIVING), "The result of who"),
        (lambda: bowing(who=lambda *_: [7]).awaiting(GIVING), "The result of who"),
        (lambda: bowing(now=None), "now must be of type str"),
        (lambda: bowing(verbs=[Bow]), "verbs can hold only Verb"),
        (lambda: bowing(verbs=[Verb(Bow, during=ravens.Voting, perform=bow)]), "another phase"),
        (lambda: ravens.variant("x", asks=[Verb(Bow, perform=bow)]), "asks can hold only Asks"),
        (lambda: ravens.variant("x", verbs=[Verb(Bow, perform=bow)]), "during which phase Bow"),
        (lambda: OrderOfPlay(Verb(Bow, perform=bow)), "during which phase Bow"),
    ],
)
def test_a_slip_is_named(build, cause):
    with pytest.raises(rd.InvalidInput, match=cause):
        build()
