import pytest

from ritualdice import polaris as p
from ritualdice.polaris import Conflict, Invocation

from ..support import FULL, HEART, IDLE, NEW, OFFICE, SNOW, VETERAN, bidding, offering, playing

PLAIN = Conflict("heart", "light")
MOONS = ("full_moon", "new_moon")
FREE = Invocation("snow_man", OFFICE, "snow", free=True)


@pytest.mark.parametrize(
    ("seat", "text", "side", "base"),
    [
        (HEART, "declare", "heart", "light"),
        (SNOW, "declare conflict", "snow_man", "ice"),
        (HEART, "declare defensive", "heart", "ice"),
        (SNOW, "declare offensive", "snow_man", "light"),
    ],
)
def test_the_base_attribute(seat, text, side, base):
    table = playing()
    assert table.play(seat, text) == (p.Declared(seat, base),)
    assert table.phase == p.Discussing(HEART, Conflict(side, base))
    assert table.awaiting == (HEART, SNOW)
    assert table.listed(SNOW) == [
        "proceed",
        "settle",
        *(f"settle ({whom} minor)" for whom in ("knight", "major_npc", "minor_npc")),
    ]


def test_a_conflict_that_both_settle_is_not_the_scenes_one():
    table = playing()
    assert table.script(HEART, "declare", SNOW, "settle") == (p.Discussed(SNOW, True),)
    assert (table.phase, table.awaiting) == (p.Discussing(HEART, PLAIN, "snow_man", True), (HEART,))
    table.refuses(SNOW, "proceed", "not_your_turn", "Di's turn")
    assert table.play(HEART, "settle") == (p.Discussed(HEART, True), p.Settled())
    assert table.phase == p.Playing(HEART)
    table.play(SNOW, "declare")


@pytest.mark.parametrize(
    "said", [("proceed", "proceed"), ("settle", "proceed"), ("proceed", "settle")]
)
def test_otherwise_it_goes_to_the_moons(said):
    table = playing()
    events = table.script(HEART, "declare", HEART, said[0], SNOW, said[1])
    assert events == (p.Discussed(SNOW, said[1] == "settle"),)
    assert (table.phase, table.awaiting) == (p.Offering(HEART, PLAIN, MOONS), (FULL, NEW))


def test_a_moons_action_names_the_moon():
    table = offering()
    assert table.listed(NEW) == ["pass new_moon", "offer new_moon heart", "offer new_moon snow_man"]
    table.refuses(NEW, p.Pass(NEW), "wrong_moon", "Full Moon and New Moon")
    table.refuses(NEW, "pass full", "wrong_role", "Vega's Full Moon: Ann")
    table.refuses(IDLE, "pass", "wrong_role", "Full Moon or New Moon: Ann and Cy")
    table.refuses(HEART, "pass", "not_your_turn", "Ann and Cy")
    assert table.play(NEW, "pass new moon") == (p.Passed(NEW, "new_moon"),)
    assert table.phase == p.Offering(HEART, PLAIN, ("full_moon",))
    table.refuses(NEW, "offer new heart", "not_your_turn")
    table.play(FULL, "pass full")
    assert table.phase == p.Bidding(HEART, PLAIN, "heart")


def test_support_that_is_accepted():
    table = offering()
    assert table.play(NEW, "offer new frost maiden") == (p.Offered(NEW, "new_moon", SNOW),)
    assert table.phase == p.Answering(HEART, PLAIN, "new_moon", "snow_man", last=False)
    assert (table.awaiting, table.listed(SNOW)) == ((SNOW,), ["decline", "accept"])
    assert table.play(SNOW, "accept") == (p.Answered(SNOW, "new_moon", True),)
    assert table.phase == p.Offering(HEART, Conflict("heart", "light", None, "snow_man"), MOONS[:1])
    table.script(FULL, "offer full heart", HEART, "accept")
    assert table.phase == p.Bidding(HEART, Conflict("heart", "light", "heart", "snow_man"), "heart")


@pytest.mark.parametrize(("name", "side"), [("Bo", "heart"), ("Vega", "heart"), ("Di", "snow_man")])
def test_a_side_is_typed_by_its_name(name, side):
    assert offering().action(NEW, f"support {name}") == p.Offer(NEW, "new_moon", side)


def test_support_that_is_declined_is_not_offered_again():
    table = offering()
    events = table.script(FULL, "support full heart", HEART, "decline")
    assert events == (p.Answered(HEART, "full_moon", False),)
    assert table.phase == p.Offering(HEART, PLAIN, ("new_moon",))


def test_the_gm_is_both_moons():
    table = offering(seating="gm")
    assert (table.awaiting, len(table.listed(0))) == ((0,), 6)
    table.play(0, "pass full")
    table.refuses(0, "pass full", "wrong_moon", "waiting on the New Moon")
    table.script(0, "offer new snow man", 0, "accept", HEART, "bid sword")
    assert table.listed(0)[-2:] == [f'object {moon} "Starlight Sword"' for moon in MOONS]
    table.refuses(0, "pass new", "wrong_moon", "waiting on the Snow Man")


@pytest.mark.parametrize(
    ("declarer", "first_bid", "seat"),
    [
        ("heart", "declarer", HEART),
        ("snow_man", "declarer", SNOW),
        ("heart", "other", SNOW),
        ("snow_man", "other", HEART),
    ],
)
def test_who_bids_first(declarer, first_bid, seat):
    assert bidding(declarer=declarer, first_bid=first_bid).awaiting == (seat,)


def test_meeting_the_snow_man_is_an_optional_rule():
    playing().refuses(SNOW, "declare nemesis=yes", "no_nemesis")
    stances = ("", " offensive", " defensive")
    expected = [f"declare{stance}{met}" for met in ("", " nemesis=yes") for stance in stances]
    assert playing(nemesis=True).listed(SNOW)[1:-1] == expected


@pytest.mark.parametrize("exhausted", [(), (OFFICE,)])
def test_it_opens_with_a_free_demonic_bid_of_the_knights_office(exhausted):
    table = playing(VETERAN, nemesis=True).exhaust((), exhausted)
    assert table.play(SNOW, "declare nemesis=yes") == (
        p.Declared(SNOW, "ice"),
        p.Invoked(SNOW, FREE),
    )
    table.stand_in_until(p.Offering).script(FULL, "offer full heart", HEART, "accept")
    table.stand_in_until(p.Bidding)
    conflict = Conflict("snow_man", "ice", "heart", bids=(FREE,))
    assert (table.phase, table.exhausted) == (p.Bidding(HEART, conflict, "heart"), ((), exhausted))
    odds = table.view().odds
    assert (odds.attribute, odds.final_value, odds.traits_bid) == ("snow", 2, 1)
    table.refuses(NEW, "object new order", "nothing_to_veto")
    table.refuses(HEART, "bid order", "already_bid")
    table.play(HEART, "bid sword")
    table.refuses(SNOW, "bid order", "already_bid")
    assert f'bid "{OFFICE}"' not in table.listed(SNOW)
