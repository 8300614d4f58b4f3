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

_EDITED: dict[str, int] = {}
"""For the file of each recipe that has been edited, how many of its lines lie above the box."""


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
    earlier: list[str],
    source: str,
    files: dict[str, str],
    edited: dict[str, int],
    viewers: list[str | None],
) -> Result:
    """Run `source` afresh, after the `earlier` examples. `files` holds each recipe's text."""
    _EDITED.clear()
    _EDITED.update(edited)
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


def mistake_in_recipe(error: BaseException | None) -> str | None:
    """The error with its line in the Edit box, if it or its cause came from an edited recipe."""
    if error is None:
        return None
    places = [(it.filename, it.lineno, it.line) for it in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, error.text))
    for path, number, line in reversed(places):
        above = _EDITED.get(Path(path).name)
        if above is not None and number and number > above:
            where = f"Line {number - above} of the recipe: {(line or '').strip()}"
            return f"{where}\n{traceback.format_exception(error)[-1]}"
    return mistake_in_recipe(error.__cause__)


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
    return mistake_in_recipe(error) or "".join(traceback.format_exception_only(error))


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
