"""The API reference, from each package's ``__all__``.

Signatures are read from the source. Autodoc reads them at run time, when an alias such as ``Space``
has been replaced by all that it stands for, and a constant has lost its docstring.
"""

import ast
import builtins
import collections.abc
import copy
import importlib
import inspect
import typing

from api_groups import grouped
from docutils import nodes
from markup import Generated, documented, indented, own_definitions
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
_FOR_AUTHORS = {"options", "refuse", "perform"}
_UNCHECKED = """

.. caution:: For authors of rules. It checks nothing, so a host uses `legal_actions`, `check` and
   `step` instead."""


class _Plain(ast.NodeTransformer):
    """An annotation without its marks, and with private aliases spelled out."""

    def __init__(self, package):
        self.own = importlib.import_module(package).__all__
        self.public = {*self.own, *ritualdice.__all__}
        self.defined = own_definitions(package)

    def visit_Subscript(self, node):
        outer = ast.unparse(node.value)
        if outer == "Literal":
            return node
        if outer == "Annotated":
            return self.visit(node.slice.elts[0])
        is_wrapper = outer in ("ClassVar", "Final", "Written")
        return self.visit(node.slice) if is_wrapper else self.generic_visit(node)

    def visit_Constant(self, node):
        is_quoted = isinstance(node.value, str)
        return self.visit(ast.parse(node.value, mode="eval").body) if is_quoted else node

    def visit_Name(self, node):
        definition = self.defined.get(node.id, (None,))[0]
        if node.id in self.public and node.id not in self.own:
            return ast.Name(f"ritualdice.{node.id}")
        if node.id in self.public or not _is_alias(definition):
            return node
        return self.visit(copy.deepcopy(definition.value))

    def of(self, annotation):
        return ast.unparse(self.visit(copy.deepcopy(annotation))).replace("_core.", "ritualdice.")


def _is_alias(node):
    return isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias"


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
        self.plain = _Plain(module.__name__)
        yield from (f".. py:module:: {module.__name__}", "", inspect.getdoc(module), "")
        values = {name: getattr(module, name) for name in module.__all__}
        methods = [name for name, value in values.items() if inspect.ismethod(value)]
        if methods:
            links = ", ".join(f":meth:`~ritualdice.Game.{name}`" for name in methods)
            yield from (f"These methods of `GAME` are functions of this package too: {links}.", "")
        places = {
            name: self.plain.defined[name][2]
            for name, value in values.items()
            if name not in methods and not inspect.ismodule(value)
        }
        for job, names in grouped(module, places).items():
            yield from (job, "-" * len(job), "")
            for name in names:
                yield from self._entry(name, *self.plain.defined[name][:2], values[name])

    def _entry(self, name, node, doc, value, inside=False):
        if not doc and not (inside and not isinstance(node, ast.FunctionDef)):
            logging.getLogger(__name__).warning(f"{self.arguments[0]}: {name} has no docstring")
        members = []
        if isinstance(node, ast.ClassDef):
            head = [f".. py:class:: {name}{_parameters(value)}"]
            bases = [b.__name__ for b in value.__bases__ if b.__name__ in self.plain.public]
            doc += "".join(
                f"\n\nIts base is `~ritualdice.{base}`."
                for base in bases
                if base in ritualdice.__all__
            )
            for member, entry in documented(node.body).items():
                is_setting = bases and "ClassVar" in ast.unparse(entry[0])
                if not member.startswith("_") and not is_setting:
                    is_unchecked = value is ritualdice.Game and member in _FOR_AUTHORS
                    told = entry[1] + (_UNCHECKED if is_unchecked else "")
                    members += self._entry(member, entry[0], told, None, inside=True)
        elif isinstance(node, ast.FunctionDef):
            head = self._function(node, inside)
        elif _is_alias(node):
            head = [f".. py:type:: {name}", f"   :canonical: {self.plain.of(node.value)}"]
        else:
            head = [f".. py:{'attribute' if inside else 'data'}:: {name}"]
            if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) != "Final":
                head.append(f"   :type: {self.plain.of(node.annotation)}")
        return [*head, "", *indented(doc), "", *indented("\n".join(members)), ""]

    def _function(self, node, inside):
        decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
        returns = self.plain.of(node.returns)
        if "property" in decorators:
            return [f".. py:property:: {node.name}", f"   :type: {returns}"]
        arguments = copy.deepcopy(node.args)
        if inside and "staticmethod" not in decorators:
            del (arguments.posonlyargs or arguments.args)[0]
        for argument in ast.walk(arguments):
            if isinstance(argument, ast.arg):
                argument.annotation = ast.Name(self.plain.of(argument.annotation))
        kind = "method" if inside else "function"
        flags = [f"   :{flag}:" for flag in ("staticmethod", "classmethod") if flag in decorators]
        return [f".. py:{kind}:: {node.name}({ast.unparse(arguments)}) -> {returns}", *flags]


def _parameters(cls):
    """A class's arguments, without the types that its fields show."""
    if not hasattr(cls, "__attrs_attrs__") or cls is ritualdice.Match:
        return ""
    parts = []
    for parameter in inspect.signature(cls).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        default = "" if parameter.default is parameter.empty else repr(parameter.default)
        is_plain = len(default) < 20 and "<" not in default and default != "NOTHING"
        parts.append(
            f"{parameter.name}={default if is_plain else '...'}" if default else parameter.name
        )
    return f"({', '.join(parts)})"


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
    return own_definitions(package)[name.partition(".")[0]][2].removesuffix(".__init__")


def setup(app):
    app.add_directive("api", Api)
    app.connect("missing-reference", _resolve)
    app.connect("viewcode-follow-imported", _defining_module)
    return {"parallel_read_safe": True}
