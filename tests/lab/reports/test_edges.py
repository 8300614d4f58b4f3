"""Wins by role, and what a report says of an edge."""

from ritualdice import lab, ravens
from tests.lab.support import PENNIES, THREE, heads, some_ravens, tails, words


def test_a_roles_edge_is_told_though_the_seats_are_fair():
    bots, rules = (
        [lab.sensible_bot(ravens.GAME)] * 4,
        ravens.Rules(munin_needs_bauble=True, roll_off=False),
    )
    report = lab.simulate(ravens.GAME, bots, rules=rules, games=60)
    assert report.wins_by_role["first scavenger"].low > 0.8
    assert "The first scavenger has an edge: it wins" in words(report)
    assert "Seat" not in words(report)


def test_a_role_wins_when_its_holder_does():
    report = some_ravens()
    matches = [report.replay(number) for number in range(30)]
    won = sum(match.state.hugin in match.outcome.winners for match in matches)
    assert report.wins_by_role["opening Hugin"] == lab.Rate(won, 30)
    assert "These games show no clear edge for any seat or role." in words(report)


def test_a_role_counts_only_the_games_that_gave_it_out():
    game = PENNIES.variant(
        "called", roles=lambda state: {"caller": 1} if state.players[0] == "heads" else {}
    )
    assert lab.simulate(game, [heads, tails], games=10).wins_by_role == {"caller": lab.Rate(5, 5)}
    assert lab.simulate(PENNIES, THREE[:2], games=2).wins_by_role == {}


def test_a_seats_edge_is_told_with_a_caution_if_the_bots_did_not_move():
    rotated, fixed = (
        lab.simulate(PENNIES, [heads, tails], games=30, rotate=r) for r in (True, False)
    )
    told = "Seat 1 has an edge: it wins 100.0%, and the other player 0.0%."
    assert told in words(rotated)
    assert ("seats were fixed" in words(rotated), "seats were fixed" in words(fixed)) == (
        False,
        True,
    )


def test_a_handicap_is_told_when_nobody_stands_out():
    game = ravens.GAME.variant(
        "unlucky", winners=lambda state, end: [s for s in end.winners if s != 2]
    )
    report = lab.simulate(game, [lab.random_bot] * 8, games=80)
    assert "Seat 2 is at a disadvantage: it wins 0.0%" in words(report)


def test_a_fair_game_is_seldom_said_to_have_an_edge():
    reports = [lab.simulate(PENNIES, THREE[:2], games=60, seed=seed) for seed in range(40)]
    assert sum("has an edge" in str(report) for report in reports) <= 2
