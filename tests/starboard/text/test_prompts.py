from ritualdice import starboard
from tests.starboard.support import rolled, table


def test_a_rolled_rose_is_to_be_placed():
    game = table("A", "C")
    assert (
        starboard.prompt(game.view(0)) == "Roll the die for a new piece, or move a rose one step."
    )
    rolled(game, 2)
    assert starboard.prompt(game.view(0)).endswith("Place it next to one of yours, or decline.")
    assert starboard.prompt(game.view(1)) == "Waiting for Ann."


def test_a_player_who_hides_a_token_is_told_what_each_spare_one_beats():
    game = table("A:fire B AB:air", "C")
    rolled(game, 3)
    assert starboard.prompt(game.view(0)).splitlines() == [
        "You rolled an element. Hide one under a bare rose, or decline. It lasts for one fight.",
        "By the attack table:",
        "Water, attacking, beats earth and fire.",
        "Earth, attacking, beats water and air.",
    ]


def test_what_a_token_beats_follows_the_switches():
    cells = starboard.Rules().attack_table.with_result("light_moon", "air", "loss")
    game = table(
        "A",
        "C",
        attack_table=cells,
        token_choice="random",
        must_place=True,
        winner_keeps_token=True,
    )
    rolled(game, 1)
    assert starboard.prompt(game.view(0)).splitlines() == [
        "You rolled a moon. Hide one, drawn at random, under a bare rose.",
        "By the attack table:",
        "The dark moon, attacking, beats nothing. No attacker can take its space.",
        "The light moon, attacking, beats a plain rose, water, earth and fire.",
    ]


def test_a_player_who_is_out_is_told():
    game = table("A", "", "C")
    told = "You have lost your last rose, and are out. Waiting for Ann."
    assert [starboard.prompt(game.view(seat)) for seat in (1, None)] == [told, "Waiting for Ann."]


def test_an_attack_is_offered_where_there_is_one():
    assert starboard.prompt(table("A", "AB").view(0)).splitlines()[0].endswith(", or attack.")
