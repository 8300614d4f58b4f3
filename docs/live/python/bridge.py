"""The one door between the page and Python. JSON goes in, and JSON comes out."""

import json
from typing import Any

import runner

import ritualdice as rd


def answer(name: str, arguments: str) -> str:
    """Run an example, or call a method of the host of the game that the request names."""
    request: dict[str, Any] = json.loads(arguments)
    if name == "run":
        return json.dumps({"result": runner.run(**request)})
    # These load the bots of all four games, so a page of examples does without them.
    from host import host_of  # noqa: PLC0415

    from ritualdice_examples.page_data import problem_of  # noqa: PLC0415

    try:
        return json.dumps({"result": getattr(host_of(request.pop("game")), name)(**request)})
    except Exception as error:
        if mistake := runner.mistake_in_recipe(error):
            return json.dumps({"problem": {"code": "recipe_error", "message": mistake}})
        if not isinstance(error, rd.RitualDiceError):
            raise
        return json.dumps({"problem": problem_of(error)})
