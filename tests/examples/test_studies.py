"""The four studies run, on small samples."""

import importlib
from fractions import Fraction

import pytest

from ritualdice import polaris


@pytest.fixture
def script(monkeypatch, request):
    monkeypatch.syspath_prepend(request.config.rootpath / "docs/examples/studies")
    return importlib.import_module


@pytest.mark.parametrize(
    ("name", "games", "finding"),
    [
        ("dark_moon", 2, "always dark: as written"),
        ("taking_nothing", 2, "takes nothing"),
        ("challenges", 2, "tellers insist, forfeit five"),
        ("knights", 3, "The exact means"),
    ],
)
def test_a_study_prints_its_findings_and_draws_them(
    script, monkeypatch, capsys, tmp_path, name, games, finding
):
    figure = tmp_path / "figure.png"
    monkeypatch.setattr("sys.argv", [name, f"--games={games}", "--jobs=1"])
    script("study").run(script(name).study, games=100, figure=str(figure))
    assert finding in capsys.readouterr().out
    assert figure.read_bytes().startswith(b"\x89PNG")


def test_the_exact_mean_of_checks_is_a_sum_of_waits(script):
    """A d8 comes at or under n once in 8/n checks: Zeal 7 to 1, and then Weariness 1 to 6."""
    exact = script("knights").exact_checks
    assert exact(polaris.Attributes(ice=7, light=7)) == Fraction(8, 6)
    assert exact(polaris.Attributes(ice=4, light=5)) == 8 * Fraction(49, 20)
    assert exact(polaris.Attributes(ice=1, light=1)) == 8 * (Fraction(363, 140) + Fraction(49, 20))
