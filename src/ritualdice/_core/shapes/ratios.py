"""Fractions too long for `str`, which refuses a whole number of more than 4,300 digits."""

from decimal import Decimal
from fractions import Fraction

_ALWAYS_PRINTS = 10**640
"""No setting of Python's puts the limit below this."""


class _LongFraction(Fraction):
    __slots__ = ()

    def __str__(self) -> str:
        return ratio_text(self)

    def __repr__(self) -> str:
        return f"Fraction({Decimal(self.numerator)}, {Decimal(self.denominator)})"

    def __format__(self, spec: str, /) -> str:
        return super().__format__(spec) if spec else str(self)

    def __reduce__(self) -> tuple[type["_LongFraction"], tuple[int, int]]:
        return type(self), (self.numerator, self.denominator)


def ratio(numerator: int, denominator: int) -> Fraction:
    """A `Fraction` that prints, however many digits it has."""
    is_short = abs(numerator) < _ALWAYS_PRINTS > denominator
    return (Fraction if is_short else _LongFraction)(numerator, denominator)


def ratio_text(value: Fraction) -> str:
    """A fraction as ``"5/8"``, or ``"5"`` if it is whole."""
    above, below = Decimal(value.numerator), Decimal(value.denominator)
    return f"{above}" if below == 1 else f"{above}/{below}"


def ratio_from(text: str) -> Fraction:
    """The fraction that `ratio_text` wrote."""
    above, _, below = text.partition("/")
    return ratio(int(Decimal(above)), int(Decimal(below or 1)))
