"""Actions with every kind of field, for tests of the notation and of JSON."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

import attrs

import ritualdice as rd
from ritualdice._core import Mark, Name, Spelled, require_fields
from tests.core.storage.tally import tally


class Size(StrEnum):
    SMALL = "small"
    VERY_LARGE = "very_large"


@attrs.frozen
class Ware:
    name: Name
    size: Size = Size.SMALL
    tags: tuple[str, ...] = attrs.field(factory=tuple, kw_only=True)

    def __attrs_post_init__(self):
        require_fields(self)


@attrs.frozen
class Buy(rd.BaseAction):
    spellings: ClassVar = ("I will take",)

    seller: rd.Seat
    ware: Annotated[Ware, Spelled(lambda view: {"Old Boot": Ware("boot"), "old": Ware("age")})]
    count: int = 1
    wrapped: bool = attrs.field(default=False, kw_only=True)
    note: Annotated[str, Spelled(lambda view: {"thanks": "thanks"}, open=True)] | None = (
        attrs.field(default="", kw_only=True)
    )


@attrs.frozen
class OrderGoods(rd.BaseAction):
    verb: ClassVar = "order"

    size: Size | None
    payer: rd.Seat | None
    wares: Annotated[tuple[Ware, ...], rd.Range(0, 3)]


@attrs.frozen
class Label(rd.BaseAction):
    shelf: Literal["top", "low"]
    pairs: Annotated[tuple[tuple[Name, Name], ...], Mark.PAIRS] = ()
    place: tuple[int, int] = attrs.field(default=(0, 0), kw_only=True)


@attrs.frozen
class Haggle(rd.BaseAction):
    share: Fraction


SHOP = tally(Buy | OrderGoods | Label | Haggle, name="shop")
