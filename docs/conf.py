"""Sphinx settings."""

import doctest
import sys
from pathlib import Path

import ritualdice

FOLDERS = ("_ext", "cookbook", "studies", "tutorials")
sys.path[:0] = [str(Path(__file__).parent / folder) for folder in FOLDERS]

project = "ritualdice"
copyright = "2026, the ritualdice authors. The games belong to their own authors"
release = ritualdice.__version__

extensions = [
    *("sphinx.ext.doctest", "sphinx.ext.viewcode", "sphinx_copybutton"),
    *("api", "figures", "live", "reading", "reference"),
]
exclude_patterns = ["_build", "live"]
default_role = "py:obj"
add_module_names = False
python_use_unqualified_type_names = True
maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"
doctest_default_flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

html_theme = "furo"
html_title = "ritualdice"
html_static_path = ["_static"]
html_css_files = ["manual.css", "paper.css"]
html_js_files = [("manual.js", {"defer": "defer"})]
html_search_scorer = str(Path(__file__).parent / "_ext" / "search.js")
copybutton_prompt_text = r">>> |\.\.\. |\$ "
copybutton_prompt_is_regexp = True
