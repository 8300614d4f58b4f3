import itertools
import pickle
from collections import Counter

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris
from ritualdice.polaris import Attributes, InvalidSheet, Rules, advance

NAMES = ("ice", "snow", "glacier", "light", "star", "dawn")


def line(*scores):
    return Attributes(**dict(zip(NAMES, scores, strict=True)))


def test_a_novices_attributes_print():
    novice = line(3, 3, 1, 2, 1, 2)
    assert str(novice).splitlines() == [
        "Ice 3      Snow 3     Glacier 1  Freeze 6",
        "Light 2    Star 1     Dawn 2     Flicker 5",
        "Zeal 4",
    ]


def test_a_veterans_attributes_print():
    veteran = line(5, 8, 5, 6, 6, 7)
    assert str(veteran).splitlines() == [
        "Ice 5      Snow 8     Glacier 5  Thaw 6",
        "Light 6    Star 6     Dawn 7     Dimness 4",
        "Weariness 3",
    ]


@pytest.mark.parametrize(
    ("light", "rank", "corrupt"),
    [(1, "novice", False), (2, "veteran", False), (7, "veteran", False), (8, "veteran", True)],
)
def test_the_total_sets_the_rank(light, rank, corrupt):
    attributes = Attributes(ice=7, light=light)
    assert attributes == line(7, 7, 7, light, light, light)
    assert (attributes.rank, attributes.corrupt) == (rank, corrupt)


@pytest.mark.parametrize(
    ("scores", "faults"),
    [
        ((0, 0, 0, 9, 9, 9), ["Ice must be from 1 to 8, not 0.", "Light must be from 1 to 8"]),
        ((3, True, 3, 4, 4, "4"), ["Snow must be a whole number", "Dawn must be a whole number"]),
        ((3, 3, 3, 4, 10**5000, 4), ["Star must be a whole number"]),
        ((4, 5, 4, 4, 4, 9), ["Dawn must be", "Snow 5 and Glacier 4 do not go with Ice 4"]),
        ((3, 2, 2, 4, 4, 5), ["novice's other may not be higher", "Star 4 and Dawn 5 do not go"]),
        ((5, 4, 5, 4, 5, 5), ["veteran's other may not be lower", "do not go with Light 4"]),
    ],
    ids=range(6),
)
def test_a_wrong_line_is_refused_with_every_fault(scores, faults):
    with pytest.raises(InvalidSheet) as caught:
        line(*scores)
    error = pickle.loads(pickle.dumps(caught.value))
    assert all(part in fault for part, fault in zip(faults, error.faults, strict=True))
    heading = "The sheet has 2 faults:\n- " if len(faults) == 2 else ""
    assert str(error) == heading + "\n- ".join(error.faults)


@pytest.mark.parametrize(
    ("before", "shift", "lift_both", "level"),
    [
        ((4, 2, 4, 4, 4, 4), None, (4, 4, 6, 5, 5, 5), (4, 4, 4, 5, 5, 5)),
        ((7, 7, 1, 1, 1, 1), None, (7, 8, 7, 2, 2, 2), (7, 7, 7, 2, 2, 2)),
        ((4, 4, 4, 4, 4, 3), "lower dawn", (4, 4, 4, 5, 7, 5), (4, 4, 4, 5, 5, 5)),
    ],
)
def test_turning_veteran(before, shift, lift_both, level):
    assert advance(line(*before), "light", shift) == line(*lift_both)
    assert advance(line(*before), "light", shift, Rules(promotion="level")) == line(*level)


@pytest.mark.parametrize(
    ("before", "arguments", "message"),
    [
        ((3, 2, 3, 2, 2, 2), ("light", "lower glacier"), "Snow 2 and Glacier 2 do not go with"),
        ((3, 2, 3, 2, 2, 2), ("light", "raise glacier"), "novice's other may not be higher"),
        ((4, 4, 4, 4, 4, 4), ("ice", "raise snow"), "novice's other may not be higher"),
        ((5, 5, 5, 4, 4, 4), ("ice", "lower star"), "veteran's other may not be lower"),
        ((3, 1, 3, 2, 2, 2), ("light", "lower snow"), "A score stays from 1 to 8"),
        ((5, 8, 5, 5, 5, 5), ("ice", "raise snow"), "A score stays from 1 to 8"),
        ((8, 8, 8, 2, 2, 2), ("ice",), "above 8, and Ice is there"),
        ((3, 3, 3, 2, 2, 2), ("snow",), "Ice or Light, not Snow"),
        ((8, 8, 8, 7, 7, 7), ("light",), "Weariness 7 is corrupt"),
        ((3, 3, 3, 2, 2, 2), ("fire",), "^base cannot be 'fire'"),
        ((3, 3, 3, 2, 2, 2), ("ice", 1), "^shift cannot be 1"),
        ((3, 3, 3, 2, 2, 2), ("ice", None, "level"), "^rules must be"),
    ],
)
def test_an_advance_that_is_not_allowed(before, arguments, message):
    with pytest.raises(rd.InvalidInput, match=message):
        advance(line(*before), *arguments)


def test_only_attributes_advance():
    with pytest.raises(rd.InvalidInput, match=r"^attributes must be"):
        advance((3, 4), "ice")


def test_the_starting_lines_are_those_of_the_creation_steps():
    expected = set()
    for ice, light in itertools.product(range(1, 9), repeat=2):
        way = -1 if ice + light <= 8 else 1
        for a, b, by_a, by_b in itertools.product((1, 2), (4, 5), range(8), range(8)):
            scores = [ice] * 3 + [light] * 3
            scores[a] += way * by_a
            scores[b] += way * by_b
            if min(scores) >= 1 and max(scores) <= 8 and ice + light - 8 <= 6:
                expected.add(tuple(scores))
    lines = polaris.all_attributes()
    assert sorted(map(attrs.astuple, lines)) == sorted(expected)
    assert Counter(each.rank for each in lines) == {"novice": 532, "veteran": 869}
