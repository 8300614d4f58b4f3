"""What a match has told its seats: the latest events, and a running count and digest of all."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from ..values.bases import BaseEvent

Told: TypeAlias = tuple[BaseEvent, ...]
"""The events of one action, for every audience."""

_KEPT = 64
_DIGEST_BYTES = 8


class Heard(NamedTuple):
    """Some events, as their number and the sum of their digests. Sums can be taken apart again."""

    events: int = 0
    digest: int = 0

    def plus(self, other: "Heard", sign: int = 1) -> "Heard":
        return Heard(self.events + sign * other.events, self.digest + sign * other.digest)


class Tally(NamedTuple):
    """What the first so many actions have told: a spectator, and each seat on top of that."""

    actions: int
    public: Heard
    private: dict[int, Heard]

    def of(self, seat: int | None) -> Heard:
        own = None if seat is None else self.private.get(seat)
        return self.public.plus(own) if own else self.public

    def after(self, later: Iterable[Told], players: Sequence[str]) -> "Tally":
        """The tally with more events. A player's name counts as a seat, since it may change."""
        from ..data.writing import shown_data  # noqa: PLC0415 - only tickets need it

        actions, public, private = self.actions, self.public, dict(self.private)
        names = [(f": {name!a}", f": #{seat}") for seat, name in enumerate(players)]
        for told in later:
            for event in told:
                text = ascii([actions, shown_data(event)])
                for name, seat_number in names:
                    text = text.replace(name, seat_number)
                heard, audience = Heard(1, digest(text)), event.audience
                if audience.excluded:
                    public = public.plus(heard)
                for seat in {*audience.seats}:
                    sign = -1 if audience.excluded else 1
                    private[seat] = private.get(seat, Heard()).plus(heard, sign)
            actions += 1
        return Tally(actions, public, private)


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
