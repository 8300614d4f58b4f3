"""Run mutmut on a game's rules, and print the mutants that its tests let live.

It works on a copy under build/, with the caches off so that every call meets the mutant.
The laws are left out, and so is the wording of text, pictures and messages.
"""

import argparse
import difflib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from mutmut.mutation.diff_apply import get_diff_for_mutant

ROOT = Path(__file__).parent.parent
SETTINGS = """
[tool.mutmut]
source_paths = ["src/ritualdice"]
only_mutate = ["src/ritualdice/{game}/*"]
do_not_mutate = ["*/_text/*"]
timeout_multiplier = 4
also_copy = ["tests", "docs"]
pytest_add_cli_args_test_selection = ["tests/{game}", "-k", "not laws and not cookbook"]
pytest_add_cli_args = [
    "-p", "no:cacheprovider", "-p", "no:cov", "-p", "no:xdist", "--tb=no",
    "--hypothesis-profile=unshrunk",
]

[tool.pytest.ini_options]
pythonpath = [".", "docs/cookbook"]
"""
NO_CACHES = """
shared = lambda build: build
reused = lambda cls, /, *fields, **named: cls(*fields, **named)
"""
STRING = re.compile(r""""[^"]*"|'[^']*'""")
MESSAGE = re.compile(r"""["'][^"']*\w \w[^"']*["']""")


def copy(game: str, work: Path) -> None:
    shutil.rmtree(work, ignore_errors=True)
    for folder in ("src", "tests", "docs/cookbook", f"docs/{game}"):  # Tests read the rulebook.
        shutil.copytree(ROOT / folder, work / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (work / "pyproject.toml").write_text(SETTINGS.format(game=game))
    with (work / "src/ritualdice/_core/basics/caches.py").open("a") as caches:
        caches.write(NO_CACHES)


def is_wording(diff: str) -> bool:
    """Whether a mutant only respells a string of several words, such as a message."""
    lines = diff.splitlines()[2:]
    old, new = ("\n".join(x[1:] for x in lines if x[:1] == sign) for sign in "-+")
    if STRING.sub("", old) != STRING.sub("", new):
        return False
    changed = difflib.ndiff(STRING.findall(old), STRING.findall(new))
    return all(MESSAGE.search(string) for string in changed if string[0] == "-")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument(
        "--again", action="store_true", help="rerun only the functions that had survivors"
    )
    parser.add_argument(
        "--sample", action="store_true", help="try only the mutants whose numbers end in 5"
    )
    parser.add_argument("--jobs", default="1", help="worker processes")
    arguments = parser.parse_args()
    work = ROOT / "build" / f"mutate-{arguments.game}"
    record = work.with_suffix(".json")
    results = json.loads(record.read_text()) if arguments.again else {}
    functions = {name.partition("__mutmut")[0] for name, how in results.items() if how == "lived"}
    results = {n: how for n, how in results.items() if n.partition("__mutmut")[0] not in functions}
    copy(arguments.game, work)
    os.chdir(work)
    command = [sys.executable, "-m", "mutmut", "run", "--max-children", arguments.jobs]
    with Path("mutmut.log").open("w") as log:
        patterns = [f"{function}__mutmut_*" for function in functions]
        patterns += ["*__mutmut_*5"] if arguments.sample else []
        if subprocess.run([*command, *patterns], stdout=log, stderr=log).returncode:
            sys.exit(f"mutmut failed: see {work / log.name}")
    for meta in Path("mutants").rglob("*.meta"):
        for name, code in json.loads(meta.read_text())["exit_code_by_key"].items():
            if code is None or name in results:
                continue
            diff = get_diff_for_mutant(name, path=meta.relative_to("mutants").with_suffix(""))
            # mutmut's codes: 0 is a pass, and 5 and 33 mean that no test reaches the mutant.
            results[name] = (
                "wording" if is_wording(diff) else "lived" if code in (0, 5, 33) else "killed"
            )
            if results[name] == "lived":
                print(name, *(x for x in diff.splitlines()[2:] if x[:1] in "-+"), sep="\n")
    record.write_text(json.dumps(results))
    killed, lived = (list(results.values()).count(how) for how in ("killed", "lived"))
    print(f"{arguments.game}: {killed} of {killed + lived} killed, {killed / (killed + lived):.1%}")


if __name__ == "__main__":
    main()
