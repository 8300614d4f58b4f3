"""Exact chances: the ways in which dice can fall, and fractions of any length."""

from decimal import Decimal
from fractions import Fraction

_ALWAYS_PRINTS = 10**640
"""`str` refuses a whole number of over 4,300 digits, and no setting puts that limit below this."""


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


def ways_to_total(count: int, sides: int) -> list[int]:
    """How many of the ``sides ** count`` rolls give each total, indexed by the total from 0.

    These are the coefficients of P = ((1 - x^sides) / (1 - x))^count, moved up by `count`.
    Comparing P with its derivative gives each coefficient from three earlier ones, so the work
    grows with the number of totals alone.
    """
    spread = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(spread):
        back = k - sides
        ways.append(
            (
                (k + count) * ways[-1]
                + (back + 1 - count * sides) * ways[-sides]
                + (spread - back) * ways[-sides - 1]
            )
            // (k + 1)
        )
    return [0] * count + ways[sides:]
