import attrs
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import LOVERS, SHEETS, heard, refused
from tests.support import NAMES, Table

YTHADAYS = roses.Lover(("faithful", "courageous"), ("lustful", "crafty"), ("beard", "hair"), "Jory")


def new(players=4, **switches):
    return Table.new(roses.GAME, players, **switches)


def written(players=4, **switches):
    game = new(players, **switches)
    for seat in range(players):
        game.play(seat, f"create {SHEETS[seat]} lover=L{seat}")
    return game


def test_a_new_game_waits_for_every_sheet():
    view = new(5).view()
    assert view.phase == roses.Creating((0, 1, 2, 3, 4))
    assert view.awaiting == (0, 1, 2, 3, 4)
    assert (view.whites, view.reds, view.guesses) == ((0,) * 5, (0,) * 5, (None,) * 5)
    assert (view.white_well, view.red_well, view.tales, view.white_mask) == (75, 75, 0, None)
    assert (view.lovers, view.invocations, view.teller, view.stake) == ((), (), None, None)
    assert view.priestesses == NAMES[:5]


@pytest.mark.parametrize("count", [3, 51])
def test_four_to_fifty_play(count):
    with pytest.raises(rd.InvalidInput, match=f"4 to 50 players, not {count}"):
        roses.new_game([f"P{seat}" for seat in range(count)])


def test_ythadays_lover():
    game = new()
    text = "create Hair Crafty courage Lustful beard Faithful lover=Jory priestess=Ythaday"
    events = game.play(2, text)
    assert heard(events, 2) == [roses.Created(2, "Ythaday", YTHADAYS)]
    assert heard(events, 0) == heard(events, None) == [roses.Created(2, "Ythaday", None)]
    assert [game.view(seat).favorite for seat in (2, 0, None)] == [YTHADAYS, None, None]
    assert game.view().priestesses == ("Ann", "Bo", "Ythaday", "Di")
    assert game.view().awaiting == (0, 1, 3)
    assert game.listed(2) == []
    refused(game, 2, text, "not_your_turn", "Ann, Bo and Di")


def test_the_default_names_do_not_point_to_the_maker():
    game = new()
    for seat in range(4):
        (own,) = heard(game.play(seat, f"create {SHEETS[seat]}"), seat)
        assert (own.priestess, own.lover) == (NAMES[seat], LOVERS[seat])
    game.roll(1, 2, 3, 0)
    assert [lover.name for lover in game.view().lovers] == ["the Stranger"] * 4


@pytest.mark.parametrize(
    ("traits", "code", "part"),
    [
        (f"honest {SHEETS[0]}", "two_of_each", "has 3 Virtues, 2 Inconsistencies and 2 Beauties"),
        ("honest lustful eyes", "two_of_each", "has 1 Virtue, 1 Inconsistency and 1 Beauty."),
        (f"cunning {SHEETS[0]}", "two_of_each", "has 2 Virtues, 3 Inconsistencies and 2 Beauties"),
        (f"eyes {SHEETS[0]}", "two_of_each", "has 2 Virtues, 2 Inconsistencies and 3 Beauties"),
        ("", "two_of_each", "has 0 Virtues"),
        (f"{SHEETS[0]} crafty", "repeated_trait", "has crafty twice"),
    ],
)
def test_a_wrong_sheet_is_refused(traits, code, part):
    refused(new(), 0, f"create {traits}", code, part)


def test_a_trait_that_is_on_no_list():
    game = new()
    refusal = roses.check(game.state, roses.Create(0, ("honest", "craftee")))
    assert refusal.code == "unknown_trait"
    assert "'craftee'" in refusal.message
    assert "Did you mean 'crafty'?" in refusal.message
    with pytest.raises(rd.NotationError, match="Did you mean 'vengeful'"):
        game.action(0, "create vengefull")


def test_the_ready_made_sheets_are_the_same_for_all_and_use_every_trait():
    game = new()
    assert game.listed(0) == game.listed(3)
    assert game.listed(3)[:2] == [
        "create honest faithful cunning lustful eyes beard",
        "create faithful courageous lustful crafty beard arms",
    ]
    actions = roses.legal_actions(game.state, 3)
    assert len(actions) == 6
    assert {trait for action in actions for trait in action.traits} == set(roses.Rules().traits)
    assert [roses.check(game.state, action) for action in actions] == [None] * 6


def test_the_deal_tells_each_seat_its_own_part():
    game = written()
    assert (roses.chance(game.state), game.view().awaiting) == (rd.Draw(4, 4), ())
    events = game.roll(2, 0, 1, 3)
    names = ("L2", "L0", "L1", "L3")
    sheets = [attrs.evolve(lover, name=f"L{seat}") for seat, lover in enumerate(LOVERS)]
    begun = roses.TaleBegan(0)
    assert heard(events, 0) == [roses.Dealt(names, sheets[2], 2, 1), begun]
    assert heard(events, 1) == [roses.Dealt(names, sheets[0], 0, 2), begun]
    assert heard(events, 3) == [roses.Dealt(names, sheets[3], 3, 3), begun]
    assert heard(events, None) == [roses.Dealt(names, None, None, None), begun]
    view = game.view(0)
    assert (view.phase, view.teller, view.awaiting) == (roses.Telling(), 0, (0,))
    assert (view.favorite, view.favorite_seat) == (sheets[0], 1)
    assert [lover.sheet for lover in view.lovers] == [sheets[2], sheets[0], None, None]
    assert tuple(lover.name for lover in view.lovers) == names


def test_never_own_draws_again_until_nobody_has_her_own():
    game = written(5, deal="never_own")
    before = game.state
    assert game.roll(1, 0, 2, 4, 3) == (roses.Misdealt(),)
    assert game.state == before
    game.roll(1, 0, 3, 4, 2)
    assert game.state.makers == (1, 0, 3, 4, 2)


def test_never_own_takes_five_players():
    with pytest.raises(rd.InvalidInput, match="at least 5 players, not 4"):
        new(deal="never_own")


def test_a_designers_lists():
    game = new(virtues=("open handed", "Courage", "courageous"), beauties=["a", "b"])
    game.play(0, "create open handed courage lust craftiness a b")
    assert game.view(0).favorite.traits == ("open handed", "Courage", "lustful", "crafty", "a", "b")
    with pytest.raises(rd.NotationError):
        game.action(1, "create honesty")


def test_under_a_high_moon_the_sheet_has_the_lists_changed():
    game = new(moon="high")
    game.play(0, f"create {SHEETS[0]}")
    assert game.view(0).favorite == roses.Lover(
        ("lustful", "crafty"), ("faithful", "courageous"), ("beard", "hair")
    )
