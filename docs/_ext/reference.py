"""Directives for a game's reference page: its notation, its switches and its refusals."""

import importlib
import inspect
import re
from typing import ClassVar, get_args

from docutils import nodes
from markdown_it import MarkdownIt
from markup import Generated, definitions, documented, indented, list_table

from ritualdice._core import Common, Reason, listed
from ritualdice._core.basics.limits import MAX_NUMBER
from ritualdice._core.notation.writing import usage
from ritualdice._core.shapes.shapes import Flag, Items, Maybe, OneOf, Whole, fields_of


class Notation(Generated):
    """``.. notation:: roses`` lists each verb's form, with its class's docstring."""

    def text(self):
        for action in get_args(self.package.Action):
            doc = inspect.getdoc(action).split("\n\n")[0]
            others = listed((f"``{spelling}``" for spelling in action.spellings), "or")
            also = f" Also typed {others}." if others else ""
            yield f"``{usage(action)}``"
            yield from indented(f":class:`~{self.package.__name__}.{action.__name__}`. {doc}{also}")
            yield ""


class Switches(Generated):
    """``.. switches:: roses`` lists each field of the game's rules, its values and its default."""

    def text(self):
        docs = documented(definitions(self.package.__name__)["Rules"][0].body)
        for field in fields_of(self.package.Rules):
            yield f"``{field.name}``"
            yield from indented(f"{docs[field.name][1]} {_values(field.shape, field.default)}")
            yield ""


def _values(shape, default):
    if not isinstance(shape, Flag | Items | Maybe | OneOf | Whole):
        return "By default it is the rulebook's."
    return f"{_allowed(shape)} Default: ``{default!r}``.".replace("'", '"').strip()


def _allowed(shape):
    match shape:
        case OneOf(values):
            return f"One of {', '.join(f'``{word!r}``' for word in values)}."
        case Whole(bounds):
            return f"From {_span(bounds)}."
        case Items(length=length):
            return f"From {_span(length)} items."
        case Maybe(inner):
            return f"{_allowed(inner)[:-1]}, or ``None``."
    return ""


def _span(bounds):
    return f"{bounds.low:,} " + ("up" if bounds.high == MAX_NUMBER else f"to {bounds.high:,}")


class Refusals(Generated):
    """``.. refusals:: roses`` lists a game's own codes, and ``common`` those of every game."""

    def text(self):
        is_common = self.arguments[0] == "common"
        reasons = Common if is_common else _reasons(self.package.__name__)
        rules = {} if is_common else rule_for(self.arguments[0])
        for reason in reasons:
            message = re.sub(
                r"\{(\w+)[^}]*\}", lambda m: f"\\ *{m[1].replace('_', ' ')}*\\ ", reason.value
            )
            code = reason.name.lower()
            see = f" See :ref:`{rules[code]}`." if code in rules else ""
            yield from (f"``{code}``", *indented(message + see), "")


def rule_for(game):
    """The label of the rulebook's section for each of a game's refusal codes."""
    return getattr(importlib.import_module(f"{game}_figures"), "RULE_FOR", {})


def _reasons(package):
    return next(cls for cls in Reason.__subclasses__() if cls.__module__.startswith(f"{package}."))


class TableFrom(Generated):
    """``.. table-from:: module.function`` shows the rows that it returns, the header first."""

    def text(self):
        return list_table(self.call())


class RulesText(Generated):
    """``.. rules-text:: ravens`` shows the recommended rules. Each † leads to the rulings."""

    option_spec: ClassVar = {"players": int}

    def run(self):
        self.env.note_reread()
        game = self.package.GAME
        text = game.rules_text(game.recommended(self.options.get("players", 4)))
        markdown = MarkdownIt("js-default")
        # The sheet has its own title, and its headings stay out of the page's outline.
        tokens = markdown.parse(text.partition("\n")[2])
        for token in tokens:
            if token.type.startswith("heading_"):
                token.tag, token.attrs = "p", {"class": "rubric"} if token.nesting > 0 else {}
            elif token.type == "table_open":
                token.attrs = {"class": "docutils"}
        first, *others = markdown.renderer.render(tokens, markdown.options, {}).split("†")
        shown = [nodes.raw("", first, format="html")]
        for part in others:
            mark, _ = self.parse_inline(f":ref:`†<{self.arguments[0]}-rulings>`")
            shown += [nodes.inline("", "", *mark), nodes.raw("", part, format="html")]
        return shown


def setup(app):
    app.add_directive("rules-text", RulesText)
    app.add_directive("notation", Notation)
    app.add_directive("switches", Switches)
    app.add_directive("refusals", Refusals)
    app.add_directive("table-from", TableFrom)
    return {"parallel_read_safe": True}
