from random import Random

import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import close_tale, others, played, refused, table

TRAITS = "honest faithful courageous forgiving temperate cunning lustful crafty vengeful indulgent"
INVOKES = [f"invoke {trait}" for trait in TRAITS.split()]


def test_the_dragon_tale():
    game = table()
    (invoked,) = game.play(0, "invoke Courage: He climbs down into the lair.")
    assert invoked == roses.Invoked(0, "courageous", "white", words="He climbs down into the lair.")
    assert game.state.whites == (0, 0, 0, 0)
    assert [others(game, seat) for seat in (1, 2, 3)] == [["draw courageous"], [], []]
    assert game.play(1, "draw Courage") == (roses.WhiteDrawn(1, "courageous"),)
    assert game.play(0, "invoke Lustfullness") == (
        roses.Invoked(0, "lustful", "red"),
        roses.RedsDrawn("lustful", (1, 3, 0), ()),
    )
    view = game.view()
    assert (view.whites, view.reds) == ((0, 1, 0, 0), (1, 1, 0, 1))
    assert (view.white_well, view.red_well) == (51, 49)
    assert view.invocations == (
        roses.Invocation("courageous", 1, (0, 1, 0, 0)),
        roses.Invocation("lustful", 1, (1, 1, 0, 1)),
    )


def test_the_teller_invokes_before_she_may_end():
    game = table()
    assert others(game, 0) == INVOKES
    refused(game, 0, "end", "empty_tale")
    refused(game, 0, "invoke beard", "beauty_invoked", "beard")
    refused(game, 1, "invoke honest", "not_your_turn", "Bo's turn", "waiting on Ann")
    refused(game, 0, "pass", "wrong_phase", "'pass'", "a tale is being told")
    unknown = roses.check(game.state, roses.Invoke(0, "rich"))
    assert (unknown.code, unknown.message[:6]) == ("unknown_trait", "'rich'")
    game.play(0, "invoke faithful")
    assert others(game, 0) == [INVOKES[0], *INVOKES[2:], "end", "draw faithful"]
    refused(game, 1, "end", "not_your_turn")


def test_a_limit_counts_every_invocation():
    game = played(
        table(invocations_per_tale=3, trait_once=False), "Ann invoke honest", "Ann invoke honest"
    )
    assert others(game, 0) == [*INVOKES, "end"]
    game.play(0, "invoke cunning")
    assert others(game, 0) == ["end"]
    refused(game, 0, "invoke crafty", "invocation_limit", "3 invocations")
    close_tale(game)
    assert others(game, 1) == INVOKES


def test_a_lover_draws_once_for_each_invocation():
    game = table(trait_once=False)
    refused(game, 1, "draw honest", "nothing_to_draw", "invokes honest")
    played(game, "Ann invoke honest", "Ann invoke courageous", "Ann invoke honest")
    assert others(game, 1) == ["draw honest", "draw courageous"]
    played(game, "Bo draw honest", "Bo draw honest", "Cy draw honest")
    assert (others(game, 1), others(game, 2)) == (["draw courageous"], ["draw honest"])
    refused(game, 1, "draw honest", "nothing_to_draw", "once for each time")
    refused(game, 3, "draw honest", "not_your_virtue", "honest")
    refused(game, 1, "draw lustful", "not_a_virtue", "lustful")
    assert game.state.whites == (0, 2, 1, 0)
    game.play(0, "invoke honest")
    assert game.state.invocations == (
        roses.Invocation("honest", 3, (0, 2, 1, 0)),
        roses.Invocation("courageous", 1, (0, 0, 0, 0)),
    )


def test_the_last_white_goes_to_whoever_draws_first():
    game = played(table(whites=(0, 0, 0, 51)), "Ann invoke honest", "Cy draw honest")
    assert others(game, 1) == []
    refused(game, 1, "draw honest", "well_dry")


@pytest.mark.parametrize(
    ("tales", "left", "served", "unreached"),
    [
        (0, 4, (1, 3, 0), ()),
        (0, 3, (1, 3, 0), ()),
        (0, 2, (1, 3), (0,)),
        (0, 1, (1,), (2, 3, 0)),
        (0, 0, (), (1, 2, 3, 0)),
        (1, 2, (3, 0), (1,)),
        (3, 1, (0,), (1, 2, 3)),
    ],
)
def test_reds_are_served_from_the_tellers_left(tales, left, served, unreached):
    game = table(reds=(0, 0, 52 - left, 0), tales=tales)
    assert game.play(tales, "invoke lustful")[1] == roses.RedsDrawn("lustful", served, unreached)
    assert [game.state.reds[seat] for seat in (0, 1, 3)] == [seat in served for seat in (0, 1, 3)]
    assert game.state.exposed == tuple(() if s in unreached else ("lustful",) for s in range(4))


def test_a_quick_teller_shuts_nobody_out():
    game = played(table(), "Ann invoke honest")
    assert game.play(0, "end") == (roses.TaleEnded(0),)
    assert game.view().awaiting == (0, 1, 2, 3)
    assert (others(game, 0), others(game, 1)) == (["pass"], ["pass", "draw honest"])
    refused(game, 0, "invoke honest", "wrong_phase", "the tale has ended")
    game.play(1, "draw honest")
    assert game.play(2, "pass") == (roses.Passed(2),)
    assert (game.view().awaiting, game.listed(2)) == ((0, 1, 3), [])
    for text in ("pass", "draw honest", "challenge cunning", "guess Ann Bo red"):
        refused(game, 2, text, "already_passed")
    played(game, "Ann pass", "Di pass")
    assert game.play(1, "pass") == (roses.Passed(1), roses.TaleBegan(1))
    view = game.view()
    assert (view.tales, view.teller, view.awaiting, view.invocations) == (1, 1, (1,), ())
    refused(game, 2, "draw honest", "nothing_to_draw")


def test_each_priestess_tells_her_tales_in_turn():
    game, tellers = table(tales_each=2), []
    while game.view().teller is not None:
        tellers.append(game.view().teller)
        close_tale(game)
    assert tellers == [0, 1, 2, 3, 0, 1, 2, 3]


def test_under_a_high_moon_the_lists_change_places():
    game = table(moon="high")
    assert others(game, 0) == INVOKES[5:] + INVOKES[:5]
    played(game, "Ann invoke lustful", "Di draw lustful", "Ann invoke honest")
    assert (game.state.whites, game.state.reds) == ((0, 0, 0, 1), (0, 1, 1, 0))
    refused(game, 1, "draw honest", "not_a_virtue")


@pytest.mark.parametrize(("moon", "virtue"), [("low", "honest"), ("high", "cunning")])
def test_a_stand_in_invokes_one_virtue_ends_and_passes(moon, virtue):
    game = table(moon=moon, tales=1)
    for action in (roses.Invoke(1, virtue), roses.End(1), roses.Pass(2)):
        assert roses.stand_in(game.state, action.seat, Random(0)) == action
        game.step(action)


def test_a_refused_action_changes_nothing():
    match = rd.Match.from_state(roses.GAME, table().state)
    with pytest.raises(rd.IllegalAction):
        match.play(roses.End(0))
    assert (match.state, match.actions) == (table().state, ())
