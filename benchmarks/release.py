"""The last release, run beside today's code so that a benchmark can give a ratio to it."""

import contextlib
import importlib
import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import attrs

RELEASE = "e75d684"
ROOT = Path(__file__).parents[1]

Call = Callable[..., Any]

_RETIRED = {"table_talk", "late_wolves", "keep_words", "agreed_effects", "retirement"}
_RETIRED |= {"late_bonds", "keep_effects"}
_TODAYS = {
    "roses": {"trait_once": True, "white_per_player": 30, "red_per_player": 30},
    "ravens": {"roll_off": True, "another_round": "any", "own_keys": ("name", "age", "size")},
}


def same_rules(name: str, **switches: object) -> Any:
    """Switches under which the release and today's code play the same game."""
    rules_type = importlib.import_module(f"ritualdice.{name}").Rules
    always_on = dict.fromkeys(_RETIRED.intersection(attrs.fields_dict(rules_type)), True)
    return rules_type(**always_on, **_TODAYS.get(name, {}), **switches)


@contextlib.contextmanager
def released_source() -> Iterator[Path]:
    """A temporary folder that holds the release's package, to put on ``PYTHONPATH``."""
    command = ["git", "archive", "--format=zip", RELEASE, "src"]
    archive = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder) / "src"


@contextlib.contextmanager
def process_on(source: Path) -> Iterator[Call]:
    """A process that imports ritualdice from `source`, as ``call("module:function", *arguments)``.

    The arguments and the result are JSON data. The process lasts, so its caches stay warm.
    """
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.release", str(source)],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def call(function: str, *arguments: object) -> Any:
            print(json.dumps([function, arguments]), file=process.stdin, flush=True)
            if not (answer := process.stdout.readline()):
                raise RuntimeError(f"{function} failed with the package in {source}.")
            return json.loads(answer)

        yield call


@contextlib.contextmanager
def against_release() -> Iterator[Callable[..., float]]:
    """Gives ``ratio("module:function", *arguments, rounds=7)``: today's speed over the release's.

    The function measures itself, and returns work done for each CPU second. Its module must import
    under both versions. They take turns, after one call each to warm up, and the median counts.
    """
    with released_source() as source, process_on(source) as then, process_on(ROOT / "src") as now:

        def ratio(function: str, *arguments: object, rounds: int = 7) -> float:
            ratios = [
                now(function, *arguments) / then(function, *arguments) for _ in range(rounds + 1)
            ]
            return statistics.median(ratios[1:])

        yield ratio


def _serve(source: str) -> None:
    found = importlib.import_module("ritualdice").__file__
    if not Path(str(found)).is_relative_to(source):
        sys.exit(f"ritualdice came from {found}, and not from {source}.")
    for line in sys.stdin:
        function, arguments = json.loads(line)
        module, name = function.split(":")
        with contextlib.redirect_stdout(sys.stderr):
            result = getattr(importlib.import_module(module), name)(*arguments)
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
