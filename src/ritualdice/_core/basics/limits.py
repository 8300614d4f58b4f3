"""The sizes past which input is refused."""

from typing import Final

MAX_NAME: Final = 100
MAX_WORDS: Final = 10_000
MAX_DIGITS: Final = 100
MAX_NUMBER: Final[int] = 10**MAX_DIGITS - 1
MAX_FRACTION_DIGITS: Final = 20_000
MAX_DEPTH: Final = 32
MAX_DICE: Final = 100_000
MAX_SIDES: Final = 100
MAX_SAVE_BYTES: Final = 64 * 1024 * 1024
MAX_RULES_BYTES: Final = 256 * 1024
MAX_NOTATION: Final = 1_000_000
MAX_ARGUMENTS: Final = 10_000
