"""What a match has told its seats: the latest events, and a running count and digest of all."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from ..basics.caches import per_type
from ..shapes.marks import Mark
from ..shapes.shapes import fields_of
from ..values.bases import BaseEvent

Told: TypeAlias = tuple[BaseEvent, ...]
"""The events of one action, for every audience."""

_KEPT = 64
_DIGEST_BYTES = 8


class Heard(NamedTuple):
    """Some events, as their number and the sum of their digests. Sums can be taken apart again."""

    events: int = 0
    digest: int = 0
    nameless: int = 0
    """The same sum without the players' names, which a rename leaves as it is."""

    def plus(self, other: "Heard", sign: int = 1) -> "Heard":
        return Heard(*[mine + sign * more for mine, more in zip(self, other, strict=True)])


class Tally(NamedTuple):
    """What the first so many actions have told: a spectator, and each seat on top of that."""

    actions: int
    public: Heard
    private: dict[int, Heard]

    def of(self, seat: int | None) -> Heard:
        own = None if seat is None else self.private.get(seat)
        return self.public.plus(own) if own else self.public

    def after(self, later: Iterable[Told]) -> "Tally":
        from ..data.writing import shown_data  # noqa: PLC0415 - only tickets need it

        actions, public, private = self.actions, self.public, dict(self.private)
        for told in later:
            for event in told:
                data, names = shown_data(event), _players_names(type(event))
                whole = digest([actions, data])
                nameless = digest([actions, _without(data, names)]) if names else whole
                heard, audience = Heard(1, whole, nameless), event.audience
                if audience.excluded:
                    public = public.plus(heard)
                for seat in {*audience.seats}:
                    sign = -1 if audience.excluded else 1
                    private[seat] = private.get(seat, Heard()).plus(heard, sign)
            actions += 1
        return Tally(actions, public, private)


@per_type
def _players_names(event: type) -> set[str]:
    from ..data.editions import classes_in  # noqa: PLC0415 - only tickets need it

    return {f.name for cls in classes_in(event) for f in fields_of(cls) if Mark.PLAYER in f.marks}


def _without(data: object, keys: set[str]) -> object:
    if isinstance(data, dict):
        return {key: _without(item, keys) for key, item in data.items() if key not in keys}
    return [_without(item, keys) for item in data] if isinstance(data, list) else data


def tally_from(actions: int) -> Tally:
    """An empty tally that begins after so many actions."""
    return Tally(actions, Heard(), {})


class Story:
    """The events of a match's last actions, kept so that hosts need no replay to pass them on.

    The tally is brought up to date only when it is asked for, and a later story starts from it.
    """

    __slots__ = ("recent", "tally")

    def __init__(self, recent: Sequence[Told] = (), tally: Tally | None = None) -> None:
        self.recent, self.tally = recent, tally or tally_from(0)

    def after(self, told: Told) -> "Story":
        return Story((*self.recent[1 - _KEPT :], told), self.tally)


def digest(data: object) -> int:
    """A number for plain data, the same in every process."""
    import hashlib  # noqa: PLC0415 - slow to import, and only tickets need it

    return int.from_bytes(hashlib.blake2b(ascii(data).encode(), digest_size=_DIGEST_BYTES).digest())
