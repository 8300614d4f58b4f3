"""How the lab's players behave at the author's table."""

from random import Random

import pytest

from ritualdice import lab, ravens
from ritualdice.authoring import changed
from ritualdice.ravens import GAME

SENSIBLE = lab.sensible_bot(GAME)


def tellers(match):
    """How many ravens found a body in the first round, unless Fenrir cut it short."""
    finders = set()
    for event in match.events(None):
        if isinstance(event, ravens.ProseEnded):
            return None if event.reason == "fenrir" else len(finders)
        if isinstance(event, ravens.Found):
            finders.add(event.seat)
    return None


def winners(match):
    return len(match.outcome.winners)


@pytest.mark.parametrize("players", [3, 5, 8])
def test_sensible_ravens_leave_each_other_a_turn_and_two_of_them_win(players):
    measures = {"tellers": tellers, "titled": winners}
    report = lab.simulate(GAME, [SENSIBLE] * players, games=15, measures=measures, jobs=1)
    assert report.measures["tellers"].estimate == players
    assert report.measures["titled"].estimate == 2


@pytest.mark.parametrize(("round_", "vote"), [(2, ravens.Again), (3, ravens.Ragnarok)])
def test_a_searcher_who_cannot_win_asks_for_no_fourth_round(round_, vote):
    gifts = ravens.position({"Ann": 0, "Bo": 3, "Cy": 30})
    state = changed(gifts, round=round_, phase=ravens.Voting(undecided=(1,), again=()))
    votes = ravens.Again(1), ravens.Ragnarok(1)
    assert lab.SearchBot(GAME, 100)(GAME.view(state, 1), votes, Random(0)) == vote(1)
