"""What an import costs, in fresh processes, as a ratio to importing python-chess."""

import compileall
import statistics
import subprocess
import sys
from pathlib import Path

import ritualdice as rd

from .timing import report

ROUNDS = 21
TIMED = "import time; start = time.process_time(); import {}; print(time.process_time() - start)"


def seconds(module: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", TIMED.format(module)]))


def main() -> None:
    compileall.compile_dir(Path(rd.__file__).parent, quiet=1)
    modules = ["ritualdice", *(f"ritualdice.{name}" for name in rd.GAMES)]
    rounds = [{name: seconds(name) for name in ("chess", *modules)} for _ in range(ROUNDS)]
    report("import chess: ms", 1000 * statistics.median(times["chess"] for times in rounds))
    for name in modules:
        ratio = statistics.median(times[name] / times["chess"] for times in rounds)
        report(f"import {name}: ratio to chess", ratio, at_most=3 if "." in name else 1.5)


if __name__ == "__main__":
    main()
