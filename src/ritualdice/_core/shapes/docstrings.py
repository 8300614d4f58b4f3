"""Help for a class and its fields, taken from their docstrings."""

import ast
import inspect
import itertools
import sys
from collections.abc import Mapping

from ..basics.caches import per_type


@per_type
def class_help(cls: type) -> str:
    """The first paragraph of a class's own docstring."""
    return _plain(vars(cls).get("__doc__"))


@per_type
def field_help(cls: type) -> Mapping[str, str]:
    """The help of each field or property that has some. Without the source, fields have none."""
    texts: dict[str, str] = {}
    for base in reversed(cls.__mro__[:-1]):
        texts |= _field_docstrings(base.__module__).get(base.__qualname__, {})
        texts |= {n: _plain(p.__doc__) for n, p in vars(base).items() if isinstance(p, property)}
    return texts


@per_type
def _field_docstrings(module: str) -> Mapping[str, Mapping[str, str]]:
    """Python drops the text that stands under a field, so it is read from the module's source."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (KeyError, OSError, SyntaxError, TypeError):
        return {}
    found: dict[str, dict[str, str]] = {}
    for cls in tree.body:
        if isinstance(cls, ast.ClassDef):
            for pair in itertools.pairwise(cls.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found.setdefault(cls.name, {})[name] = _plain(text)
    return found


def _plain(docstring: str | None) -> str:
    paragraph = inspect.cleandoc(docstring or "").partition("\n\n")[0]
    return " ".join(paragraph.replace("``None``", "null").replace("`", "").split())
