from ..support import doomed, give_round, giving, in_turn
from .support import STRICT, warning


def test_fenrir_and_his_will_are_warned_of():
    table = giving(1, 1, caller_may_win=False)
    assert warning(table, 1, "geri") is None
    table.play(1, "geri")
    assert warning(table, 1, "fenrir").endswith("so nobody would get a title.")
    table = giving(1, 1, 1, caller_may_win=False)
    table.play(1, "geri")
    assert warning(table, 1, "fenrir").endswith("the game. As his caller, you could not win.")
    table = giving(1, 1)
    assert warning(table, 1, "fenrir") is None  # It is illegal until a wolf has come.
    assert warning(table, 0, "will Bo") is None
    table.play(1, "geri")
    assert warning(table, 1, "fenrir").endswith("a raven is put out of the game.")
    assert warning(doomed(1, 1, caller=0), 0, "will Bo").startswith("Bo will be out of the game")


def test_an_empty_hoard_is_warned_of_where_it_cannot_win_and_can_be_helped():
    assert warning(giving(1, 2, **STRICT), 0, "give Bo 1") is None  # Everyone must give.
    assert warning(give_round(giving(1, 2)), 0, "give Bo 1") is None
    assert "you could not win" in warning(give_round(giving(1, 2, **STRICT)), 0, "give Bo 1")
    table = giving(1, 1, **STRICT)
    table.play(0, "give Bo 1")
    assert warning(table, 1, "give Ann 1") is None
    assert warning(table, 1, "give Ann 2").startswith("That is all you hold.")
    in_turn(table, "give Ann 2", "pass", "pass")
    assert warning(table, 0, "ragnarok") is None
    assert warning(table, 1, "ragnarok").startswith("Your hoard is empty")
