from fractions import Fraction

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris, ravens, roses, starboard
from tests.core.shop import SHOP, Buy, Haggle, Label, Size, Ware
from tests.core.storage.tally import Counting, tally
from tests.support import moments

BUY = {
    "type": "buy",
    "seat": 0,
    "words": "",
    "seller": 1,
    "ware": {"name": "hat", "size": "very_large", "tags": ["a"]},
    "count": 1,
    "wrapped": False,
    "note": None,
}


def test_data_is_plain_and_tagged():
    action = Buy(0, 1, Ware("hat", Size.VERY_LARGE, tags=["a"]), note=None)
    assert rd.to_data(action) == BUY
    assert type(rd.to_data(action)["ware"]["size"]) is str
    assert rd.from_data(BUY, SHOP.action_type) == rd.from_data(BUY, Buy) == action
    assert rd.from_data(BUY, Buy).ware.size is Size.VERY_LARGE


def test_tuples_none_fractions_and_dice():
    values = (Haggle(0, Fraction(-5, 8)), None, rd.Dice(2, 6), rd.Rolled((1,)))
    data = rd.to_data(values)
    assert data == [
        {"type": "haggle", "seat": 0, "words": "", "share": "-5/8"},
        None,
        {"type": "dice", "count": 2, "sides": 6},
        {"type": "rolled", "values": [1]},
    ]
    assert rd.from_data(data, tuple[Haggle | rd.Dice | rd.Rolled | None, ...]) == values


@pytest.mark.parametrize("package", [starboard, roses, ravens, polaris])
def test_a_phase_comes_back(package):
    for state, _ in moments(package.GAME):
        data = rd.to_data(state.phase)
        assert rd.from_data(data, package.Phase) == state.phase
        assert rd.from_data(data, type(state.phase)) == state.phase


def test_a_default_that_follows_another_field_may_be_left_out():
    attributes = rd.from_data({"ice": 1, "light": 2}, polaris.Attributes)
    assert (attributes.snow, attributes.glacier, attributes.star, attributes.dawn) == (1, 1, 2, 2)


def test_a_program_may_leave_out_defaults():
    assert rd.from_data({"must_place": True}, starboard.Rules) == starboard.Rules(must_place=True)


@pytest.mark.parametrize(
    ("changes", "path", "message"),
    [
        *(({"count": bad}, "$.count", "whole number") for bad in ("3", 3.5, 3.0, True, None, [3])),
        ({"count": 10**5000}, "$.count", "more than 100 digits"),
        ({"seller": -1}, "$.seller", "a seat, a whole number from 0, not -1"),
        ({"wrapped": 1}, "$.wrapped", "true or false, not 1"),
        ({"note": 3}, "$.note", "must be text"),
        ({"ware": "hat"}, "$.ware", "an object"),
        ({"ware": {}}, "$.ware.name", "missing"),
        ({"ware": {"name": "a", "tags": "ab"}}, "$.ware.tags", "a list, not 'ab'"),
        ({"ware": {"name": "a", "tags": ["b", 1]}}, "$.ware.tags[1]", "text"),
        ({"ware": {"name": "a", "size": "Small"}}, "$.ware.size", "Did you mean 'small'"),
        ({"ware": {"name": "a", "size": []}}, "$.ware.size", "cannot be a list"),
        ({"ware": {"name": "a", "type": "hat"}}, "$.ware", "'type' is unknown"),
        ({"cuont": 1}, "$", "Did you mean 'count'"),
        ({1: 1}, "$", "The key 1 is unknown"),
        ({"type": "by"}, "$.type", "Did you mean 'buy'"),
        ({"type": ["buy"]}, "$.type", "cannot be a list"),
    ],
)
def test_nothing_is_coerced_or_ignored(changes, path, message):
    with pytest.raises(rd.LoadError, match=message) as caught:
        rd.from_data(BUY | changes, SHOP.action_type)
    assert caught.value.path == path
    assert str(caught.value).startswith(f"{path}: ")


@pytest.mark.parametrize(
    ("data", "kind", "message"),
    [
        ({"seat": 0, "shelf": "top", "place": [1]}, Label, "must have 2 items, not 1"),
        ({"seat": 0, "share": "1/0"}, Haggle, "a fraction"),
        ({"seat": 0, "share": 0.5}, Haggle, "a fraction"),
        ({"count": 3, "out_of": 2}, rd.Draw, "3 cannot be drawn out of 2"),
        ({"a": 1}, rd.BaseRules, "none to choose from"),
    ],
)
def test_other_faults(data, kind, message):
    with pytest.raises(rd.LoadError, match=message):
        rd.from_data(data, kind)


@attrs.frozen
class Held:
    thing: Buy | Label


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"a": 1}, "cannot be stored"),
        (Haggle(0, 0.5), "Haggle.share must be a Fraction"),
        (Held(3), "must be of type Buy or Label, not 3"),
        (Label(0, "top", [("a", "b")]), "must be a tuple, not a list"),
    ],
)
def test_what_could_not_be_read_is_not_written(value, message):
    with pytest.raises(rd.InvalidInput, match=message):
        rd.to_data(value)


def test_a_phase_has_its_type_and_no_union_elsewhere_gives_one(monkeypatch):
    sword, axe, day, night = (
        attrs.make_class(name, {}, frozen=True) for name in ("Sword", "Axe", "Day", "Night")
    )
    monkeypatch.setitem(globals(), "Weapon", sword | axe)
    assert rd.to_data([sword(), day()]) == [{}, {}]

    @attrs.frozen
    class State(rd.BaseState):
        weapon: sword | axe
        phase: day | night

    assert rd.to_data([sword(), day()]) == [{}, {"type": "day"}]


@attrs.frozen
class Late(rd.BaseState):
    stage: "Dawn | Dusk"

    phase = Counting()


@attrs.frozen
class Dawn:
    pass


@attrs.frozen
class Dusk:
    pass


def test_a_games_phases_may_be_named_in_text_and_in_any_field():
    tally(state_type=Late)
    assert rd.to_data(Dusk()) == {"type": "dusk"}
