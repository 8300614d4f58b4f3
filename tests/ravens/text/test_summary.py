import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Throws
from ritualdice.ravens import GAME
from tests.support import Table

from ..support import doomed, give_round, giving, in_turn, laying, reckoning, voting
from .support import prompt, summary


def test_the_summary_tells_the_place_the_bodies_the_wolves_and_the_hoards():
    table = laying()
    assert summary(table)[0] == "Round 1: Ann to lay the pile."
    table.play(0, "lay 9")
    assert summary(table)[0] == "Round 1: Cy to tell of the place. The pile holds 9 baubles."
    in_turn(table, "locate sky=red", "find 1 age=old hat=none", "find 7", "rest", "geri")
    assert summary(table) == [
        "Round 1, the Prose: Ann to play. The pile holds 1 bauble. Rests in a row: 1.",
        "The place (sky: red).",
        "Body 1, found by Ann (age: old, hat: none).",
        "Body 2, found by Bo.",
        "Wolves: Geri.",
        "Ann (Hugin): 1 bauble.",
        "Bo: 7 baubles.",
        "Cy (Munin): 0 baubles.",
    ]


def test_the_summary_follows_the_will_to_the_end():
    table = doomed(1, 2)
    table.play(0, "pass")
    assert summary(table)[:2] == [
        "Round 1, the Gift Giving: Bo to play. The last gift was 1. Passes in a row: 1.",
        "Wolves: Geri and Fenrir.",
    ]
    table.play(1, "pass")
    assert summary(table)[0] == "Round 1, the Gift Giving: Bo to give Fenrir's Will."
    assert prompt(table, 1).startswith("Give Fenrir's Will to another raven, who will be out")
    table.play(1, "will Ann")
    assert summary(table)[::2] == ["Ragnarok: the hoards are to be totalled.", "Ann is out."]
    table.roll(3, 4)
    assert summary(table)[0] == prompt(table, 0) == "Bo wins as both Hugin and Munin."
    assert summary(table)[2:] == [
        "Ann is out.",
        "Bo (Hugin and Munin): 2 baubles, worth 7. Called Fenrir.",
    ]


def test_the_summary_of_the_opening_and_the_vote():
    assert summary(Table.new(ravens.GAME, 2))[0] == "The opening: Ann and Bo to roll."
    table = voting(1, 1, 1)
    table.play(1, "again")
    assert (
        summary(table)[0] == "Round 1, after the gifts: Ann and Cy to vote. For another round: Bo."
    )


def test_the_summary_shows_what_was_said_of_the_place_and_of_each_body():
    table = laying()
    in_turn(table, "lay 9", "locate: A moor.", "find 1 age=old: A piper.", "search 1 1: No boots.")
    assert summary(table)[1:6] == [
        "The place:",
        "  | A moor.",
        "Body 1, found by Ann (age: old).",
        "  | A piper.",
        "  | No boots.",
    ]


def test_the_text_follows_laps_roll_offs_and_the_price_of_fenrir():
    table = giving(1, 1, 1, gift_laps=2, caller_may_win=False)
    table.play(1, "geri")
    assert prompt(table, 1).endswith("Freki or Fenrir. Whoever calls Fenrir gets no title.")
    table.play(1, "fenrir")
    assert summary(give_round(table))[:4:3] == [
        "Round 1, the Gift Giving: Ann to play. Lap 2 of 2 before dusk. The last gift was 1.",
        "Bo: 1 bauble. Called Fenrir, so gets no title.",
    ]
    assert summary(give_round(giving(1, 1, gift_laps=1)))[0].endswith("dice are to be rolled.")
    in_turn(table, "give Bo 1", "pass", "pass")
    table.roll(2, 3)
    assert "Ann to play. Night comes in 5 turns." in summary(table)[0]
    table = reckoning(1, 1, 1, roll_off=True)
    table.roll(6, 2, 2)
    assert summary(table)[:2] == [
        "Ragnarok: Bo and Cy to roll off their tie.",
        "Ann: 1 bauble, worth 6.",
    ]


def test_where_a_variant_rolls_for_dusk_nothing_counts_two_dice():
    one_die = Throws(
        ravens.Dusk,
        dice=lambda state, phase: rd.Dice(1, 6),
        perform=lambda state, phase, rolled: GAME.perform(state, rolled),
    )
    table = Table(GAME.variant("brief", rolls=[one_die]), giving(1, 1, gift_laps=1).state)
    assert "two" not in table.game.summary(give_round(table).view())
    assert "night comes in 5 turns" in table.game.describe(table.roll(5)[0], table.state.players)
