"""What a conflict does to someone, and what of that a knight's sheet keeps."""

from collections.abc import Sequence
from typing import Annotated, Final, TypeAlias

import attrs

from ritualdice import Range
from ritualdice._core import as_tuple, chosen, require_fields
from ritualdice.authoring import Name

from .rules import as_severity
from .terms import Severity, SpelledSeverity, Subject

MOST_KEPT: Final = 10


def _as_subject(value: Subject | str) -> Subject:
    subject: Subject = chosen(value, Subject, "subject")
    return subject


@attrs.frozen
class Effect:
    """What a conflict does to someone.

    >>> print(Effect("minor npc", "death", "the demon").subject)
    minor_npc
    """

    subject: Subject = attrs.field(converter=_as_subject)
    """Whom it falls on: the scene's knight, or a major or minor character who is no player's."""
    severity: SpelledSeverity = attrs.field(converter=as_severity)
    """How much it changes them. The death of the knight takes the knight out of play."""
    note: Name | None = None
    """Who is meant, or what befalls them."""

    def __attrs_post_init__(self) -> None:
        require_fields(self)


Effects: TypeAlias = Annotated[tuple[Effect, ...], Range(0, 100)]
Kept: TypeAlias = Annotated[tuple[Effect, ...], Range(0, MOST_KEPT)]


def kills_the_knight(effect: Effect) -> bool:
    return effect.subject is Subject.KNIGHT and effect.severity is Severity.DEATH


def as_effects(value: Sequence[Effect]) -> tuple[Effect, ...]:
    effects: tuple[Effect, ...] = as_tuple(value)
    return effects


def lasts(effect: Effect) -> bool:
    """Whether it is one that a knight's sheet may keep."""
    is_grave = effect.severity in (Severity.MAJOR, Severity.LIFE_CHANGE)
    return is_grave and effect.subject is Subject.KNIGHT


def effects_kept(effects: Sequence[Effect]) -> list[Effect]:
    """A full sheet forgets its oldest Major effect before any Life Change."""
    left = list(effects)
    while len(left) > MOST_KEPT:
        left.remove(next((e for e in left if e.severity is Severity.MAJOR), left[0]))
    return left


def as_borne(effect: Effect) -> str:
    """A kept effect as a line of the sheet."""
    what = "Major effect" if effect.severity is Severity.MAJOR else "Life Change"
    return f"{what}: {effect.note}" if effect.note else what
