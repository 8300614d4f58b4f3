import attrs
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import (
    SHEETS,
    challenged,
    duelling,
    played,
    staking,
    table,
)
from tests.support import NAMES, Table

SHEET = "Jory (faithful, courageous; lustful, crafty; beard, hair)"


def lines(game, seat=None):
    return roses.summary(game.view(seat)).splitlines()


def prompts(game, *seats):
    """The first line of each prompt."""
    return [roses.prompt(game.view(seat)).splitlines()[0] for seat in seats]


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
    assert "give him a name" in asked[0]
    assert "=" not in "".join(asked)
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
        "Waiting for Ann. You may draw for honest, or challenge over cunning, "
        "or guess who plays a Priestess's Favorite. If you challenge and she recants, you may put "
        "back the red Roses that you drew for that trait. If she insists, you duel her Champion. "
        "Losing costs you the white Roses that you stake. If you win, he pays what he staked, and "
        "your red Roses stay.",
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
    dry = table(whites=(52, 0, 0, 0), reds=(52, 0, 0, 0), makers=(0, 1, 2, 3))
    assert roses.prompt(dry.view(0)).endswith("who is your Favorite, draws for none of these.")


def test_a_lover_is_told_that_he_may_draw_for_both_virtues():
    game = played(table(), "Ann invoke honest", "Ann invoke courageous")
    assert "draw for honest and then for courageous, or guess" in prompts(game, 1)[0]


def test_a_lover_who_drew_a_red_rose_is_told_what_lets_him_challenge():
    game = played(table(whites=(0, 5, 0, 0), reds=(0, 1, 0, 0)), "Ann invoke lustful")
    ann, bo, cy, di = (roses.prompt(game.view(seat)) for seat in range(4))
    needs = "more red Roses than any other Lover, and at least 5 white."
    assert "You may challenge over lustful" in bo
    assert di.endswith(f"you need {needs}")
    assert "challenge" not in ann + cy


def test_the_terms_of_a_challenge_follow_the_switches():
    game = table(whites=(0, 6, 0, 0), reds=(0, 1, 0, 0), forfeit="five", victory_recants=True)
    assert prompts(played(game, "Ann invoke lustful"), 1)[0].endswith(
        "Losing costs you 5 white Roses. If you win, he pays up to 5 white Roses, and she recants."
    )


def test_a_variant_that_changes_the_listing_keeps_the_role():
    def refuse(state, action):
        is_empty = isinstance(action, roses.Stake) and action.count
        return rd.Refusal("no", "No.") if is_empty else roses.GAME.refuse(state, action)

    variant = roses.variant("empty hands", refuse=refuse)
    state = variant.adopt(staking().state)
    assert [variant.prompt(variant.view(state, seat)) for seat in (1, 2)] == [
        'You are the challenger. You may choose "Stake nothing".',
        'You are the Champion. You may choose "Stake nothing".',
    ]
