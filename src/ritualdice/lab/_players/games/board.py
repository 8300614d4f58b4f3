"""The star, from the game's public names."""

from ritualdice.starboard import POINTS, SPACES, Fighter, Kind, Rose, Token, View, neighbours

INDEX = {space: index for index, space in enumerate(SPACES)}
BIT = {space: 1 << index for space, index in INDEX.items()}
ALL_POINTS = sum(BIT[point] for point in POINTS)
SPACES_IN = [tuple(s for s in SPACES if BIT[s] & bits) for bits in range(1 << len(SPACES))]
NEIGHBOURS = {space: neighbours(space) for space in SPACES}
TOKENS: dict[Kind, tuple[Token, ...]] = {
    "element": ("water", "earth", "fire", "air"),
    "moon": ("dark_moon", "light_moon"),
}
KIND = {token: kind for kind, tokens in TOKENS.items() for token in tokens}


def fighters(view: View, rose: Rose) -> list[Fighter]:
    if rose.token or not rose.kind:
        return [rose.token or "plain"]
    return [t for t in TOKENS[rose.kind] if t not in view.supplies[rose.owner].discarded]
