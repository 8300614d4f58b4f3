"""How to play, as Markdown: each house rule, and then the game's own text."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from ..basics.english import listed, title_of
from ..data.captions import Caption
from ..shapes.checks import require_type
from ..shapes.docstrings import class_help, field_help
from ..shapes.shapes import stored_choice, tag_of
from .words import Rulebook, Section, Words

_OURS = "\N{DAGGER}"
_FOOTNOTE = f"{_OURS} This rule is not the author's: it fills a gap, or this table has chosen it."


def rules_text(title: str, words: Words, rules: Any) -> str:
    """The whole text, under these switches."""
    parts = [f"# {title}"]
    for section in words.house_rules:
        parts += f"## House rule: {section.title}", *_paragraphs(section, rules, words.captions)
        parts.append("This house rule overrides what follows.")
    text = words.rules_text(rules) if words.rules_text else ""
    if isinstance(text, Rulebook):
        opening, rest = text.opening, ["## How to win", text.how_to_win, text.how_to_play]
    else:
        require_type(text, str, "The result of rules_text")
        opening, rest = text, []
    parts += "## The game" if opening and words.house_rules else "", opening, *rest
    parts.append(_FOOTNOTE if any(_OURS in part for part in (opening, *rest)) else "")
    if words.section:
        parts += f"## {words.section.title}", *_paragraphs(words.section, rules, words.captions)
    return "\n\n".join(filter(None, map(str.strip, parts))) + "\n"


def _paragraphs(section: Section, rules: Any, captions: Mapping[type, Caption]) -> Iterator[str]:
    yield section.told
    moves = []
    for verb in section.verbs:
        caption = captions.get(verb)
        label = caption.label if caption and isinstance(caption.label, str) else None
        said = caption.help if caption and isinstance(caption.help, str) else class_help(verb)
        moves.append(f"- **{label or title_of(tag_of(verb))}**{': ' if said else ''}{said}")
    yield "\n".join(moves)
    helps = field_help(type(rules))
    yield "\n".join(
        f"- **{title_of(name)}**: {_setting(getattr(rules, name))}. {helps.get(name, '')}".rstrip()
        for name in section.switches
    )


def _spaced(name: object) -> str:
    return str(name).replace("_", " ")


def _setting(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return listed(map(_setting, value)) or "nothing"
    if attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False).items()
        return f"({', '.join(f'{_spaced(name)} {_setting(item)}' for name, item in fields)})"
    return _spaced(stored_choice(value))
