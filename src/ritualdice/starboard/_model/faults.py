"""What makes a position impossible."""

from collections import Counter
from collections.abc import Iterator

from ritualdice.authoring import counted

from .board import PIECE, SPACES
from .phases import Drawing, Hiding, Opening, Over, Placing
from .spaces import POINTS_AMONG, members
from .state import State, bare_roses, can_use, owner, roses_of, spare_roses, token_at, verdict


def faults(state: State) -> Iterator[str]:
    if {len(state.roses), len(state.discarded)} != {len(state.players)}:
        yield "There must be one entry in roses, and one in discarded, for each player."
    elif {len(state.tokens), len(state.seen_by)} != {len(SPACES)}:
        yield (
            "There must be one entry in tokens, and one in seen_by, "
            f"for each of the {len(SPACES)} spaces."
        )
    else:
        yield from _piece_faults(state)
        yield from _phase_faults(state)


def _piece_faults(state: State) -> Iterator[str]:
    for space, token, seen_by in zip(SPACES, state.tokens, state.seen_by, strict=True):
        if sum(space in members(spaces) for spaces in state.roses) > 1:
            yield f"Two roses stand on {space}."
        if token and owner(state, space) is None:
            yield f"A token lies on {space} with no rose over it."
        if seen_by and not token:
            yield f"The token on {space} has been seen, but there is none."
    for seat, player in enumerate(state.players):
        gone = state.discarded[seat]
        if list(gone) != sorted(gone):
            yield f"{player}'s discarded pieces are out of order."
        if gone and state.rules.destroyed == "return":
            yield f"{player} has discarded pieces, but destroyed pieces return to the supply."
        if spare_roses(state, seat) < 0:
            yield f"{player} has more than {counted(state.rules.roses_each, 'rose')}."
        hidden = [PIECE[t] for space in roses_of(state, seat) if (t := token_at(state, space))]
        if any(count > 1 for piece, count in Counter([*gone, *hidden]).items() if piece != "rose"):
            yield f"{player} has two of one token, and each player has one of each."


def _phase_faults(state: State) -> Iterator[str]:
    phase, limit = state.phase, state.rules.turn_limit
    if isinstance(phase, Opening):
        placed = [len(members(spaces)) for spaces in state.roses]
        expected = [int(seat < phase.seat) for seat in range(len(placed))]
        if placed != expected or state.turns or any(state.tokens) or any(state.discarded):
            yield "In the opening, the seats before this one have one rose each, and that is all."
        elif any(POINTS_AMONG[spaces] >= state.rules.points_to_win for spaces in state.roses):
            yield "The game goes on, but the board says that it is over."
        return
    if limit is not None and state.turns > limit:
        yield f"{state.turns} turns have been played, and the limit is {limit}."
    ending = verdict(state, state.turns)
    if isinstance(phase, Over):
        if phase.outcome != ending:
            yield "The outcome is not the one that the board gives."
    elif ending:
        yield "The game goes on, but the board says that it is over."
    elif not roses_of(state, phase.seat):
        yield f"It is {state.players[phase.seat]}'s turn, but that player is out."
    elif isinstance(phase, Placing | Hiding | Drawing):
        if not can_use(state, phase.seat, "rose" if isinstance(phase, Placing) else phase.kind):
            yield "The game waits on a roll that cannot be used."
        if isinstance(phase, Drawing) and (
            state.rules.token_choice != "random" or phase.space not in bare_roses(state, phase.seat)
        ):
            yield "A token is drawn only under the switch for it, and only for a bare rose."
