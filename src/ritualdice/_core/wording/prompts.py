"""Prompts that the core can write for any game, from what is listed and from its odds."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..basics.english import listed, title_of
from ..data.captions import Caption, label_of
from ..notation.writing import write_action
from ..shapes.shapes import tag_of
from ..values.bases import BaseAction, BaseView
from ..values.turns import waiting


def listed_prompt(
    view: BaseView, actions: Sequence[BaseAction], captions: Mapping[type, Caption]
) -> str:
    """A prompt that says only whom the game waits on, and which verbs are open."""
    return sentences(
        "" if view.seat in view.awaiting else waiting(view),
        f"You may choose {labels(view, actions, captions)}." if actions else "",
    )


def labels(view: BaseView, actions: Iterable[BaseAction], captions: Mapping[type, Caption]) -> str:
    """The verbs of some actions, as their buttons name them."""
    by_verb: dict[type, list[Any]] = {}
    for action in actions:
        by_verb.setdefault(type(action), []).append(action)
    names = (
        label_of(captions[verb], view, group) if verb in captions else title_of(tag_of(verb))
        for verb, group in by_verb.items()
    )
    return listed([f'"{name}"' for name in names], "or")


def sentences(*parts: str) -> str:
    """Those of the sentences that are not empty, on one line."""
    return " ".join(filter(None, parts))


def odds_line(
    view: BaseView,
    action: BaseAction,
    chances: Mapping[str, Fraction],
    captions: Mapping[type, Caption],
) -> str:
    """A gamble in its caption's words. Failing that, as it is typed, with each result's chance."""
    if (caption := captions.get(type(action))) and caption.odds:
        return caption.odds(view, action, chances)
    results = [f"{result} {'for certain' if p == 1 else p}" for result, p in chances.items()]
    return f"{write_action(view, action)}: {', '.join(results)}"


def with_odds(question: str, lines: Iterable[str]) -> str:
    """A question, and under it each different sentence of odds."""
    return "\n".join([question, *dict.fromkeys(lines)])
