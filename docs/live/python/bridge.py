"""The one door between the page and Python. JSON goes in, and JSON comes out."""

import functools
import json
from collections.abc import Callable
from typing import TypedDict

import examples

import ritualdice as rd


class Problem(TypedDict):
    """Why a request was turned down. Nothing has changed."""

    code: str
    message: str
    field: str | None
    """The field of the answer that is at fault, if there is one."""


@functools.cache
def _host() -> object:
    """It loads the bots of all four games, so a page of examples does without it."""
    from host import Host  # noqa: PLC0415

    return Host()


def answer(name: str, arguments: str) -> str:
    """Run an example, or call a method of the host."""
    route: Callable[..., object] = examples.run if name == "run" else getattr(_host(), name)
    try:
        return json.dumps({"result": route(**json.loads(arguments))})
    except rd.IllegalAction as error:
        refusal = error.refusal
        field = refusal.details.get("field")
        problem = Problem(code=refusal.code, message=refusal.message, field=field and str(field))
    except rd.RitualDiceError as error:
        problem = Problem(code=error.code, message=str(error), field=None)
    return json.dumps({"problem": problem})
