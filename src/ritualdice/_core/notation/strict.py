"""Reading a line exactly as the notation has it, led by the fields of the verb's class."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from ..basics.caches import per_type
from ..basics.english import LONGEST_LIST, NONE, guess, listed, nearest, shown, suggestion
from ..basics.errors import InvalidInput, NotationError
from ..basics.limits import MAX_DIGITS, MAX_NOTATION
from ..basics.names import find_spelling, is_blank, name_key, spelling_key, spellings_of
from ..shapes.checks import fault_finder, require_type
from ..shapes.habits import habits_of
from ..shapes.shapes import Field, Items, Maybe, Record, SeatNumber, Shape, Text, Whole, tag_of
from ..values.bases import BaseAction, BaseView
from .faults import AFTER_A_COLON, NOTHING_FITS, Misread, NoFit, NoVerb, misread
from .punctuation import with_names_whole, with_values_whole
from .tokens import Group, Item, Word, split, unpunctuated
from .writing import Layout, argument_usage, by_key, key_of, layout_of, usage, vocabulary

A = TypeVar("A", bound=BaseAction)
T = TypeVar("T")
_Stack: TypeAlias = list[Item]
"""The arguments that are still to be read, with the next one last."""

_IN_QUOTES = "Put a name of several words in quotation marks."
LONGEST_PHRASE = 12
_LONGEST_SEAT = 9


def require_line(text: str) -> None:
    """Refuse what is not text, or is too long to be read."""
    require_type(text, str, "text")
    if len(text) > MAX_NOTATION:
        raise NotationError(
            f"The text has {len(text):,} characters: the limit is {MAX_NOTATION:,}."
        )


@per_type
def verbs_of(classes: tuple[type[A], ...]) -> Mapping[str, type[A]]:
    """Each verb and each of its other spellings, with its class."""
    verbs = {tag_of(cls): cls for cls in classes}
    return verbs | {spelling: cls for cls in classes for spelling in _spellings(cls)}


def _spellings(cls: type[BaseAction]) -> Iterable[str]:
    # A field of that name hides the class's own.
    return cls.spellings if isinstance(cls.spellings, Iterable) else ()


def read_strictly(view: BaseView, text: str, classes: tuple[type[A], ...]) -> A:
    """The action of the view's seat that a line spells out, legal or not."""
    group, words = split(text)
    stack = group.items[::-1]
    cls = _take_verb(stack, classes)
    example = habits_of(cls).example
    try:
        reader = Reader(view, shows_forms=not example)
        return build(cls, view, words, reader.arguments(cls, group, stack))
    except (NotationError, InvalidInput) as error:
        hint = f"For example: {example}" if example else f"The form is: {usage(cls)}"
        raise misread(error).between("", hint) from None


def build(cls: type[A], view: BaseView, words: str, arguments: Mapping[str, Any]) -> A:
    """A well-formed action of the view's seat."""
    assert view.seat is not None
    action = cls(seat=view.seat, words=words, **arguments)
    if fault := fault_finder(type(action))(action, len(view.players)):
        label = fault.fields[-1].lstrip("_").replace("_", " ")
        raise NotationError(fault._replace(steps=()).about(f"The {label}"))
    return action


def read_record(cls: type[T], text: str) -> T:
    """An attrs value, such as a sheet, that can be read with no table. Brackets are optional."""
    require_line(text)
    group, words = split(with_names_whole(with_values_whole(text, [cls]), [cls], None, always=True))
    if words:
        raise NotationError("Put text that has a colon in quotes.")
    match group:
        case Group([Group() as inside], []):
            group = inside
    try:
        return Reader(None).record(cls, group)
    except NotationError as error:
        raise NotationError(f"{error} The form is: {argument_usage(cls)}") from None


def _take_verb(stack: _Stack, classes: tuple[type[A], ...]) -> type[A]:
    spellings = verbs_of(classes)
    if stack and (verb := _take_phrase(stack, spellings)) is not None:
        return spellings[verb]
    if not stack or not isinstance(first := stack[-1], Word):
        raise NoVerb("An action starts with a verb.")
    word = first.text
    if others := [cls for cls in classes if find_spelling(word, habits_of(cls).verbs)]:
        forms = listed((repr(usage(other)) for other in others), "or")
        raise NoFit(NOTHING_FITS, f"{shown(word)} stands for {forms}.", word=word)
    near = nearest(word, map(tag_of, classes))
    hint = "" if near is None else f"Did you mean {usage(spellings[near])!r}?"
    raise NoVerb(f"{shown(word)} is not a verb.", hint, word=word)


def _take_phrase(stack: _Stack, words: Mapping[str, object]) -> str | None:
    """Take the longest run of bare words, or the one quoted word, that is in the vocabulary."""
    first = stack[-1]
    if not isinstance(first, Word):
        return None
    found, length = find_spelling(first.text, words), 1
    if len(stack) > 1 and not first.quoted:
        known, run = spellings_of(tuple(words)), first.text
        key = spelling_key(run)
        for more, item in enumerate(itertools.islice(reversed(stack), 1, LONGEST_PHRASE), 2):
            may_go_on = key in known.openings or not key[:1].isalnum()
            if not may_go_on or not isinstance(item, Word) or item.quoted:
                break
            key = spelling_key(run := f"{run} {item.text}")
            if known.phrases.get(key, found) != found:
                found, length = known.phrases[key], more
    if found is not None:
        del stack[-length:]
    return found


class Reader:
    """Reads arguments as a view spells them.

    A lenient reader keeps an unknown word as text and a faulty record as its arguments, so that a
    sheet can go on to name all of its faults at once.
    """

    def __init__(
        self, view: BaseView | None, *, lenient: bool = False, shows_forms: bool = True
    ) -> None:
        self._shows_forms = shows_forms
        self._view = view
        self._lenient = lenient

    def arguments(self, cls: type, group: Group, stack: _Stack) -> dict[str, Any]:
        """The constructor's keywords, from a group's keyed arguments and a stack of the others."""
        layout = layout_of(cls)
        given = self.keyed(layout, group) if group.keyed or layout.pairs else {}
        ordered = [field for field in layout.ordered if field.alias not in given]
        for index, field in enumerate(ordered):
            shape = field.shape
            if not stack and not field.required:
                continue
            try:
                if type(shape) is Items and field is layout.ordered[-1]:
                    given[field.alias] = self._take_all(shape, _label(field), stack)
                elif type(shape) is Maybe and self._left_out(ordered[index : index + 2], stack):
                    given[field.alias] = None
                elif stack:
                    given[field.alias] = self._take(shape, _label(field), stack)
            except NotationError as error:
                before, after = _how_many(cls, field), _quoting(layout, given)
                raise misread(error).between(before, after) from None
        for field in layout.fields:
            if field.required and field.alias not in given:
                raise NotationError(_how_many(cls, field) or f"The {_label(field)} is missing.")
        if stack:
            hint = "Write a pair as key=value." if layout.pairs else "Type one thing at a time."
            hint = _quoting(layout, given) or hint
            colon = AFTER_A_COLON if issubclass(cls, BaseAction) else ""
            raise _about(stack[-1], f"{_shown(stack[-1])} is one too many.", hint, colon)
        return given

    def keyed(self, layout: Layout, group: Group) -> dict[str, Any]:
        """The arguments that are given as ``key=value``."""
        fields = by_key(layout.keyed if layout.pairs else layout.fields)
        given: dict[str, Any] = {}
        pairs = []
        for key, item in group.keyed:
            name = None if layout.pairs and key.quoted else find_spelling(key.text, fields)
            if name is not None:
                field = fields[name]
                if field.alias in given:
                    raise NotationError(f"The {_label(field)} is given twice.")
                given[field.alias] = self.value(field.shape, _label(field), item)
            elif layout.pairs:
                pairs.append((_name(key.text, "key"), self.value(_ANY_NAME, key.text, item)))
            else:
                hint = suggestion(key.text, fields)
                raise NotationError(f"{shown(key.text)} is not a key. {hint}")
        return {**given, layout.pairs.alias: tuple(pairs)} if layout.pairs else given

    def value(self, shape: Shape, label: str, item: Item) -> object:
        """The value that one argument gives."""
        return self._take(shape, label, [item])

    def record(self, cls: type[T], group: Group) -> T:
        """An attrs value from the arguments between its brackets."""
        try:
            return cls(**self.arguments(cls, group, group.items[::-1]))
        except (NotationError, InvalidInput):
            if find_faults := getattr(cls, "_from_loose_data", None):
                find_faults(
                    Reader(self._view, lenient=True).arguments(cls, group, group.items[::-1])
                )
            raise

    def _left_out(self, fields: list[Field], stack: _Stack) -> bool:
        """Whether the first field's argument is absent: none is left, or only the second fits."""

        def fits(field: Field) -> bool:
            try:
                self._take(field.shape, "", stack[-LONGEST_PHRASE:])
            except NotationError:
                return False
            return True

        return not stack or (len(fields) > 1 and not fits(fields[0]) and fits(fields[1]))

    def _take_all(self, shape: Items, label: str, stack: _Stack) -> Sequence[object]:
        values: list[object] = []
        while stack:
            values.append(self._take(shape.at(len(values)), label, stack, "one of the"))
        return tuple(values)

    def _take(self, shape: Shape, label: str, stack: _Stack, article: str = "the") -> object:
        """Take one value from the stack."""
        item = stack[-1]
        if type(shape) is Maybe:
            if type(item) is Word and not item.quoted and item.text.casefold() == NONE:
                stack.pop()
                return None
            shape = shape.inner
        words = vocabulary(shape, self._view)
        is_open = shape.spelled is None or shape.spelled.open
        is_literal = type(shape) is Text and is_open and type(item) is Word and item.quoted
        if words and not is_literal and (word := _take_phrase(stack, words)) is not None:
            return words[word]
        stack.pop()
        match shape, item:
            case SeatNumber(), Word() as player if self._view is not None:
                return _seat(player, self._view.players)
            case Whole(), _:
                return _number(item, label)
            case Text(is_name=is_name), Word(text, quoted) if is_open:
                # A sheet that is read with no table is a stored text, and not a sentence.
                text = text if quoted or self._view is None else unpunctuated(text)
                return _name(text, label) if is_name else text.replace("\0", "")
            case Items() as items, Word():
                return self._take_all(items, label, [item])
            case Items() as items, Group(inside, []):
                return self._take_all(items, label, inside[::-1])
            case Record(cls), Group() as group if self._lenient:
                arguments = self.arguments(cls, group, group.items[::-1])
                try:
                    return cls(**arguments)
                except InvalidInput:
                    return arguments
            case Record(cls), Group() as group:
                return self.record(cls, group)
            case _, Word(text) if self._lenient:
                return text
        own = ""
        if isinstance(shape, Record):
            how = f"as ({argument_usage(shape.cls)})" if self._shows_forms else "in brackets"
            own = f"Write your own {how}."
        hint = _choice_hint(item.text, shape, words) if isinstance(item, Word) and words else ""
        raise _about(item, f"{_shown(item)} cannot be {article} {label}.", own, hint)


_ANY_NAME = Text(is_name=True)


def _quoting(layout: Layout, given: Mapping[str, object]) -> str:
    """A hint, if a name that is already read may have been meant to go on."""
    shapes = ((f.alias, getattr(f.shape, "inner", f.shape)) for f in layout.fields)
    names = [given.get(key) for key, shape in shapes if type(shape) is Text and not shape.spelled]
    is_cut = any(isinstance(name, str) and " " not in name for name in names)
    return _IN_QUOTES if is_cut or (layout.pairs and given[layout.pairs.alias]) else ""


def _choice_hint(typed: str, shape: Shape, words: Mapping[str, object]) -> str:
    """Offer each value once, by the first of its words."""
    values = list(words.values())
    spoken = [word if type(shape) is Text else word.replace("_", " ") for word in words]
    firsts = [word for place, word in enumerate(spoken) if values.index(values[place]) == place]
    if isinstance(shape, Record) and len(firsts) > LONGEST_LIST:
        return guess(typed, spoken)  # The start of a long list of ready-made ones is no help.
    return suggestion(typed, firsts, also=spoken)


def _number(item: Item, label: str) -> int:
    text = item.text if isinstance(item, Word) else ""
    digits = text[1:] if text.startswith(("+", "-")) else text
    if not digits.isdecimal():
        raise _about(item, f"The {label} is a whole number, not {_shown(item)}.")
    if len(digits) > MAX_DIGITS:
        raise _about(item, f"A number has at most {MAX_DIGITS} digits.")
    return int(text)


def _name(text: str, label: str) -> str:
    if not text.isascii() and is_blank(text):
        raise NotationError(f"The {label} must not be blank.")
    return text


def _seat(word: Word, players: tuple[str, ...]) -> int:
    digits = word.text[1:]
    if (
        not word.quoted
        and word.text[0] == "#"
        and digits.isdecimal()
        and len(digits) <= _LONGEST_SEAT
    ):
        if int(digits) < len(players):
            return int(digits)
        raise _about(word, f"The seats are #0 to #{len(players) - 1}, not {word.text}.")
    if word.text in players:
        return players.index(word.text)
    keys = [name_key(player) for player in players]
    if (key := name_key(word.text)) in keys:
        return keys.index(key)
    raise _about(word, f"No player is called {shown(word.text)}.", suggestion(word.text, players))


def _how_many(cls: type, field: Field) -> str:
    noun = habits_of(cls).nouns.get(field.name)
    return f"How many {noun}s?" if noun else ""


def _label(field: Field) -> str:
    return key_of(field).replace("_", " ")


def _about(item: Item, *sentences: str) -> Misread:
    return Misread(*sentences, word=item.text if isinstance(item, Word) else None)


def _shown(item: Item) -> str:
    return shown(item.text) if isinstance(item, Word) else "What is in brackets"
