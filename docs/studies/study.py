"""What the four studies share: a command line, and a way to show estimates."""

import argparse
from collections.abc import Callable, Mapping

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ritualdice import lab


def run(study: Callable[[int, int], Figure], games: int, figure: str) -> None:
    """Call ``study(games, jobs)`` as the command line asks, and write its figure."""
    parser = argparse.ArgumentParser(description=study.__doc__)
    parser.add_argument("--games", type=int, default=games, help="the size of each sample")
    parser.add_argument("--jobs", type=int, default=-1, help="workers; -1 is one for each core")
    parser.add_argument("--figure", default=figure, help="the file to write")
    arguments = parser.parse_args()
    study(arguments.games, arguments.jobs).savefig(arguments.figure, dpi=110)


def show(
    ax: Axes,
    title: str,
    estimates: Mapping[str, lab.Rate | lab.Mean | lab.Difference],
    mark: float | None = None,
) -> None:
    """Print some estimates and draw them, with a dashed line at `mark`."""
    print(title.replace("\n", " "))
    for name, estimate in estimates.items():
        print(f"  {name:<42}  {estimate}")
    lab.plot_intervals(estimates, ax).set_title(title, fontsize="medium")
    if mark is not None:
        ax.axvline(mark, color="black", linestyle="--", linewidth=0.8)
