"""What a table tells its people."""

import contextlib
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal, TypeAlias

import attrs

from ritualdice._core import AnyMatch, InvalidInput, listed, printable
from ritualdice._core.data.convert import to_data
from ritualdice._core.storage.schemas import json_schema


@attrs.frozen
class Message:
    """One piece of news. Its text is plain, and may hold what players wrote."""

    seat: int | None
    """Who alone may read it, or ``None`` if it is for everyone. It is never a bot's seat."""
    text: str
    """What to show."""
    kind: Literal["story", "question", "warning", "notice"] = "notice"
    """An event of the game, a prompt, the reason why a move was not played, or the table's word."""
    number: int | None = None
    """For the story: the ``number`` that a snapshot gives the event."""
    by_stand_in: bool = False
    """For the story: whether it tells of a stand-in's move."""


News: TypeAlias = tuple[Message, ...]


def story(
    match: AnyMatch, since: int, first: int, people: Collection[int], by_stand_in: bool = False
) -> list[Message]:
    """The events after so many actions, numbered from `first`. What is public is told only once."""
    game, names, public = match.game, match.players, match.events(None, since)
    told = [
        Message(None, game.narrate(event, names), "story", number, by_stand_in)
        for number, event in enumerate(public, first)
    ]
    told += [
        Message(seat, text, "story", first + place, by_stand_in)
        for seat in people
        for place, text in secrets(match, match.events(seat, since), public)
    ]
    return sorted(told, key=lambda message: message.number or 0)


def secrets(
    match: AnyMatch, own: Sequence[Any], public: Sequence[Any]
) -> Iterator[tuple[int, str]]:
    """The place and the text of each of a seat's events that says more than the public one."""
    game, names = match.game, match.players
    for place, event in enumerate(own):
        if None in event.audience:
            continue
        text = game.narrate(event, names)
        if place >= len(public):
            yield place, text
        elif text != game.narrate(public[place], names):
            is_said = public[place].words == event.words
            yield place, game.narrate(attrs.evolve(event, words=""), names) if is_said else text


def questions(
    before: AnyMatch, match: AnyMatch, people: Collection[int], afresh: Collection[int]
) -> Iterator[Message]:
    """The prompt of each person who has a new question, or a new chance out of turn.

    Those who are asked `afresh` have one, even if it is in the same words as their last.
    """
    game, awaited = match.game, match.awaiting
    public = printable(game.prompt(match.view(None)))
    is_for_a_person = any(seat in afresh for seat in people if seat in awaited)
    if is_for_a_person and (before is match or before.awaiting != awaited):
        yield Message(None, public, "question")
    for seat in people:
        if seat in awaited:
            prompt = game.prompt(match.view(seat))
            if seat in afresh or prompt != game.prompt(before.view(seat)):
                yield Message(seat, printable(prompt), "question")
        elif chances := match.legal_actions(seat):
            had = () if seat in afresh else before.legal_actions(seat)
            is_new = chances != had and not set(had).issuperset(chances)
            if is_new and (prompt := printable(game.prompt(match.view(seat)))) != public:
                yield Message(seat, prompt, "question")


def house(match: AnyMatch) -> Iterator[Message]:
    """How this table differs from the game as it comes: a variant's rules, and the switches."""
    game = match.game
    for rule in game.house_rules:
        yield Message(None, printable(rule))
    usual, chosen = to_data(game.rules_type()), to_data(match.state.rules)
    with contextlib.suppress(InvalidInput):  # A game may settle a switch by the table's size.
        usual = to_data(game.new_game(match.players).rules)
    if changed := [name for name in chosen if chosen[name] != usual[name]]:
        fields = json_schema(game.rules_type)["properties"]
        lines = [_switch(name, fields[name], chosen[name]) for name in changed]
        yield Message(None, printable("\n".join(["This table plays with these settings.", *lines])))


def _switch(name: str, field: dict[str, Any], value: object) -> str:
    """A switch with the label and the help that it has in the form for a new game."""
    label, meaning = field.get("title", _setting(name)), field.get("description", "")
    return f"- {label}: {_setting(value)}. {meaning}".rstrip()


def _setting(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "not set", True: "yes", False: "no"}[value]
    if isinstance(value, list) and all(isinstance(item, str | int) for item in value):
        return listed(map(_setting, value)) or "none"
    return "this table's own" if isinstance(value, list | dict) else str(value).replace("_", " ")
