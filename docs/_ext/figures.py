"""Directives for pictures that are drawn from the code on every build."""

import contextlib
import doctest
import html
import io
import re

from docutils import nodes
from markup import Generated
from sphinx.util.docutils import SphinxDirective

from ritualdice import starboard


def _drawn(svg, kind="", viewer=None):
    # Sphinx's search highlight fails on words that are not drawn, and then marks nothing more.
    svg = re.sub("<(title|desc)>", r'<\1 class="nohighlight">', svg)
    seen_by = f' data-viewer="{html.escape(viewer)}"' if viewer else ""
    return nodes.raw("", f'<div class="drawn {kind}"{seen_by}>{svg}</div>', format="html")


class FigureFrom(Generated):
    """``.. figure-from:: module.function`` shows the SVG that it returns."""

    def run(self):
        self.env.note_reread()
        return [_drawn(self.call())]


class board(nodes.General, nodes.Element):
    """Where a board is to be drawn, once the whole page has been read."""


class Board(SphinxDirective):
    """``.. board:: Ann`` draws the ``table`` of the examples above, for Ann or a spectator."""

    optional_arguments = 1

    def run(self):
        self.env.note_reread()
        return [board(player=self.arguments[0] if self.arguments else None)]


def _draw_boards(app, page):
    if not page.next_node(board):
        return
    names = {"__name__": "__main__"}
    for node in list(page.findall(lambda node: isinstance(node, nodes.doctest_block | board))):
        if isinstance(node, board):
            view = names["table"].view(node["player"])
            node.replace_self(_drawn(starboard.board_svg(view), "board", node["player"]))
            continue
        for example in doctest.DocTestParser().get_examples(node.astext()):
            if example.exc_msg is None:
                with contextlib.redirect_stdout(io.StringIO()):
                    exec(example.source, names)


def setup(app):
    app.add_directive("figure-from", FigureFrom)
    app.add_directive("board", Board)
    app.connect("doctree-read", _draw_boards)
    return {"parallel_read_safe": True}
