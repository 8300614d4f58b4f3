"""Reading the real cards that are turned up at Ragnarok."""

import re
from collections.abc import Iterator
from typing import Final

from ritualdice import Draw, NotationError, Rolled
from ritualdice._core import shown
from ritualdice.authoring import counted

from .._model.rules import DECK, RANKS
from .._model.state import State

_SUITS: Final = {"spades": "s♠♤", "hearts": "h♥♡", "diamonds": "d♦♢", "clubs": "c♣♧"}
_SUIT_OF = {sign: suit for suit, signs in enumerate(_SUITS.values()) for sign in signs}
_RANK_OF = {
    **{name: rank for rank, name in enumerate(RANKS)},
    "1": 0,
    "a": 0,
    "t": 9,
    "j": 10,
    "q": 11,
    "k": 12,
}
_CARD = re.compile(
    rf"(?P<rank>{'|'.join(_RANK_OF)})"
    rf"(?:(?: of)? (?P<name>{'|'.join(_SUITS)})|(?P<sign>[{''.join(_SUIT_OF)}])\ufe0f?)? "
)


def read_cards(state: State, draw: Draw, text: str) -> Rolled:
    """Read cards such as ``4H 10♦ king``. Suits count for nothing, so they may be left out."""
    cards = list(_cards(text))
    if len(cards) != draw.count:
        raise NotationError(
            f"The hoards hold {counted(draw.count, 'card')}, and this is {len(cards):,}. "
            "Give every raven's cards, in the order of the seats."
        )
    undrawn = [list(range(rank, draw.out_of, len(RANKS))) for rank in range(len(RANKS))]
    drawn = {}
    # Cards with a suit are taken first, so that a bare rank takes none that is named later.
    for place, (rank, suit) in sorted(enumerate(cards), key=lambda card: card[1][1] is None):
        fitting = (index for index in undrawn[rank] if suit in (None, index % DECK // len(RANKS)))
        if (index := next(fitting, None)) is None:
            card = RANKS[rank] if suit is None else f"{RANKS[rank]} of {list(_SUITS)[suit]}"
            decks = counted(draw.out_of // DECK, "deck")
            raise NotationError(f"The {card} is there too often for {decks}.")
        undrawn[rank].remove(index)
        drawn[place] = index
    return Rolled(tuple(drawn[place] for place in range(len(cards))))


def _cards(text: str) -> Iterator[tuple[int, int | None]]:
    """The rank and the suit of each card."""
    words = re.sub("[,;]", " ", text.casefold().rstrip().removesuffix(".")).split()
    line, at = "".join(f"{word} " for word in words if word != "and"), 0
    while at < len(line):
        if (card := _CARD.match(line, at)) is None:
            raise NotationError(
                f"{shown(line[at:].split()[0])} is not a card. Give a rank (A, 2 to 10, J, Q or K) "
                "and, if you like, a suit (S, H, D or C), as in '4H 10D K'."
            )
        suit = card["name"] or card["sign"]
        yield _RANK_OF[card["rank"]], _SUIT_OF[suit[0]] if suit else None
        at = card.end()
