"""The record of the public names and signatures, which may only grow.

``python -m tools.public_api`` adds what is new to the record. It never drops or changes a line.
"""

import importlib
import inspect
import json
import sys
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Literal, get_args, get_origin

import attrs

import ritualdice
from ritualdice._core import Common

RECORD = Path(__file__).parent.parent / "tests/released/api.json"
PACKAGES = (*ritualdice.GAMES, "authoring", "lab", "testing")
MODULES = ["ritualdice", *(f"ritualdice.{name}" for name in PACKAGES)]

Api = dict[str, list[str] | None]


def current() -> Api:
    """Each public name, with its parameters if it can be called."""
    api: Api = {f"refusal {reason.name.lower()}": None for reason in Common}
    for path in MODULES:
        module = importlib.import_module(path)
        for name in module.__all__:
            api |= dict(_entries(f"{path}.{name}", getattr(module, name)))
    for name, game in ritualdice.GAMES.items():
        own = (code for code in game.refusal_codes if code.upper() not in Common.__members__)
        api |= {f"{name} refusal {code}": None for code in own}
        api |= {f"{name} verb {verb}": None for verb in game.forms}
    return dict(sorted(api.items()))


def _entries(name: str, value: object) -> Iterator[tuple[str, list[str] | None]]:
    yield name, _parameters(value)
    yield from _choices(name, value)
    if not isinstance(value, type):
        return
    ours = [cls for cls in value.__mro__ if cls.__module__.startswith("ritualdice")]
    for member in {m for cls in ours for m in (*vars(cls), *inspect.get_annotations(cls))}:
        if not member.startswith("_") or member.startswith("_repr_"):
            yield f"{name}.{member}", _parameters(getattr(value, member, None))
    for field in attrs.fields(value) if attrs.has(value) else ():
        yield from _choices(f"{name}.{field.name}", field.type)
    for base in value.__mro__[1:]:
        if issubclass(base, Exception):
            yield f"{name} is a {base.__name__}", None


def _choices(name: str, annotation: object) -> Iterator[tuple[str, None]]:
    if get_origin(annotation) is Literal:
        yield from ((f"{name} may be {value!r}", None) for value in get_args(annotation))


def _parameters(value: object) -> list[str] | None:
    """As ``name``, ``name=default``, ``*keyword_only`` and ``**rest``."""
    is_built = isinstance(value, type) and attrs.has(value) and value is not ritualdice.Match
    if not (is_built or inspect.isfunction(value) or inspect.ismethod(value)):
        return None
    found = []
    for each in inspect.signature(value).parameters.values():
        stars = {each.KEYWORD_ONLY: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        is_plain = isinstance(each.default, int | str | None) and not isinstance(each.default, Enum)
        default = repr(each.default) if is_plain else "..."
        found.append(stars + each.name + ("" if each.default is each.empty else f"={default}"))
    return found


def breaks(released: Api, now: Api) -> Iterator[str]:
    """Each way in which a program written against `released` could fail with `now`."""
    for name, old in released.items():
        if name not in now:
            yield f"{name} is gone"
        elif old is not None:
            # A parameter that was required may gain a default.
            new = [bare if (bare := p.partition("=")[0]) in old else p for p in now[name] or []]
            in_order = [added for added in new if added not in old and not added.startswith("*")]
            if not _accepts(new, old):
                yield f"{name} took {old} and now takes {now[name]}"
            elif in_order and name.rpartition(".")[2][0].isupper():
                # A subclass's own fields come straight after those that were released.
                yield f"{name} has gained {in_order[0]}, which must be keyword-only"


def _accepts(new: list[str], old: list[str]) -> bool:
    in_order = [parameter for parameter in old if not parameter.startswith("*")]
    return (
        new[: len(in_order)] == in_order
        and set(old) <= set(new)
        and all("=" in added or added.startswith("**") for added in set(new) - set(old))
    )


def released() -> Api:
    return json.loads(RECORD.read_text(encoding="utf-8"))


def main() -> None:
    api = current()
    if RECORD.exists() and (broken := list(breaks(released(), api))):
        sys.exit("\n".join(broken))
    lines = (f"{json.dumps(name)}: {json.dumps(parameters)}" for name, parameters in api.items())
    RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
