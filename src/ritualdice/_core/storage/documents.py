"""JSON and TOML text from outside, read within the limits."""

# The parsers are imported when they are first used, so that the package imports quickly.
# ruff: noqa: PLC0415

import re
from collections import Counter
from typing import Any

from ..basics.english import shown
from ..basics.errors import InvalidInput, LoadError
from ..basics.limits import MAX_DEPTH, MAX_DIGITS, MAX_RULES_BYTES

_TOO_DEEP = f"The file is nested more than {MAX_DEPTH} levels deep."
_TOO_LONG = f"A number has more than {MAX_DIGITS} digits."
_BOX = "$int"
_MANY_DIGITS = re.compile("[0-9]{16}")
_TOML_TEXT = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)


def write_json(data: object) -> str:
    """A document in pure ASCII, which survives any encoding and a pass through JavaScript."""
    import json

    if _is_too_deep(data):
        raise InvalidInput(f"This is nested more than {MAX_DEPTH} levels deep, and would not load.")
    text = json.dumps(data, separators=(",", ":"))
    return json.dumps(_boxed(data), separators=(",", ":")) if _MANY_DIGITS.search(text) else text


def _boxed(data: object) -> object:
    """The data with each number that JavaScript would round as ``{"$int": "its digits"}``."""
    if isinstance(data, dict):
        return {key: _boxed(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_boxed(item) for item in data]
    return {_BOX: str(data)} if isinstance(data, int) and abs(data) >= 2**53 else data


def read_json(text: str | bytes, max_bytes: int) -> object:
    """The data in a JSON document."""
    import json

    source = _decode(text, max_bytes, " For a file of your own, pass its size as max_bytes.")
    try:
        data = json.loads(source, object_pairs_hook=_object, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        raise LoadError(f"The text is not JSON, or is cut short: {error}.") from None
    except RecursionError:
        raise LoadError(_TOO_DEEP) from None
    except MemoryError:
        raise LoadError("The file holds more than fits in memory.") from None
    return _shallow(data)


def read_toml(text: str | bytes) -> object:
    """The data in a TOML document."""
    import tomllib

    source = re.sub("\r\n?", "\n", _decode(text, MAX_RULES_BYTES))
    # tomllib takes quadratic time and memory over a long dotted key, so that is refused first.
    if any(part.count(".") > MAX_DEPTH for part in re.split("[=,\n]", _TOML_TEXT.sub("", source))):
        raise LoadError(_TOO_DEEP)
    try:
        return _shallow(tomllib.loads(source))
    except tomllib.TOMLDecodeError as error:
        raise LoadError(f"The text is not TOML: {error}.{_toml_hint(source, error)}") from None
    except RecursionError:
        raise LoadError(_TOO_DEEP) from None
    except LoadError:
        raise
    except ValueError:
        raise LoadError(_TOO_LONG) from None


def _toml_hint(source: str, error: ValueError) -> str:
    place = re.search(r"at line (\d+)", str(error))
    line = source.split("\n")[int(place[1]) - 1 if place else -1]
    if re.search("[\u2018-\u201f]", _TOML_TEXT.sub(_if_unclosed, line)):
        return f' The line is {shown(line)}. It has curly quotes: type straight ones, as in "text".'
    if "\u00a0" in _TOML_TEXT.sub("", line):
        return f" The line is {shown(line)}. It has a no-break space: type an ordinary one."
    return f' The line is {shown(line)}. Write key = "text", key = 3 or key = true.'


def _if_unclosed(text: re.Match[str]) -> str:
    """Curly quotes do no harm in a comment or in quoted text, unless one was meant to close it."""
    return "" if text[0][0] in ("#", text[0][1:][-1:]) else text[0]


def _decode(text: object, max_bytes: int, remedy: str = "") -> str:
    import json

    if not isinstance(text, str | bytes):
        raise LoadError(f"A file's contents must be str or bytes, not {shown(text)}.")
    size = len(text)
    if size <= max_bytes and isinstance(text, str) and not text.isascii():
        size = len(text.encode(errors="surrogatepass"))
    if size > max_bytes:
        raise LoadError(f"The file is larger than the limit of {max_bytes:,} bytes.{remedy}")
    if isinstance(text, str):
        return text.removeprefix("\ufeff")
    try:
        return text.decode(json.detect_encoding(text))
    except UnicodeDecodeError as error:
        raise LoadError(f"Byte {error.start} is not text. Save the file as UTF-8.") from None


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise LoadError(_TOO_LONG)
    return int(digits)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any] | int:
    data = dict(pairs)
    if len(data) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise LoadError(f"The key {shown(key)} is given twice.")
    if len(data) == 1 and isinstance(digits := data.get(_BOX), str):
        return _whole_number(digits) if re.fullmatch("-?[0-9]+", digits) else data
    return data


def _shallow(data: object) -> object:
    if _is_too_deep(data):
        raise LoadError(_TOO_DEEP)
    return data


def _is_too_deep(data: object) -> bool:
    level: list[Any] = [[data]]
    for _ in range(MAX_DEPTH + 1):
        level = [
            item
            for container in level
            for item in (container.values() if isinstance(container, dict) else container)
            if isinstance(item, dict | list) and item
        ]
    return bool(level)
