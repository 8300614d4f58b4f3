"""Reading a typed line: strictly if that gives a legal action, and otherwise as it was meant.

The loose readings of a line are laid against what its seat may do, which the view alone decides.
If exactly one legal action fits, that is it.
"""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic, Protocol, TypeVar

import attrs

from ..basics.caches import per_type
from ..basics.english import listed, shown
from ..basics.errors import InvalidInput, NotationError, Refusal
from ..shapes.habits import Test, habits_of
from ..shapes.marks import Mark
from ..shapes.shapes import Field, Maybe, Record, tag_of
from ..values.bases import BaseAction, BaseView
from .faults import AFTER_A_COLON, NOTHING_FITS, Misread, NoFit, NoVerb, misread
from .loose import SMALL_WORDS, Arguments, Matcher, key
from .prose import prose_readings, takes_as_prose, word_ends
from .punctuation import (
    apostrophes_both_ways,
    evened,
    may_be_uneven,
    unasked,
    with_names_whole,
    with_values_whole,
)
from .strict import Reader, build, read_strictly, require_line, verbs_of
from .tokens import Item, Word, read_words, split
from .verbs import loose_verbs, sharing_a_word, verbs_at_start, verbs_of_line
from .writing import layout_of, usage, write_action

A = TypeVar("A", bound=BaseAction)

_LONGEST_LOOSE = 2_000
"""How many characters of arguments are read loosely."""
_MOST_LOOSE_WORDS = 40
_MOST_SHOWN = 8
_AFTER_A_VALUE = r'=\s*+[^\s,()="]++\s++([^\s,()="]++)(?!\s*=)'
_ARROW = r"(?<=[^\W\d])(?:-*>|[-\u2013\u2014\u2192])(?=[^\W\d])|\A(?:-*>|[-\u2013\u2014\u2192])\Z"


class Referee(Protocol):
    """What the notation asks of a `Game`."""

    def resample(self, view: Any, rng: Random) -> Any: ...
    def legal_actions(self, state: Any, seat: int) -> Sequence[Any]: ...
    def check(self, state: Any, action: Any) -> Refusal | None: ...


def read_action(view: BaseView, text: str, classes: tuple[type[A], ...], game: Referee) -> A:
    """The action of the view's seat that a line stands for. It may still be illegal."""
    if view.seat is None:
        raise NotationError("A spectator cannot act: parse the text with a seat's view.")
    require_line(text)
    line, fallback = text, text
    if ":" in text or "\uff1a" in text:
        verbs = [cls for cls, _ in verbs_of_line(text, classes)]
        line = with_names_whole(with_values_whole(text, verbs), verbs, view)
        fallback = with_names_whole(line, verbs, view, always=True)
    try:
        action = read_strictly(view, line, classes)
    except NotationError as error:
        if fallback != line:
            return read_action(view, fallback, classes, game)
        return unasked(view, text, _Line(view, line, text, classes, game).instead_of(error))
    if _may_mean_more(action, line, classes):
        action = _Line(view, line, text, classes, game).or_else(action)
    return unasked(view, text, action)


def _may_mean_more(action: A, text: str, classes: tuple[type[A], ...]) -> bool:
    """Whether a strict reading has a rival. Most have none, and so the game need not be asked."""
    cls = type(action)
    if cls in sharing_a_word(classes) or may_be_uneven(text) or _has_prose_field(cls):
        return True
    return any(getattr(action, field.name) == unsaid for field, unsaid in _optional_fields(cls))


def _has_prose_field(cls: type) -> bool:
    return habits_of(cls).prose not in (None, "words")


@per_type
def _optional_fields(cls: type) -> tuple[tuple[Field, object], ...]:
    """The fields that a listing can fill in, each with its value when it is left out."""
    return tuple(
        (field, None if field.required else field.default)
        for field in layout_of(cls).ordered
        if Mark.WRITTEN not in field.marks and (not field.required or type(field.shape) is Maybe)
    )


@attrs.define(slots=False)
class _Line(Generic[A]):
    """A line whose strict reading fails or may be illegal."""

    view: BaseView
    text: str
    """The line, with quotes round any argument that has a colon in it."""
    typed: str
    """The line as it came, from which prose is taken."""
    classes: tuple[type[A], ...]
    game: Referee
    _listing: Sequence[Any] | None = None
    _refused: dict[A, Refusal] = attrs.Factory(dict)
    """The readings that needed nothing filled in, and are illegal."""
    _unmeant: list[A] = attrs.Factory(list)
    """The readings that the typed verb cannot stand for, such as an attack on an empty space."""
    _understood: bool = False
    """Whether some reading accounts for every word, and leaves only what a listing could fill."""
    _stuck: tuple[type[A], str] | None = None
    """A verb, and the first word that no reading of it gets past."""

    @functools.cached_property
    def _state(self) -> Any:
        return self.game.resample(self.view, Random(0))

    def or_else(self, strict: A) -> A:
        """The strict reading, unless it is illegal and one legal action fits the line.

        A legal one is refused if it may have taken the first word of some prose for an argument.
        """
        if _holds_a_record(strict):
            return strict
        if not self._is_legal(strict):
            fits = _first_fits(self._evened(), self._loose(), self._with_prose())
            return fits[0] if len(fits) == 1 else strict
        if _has_prose_field(type(strict)) and self.typed != write_action(self.view, strict):
            fits = _first_fits(self._with_prose())
            if len(fits) > 1:
                raise self._ambiguous(fits)
        return strict

    def instead_of(self, error: NotationError) -> A:
        """The one action that fits a line with no strict reading."""
        if (told := self._narration()) is not None:
            return told
        fits = _first_fits(self._evened(), self._loose(), self._with_prose())
        if len(fits) == 1:
            return fits[0]
        if not self._refused and len(self._unmeant) == 1:
            self._is_legal(self._unmeant[0])  # If a rule forbids it anyway, that is the cause.
        if fits:
            error = self._ambiguous(fits)
        elif len(self._refused) == 1:
            ((action, refusal),) = self._refused.items()
            error = NotationError(f"That reads as {self._either([action])}. {refusal.message}")
            error.refusal = refusal
        else:
            error = NotationError(self._with_what_is_open(self._fault(misread(error))))
        raise error from None

    def _ambiguous(self, fits: list[A]) -> NotationError:
        return NotationError(f"That fits more than one action: {self._either(fits)}.")

    def _fault(self, strict: Misread) -> Misread:
        """What is wrong with the line, from whichever reading of it got furthest."""
        fault = self._past_small_words(strict)
        if self._understood:
            return NoFit(NOTHING_FITS, *fault.args)
        if self._stuck and key(self._stuck[1]) != key(fault.word or ""):
            form, word = usage(self._stuck[0]), shown(self._stuck[1])
            return NoFit(f"{word} does not fit.", AFTER_A_COLON, f"The form is: {form}")
        return fault

    def _past_small_words(self, fault: Misread) -> Misread:
        """In "create a brave man", the word at fault is "brave" and not "a"."""
        words = self.text[:_LONGEST_LOOSE].split(" ")
        for word in words[:_MOST_LOOSE_WORDS]:
            if word == fault.word and word.lower() in SMALL_WORDS:
                words.remove(word)
                try:
                    read_strictly(self.view, " ".join(words), self.classes)
                except NotationError as later:
                    fault = misread(later)
        return fault

    def _with_what_is_open(self, fault: Misread) -> str:
        """A message that offers only what the seat may do now."""
        verbs = dict.fromkeys(map(type, self._listed()))
        names = listed((repr(tag_of(cls)) for cls in verbs), "or")
        offer = f"You may use {names}." if names else "You have no move to make now."
        say = verbs_of(self.classes).get("say")
        if say and say not in verbs and not layout_of(say).fields:
            verbs[say] = None
            if self.game.check(self._state, build(say, self.view, "Hello.", {})) is None:
                offer += " To talk, start the line with 'say'."
        if isinstance(fault, NoVerb):
            return f"{fault} {offer}"
        meant = verbs_of_line(self.text, self.classes)
        if meant and not any(cls in verbs for cls, _ in meant):
            return f"{tag_of(meant[0][0])!r} is not on your menu now. {offer}\n{fault}"
        for cls, test in meant if isinstance(fault, NoFit) else ():
            for action in self._listed_like(cls, {}):
                if test is None or test(self.view, action):
                    return f"{fault}\nYou could type {self._either([action])}."
        return str(fault)

    def _either(self, actions: list[A]) -> str:
        lines = [repr(write_action(self.view, attrs.evolve(a, words=""))) for a in actions]
        return listed([*lines[:_MOST_SHOWN], "another"] if lines[_MOST_SHOWN:] else lines, "or")

    def _is_legal(self, action: A) -> bool:
        if (refusal := self.game.check(self._state, action)) is not None:
            self._refused[action] = refusal
        return refusal is None

    def _head_and_words(self) -> tuple[str, str]:
        """The evened arguments and the narration. Arguments that are too long count as none."""
        start = self.text[:_LONGEST_LOOSE]
        head, words = evened(start)
        if len(self.text) > len(start) and not words:
            return "", ""
        return head, words + self.text[len(start) :]

    def _evened(self) -> Iterator[A]:
        """The strict reading, once the punctuation is plain."""
        head, words = self._head_and_words()
        for line in apostrophes_both_ways(head):
            try:
                action = read_strictly(self.view, f"{line}:{words}", self.classes)
            except NotationError:
                continue
            if self._is_legal(action):
                yield action
                return
            if _holds_a_record(action):
                return

    def _loose(self) -> Iterator[A]:
        head, words = self._head_and_words()
        try:
            group, _ = split(head)
        except NotationError:
            return
        items = [part for item in group.items for part in _cut_at_arrows(item)]
        if len(items) > _MOST_LOOSE_WORDS:
            return
        for cls, test, end in verbs_at_start(items, self.classes):
            try:
                keyed = Reader(self.view).keyed(layout_of(cls), group)
            except (NotationError, InvalidInput):
                continue
            matcher = Matcher(cls, self.view, items[end:], keyed)
            if any(map(matcher.passes_over, re.findall(_AFTER_A_VALUE, head))):
                continue
            for given in matcher.readings():
                for whole, told in self._across_colon(cls, given, read_words(words)):
                    yield from self._completed(cls, whole, told, test)
            if (rest := items[end + matcher.reached :]) and isinstance(rest[0], Word):
                self._stuck = cls, rest[0].text

    def _across_colon(
        self, cls: type[A], given: Arguments, words: str
    ) -> list[tuple[Arguments, str]]:
        """In "give Bo: 3", what follows the colon is the missing argument and not narration."""
        needed = {field.alias for field in layout_of(cls).fields if field.required} - given.keys()
        items = [Word(word) for word in words[:_LONGEST_LOOSE].rstrip(".!").split()]
        if needed and 0 < len(items) <= _MOST_LOOSE_WORDS:
            readings = Matcher(cls, self.view, items, given).readings()
            if found := [(whole, "") for whole in readings if needed & whole.keys()]:
                return found
        return [(given, words)]

    def _completed(
        self, cls: type[A], given: Arguments, words: str, test: Test | None = None
    ) -> Iterator[A]:
        """The legal actions that have the given arguments. Nothing written is ever filled in."""
        missing = [field for field in layout_of(cls).fields if field.alias not in given]
        blanks = {f.alias: None for f in missing if f.required and type(f.shape) is Maybe}
        needed = [field for field in missing if field.required and field.alias not in blanks]
        if any(Mark.WRITTEN in field.marks for field in needed):
            return
        self._understood = True

        def built(filled: Arguments) -> A | None:
            try:
                return build(cls, self.view, words, filled | given)
            except (NotationError, InvalidInput):
                return None

        def is_meant(action: A) -> bool:
            return test is None or test(self.view, action)

        if not needed and (action := built(blanks)):
            if not is_meant(action):
                self._unmeant.append(action)
            elif self._is_legal(action):
                yield action
                return
        open_fields = [field for field in missing if Mark.WRITTEN not in field.marks]
        fills = habits_of(cls).fills
        for other in self._listed_like(cls, given) if open_fields else ():
            if fills and not fills(self.view, other):
                continue
            action = built(blanks | {f.alias: getattr(other, f.name) for f in open_fields})
            if action and is_meant(action) and self.game.check(self._state, action) is None:
                yield action

    def _listed(self) -> Sequence[A]:
        if self._listing is None:
            assert self.view.seat is not None
            self._listing = self.game.legal_actions(self._state, self.view.seat)
        return self._listing

    def _listed_like(self, cls: type[A], given: Arguments) -> Iterator[A]:
        chosen = [
            (field.name, given[field.alias])
            for field in layout_of(cls).fields
            if field.alias in given and Mark.WRITTEN not in field.marks
        ]
        for action in self._listed():
            if type(action) is cls and all(getattr(action, n) == value for n, value in chosen):
                yield action

    def _prose_verbs(self) -> Iterator[tuple[type[A], str]]:
        """Each verb that starts the line and takes prose, with the untouched rest of the line."""
        verbs, line = loose_verbs(self.classes), self.typed
        for end in reversed(word_ends(line)):
            for cls, _ in verbs.get(key(line[:end]), ()):
                if takes_as_prose(cls, line[:end], rest := line[end:].strip()):
                    yield cls, rest

    def _narration(self) -> A | None:
        """The action of a verb that needs nothing but words. It has one reading, legal or not."""
        for cls, rest in self._prose_verbs():
            if habits_of(cls).prose == "words" and not layout_of(cls).fields:
                return build(cls, self.view, read_words(rest.removeprefix("\uff1a")), {})
        return None

    def _with_prose(self) -> Iterator[A]:
        for cls, rest in self._prose_verbs():
            for given, words in prose_readings(cls, self.view, rest):
                yield from self._completed(cls, given, words)


def _holds_a_record(action: BaseAction) -> bool:
    """Whether a player wrote out something like a sheet. That is never respelled to be legal."""
    return any(type(field.shape) is Record for field in layout_of(type(action)).fields)


def _cut_at_arrows(item: Item) -> list[Item]:
    """``A-EA`` and ``A -> EA`` are two words. A minus sign stays with its number."""
    if not isinstance(item, Word) or item.quoted:
        return [item]
    return [Word(part) for part in re.split(_ARROW, item.text) if part]


def _first_fits(*ways: Iterable[A]) -> list[A]:
    """The first few actions that the first fruitful way of reading finds."""
    found: list[A] = []
    for readings in ways:
        for action in () if found else readings:
            found += [] if action in found else [action]
            if len(found) > _MOST_SHOWN:
                break
    return found
