"""What friends met at a table."""

import attrs
import pytest

from ritualdice import polaris, ravens, roses
from ritualdice.hosting import dump_table, load_table

from .support import campaign, opened, prose, texts, waited


def test_no_stand_in_closes_a_scene_while_its_players_talk():
    table = opened(polaris.GAME, campaign(scene=0), patience=600)
    for minute in range(9, 300, 9):
        for seat in 0, 2:
            table, _ = waited(table, until=60 * minute)
            table, _ = table.answer(seat, f"say Snow falls, at {minute}.", now=60 * minute)
    assert (table.away, table.match.state.phase) == ((), polaris.Playing(0))
    table, _ = table.tick(60 * minute + 600)
    assert table.away == (0, 2)


def test_a_letter_left_in_a_box_holds_the_bots_once_and_the_others_are_told():
    table = opened(ravens.GAME, prose(), bots=[0, 1], patience=60)
    table, news = table.hold(2, now=1)
    assert texts(news) == ["Cy is writing, so the bots wait."]
    assert (table.holding, table.due) == ((2,), 61)
    for now in range(2, 70):  # The page says again and again that there is text in the box.
        table, _ = table.hold(2, now=now)
        assert table.match.action_count == (now >= 61) + (now >= 66)
    assert table.holding == ()


def test_a_closed_tab_costs_the_patience_once():
    table = opened(ravens.GAME, prose(2), patience=600, pause=5)
    table, news = table.tick(600)
    assert (table.away, table.match.awaiting) == ((0,), (1,))
    assert texts(news)[0].startswith("Ann has run out of time.")
    table, _ = table.answer(1, "find 1", now=610)
    assert table.due == 615
    assert table.tick(615)[0].match.awaiting == (1,)


@pytest.mark.parametrize("virtue", ["honest", "courageous"])
def test_a_bot_pauses_before_the_last_white_rose_whoever_has_the_virtue(virtue):
    rest = ["faithful", "lustful", "crafty", "eyes", "hair"]
    lovers = {"Ann": [virtue, *rest], **{name: ["honest", *rest] for name in ("Bo", "Cy", "Di")}}
    rules = attrs.evolve(roses.GAME.recommended(4), white_per_player=5)
    state = roses.position(lovers, whites=[5, 5, 5, 4], rules=rules)
    table, _ = opened(roses.GAME, state, bots=[1, 2, 3]).answer(0, "invoke honest", now=1)
    assert (table.match.view(None).white_well, table.due) == (1, 6)
    assert table.tick(5.9)[0].match == table.match
    assert table.tick(6)[0].match.view(None).white_well == 0


def test_the_time_for_which_the_host_was_down_is_not_charged():
    table, _ = opened(ravens.GAME, prose(), patience=600).tick(100)
    table = load_table(ravens.GAME, dump_table(table)).resume(90_000)
    assert (table.time_left(0, 90_000), table.due) == (500, 90_500)
    assert table.tick(90_499)[0].away == ()
