"""How to play, as Markdown: a game's own text, and then what each of its variants adds."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import attrs

from ..basics.english import listed
from ..data.captions import Caption
from ..shapes.checks import require_type
from ..shapes.docstrings import class_help, field_help
from ..shapes.shapes import members_of, stored_choice, tag_of
from .parts import Parts, Section

_OURS = "\N{DAGGER}"
_FOOTNOTE = f"{_OURS} This rule is not the author's: it fills a gap, or this table has chosen it."
_OVERRULED = "A house rule below decides who wins."
_HOW_TO_WIN = re.compile(r"^## How to win\n.*?(?=^## |\Z)", re.MULTILINE | re.DOTALL)


def rules_text(game: Parts, rules: Any) -> str:
    """The whole text, under these switches."""
    text = game.rules_text(rules) if game.rules_text else ""
    require_type(text, str, "The result of rules_text")
    parts = [f"# {game.title or game.name}", text.strip(), _FOOTNOTE if _OURS in text else ""]
    for section in sections_of(game):
        parts += _paragraphs(section, rules, game.captions)
    return "\n\n".join(filter(None, parts)) + "\n"


def sections_of(game: Parts) -> tuple[Section, ...]:
    """What follows a game's own text. If it has none, its docstrings serve."""
    if game.lineage:
        return game.lineage.sections  # type: ignore[no-any-return]
    if game.rules_text:
        return (Section("About this game", game.about, (), ()),) if game.about else ()
    switches = tuple(attrs.fields_dict(game.rules_type))
    return (Section("How to play", game.about, members_of(game.action_type), switches),)


def with_house_goal(text: Callable[[Any], str], rules: Any) -> str:
    """A game's text, without its own answer to who wins."""
    return _HOW_TO_WIN.sub(f"## How to win\n\n{_OVERRULED}\n\n", text(rules))


def without_goal(section: Section, goal: str) -> Section:
    """A section, without its ``about`` if that has served as the goal."""
    return (
        section._replace(about=_OVERRULED) if section.about and section.about in goal else section
    )


def _paragraphs(section: Section, rules: Any, captions: Mapping[type, Caption]) -> Iterator[str]:
    yield f"## {section.heading}"
    yield section.about or "No description was written for these rules."
    moves = []
    for verb in section.verbs:
        written = captions[verb].help if verb in captions else None
        said = written if isinstance(written, str) else class_help(verb)
        moves.append(f"- **{tag_of(verb)}**{': ' if said else ''}{said}")
    yield "\n".join(moves)
    helps = field_help(type(rules))
    yield "\n".join(
        f"- **{_spaced(name)}**: {_setting(getattr(rules, name))}. {helps.get(name, '')}".rstrip()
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
