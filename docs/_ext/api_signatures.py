"""Signatures for the API reference, read from the source.

Autodoc reads them at run time, when an alias such as ``Space`` has been replaced by all that it
stands for.
"""

import ast
import copy
import importlib
import inspect

from markup import documented, own_definitions

import ritualdice

_OF_VARIANT = {
    **dict.fromkeys(("rules_type", "state_type", "view_type"), "type"),
    "verbs": "Iterable[ritualdice.authoring.Verb]",
    "asks": "Iterable[ritualdice.authoring.Asks]",
    "rolls": "Iterable[ritualdice.authoring.Throws]",
    "events": "Mapping[type, str | Callable[[Any, Sequence[str]], str]]",
}
"""Keywords of `Game.variant` whose real types are written for a type checker, and not a reader."""


class Plain(ast.NodeTransformer):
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
        if node.id not in self.own and (name := node.id.lstrip("_")) in ritualdice.__all__:
            return ast.Name(f"ritualdice.{name}")
        if node.id in self.public or not is_alias(definition):
            return node
        return self.visit(copy.deepcopy(definition.value))

    def of(self, annotation):
        return ast.unparse(self.visit(copy.deepcopy(annotation))).replace("_core.", "ritualdice.")

    def signature(self, function, *, is_bound):
        """A function's arguments and result, with each keyword that ``**`` stands for."""
        arguments = copy.deepcopy(function.args)
        if is_bound:
            del (arguments.posonlyargs or arguments.args)[0]
        if keywords := self._keywords(function):
            arguments.kwarg = None
            arguments.kwonlyargs += [ast.arg(name, kind) for name, kind in keywords.items()]
            arguments.kw_defaults += [ast.Constant(...)] * len(keywords)
        for argument in ast.walk(arguments):
            if isinstance(argument, ast.arg) and argument.annotation:
                argument.annotation = ast.Name(self.of(argument.annotation))
        result = ast.Name("Game") if function.name == "variant" else function.returns
        returns = f" -> {self.of(result)}" if result else ""
        return f"({ast.unparse(arguments)}){returns}"

    def _keywords(self, function):
        if function.name == "variant":
            own = {name: ast.parse(kind, mode="eval").body for name, kind in _OF_VARIANT.items()}
            return own | self._keys_of(ast.Name("Additions")) | own
        match function.args.kwarg:
            case ast.arg(annotation=ast.Subscript(value=ast.Name("Unpack"), slice=typed_dict)):
                return self._keys_of(typed_dict)
        return {}

    def _keys_of(self, typed_dict):
        """The annotation of each key of a `TypedDict` and its bases."""
        name = ast.unparse(typed_dict).partition("[")[0]
        if name in ("TypedDict", "Generic"):
            return {}
        node = self.defined[name][0]
        keys = {key: line.annotation for key, (line, _) in documented(node.body).items()}
        for base in node.bases:
            keys |= self._keys_of(base)
        return keys


def is_alias(node):
    return isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias"


def parameters(cls):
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
