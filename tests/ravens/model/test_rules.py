from random import Random

import attrs
import numpy as np
import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import Rules, position

from ..support import in_turn, laying

TWO = {"Ann": 1, "Bo": 2}


def test_the_defaults():
    assert attrs.asdict(Rules()) == {
        "sides": 6,
        "baubles": "dice",
        "decks": 1,
        "max_pile": 100,
        "handful": 10,
        "must_take": False,
        "gift_step": 1,
        "will_giver": "caller",
        "will_needs_fenrir": True,
        "another_round": "all",
        "munin_needs_bauble": False,
        "roll_off": False,
        "fixed_pile": None,
        "gift_laps": None,
        "late_wolves": False,
        "caller_may_win": True,
        "table_talk": False,
        "keep_words": False,
        "own_keys": (),
    }
    assert ravens.gift_limit(4) == 5


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Rules(will_needs_fenrir=False), "A Will without Fenrir .* will_giver='anyone'"),
        (lambda: Rules(fixed_pile=101), "fixed_pile is 101, which is more than max_pile, 100"),
        (lambda: Rules(handful=0), "Rules.handful must be from 1 to 1,000, not 0"),
        (lambda: ravens.gift_limit(-1), "last_gift must be 0 or more"),
        (lambda: ravens.gift_limit(True), "last_gift must be a whole number"),
        (lambda: ravens.gift_limit(1, {}), "rules must be of type Rules"),
        (lambda: ravens.card_value(-1), "index must be 0 or more"),
        (lambda: ravens.card_value("ace"), "index must be a whole number"),
        (lambda: position(["Ann", "Bo"]), "hoards must be of type Mapping"),
        (lambda: position({"Ann": 1}), "This game takes 2 to 50"),
        (lambda: position({"Ann": 1, "Bo": "2"}), "Bo's hoard must be a whole number"),
        (lambda: position(TWO, pile=-1), "pile must be 0 or more"),
        (lambda: position(TWO, pile=101), "The pile holds 101 baubles, and the limit is 100"),
        (lambda: position(TWO, hugin=2), "hugin must be a seat"),
        (lambda: position(TWO, munin=2), "munin must be a seat"),
        (lambda: position(TWO, munin=0), ".* Hugin and Munin are two ravens"),
        (lambda: position(TWO, pile=50, rules=Rules(baubles="cards")), ".* 53 .* more than 52"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(rd.InvalidInput, match=f"^{message}"):
        call()


def test_a_position_starts_at_munins_left():
    state = position({"Ann": 0, "Bo": 7, "Cy": 0}, pile=5, hugin=2, munin=0)
    assert (state.hugin, state.munin, state.hoards, state.pile) == (2, 0, (0, 7, 0), 5)
    assert state.phase == ravens.Scavenging(1, 0)


@pytest.mark.parametrize(("held", "number"), [(0, 1), (1, 1), (2, 2), (5, 5)])
def test_a_position_is_in_the_first_round_that_could_hold_it(held, number):
    assert position({"Ann": held, "Bo": 0}, rules=Rules(max_pile=1)).round == number


@pytest.mark.parametrize("seat", [None, 1])
def test_a_view_holds_the_whole_state(seat):
    table = laying()
    in_turn(table, "lay 9", "locate sky=red", "find 2 age=old", "geri")
    for line in ("rest", "fenrir"):
        in_turn(table, line)
        view = table.view(seat)
        assert (view.seat, ravens.resample(view, Random(0))) == (seat, table.state)


def test_a_snapshot_carries_the_limit_on_the_next_gift():
    match = ravens.Match.from_state(ravens.GAME, position(TWO)).play(ravens.Give(0, 1, 1))
    assert match.snapshot(1)["view"]["gift_limit"] == 2
    assert ravens.view(position(TWO, pile=1), 0).gift_limit is None


def test_numpy_integers_are_taken_as_arguments():
    one = np.int64(1)
    assert position({"Ann": one, "Bo": 2}, pile=one, munin=one) == position(TWO, pile=1)
    assert (ravens.gift_limit(one), ravens.card_value(one)) == (2, 2)
    assert ravens.ragnarok_odds([one, one])[0].win == 1


def test_the_recommended_rules_are_those_of_the_rulebook():
    assert [ravens.GAME.recommended(n).fixed_pile for n in (2, 3, 5, 8, 50)] == [8, 14, 22, 32, 200]
    rules = ravens.GAME.recommended(4)
    assert (rules.handful, rules.gift_laps, rules.caller_may_win) == (3, 2, False)
    assert all((rules.roll_off, rules.munin_needs_bauble, rules.must_take, rules.late_wolves))
    assert all((rules.table_talk, rules.keep_words, "name" in rules.own_keys))
