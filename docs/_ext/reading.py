"""A rulebook can be read with its code hidden. What was said at the table then stands in for it."""

import contextlib
import doctest
import io
import re
from unittest import mock

from docutils import nodes
from lesson import Table

_SWITCH = '<label class="code-switch"><input type="checkbox" id="hide-code"> Hide the code</label>'
_AT_THE_TABLE = re.compile(r"\.(say|roll|show)\(")
_REFUSAL_CODE = re.compile(r"^Refused \(\w+\)", re.MULTILINE)


class _Retold(Table):
    """A table that says which move it refused, since the reader cannot see the code."""

    def say(self, player, *lines, quietly=False):
        for line in lines:
            with _trying(f"{player} tries “{line}”."):
                super().say(player, line, quietly=quietly)

    def roll(self, *values, quietly=False):
        with _trying(f"The dice are given as {', '.join(map(str, values))}."):
            super().roll(*values, quietly=quietly)


@contextlib.contextmanager
def _trying(move):
    with contextlib.redirect_stdout(io.StringIO()) as heard:
        yield
    print(_REFUSAL_CODE.sub(lambda _: f"{move}\nRefused", heard.getvalue()), end="")


def _told(block, names):
    """Run an example, and give what its table prints."""
    told = ""
    for example in doctest.DocTestParser().get_examples(block.astext()):
        if example.exc_msg is None:
            with contextlib.redirect_stdout(io.StringIO()) as heard:
                exec(example.source, names)
            if _AT_THE_TABLE.search(example.source) and example.want:
                told += heard.getvalue()
    return told.rstrip()


def _add_switch(app, page, name):
    if app.builder.format != "html" or not name.endswith("/rulebook"):
        return
    page.next_node(nodes.section).insert(1, nodes.raw("", _SWITCH, format="html"))
    names = {"__name__": "__main__"}
    with mock.patch("lesson.Table", _Retold):
        for block in list(page.findall(nodes.doctest_block)):
            if told := _told(block, names):
                paragraph = nodes.paragraph(told, told, classes=["told"])
                block.parent.insert(block.parent.index(block) + 1, paragraph)


def setup(app):
    app.connect("doctree-resolved", _add_switch)
    return {"parallel_read_safe": True}
