"""What makes a position impossible."""

from collections import Counter
from collections.abc import Iterator

from .._chapters.rolling import can_use
from .._chapters.winning import judge
from .board import BIT, INDEX, PIECE, ROSES_EACH, SPACES, SPACES_IN
from .phases import Drawing, Hiding, Opening, Over, Placing
from .state import State, bare_roses, owner


def faults(state: State) -> Iterator[str]:
    if {len(state.roses), len(state.discarded)} != {len(state.players)}:
        yield "There must be one entry in roses, and one in discarded, for each player."
    elif len(state.tokens) != len(SPACES):
        yield f"There must be one entry in tokens for each of the {len(SPACES)} spaces."
    else:
        yield from _piece_faults(state)
        yield from _phase_faults(state)


def _piece_faults(state: State) -> Iterator[str]:
    for space, token in zip(SPACES, state.tokens, strict=True):
        if sum(space in SPACES_IN[spaces] for spaces in state.roses) > 1:
            yield f"Two roses stand on {space}."
        if token and owner(state, space) is None:
            yield f"A token lies on {space} with no rose over it."
    for seat, player in enumerate(state.players):
        spaces, gone = SPACES_IN[state.roses[seat]], state.discarded[seat]
        if list(gone) != sorted(gone):
            yield f"{player}'s discarded pieces are out of order."
        if gone and state.rules.destroyed == "return":
            yield f"{player} has discarded pieces, but destroyed pieces return to the supply."
        pieces = Counter([*gone, *(PIECE[t] for s in spaces if (t := state.tokens[INDEX[s]]))])
        if pieces.pop("rose", 0) + len(spaces) > ROSES_EACH:
            yield f"{player} has more than {ROSES_EACH} roses."
        if max(pieces.values(), default=0) > 1:
            yield f"{player} has two of one token, and each player has one of each."


def _phase_faults(state: State) -> Iterator[str]:
    phase, limit = state.phase, state.rules.turn_limit
    if isinstance(phase, Opening):
        placed = [spaces.bit_count() for spaces in state.roses]
        expected = [int(seat < phase.seat) for seat in range(len(placed))]
        if placed != expected or state.turns or any(state.tokens) or any(state.discarded):
            yield "In the opening, the seats before this one have one rose each, and that is all."
        return
    if limit is not None and state.turns > limit:
        yield f"{state.turns} turns have been played, and the limit is {limit}."
    ending = judge(state.roses, state.turns, limit)
    if isinstance(phase, Over):
        if phase.outcome != ending:
            yield "The outcome is not the one that the board gives."
    elif ending:
        yield "The game goes on, but the board says that it is over."
    elif not state.roses[phase.seat]:
        yield f"It is {state.players[phase.seat]}'s turn, but that player is out."
    elif isinstance(phase, Placing | Hiding | Drawing):
        if not can_use(state, phase.seat, "rose" if isinstance(phase, Placing) else phase.kind):
            yield "The game waits on a roll that cannot be used."
        if isinstance(phase, Drawing) and (
            state.rules.token_choice != "random"
            or not BIT[phase.space] & bare_roses(state, phase.seat)
        ):
            yield "A token is drawn only under the switch for it, and only for a bare rose."
