"""Directives for a game's reference page: its notation, its switches and its refusals."""

import importlib
import inspect
import re
from typing import Literal, get_args, get_origin, get_type_hints

import attrs
from docutils import nodes
from markdown_it import MarkdownIt
from markup import Generated, definitions, documented, indented, list_table

from ritualdice import Range
from ritualdice._core import Common, Reason, listed
from ritualdice._core.basics.limits import MAX_NUMBER
from ritualdice._core.notation.writing import usage
from ritualdice._core.shapes.annotations import unwrap
from ritualdice._core.shapes.shapes import members_of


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
    """``.. switches:: roses`` makes the table of a game's switches.

    Its content names each switch, with what the author says indented below the name. The switch's
    meaning, its values, its default and the house rule come from the code.
    """

    has_content = True

    def text(self):
        rules = self.package.Rules
        docs = documented(definitions(self.package.__name__)["Rules"][0].body)
        hints = get_type_hints(rules, include_extras=True)
        names = [field.name for field in attrs.fields(rules)]
        said = self._what_the_author_says()
        if unmatched := set(said) ^ set(names):
            raise self.error(f"Only the page or only the code has {listed(sorted(unmatched))}.")
        usual, advised = rules(), self._house_rules()
        rows = [["Switch", "The author says", "Default", "House rule"]]
        for name, words in said.items():
            default, house = getattr(usual, name), getattr(advised, name)
            about = f"``{name}``: {docs[name][1]} {_allowed(hints[name])}"
            rows.append([about, words, _value(default), "" if house == default else _value(house)])
        return list_table([row[:3] for row in rows] if advised == usual else rows, "switches")

    def _what_the_author_says(self):
        said = {}
        for line in filter(str.strip, self.content):
            if line[0].isspace():
                said[next(reversed(said))] += line
            else:
                said[line.strip("` ")] = ""
        return said

    def _house_rules(self):
        advised, *others = map(self.package.GAME.recommended, self.package.GAME.player_counts[:4])
        if any(other != advised for other in others):
            raise self.error("The house rules differ by the size of the table.")
        return advised


def _value(value):
    """A value as it is written in Python, if it is short enough for a cell."""
    if isinstance(value, tuple) and len(value) <= 6:
        return ", ".join(map(_value, value)) or "``()``"
    if isinstance(value, bool | int | str | None):
        return f"``{value!r}``".replace("'", '"')
    return "the rulebook's"


def _allowed(annotation):
    """The values of a switch, where they are not plain from its meaning."""
    base, marks = unwrap(annotation)
    kinds = []
    for member in members_of(base):
        kind, own_marks = unwrap(member)
        bounds = next((mark for mark in (*own_marks, *marks) if isinstance(mark, Range)), None)
        if get_origin(kind) is Literal:
            kinds += map(_value, get_args(kind))
        elif kind is type(None):
            kinds.append("``None``")
        elif bounds:
            span = _span(bounds)
            kinds.append(f"a number from {span}" if kind is int else f"{span} items")
    return f"It takes {listed(kinds, 'or')}." if set(kinds) - {"``None``"} else ""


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
    """``.. rules-text:: ravens`` shows the default rules. Each † leads to the rulings."""

    def run(self):
        self.env.note_reread()
        text = self.package.GAME.rules_text()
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
