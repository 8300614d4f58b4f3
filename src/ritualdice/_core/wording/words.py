"""The parts of a game that players read."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, NamedTuple

import attrs

from ..data.captions import Caption
from ..engine.talk import Say
from .cards import SeatCard
from .events import Describe

QUOTING: ContextVar[str | None] = ContextVar("quoting", default=None)
"""Set while a variant writes its own prompt or summary. If it asks the game below for that text, it
is given the bare part: the odds, the heading and the picture are the variant's, and are added last.
The value is the variant's news, if it has any, which then stands for the game's prompt.
"""

_SAYING = Caption(
    "Say",
    "Talk to the table, in turn or out of it. It changes nothing in the game.",
    fields={"words": Caption("What do you say?", "Everyone hears it.")},
)


class Rulebook(NamedTuple):
    """A game's rules for its players, as Markdown, in parts that a variant can tell apart."""

    opening: str
    """What the game is about. It has no heading."""
    how_to_win: str
    """Who wins. It is given a heading, and is left out under a variant that changes who wins."""
    how_to_play: str
    """The rest, under headings of its own that start with ``##``."""


class Section(NamedTuple):
    """Rules that are told from docstrings: a variant's, or those of a game that has no text."""

    title: str
    about: str
    verbs: tuple[type, ...] = ()
    switches: tuple[str, ...] = ()
    is_goal: bool = False
    """Whether its `about` is what tells the players how to win."""

    @property
    def told(self) -> str:
        return self.about or "No description was written for these rules."


def _with_talk(captions: Mapping[Any, Caption]) -> Mapping[Any, Caption]:
    return {**captions, Say: captions.get(Say, _SAYING)}


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Words:
    """A game's text. Each function gives one part, and the parts are joined last."""

    describe: Describe
    summary: Callable[[Any], str]
    prompt: Callable[[Any], str]
    title: str = ""
    heading: Callable[[Any], str] | None = None
    picture: Callable[[Any], str] | None = None
    role: Callable[[Any], str] | None = None
    goal: Callable[[Any], str] | None = None
    seats: Callable[[Any, int], SeatCard] | None = None
    warning: Callable[[Any, Any, Any], str | None] | None = None
    captions: Mapping[Any, Caption] = attrs.field(factory=dict, converter=_with_talk)
    rules_text: Callable[[Any], Rulebook | str] | None = None
    section: Section | None = None
    """What follows the game's ``rules_text``, or stands in for it."""
    house_rules: tuple[Section, ...] = ()
    """A section for each variant, from the top down."""
