"""The API reference, from each package's ``__all__`` and its source."""

import ast
import builtins
import collections.abc
import importlib
import inspect
import re
import typing

from api_groups import grouped
from api_signatures import Plain, is_alias, parameters
from docutils import nodes
from markup import Generated, definition_of, documented, indented, own_definitions
from sphinx import addnodes
from sphinx.util import logging
from sphinx.util.nodes import make_refnode

import ritualdice

_OTHERS_TYPES = {
    *(*dir(builtins), *typing.__all__, *collections.abc.__all__),
    *("TypeForm", "Fraction", "Random", "StrEnum", "st.SearchStrategy", "Figure", "Axes"),
}
_TYPE_VARIABLES = {"Rules", "State", "View", "Action", "Event", "Outcome", "Phase"}
"""Outside a game's package, these names are type variables."""
_FOR_AUTHORS = {"options", "refuse", "perform", "faults"}
_UNCHECKED = """

.. caution:: For authors of rules. It checks nothing, so a host should not call it."""


class Api(Generated):
    """``.. api:: ritualdice.roses`` documents each public name, or warns of no docstring."""

    def run(self):
        # pytest runs the docstrings' examples, among the names of their own modules.
        page = nodes.container("", *super().run())
        for block in list(page.findall(nodes.doctest_block)):
            text = block.astext()
            block.replace_self(nodes.literal_block(text, text, language="pycon"))
        for link in list(page.findall(addnodes.pending_xref)):
            if link["reftarget"] in _TYPE_VARIABLES - self.plain.public:
                link.parent.replace(link, nodes.Text(link["reftarget"]))
        return page.children

    def text(self):
        module = importlib.import_module(self.arguments[0])
        self.plain = Plain(module.__name__)
        yield from (f".. py:module:: {module.__name__}", "", inspect.getdoc(module), "")
        values = {name: getattr(module, name) for name in module.__all__}
        places = {
            name: "" if inspect.ismethod(value) else definition_of(module.__name__, name)[2]
            for name, value in values.items()
            if not inspect.ismodule(value)
        }
        for job, names in grouped(module, places).items():
            yield from (job, "-" * len(job), "")
            for name in names:
                if inspect.ismethod(values[name]):
                    yield from self._method_of_game(name)
                else:
                    node, doc, _ = definition_of(module.__name__, name)
                    yield from self._entry(name, node, doc, values[name])

    def _method_of_game(self, name):
        """A short entry for a function such as ``starboard.step``, which is a method of `GAME`."""
        node, doc = documented(definition_of("ritualdice", "Game")[0].body)[name]
        is_long = name == "variant"
        signature = "(name, ...)" if is_long else self.plain.signature(node, is_bound=True)
        first = " ".join(doc.partition("\n\n")[0].split())
        yield from (f".. py:function:: {name}{signature}", "")
        yield from (f"   {first} See :meth:`Game.{name} <ritualdice.Game.{name}>`.", "")
        errors = re.findall(r"^:raises .*(?:\n +.*)*", doc, re.MULTILINE)
        yield from (*indented("\n".join(errors)), "")

    def _entry(self, name, node, doc, value, inside=False):
        if not doc and not (inside and not isinstance(node, ast.FunctionDef)):
            logging.getLogger(__name__).warning(f"{self.arguments[0]}: {name} has no docstring")
        members = []
        if isinstance(node, ast.ClassDef):
            head = [f".. py:class:: {name}{parameters(value)}"]
            bases = [b.__name__ for b in value.__bases__ if b.__name__ in self.plain.public]
            doc += "".join(
                f"\n\nIts base is `~ritualdice.{base}`."
                for base in bases
                if base in ritualdice.__all__
            )
            headings = _headings(value)
            for member, entry in documented(node.body).items():
                if member in headings:
                    members += [f".. rubric:: {headings[member]}", ""]
                is_setting = bases and "ClassVar" in ast.unparse(entry[0])
                if member.isidentifier() and member[0] != "_" and not is_setting:
                    is_unchecked = value is ritualdice.Game and member in _FOR_AUTHORS
                    told = entry[1] + (_UNCHECKED if is_unchecked else "")
                    members += self._entry(member, entry[0], told, None, inside=True)
        elif isinstance(node, ast.FunctionDef):
            head = self._function(node, inside)
        elif is_alias(node):
            head = [f".. py:type:: {name}", f"   :canonical: {self.plain.of(node.value)}"]
        else:
            head = [f".. py:{'attribute' if inside else 'data'}:: {name}"]
            if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) != "Final":
                head.append(f"   :type: {self.plain.of(node.annotation)}")
        return [*head, "", *indented(doc), "", *indented("\n".join(members)), ""]

    def _function(self, node, inside):
        decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
        if "property" in decorators:
            return [f".. py:property:: {node.name}", f"   :type: {self.plain.of(node.returns)}"]
        signature = self.plain.signature(node, is_bound=inside and "staticmethod" not in decorators)
        flags = [f"   :{flag}:" for flag in ("staticmethod", "classmethod") if flag in decorators]
        return [f".. py:{'method' if inside else 'function'}:: {node.name}{signature}", *flags]


def _headings(cls):
    """Each comment that stands alone between a class's methods, by the method that it leads."""
    source = inspect.getsource(inspect.getmodule(cls))
    found = re.findall(r"\n\n    # (.+?)\.?\n\n(?:    @.+\n)*    def (\w+)", source)
    return {method: heading for heading, method in found}


def _resolve(app, env, node, text):
    """Look for a name in the top package. Leave others' types, and arguments' names, plain."""
    if node.get("refdomain") != "py":
        return None
    target = node["reftarget"]
    if found := env.domains["py"].objects.get(f"ritualdice.{target}"):
        return make_refnode(app.builder, node["refdoc"], found.docname, found.node_id, text)
    return text if node["reftype"] == "obj" or _has_no_entry(target) else None


def _has_no_entry(name):
    """Whether a type is another library's, a type variable, or private to ours."""
    is_ours = name in own_definitions("ritualdice")
    return is_ours or name.removeprefix("typing.") in _OTHERS_TYPES


def _defining_module(app, package, name):
    """Where the link to a name's source leads."""
    if inspect.ismethod(getattr(importlib.import_module(package), name, None)):
        return None
    return definition_of(package, name.partition(".")[0])[2].removesuffix(".__init__")


def setup(app):
    app.add_directive("api", Api)
    app.connect("missing-reference", _resolve)
    app.connect("viewcode-follow-imported", _defining_module)
    return {"parallel_read_safe": True}
