"""Reports as text, as HTML and as pictures."""

import io
import math
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import pytest

import ritualdice as rd
from ritualdice import lab, ravens
from tests.lab.support import PENNIES, heads, tails

ODD = "<b>$x^$ & y"
BOTS = {ODD: heads, "tails": tails}
SAME = {"a": PENNIES.rules_type(), "<i>": PENNIES.rules_type(), "$c^$": PENNIES.rules_type()}


@pytest.fixture(autouse=True)
def no_windows():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def dots(ax):
    return [line.get_xdata()[0] for line in ax.lines if line.get_marker() == "o"]


def test_a_report_prints_as_a_table():
    lines = str(lab.simulate(PENNIES, [heads, tails], games=10)).splitlines()
    assert lines[:5] == [
        "matching pennies: 10 games, seats rotated",
        "             estimate     95% interval     games",
        "seat 0 wins      0.0%    0.0% to 27.8%   0 of 10",
        "seat 1 wins    100.0%  72.2% to 100.0%  10 of 10",
        "heads wins      50.0%   23.7% to 76.3%   5 of 10",
    ]


def test_names_stay_text_in_html():
    report, comparison = lab.simulate(PENNIES, BOTS, games=4), lab.compare(PENNIES, BOTS, SAME)
    for shown in report, comparison:
        page = ElementTree.fromstring(f"<div>{shown._repr_html_()}</div>")
        assert {tag.tag for tag in page.iter()}.isdisjoint("bi")
        assert f"{ODD} wins" in [(cell.text or "").strip() for cell in page.iter("td")]
    assert "too few to tell '<i>' or '$c^$'" in page.find("p").text


def test_a_report_plots_its_rates_means_and_lengths():
    figure = lab.simulate(PENNIES, BOTS, games=10, measures={"seven": lambda match: 7}).plot()
    rates, length, seven, lengths = figure.axes
    assert dots(rates) == [0, 1, 0.5, 0.5, 0, 0, 0]
    assert (dots(length), dots(seven)) == ([2], [7])
    assert [bar.get_height() for bar in lengths.patches] == [10]
    assert f"{ODD} wins" in [label.get_text() for label in rates.get_yticklabels()]
    figure.savefig(io.BytesIO())


def test_a_comparison_plots_a_column_for_each_variant():
    figure = lab.compare(PENNIES, BOTS, dict(reversed(SAME.items())), games=1).plot()
    assert [ax.get_title() for ax in figure.axes] == ["<i>", "a", "", ""]
    assert dots(figure.axes[0]) == [0] * 7
    figure.savefig(io.BytesIO())
    lab.compare(PENNIES, BOTS, SAME, games=1).plot().savefig(io.BytesIO())


def test_arms_of_different_sizes_share_their_labels_in_a_plot():
    arms = {str(n): lab.Arm(bots=[lab.random_bot] * n) for n in (3, 2, 4)}
    two, four, *_ = lab.compare(ravens.GAME, [], arms, games=3).plot().axes
    assert len(dots(four)) - len(dots(two)) == 2  # The third seat, and the third bot.
    assert [label.get_text() for label in two.get_yticklabels()][2] == "seat 2 wins"


def test_a_sweep_plots_a_figure_with_a_curve_for_each_of_the_other_settings():
    switches = {"handful": [0, 1, 5], "baubles": ["dice", "cards"]}
    found = lab.sweep(ravens.GAME, lab.random_bot, switches, players=3, games=4)
    figure = found.plot("opening Hugin wins")
    cards = [found.report(handful=n, baubles="cards").wins_by_role["opening Hugin"] for n in (1, 5)]
    (ax,) = figure.axes
    assert [text.get_text() for text in figure.legends[0].texts] == [
        "baubles=dice",
        "baubles=cards",
    ]
    assert ax.lines[1].get_xydata().tolist() == [[1, cards[0].estimate], [5, cards[1].estimate]]
    assert ax.collections[-1].get_segments()[0].tolist() == [[5, cards[1].low], [5, cards[1].high]]
    figure.savefig(io.BytesIO())
    (ax,) = found.plot(across="baubles").axes
    assert [label.get_text() for label in ax.get_xticklabels()] == ["dice", "cards"]
    with pytest.raises(rd.InvalidInput, match="Did you mean 'length'"):
        found.plot("lenght")


def test_usage_plots_two_bars_for_each_verb():
    figure = lab.simulate(PENNIES, BOTS, games=5).usage().plot()
    assert [bar.get_width() for bar in figure.axes[0].patches] == [15, 10]


def test_estimates_are_drawn_with_their_intervals():
    clear, unclear = lab.Difference(2, 1, 3, False), lab.Difference(1, -1, math.inf, False)
    ax = lab.plot_intervals({"clear": clear, "unclear": unclear})
    assert list(ax.lines[0].get_xdata()) == [1, 3]
    assert ax.lines[1].get_color() != ax.lines[3].get_color()
    assert lab.plot_intervals({"again": clear}, ax) is ax


@pytest.mark.parametrize(
    "arguments",
    [
        [{}],
        [{"a": 0.5}],
        [{"a": lab.Rate(1, 2), "b": lab.Mean(1, 0, 2, 5)}],
        [{"a": lab.Rate(1, 2)}, "axes"],
    ],
)
def test_what_cannot_be_drawn_is_refused(arguments):
    with pytest.raises(rd.InvalidInput):
        lab.plot_intervals(*arguments)


def test_wide_characters_and_marks_keep_the_columns_straight():
    bots = {"白薔薇": heads, "x\u0301y": tails}
    lines = str(lab.simulate(PENNIES, bots, games=10)).splitlines()
    assert lines[3:6] == [
        "seat 1 wins    100.0%  72.2% to 100.0%  10 of 10",
        "白薔薇 wins     50.0%   23.7% to 76.3%   5 of 10",
        "x\u0301y wins         50.0%   23.7% to 76.3%   5 of 10",
    ]


def test_plots_of_wins_show_the_fair_share():
    rates = lab.simulate(PENNIES, BOTS, games=10).plot().axes[0]
    assert rates.collections[0].get_segments()[0].tolist() == [[0.5, -0.5], [0.5, 3.5]]
    alone = ravens.GAME.variant("one", winners=lambda state, outcome: (0,))
    found = lab.sweep(alone, lab.random_bot, {}, players=[2, 4], games=2)
    (ax,) = found.plot("seat 1 wins").axes
    assert ax.collections[0].get_offsets().tolist() == [[2, 1 / 2], [4, 1 / 4]]
    assert found.plot("length").axes[0].get_ylabel() == "length"


def test_a_plot_that_a_notebook_has_shown_is_not_left_open_to_be_shown_again(monkeypatch):
    report = lab.simulate(PENNIES, BOTS, games=2)
    assert not hasattr(report.plot(), "_repr_mimebundle_")
    monkeypatch.setattr(plt, "get_backend", lambda: "module://matplotlib_inline.backend_inline")
    figure = report.plot()
    assert plt.fignum_exists(figure.number)
    assert figure._repr_mimebundle_(include=None, exclude=None) is None
    assert not plt.fignum_exists(figure.number)


def test_a_comparison_of_means_alone_is_plotted():
    figure = lab.compare(PENNIES, BOTS, SAME, games=2, only=["length"]).plot()
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()] == ["length"]
