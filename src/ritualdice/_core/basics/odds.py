"""Exact counts of the ways in which dice can fall."""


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
