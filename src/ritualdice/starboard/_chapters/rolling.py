"""Adding to the board: the opening roses, and whatever the die gives."""

from ritualdice._core import Audience, Refusal, listed, replaced, shared

from .._model.actions import Action, Decline, Hide, Place
from .._model.board import BIT, INDEX, KIND, PIECE, SPACES_IN, Face, Space, Spaces, Token, spoken
from .._model.events import Declined, DieRolled, DieTaken, Hidden, Placed, RoseChosen, Step
from .._model.phases import Drawing, Hiding, Opening, Phase, Placing, Rolling
from .._model.refusals import Why
from .._model.state import State, bare_roses, open_spaces, owner, spare_roses, spare_tokens
from .winning import CHOOSING, end_turn

# These few small values come up in every game, so each is built once.
_place, _hide = shared(Place), shared(Hide)
_rolling, _placing = shared(Rolling), shared(Placing)
_hiding, _placed = shared(Hiding), shared(Placed)
_die_taken, _die_rolled = shared(DieTaken), shared(DieRolled)
_declined = shared(Declined)


@shared
def placing_options(seat: int, spaces: Spaces, may_decline: bool) -> tuple[Action, ...]:
    places = [_place(seat, space) for space in SPACES_IN[spaces]]
    return (*places, Decline(seat)) if may_decline else (*places,)


def hiding_options(state: State, phase: Hiding) -> tuple[Action, ...]:
    seat, drawn = phase.seat, state.rules.token_choice == "random"
    tokens = (None,) if drawn else spare_tokens(state, seat, phase.kind)
    return _hides(seat, tokens, bare_roses(state, seat), not state.rules.must_place)


@shared
def _hides(
    seat: int, tokens: tuple[Token | None, ...], spaces: Spaces, may_decline: bool
) -> tuple[Action, ...]:
    hides = [_hide(seat, token, space) for token in tokens for space in SPACES_IN[spaces]]
    return (*hides, Decline(seat)) if may_decline else (*hides,)


def refuse_place(state: State, place: Place) -> Refusal | None:
    if BIT[place.space] & open_spaces(state, place.seat):
        return None
    is_empty = owner(state, place.space) is None
    return (Why.NOT_BESIDE_YOUR_ROSE if is_empty else Why.OCCUPIED)(space=place.space)


def refuse_hide(state: State, phase: Hiding, hide: Hide) -> Refusal | None:
    if not BIT[hide.space] & state.roses[hide.seat]:
        return Why.NOT_YOUR_ROSE(space=hide.space)
    if state.tokens[INDEX[hide.space]] is not None:
        return Why.ROSE_NOT_BARE(space=hide.space)
    if state.rules.token_choice == "random":
        return None if hide.token is None else Why.TOKEN_IS_DRAWN()
    spare = spare_tokens(state, hide.seat, phase.kind)
    if hide.token is None:
        return Why.TOKEN_NEEDED(tokens=listed(spare, "or"))
    if KIND[hide.token] != phase.kind:
        return Why.WRONG_KIND(rolled=spoken(phase.kind), token=spoken(hide.token))
    if hide.token not in spare:
        return Why.NOT_IN_SUPPLY(piece=PIECE[hide.token])
    return None


def place_rose(state: State, seat: int, space: Space) -> Step:
    """Each player opens with one rose, clockwise. After that, a new rose takes the turn."""
    roses = replaced(state.roses, seat, state.roses[seat] + BIT[space])
    events = (_placed(seat, space),)
    if isinstance(state.phase, Placing):
        return end_turn(state, seat, events, roses, state.tokens, state.discarded)
    phase = Opening(seat + 1) if seat + 1 < len(roses) else CHOOSING[0]
    return State(state.players, state.rules, roses, state.tokens, state.discarded, 0, phase), events


def take_die(state: State, seat: int) -> Step:
    return _in_phase(state, _rolling(seat)), (_die_taken(seat),)


def read_die(state: State, seat: int, face: int) -> Step:
    """The die gives a rose, an element or a moon. A roll that cannot be used passes the turn."""
    gives = state.rules.die_faces[face - 1]
    usable = can_use(state, seat, gives)
    events = (_die_rolled(seat, face, gives, usable),)
    if not usable:
        return end_turn(state, seat, events, state.roses, state.tokens, state.discarded)
    return _in_phase(state, _placing(seat) if gives == "rose" else _hiding(seat, gives)), events


def can_use(state: State, seat: int, gives: Face) -> bool:
    """Whether a seat has such a piece to spare, and somewhere to put it."""
    if gives == "rose":
        return bool(spare_roses(state, seat) and open_spaces(state, seat))
    return bool(bare_roses(state, seat) and spare_tokens(state, seat, gives))


def choose_rose(state: State, phase: Hiding, space: Space) -> Step:
    """Where tokens are drawn, the owner picks only the rose."""
    return _in_phase(state, Drawing(phase.seat, phase.kind, space)), (
        RoseChosen(phase.seat, space),
    )


def hide_token(state: State, seat: int, token: Token, space: Space) -> Step:
    """The token goes face down: everyone sees its kind, and its owner alone knows more."""
    tokens = replaced(state.tokens, INDEX[space], token)
    return end_turn(state, seat, _hidden(seat, token, space), state.roses, tokens, state.discarded)


def decline_roll(state: State, seat: int) -> Step:
    return end_turn(state, seat, (_declined(seat),), state.roses, state.tokens, state.discarded)


@shared
def _hidden(seat: int, token: Token, space: Space) -> tuple[Hidden, Hidden]:
    return (
        Hidden(seat, space, KIND[token], token, audience=Audience((seat,))),
        Hidden(seat, space, KIND[token], None, audience=Audience((seat,), excluded=True)),
    )


def _in_phase(state: State, phase: Phase) -> State:
    return State(
        state.players, state.rules, state.roses, state.tokens, state.discarded, state.turns, phase
    )
