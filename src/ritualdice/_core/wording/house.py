"""What players read under a variant."""

import functools
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

import attrs

from ..basics.english import named
from ..engine.endings import HouseEnding, held, holding, is_ending, unexplained
from ..engine.variant import Variant
from ..shapes.shapes import members_of
from ..values.bases import BaseOutcome
from ..values.copying import changed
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
    wording = _Wording(variant, plain, below.prompt)
    has_news = variant.decides or variant.asks
    prompt: Callable[[Any], str]
    if "prompt" in own:
        prompt = functools.partial(_quoting, own["prompt"], wording.news)
    else:
        prompt = wording.prompt if has_news or variant.relists or variant.rolls else below.prompt
    return attrs.evolve(
        plain,
        describe=wording.describe if variant.decides else plain.describe,
        heading=wording.heading if has_news or "heading" in own else below.heading,
        prompt=prompt,
        summary=functools.partial(_quoting, own["summary"], None)
        if "summary" in own
        else below.summary,
    )


@attrs.frozen(eq=False, repr=False)
class _Wording:
    """Keeps the text in step with what a variant asks, lists and decides."""

    variant: Variant
    plain: Words
    usual: Callable[[Any], str]
    """The prompt of the game below."""

    def describe(self, event: Any, players: Sequence[str]) -> str:
        told = changed(event, outcome=unexplained(event.outcome)) if is_ending(event) else event
        return self.plain.describe(told, players)

    def heading(self, view: Any) -> str:
        if view.house_winners is not None:
            return _proclaimed(view)
        if asks := self.variant.asked(view):
            return f"{_capital(asks.now)}: {named(view.awaiting, view.players)} to play."
        return self.plain.heading(self._unexplained(view)) if self.plain.heading else ""

    def news(self, view: Any) -> str:
        """The prompt while the variant's own ending, roll or question is due, and else nothing."""
        variant = self.variant
        if variant.decides and view.house_winners is not None:
            return _proclaimed(view)
        if not view.awaiting and variant.chance(variant.fitting(view, Random(0))) is not None:
            return waiting(view)
        if variant.decides and held(view):
            return self.usual(self._unexplained(view))
        if variant.asks and (asks := variant.asked(view)) and asks in variant.asks:
            state = variant.fitting(view, Random(0))
            listed = () if view.seat is None else asks.order.options(state, view.seat)
            return self._offer(view, listed)
        return ""

    def prompt(self, view: Any) -> str:
        variant, usual, seat = self.variant, self.usual, view.seat
        if news := self.news(view):
            return news
        if seat is None or not view.awaiting:
            return usual(view)
        state = variant.fitting(view, Random(0))
        now, before = variant.options(state, seat), {*variant.below.options(state, seat)}
        if {*now} == before:
            return usual(view)
        old_verbs = {*map(type, before)}
        if before and before == {action for action in now if type(action) in old_verbs}:
            more = labels(view, [a for a in now if a not in before], self.plain.captions)
            return f"{usual(view)} You may also choose {more}."
        return self._offer(view, now)

    def _unexplained(self, view: Any) -> Any:
        outcome = self.variant.judges and held(view)
        return holding(view, unexplained(outcome)) if outcome else view

    def _offer(self, view: Any, listed: tuple[Any, ...]) -> str:
        role = self.plain.role(view) if self.plain.role and view.seat is not None else ""
        question = f"{_capital(asks.now)}." if (asks := self.variant.asked(view)) else ""
        return sentences(question, role, listed_prompt(view, listed, self.plain.captions))


def _section(variant: Variant, title: str | None, about: str, is_goal: bool) -> Section:
    plain, below = variant.plain, variant.below
    verbs = [v for v in members_of(plain.action_type) if v not in members_of(below.action_type)]
    old = attrs.fields_dict(below.rules_type)
    switches = [name for name in attrs.fields_dict(plain.rules_type) if name not in old]
    return Section(title or plain.name.replace("_", " "), about, (*verbs,), (*switches,), is_goal)


def _with_new_goal(words: Words, below: Words, variant: Variant) -> Words:
    """The words without the old answers to who wins. A rule that ends the game is still told."""
    own, *older = words.house_rules
    goal = own.about or _NO_GOAL
    if variant.has_own_winners:
        older = [
            section._replace(is_goal=False) if under.ends else _overruled(section)
            for section, under in zip(older, variant.stack, strict=True)
        ]
    else:
        goal = sentences(goal, *(section.about for section in older if section.is_goal))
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


def _quoting(write: Callable[[Any], str], news: Callable[[Any], str] | None, view: Any) -> str:
    """A variant's own prompt or summary, which may call the game's and add to it."""
    token = QUOTING.set(news(view) if news else "")
    try:
        return write(view)
    finally:
        QUOTING.reset(token)


def _proclaimed(view: Any) -> str:
    return plain_ending(BaseOutcome(view.house_winners), view.players)


def _ending(event: HouseEnding, players: Sequence[str]) -> str:
    return plain_ending(event.outcome, players)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
