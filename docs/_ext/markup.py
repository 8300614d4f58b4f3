"""What the manual's directives share."""

import ast
import functools
import importlib
import inspect
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from docutils import nodes
from sphinx.util.docutils import SphinxDirective


class Generated(SphinxDirective):
    """A directive that makes its contents from the code, on every build."""

    required_arguments = 1

    def text(self) -> Iterable[str]:
        """The contents, as lines of reStructuredText."""
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        self.env.note_reread()
        return self.parse_text_to_nodes("\n".join(self.text()), allow_section_headings=True)

    @property
    def package(self) -> ModuleType:
        """The game that the argument names."""
        return importlib.import_module(f"ritualdice.{self.arguments[0]}")

    def call(self) -> Any:
        """What the function that the argument names returns."""
        module, _, function = self.arguments[0].rpartition(".")
        return getattr(importlib.import_module(module), function)()


def list_table(rows: Iterable[Sequence[object]], kind: str = "") -> Iterable[str]:
    """A table whose first row is its header."""
    yield from (".. list-table::", "   :header-rows: 1")
    yield from (f"   :class: {kind}", "") if kind else ("",)
    for row in rows:
        for index, cell in enumerate(row):
            yield f"   {' ' if index else '*'} - {' '.join(str(cell).split())}"


def indented(text: str) -> list[str]:
    return [f"   {line}" for line in text.splitlines()]


def documented(body: list[ast.stmt]) -> dict[str, tuple[ast.stmt, str]]:
    """Each name that a module or class defines, with its statement and its docstring."""
    found = {}
    for node, after in zip(body, [*body[1:], None], strict=True):
        if isinstance(node, ast.If) and node.orelse:
            found |= documented(node.orelse)
        elif isinstance(node, ast.ClassDef | ast.FunctionDef):
            found[node.name] = (node, ast.get_docstring(node) or "")
        elif isinstance(node, ast.AnnAssign | ast.Assign):
            target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
            is_doc = isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant)
            found[ast.unparse(target)] = (
                node,
                inspect.cleandoc(after.value.value) if is_doc else "",
            )
    return found


@functools.cache
def definitions(package: str) -> dict[str, tuple[ast.stmt, str, str]]:
    """The definitions in a package, each with its docstring and its module.

    Of namesakes, the documented wins.
    """
    found = {}
    root = Path(importlib.import_module(package).__file__)
    for path in sorted(root.parent.rglob("*.py")) if root.stem == "__init__" else ():
        module = ".".join((package, *path.relative_to(root.parent).with_suffix("").parts))
        for name, entry in _documented_in(path).items():
            if entry[1] or name not in found:
                found[name] = (*entry, module)
    return found


@functools.cache
def _documented_in(path: Path) -> dict[str, tuple[ast.stmt, str]]:
    return documented(ast.parse(path.read_text(encoding="utf-8")).body)


def own_definitions(package: str) -> dict[str, tuple[ast.stmt, str, str]]:
    """The definitions that a package's public names may stand for: its own, or else the core's."""
    core, own = definitions("ritualdice._core"), definitions(package)
    return own | core if package == "ritualdice" else core | own


def definition_of(package: str, name: str) -> tuple[ast.stmt, str, str]:
    """The definition of a public name. A function or a class is not mistaken for a namesake."""
    value = getattr(importlib.import_module(package), name)
    is_made_there = inspect.isfunction(value) or inspect.isclass(value)
    if is_made_there and (entry := _documented_in(Path(inspect.getfile(value))).get(name)):
        return *entry, value.__module__
    return own_definitions(package)[name]
