"""Users' code is typed exactly, as an installed package's users would check it."""

import runpy
import subprocess
import sys
from pathlib import Path

TYPED = Path(__file__).parent / "typed"


def test_right_code_passes_and_wrong_code_is_caught():
    files = [TYPED / "right.py", TYPED / "wrong.py"]
    options = ["--strict", "--follow-imports=silent", "--config-file="]
    options += ["--cache-dir", TYPED.parent.parent / ".mypy_cache/users"]
    result = subprocess.run(
        [sys.executable, "-m", "mypy", *options, *files],
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.stdout == "Success: no issues found in 2 source files\n"


def test_the_right_code_runs():
    assert runpy.run_path(str(TYPED / "right.py"))["match"].action_count == 1
