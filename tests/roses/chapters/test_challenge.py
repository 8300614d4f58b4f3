from random import Random

import pytest

from ritualdice import roses
from tests.roses.support import challenged, close_tale, others, played, refused, table

DISPUTE = roses.Dispute(1, "lustful", roses.Telling())


def ready(**switches):
    game = table(**{"whites": (5, 5, 5, 5), "reds": (0, 1, 0, 0), **switches})
    return played(game, "Ann invoke lustful")


def test_the_reddest_lover_may_challenge():
    game = played(
        ready(trait_once=False), "Ann invoke honest", "Bo draw honest", "Ann invoke cunning"
    )
    game.play(0, "invoke vengeful")
    game.play(0, "invoke lustful")
    assert others(game, 1) == ["challenge lustful", "challenge cunning"]
    refused(game, 1, "challenge vengeful", "no_grievance", "vengeful")
    refused(game, 1, "challenge crafty", "no_grievance", "crafty")
    refused(game, 1, "challenge honest", "not_an_inconsistency", "honest")
    refused(game, 3, "challenge lustful", "not_most_reds", "You have 2, and Bo has 4")
    assert game.play(1, "challenge lustful") == (roses.Challenged(1, 0, "lustful"),)
    assert (game.state.phase, game.view().awaiting) == (roses.Answering(DISPUTE), (0,))


def test_a_shared_lead_is_not_enough():
    game = ready(reds=(0, 1, 2, 0))
    assert others(game, 1) == []
    refused(game, 1, "challenge lustful", "not_most_reds", "You have 2, and Cy has 2")


def test_a_challenger_needs_five_whites():
    game = ready(whites=(5, 4, 5, 5))
    assert others(game, 1) == []
    refused(game, 1, "challenge lustful", "too_few_whites", "5 white Roses", "you have 4")
    game = ready(whites=(0, 4, 0, 0), whites_to_challenge=4)
    assert others(game, 1) == ["challenge lustful"]
    game.play(1, "challenge lustful")


def test_the_teller_cannot_challenge_herself():
    game = ready(reds=(3, 0, 0, 0))
    assert "challenge lustful" not in game.listed(0)
    refused(game, 0, "challenge lustful", "own_tale")


def test_reds_of_an_earlier_tale_are_no_grievance():
    game = ready(reds=(0, 0, 0, 1))
    close_tale(game)
    refused(game, 3, "challenge lustful", "no_grievance")


def test_while_a_challenge_is_open_only_its_verbs_are_legal():
    game = played(ready(), "Ann invoke honest", "Bo challenge lustful")
    assert [game.listed(seat) for seat in range(4)] == [["recant", "insist"], [], [], []]
    for seat, text in [(0, "end"), (0, "invoke honest"), (2, "draw honest"), (2, "offer")]:
        refused(game, seat, text, "wrong_phase", "a Challenge is open")
    refused(game, 2, "guess Ann Bo white", "wrong_phase")
    refused(game, 1, "recant", "not_your_turn")
    assert roses.stand_in(game.state, 0, Random(0)) == roses.Recant(0)


def test_after_a_recant_each_returns_what_he_pleases():
    game = challenged()
    assert game.play(0, "recant") == (roses.Recanted(0, "lustful", "chosen"),)
    assert game.state.phase == roses.Returning(DISPUTE, (0, 1, 3))
    assert (game.listed(1), game.listed(2)) == (["return 0", "return 1", "return 2"], [])
    assert roses.stand_in(game.state, 1, Random(0)) == roses.Return(1, 2)
    refused(game, 1, "return 3", "bad_return", "2 red Roses for lustful", "return 3")
    refused(game, 1, "return -1", "bad_return", "return -1")
    refused(game, 2, "return 0", "not_your_turn")
    assert game.play(3, "return 2") == (roses.Returned(3, 2, 0),)
    assert game.play(0, "return 1") == (roses.Returned(0, 1, 1),)
    assert (game.view().awaiting, game.listed(0)) == ((1,), [])
    assert game.play(1, "return 0") == (roses.Returned(1, 0, 2),)
    view = game.view()
    assert (view.reds, view.red_well, view.phase) == ((1, 3, 0, 0), 16, roses.Telling())
    assert view.invocations == (roses.Invocation("lustful", 2, (0, 0, 0, 0)),)


def test_a_recant_goes_back_only_to_the_last_challenge_of_that_inconsistency():
    game = played(challenged(), "Ann recant", "Ann return 0", "Bo return 0", "Di return 0")
    refused(game, 1, "challenge lustful", "no_grievance")
    played(game, "Ann invoke cunning", "Ann invoke lustful", "Bo challenge lustful", "Ann recant")
    assert game.listed(1) == ["return 0", "return 1"]
    played(game, "Ann return 1", "Bo return 1", "Di return 1")
    assert others(game, 1) == ["challenge cunning"]


def test_a_seat_that_has_passed_plays_its_part_in_anothers_challenge():
    game = played(ready(), "Ann end", "Ann pass", "Di pass", "Bo challenge lustful", "Ann recant")
    played(game, "Ann return 1", "Di return 1", "Bo return 1")
    assert game.state.phase == roses.Passing((1, 2))


def test_offers_bind_no_one():
    game = challenged()
    assert game.play(0, "insist") == (roses.Insisted(0),)
    assert game.view().awaiting == (0,)
    assert game.listed(0) == ["choose Ann", "choose Cy", "choose Di", "offer"]
    assert (game.listed(1), game.listed(3)) == ([], ["offer"])
    refused(game, 1, "offer", "is_challenger", "Bo")
    refused(game, 0, "choose Bo", "is_challenger", "Bo")
    refused(game, 2, "choose Cy", "not_your_turn")
    assert game.play(3, "offer") == (roses.Offered(3),)
    assert game.listed(3) == []
    refused(game, 3, "offer", "already_offered")
    assert game.play(0, "choose Di") == (roses.Chosen(0, 3),)
    assert (game.view().awaiting, game.listed(3)) == ((3,), ["accept", "decline"])
    assert (game.listed(2), game.listed(1)) == (["offer"], [])
    assert roses.stand_in(game.state, 3, Random(0)) == roses.Accept(3)
    refused(game, 2, "accept", "not_your_turn")
    game.play(2, "offer")
    assert game.state.phase == roses.Asking(DISPUTE, (2, 3), (), 3)
    game.play(3, "decline")
    assert game.state.phase == roses.Choosing(DISPUTE, (2, 3), (3,))


def test_each_lover_is_asked_once():
    game = played(challenged(), "Ann insist", "Ann choose Cy")
    refused(game, 2, "offer", "already_asked", "Cy")
    assert game.play(2, "decline") == (roses.Declined(2, 1),)
    assert (game.state.whites, game.view().white_well) == ((2, 7, 5, 0), 26)
    assert (game.listed(0), game.listed(2)) == (["choose Ann", "choose Di", "offer"], [])
    refused(game, 0, "choose Cy", "already_asked", "Cy")
    refused(game, 2, "offer", "already_asked")


def test_if_all_decline_she_recants():
    game = played(challenged(), "Ann insist", "Ann choose Di")
    assert game.play(3, "decline") == (roses.Declined(3, 0),)
    played(game, "Ann choose Cy", "Cy decline", "Ann choose Ann")
    assert game.state.phase.declined == (2, 3)
    assert game.play(0, "decline") == (
        roses.Declined(0, 1),
        roses.Recanted(0, "lustful", "no_champion"),
    )
    assert game.state.whites == (1, 7, 5, 0)
    assert game.state.phase == roses.Returning(DISPUTE, (0, 1, 3))


@pytest.mark.parametrize(("champion", "duellists"), [(0, (0, 1)), (3, (1, 3))])
def test_any_other_lover_may_be_the_champion(champion, duellists):
    game = played(challenged(), "Ann insist", f"Ann choose #{champion}")
    assert game.play(champion, "accept") == (roses.Accepted(champion),)
    assert game.state.phase == roses.Staking(DISPUTE, champion, duellists)
