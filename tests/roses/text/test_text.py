import attrs
import pytest

import ritualdice as rd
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
        "Invoked: lustful (twice) and crafty.",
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
        "Guessed wrongly that Bo plays Bo's own Favorite.",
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
    assert (len(asked), asked[1], asked[7], asked[-2]) == (
        15,
        "Choose 2 Virtues, for white Roses:",
        "Choose 2 Inconsistencies, for red Roses:",
        "Choose 2 Beauties: eyes, beard, arms, hair, smile, voice.",
    )
    assert "give him a name" in asked[0]
    assert game.action(1, f"create {SHEETS[1]} {asked[-1].split()[-1]}").lover == "Jory"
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
    ("game", "seat", "heading", "more", "prompt"),
    [
        (
            challenged(),
            0,
            "Ann is to recant or insist.",
            "",
            "Bo challenges you over lustful. Recant, and its red Roses may be put back. "
            "Or insist, and ask a Lover to duel for you.",
        ),
        (
            played(challenged(), "Ann recant", "Ann return 0"),
            1,
            "Ann has recanted. Still to return Roses: Bo and Di.",
            "",
            "You drew 2 red Roses for lustful. How many do you return?",
        ),
        (
            played(challenged(), "Ann insist", "Di offer"),
            0,
            "Ann insists, and is to choose a Champion.",
            " Offered: Di.",
            "Choose a Champion to face Bo. You may offer to be the Champion.",
        ),
        (
            played(challenged(), "Ann insist", "Ann choose Di", "Di decline", "Ann choose Cy"),
            2,
            "Ann has asked Cy to be her Champion.",
            " Declined: Di.",
            "Accept as the teller's Champion, or decline and pay a white Rose. You would duel Bo, "
            "who has 7 white Roses to stake. Losing costs you the white Roses that you stake.",
        ),
        (
            staking(forfeit="five"),
            2,
            "Ann has a Champion. Still to stake: Bo and Cy.",
            " Her Champion is Cy.",
            "Stake in secret, to roll against Bo, who has 7 white Roses to your 6. Losing costs "
            "you 5 white Roses whatever you stake, so a larger stake costs no more.",
        ),
        (
            played(staking(), "Cy stake 0"),
            2,
            "Ann has a Champion. Still to stake: Bo.",
            " Her Champion is Cy. You have staked 0.",
            "Waiting for Bo.",
        ),
        (
            duelling(3, 2),
            1,
            "the duel is to be rolled.",
            " Bo stakes 3, and the Champion, Cy, stakes 2.",
            "Waiting for the roll.",
        ),
    ],
)
def test_each_step_of_a_challenge(game, seat, heading, more, prompt):
    challenge = f"Bo has challenged Ann over lustful.{more}"
    assert lines(game, seat)[:2] == [f"Tale 1 of 4: {heading}", challenge]
    assert prompts(game, seat) == [prompt]


@pytest.mark.parametrize(("whites", "price"), [(1, "1 white Rose"), (0, "nothing")])
def test_a_duellist_is_told_that_he_pays_no_more_than_he_has(whites, price):
    game = staking(forfeit="five", whites=(2, 7, whites, 0))
    assert f"Losing costs you {price} whatever" in prompts(game, 2)[0]


def test_the_teller_is_told_what_each_trait_means_and_which_help_her_favorite():
    game = table(trait_once=True)  # Ann's Favorite is forgiving, temperate, lustful and indulgent.
    first = roses.prompt(game.view(0))
    assert all(f"{trait}: {what}." in first for trait, what in roses.Rules().meanings.items())
    assert first.endswith("he may crown you in thanks.")
    played(game, "Ann invoke forgiving", "Ann invoke crafty")
    assert roses.prompt(game.view(0)).splitlines()[1:] == [
        "For white Roses: honest, faithful, courageous, temperate.",
        "For red Roses: cunning, lustful, vengeful, indulgent.",
        "The Lover you play may draw white for faithful or courageous, "
        "and must draw red for lustful.",
        "Your Favorite may draw white for temperate, and must draw red for lustful or indulgent.",
    ]
    dry = table(whites=(40, 0, 0, 0), reds=(20, 0, 0, 0), makers=(0, 1, 2, 3))
    assert roses.prompt(dry.view(0)).endswith("who is your Favorite, draws for none of these.")


def test_a_lover_is_told_that_he_may_draw_for_both_virtues():
    game = played(table(), "Ann invoke honest", "Ann invoke courageous")
    assert "draw for honest and then for courageous" in prompts(game, 1)[0]


def test_a_lover_who_drew_a_red_rose_is_told_what_lets_him_challenge():
    game = played(table(whites=(0, 5, 0, 0), reds=(0, 1, 0, 0)), "Ann invoke lustful")
    ann, bo, cy, di = (roses.prompt(game.view(seat)) for seat in range(4))
    needs = "more red Roses than any other Lover, and at least 5 white."
    assert f"You can challenge because you have {needs}" in bo
    assert di.endswith(f"you need {needs}")
    assert "challenge" not in ann + cy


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
    assert lines(game)[:3] == [
        "Bo wins, with the best score.",
        "The True Lover is Cy's Favorite, played by Bo. "
        "The Red Lover is Di's Favorite, played by Cy.",
        "Di takes the White Mask, and the Moon is high.",
    ]
    assert "2 white, 0 red, scoring 2." in lines(game)[4]
    assert roses.prompt(game.view(0)).split() == " ".join(lines(game)[:3]).split()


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
        f"The Lovers are dealt. You have drawn your own Favorite, {SHEET}.",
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
