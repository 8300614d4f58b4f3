from ritualdice import starboard
from ritualdice.starboard import Rules
from tests.starboard.drawn import CELLS
from tests.starboard.support import board, rolled, table


def test_a_discarded_token_cannot_be_hidden_again():
    game = table("AB:water", "BC:water", destroyed="discard")
    game.play(0, "move AB BC")
    rolled(game, 3)
    assert game.listed(1) == ["hide earth BC", "hide fire BC", "hide air BC", "decline"]
    assert game.refusal(1, "hide water BC").code == "not_in_supply"


def test_a_designer_changes_one_cell():
    changed = Rules().attack_table.with_result("Black Moon", "rose", "Win")
    rules = Rules(attack_table=changed)
    differences = [c for c in CELLS if starboard.resolve_attack(c[0], c[1], rules) != c[2]]
    assert differences == [("Dark Moon", "Rose", "loss")]
    game = table("A AB:dark_moon", "D BC", attack_table=changed)
    game.play(0, "move AB BC")
    assert board(game) == ("A BC", "D")
