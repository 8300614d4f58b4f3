from fractions import Fraction

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice.polaris import Bidding, Conflict, Invocation, Objection

from ..support import (
    FULL,
    HEART,
    IDLE,
    LORE,
    NEW,
    NOVICE,
    OFFICE,
    SNOW,
    SWORD,
    VETERAN,
    bidding,
    offering,
    resting,
)

CUT = Invocation("heart", SWORD, "star")
SENATOR = Invocation("snow_man", "Senator", "snow")


def after(*bids):
    return Conflict("heart", "light", bids=bids)


def biddable(table, seat):
    return [a.trait for a in p.legal_actions(table.state, seat) if isinstance(a, p.Bid)]


def veto(table, trait):
    return table.script(FULL, f"object full {trait}", NEW, f"veto new {trait}")


def test_a_bid_turns_the_conflict_to_its_attribute():
    table = bidding()
    assert biddable(table, HEART) == [trait.name for trait in NOVICE.traits]
    assert table.play(HEART, "bid starlight sword") == (p.Invoked(HEART, CUT),)
    assert table.phase == Bidding(HEART, after(CUT), "snow_man", 0, Objection(0))
    assert table.exhausted == ((SWORD,), ())
    assert biddable(table, SNOW) == [t.name for t in NOVICE.traits if t.category != "blessing"]
    table.refuses(SNOW, "bid lamp", "same_attribute", "Lamp", "at Star")
    table.refuses(HEART, "bid harp", "not_your_turn")
    table.refuses(IDLE, "bid harp", "wrong_role", "Snow Man: Di")
    table.refuses(SNOW, p.Bid(SNOW, "harp"), "no_such_trait", "'Harp'")
    table.play(SNOW, "bid knight of the order of the stars")
    assert table.exhausted == ((SWORD,), (OFFICE,))
    assert table.view().odds.attribute == "snow"


def test_ice_to_snow_is_a_change():
    assert OFFICE in biddable(bidding(declarer="snow_man"), SNOW)


def test_no_trait_is_bid_twice_in_a_conflict():
    table = bidding()
    table.script(HEART, "bid sword", SNOW, "bid senator", HEART, "bid harp")
    for trait in (SWORD, "Senator", "Harp"):
        table.refuses(SNOW, p.Bid(SNOW, trait), "already_bid", trait)
    assert not {SWORD, "Senator"} & {*biddable(table, SNOW)}


def test_exhaustion_is_for_one_side():
    table = bidding(attrs.evolve(NOVICE, frost_maiden=True)).exhaust((SWORD,), ("Harp",))
    table.refuses(HEART, "bid sword", "exhausted", SWORD, "the Heart")
    assert {SWORD, "Harp"} & {*biddable(table, HEART)} == {"Harp"}
    table.play(HEART, "pass")
    table.refuses(SNOW, "bid harp", "exhausted", "the Frost Maiden")
    assert {SWORD, "Harp"} & {*biddable(table, SNOW)} == {SWORD}
    table.play(SNOW, "bid sword")
    assert table.exhausted == ((SWORD,), ("Harp", SWORD))


def test_a_pass_does_not_bind_and_two_end_the_bidding():
    table = bidding(VETERAN)
    assert table.play(HEART, "pass") == (p.Passed(HEART, None),)
    assert table.phase == Bidding(HEART, after(), "snow_man", passes=1)
    table.script(SNOW, "bid senator", HEART, "pass")
    odds = p.ConflictOdds("snow", 2, Fraction(1, 4), 1, p.Rules().stakes_chart.one)
    assert table.play(SNOW, "pass") == (p.Passed(SNOW, None), p.Staked(odds))
    assert (table.phase, table.awaiting) == (p.Rolling(HEART, after(SENATOR)), ())
    assert (p.chance(table.state), table.view(NEW).odds) == (rd.Dice(1, 8), odds)


@pytest.mark.parametrize("counts", [2, 1, 0])
def test_cancelling_goes_back_to_the_bid_before(counts):
    table = bidding(VETERAN, cancel_counts=counts)
    table.script(HEART, "pass", SNOW, "bid senator", HEART, "bid sword")
    assert table.listed(SNOW)[-1] == f'cancel "{SWORD}"'
    table.refuses(SNOW, "cancel senator", "nothing_to_cancel", "Senator")
    assert table.play(SNOW, "cancel sword") == (p.Cancelled(SNOW, SWORD, "snow"),)
    assert table.phase == Bidding(HEART, after(SENATOR, attrs.evolve(CUT, cancelled=True)), "heart")
    assert table.exhausted == ((SWORD,), ("Senator", SWORD))
    odds = table.view().odds
    assert (odds.final_value, odds.traits_bid) == (2, 1 + counts)
    table.refuses(NEW, "object new sword", "nothing_to_veto")


def test_with_no_bid_standing_the_value_is_plain():
    table = bidding()
    table.script(HEART, "bid sword", SNOW, "cancel sword")
    assert (table.view().odds.attribute, table.view().odds.final_value) == ("light", 4)


def test_when_there_is_no_cancelling():
    table = bidding().exhaust((), (SWORD,))
    table.play(HEART, "bid sword")
    table.refuses(SNOW, "cancel sword", "exhausted")
    assert "cancel" not in table.listed(SNOW)[-1]
    table.play(SNOW, "bid senator")
    table.refuses(HEART, "cancel senator", "wrong_role", "Snow Man")
    assert "cancel" not in table.listed(HEART)[-1]
    table.play(HEART, "pass")
    table.refuses(SNOW, "cancel senator", "nothing_to_cancel")
    bidding(declarer="snow_man").refuses(SNOW, "cancel sword", "nothing_to_cancel")


def test_both_moons_veto_a_bid():
    table = bidding()
    assert table.listed(NEW) == []
    table.script(HEART, "pass", SNOW, "bid senator")
    assert p.legal_actions(table.state, NEW) == (p.Object(NEW, "new_moon", "Senator"),)
    assert table.listed(IDLE) == []
    table.refuses(NEW, "object new sword", "nothing_to_veto", SWORD)
    table.refuses(NEW, "object full senator", "wrong_role", "Full Moon")
    assert table.play(NEW, "object new senator") == (p.Objected(NEW, "new_moon", "Senator"),)
    assert table.phase == Bidding(HEART, after(SENATOR), "heart", 0, Objection(1, "new_moon"))
    assert table.listed(NEW) == []
    table.refuses(NEW, "object new senator", "already_objected", "New Moon")
    events = table.play(FULL, "object full senator")
    assert events == (p.Objected(FULL, "full_moon", "Senator"), p.Vetoed(SNOW, "Senator"))
    assert table.phase == Bidding(HEART, after(), "snow_man", 1, barred=("Senator",))
    assert table.exhausted == ((), ())


def test_a_vetoed_trait_is_barred_for_the_whole_conflict():
    table = bidding()
    table.play(HEART, "bid harp")
    veto(table, "harp")
    assert table.phase == Bidding(HEART, after(), "heart", 0, barred=("Harp",))
    table.script(HEART, "bid lamp", SNOW, "cancel lamp", HEART, "pass", SNOW, "bid judge")
    veto(table, "judge")
    assert table.phase.barred == ("Harp", "Judge")
    table.refuses(SNOW, "bid harp", "barred", "Harp")
    assert "Harp" not in biddable(table, SNOW)


def test_an_answer_closes_the_moons_chance():
    table = bidding()
    table.script(HEART, "bid sword", NEW, "object new sword", SNOW, "pass")
    table.refuses(FULL, "object full sword", "nothing_to_veto")


def test_after_his_answer_is_vetoed_the_snow_man_may_still_cancel():
    table = bidding()
    table.script(HEART, "bid harp", SNOW, "bid judge", HEART, "bid sword", SNOW, "bid senator")
    assert table.listed(NEW) == ["object new_moon Senator"]
    veto(table, "senator")
    assert table.exhausted == (("Harp", SWORD), ("Judge",))
    assert table.play(SNOW, "cancel sword") == (p.Cancelled(SNOW, SWORD, "snow"),)


def test_support_lasts_through_the_bidding():
    table = offering()
    table.script(FULL, "offer full heart", HEART, "accept", NEW, "offer new heart", HEART, "accept")
    table.script(HEART, "pass", SNOW, "bid senator")
    assert table.view().odds.win == 1 - Fraction(5, 8) ** 3


@pytest.mark.parametrize(
    ("typed", "trait"),
    [
        ("LORE DEMONS", LORE),
        ("lore: demons", LORE),
        ("demons", LORE),
        ("fellow", "Relationship with a fellow knight"),
        ("the long game", "Trick: The Long Game"),
        ("fall", "Destiny to Fall"),
    ],
)
def test_a_trait_is_typed_by_its_name_or_a_word_of_it(typed, trait):
    chosen = [*NOVICE.chosen[:-1], p.Trait("Trick: The Long Game", "technique")]
    table = bidding(attrs.evolve(NOVICE, chosen=chosen))
    assert table.action(HEART, f"bid {typed}").trait == trait


@pytest.mark.parametrize("typed", ["relationship", "win", "wand"])
def test_a_word_that_is_shared_or_short_or_unknown_names_no_trait(typed):
    with pytest.raises(rd.NotationError, match="cannot be the trait"):
        bidding().action(HEART, f"bid {typed}")


def test_a_spectator_can_write_any_action():
    view = resting().view()
    assert p.format_action(view, p.Spend(HEART, "Lamp")) == "spend Lamp"
