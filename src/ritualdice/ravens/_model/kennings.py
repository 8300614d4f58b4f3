"""The named gifts."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

import attrs

from ritualdice._core import spelling_key


@attrs.frozen
class Kenning:
    """A grand name for a small gift."""

    name: str
    """What the giver calls it."""
    meaning: str
    """What the receiver may take it to mean."""


KENNINGS: Final[Mapping[str, Kenning]] = MappingProxyType(
    {
        "mistletoe": Kenning("Baldr's Mistletoe", "treachery from a friend"),
        "golden_hair": Kenning("Sif's Golden Hair", "goods that belong to another"),
        "skidbladnir": Kenning("Freyr's Ship Skidbladnir", "a swift journey"),
        "sleipnir": Kenning("Loki's Sleipnir", "just what you had coming"),
        "mjolnir": Kenning("Thor's Mjolnir", "a storm about to break"),
        "gungnir": Kenning("Odin's Gungnir", "a turn on the gallows"),
    }
)
"""The six named gifts, each under its word in the notation. Any other may be made up."""

SPELLINGS: Final[Mapping[str, str]] = {
    **{word: word for word in KENNINGS},
    **{kenning.name: word for word, kenning in KENNINGS.items()},
    # The author spells three of them in another way.
    **dict.fromkeys(("Skidhbaldnir", "Freyr's Ship Skidhbaldnir"), "skidbladnir"),
    **dict.fromkeys(("Sleiphir", "Loki's Sleiphir"), "sleipnir"),
    **dict.fromkeys(("Mjonnir", "Thor's Mjonnir"), "mjolnir"),
}
_BY_SPELLING = {spelling_key(spelling): KENNINGS[word] for spelling, word in SPELLINGS.items()}


def named_gift(kenning: str) -> Kenning | None:
    """The named gift that some text spells, if it is not made up."""
    return _BY_SPELLING.get(spelling_key(kenning))
