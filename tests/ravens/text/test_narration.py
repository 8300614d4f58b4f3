import pytest

from ritualdice import ravens
from ritualdice.ravens import GAME, Ended, Gave, Outcome, ProseEnded, RagnarokCame, Totalled
from tests.support import NAMES

from ..support import doomed, reckoning
from .support import STRICT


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


AS_HUGIN = "Ann ties for the highest total, and wins as Hugin after a roll-off."


AS_MUNIN = "Cy ties for the lowest, and wins as Munin after a roll-off."


@pytest.mark.parametrize(
    ("rolls", "ending"),
    [
        ([(5, 5, 1), (2, 1)], f"{AS_HUGIN} Cy wins as Munin, with the lowest."),
        ([(5, 1, 1), (2, 1)], f"Ann wins as Hugin, with the highest total. {AS_MUNIN}"),
        ([(3, 3, 3), (2, 1, 1), (2, 1)], f"{AS_HUGIN} {AS_MUNIN}"),
    ],
)
def test_an_ending_says_which_titles_a_roll_off_decided(rolls, ending):
    table = reckoning(1, 1, 1)
    ended = [table.roll(*faces) for faces in rolls][-1][-1]
    assert GAME.describe(ended, table.state.players) == GAME.prompt(table.view(1)) == ending
    assert GAME.summary(table.view()).startswith(ending)


def test_a_tie_with_a_raven_who_cannot_win_is_no_roll_off():
    table = doomed(1, 1, 1, 1, caller=0, **STRICT)
    table.play(0, "will Di")
    assert "roll-off" not in GAME.describe(table.roll(5, 5, 1)[-1], table.state.players)
