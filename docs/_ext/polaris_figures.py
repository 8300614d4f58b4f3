"""The tables of Polaris."""

import itertools

from knights import exact_checks

from ritualdice import polaris
from ritualdice.polaris._sheet.terms import titled


def stakes_chart():
    yield ["Traits bid", *map(titled, polaris.Target)]
    for _, counts in itertools.groupby(range(8), polaris.Rules().stakes_chart.row):
        low, *more = counts
        span = "7 or more" if low == 7 else f"{low} to {more[-1]}" if more else low
        yield [span, *(titled(polaris.stakes(low, target)) for target in polaris.Target)]


def win_odds():
    supports = {"Two against": -2, "One against": -1, "No support": 0, "One for": 1, "Two for": 2}
    yield ["Final value", *supports]
    for value in range(9):
        label = {0: "0 or less", 8: "8 or more"}.get(value, value)
        yield [label, *(f"{float(polaris.win_odds(value, n)):.1%}" for n in supports.values())]


def chief_narrators():
    yield ["The knight", "Wins", "Loses"]
    for line in (polaris.Attributes(ice=1, light=1), polaris.Attributes(ice=5, light=5)):
        chiefs = (polaris.chief_narrator(line, won) for won in (True, False))
        yield [titled(line.rank), *map(titled, chiefs)]


def lifetimes():
    yield ["Ice + Light", "Begins at", "Mean checks", "Exactly"]
    for total in range(2, 15):
        line = polaris.Attributes(ice=total // 2, light=(total + 1) // 2)
        start = f"Zeal {line.zeal}" if line.zeal else f"Weariness {line.weariness}"
        yield [total, start, f"{float(exact_checks(line)):.2f}", exact_checks(line)]


def catalogue():
    yield ["Trait", "Heroic", "Demonic"]
    for trait in polaris.CATALOGUE.values():
        yield [f"**{trait.name}** ({titled(trait.category)})", trait.heroic, trait.demonic]
