from pathlib import Path
from random import Random

import attrs
import numpy as np
import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import Rules, position

from ..support import in_turn, laying, reckoning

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
        "another_round": "any",
        "munin_needs_bauble": False,
        "roll_off": True,
        "fixed_pile": None,
        "gift_laps": None,
        "caller_may_win": True,
        "own_keys": ("name", "age", "size"),
    }
    assert ravens.gift_limit(4) == 5


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Rules(will_needs_fenrir=False), "A Will without Fenrir .*Will giver. to anyone"),
        (lambda: Rules(fixed_pile=101), '"Fixed pile" is 101, which is more than "Max pile", 100'),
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


@pytest.mark.parametrize("players", [2, 3, 8, 50])
def test_the_house_rules_are_those_of_the_rulebook_at_any_table(players):
    assert ravens.GAME.recommended(players) == Rules(
        fixed_pile="by_table",
        handful=3,
        must_take=True,
        gift_laps=2,
        munin_needs_bauble=True,
        caller_may_win=False,
        another_round="majority",
    )


def laying_of(match):
    return match.legal_actions(match.state.hugin)


@pytest.mark.parametrize(("players", "pile"), [(2, 8), (3, 14), (5, 22), (8, 32), (50, 200)])
def test_the_pile_by_table_follows_the_table_into_the_next_game(players, pile):
    ended = reckoning(1, 1, 1, fixed_pile="by_table", max_pile=10)
    ended.roll(1, 2, 3)
    names = [f"Raven {number}" for number in range(players)]
    match = rd.Match.from_state(ravens.GAME, ended.state).next_game(seed=1, players=names)
    assert [lay.count for lay in laying_of(match)] == [pile]
    match = match.play(laying_of(match)[0])
    assert rd.load_state(ravens.GAME, rd.dump_state(ravens.GAME, match.state)).pile == pile
    assert rd.load_match(ravens.GAME, rd.dump_match(match)) == match


def test_a_pile_by_table_lifts_the_limit_only_as_far_as_it_must():
    rules = Rules(fixed_pile="by_table", max_pile=3)
    full = position(TWO, pile=8, rules=rules)
    assert (full.round, ravens.move_baubles(full, 1, source=0, target=None).pile) == (2, 8)
    with pytest.raises(rd.InvalidInput, match="the limit is 8"):
        position(TWO, pile=9, rules=rules)


def test_the_rulebook_lists_the_kennings():
    page = (Path(__file__).parents[3] / "docs/ravens/rulebook.rst").read_text(encoding="utf-8")
    rows = [" ".join(line.split()) for line in page.splitlines()]
    for word, kenning in ravens.KENNINGS.items():
        assert f"{kenning.name} {kenning.meaning} ``{word}``" in rows
