"""The live manual, which ``-t live`` turns on: examples that run, and a table for each game."""

import doctest
import html
import importlib
import json
import re
import shutil
import zipfile
from pathlib import Path

from docutils import nodes
from reference import rule_for
from sphinx.util.docutils import SphinxDirective

import ritualdice as rd
import ritualdice_examples
from ritualdice_examples.page_data import about_game

_DOCS = Path(__file__).parent.parent
_LIVE, _COOKBOOK = _DOCS / "live", _DOCS / "cookbook"
_PROGRAMS = Path(ritualdice_examples.__file__).parent
_PAGES = re.compile(r"index|concepts|guides/(examples|variants|laws)|\w+/rulebook|cookbook/\w+")
_PACKAGES = ("ritualdice", "attr", "attrs", "cattrs", "typing_extensions", "markdown_it", "mdurl")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip")
_EXTRAS = {
    "testing": r"\b(testing|check_laws|hypothesis)\b",
    "lab": r"\bplot\w*\(|\b(jobs|progress)=",
}
"""The signs that an example needs an extra."""


class play(nodes.General, nodes.Element):
    """Where a table goes, once the rules that it links to have been read."""


class Play(SphinxDirective):
    """``.. play:: roses`` is that game's table. Its contents show where the table cannot."""

    required_arguments = 1
    has_content = True

    def run(self):
        return [play("", *self.parse_content_to_nodes(), game=self.arguments[0])]


def _is_live(app):
    return app.tags.has("live") and app.builder.format == "html"


def _around(inner, attribute, data, **attributes):
    """Some nodes inside a ``div`` that carries `data` for a script."""
    attributes[attribute] = json.dumps(data)
    written = " ".join(f'{name}="{html.escape(value)}"' for name, value in attributes.items())
    opening, closing = (nodes.raw("", tag, format="html") for tag in (f"<div {written}>", "</div>"))
    return [opening, *inner, closing]


def _about(app, page, name):
    """What a table needs before Python has loaded, and the page for each refusal's code."""
    labels = app.env.domains["std"].labels
    links = {}
    for code in (*rd.GAMES[name].refusal_codes, *rule_for(name)):
        if (label := rule_for(name).get(code)) in labels:
            target, anchor, title = labels[label]
        else:
            target, anchor, title = f"{name}/rulebook", "", "The rules"
        links[code] = [f"{app.builder.get_relative_uri(page, target)}#{anchor}", title]
    reference = app.builder.get_relative_uri(page, f"{name}/reference")
    links["notation_error"] = [f"{reference}#notation", "Notation"]
    rulebook = app.builder.get_relative_uri(page, f"{name}/rulebook")
    about = about_game(rd.GAMES[name])
    return {"game": name, "about": about, "links": links, "rulebook": rulebook}


def _is_recipe(path):
    return path.parent == _COOKBOOK.resolve() and path.stem.partition("_")[0] in rd.GAMES


def _example(app, page, block):
    """What the page's script must know of a block of code, if the reader can run it."""
    if isinstance(block, nodes.doctest_block):
        examples = doctest.DocTestParser().get_examples(block.astext())
        about = {"source": "".join(example.source for example in examples).rstrip()}
    elif _is_recipe(path := Path(block.get("source", "")).resolve()):
        file = {"path": path.name, "text": path.read_text(encoding="utf-8")}
        base = _about(app, page, path.stem.partition("_")[0])
        table = {"links": base["links"], "rulebook": base["rulebook"]}
        about = {"source": block.astext().rstrip(), "file": file, "table": table}
        if about["source"] not in file["text"]:
            raise ValueError(f"To be edited, a recipe must show one whole stretch of {path.name}.")
    else:
        return None
    for extra, sign in _EXTRAS.items():
        if re.search(sign, about["source"]):
            about["needs"] = f"the library with its {extra} extra"
    return about


def _enliven(app, tree, page):
    for node in list(tree.findall(play)):
        shown = node.children
        if _is_live(app):
            shown = _around(shown, "data-about", _about(app, page, node["game"]), id="table")
        node.parent.replace(node, shown)
    if _is_live(app) and _PAGES.fullmatch(page):
        is_code = (nodes.doctest_block, nodes.literal_block)
        for block in list(tree.findall(lambda node: isinstance(node, is_code))):
            if about := _example(app, page, block):
                wrapped = _around([block.deepcopy()], "data-example", about, **{"class": "example"})
                block.parent.replace(block, wrapped)


def _add_scripts(app, page, template, context, tree):
    for mark, name in (("data-about", "play"), ("data-example", "examples")):
        if _is_live(app) and f'{mark}="' in context.get("body", ""):
            app.add_css_file("live/table.css")
            app.add_css_file("live/seat.css")
            app.add_css_file(f"live/{name}.css")
            app.add_js_file(f"live/{name}.js", type="module")


def _copy_runtime(app, error):
    """Put the scripts, Pyodide and all the Python that they run in the site's own folder."""
    if error or not _is_live(app):
        return
    folder = Path(app.outdir) / "_static" / "live"
    for scripts in _PROGRAMS / "page", _LIVE / "page":
        shutil.copytree(scripts, folder, dirs_exist_ok=True)
    (folder / "pyodide").mkdir(exist_ok=True)
    for pattern in _RUNTIME:
        for path in (_LIVE / "node_modules" / "pyodide").glob(pattern):
            shutil.copy2(path, folder / "pyodide")
    with zipfile.ZipFile(folder / "library.zip", "w", zipfile.ZIP_DEFLATED) as library:
        for path, name in _python_files():
            library.write(path, name)


def _python_files():
    for package in map(importlib.import_module, _PACKAGES):
        path = Path(package.__file__)
        if path.stem != "__init__":
            yield path, path.name
            continue
        for module in sorted(path.parent.rglob("*.py")):
            yield module, module.relative_to(path.parent.parent)
    # The folders below it are the hosts and adapters, which a browser cannot run.
    yield from (
        (path, path.relative_to(_PROGRAMS.parent)) for path in sorted(_PROGRAMS.glob("*.py"))
    )
    for folder in _LIVE / "python", _COOKBOOK:
        yield from ((path, path.name) for path in sorted(folder.glob("*.py")))


def setup(app):
    app.add_directive("play", Play)
    app.connect("doctree-resolved", _enliven, priority=600)
    app.connect("html-page-context", _add_scripts)
    app.connect("build-finished", _copy_runtime)
    return {"parallel_read_safe": True}
