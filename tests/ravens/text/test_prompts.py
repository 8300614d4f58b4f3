import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import GAME

from ..support import doomed, give_round, giving, in_turn, laying, prose, reckoning, voting
from .support import prompt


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
    assert prompt(give_round(giving(5, 5)), 0).startswith(
        "Give another raven 1 or 2 baubles, or pass."
    )
    assert prompt(doomed(1, 1, caller=0), 0) == (
        "Give another raven 1 bauble or Fenrir's Will, or pass. "
        "You may call Freki to warn a rude raven."
    )
    assert "Another round needs only one vote." in prompt(voting(1, 1), 1)
    assert "needs every vote." in prompt(voting(1, 1, another_round="all"), 1)
    assert prompt(reckoning(1, 1), 1) == "Waiting for the roll."


def test_hugin_is_told_its_role_under_a_variant_that_changes_the_listing():
    def no_small_pile(state, action):
        is_small = isinstance(action, ravens.Lay) and action.count < 5
        return rd.Refusal("small", "Lay five or more.") if is_small else GAME.refuse(state, action)

    game = GAME.variant("plenty", refuse=no_small_pile)
    assert game.prompt(game.view(laying().state, 0)).startswith("You are Hugin. You may choose")


@pytest.mark.parametrize(
    ("needed", "vote", "is_settled"),
    [
        ("all", "ragnarok", True),
        ("all", "again", False),
        ("any", "again", True),
        ("any", "ragnarok", False),
        ("majority", "again", False),
        ("majority", "ragnarok", False),
    ],
)
def test_a_voter_is_told_when_the_vote_is_settled(needed, vote, is_settled):
    table = give_round(giving(1, 1, 1, another_round=needed))
    in_turn(table, "pass", "pass", "pass")
    table.play(0, vote)
    prompt, result = GAME.prompt(table.view(1)), "another round" if vote == "again" else "Ragnarok"
    assert ("It is settled" in prompt) == (f"settled for {result}" in prompt) == is_settled
