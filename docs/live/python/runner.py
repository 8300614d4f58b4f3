"""Runs the manual's examples in the reader's browser, as Python's own prompt would."""

import ast
import contextlib
import importlib
import io
import linecache
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypedDict

import ritualdice as rd
from ritualdice import starboard

MOST_OUTPUT = 20_000


class Printed(TypedDict):
    """What one statement printed, and the error that it raised, if any."""

    text: str
    error: str


class Result(TypedDict):
    """What came of an example. There is a board for each viewer, if its ``table`` has one."""

    printed: list[Printed]
    boards: list[str]
    errors_above: list[list[str]]
    """What each of the earlier examples raised."""


def run(
    earlier: list[str], source: str, files: dict[str, str], viewers: list[str | None]
) -> Result:
    """Run `source` afresh, after the `earlier` examples. `files` holds each recipe's text."""
    for path, text in files.items():
        Path(path).write_text(text, encoding="utf-8")
        sys.modules.pop(Path(path).stem, None)
    sys.dont_write_bytecode = True  # An edit may leave a file's size and time as they were.
    importlib.invalidate_caches()
    linecache.checkcache()
    names: dict[str, Any] = {"__name__": "__main__"}
    above = [[it["error"] for it in _statements(code, names) if it["error"]] for code in earlier]
    printed = list(_statements(source, names))
    return Result(printed=printed, boards=_boards(names, viewers), errors_above=above)


def offer(recipe: str) -> None:
    """Let a table play the last variant that a recipe makes, under the recipe's name."""
    from host import GAMES  # noqa: PLC0415  # It loads the bots, which examples do without.

    made = vars(importlib.import_module(recipe)).values()
    games = [it for it in made if isinstance(it, rd.Game) and it not in rd.GAMES.values()]
    if not games:
        raise rd.InvalidInput("This recipe makes no variant, so there is nothing to play.")
    GAMES[f"cookbook/{recipe}"] = games[-1]


def _statements(source: str, names: dict[str, Any]) -> Iterator[Printed]:
    try:
        statements = ast.parse(source, "<example>").body
    except SyntaxError as error:
        yield Printed(text="", error=_told(error))
        return
    for statement in statements:
        screen, problem = _Screen(), ""
        try:
            with contextlib.redirect_stdout(screen), contextlib.redirect_stderr(screen):
                exec(compile(ast.Interactive([statement]), "<example>", "single"), names)
        except (Exception, SystemExit) as error:
            problem = _told(error)
        yield Printed(text=screen.getvalue(), error=problem)


def _told(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(error))


def _boards(names: dict[str, Any], viewers: list[str | None]) -> list[str]:
    try:
        return [starboard.board_svg(names["table"].view(viewer)) for viewer in viewers]
    except Exception:  # The reader's edit may have left anything, or nothing, in `table`.
        return []


class _Screen(io.StringIO):
    """Ends a loop that would print for ever."""

    def write(self, text: str) -> int:
        written = super().write(text[: MOST_OUTPUT - self.tell()])
        if written < len(text):
            raise OSError(f"An example may print only {MOST_OUTPUT:,} characters.")
        return written
