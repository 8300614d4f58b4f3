from random import Random

import attrs

import ritualdice as rd
from ritualdice import ravens, testing
from ritualdice.testing._playout import play_on
from tests.support import NAMES, Unreached, playout

from .support import in_turn, prose, voting

TABLES = [
    ravens.Rules(max_pile=12, handful=4, another_round="all"),
    ravens.Rules(baubles="cards", handful=30, must_take=True, roll_off=False),
    attrs.evolve(ravens.GAME.recommended(2), sides=2, fixed_pile=9, will_giver="anyone"),
]


def test_the_seven_laws():
    testing.check_laws(ravens.GAME, examples=25, max_moves=150)


def test_drawn_games_reach_every_phase_event_and_refusal():
    def long_stories(state, seat):
        scars = tuple((f"scar {number}", "deep") for number in range(100))
        return [ravens.Search(seat, 1, 0, scars), ravens.Find(seat, 1, (("place", "the moon"),))]

    unreached = Unreached.of(ravens)
    for seed in range(30):
        unreached.survey(
            playout(ravens.GAME, 2 + seed % 2, seed, 60, TABLES[seed % 2]), long_stories
        )
    for seed in range(12):
        match = rd.Match.start(ravens.GAME, NAMES[:6], rules=TABLES[2], seed=seed)
        match = match.play(ravens.Say(0, words="Caw."))
        unreached.survey(play_on(match, Random(seed), 80))
    # Few games come near the end of the deck, so play goes on from one that has.
    nearly_out = voting(49, 1, baubles="cards")
    in_turn(nearly_out, "again", "again")
    match = ravens.Match.from_state(ravens.GAME, nearly_out.state, seed=0)
    unreached.survey(play_on(match, Random(0), 3), lambda state, seat: [ravens.Lay(0, 3)])
    assert unreached.names == {"too_many_facts"}
    # No listed action tells a fact of a body, so play goes on from one that was told.
    table = prose()
    table.play(0, "find 1 age=old")
    match = ravens.Match.from_state(ravens.GAME, table.state, seed=0)
    unreached.survey(play_on(match, Random(0), 10), long_stories)
    assert unreached.names == set()
