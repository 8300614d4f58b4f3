"""Users' code is typed exactly, as an installed package's users would check it."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

TYPED = Path(__file__).parent / "typed"
PROGRAMS = sorted(TYPED.glob("*.py"))


def output_of(*command):
    command = [sys.executable, "-m", *command, *PROGRAMS]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def test_mypy_passes_right_code_and_catches_wrong_code():
    options = ["--strict", "--follow-imports=silent", "--config-file="]
    options += ["--cache-dir", TYPED.parent.parent / ".mypy_cache/users"]
    assert output_of("mypy", *options) == "Success: no issues found in 4 source files\n"


def test_pyright_does_too():
    said = json.loads(output_of("pyright", "--outputjson", "--pythonpath", sys.executable))
    assert (said["generalDiagnostics"], said["summary"]["filesAnalyzed"]) == ([], 4)


@pytest.mark.parametrize("name", ["right", "host", "variant"])
def test_the_right_code_runs(name):
    assert runpy.run_path(str(TYPED / f"{name}.py"))["match"].action_count == 1
