"""A field that holds a number, or a word in place of one."""

from typing import Annotated, Literal

import attrs
import pytest
from jsonschema import Draft202012Validator

import ritualdice as rd
from ritualdice._core.data.convert import Source, read
from ritualdice._core.notation.strict import read_record
from ritualdice._core.notation.writing import write_record
from ritualdice._core.shapes.checks import fault_finder


@attrs.frozen
class Pile(rd.BaseRules):
    size: Annotated[int, rd.Range(1, 9)] | Literal["by_table"] | None = 1


@pytest.mark.parametrize("size", [9, "by_table", None])
def test_each_kind_of_value_passes_every_border(size):
    pile = Pile(size)
    assert rd.to_data(pile) == {"size": size}
    assert rd.from_data({"size": size}, Pile) == read_record(Pile, write_record(pile)) == pile
    assert fault_finder(Pile)(pile, 2) is None
    Draft202012Validator(rd.json_schema(Pile)).validate({"size": size})


@pytest.mark.parametrize("size", [0, 10, "all", "By-Table", "3", True])
def test_any_other_is_refused_at_every_border(size):
    with pytest.raises(rd.InvalidInput):
        Pile(size)
    with pytest.raises(rd.LoadError):
        rd.from_data({"size": size}, Pile)
    assert not Draft202012Validator(rd.json_schema(Pile)).is_valid({"size": size})


def test_a_person_may_spell_the_word_freely():
    assert read({"size": "By-Table"}, Pile, Source.PERSON) == Pile("by_table")
    with pytest.raises(rd.LoadError, match="a whole number or 'by_table', not 'all'"):
        read({"size": "all"}, Pile, Source.PERSON)
