"""What a programmer is told of each public function: a signature to read, and its errors."""

import ast
import importlib
import inspect
import re
import textwrap
from pathlib import Path

import attrs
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


@pytest.fixture
def written(monkeypatch):
    """The reStructuredText that one of the manual's directives makes."""
    pytest.importorskip("sphinx")
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "docs" / "_ext")

    def text(module, directive, argument, content=()):
        made = object.__new__(getattr(importlib.import_module(module), directive))
        made.arguments, made.content = [argument], content
        return "\n".join(made.text())

    return text


def test_a_games_functions_have_entries_with_their_errors(written):
    page = written("api", "Api", "ritualdice.starboard")
    functions = {name for name, value in public("ritualdice.starboard") if inspect.ismethod(value)}
    assert {"step", "new_game"} <= functions <= {*re.findall(r"py:function:: (\w+)", page)}
    assert re.search(r"function:: step\(state: State.*\n\n.*\n\n +:raises IllegalAction:", page)


def test_the_page_shows_each_keyword_that_a_variant_takes(written):
    (entry,) = re.findall(r"py:method:: variant\(.*", written("api", "Api", "ritualdice"))
    keywords = inspect.signature(rd.starboard.variant).parameters
    assert sorted(re.findall(r"(\w+): ", entry)) == sorted(keywords)


def test_the_table_of_switches_joins_the_pages_words_to_the_codes_values(written):
    names = attrs.fields_dict(rd.starboard.Rules)
    content = [line for name in names for line in (name, f"   Of {name}.")]
    table = " ".join(written("reference", "Switches", "starboard", content).split())
    assert "1,000,000 or ``None``. - Of turn_limit. - ``None`` - ``1000`` *" in table
    with pytest.raises(pytest.importorskip("docutils.parsers.rst").DirectiveError):
        written("reference", "Switches", "starboard", content[2:])
