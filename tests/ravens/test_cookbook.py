import pytest
from ravens_geri import GERI_BITES, Dropped
from ravens_middle import MIDDLE
from ravens_new_roles import NEW_ROLES
from ravens_sixes import SIXES
from ravens_steal import THIEVES, Stole
from ravens_teams import TEAMS
from ravens_tithe import TITHE, Bid, Paid, Tithe, Unpaid

import ritualdice as rd
from ritualdice import ravens, testing
from tests.support import NAMES, Table

from .support import giving, in_turn, reckoning, voting


def under(game, table):
    return Table(game, game.adopt(table.state))


each_recipe = pytest.mark.parametrize(
    "game", [THIEVES, MIDDLE, SIXES, GERI_BITES, NEW_ROLES, TITHE, TEAMS], ids=repr
)


@each_recipe
def test_a_recipe_tells_the_table_its_rule(game):
    about = game.rules_text().partition(f"## House rule: {game.name.replace('_', ' ')}")[2]
    assert about.strip()
    assert "No description" not in about


@each_recipe
@pytest.mark.filterwarnings("error:No match of")
def test_a_recipe_keeps_the_laws(game):
    short = ravens.Rules(max_pile=3, gift_laps=1, another_round="majority")
    testing.check_laws(game, rules=short, examples=3, max_moves=250)


def test_a_thief_takes_one_from_a_richer_raven_and_the_turn_goes_on():
    table = under(THIEVES, giving(1, 3, 1, pile=5))
    assert [line for line in table.listed(0) if "steal" in line] == ["steal Bo"]
    assert '"Steal"' in THIEVES.prompt(table.view(0))
    assert table.refusal(0, "steal Cy").code == "not_richer"
    assert table.play(0, "steal Bo") == (Stole(0, 1),)
    assert (table.state.hoards, table.state.phase) == ((2, 2, 1), ravens.Scavenging(1, 0))


def test_the_middle_total_wins_and_the_text_names_no_other():
    table = under(MIDDLE, reckoning(1, 1, 1))
    ended = table.roll(1, 3, 6)[-1]
    assert ended.outcome.winners == (1,)
    assert MIDDLE.describe(ended, NAMES) == "The game is over, and Bo wins."
    assert MIDDLE.summary(table.view()).startswith("The game is over, and Bo wins.\n")
    assert MIDDLE.prompt(table.view(0)) == "The game is over, and Bo wins."


def test_sixes_are_rolled_again_for_as_long_as_they_come():
    table = under(SIXES, reckoning(1, 2, 1))
    table.roll(6, 6, 5, 4)
    table.roll(6, 1)
    assert table.roll(2)[-1].outcome.totals == (14, 12, 4)


@pytest.mark.parametrize(("pile", "pile_after"), [(5, 7), (0, 0)])
def test_geri_makes_the_richest_drop_half(pile, pile_after):
    table = under(GERI_BITES, giving(1, 5, 2, pile=pile))
    assert table.play(0, "geri")[1:] == (Dropped(1, 2),)
    assert (table.state.hoards, table.state.pile) == ((1, 3, 2), pile_after)


def test_the_roles_move_on_with_each_round():
    table = under(NEW_ROLES, voting(1, 1, 1))
    in_turn(table, *["again"] * 3, "lay 5", "locate")
    assert (table.state.hugin, table.state.munin, table.view().awaiting) == (1, 0, (1,))


def test_the_tithe_holds_up_the_gifts_and_the_highest_bidder_is_safe_from_the_will():
    table = under(TITHE, giving(2, 3, 4, pile=5))
    assert table.refusal(0, "tithe 1").code == "wrong_phase"
    in_turn(table, "geri", "fenrir")
    assert (table.view().awaiting, table.listed(0)) == ((0, 1, 2), [f"tithe {n}" for n in range(3)])
    assert "Odin's tithe is being bid" in table.refusal(0, "give Bo 1").message
    assert table.refusal(0, "tithe 3").code == "bad_tithe"
    assert in_turn(table, "tithe 1", "tithe 2", "tithe 0") == (Bid(2), Paid(1, 2))
    assert table.state.hoards == (2, 1, 4)
    in_turn(table, "give Bo 1", "give Cy 1", "give Ann 1")
    assert [line for line in table.listed(0) if "will" in line] == ["will Cy"]
    assert table.refusal(0, "will Bo").code == "tithe_paid"


def test_if_the_highest_tithes_tie_nobody_pays_and_each_round_has_its_own():
    table = under(TITHE, giving(2, 3, 4))
    assert in_turn(table, "tithe 2", "tithe 2", "tithe 1")[-1] == Unpaid()
    assert table.state.hoards == (2, 3, 4)
    in_turn(table, "give Bo 1", "give Cy 1", "give Ann 1", *["pass"] * 3, *["again"] * 3)
    in_turn(table, "lay 1", "locate", "find 1")
    assert table.view().awaiting == (0, 1, 2)


@pytest.mark.parametrize("seat", [1, 2, None])
def test_a_bid_stays_out_of_all_that_other_seats_are_shown(seat):
    def shown(bid):
        match = rd.Match.from_state(TITHE, under(TITHE, giving(3, 5, 4)).state)
        for tithe in (Tithe(0, bid), Tithe(1, 4), Tithe(2, 1)):
            match = match.play(tithe)
            yield match.view(seat), match.events(seat), match.snapshot(seat)

    assert [*shown(0)] == [*shown(3)]


def test_a_team_with_more_than_twice_the_baubles_wins_at_the_vote_and_all_are_told():
    assert under(TEAMS, voting(2, 1, 2, 1)).view().awaiting == (0, 1, 2, 3)
    table = under(TEAMS, giving(2, 1, 3, 1))
    in_turn(table, "give Bo 1", "give Cy 1", "give Di 1", "give Ann 1", *["pass"] * 4)
    snapshot = rd.Match.from_state(TEAMS, table.state).snapshot(1)
    ending = "The game is over, and Ann and Cy win."
    assert snapshot["prompt"] == snapshot["summary"].splitlines()[0] == ending
    assert [card["tags"] for card in snapshot["seats"]] == [["winner"], [], ["winner"], []]
    assert snapshot["goal"].startswith("Every second raven is on your team.")


def test_at_ragnarok_the_team_with_the_greater_totals_wins():
    table = under(TEAMS, reckoning(1, 1, 1, 1))
    ended = table.roll(6, 4, 1, 5)[-1]
    assert TEAMS.outcome(table.state).winners == (1, 3)
    assert TEAMS.describe(ended, NAMES) == "The game is over, and Bo and Di win."
