"""What players read under a variant."""

import functools
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import attrs

from ..basics.english import named
from ..engine.endings import HouseEnding
from ..engine.variant import Variant
from ..shapes.shapes import members_of
from ..values.bases import BaseOutcome
from ..values.turns import plain_ending, waiting
from .events import Narrator, Texts
from .prompts import labels, listed_prompt, sentences
from .words import QUOTING, Rulebook, Section, Words

_OVERRULED = "A house rule above decides who wins."
_NO_GOAL = "A house rule decides who wins. Ask whoever chose it."


def house_words(
    below: Words, variant: Variant, own: Mapping[str, Any], about: str, events: Texts
) -> Words:
    """The words of a variant that has its `own` parts in place of the game's."""
    plain = attrs.evolve(below, **own)
    texts = {HouseEnding: _ending, **events} if variant.decides else dict(events)
    section = _section(variant, own.get("title"), about, variant.decides and "goal" not in own)
    plain = attrs.evolve(
        plain,
        captions={**below.captions, **own.get("captions", {})},
        describe=Narrator(texts, plain.describe).describe if texts else plain.describe,
        house_rules=(section, *below.house_rules),
    )
    if variant.decides:
        plain = _with_new_goal(plain, below, variant)
    wording = _Wording(variant, plain)
    has_news = variant.decides or variant.asks
    prompt = wording.prompt if has_news or variant.relists or variant.rolls else plain.prompt
    return attrs.evolve(
        plain,
        heading=wording.heading if has_news else plain.heading,
        prompt=prompt if plain.prompt is below.prompt else _quoting(plain.prompt),
        summary=plain.summary if plain.summary is below.summary else _quoting(plain.summary),
    )


@attrs.frozen(eq=False, repr=False)
class _Wording:
    """Keeps the prompt and the heading in step with what a variant asks, lists and decides."""

    variant: Variant
    plain: Words

    def heading(self, view: Any) -> str:
        if self.variant.decides and view.house_winners is not None:
            return plain_ending(BaseOutcome(view.house_winners), view.players)
        if asks := self.variant.asked(view):
            return f"{_capital(asks.now)}: {named(view.awaiting, view.players)} to play."
        return self.plain.heading(view) if self.plain.heading else ""

    def prompt(self, view: Any) -> str:
        variant, usual, seat = self.variant, self.plain.prompt, view.seat
        if variant.decides and view.house_winners is not None:
            return self.heading(view)
        state = variant.fitting(view, Random(0))
        if not view.awaiting:
            return usual(view) if variant.chance(state) is None else waiting(view)
        if asks := variant.asked(view):
            listed = () if seat is None else asks.order.options(state, seat)
            return f"{_capital(asks.now)}. {self._offer(view, listed)}"
        if seat is None:
            return usual(view)
        now, before = variant.options(state, seat), {*variant.below.options(state, seat)}
        if {*now} == before:
            return usual(view)
        old_verbs = {*map(type, before)}
        if before and before == {action for action in now if type(action) in old_verbs}:
            more = labels(view, [a for a in now if a not in before], self.plain.captions)
            return f"{usual(view)} You may also choose {more}."
        return self._offer(view, now)

    def _offer(self, view: Any, listed: tuple[Any, ...]) -> str:
        role = self.plain.role(view) if self.plain.role and view.seat is not None else ""
        return sentences(role, listed_prompt(view, listed, self.plain.captions))


def _section(variant: Variant, title: str | None, about: str, is_goal: bool) -> Section:
    plain, below = variant.plain, variant.below
    verbs = [v for v in members_of(plain.action_type) if v not in members_of(below.action_type)]
    old = attrs.fields_dict(below.rules_type)
    switches = [name for name in attrs.fields_dict(plain.rules_type) if name not in old]
    return Section(title or plain.name.replace("_", " "), about, (*verbs,), (*switches,), is_goal)


def _with_new_goal(words: Words, below: Words, variant: Variant) -> Words:
    """The words without the old answers to who wins. A ``winners`` below may still be deciding."""
    own, *older = words.house_rules
    goal = own.about or _NO_GOAL
    if variant.inherits_winners:
        goal = sentences(goal, *(section.about for section in older if section.is_goal))
    else:
        older = [*map(_overruled, older)]
    text = words.rules_text
    return attrs.evolve(
        words,
        goal=(lambda view: goal) if own.is_goal else words.goal,
        rules_text=functools.partial(_without_goal, text)
        if text and text is below.rules_text
        else text,
        section=words.section and _overruled(words.section),
        house_rules=(own, *older),
    )


def _overruled(section: Section) -> Section:
    return section._replace(about=_OVERRULED, is_goal=False) if section.is_goal else section


def _without_goal(rules_text: Callable[[Any], Rulebook | str], rules: Any) -> Rulebook | str:
    text = rules_text(rules)
    return text._replace(how_to_win=_OVERRULED) if isinstance(text, Rulebook) else text


def _quoting(write: Callable[[Any], str]) -> Callable[[Any], str]:
    """A variant's own prompt or summary, which may call the game's and add to it."""

    def written(view: Any) -> str:
        token = QUOTING.set(True)
        try:
            return write(view)
        finally:
            QUOTING.reset(token)

    return written


def _ending(event: HouseEnding, players: Any) -> str:
    return plain_ending(event.outcome, players)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
