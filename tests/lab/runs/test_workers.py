"""Workers, progress bars and missing extras."""

import os
import subprocess
import sys
import threading
from unittest import mock

import dask
import joblib
import pytest
from distributed import Client, LocalCluster

import ritualdice as rd
from ritualdice import lab, ravens
from tests.lab.support import THREE, baubles, some_ravens

MEASURES = {"baubles": baubles, "rich": lambda match: baubles(match) > 10}


def locked_bot():
    lock = threading.Lock()

    def bot(view, actions, rng):
        with lock:
            return lab.random_bot(view, actions, rng)

    return bot


def test_the_report_is_the_same_for_any_number_of_workers():
    assert some_ravens(jobs=2, measures=MEASURES) == some_ravens(measures=MEASURES)
    variants = {"dice": ravens.Rules(), "cards": ravens.Rules(baubles="cards")}
    alone, together = (lab.compare(ravens.GAME, THREE, variants, games=45, jobs=n) for n in (1, 2))
    assert alone == together


def most_at_once(client, jobs):
    """The most batches that a run had given to Dask, and not yet taken back."""
    submit, out, most = client.submit, [], []

    def watched(*arguments, **options):
        future = submit(*arguments, **options)
        out.append(future)
        most.append(len(out))
        future.result = lambda result=future.result: (out.remove(future), result())[1]
        return future

    with mock.patch.object(client, "submit", watched):
        some_ravens(games=6, jobs=jobs)
    return max(most)


@pytest.mark.parametrize("patience", [0, 0.05])
def test_a_dask_cluster_with_no_worker_is_named(patience):
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster),
        joblib.parallel_config(backend="dask", wait_for_workers_timeout=patience),
        pytest.raises(rd.RitualDiceError, match="no worker yet"),
    ):
        some_ravens(jobs=-1)


def test_minus_two_jobs_is_all_the_cores_but_one():
    measures = {"thread": lambda match: str(threading.get_ident())}
    with joblib.parallel_config(backend="threading"):
        threads = some_ravens(jobs=-2, measures=measures).tallies["thread"]
    assert 1 <= len(threads) <= max(1, joblib.cpu_count() - 1)


def test_a_notebook_without_widgets_gets_no_warning_from_the_bar():
    code = """
import sys, types
kernel = types.SimpleNamespace(get_ipython=object)
sys.modules.update({"ipykernel.zmqshell": kernel, "IPython": kernel, "ipywidgets": None})
from ritualdice import lab, ravens
lab.simulate(ravens.GAME, [lab.random_bot] * 2, games=1)
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_a_run_goes_to_dask_unchanged():
    measures = {"process": lambda match: os.getpid()}
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        report = some_ravens(jobs=-1, measures=MEASURES)
        with joblib.parallel_config(backend="dask", key="mine"):
            assert some_ravens(jobs=-1, measures=MEASURES) == report
        used = {row["process"] for row in some_ravens(jobs=-1, measures=measures).rows()}
        assert used <= set(client.run(os.getpid).values())
        assert most_at_once(client, jobs=-2) == 1 < most_at_once(client, jobs=2)
        with pytest.raises(rd.InvalidInput, match="cannot be sent to a worker"):
            lab.simulate(ravens.GAME, [locked_bot()] * 2, jobs=-1)
        with pytest.raises(lab.BotError, match="gave None"):
            lab.simulate(ravens.GAME, [lambda *_: None] * 2, games=2, jobs=-1)
        with pytest.raises(rd.RitualDiceError, match=r"A worker died .*\(KilledWorker\)"):
            some_ravens(games=1, jobs=-1, measures={"fatal": lambda match: os._exit(1)})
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


class OneWay:
    """A measure that pickles, and cannot be unpickled."""

    def __call__(self, match):
        return 0

    def __reduce__(self):
        return int, ("one way",)


def test_what_a_worker_cannot_read_is_refused():
    with pytest.raises(rd.InvalidInput, match=r"cannot be sent to a worker.*one way"):
        some_ravens(jobs=2, measures={"odd": OneWay()})


def test_threads_need_nothing_pickled():
    for backend in "threading", "sequential":
        with joblib.parallel_config(backend=backend):
            report = lab.simulate(ravens.GAME, [locked_bot()] * 3, games=30, jobs=2)
        assert report.lengths == some_ravens().lengths


def test_a_dead_worker_is_named():
    with pytest.raises(rd.RitualDiceError, match="A worker died"):
        some_ravens(games=1, jobs=2, measures={"fatal": lambda match: os._exit(1)})


def test_the_multiprocessing_backend_is_refused_by_name():
    with (
        joblib.parallel_config(backend="multiprocessing"),
        pytest.raises(rd.RitualDiceError, match="'multiprocessing' backend"),
    ):
        some_ravens(jobs=2)


SCRIPT = """
from __future__ import annotations
from typing import Annotated
import attrs
import ritualdice as rd
from ritualdice import lab, ravens
from ritualdice.authoring import Verb

Small = Annotated[int, rd.Range(1, 2)]

@attrs.frozen(kw_only=True)
class Rules(ravens.Rules):
    caws: Small = 1

@attrs.frozen
class State(ravens.State):
    cawed: tuple[rd.Seat, ...] = ()

@attrs.frozen
class Caw(rd.BaseAction):
    times: Small

@attrs.frozen
class Cawed(rd.BaseEvent):
    seat: rd.Seat

def caw(state: State, phase: ravens.Scavenging, action: Caw):
    return attrs.evolve(state, cawed=(*state.cawed, action.seat)), (Cawed(action.seat),)

GAME = ravens.GAME.variant(
    "caws",
    verbs=[Verb(Caw, during=ravens.Scavenging, perform=caw)],
    events={Cawed: "{seat} caws."},
    rules_type=Rules,
    state_type=State,
)
bots = [lab.sensible_bot(GAME), lab.SearchBot(GAME, 2)]
measures = {"caws": lambda match: len(match.state.cawed)}
two, one = (lab.simulate(GAME, bots, games=6, jobs=n, measures=measures) for n in (2, 1))
print(two == one, two.measures["caws"].estimate > 0)
"""


def test_a_variant_made_in_a_script_runs_on_workers(tmp_path):
    (script := tmp_path / "caws.py").write_text(SCRIPT)
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert ran.stdout == "True True\n", ran.stderr


FORWARD = """
import attrs
import ritualdice as rd
from ritualdice import lab, ravens, testing
from ritualdice.authoring import Verb

@attrs.frozen
class State(ravens.State):
    rules: Rules
    cries: tuple[Cry, ...] = ()
    last: Cry | None = None

@attrs.frozen
class View(ravens.View):
    cries: tuple[Cry, ...] = ()
    last: Cry | None = None

@attrs.frozen
class Caw(rd.BaseAction):
    pass

@attrs.frozen
class Bot:
    favourite: Cry | None = None

    def __call__(self, view, actions, rng):
        return lab.random_bot(view, actions, rng)

@attrs.frozen
class Cry:
    seat: rd.Seat

@attrs.frozen(kw_only=True)
class Rules(ravens.Rules):
    loud: bool = False

def caw(state, phase, action):
    return attrs.evolve(state, cries=(Cry(action.seat),), last=Cry(action.seat)), ()

verbs = [Verb(Caw, during=ravens.Scavenging, perform=caw)]
GAME = ravens.GAME.variant("caws", verbs=verbs, rules_type=Rules, state_type=State, view_type=View)
measures = {"saved": lambda match: rd.dump_state(GAME, match.state)}
two, one = (lab.simulate(GAME, [Bot()] * 2, games=4, jobs=n, measures=measures) for n in (2, 1))
testing.check_laws(GAME, examples=2, max_moves=20)
print(two == one)
"""


@pytest.mark.skipif(sys.version_info < (3, 14), reason="Earlier Pythons refuse such a script.")
def test_a_script_may_name_a_class_before_it_defines_it(tmp_path):
    (script := tmp_path / "caws.py").write_text(FORWARD)
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert ran.stdout == "True\n", ran.stderr


def test_the_lab_needs_no_extra_and_loads_only_the_game_that_is_played():
    code = """
import sys
sys.modules.update(dict.fromkeys(["joblib", "cloudpickle", "tqdm", "matplotlib", "numpy"]))
from ritualdice import lab, ravens
print(lab.simulate(ravens.GAME, [lab.SearchBot(ravens.GAME, 2), lab.random_bot], games=1).games)
print([name for name in ("starboard", "roses", "polaris") if f"ritualdice.{name}" in sys.modules])
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert ran.stdout == "1\n[]\n", ran.stderr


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
        ("tqdm", lambda: some_ravens(progress=True)),
        ("matplotlib.pyplot", lambda: some_ravens().plot()),
    ],
)
def test_a_missing_extra_names_its_command_and_a_plain_run_needs_none(monkeypatch, module, call):
    monkeypatch.setitem(sys.modules, module, None)
    assert some_ravens().games == 30
    with pytest.raises(rd.MissingExtra, match=r'pip install "\.\[lab\]"'):
        call()
