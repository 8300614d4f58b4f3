"""Pictures of estimates, with matplotlib."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ritualdice._core import InvalidInput, needing, require_type, shown

from .intervals import NO_INTERVAL, Difference, Estimate, Mean, Rate, is_share
from .tables import brief

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Lines: TypeAlias = Sequence[tuple[str, Estimate]]

_COLOUR, _GREY = "#1f6fb2", "#8c8c8c"
_INCHES_A_LINE, _INCHES_AN_AXIS = 0.28, 0.45


def plot_intervals(
    estimates: Mapping[str, Rate | Mean | Difference], ax: "Axes | None" = None
) -> "Axes":
    """Draw named estimates as dots with their intervals, on `ax` or in a new matplotlib figure.

    Use it to put figures from several reports side by side. An unclear difference is grey, and a
    dotted line stands for an estimate that has no interval.

    :returns: The axes that were drawn on.
    :raises ~ritualdice.InvalidInput: If there are no estimates, or both rates and means.
    :raises ~ritualdice.MissingExtra: If matplotlib is not installed.
    """
    require_type(estimates, Mapping, "estimates")
    for name, value in estimates.items():
        if not isinstance(value, Estimate):
            raise InvalidInput(
                f"estimates[{name!r}] must be a Rate, a Mean or a Difference, not {shown(value)}."
            )
    if len(set(map(is_share, estimates.values()))) != 1:
        raise InvalidInput("One axis takes either rates or means, and at least one.")
    if ax is None:
        _, ((ax,),) = _grid("", [len(estimates)], 1)
    with needing("lab"):
        from matplotlib.axes import Axes  # noqa: PLC0415
    require_type(ax, Axes, "ax")
    _draw(ax, list(estimates.items()))
    return ax


def report_figure(
    title: str, lines: Lines, lengths: Sequence[int], fair: tuple[int, float]
) -> "Figure":
    """`fair` is how many of the first lines are wins, and their fair share."""
    panels = _panels(lines)
    figure, grid = _grid(title, [*map(len, panels), 5], 1)
    for (ax,), panel in zip(grid, panels, strict=False):
        _draw(ax, panel)
    if fair[0]:
        grid[0][0].vlines(fair[1], -0.5, fair[0] - 0.5, "black", "--", linewidth=0.8)
        grid[0][0].text(fair[1], -0.5, "fair share", ha="center", va="bottom", size="small")
    (ax,) = grid[-1]
    step = (max(lengths) - min(lengths)) // 40 + 1
    edges = [edge - 0.5 for edge in range(min(lengths), max(lengths) + step + 1, step)]
    ax.hist(lengths, bins=edges, color=_COLOUR)
    ax.set(xlabel="length, in actions", ylabel="games")
    ax.spines[["top", "right"]].set_visible(False)
    return figure


def comparison_figure(title: str, variants: Mapping[str, Lines]) -> "Figure":
    columns = {name: _panels(lines) for name, lines in variants.items()}
    heights = [len(panel) for panel in next(iter(columns.values()))]
    figure, grid = _grid(title, heights, len(columns))
    for column, (name, panels) in enumerate(columns.items()):
        grid[0][column].set_title(name, fontsize="medium", parse_math=False)
        for row, panel in zip(grid, panels, strict=True):
            _draw(row[column], panel)
    figure.supxlabel("difference from the baseline (grey: these games cannot tell)", size="medium")
    return figure


def sweep_figure(
    title: str,
    across: str,
    up: str,
    curves: Mapping[str, Sequence[tuple[object, Estimate]]],
    fair: Mapping[str, Sequence[float]],
) -> "Figure":
    """A curve for each name. Its points are a value of the switch `across`, and an estimate.

    A curve of wins has the `fair` share at each point.
    """
    figure, ((ax,),) = _grid(title, [10], 1)
    from matplotlib.ticker import MaxNLocator, PercentFormatter  # noqa: PLC0415

    values = [value for curve in curves.values() for value, _ in curve]
    are_numbers = all(type(value) in (int, float) for value in values)
    words = list(dict.fromkeys(brief(str(value)) for value in values))
    drawn = []
    for name, curve in curves.items():
        xs: list[Any] = [x if are_numbers else words.index(brief(str(x))) for x, _ in curve]
        style = "o-" if are_numbers else "o"
        (line,) = ax.plot(xs, [y.estimate for _, y in curve], style, markersize=4, label=name)
        drawn.append(line)
        if name in fair:
            ax.scatter(xs, fair[name], s=300, marker="_", color=line.get_color(), linewidths=1)
        for x, (_, y) in zip(xs, curve, strict=True):
            if math.isfinite(y.high):
                ax.vlines(x, y.low, y.high, color=line.get_color(), alpha=0.5)
            elif not math.isnan(y.estimate):
                ax.axvline(x, color=line.get_color(), linestyle=":", alpha=0.5)
    if are_numbers:
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    else:
        ax.set_xticks(range(len(words)), words, parse_math=False)
    if any(is_share(y) for curve in curves.values() for _, y in curve):
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    if len(curves) > 1:
        legend = figure.legend(drawn, curves, loc="outside right center", frameon=False)
        for text in legend.get_texts():
            text.set_parse_math(False)
    if why := _why_no_interval([y for curve in curves.values() for _, y in curve]):
        ax.set_title(f"dotted: {why}", fontsize="small")
    ax.set_xlabel(across, parse_math=False)
    ax.set_ylabel(f"{up} (dashes: the fair share)" if fair else up, parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    return figure


def usage_figure(title: str, verbs: Mapping[str, tuple[int, int]]) -> "Figure":
    """For each verb, a bar for the times that it was offered and one for the times taken."""
    figure, ((ax,),) = _grid(title, [len(verbs)], 1)
    offered, taken = zip(*verbs.values(), strict=True)
    places = range(len(verbs))
    ax.barh(places, offered, color="#d4d4d4", label="offered")
    ax.barh(places, taken, height=0.45, color=_COLOUR, label="taken")
    ax.set_xscale("symlog", linthresh=1)
    ax.set_yticks(places, list(verbs), parse_math=False)
    ax.set(xlabel="times", ylim=(len(verbs) - 0.5, -0.5))
    figure.legend(loc="outside right center", frameon=False)
    ax.spines[["top", "right"]].set_visible(False)
    return figure


def _why_no_interval(values: Sequence[Estimate]) -> str:
    lacking = [v for v in values if math.isinf(v.high) and not math.isnan(v.estimate)]
    if any(value.unfinished for value in lacking):
        return f"{NO_INTERVAL}, since games were unfinished"
    return NO_INTERVAL if lacking else ""


def _panels(lines: Lines) -> list[Lines]:
    """The rates share an axis. Each mean has its own, since their units differ."""
    rates = [line for line in lines if is_share(line[1])]
    return [*([rates] if rates else []), *([line] for line in lines if not is_share(line[1]))]


def _grid(title: str, lines: Sequence[int], columns: int) -> "tuple[Figure, list[list[Axes]]]":
    with needing("lab"):
        import matplotlib.pyplot as plt  # noqa: PLC0415
    height = _INCHES_A_LINE * sum(lines) + _INCHES_AN_AXIS * (len(lines) + 2)
    figure, grid = plt.subplots(
        len(lines),
        columns,
        sharex="row",
        sharey="row",
        squeeze=False,
        height_ratios=lines,
        figsize=(4 + 2.6 * columns, height),
        layout="constrained",
    )
    figure.suptitle(title, parse_math=False)
    if "inline" in plt.get_backend():
        # A notebook shows a cell's value, and then every open figure. So once shown, this closes.
        vars(figure)["_repr_mimebundle_"] = functools.partial(_shown, plt.close, figure)
    return figure, grid.tolist()


def _shown(close: Callable[["Figure"], None], figure: "Figure", **_: object) -> None:
    close(figure)


def _draw(ax: "Axes", lines: Lines) -> None:
    from matplotlib.ticker import MaxNLocator, PercentFormatter  # noqa: PLC0415

    for place, (_, value) in enumerate(lines):
        unclear = isinstance(value, Difference) and value.verdict == "unclear"
        colour = _GREY if unclear else _COLOUR
        if math.isnan(value.estimate):
            continue
        if math.isfinite(value.high):
            ax.plot([value.low, value.high], [place, place], color=colour, linewidth=2)
        else:
            ax.axhline(place, color=colour, linestyle=":")
            where = ax.get_yaxis_transform()
            ax.text(0.01, place, _why_no_interval([value]), transform=where, va="bottom", size=7)
        ax.plot([value.estimate], [place], "o", color=colour, markersize=5)
    if isinstance(lines[0][1], Difference):
        ax.axvline(0, color="black", linewidth=0.8, zorder=1.5)
    ax.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if is_share(lines[0][1]):
        ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.set_yticks(range(len(lines)), [label for label, _ in lines], parse_math=False)
    ax.set_ylim(len(lines) - 0.5, -0.5)
    ax.grid(axis="x", color="#e4e4e4")
    ax.set_axisbelow(True)
    ax.spines[["top", "right"]].set_visible(False)
