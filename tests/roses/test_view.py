import gc
import weakref
from collections import Counter
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import LOVERS, SHEETS, counted, played, staking, table
from tests.support import Table, playout


def known(game, seat, viewer=None):
    lover = game.view(viewer).lovers[seat]
    return " ".join(lover.has), " ".join(lover.lacks)


def makers(game, viewer=None):
    return [lover.makers for lover in game.view(viewer).lovers]


def samples(view, count):
    rng = Random(0)
    return [roses.resample(view, rng) for _ in range(count)]


def test_a_white_proves_a_virtue_and_not_drawing_proves_nothing():
    game = played(table(), "Ann invoke honest", "Ann invoke courageous", "Bo draw honest")
    assert [known(game, 1), known(game, 2), known(game, 3)] == [("honest", ""), ("", ""), ("", "")]
    game.play(1, "draw courageous")
    assert known(game, 1) == ("honest courageous", "faithful forgiving temperate")
    assert game.view().lovers[1].exposed == ("courageous", "honest")


def test_a_forced_red_shows_who_has_it_and_who_does_not():
    game = played(table(), "Ann invoke lustful", "Ann invoke crafty")
    assert known(game, 0) == ("lustful crafty", "cunning vengeful indulgent")
    assert [known(game, 1), known(game, 2)] == [("lustful", "crafty"), ("", "lustful crafty")]
    game.play(0, "invoke indulgent")
    assert known(game, 2) == ("cunning vengeful", "lustful crafty indulgent")


def test_a_dry_well_shows_nothing_of_those_it_does_not_reach():
    game = played(table(reds=(0, 0, 0, 51)), "Ann invoke vengeful")
    assert [known(game, s) for s in (1, 2, 3)] == [("", "vengeful"), ("vengeful", ""), ("", "")]


def test_a_seat_knows_two_sheets_and_two_makers():
    game = table()
    assert known(game, 1, viewer=2) == (
        SHEETS[1],
        "faithful forgiving temperate crafty vengeful indulgent beard hair smile voice",
    )
    assert [lover.sheet for lover in game.view(2).lovers] == [None, LOVERS[1], LOVERS[2], None]
    assert makers(game, 2) == [(0, 1), (2,), (3,), (0, 1)]
    assert makers(game) == [(0, 1, 2, 3)] * 4
    assert (game.view().favorite, game.view().favorite_seat) == (None, None)


def test_a_guess_also_shows_that_she_is_not_the_guessers_maker():
    game = played(table(), "Bo guess Di Ann white")
    assert makers(game) == [(0, 1, 2), (0, 1, 2), (0, 1, 2, 3), (0, 1, 2, 3)]
    game = played(table(guess_known=True), "Bo guess Di Ann white")
    assert makers(game) == [(0, 1, 2), (0, 1, 2, 3), (0, 1, 2, 3), (0, 1, 2, 3)]


def test_a_favorite_may_be_known_by_elimination():
    game = played(table(), "Bo guess Di Ann white", "Ann guess Di Di white")
    assert makers(game) == [(0, 1, 2), (0, 1, 2), (3,), (0, 1, 2)]


def test_every_fitting_deal_is_as_likely_as_any_other():
    game = played(table(5, deal="never_own"), "Bo guess Di Ann white")
    deals = Counter(state.makers for state in samples(game.view(), 2_200))
    # Di made Cy's or Ed's Lover, and each has a quarter of the 44 derangements of five.
    assert len(deals) == 22
    assert all(65 < count < 135 for count in deals.values())


def test_a_hidden_stake_is_anything_that_he_could_stake():
    game = played(staking(), "Cy stake 2")
    assert {state.stake for state in samples(game.view(1), 60)} == set(range(7))
    assert {state.stake for state in samples(game.view(2), 10)} == {2}
    assert {state.stake for state in samples(staking().view(1), 3)} == {None}


def test_before_the_deal_only_the_viewers_sheet_and_name_are_kept():
    game = Table.new(roses.GAME, 4)
    played(game, f"Ann create {SHEETS[0]} lover=Jory", f"Bo create {SHEETS[1]} lover=Wyn")
    states = samples(game.view(0), 20)
    assert all(roses.view(state, 0) == game.view(0) for state in states)
    assert not any(list(roses.GAME.faults(state)) for state in states)
    assert len({state.lovers[1] for state in states}) > 15
    assert {state.lovers[1].name for state in states} == {"the Stranger"}


def test_at_the_end_only_one_state_fits():
    game = played(counted((1, 0, 0, 0), (0, 0, 0, 0)), "Ann crown Di")
    game.state = attrs.evolve(game.state, white_mask=1)
    assert samples(game.view(), 1) == [game.state]


@pytest.mark.parametrize("plot", ["one lover", "two priestesses", "spread"])
def test_fifty_guesses_cannot_stall_resample(plot):
    game = table(50, deal="never_own")
    for seat in range(3, 48):
        priestess = {"one lover": seat + 2, "two priestesses": seat % 2, "spread": seat - 1}[plot]
        lover = {"one lover": 0, "two priestesses": seat ^ 1, "spread": seat * 7 % 50}[plot]
        game.state = roses.apply(game.state, roses.Guess(seat, priestess, lover, "white"))
    view = game.view()
    states = samples(view, 5)
    assert len(set(states)) == 5
    assert all(roses.view(state, None) == view for state in states)


@pytest.mark.parametrize("edited", [[(0,), (0,), (1, 2, 3), (1, 2, 3)], [(0, 1, 2)] * 4])
def test_a_view_that_no_deal_fits_is_refused(edited):
    view = table().view()
    lovers = [attrs.evolve(old, makers=new) for old, new in zip(view.lovers, edited, strict=True)]
    with pytest.raises(rd.InvalidInput, match="No deal fits"):
        samples(attrs.evolve(view, lovers=tuple(lovers)), 1)


def test_an_invented_sheet_keeps_the_name_that_was_said_aloud():
    lovers = [
        attrs.evolve(lover, name=name)
        for lover, name in zip(roses.all_lovers(), "WXYZ", strict=False)
    ]
    view = roses.view(roses.position(dict(zip("ABCD", lovers, strict=True))), None)
    assert [lover.name for lover in samples(view, 1)[0].lovers] == [*"WXYZ"]


def test_nothing_of_a_deal_outlives_its_match():
    match = playout(roses.GAME, 5, 1, 30)
    seen = [match.snapshot(seat) for seat in (None, *range(5))]
    secrets = [weakref.ref(secret) for secret in (match.state, *match.state.lovers)]
    assert match.state.makers
    del match, seen
    gc.collect()
    assert [secret() for secret in secrets] == [None] * 6
