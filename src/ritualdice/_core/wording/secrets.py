"""Words that give away the secret of the move that they go with."""

import re
from collections.abc import Mapping

from ..basics.names import name_key, visible


def secrets_named(words: str, spellings: Mapping[str, str]) -> list[str]:
    """The secrets that some words name, each once. `spellings` maps each way of saying one to it.

    Case and punctuation do not matter, and part of a longer word does not count.

    >>> secrets_named("Such FIRE, and no waterfall!", {"fire": "fire", "water": "water"})
    ['fire']
    """
    said = _spaced(words)
    found = [secret for spelling, secret in spellings.items() if _holds(said, _spaced(spelling))]
    return list(dict.fromkeys(found))


def _spaced(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name_key(visible(text))))


def _holds(said: str, phrase: str) -> bool:
    # A script that has no capitals may have no spaces between its words either.
    if phrase.isalpha() and phrase == phrase.upper():
        return phrase in said
    return bool(phrase) and f" {phrase} " in f" {said} "
