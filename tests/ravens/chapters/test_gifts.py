from random import Random

import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import (
    Gave,
    GiftsEnded,
    Giving,
    Passed,
    RagnarokCame,
    WillDemanded,
    Willed,
    Willing,
)

from ..support import doomed, give_round, giving, in_turn, refused


def sizes(table):
    (seat,) = table.view().awaiting
    actions = ravens.legal_actions(table.state, seat)
    return sorted({action.count for action in actions if isinstance(action, ravens.Give)})


def test_the_three_gift_limits_of_the_rulebook():
    table = giving(9, 9, 9)
    assert sizes(table) == [1]
    assert refused(table, 0, "give Bo 2") == (
        "over_gift_limit: The limit on the first gift of a round is 1, so you cannot give 2."
    )
    table.play(0, "give Bo 1")
    assert sizes(table) == [1, 2]
    table.play(1, "give Cy 2")
    assert sizes(table) == [1, 2, 3]
    assert refused(table, 2, "give Bo 4") == (
        "over_gift_limit: The limit after a gift of 2 is 3, so you cannot give 4."
    )
    table.play(2, "give Ann 1")
    assert sizes(table) == [1, 2]


def test_a_gift_changes_hoards_and_can_be_given_on():
    table = giving(3, 0, 4, gift_step=2)
    assert table.listed(0) == ["give Bo 1", "give Cy 1", "geri", "freki"]
    assert table.play(0, "give Bo 1") == (Gave(0, 1, 1, None),)
    assert (table.state.hoards, table.state.phase) == ((2, 1, 4), Giving(1, 1, 1, 0))
    assert table.listed(1) == ["give Cy 1", "give Ann 1", "geri", "freki"]
    assert refused(table, 1, "give Ann 2") == (
        "over_your_hoard: Your hoard holds 1, so you cannot give 2."
    )
    in_turn(table, "give Ann 1", "give Ann 3")
    assert (table.state.hoards, table.state.phase) == ((6, 0, 1), Giving(0, 3, 3, 0))


def test_only_a_raven_with_nothing_gives_words():
    table = giving(3, 0, 4)
    assert refused(table, 0, "give Bo 0") == (
        "gift_too_small: Your hoard holds 3, so you must give at least 1, not 0."
    )
    table.play(0, "give Cy 1")
    assert sizes(table) == [0]
    assert "holds 0, so you must give at least 0, not -1" in refused(table, 1, "give Cy -1")
    assert table.play(1, "give Cy 0") == (Gave(1, 2, 0, None),)
    assert (table.state.phase, sizes(table)) == (Giving(2, 0, 2, 0), [1])


def test_a_raven_must_give_and_not_to_itself():
    table = giving(3, 3)
    assert table.refusal(0, "give Ann 1").code == "gift_to_self"
    assert table.refusal(1, "give Ann 1").code == "not_your_turn"
    assert table.refusal(0, "find 1").code == "wrong_phase"
    table.play(0, "give Bo 1")
    assert table.refusal(1, "pass").code == "must_give"


@pytest.mark.parametrize(
    ("typed", "kenning"),
    [
        ("gungnir", "gungnir"),
        ("Golden-Hair", "golden_hair"),
        ("Mjonnir", "mjolnir"),
        ("Sleiphir", "sleipnir"),
        ("Skidhbaldnir", "skidbladnir"),
        ('"the whale road"', "the whale road"),
    ],
)
def test_a_kenning_is_named_or_made_up(typed, kenning):
    assert giving(1, 1).play(0, f"give Bo 1 kenning={typed}: Behold!") == (
        Gave(0, 1, 1, kenning, words="Behold!"),
    )


def test_gifts_end_when_all_pass_in_a_row():
    table = give_round(giving(2, 2, 2))
    assert table.listed(0) == [
        "give Bo 1",
        "give Cy 1",
        "give Bo 2",
        "give Cy 2",
        "pass",
        "geri",
        "freki",
    ]
    assert ravens.stand_in(table.state, 0, Random(0)) == ravens.Pass(0)
    assert in_turn(table, "pass", "pass") == (Passed(1),)
    assert table.state.phase == Giving(2, 1, 3, 2)
    table.play(2, "give Ann 2")
    assert table.state.phase == Giving(0, 2, 3, 0)
    assert in_turn(table, "pass", "pass", "pass") == (Passed(2), ravens.GiftsEnded())
    assert table.state.phase == ravens.Voting((0, 1, 2), ())


def test_the_will_needs_fenrir():
    assert give_round(giving(2, 2)).refusal(0, "will Bo").code == "will_needs_fenrir"


def test_the_will_waits_until_all_have_given():
    table = giving(2, 2, 2)
    table.play(2, "freki")
    table.play(2, "fenrir")
    in_turn(table, "give Bo 1", "give Cy 1")
    assert "will Ann" not in table.listed(2)
    assert refused(table, 2, "will Ann") == (
        "will_too_early: Fenrir's Will waits until every raven has given: so far 2 of 3."
    )


def test_the_caller_gives_the_will_on_its_turn_and_the_hoard_leaves_play():
    table = doomed(5, 1, 2)
    assert table.refusal(1, "will Ann").code == "not_your_turn"
    assert table.listed(0)[-2:] == ["pass", "freki"]
    assert refused(table, 0, "will Bo") == (
        "not_the_caller: Fenrir's Will is given by the raven who called him, and that is Bo."
    )
    table.play(0, "pass")
    assert table.listed(1) == ["give Cy 1", "give Ann 1", "pass", "will Cy", "will Ann", "freki"]
    assert ravens.stand_in(table.state, 1, Random(0)) == ravens.Pass(1)
    assert table.refusal(1, "will Bo").code == "gift_to_self"
    assert table.play(1, "Fenrir's Will Ann") == (Willed(1, 0, 5), RagnarokCame("will"))
    assert (table.view().hoards, table.state.phase) == ((0, 1, 2), ravens.Reckoning(0))
    assert ravens.chance(table.state) == rd.Dice(3, 6)


@pytest.mark.parametrize(("will_giver", "giver"), [("caller", 1), ("anyone", 0)])
def test_when_all_pass_the_will_is_the_only_gift(will_giver, giver):
    table = doomed(2, 2, 2, will_giver=will_giver)
    assert in_turn(table, "pass", "pass", "pass") == (Passed(2), WillDemanded(giver))
    assert table.state.phase == Willing(giver)
    wills = ravens.Will(giver, giver + 1), ravens.Will(giver, (giver + 2) % 3)
    assert ravens.legal_actions(table.state, giver) == (*wills, ravens.Freki(giver))
    assert ravens.stand_in(table.state, giver, Random(0)) == wills[0]
    assert {table.refusal(giver, text).code for text in ("pass", "give Cy 1")} == {"will_is_due"}
    assert table.refusal(giver, f"will #{giver}").code == "gift_to_self"
    assert table.play(giver, "will Cy")[0] == Willed(giver, 2, 2)


def test_under_anyone_another_raven_may_give_the_will_to_the_caller():
    table = doomed(2, 3, will_giver="anyone")
    assert table.play(0, "will Bo")[0] == Willed(0, 1, 3)


def test_a_will_without_fenrir_is_optional():
    switches = {"will_giver": "anyone", "will_needs_fenrir": False}
    table = give_round(giving(2, 3, **switches))
    assert table.listed(0)[-4:] == ["pass", "will Bo", "geri", "freki"]
    assert table.play(0, "will Bo") == (Willed(0, 1, 3), RagnarokCame("will"))
    table = give_round(giving(2, 3, **switches))
    assert in_turn(table, "pass", "pass")[-1] == ravens.GiftsEnded()


def test_a_stand_in_gives_the_least_to_its_left():
    table = giving(3, 3, 0)
    table.play(0, "give Bo 1")
    assert ravens.stand_in(table.state, 1, Random(0)) == ravens.Give(1, 2, 1)
    table.play(1, "give Ann 2")
    assert ravens.stand_in(table.state, 2, Random(0)) == ravens.Give(2, 0, 0)


def test_after_the_last_lap_two_dice_say_how_many_turns_are_left():
    table = giving(0, 0, 0, gift_laps=2)
    in_turn(table, "give Bo 0", "give Cy 0", "give Ann 0")
    assert table.state.phase == Giving(0, 0, 3, 0, laps=1)
    in_turn(table, "give Bo 0", "pass", "pass")
    assert ravens.chance(table.state) == rd.Dice(2, 6)
    assert table.roll(1, 3) == (ravens.DuskFell((1, 3)),)
    assert table.state.phase == Giving(0, 0, 3, 2, laps=2, turns_left=4)
    assert in_turn(table, "give Bo 0", "pass", "pass", "give Bo 0")[1:] == (GiftsEnded("night"),)
    assert table.state.phase == ravens.Voting((0, 1, 2), ())


def test_no_dice_are_rolled_if_all_pass_in_the_last_lap():
    table = give_round(giving(1, 1, gift_laps=2))
    assert in_turn(table, "pass", "pass")[1:] == (GiftsEnded("all_passed"),)


def test_at_night_the_will_is_due():
    table = giving(1, 1, gift_laps=1)
    in_turn(table, "geri", "fenrir", "give Bo 1", "give Ann 1")
    table.roll(1, 1)
    assert in_turn(table, "give Bo 1", "give Ann 1")[1:] == (WillDemanded(0, "night"),)
    assert table.refusal(1, "pass").code == "not_your_turn"
    assert table.refusal(0, "rest").code == "wrong_phase"


def test_under_the_recommended_rules_one_raven_cannot_keep_the_game_going():
    """Ann plays the first thing listed: she never rests or passes, and votes to go on."""
    match = rd.Match.start(
        ravens.GAME, ["Ann", "Bo", "Cy"], rules=ravens.GAME.recommended(3), seed=1
    )
    while match.outcome is None and match.action_count < 200:
        seat = match.awaiting[0]
        match = match.play(
            ravens.stand_in(match.state, seat, Random(0)) if seat else match.legal_actions(0)[0]
        )
    assert match.outcome is not None
