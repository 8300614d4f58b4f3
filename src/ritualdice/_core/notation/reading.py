"""Reading an action from a line of notation, led by the fields of its class."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

import attrs

from ..basics.english import NONE, listed, nearest, shown, suggestion
from ..basics.errors import InvalidInput, NotationError
from ..basics.limits import MAX_DIGITS
from ..basics.names import find_spelling, name_key, spelling_key
from ..shapes.checks import fault_finder
from ..shapes.shapes import Field, Items, Maybe, Record, SeatNumber, Shape, Text, Whole, tag_of
from ..values.bases import BaseAction, BaseView
from .tokens import Group, Item, Word, split
from .writing import Layout, argument_usage, layout_of, usage, vocabulary

A = TypeVar("A", bound=BaseAction)
_Queue: TypeAlias = deque[Item]

_NUMBER = re.compile(rf"[+-]?\d{{1,{MAX_DIGITS}}}")
_SEAT = re.compile(r"#(\d{1,9})")
_LONGEST_PHRASE = 12


def read_action(view: BaseView, text: str, classes: Sequence[type[A]]) -> A:
    """The action of the view's seat that a line stands for."""
    if view.seat is None:
        raise NotationError("A spectator cannot act: parse the text with a seat's view.")
    group, words = split(text)
    cls = _take_verb(group, classes)
    try:
        action = cls(seat=view.seat, words=words, **_arguments(cls, group, view))
    except (NotationError, InvalidInput) as error:
        raise NotationError(f"{error} The form is: {usage(cls)}") from None
    if fault := fault_finder(type(action))(action, len(view.players)):
        raise NotationError(fault.about(tag_of(cls)))
    return action


def _take_verb(group: Group, classes: Sequence[type[A]]) -> type[A]:
    verbs = {tag_of(cls): cls for cls in classes}
    spellings = verbs | {spelling: cls for cls in classes for spelling in cls.spellings}
    queue = deque(group.items)
    if not queue or not isinstance(first := queue[0], Word):
        raise NotationError(f"An action starts with a verb: {listed(verbs, 'or')}.")
    if (verb := _take_phrase(queue, spellings)) is None:
        form = usage(verbs[nearest(first.text, verbs)])
        raise NotationError(
            f"{shown(first.text)} is not a verb. Did you mean {form!r}? "
            f"The verbs are {listed(verbs)}."
        )
    group.items = list(queue)
    return spellings[verb]


def _take_phrase(queue: _Queue, words: Mapping[str, object]) -> str | None:
    """Take the longest run of bare words, or the one quoted word, that is in the vocabulary."""
    run: list[str] = []
    for item in queue:
        if not isinstance(item, Word) or item.quoted or len(run) == _LONGEST_PHRASE:
            break
        run.append(item.text)
    first = queue[0]
    found = find_spelling(first.text, words) if isinstance(first, Word) else None
    length, phrases = 1, {spelling_key(word): word for word in words}
    for more in range(2, len(run) + 1):
        if (phrase := spelling_key(" ".join(run[:more]))) in phrases and phrases[phrase] != found:
            found, length = phrases[phrase], more
    for _ in range(length if found is not None else 0):
        queue.popleft()
    return found


def _arguments(cls: type, group: Group, view: BaseView) -> dict[str, Any]:
    layout = layout_of(cls)
    given = _keyed_arguments(layout, group, view)
    queue = deque(group.items)
    ordered = [field for field in layout.ordered if field.name not in given]
    for index, field in enumerate(ordered):
        following = ordered[index + 1 : index + 2]
        if not queue and field.default is not attrs.NOTHING:
            continue
        if isinstance(field.shape, Items) and field is layout.ordered[-1]:
            given[field.name] = _take_all(field.shape, field.name, queue, view)
        elif isinstance(field.shape, Maybe) and _left_out(field, following, queue, view):
            given[field.name] = None
        elif queue:
            given[field.name] = _take(field.shape, field.name, queue, view)
    for field in (*layout.ordered, *layout.keyed):
        if field.name not in given and field.default is attrs.NOTHING:
            raise NotationError(f"The {_label(field.name)} is missing.")
    if queue:
        raise NotationError(f"{_shown(queue[0])} is one too many. Narration goes after a colon.")
    return given


def _keyed_arguments(layout: Layout, group: Group, view: BaseView) -> dict[str, Any]:
    addressed = layout.keyed if layout.pairs else (*layout.ordered, *layout.keyed)
    fields = {field.name: field for field in addressed}
    given: dict[str, Any] = {}
    pairs = []
    for key, item in group.keyed:
        name = None if layout.pairs and key.quoted else find_spelling(key.text, fields)
        if name in given:
            raise NotationError(f"The {_label(name)} is given twice.")
        if name is not None:
            given[name] = _take(fields[name].shape, name, deque([item]), view)
        elif layout.pairs:
            pairs.append((key.text, _take(Text(is_name=False), key.text, deque([item]), view)))
        else:
            raise NotationError(f"{shown(key.text)} is not a key. {suggestion(key.text, fields)}")
    return {**given, layout.pairs.name: tuple(pairs)} if layout.pairs else given


def _left_out(field: Field, following: list[Field], queue: _Queue, view: BaseView) -> bool:
    """Whether an optional argument is absent: nothing is left, or only the next one fits."""

    def fits(candidate: Field) -> bool:
        try:
            _take(candidate.shape, candidate.name, queue.copy(), view)
        except NotationError:
            return False
        return True

    return not queue or (not fits(field) and any(map(fits, following)))


def _take_all(shape: Items, name: str, queue: _Queue, view: BaseView) -> tuple[object, ...]:
    values: list[object] = []
    while queue:
        values.append(_take(shape.at(len(values)), name, queue, view))
    return tuple(values)


def _take(shape: Shape, name: str, queue: _Queue, view: BaseView) -> object:
    """Take one value from the front of the queue."""
    item = queue[0]
    if isinstance(shape, Maybe):
        if isinstance(item, Word) and not item.quoted and item.text.casefold() == NONE:
            queue.popleft()
            return None
        return _take(shape.inner, name, queue, view)
    words = vocabulary(shape, view)
    is_open = shape.spelled is None or shape.spelled.open
    is_literal = isinstance(shape, Text) and is_open and isinstance(item, Word) and item.quoted
    if words and not is_literal and (word := _take_phrase(queue, words)) is not None:
        return words[word]
    queue.popleft()
    match shape, item:
        case SeatNumber(), Word() as player:
            return _seat(player, view.players)
        case Whole(), Word(text) if _NUMBER.fullmatch(text):
            return int(text)
        case Whole(), _:
            raise NotationError(
                f"The {_label(name)} is a whole number of at most {MAX_DIGITS} digits, "
                f"not {_shown(item)}."
            )
        case Text(), Word(text) if is_open:
            return text
        case Items() as items, Word():
            return _take_all(items, name, deque([item]), view)
        case Items() as items, Group(inside, []):
            return _take_all(items, name, deque(inside), view)
        case Record(cls), Group() as group:
            return cls(**_arguments(cls, group, view))
    hints = [suggestion(item.text, words)] if isinstance(item, Word) and words else []
    if isinstance(shape, Record):
        hints.append(f"Write one out as ({argument_usage(shape.cls)}).")
    raise NotationError(" ".join([f"{_shown(item)} cannot be the {_label(name)}.", *hints]))


def _seat(word: Word, players: Sequence[str]) -> int:
    if not word.quoted and (number := _SEAT.fullmatch(word.text)):
        if int(number[1]) < len(players):
            return int(number[1])
        raise NotationError(f"The seats are #0 to #{len(players) - 1}, not {word.text}.")
    keys = [name_key(player) for player in players]
    if (key := name_key(word.text)) in keys:
        return keys.index(key)
    raise NotationError(
        f"No player is called {shown(word.text)}. {suggestion(word.text, players)} "
        "Quote a name that has spaces."
    )


def _label(name: str | None) -> str:
    return str(name).replace("_", " ")


def _shown(item: Item) -> str:
    return shown(item.text) if isinstance(item, Word) else "What is in brackets"
