"""The table of limits."""

import ritualdice as rd
from ritualdice._core.basics import limits


def table():
    yield "What", "Limit"
    for name, game in rd.GAMES.items():
        yield f"Players of ``{name}``", f"{game.player_counts[0]} to {game.player_counts[-1]}"
    yield "A name", f"{limits.MAX_NAME} characters"
    yield "The words of an action", f"{limits.MAX_WORDS:,} characters"
    yield (
        "A line of notation",
        f"{limits.MAX_NOTATION:,} characters, {limits.MAX_ARGUMENTS:,} parts",
    )
    yield "A number, a seed too", f"{limits.MAX_DIGITS} digits"
    yield "A fraction", f"{limits.MAX_FRACTION_DIGITS:,} digits above the line, and as many below"
    yield (
        "A roll or a draw",
        f"{limits.MAX_DICE:,} dice of 2 to {limits.MAX_SIDES} sides, or things",
    )
    yield "Nesting, in a file or in notation", f"{limits.MAX_DEPTH} levels"
    yield (
        "A save that is loaded",
        f"{limits.MAX_SAVE_BYTES >> 20} MB, unless you pass ``max_bytes``",
    )
    yield "A rules file", f"{limits.MAX_RULES_BYTES >> 10} kB"
