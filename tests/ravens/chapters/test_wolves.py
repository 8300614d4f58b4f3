import pytest

from ritualdice.ravens import Giving, ProseEnded, Scavenging, WillDemanded, Willing, WolfCalled

from ..support import give_round, giving, in_turn, laying, prose, refused, voting

TOO_EARLY = "no wolf comes before the Prose begins."


@pytest.mark.parametrize(("wolf", "other"), [("geri", "freki"), ("freki", "geri")])
def test_any_raven_calls_a_wolf_once_and_play_goes_on(wolf, other):
    table = prose()
    table.play(0, "rest")
    assert table.listed(2) == ["geri", "freki"]
    assert table.play(2, f"{wolf} is here") == (WolfCalled(2, wolf),)
    view = table.view()
    assert (view.wolves, view.fenrir_caller, view.phase) == ((wolf,), None, Scavenging(1, 1))
    assert table.listed(0) == [other, "fenrir"]
    assert refused(table, 0, wolf) == (
        f"wolf_already_here: Each wolf comes once a round, and {wolf.title()} is already here."
    )


def test_fenrir_needs_a_wolf():
    assert refused(prose(), 1, "fenrir") == (
        "no_wolf: Fenrir comes only after Geri or Freki, and neither is here."
    )


def test_fenrir_ends_the_prose_at_once():
    table = prose()
    table.play(0, "find 10")
    table.play(2, "geri")
    assert table.play(2, "Fenrir is here") == (WolfCalled(2, "fenrir"), ProseEnded("fenrir", 10))
    assert (table.state.pile, table.state.phase) == (0, Giving(0, None, 0, 0))
    assert table.refusal(1, "fenrir").code == "wolf_already_here"
    assert table.play(1, "freki") == (WolfCalled(1, "freki"),)
    assert (table.state.wolves, table.state.fenrir_caller) == (("geri", "fenrir", "freki"), 2)
    assert table.listed(1) == []


def test_the_gifts_go_on_when_fenrir_comes():
    table = giving(5, 0, 0)
    in_turn(table, "give Bo 1", "give Cy 1")
    table.play(1, "geri")
    assert table.play(0, "fenrir") == (WolfCalled(0, "fenrir"),)
    assert (table.state.hoards, table.state.phase) == ((4, 0, 1), Giving(2, 1, 2, 0))


def test_no_wolf_comes_before_the_prose():
    table = laying()
    assert refused(table, 1, "freki").endswith(TOO_EARLY)
    table.play(0, "lay 5")
    assert refused(table, 2, "freki").endswith(TOO_EARLY)


def test_wolves_come_while_the_boasting_goes_on():
    table = give_round(giving(2, 2, 2))
    assert table.listed(1) == ["geri", "freki"]
    table.play(1, "freki")
    assert table.play(2, "fenrir") == (WolfCalled(2, "fenrir"),)
    in_turn(table, "pass", "pass", "pass")
    assert (table.state.phase, table.listed(0)) == (Willing(2), ["geri"])


def test_a_late_fenrir_ends_the_vote_and_his_will_is_due():
    table = voting(1, 1, 1)
    table.play(1, "again")
    table.play(1, "geri")
    assert table.play(1, "fenrir") == (WolfCalled(1, "fenrir"), WillDemanded(1, "late_call"))
    assert table.listed(1) == ["will Cy", "will Ann", "freki"]
