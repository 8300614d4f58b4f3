import attrs
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import (
    LOVERS,
)
from tests.support import NAMES

JORY = attrs.evolve(LOVERS[0], name="Jory")

SHEET = "Jory (faithful, courageous; lustful, crafty; beard, hair)"

ONE, TWO, NONE = roses.Throw(0, (4,), 4), roses.Throw(1, (2, 6), 8), roses.Throw(2, (), 0)

TOLD = [
    (roses.Created(0, "Ann", None), "Ann writes a Lover in secret."),
    (roses.Created(0, "Yth", JORY), f"Ann, as the Priestess Yth, writes {SHEET} in secret."),
    (roses.Misdealt(), "Somebody has drawn her own Lover, so the sheets are mixed again."),
    (
        roses.Dealt(("the Stranger",) * 4, None, None, None),
        "The Lovers are dealt, and none has a name.",
    ),
    (
        roses.Dealt(("Jory", "the Stranger", "Wyn", "the Stranger"), JORY, 1, 2),
        "The Lovers are dealt: Ann plays Jory, Bo plays the Stranger, Cy plays Wyn and "
        "Di plays the Stranger. "
        f"You play {SHEET}, made by Bo. Cy plays your Favorite.",
    ),
    (roses.TaleBegan(1), "Bo begins a tale."),
    (roses.Invoked(0, "honest", "white"), "Ann invokes honest, for white Roses."),
    (roses.Invoked(0, "honest", "red"), "Ann invokes honest, for red Roses."),
    (roses.WhiteDrawn(1, "honest"), "Bo draws a white Rose for honest."),
    (roses.RedsDrawn("crafty", (1, 0), ()), "Bo and Ann each draw a red Rose."),
    (roses.RedsDrawn("crafty", (), ()), "Nobody draws a red Rose."),
    (
        roses.RedsDrawn("crafty", (1,), (2, 0)),
        "Bo draws a red Rose. The Well is dry before it reaches Cy and Ann.",
    ),
    (roses.TaleEnded(0), "Ann ends the tale."),
    (roses.Passed(2), "Cy passes."),
    (roses.Challenged(1, 0, "crafty"), "Bo challenges Ann over crafty."),
    (roses.Recanted(0, "crafty", "chosen"), "Ann recants crafty."),
    (roses.Recanted(0, "x", "no_champion"), "No Lover will defend Ann, so she recants x."),
    (roses.Recanted(0, "x", "defeated"), "Ann's Champion has fallen, so she recants x."),
    (roses.Returned(1, 2, 0), "Bo returns 2 red Roses."),
    (roses.Returned(1, 1, 2), "Bo returns 1 red Rose and keeps 2."),
    (roses.Returned(1, 0, 2), "Bo keeps 2 red Roses."),
    (roses.Insisted(0), "Ann insists, and looks for a Champion."),
    (roses.Offered(2), "Cy offers to be the Champion."),
    (roses.Chosen(0, 2), "Ann asks Cy to be her Champion."),
    (roses.Chosen(0, 0), "Ann asks the Lover she plays to be her Champion."),
    (roses.Accepted(2), "Cy accepts."),
    (roses.Declined(2, 1), "Cy declines, and pays a white Rose."),
    (roses.Declined(2, 0), "Cy declines, and has no white Rose."),
    (roses.Staked(2, None), "Cy chooses a stake in secret."),
    (roses.Staked(2, 0), "Cy stakes 0 white Roses in secret."),
    (roses.StakesShown(1, 2, 3, 4), "Bo shows 3 white Roses, and Cy shows 4."),
    (
        roses.DuelRolled(TWO, NONE, "win"),
        "Bo rolls 8 (2, 6). Cy rolls no dice. The challenger wins.",
    ),
    (roses.DuelEnded(None, 0), "The duel ends, and nobody loses."),
    (roses.DuelEnded(0, 2), "Ann puts 2 white Roses back into the Well."),
    (roses.DuelEnded(0, 0), "Ann puts nothing back into the Well."),
    (
        roses.Guessed(0, 1, 2, True, "red", 5),
        "Ann guesses that Cy plays Bo's Favorite. Ann is right and draws 5 red Roses.",
    ),
    (
        roses.Guessed(0, 1, 2, False, "red", 0),
        "Ann guesses that Cy plays Bo's Favorite. Ann is wrong.",
    ),
    (
        roses.Counted((3, 0, 1, 0), (1, 2, 0, 0)),
        "The tales are told. The scores: Ann 2, Bo -2, Cy 1 and Di 0.",
    ),
    (roses.Tied("red", (0, 1)), "Ann and Bo are tied for the Red Rose."),
    (roses.TieRolled((ONE, roses.Throw(3, (9,), 9))), "Ann rolls 4. Di rolls 9."),
    (roses.RoseWon("white", 0), "Ann takes the White Rose, and is the True Lover."),
    (roses.RoseWon("red", None), "Nobody takes the Red Rose."),
    (roses.Crowned(0, 1), "Ann crowns Bo with the White Mask."),
    (roses.Crowned(0, 0), "Ann crowns her own Priestess with the White Mask."),
    (roses.RoseWon("red", 1), "Bo takes the Red Rose, and is the Red Lover."),
    (
        roses.Guessed(0, 1, 1, True, "red", 0),
        "Ann guesses that Bo plays Bo's own Favorite. Ann is right.",
    ),
    (
        roses.Dealt(("the Stranger",) * 4, JORY, 1, 1, audience=rd.Audience((1,))),
        f"The Lovers are dealt, and none has a name. You have drawn your own Favorite, {SHEET}.",
    ),
    (
        roses.MoonRolled(ONE, TWO, True, "high"),
        "Ann rolls 4. Bo rolls 8 (2, 6). The Moon shifts, and is now high.",
    ),
    (
        roses.MoonRolled(TWO, ONE, False, "low"),
        "Bo rolls 8 (2, 6). Ann rolls 4. The Moon stays low.",
    ),
    (
        roses.Unmasked((JORY, JORY), (1, 0)),
        f"Ann played {SHEET}, made by Bo.\nBo played {SHEET}, made by Ann.",
    ),
    (
        roses.Ended(roses.Outcome((0,), 1, None, None, 2, "low")),
        "Ann wins, with the best score. The True Lover is Bo's Favorite, played by Ann. "
        "There is no Red Lover.\n"
        "Cy takes the White Mask, and the Moon is low.",
    ),
]


@pytest.mark.parametrize(("event", "text"), TOLD, ids=[type(event).__name__ for event, _ in TOLD])
def test_what_happened(event, text):
    assert roses.describe(event, NAMES[:4]) == text
