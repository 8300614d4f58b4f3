"""Every error that input can cause."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import attrs

from .english import snake_case


@attrs.frozen
class Refusal:
    """Why an action is not allowed."""

    code: str
    """A stable name for programs, such as ``"not_your_turn"``."""
    message: str
    """A sentence for the player that names the rule. Its wording may change."""
    details: Mapping[str, Any] = attrs.field(factory=dict, eq=False, repr=False)
    """The values in the sentence, as plain data. ``"field"`` names the action's field at fault."""


class RitualDiceError(Exception):
    """The base of every error that input can cause. All of them pickle."""

    __module__ = "ritualdice"

    code: str = "error"
    """A stable name for programs: the class's name in snake case, or a refusal's own code."""

    def __init_subclass__(cls, exported: bool = True) -> None:
        if not exported:
            return
        if "code" not in vars(cls):
            cls.code = snake_case(cls.__name__)
        # A traceback names an error by the package that exports it, not by its private module.
        if cls.__module__.startswith("ritualdice."):
            cls.__module__ = cls.__module__.partition("._")[0]


class InvalidInput(RitualDiceError, ValueError):
    """An argument is of the wrong type or out of range: a seat, a name, a switch, a sheet."""


class MissingExtra(RitualDiceError, ImportError):
    """A feature needs a package that is not installed. The message has the command for it."""


class NotationError(RitualDiceError, ValueError):
    """Typed text was not understood. The message gives the nearest right form."""

    refusal: Refusal | None = None
    """Why the rules refuse the line, if it is not in the notation but has one clear reading."""


class StaleAction(RitualDiceError):
    """An action answers an old question, as happens on a double click."""


class IllegalAction(RitualDiceError):
    """The rules refuse an action."""

    refusal: Refusal
    """The code and the reason."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal, self.code = refusal, refusal.code

    def __str__(self) -> str:
        return self.refusal.message


class LoadError(RitualDiceError, ValueError):
    """A save, a rules file or other data is damaged, too large, or from a newer release."""

    path: str
    """Where the fault is, such as ``"$.actions[3].seat"``. The whole document is ``"$"``."""

    details: Mapping[str, Any]
    """``"message"`` is a sentence for the player. ``"field"`` is the first key of the path, which
    in an answer to a menu is the action's field at fault. It is ``None`` if there is no such key.
    """

    def __init__(self, problem: str, *steps: str | int) -> None:
        super().__init__(problem, *steps)
        field = next((step for step in steps if isinstance(step, str)), None)
        self.path, self.details = f"${path_of(steps)}", {"field": field, "message": problem}

    def __str__(self) -> str:
        return f"{self.path}: {self.args[0]}"


def path_of(steps: Iterable[str | int]) -> str:
    """Some keys and places in lists as a path, such as ``.actions[3].seat``."""
    return "".join(f".{step}" if isinstance(step, str) else f"[{step}]" for step in steps)


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Turn a failed import in this block into an error that says how to install the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs {error.name}, from ritualdice's '{extra}' extra. "
            f'In a checkout of ritualdice, run: pip install ".[{extra}]"'
        ) from error
