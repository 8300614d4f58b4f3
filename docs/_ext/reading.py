"""A rulebook can be read with its code hidden. What was said at the table then stands in for it."""

import doctest
import re

from docutils import nodes

_SWITCH = '<label class="code-switch"><input type="checkbox" id="hide-code"> Hide the code</label>'
_AT_THE_TABLE = re.compile(r"\.(say|roll|show)\(")
_REFUSAL_CODE = re.compile(r"^Refused \(\w+\)", re.MULTILINE)


def _told(block):
    """What an example's table prints, without its refusal codes."""
    examples = doctest.DocTestParser().get_examples(block.astext())
    heard = [e.want for e in examples if _AT_THE_TABLE.search(e.source) and e.exc_msg is None]
    return _REFUSAL_CODE.sub("Refused", "".join(heard)).replace("<BLANKLINE>", "").rstrip()


def _add_switch(app, page, name):
    if app.builder.format != "html" or not name.endswith("/rulebook"):
        return
    page.next_node(nodes.section).insert(1, nodes.raw("", _SWITCH, format="html"))
    for block in list(page.findall(nodes.doctest_block)):
        if told := _told(block):
            paragraph = nodes.paragraph(told, told, classes=["told"])
            block.parent.insert(block.parent.index(block) + 1, paragraph)


def setup(app):
    app.connect("doctree-resolved", _add_switch)
    return {"parallel_read_safe": True}
