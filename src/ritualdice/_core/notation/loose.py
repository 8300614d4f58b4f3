"""Every way in which some loosely typed words can be the arguments of a verb.

Each word must be accounted for: as part of an argument, as an argument's noun, or as a small word.
Arguments may come in any order, except that those of one type keep theirs.
"""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from ..basics.english import NONE
from ..basics.errors import InvalidInput, NotationError
from ..basics.names import name_key, spelling_key, visible
from ..shapes.habits import habits_of
from ..shapes.shapes import Field, Flag, Items, Maybe, SeatNumber, Shape, Text, Whole
from ..values.bases import BaseView
from .strict import LONGEST_PHRASE, Reader
from .tokens import Item, Word
from .writing import key_of, layout_of, vocabulary

Arguments: TypeAlias = dict[str, Any]
_Found: TypeAlias = list[tuple[int, object]]
"""Values, each with the place after its last word."""

_ARTICLES = frozenset({"a", "an"})
_ONWARD = frozenset({"to", "onto", "into"})
_CUES = _ONWARD | {"on", "at", "as", "for", "of", "under", "with"}
SMALL_WORDS = _ARTICLES | _CUES | {"the", "my", "i", "and"}
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_MOST_STEPS = 2_000


@functools.cache
def _number_words() -> Mapping[str, int]:
    units = _UNITS.split()
    tens = [f"{ten} {unit}".removesuffix(" zero") for ten in _TENS.split() for unit in units[:10]]
    return {word: number for number, word in enumerate(units + tens)} | {NONE: 0}


def key(text: str) -> str:
    """What is left of some words without case, punctuation and invisible marks."""
    return spelling_key(visible(text))


class _Names:
    """The names of a field's values. Where no whole name fits, a word of a player's name may."""

    def __init__(self, names: Iterable[tuple[str, object]], *, in_part: bool) -> None:
        self.exact: dict[str, list[object]] = {}
        self.whole: dict[str, list[object]] = {}
        self.parts: dict[str, list[object]] = {}
        for name, value in names:
            self.exact.setdefault(name_key(name), []).append(value)
            self.whole.setdefault(key(name), []).append(value)
            letters = "".join(sign if sign.isalnum() else " " for sign in key(name))
            for part in {*key(name).split(), *letters.split()} - SMALL_WORDS if in_part else ():
                if len(part) > 1 and not part.isdecimal():
                    self.parts.setdefault(part, []).append(value)

    def at(self, items: Sequence[Item], place: int) -> _Found:
        found: _Found = []
        for end, text in phrases(items, place):
            values = self.exact.get(name_key(text)) or self.whole.get(key(text), [])
            found += [(end, value) for value in values]
        if not found and isinstance(first := items[place], Word):
            return [(place + 1, value) for value in self.parts.get(key(first.text), ())]
        return found


def phrases(items: Sequence[Item], place: int) -> Iterator[tuple[int, str]]:
    """Each run of bare words that starts at a place, or the one quoted word, with its end."""
    run: list[str] = []
    for item in items[place : place + LONGEST_PHRASE]:
        if not isinstance(item, Word) or (item.quoted and run):
            return
        run.append(item.text)
        yield place + len(run), " ".join(run)
        if item.quoted:
            return


class _Slot:
    """One field, with the values that it could take at each place of a line."""

    def __init__(self, cls: type, field: Field, view: BaseView, items: Sequence[Item]) -> None:
        habits, shape = habits_of(cls), field.shape
        self.field = field
        self.repeats = isinstance(shape, Items) and len(shape.shapes) == 1
        shape = shape.shapes[0] if self.repeats and isinstance(shape, Items) else shape
        self.shape = shape = shape.inner if isinstance(shape, Maybe) else shape
        self.type = type(shape) if isinstance(shape, SeatNumber | Whole) else shape
        counted = key(habits.nouns.get(field.name, "")).split()
        self.units = {
            " ".join(counted[start:]) + plural
            for start in range(len(counted))
            for plural in ("", "s")
        }
        """What may follow the value: "white roses", or just "roses"."""
        names = [*self._own_names(view), *habits.names.get(field.name, lambda _: ())(view)]
        known = _Names(names, in_part=isinstance(shape, SeatNumber))
        self.values = [
            known.at(items, place) or ([] if field.keyed else self._spelled_out(view, items, place))
            for place in range(len(items))
        ]

    def _own_names(self, view: BaseView) -> Iterable[tuple[str, object]]:
        if self.field.keyed and isinstance(self.shape, Flag):
            return [(key_of(self.field), True)]
        words = [*vocabulary(self.shape, view).items()]
        if isinstance(self.shape, SeatNumber) and not self.field.keyed:
            words += [(name, seat) for seat, name in enumerate(view.players)]
        return words

    def _spelled_out(self, view: BaseView, items: Sequence[Item], place: int) -> _Found:
        """A value that needs no name: a number, a seat's number, quoted text or a record."""
        item, found = items[place], []
        if isinstance(self.shape, Whole):
            numbers, runs = _number_words(), phrases(items, place)
            found = [(end, numbers[text.lower()]) for end, text in runs if text.lower() in numbers]
            if _bare(item) in _ARTICLES and self.ends_of_unit(items, place + 1):
                found.append((place + 1, 1))
        is_free_text = isinstance(item, Word) and not item.quoted and _takes_any_word(self.shape)
        if found or is_free_text:
            return [*found]
        shape = self.field.shape if isinstance(self.field.shape, Maybe) else self.shape
        try:
            return [(place + 1, Reader(view).value(shape, "", item))]
        except (NotationError, InvalidInput):
            return []

    def ends_of_unit(self, items: Sequence[Item], place: int) -> list[int]:
        return [end for end, text in phrases(items, place) if key(text) in self.units]


def _takes_any_word(shape: Shape) -> bool:
    return isinstance(shape, Text) and (shape.spelled is None or shape.spelled.open)


def _bare(item: Item) -> str:
    return name_key(item.text) if isinstance(item, Word) and not item.quoted else ""


class Matcher:
    """The fields of one verb, laid against the words that follow it."""

    def __init__(self, cls: type, view: BaseView, items: Sequence[Item], keyed: Arguments) -> None:
        self._items, self._keyed = items, keyed
        habits = habits_of(cls)
        fields = [field for field in layout_of(cls).fields if field.alias not in keyed]
        self._slots = [_Slot(cls, f, view, items) for f in fields if f.name != habits.prose]
        self._filler, self._steps = habits.filler, 0
        self.reached = 0
        """How many of the words some reading has accounted for."""

    def readings(self) -> list[Arguments]:
        """Each way to give out all the words. Some fields may be left without a value."""
        found = [self._keyed | given for given in self._from(0, {})]
        return found if self._steps <= _MOST_STEPS else []

    def passes_over(self, word: str) -> bool:
        """Whether a word that could be part of a name, as in "Jory the Honest", would be lost."""
        nouns = {unit for slot in self._slots for unit in slot.units}
        return key(word) in {"the", "of", *self._filler, *nouns}

    def openings(self) -> Iterator[tuple[int, Arguments]]:
        """Each argument that the line could start with, and the place after it."""
        for slot in self._slots if self._items else ():
            for end, value in slot.values[0]:
                yield end, {slot.field.alias: value}

    def _from(self, place: int, given: Arguments, cue: str = "") -> Iterator[Arguments]:
        self._steps, self.reached = self._steps + 1, max(self.reached, place)
        if place == len(self._items) or self._steps > _MOST_STEPS:
            yield from () if cue in (*_ONWARD, "from", "on", "at") else (given,)
            return
        word, is_last = _bare(self._items[place]), place + 1 == len(self._items)
        is_article = word in _ARTICLES and not is_last and self._starts_a_noun(place)
        is_value = any(end == place + 1 for slot in self._slots for end, _ in slot.values[place])
        if is_article or not is_value:
            is_cue = (word in _CUES or word == "from") and word not in self._filler
            if word in self._filler or ((is_cue or word in SMALL_WORDS) and not is_last):
                yield from self._from(place + 1, given, word if is_cue and cue != "from" else cue)
        for slot in () if is_article else self._slots:
            alias = slot.field.alias
            for end, value in self._arguments_at(slot, place, given, cue):
                whole = (*given.get(alias, ()), value) if slot.repeats else value
                yield from self._from(end, given | {alias: whole})

    def _starts_a_noun(self, place: int) -> bool:
        """Whether an "a" goes with the next word, as in "a fire", but not "A fire" or "a AB"."""
        this, after = (getattr(item, "text", "") for item in self._items[place : place + 2])
        is_other = any(slot.values[place + 1] and not slot.values[place] for slot in self._slots)
        is_name = this[0].isupper() and not after[:1].isupper()
        return _bare(self._items[place + 1]) in self._filler or (is_other and not is_name)

    def _arguments_at(self, slot: _Slot, place: int, given: Arguments, cue: str) -> _Found:
        """A field's values at a place. Its name may stand before one, and its noun after.

        Of two of a kind, "from" leads to the first and "to" to the second. Any other cue might
        mean either, so the name or the noun must be there to decide.
        """
        alike = [other for other in self._slots if other.type == slot.type]
        later = alike[alike.index(slot) + slot.repeats :]
        leads, is_way = len(alike) > 1 and slot is alike[0], cue in _ONWARD or cue == "from"
        if (is_way and leads != (cue == "from")) or any(s.field.alias in given for s in later):
            return []
        name = key(key_of(slot.field))
        named = [end for end, text in phrases(self._items, place) if key(text) == name]
        return [
            (after, value)
            for start in (place, *named)
            for end, value in (slot.values[start] if start < len(self._items) else ())
            for after in (end, *slot.ends_of_unit(self._items, end))
            if is_way or not cue or len(alike) == 1 or (start, after) != (place, end)
        ]
