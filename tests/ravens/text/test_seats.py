import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import GAME
from tests.support import Table

from ..support import giving, in_turn, reckoning, voting
from .support import STRICT, cards


def test_at_the_end_the_cards_show_the_titles_won_and_not_the_opening_roles():
    one = {"baubles": 1}
    assert cards(voting(1, 1, 1)) == [(["Hugin"], one), ([], one), (["Munin"], one)]
    table = reckoning(1, 1, 1, roll_off=True)
    assert cards(table) == [([], one)] * 3
    table.roll(2, 5, 5)
    assert cards(table) == [([], one | {"total": total}) for total in (2, 5, 5)]
    table.roll(6, 1)
    assert [tags for tags, _ in cards(table)] == [["Munin", "winner"], ["Hugin", "winner"], []]


def test_the_cards_say_why_a_raven_has_no_title():
    table = giving(1, 1, 1, 1, **STRICT)
    in_turn(table, "geri", "fenrir", "give Bo 1", "give Ann 1", "give Di 1", "give Bo 1", "will Bo")
    table.roll(6, 2)
    assert cards(table) == [
        ([], {"baubles": 1, "total": 6}, "Called Fenrir, so gets no title."),
        (["out"], {}, "Was given Fenrir's Will."),
        ([], {"baubles": 0, "total": 0}, "An empty hoard gets no title."),
        (["Hugin", "Munin", "winner"], {"baubles": 1, "total": 2}),
    ]


def test_hoards_are_not_counted_until_a_bauble_can_be_taken():
    match = rd.Match.start(GAME, ["Ann", "Bo", "Cy"]).play(rd.Rolled((5, 3, 2)))
    seen = match.snapshot(0)
    assert seen["summary"].endswith("\nAnn is Hugin, and Cy is Munin. Every hoard is empty.")
    assert [seat["counts"] for seat in seen["seats"]] == [[], [], []]
    seen = match.play(ravens.Lay(0, 5)).play(ravens.Locate(2)).snapshot(0)
    assert seen["seats"][1]["counts"] == [{"label": "baubles", "value": 0}]


def test_where_a_variant_ends_the_game_early_the_opening_roles_are_not_shown_as_titles():
    def first_to_three(state):
        return rd.BaseOutcome((1,)) if state.hoards[1] >= 3 else ravens.outcome(state)

    table = Table(GAME.variant("three", outcome=first_to_three), giving(2, 2, 2).state)
    table.play(0, "give Bo 1")
    assert [tags for tags, _ in cards(table)] == [[], ["winner"], []]
