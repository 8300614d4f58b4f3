import pytest

from ritualdice import starboard
from ritualdice.starboard import Attacked, Eliminated, Rules, Supply
from tests.starboard.support import board, rolled, table

# The rulebook's statements, in its own order and spellings.
MODIFIED = "Water, Earth, Fire, Air, Dark Moon, Light Moon"
STATEMENTS = [
    ("Rose", MODIFIED, "loss"),
    ("Rose", "Rose", "stalemate"),
    ("Water", "Air, Dark Moon", "loss"),
    ("Water", "Fire, Earth", "win"),
    ("Water", "Light Moon, Rose, Water", "stalemate"),
    ("Earth", "Fire, Dark Moon", "loss"),
    ("Earth", "Air, Water", "win"),
    ("Earth", "Light Moon, Rose, Earth", "stalemate"),
    ("Fire", "Water, Black Moon", "loss"),
    ("Fire", "Earth, Light Moon, Air, Fire, Rose", "win"),
    ("Air", "Earth, Black Moon", "loss"),
    ("Air", "Water, Light Moon, Air, Fire, Rose", "win"),
    ("Dark Moon", "Rose, Water, Earth, Fire, Air", "loss"),
    ("Dark Moon", "Dark Moon", "stalemate"),
    ("Dark Moon", "Light Moon", "destruction"),
    ("Light Moon", "Rose, Water, Earth, Fire, Air", "win"),
    ("Light Moon", "Light Moon", "stalemate"),
    ("Light Moon", "Dark Moon", "destruction"),
]


CELLS = [(a, d, result) for a, defenders, result in STATEMENTS for d in defenders.split(", ")]
AFTER = {
    "win": ("A BC", "D"),
    "loss": ("A", "D BC"),
    "stalemate": ("A AB", "D BC"),
    "destruction": ("A", "D"),
}


def ours(name):
    return name.lower().replace("black", "dark").replace(" ", "_").replace("rose", "plain")


def test_the_statements_cover_every_cell():
    assert len({(ours(attacker), ours(defender)) for attacker, defender, _ in CELLS}) == 49


@pytest.mark.parametrize(("attacker", "defender", "result"), CELLS)
def test_each_cell_on_the_board(attacker, defender, result):
    assert starboard.resolve_attack(attacker, defender) == result
    attacker, defender = ours(attacker), ours(defender)
    game = table(f"A AB:{attacker}", f"D BC:{defender}")
    assert game.play(0, "move AB BC") == (Attacked(0, "AB", "BC", 1, attacker, defender, result),)
    assert board(game) == AFTER[result]
    assert [(supply.elements, supply.moons) for supply in game.view().supplies] == [(4, 1)] * 2
    assert game.state.phase == starboard.Choosing(1)


@pytest.mark.parametrize(
    ("attacker", "defender", "mine", "theirs"),
    [
        ("fire", "earth", Supply(3, 3, 1, ("fire",)), Supply(3, 3, 1, ("earth", "rose"))),
        ("plain", "water", Supply(3, 4, 1, ("rose",)), Supply(3, 3, 1, ("water",))),
        ("water", "plain", Supply(3, 3, 1, ("water",)), Supply(3, 4, 1, ())),
        ("water", "air", Supply(3, 3, 1, ("rose", "water")), Supply(3, 3, 1, ("air",))),
        ("dark_moon", "light_moon", *[Supply(3, 4, 0, ("moon", "rose"))] * 2),
    ],
)
def test_discarded_pieces_do_not_return(attacker, defender, mine, theirs):
    game = table(f"A AB:{attacker}", f"D BC:{defender}", destroyed="discard")
    game.play(0, "move AB BC")
    assert game.view().supplies == (mine, theirs)


def test_a_discarded_token_cannot_be_hidden_again():
    game = table("AB:water", "BC:water", destroyed="discard")
    game.play(0, "move AB BC")
    rolled(game, 3)
    assert game.listed(1) == ["hide earth BC", "hide fire BC", "hide air BC", "decline"]
    assert game.refusal(1, "hide water BC").code == "not_in_supply"


@pytest.mark.parametrize(
    ("mine", "theirs", "out", "turn"), [("AB:air", "BC", 1, 2), ("AB", "BC:air", 0, 1)]
)
def test_a_player_without_roses_is_out_and_skipped(mine, theirs, out, turn):
    game = table(mine, theirs, "E")
    assert game.play(0, "move AB BC")[1:] == (Eliminated(out),)
    assert game.view().awaiting == (turn,)
    assert game.listed(out) == []


def test_the_turn_skips_several_players_round_the_table():
    game = table("", "", "A", "C", "", turn=3)
    game.play(3, "move C CD")
    assert game.view().awaiting == (2,)


def test_a_designer_changes_one_cell():
    changed = Rules().attack_table.with_result("Black Moon", "rose", "Win")
    rules = Rules(attack_table=changed)
    differences = [c for c in CELLS if starboard.resolve_attack(c[0], c[1], rules) != c[2]]
    assert differences == [("Dark Moon", "Rose", "loss")]
    game = table("A AB:dark_moon", "D BC", attack_table=changed)
    game.play(0, "move AB BC")
    assert board(game) == AFTER["win"]
