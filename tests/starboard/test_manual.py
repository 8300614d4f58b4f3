"""The tables that are written out in the rulebook's source, against the author's text."""

import re
from pathlib import Path

from tests.starboard.drawn import AS_WRITTEN, DIE, FIGHTERS, LINES

PAGE = (Path(__file__).parents[2] / "docs/starboard/rulebook.rst").read_text(encoding="utf-8")


def test_the_attack_table():
    rows = re.findall(r"^\*\*([a-z ]+)\*\* +((?:[WLSD] *){7})$", PAGE, re.MULTILINE)
    assert [(name.replace(" ", "_"), cells.split()) for name, cells in rows] == [
        (attacker, [AS_WRITTEN[attacker, defender][0].upper() for defender in FIGHTERS])
        for attacker in FIGHTERS
    ]


def test_the_die():
    (gives,) = re.findall("^Gives +(.*)$", PAGE, re.MULTILINE)
    assert tuple(gives.split()) == DIE


def test_the_lines_of_the_star():
    assert re.findall(r"\b[A-E](?:-[A-E]{1,2}){3}", PAGE) == [n.replace(" ", "-") for n in LINES]
