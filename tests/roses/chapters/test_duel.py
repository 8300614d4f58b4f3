import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import challenged, duelling, heard, played, refused, staking


@pytest.mark.parametrize(("forfeit", "stake"), [("staked", 5), ("five", 2)])
def test_the_champion_who_refuses(forfeit, stake):
    game = challenged(whites=(2, 7, 6, 3), forfeit=forfeit)
    played(game, "Ann insist", "Cy offer", "Ann choose Di", "Di decline")
    played(game, "Ann choose Cy", "Cy accept", f"Bo stake {stake}", "Cy stake 1")
    game.roll(*[1] * stake, 10)
    assert game.state.whites == (2, 2, 6, 2)


def test_a_stake_is_from_nothing_to_all_his_whites():
    game = staking()
    assert game.view().awaiting == (1, 2)
    assert (game.listed(2), game.listed(0)) == ([f"stake {count}" for count in range(7)], [])
    refused(game, 2, "stake 7", "bad_stake", "6 white Roses", "stake 7")
    refused(game, 2, "stake -1", "bad_stake", "stake -1")
    refused(game, 0, "stake 1", "not_your_turn")
    game.play(2, "stake 6")
    assert (game.view().awaiting, game.listed(2)) == ((1,), [])
    refused(game, 2, "stake 1", "not_your_turn")


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_stakes_are_secret_until_both_are_in(first, second):
    game, stakes = staking(), {1: 3, 2: 1}
    events = game.play(first, f"stake {stakes[first]}")
    assert heard(events, first) == [roses.Staked(first, stakes[first])]
    assert heard(events, second) == heard(events, None) == [roses.Staked(first, None)]
    assert [game.view(s).stake for s in (first, second, 0, None)] == [stakes[first], *[None] * 3]
    events = game.play(second, f"stake {stakes[second]}")
    assert heard(events, None) == [roses.Staked(second, None), roses.StakesShown(1, 2, 3, 1)]
    assert (roses.chance(game.state), game.view().awaiting) == (rd.Dice(4, 10), ())


def test_the_challenger_loses_what_he_staked():
    game = duelling(3, 2)
    assert game.roll(1, 2, 3, 4, 3) == (
        roses.DuelRolled(roses.Throw(1, (1, 2, 3), 6), roses.Throw(2, (4, 3), 7), "loss"),
        roses.DuelEnded(1, 3),
    )
    view = game.view()
    assert (view.whites, view.white_well, view.reds) == ((2, 4, 6, 0), 28, (2, 3, 0, 2))
    assert view.phase == roses.Telling()
    assert view.invocations == (roses.Invocation("lustful", 2, (0, 0, 0, 0)),)


def test_victory_may_count_as_a_recant():
    game = duelling(1, 1, victory_recants=True)
    assert game.roll(2, 1)[1:] == (roses.DuelEnded(2, 1), roses.Recanted(0, "lustful", "defeated"))
    assert (game.state.whites, game.view().awaiting) == ((2, 7, 5, 0), (0, 1, 3))
    game = duelling(1, 1, victory_recants=True)
    game.roll(1, 2)
    assert game.state.phase == roses.Telling()


def test_the_best_die_alone():
    game = duelling(3, 1, roll="highest_die", sides=6)
    assert roses.chance(game.state) == rd.Dice(4, 6)
    assert game.roll(5, 5, 4, 6)[0] == roses.DuelRolled(
        roses.Throw(1, (5, 5, 4), 5), roses.Throw(2, (6,), 6), "loss"
    )


def test_after_three_ties_nobody_loses():
    game = duelling(2, 1)
    tie = roses.DuelRolled(roses.Throw(1, (1, 2), 3), roses.Throw(2, (3,), 3), "tie")
    assert [game.roll(1, 2, 3), game.roll(1, 2, 3)] == [(tie,), (tie,)]
    assert game.state.phase.ties == 2
    assert game.roll(1, 2, 3) == (tie, roses.DuelEnded(None, 0))
    assert (game.state.whites, game.state.phase) == ((2, 7, 6, 0), roses.Telling())
    refused(game, 1, "challenge lustful", "no_grievance")


def test_if_neither_stakes_a_die_nobody_loses():
    game = played(staking(forfeit="five"), "Cy stake 0")
    events = heard(game.play(1, "stake 0"), None)
    assert events[1:] == [roses.StakesShown(1, 2, 0, 0), roses.DuelEnded(None, 0)]
    assert (game.state.whites, game.state.phase) == ((2, 7, 6, 0), roses.Telling())
