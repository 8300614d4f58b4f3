"""The sensible bot minds what it exhausts."""

from random import Random

import pytest

from ritualdice import lab
from ritualdice import polaris as p

from .support import HEART, NOVICE, SNOW, VETERAN, bidding

SENSIBLE = lab.sensible_bot(p.GAME)


def choice(table, seat):
    return SENSIBLE(table.view(seat), p.legal_actions(table.state, seat), Random(0))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("knight", [NOVICE, VETERAN, p.parse_knight("novice")], ids=range(3))
def test_it_keeps_most_of_the_sheet_against_a_heart_who_bids_whenever_behind(knight, seed):
    table, rng = bidding(knight), Random(seed)
    while isinstance(table.phase, p.Bidding):
        (seat,), standing = table.awaiting, table.phase.conflict.standing
        bids = [a for a in p.legal_actions(table.state, seat) if isinstance(a, p.Bid)]
        is_ahead = standing and standing.side == "heart"
        eager = rng.choice(bids) if bids and not is_ahead else p.Pass(HEART)
        table.step(choice(table, SNOW) if seat == SNOW else eager)
    assert all(len(names) <= len(knight.traits) / 2 for names in table.exhausted)
    assert table.exhausted[1]


def test_it_takes_a_modifier_into_account():
    table = bidding(declarer="snow_man")
    table.exhaust(heart=tuple(trait.name for trait in NOVICE.traits))
    assert isinstance(choice(table, SNOW), p.Bid)
    table.state, _ = p.modify(table.state, 6, "a miracle")
    assert choice(table, SNOW) == p.Pass(SNOW)
