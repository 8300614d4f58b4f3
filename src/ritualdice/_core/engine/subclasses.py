"""A variant's own classes for rules, state and view, and how they stand to the game's."""

import copyreg
import functools
from typing import Any

import attrs

from ..basics.english import shown
from ..basics.errors import InvalidInput
from ..shapes.annotations import hints_of, unwrap
from ..values.bases import BaseRules, BaseState, BaseView
from ..values.copying import changed, lifted
from .parts import Parts

_OF_NO_GAME = (BaseRules, BaseState, BaseView, object)


class _Narrowed(type):
    """The metaclass of what `with_rules` makes, by which such a class is pickled."""


@functools.cache
def with_rules(cls: type, rules_type: type) -> type:
    """A state or a view whose ``rules`` are annotated as a variant's, so that saves hold them."""
    annotated = unwrap(hints_of(cls)["rules"])[0]
    if annotated is rules_type:
        return cls
    if not issubclass(rules_type, annotated):
        raise InvalidInput(
            f"{cls.__name__}.rules is a {annotated.__name__}: pass that class as rules_type."
        )
    body = {"__slots__": (), "__annotations__": {"rules": rules_type}, "__doc__": cls.__doc__}
    return _Narrowed(cls.__name__, (cls,), {**body, "__module__": cls.__module__})


def _recipe(cls: type) -> Any:
    return with_rules, (declared(cls), cls.__annotations__["rules"])


copyreg.pickle(_Narrowed, _recipe)


def declared(cls: type) -> type:
    """The class that an author wrote, for one that `with_rules` may have narrowed."""
    is_narrowed = isinstance(cls, _Narrowed) and "__attrs_attrs__" not in vars(cls)
    return cls.__mro__[1] if is_narrowed else cls


def advised(game: Parts, rules_type: type[Any], players: int) -> Any:
    """What a game recommends, but for the switches whose defaults a variant declares anew."""
    advice: Any = game.recommended and game.recommended(players)
    own = [c for c in rules_type.__mro__ if c not in game.rules_type.__mro__ and attrs.has(c)]
    anew = {field.name for cls in own for field in attrs.fields(cls) if not field.inherited}
    kept = [field for field in attrs.fields(type(advice)) if field.init and field.name not in anew]
    return rules_type(**{field.alias: getattr(advice, field.name) for field in kept})


def require_extension(cls: object, below: type, name: str, game: str) -> None:
    """Refuse a variant's class unless it is the game's with more fields, which have defaults."""
    base = declared(below)
    if not isinstance(cls, type):
        raise InvalidInput(f"{name} must be a class, not {shown(cls)}.")
    if not issubclass(cls, base):
        raise InvalidInput(
            f"{name} must be a subclass of the game's {base.__name__}, the one that "
            f"{game!r} has. The {cls.__name__} that was given lacks its fields. To stack "
            "variants, derive each one's class from that of the variant below."
        )
    if "__attrs_attrs__" not in vars(declared(cls)):
        raise InvalidInput(f"{name} must be decorated with @attrs.frozen.")
    for field in _needed(cls, base):
        raise InvalidInput(f"{cls.__name__}.{field} is new in this variant, and needs a default.")


def _needed(cls: type, base: type) -> list[str]:
    old = attrs.fields_dict(base)
    new = [field for field in attrs.fields(cls) if field.init and field.name not in old]
    return [field.name for field in new if field.default is attrs.NOTHING]


def extends(value: object, cls: type) -> bool:
    """Whether a value is of a game's class, or of a variant's subclass of it."""
    return type(value) is cls or (cls not in _OF_NO_GAME and isinstance(value, declared(cls)))


def raised(value: Any, cls: type[Any], rules_type: type) -> Any:
    """A game's rules, state or view as a variant's ``cls``; ``None`` if it cannot be that."""
    base = declared(type(value))
    is_base = base not in _OF_NO_GAME and attrs.has(base) and issubclass(cls, base)
    if type(value) is not cls and (not is_base or _needed(cls, base)):
        return None
    if cls is rules_type:
        return lifted(value, cls)
    if (rules := raised(value.rules, rules_type, rules_type)) is None:
        return None
    own = lifted(value, cls)
    return own if own.rules is rules else changed(own, rules=rules)
