"""What a programmer is told of each public function: a signature to read, and its errors."""

import ast
import importlib
import inspect
import re
import textwrap

import pytest

import ritualdice as rd

PACKAGES = ["", *(f".{name}" for name in (*rd.GAMES, "authoring", "hosting", "lab", "testing"))]
each_package = pytest.mark.parametrize("package", [f"ritualdice{name}" for name in PACKAGES])


def public(package):
    """Each function, class and method of a package, by its name."""
    module = importlib.import_module(package)
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.isroutine(value):
            yield name, value
        elif inspect.isclass(value):
            if inspect.isfunction(vars(value).get("__init__")):
                yield name, value
            for member in vars(value):
                if not member.startswith("_") and inspect.isroutine(getattr(value, member)):
                    yield f"{name}.{member}", getattr(value, member)


def errors_raised_by(function):
    """The library's errors that stand in a function's own ``raise`` statements."""
    function = inspect.unwrap(function)
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    raised = (node.exc for node in ast.walk(tree) if isinstance(node, ast.Raise))
    for name in {ast.unparse(call.func) for call in raised if isinstance(call, ast.Call)}:
        error = function.__globals__.get(name)
        if inspect.isclass(error) and issubclass(error, rd.RitualDiceError):
            yield name


@each_package
def test_help_shows_no_private_module_mark_or_long_default(package):
    signatures = {name: str(inspect.signature(value)) for name, value in public(package)}
    unreadable = re.compile(r"ritualdice\.|typing\.|Annotated|<")
    assert [name for name, text in signatures.items() if unreadable.search(text)] == []
    assert [name for name, text in signatures.items() if len(text) > 800] == []


@each_package
def test_a_function_says_which_errors_it_raises(package):
    silent = [
        f"{name} raises {error}"
        for name, value in public(package)
        if inspect.isfunction(getattr(value, "__func__", value))
        for error in errors_raised_by(value)
        if not re.search(rf":raises [\w.~]*{error}:", inspect.getdoc(value) or "")
    ]
    assert silent == []


def test_a_raise_is_noticed():
    assert [*errors_raised_by(rd.Game.apply)] == ["IllegalAction"]
