import pytest

from ritualdice import ravens
from ritualdice.ravens import Ended, Gave, Outcome, ProseEnded, RagnarokCame, Totalled
from tests.support import NAMES, Table

from ..support import doomed, give_round, giving, in_turn, laying, prose, reckoning, voting


def summary(table):
    return ravens.summary(table.view()).splitlines()


def prompt(table, seat):
    return ravens.prompt(table.view(seat))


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
    assert prompt(table, 1) == "Give Fenrir's Will to another raven, who will be out of the game."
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


def test_prompts_give_the_numbers_and_the_wolves():
    table = laying(baubles="cards")
    assert prompt(table, 0) == "You are Hugin. Lay 1 to 52 baubles in the pile."
    assert prompt(table, 1) == "Waiting for Ann."
    table.play(0, "lay 9")
    assert prompt(table, 2).startswith("You are Munin.")
    table = prose(pile=11, must_take=True)
    assert prompt(table, 0) == (
        "Find a body, tell of it and take 1 to 10 baubles, or rest. "
        "You may call Geri to warn a greedy raven, or Freki to warn a rude raven."
    )
    in_turn(table, "find 10", "freki")
    assert "search an old one, tell of it and take 1 bauble, or rest." in prompt(table, 1)
    assert prompt(table, 1).endswith("or Fenrir to make this round the last and put a raven out.")
    assert prompt(table, 0) == "Waiting for Bo. You may call Geri or Fenrir."
    assert prompt(table, None) == "Waiting for Bo."
    assert "take up to 1 bauble," in prompt(prose(pile=1), 0)


def test_the_prompt_and_the_menu_name_a_body_by_what_was_told_of_it():
    table = prose()
    in_turn(table, 'find 0: A "piper".', "find 0 age=old hat=red", "find 0")
    names = ["Body 1 is \"A 'piper'\"", 'Body 2 is "old, red"', "Body 3 was found by Cy"]
    assert ". ".join(names) in prompt(table, 0)
    table.play(0, "find 0: A drummer boy, with brass buttons on his coat.")
    names.append('Body 4 is "A drummer boy, with brass..."')
    assert f"or rest. {'. '.join(names[1:])}. You may" in prompt(table, 1)
    search = ravens.Match.from_state(ravens.GAME, table.state).snapshot(1)["menu"][1]
    assert [body["title"] for body in search["schema"]["properties"]["body"]["oneOf"]] == names


def test_prompts_of_the_gifts_and_after():
    assert prompt(giving(0, 1), 0).startswith("You have nothing, so give another raven 0 baubles")
    assert prompt(giving(3, 1), 0).startswith("Give another raven 1 bauble. Everyone must give")
    assert prompt(give_round(giving(5, 5)), 0) == "Give another raven 1 or 2 baubles, or pass."
    assert prompt(doomed(1, 1, caller=0), 0) == (
        "Give another raven 1 bauble or Fenrir's Will, or pass."
    )
    assert prompt(voting(1, 1), 1).endswith("Another round needs every vote.")
    assert prompt(voting(1, 1, another_round="any"), 1).endswith("needs only one vote.")
    assert prompt(reckoning(1, 1), 1) == "Waiting for the roll."


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (ravens.DiceRolled((0, 2), (6, 1)), "Ann rolls 6 and Cy rolls 1."),
        (ravens.Titled(1, "munin"), "Bo is Munin, who is Memory."),
        (ravens.RoundBegan(2), "Round 2 begins."),
        (ravens.Laid(0, 20), "Ann lays 20 baubles in the pile."),
        (ravens.Located(1, (("sky", "red"),)), "Bo tells of the place (sky: red)."),
        (ravens.Located(1, (("place", "wreck"),)), 'Bo tells of the place, and calls it "wreck".'),
        (ravens.Found(0, 2, 0, ()), "Ann finds body 2 and takes nothing."),
        (ravens.Searched(0, 2, 1, (("a", "b"),)), "Ann searches body 2 (a: b) and takes 1 bauble."),
        (ravens.Rested(1), "Bo rests."),
        (ravens.WolfCalled(1, "freki"), "Bo says that Freki is here, for a raven is being rude."),
        (ProseEnded("pile_empty", 0), "The pile is empty. The ravens fly home to give gifts."),
        (
            ProseEnded("fenrir", 2),
            "Fenrir ends the Prose. The ravens fly home to give gifts, leaving 2 baubles behind.",
        ),
        (Gave(0, 1, 2, None), "Ann gives Bo 2 baubles."),
        (Gave(0, 1, 0, "the whale road"), "Ann gives Bo only words: the whale road."),
        (
            Gave(0, 1, 1, "gungnir"),
            "Ann gives Bo 1 bauble: Odin's Gungnir (a turn on the gallows).",
        ),
        (
            Gave(0, 1, 1, "sifs golden hair"),
            "Ann gives Bo 1 bauble: Sif's Golden Hair (goods that belong to another).",
        ),
        (ravens.Passed(2), "Cy passes."),
        (ravens.WillDemanded(2), "Every raven has passed, so Cy must give Fenrir's Will."),
        (ravens.Willed(0, 1, 3), "Ann gives Bo Fenrir's Will. Bo is out, and loses 3 baubles."),
        (ravens.Willed(0, 1, 0), "Ann gives Bo Fenrir's Will. Bo is out."),
        (ravens.GiftsEnded(), "Every raven has passed, and the Gift Giving is over."),
        (ravens.DuskFell((1, 3)), "Dusk falls. The dice show 1 and 3, so night comes in 4 turns."),
        (ravens.GiftsEnded("night"), "Night has fallen, and the Gift Giving is over."),
        (ravens.Tied((0, 2), "munin"), "Ann and Cy tie for Munin, and roll for it."),
        (Totalled(0, "dice", (), 9), "Ann has a total of 9."),
        (Ended(Outcome((), (), (), (4, None), 1)), "No raven can hold a title, so nobody wins."),
        (Ended(Outcome((1,), (0,), (2,), (5, 3, 1), None)), "The game is over, and Bo wins."),
        (
            Ended(Outcome((0, 2), (0,), (2,), (5, 3, 1), None, overruled=(1,))),
            "The game is over, and Ann and Cy win.",
        ),
        (
            Ended(Outcome((1, 2), (1,), (2,), (9, 5, 2, 0), None)),
            "Bo wins as Hugin, with the highest total that counts. "
            "Cy wins as Munin, with the lowest that counts.",
        ),
        (ravens.Voted(0, again=True), "Ann votes for another round."),
        (ravens.Voted(0, again=False), "Ann votes for Ragnarok."),
        (RagnarokCame("no_baubles"), "No bauble is left to lay. Ragnarok comes."),
        (Totalled(0, "dice", (), 0), "Ann has an empty hoard: a total of 0."),
        (Totalled(0, "dice", (5,), 5), "Ann rolls 5."),
        (Totalled(0, "dice", (6, 1), 7), "Ann rolls 6 and 1: a total of 7."),
        (Totalled(0, "dice", (1,) * 21, 21), "Ann rolls 21 dice: a total of 21."),
        (Totalled(0, "cards", (0, 22, 51), 21), "Ann turns up ace, 10 and king: a total of 21."),
        (Ended(Outcome((), (), (), (0, 0), None)), "Every hoard is empty, so nobody wins."),
        (
            Ended(Outcome((0, 1, 2), (0, 2), (1,), (5, 1, 5), None)),
            "Ann and Cy win as Hugin, with the highest total. Bo wins as Munin, with the lowest.",
        ),
    ],
)
def test_describe(event, text):
    assert ravens.describe(event, NAMES) == text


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
