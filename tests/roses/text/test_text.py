import attrs
import pytest

from ritualdice import roses
from tests.roses.support import (
    LOVERS,
    SHEETS,
    challenged,
    counted,
    duelling,
    played,
    staking,
    table,
)
from tests.support import NAMES, Table

JORY = attrs.evolve(LOVERS[0], name="Jory")
SHEET = "Jory (faithful, courageous; lustful, crafty; beard, hair)"
ONE, TWO, NONE = roses.Throw(0, (4,), 4), roses.Throw(1, (2, 6), 8), roses.Throw(2, (), 0)


def lines(game, seat=None):
    return roses.summary(game.view(seat)).splitlines()


def prompts(game, *seats):
    """The first line of each prompt."""
    return [roses.prompt(game.view(seat)).splitlines()[0] for seat in seats]


def test_the_table_as_a_seat_sees_it():
    game = played(table(5), "Ann invoke lustful", "Ann invoke crafty", "Ann invoke lustful")
    played(game, "Bo guess Ann Ed white", "Ed guess Bo Bo red")
    game.state = attrs.evolve(game.state, priestesses=("Ythaday", *NAMES[1:5]), white_mask=3)
    assert lines(game, 3) == [
        "Tale 1 of 5: Ann is the teller.",
        "Invoked: lustful (2 times) and crafty.",
        "The Moon is low. The Wells hold 45 white and 17 red.",
        "Di wears the White Mask.",
        "Ann (the Priestess Ythaday) plays the Stranger: 0 white, 3 red. "
        "Has lustful and crafty. Made by Bo.",
        "Bo plays the Stranger: 5 white, 2 red. Has lustful. Lacks crafty. Made by Cy. "
        "Guessed rightly that Ed plays Ann's Favorite.",
        "Cy plays the Stranger (honest, forgiving; cunning, vengeful; smile, voice): "
        "0 white, 0 red. Your Favorite.",
        "Di plays the Stranger (forgiving, temperate; lustful, indulgent; eyes, hair): "
        "0 white, 2 red. Made by Ed.",
        "Ed plays the Stranger: 0 white, 1 red. Has crafty. Lacks lustful. Made by Ann. "
        "Guessed wrongly that Bo plays Bo's Favorite.",
    ]
    assert lines(table())[-1] == "Di plays the Stranger: 0 white, 0 red."
    assert lines(table(), 0)[-2].endswith("Made by Cy or Di.")


def test_before_the_deal():
    game = played(Table.new(roses.GAME, 4), f"Ann create {SHEETS[0]} lover=Jory")
    assert lines(game, 0)[::2] == [
        "The Lovers are being written. Still to write: Bo, Cy and Di.",
        f"Your Favorite is {SHEET}.",
    ]
    asked = roses.prompt(game.view(1)).splitlines()
    assert (len(asked), asked[1], asked[7], asked[-1]) == (
        14,
        "Choose 2 Virtues, for white Roses:",
        "Choose 2 Inconsistencies, for red Roses:",
        "Choose 2 Beauties: eyes, beard, arms, hair, smile, voice.",
    )
    assert asked[6] == "  temperate: he knows when he has had enough."
    played(game, *(f"{name} create {SHEETS[1]}" for name in NAMES[1:4]))
    assert lines(game)[0] == "The Lovers are written, and are to be dealt."
    assert prompts(game, 0) == ["Waiting for the roll."]


def test_prompts_in_a_tale_name_what_may_be_done_out_of_turn():
    game = played(table(invocations_per_tale=2, whites=(0, 5, 0, 0)), "Ann guess Cy Cy red")
    assert prompts(game, 0) == ["Begin your tale, and invoke a trait."]
    game.play(0, "invoke honest")
    assert prompts(game, 0) == ["Invoke a trait, or end your tale."]
    game.state = attrs.evolve(game.state, reds=(0, 1, 0, 0))
    game.play(0, "invoke cunning")
    assert prompts(game, 0, 1, None) == [
        "You have made your last invocation. End your tale.",
        "Waiting for Ann. You may draw for honest, challenge over cunning "
        "or guess who plays a Priestess's Favorite.",
        "Waiting for Ann.",
    ]
    played(game, "Ann end", "Bo pass")
    assert lines(game)[0] == "Tale 1 of 4: Ann has ended it. Still to pass: Ann, Cy and Di."
    assert prompts(game, 0, 1) == [
        "The tale has ended. Pass when you are done with it.",
        "Waiting for Ann, Cy and Di.",
    ]


@pytest.mark.parametrize(
    ("game", "seat", "summary", "prompt"),
    [
        (challenged(), 0, "", "Bo challenges you over lustful. Recant, or insist."),
        (
            played(challenged(), "Ann recant", "Ann return 0"),
            1,
            " It is recanted. Still to return Roses: Bo and Di.",
            "Return up to 2 red Roses that you drew for lustful.",
        ),
        (
            played(challenged(), "Ann insist", "Di offer"),
            0,
            " She insists, and looks for a Champion. Offered: Di.",
            "Choose a Champion to face Bo. You may offer to be the Champion.",
        ),
        (
            played(challenged(), "Ann insist", "Ann choose Di", "Di decline", "Ann choose Cy"),
            2,
            " She insists, and has asked Cy to be her Champion. Declined: Di.",
            "You are asked to be the Champion. Accept, or decline and pay a white Rose.",
        ),
        (
            staking(),
            2,
            " Her Champion is Cy. Still to stake: Bo and Cy.",
            "Stake up to 6 white Roses, in secret. A loss costs you what you staked.",
        ),
        (
            played(staking(), "Cy stake 0"),
            2,
            " Her Champion is Cy. Still to stake: Bo. You have staked 0.",
            "Waiting for Bo.",
        ),
        (duelling(3, 2), 1, " He stakes 3, and her Champion Cy stakes 2.", "Waiting for the roll."),
    ],
)
def test_each_step_of_a_challenge(game, seat, summary, prompt):
    assert lines(game, seat)[1] == f"Bo has challenged Ann over lustful.{summary}"
    assert prompts(game, seat) == [prompt]


@pytest.mark.parametrize(("whites", "price"), [(6, "5 white Roses"), (1, "1 white Rose")])
def test_a_duellist_is_told_the_fixed_forfeit(whites, price):
    game = staking(forfeit="five", whites=(2, 7, whites, 0))
    assert prompts(game, 2)[0].endswith(f"A loss costs you {price}.")


def test_the_teller_is_told_what_each_trait_means_and_which_help_her_favorite():
    game = table(trait_once=True)  # Ann's Favorite is forgiving, temperate, lustful and indulgent.
    first = roses.prompt(game.view(0))
    assert all(f"{trait}: {what}." in first for trait, what in roses.Rules().meanings.items())
    assert first.endswith("you are named as his maker, and he may crown you in thanks.")
    played(game, "Ann invoke forgiving", "Ann invoke crafty")
    assert roses.prompt(game.view(0)).splitlines()[1:] == [
        "For white Roses: honest, faithful, courageous, temperate.",
        "For red Roses: cunning, lustful, vengeful, indulgent.",
        "Your Favorite may draw a white Rose for temperate.",
        "Only his rivals can draw a red Rose for cunning or vengeful.",
    ]
    assert "may draw a white" not in roses.prompt(table(whites=(40, 0, 0, 0)).view(0))


def test_each_step_of_the_ending():
    game = counted((2, 2, 0, 0), (0, 0, 1, 1))
    assert lines(game)[0] == "Ann and Bo are to roll for the White Rose."
    game.roll(1, 2)
    assert lines(game)[0] == "Bo is the True Lover. Cy and Di are to roll for the Red Rose."
    game.roll(2, 1)
    assert lines(game)[0].endswith("is to crown a Priestess. Cy is the Red Lover.")
    assert prompts(game, 1)[0].startswith("You are the True Lover. Crown")
    game.play(1, "crown Di")
    assert lines(game)[0] == "Bo (white) and Cy (red) are to roll for the Moon."
    game.roll(1, 1, 3)
    assert lines(game)[:2] == [
        "Bo wins as the True Lover, made by Cy. Cy is the Red Lover, made by Di.",
        "Di takes the White Mask, and the Moon is high.",
    ]
    assert roses.prompt(game.view(0)).splitlines() == lines(game)[:2]


TOLD = [
    (roses.Created(0, "Ann", None), "Ann writes a Lover in secret."),
    (roses.Created(0, "Yth", JORY), f"Ann, as the Priestess Yth, writes {SHEET} in secret."),
    (roses.Misdealt(), "Somebody has drawn her own Lover, so the sheets are mixed again."),
    (roses.Dealt(("the Stranger",) * 4, None, None, None), "The Lovers are dealt."),
    (
        roses.Dealt(("Jory", "the Stranger", "Wyn", "the Stranger"), JORY, 1, 2),
        "The Lovers are dealt: Ann plays Jory and Cy plays Wyn. "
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
    (roses.Recanted(0, "x", "defeated"), "Her Champion has fallen, so Ann recants x."),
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
        "Ann guesses that Cy plays Bo's Favorite: rightly, and draws 5 red Roses.",
    ),
    (roses.Guessed(0, 1, 2, False, "red", 0), "Ann guesses that Cy plays Bo's Favorite: wrongly."),
    (
        roses.Counted((3, 0, 1, 0), (1, 2, 0, 0)),
        "The tales are told. The scores: Ann 2, Bo -2, Cy 1 and Di 0.",
    ),
    (roses.Tied("red", (0, 1)), "Ann and Bo are tied for the Red Rose."),
    (roses.TieRolled((ONE, roses.Throw(3, (9,), 9))), "Ann rolls 4. Di rolls 9."),
    (roses.RoseWon("white", 0), "Ann wins the White Rose."),
    (roses.RoseWon("red", None), "Nobody wins the Red Rose."),
    (roses.Crowned(0, 1), "Ann crowns Bo Priestess of the White Mask."),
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
        "Ann wins as the True Lover, made by Bo. There is no Red Lover.\n"
        "Cy takes the White Mask, and the Moon is low.",
    ),
]


@pytest.mark.parametrize(("event", "text"), TOLD, ids=[type(event).__name__ for event, _ in TOLD])
def test_what_happened(event, text):
    assert roses.describe(event, NAMES[:4]) == text
