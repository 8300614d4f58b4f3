"""Workers, progress bars and missing extras."""

import os
import sys
import threading

import joblib
import pytest
from distributed import Client, LocalCluster

import ritualdice as rd
from ritualdice import lab, ravens
from tests.lab.support import THREE, baubles, some_ravens

MEASURES = {"baubles": baubles, "rich": lambda match: baubles(match) > 10}


def test_the_report_is_the_same_for_any_number_of_workers():
    assert some_ravens(jobs=2, measures=MEASURES) == some_ravens(measures=MEASURES)
    variants = {"dice": ravens.Rules(), "cards": ravens.Rules(baubles="cards")}
    alone, together = (lab.compare(ravens.GAME, THREE, variants, games=45, jobs=n) for n in (1, 2))
    assert alone == together


def test_a_run_goes_to_dask_unchanged():
    measures = {"process": lambda match: os.getpid()}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        report = some_ravens(jobs=-1, measures=MEASURES)
        used = {row["process"] for row in some_ravens(jobs=-1, measures=measures).rows()}
        assert used <= set(client.run(os.getpid).values())
    assert report == some_ravens(measures=MEASURES)


def test_a_bots_error_comes_back_from_a_worker():
    def wild(view, actions, rng):
        return ravens.Will(view.seat, view.seat)

    with pytest.raises(lab.BotError, match=r"stopped game \d+ \(seed \d+\)") as caught:
        lab.simulate(ravens.GAME, [wild] * 2, games=2, jobs=2)
    assert isinstance(caught.value.action, ravens.Will)
    assert str(caught.value.seed) in str(caught.value)


def test_what_cannot_be_sent_to_a_worker_is_refused():
    lock = threading.Lock()
    with pytest.raises(rd.InvalidInput, match="cannot be sent to a worker"):
        some_ravens(jobs=2, measures={"locked": lambda match: lock.locked()})


def test_a_bar_is_shown_when_asked_for_or_when_the_run_is_long(capsys, monkeypatch):
    some_ravens(progress=True)
    assert "30/30" in capsys.readouterr().err
    monkeypatch.setattr("ritualdice.lab._runs.workers._SECONDS_BEFORE_A_BAR", 600)
    some_ravens()
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("ritualdice.lab._runs.workers._SECONDS_BEFORE_A_BAR", 0)
    some_ravens(progress=False)
    assert capsys.readouterr().err == ""
    some_ravens()
    assert "/30" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("module", "call"),
    [
        ("joblib", lambda: some_ravens(jobs=2)),
        ("tqdm.auto", lambda: some_ravens(progress=True)),
        ("matplotlib.pyplot", lambda: some_ravens().plot()),
    ],
)
def test_a_missing_extra_names_its_command_and_a_plain_run_needs_none(monkeypatch, module, call):
    monkeypatch.setitem(sys.modules, module, None)
    assert some_ravens().games == 30
    with pytest.raises(rd.MissingExtra, match=r'pip install "\.\[lab\]"'):
        call()
