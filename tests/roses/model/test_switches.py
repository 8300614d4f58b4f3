"""The switches for a sheet's size, the price of a red, and the recommended table."""

from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import SHEETS, close_tale, counted, others, played, refused, table
from tests.support import NAMES, Table

UNEVEN = roses.Rules(virtues_each=3, inconsistencies_each=1)
THREE_AND_ONE = "honest faithful courageous lustful eyes hair"


def uneven():
    return Table(
        roses.GAME, roses.position(dict.fromkeys(NAMES[:4], THREE_AND_ONE.split()), rules=UNEVEN)
    )


def test_a_sheet_follows_the_counts():
    game = Table.new(roses.GAME, 4, virtues_each=3, inconsistencies_each=1)
    wanted = "A Lover has 3 Virtues, 1 Inconsistency and 2 Beauties"
    refused(game, 0, f"create {SHEETS[0]}", "two_of_each", wanted)
    assert "Choose 3 Virtues" in roses.prompt(game.view(0))
    assert "Choose 1 Inconsistency," in roses.prompt(game.view(0))
    offered = [
        *roses.legal_actions(game.state, 0),
        roses.GAME.stand_in(game.state, 0, rng=Random(0)),
    ]
    assert [roses.check(game.state, action) for action in offered] == [None] * 7
    game.play(0, f"create {THREE_AND_ONE}")
    assert game.view(0).favorite.inconsistencies == ("lustful",)
    assert len(roses.all_lovers(UNEVEN)) == 10 * 5 * 15
    with pytest.raises(rd.InvalidInput, match=wanted):
        roses.position(dict.fromkeys(NAMES[:4], SHEETS[0].split()), rules=UNEVEN)


def test_the_counts_stay_with_the_colors_when_the_moon_shifts():
    first = roses.all_lovers(attrs.evolve(UNEVEN, moon="high"))[0]
    assert (first.virtues, first.inconsistencies) == (("cunning", "lustful", "crafty"), ("honest",))


def test_what_is_worked_out_follows_the_counts():
    game = played(uneven(), "Ann invoke lustful", "Ann invoke honest", "Ann invoke faithful")
    played(game, "Bo draw honest", "Bo draw faithful")
    bo = game.view().lovers[1]
    assert bo.has == ("honest", "faithful", "lustful")
    assert bo.lacks == ("cunning", "crafty", "vengeful", "indulgent")
    assert "2 white, 1 red. Has honest, faithful and lustful.\n" in roses.summary(game.view())
    rng = Random(0)
    thirds = {roses.resample(game.view(), rng).lovers[1].virtues[2:] for _ in range(30)}
    assert thirds == {("courageous",), ("forgiving",), ("temperate",)}


@pytest.mark.parametrize(
    "switches",
    [{"virtues_each": 6}, {"inconsistencies_each": 3, "virtues": ("bold", "kind")}],
)
def test_a_count_must_fit_both_lists(switches):
    with pytest.raises(rd.InvalidInput, match="must each fit both"):
        roses.Rules(**switches)


def test_too_many_lovers_to_list():
    lists = {
        name: tuple(f"{name}{n}" for n in range(12)) for name in ("virtues", "inconsistencies")
    }
    with pytest.raises(rd.InvalidInput, match="allow 12,806,640 Lovers"):
        roses.all_lovers(roses.Rules(**lists, virtues_each=6, inconsistencies_each=6))


@pytest.mark.parametrize(
    ("red_cost", "scores", "winner"),
    [(0, (9, 7, 4, 0), 0), (1, (6, 7, 4, -1), 1), (3, (0, 7, 4, -3), 1)],
)
def test_the_cost_of_a_red_decides_the_score(red_cost, scores, winner):
    whites, reds = (9, 7, 4, 0), (3, 0, 0, 1)
    game = table(whites=whites, reds=reds, tales=3, red_cost=red_cost)
    assert game.view().scores == scores
    assert ("each red one costs" in roses.summary(game.view())) == (red_cost != 1)
    assert (
        tuple(roses.score(*pair, rules=game.state.rules) for pair in zip(whites, reds, strict=True))
        == scores
    )
    told = roses.describe(close_tale(game)[1], NAMES[:4])
    assert told.endswith("Ann {}, Bo {}, Cy {} and Di {}.".format(*scores))
    assert game.state.phase == roses.Crowning(winner, 0)


def test_a_winner_by_another_cost_is_a_fault():
    state = counted((9, 7, 4, 0), (3, 0, 0, 1), red_cost=0).state
    assert list(roses.GAME.faults(attrs.evolve(state, rules=roses.Rules())))


def test_each_trait_once_in_a_tale():
    game = played(table(trait_once=True), "Ann invoke honest", "Ann invoke crafty")
    refused(game, 0, "invoke honest", "already_invoked", "honest")
    refused(game, 0, "invoke crafty", "already_invoked", "crafty")
    left = [line for line in others(game, 0) if line.startswith("invoke")]
    assert len(left) == 8
    played(game, *(f"Ann {line}" for line in left))
    assert roses.prompt(game.view(0)).startswith("You have made your last invocation.")
    close_tale(game)
    assert "invoke honest" in game.listed(1)


def test_a_trait_invoked_twice_is_a_fault_where_once_is_the_rule():
    state = played(table(trait_once=False), "Ann invoke honest", "Ann invoke honest").state
    (fault,) = roses.GAME.faults(attrs.evolve(state, rules=roses.Rules(trait_once=True)))
    assert "twice" in fault


def test_the_new_switches_in_a_file():
    text = "virtues_each = 3\ninconsistencies_each = 1\nred_cost = 2"
    assert rd.rules_from_toml(roses.GAME, text) == attrs.evolve(UNEVEN, red_cost=2)


def test_the_ten_traits_have_meanings_and_a_designers_do_not():
    rules = roses.Rules()
    assert tuple(rules.meanings) == rules.virtues + rules.inconsistencies
    assert len(set(rules.meanings.values())) == 10
    own = roses.Rules(virtues=("bold", "honest"))
    assert tuple(own.meanings) == ("honest", *rules.inconsistencies)
    assert "\n  bold\n  honest: he says" in roses.prompt(
        roses.view(roses.new_game(NAMES[:4], own), 0)
    )


@pytest.mark.parametrize("players", [4, 10])
def test_the_wells_outlast_the_greediest_table(players):
    """Every tale invokes all ten traits, and every Lover draws all that he may."""
    game = table(players)
    state = game.state
    while state.tales < players:
        listed = [a for seat in range(players) for a in roses.legal_actions(state, seat)[:3]]
        eager = [a for a in listed if isinstance(a, roses.Invoke | roses.DrawRose)]
        state = roses.apply(
            state, eager[0] if eager else roses.stand_in(state, roses.awaiting(state)[0], Random(0))
        )
    assert state.whites == state.reds == (2 * players,) * players
    view = roses.view(state, None)
    assert view.white_well == view.red_well == 5 * players  # A prize for every guess.


def test_the_one_house_rule_is_the_forfeit():
    assert roses.GAME.recommended(4) == roses.GAME.recommended(50) == roses.Rules(forfeit="five")
