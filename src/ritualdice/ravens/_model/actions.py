"""What a raven may do."""

from typing import Annotated, ClassVar, TypeAlias

import attrs

from ritualdice import BaseAction, Seat, Written
from ritualdice._core import Mark, Spelled
from ritualdice.authoring import Name, Say, loosely

from .bodies import Pairs
from .kennings import SPELLINGS

_Facts: TypeAlias = Written[Annotated[Pairs, Mark.PAIRS]]
_Kenning: TypeAlias = Written[Annotated[Name | None, Spelled(lambda _: SPELLINGS, open=True)]]


@loosely(nouns={"count": "bauble"})
@attrs.frozen
class Lay(BaseAction):
    """As Hugin, put this round's baubles in the middle of the table."""

    count: int
    """How many baubles are laid."""


@loosely(prose="words")
@attrs.frozen
class Locate(BaseAction):
    """As Munin, tell of the place where the dead lie."""

    facts: _Facts = ()
    """Pairs of a key and a value, which will hold for every body of the round."""


@loosely(nouns={"count": "bauble"})
@attrs.frozen
class Find(BaseAction):
    """Tell of a new body, and take baubles from the pile."""

    count: int
    """How many baubles are taken."""
    facts: _Facts = ()
    """Pairs of a key and a value, which will hold for this body."""


@loosely(filler=["for"], nouns={"count": "bauble"})
@attrs.frozen
class Search(BaseAction):
    """Go back to a body of this round, and take baubles from the pile."""

    body: int
    """The number of the body, from 1."""
    count: int
    """How many baubles are taken."""
    facts: _Facts = ()
    """Pairs of a key and a value, which will hold for this body."""


@attrs.frozen
class Rest(BaseAction):
    """Let your turn in the Prose go by. When all do so in a row, the Prose ends."""


@loosely(filler=["call", "wolf"])
@attrs.frozen
class Geri(BaseAction):
    """In turn or out of it, call the wolf who comes when a raven is greedy."""

    spellings: ClassVar[tuple[str, ...]] = ("geri is here",)


@loosely(filler=["call", "wolf"])
@attrs.frozen
class Freki(BaseAction):
    """In turn or out of it, call the wolf who comes when a raven is rude."""

    spellings: ClassVar[tuple[str, ...]] = ("freki is here",)


@loosely(filler=["call", "wolf"])
@attrs.frozen
class Fenrir(BaseAction):
    """In turn or out of it, once Geri or Freki is here: make this round the last."""

    spellings: ClassVar[tuple[str, ...]] = ("fenrir is here",)


@loosely(nouns={"count": "bauble"})
@attrs.frozen
class Give(BaseAction):
    """Give baubles from your hoard to another raven."""

    receiver: Seat
    """Who gets the gift."""
    count: int
    """How many baubles are given. Only a raven who has none may give 0."""
    kenning: _Kenning = attrs.field(default=None, kw_only=True)
    """A grand name for the gift: one of the six in `KENNINGS`, or any that you make up."""


@attrs.frozen
class Pass(BaseAction):
    """Give nothing this turn, having given before. When all do so in a row, the gifts end."""


@loosely(verbs=["give Fenrir's Will"])
@attrs.frozen
class Will(BaseAction):
    """Give Fenrir's Will, which puts another raven out of the game and brings Ragnarok."""

    spellings: ClassVar[tuple[str, ...]] = ("fenrir's will",)

    receiver: Seat
    """Who is put out of the game."""


@loosely(filler=["vote"])
@attrs.frozen
class Again(BaseAction):
    """Vote for another round."""


@loosely(filler=["vote"])
@attrs.frozen
class Ragnarok(BaseAction):
    """Vote to end the game."""


Action: TypeAlias = (
    Lay
    | Locate
    | Find
    | Search
    | Rest
    | Geri
    | Freki
    | Fenrir
    | Give
    | Pass
    | Will
    | Again
    | Ragnarok
    | Say
)
"""Anything that a raven may do."""
