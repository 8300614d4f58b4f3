"""Rolling the die, and adding the rose or the token that it gives."""

from random import Random

from ritualdice import Audience, Dice, Draw, Refusal, Rolled
from ritualdice._core import reused, shared
from ritualdice.authoring import Asks, Throws, Verb, its_seat, listed

from .._model.actions import Action, Decline, Hide, Place, Roll
from .._model.board import KIND, PIECE, Space, Token, spoken
from .._model.events import Declined, DieRolled, DieTaken, Hidden, Placed, RoseChosen, Step
from .._model.phases import Choosing, Drawing, Hiding, Placing, Rolling
from .._model.pieces import with_rose, with_token
from .._model.refusals import Why
from .._model.state import (
    State,
    bare_roses,
    can_use,
    changed,
    open_spaces,
    owner,
    roses_of,
    spare_tokens,
    token_at,
)
from .turns import end_turn, refuse_other


def take_die(state: State, phase: Choosing, roll: Roll) -> Step:
    return changed(state, phase=reused(Rolling, roll.seat)), (reused(DieTaken, roll.seat),)


def the_die(state: State, phase: Rolling) -> Dice:
    return reused(Dice, 1, len(state.rules.die_faces))


def read_die(state: State, phase: Rolling, rolled: Rolled) -> Step:
    """The die gives a rose, an element or a moon. A roll that cannot be used ends the turn."""
    seat, (face,) = phase.seat, rolled.values
    gives = state.rules.die_faces[face - 1]
    usable = can_use(state, seat, gives)
    told = reused(DieRolled, seat, face, gives, usable)
    if not usable:
        return end_turn(state, seat, (told,))
    choice = reused(Placing, seat) if gives == "rose" else reused(Hiding, seat, gives)
    return changed(state, phase=choice), (told,)


def places(state: State, phase: Placing, seat: int) -> tuple[Place, ...]:
    return tuple([reused(Place, seat, space) for space in open_spaces(state, seat)])


def refuse_place(state: State, phase: Placing, place: Place) -> Refusal | None:
    """A rose goes on an empty space next to any rose of yours."""
    if place.space in open_spaces(state, place.seat):
        return None
    if owner(state, place.space) is not None:
        return Why.OCCUPIED(space=place.space, field="space")
    return Why.NOT_BESIDE_YOUR_ROSE(space=place.space, field="space")


def place_rose(state: State, phase: Placing, place: Place) -> Step:
    seat, space = place.seat, place.space
    return end_turn(with_rose(state, seat, space), seat, (reused(Placed, seat, space),))


def hides(state: State, phase: Hiding, seat: int) -> tuple[Hide, ...]:
    is_drawn = state.rules.token_choice == "random"
    tokens = (None,) if is_drawn else spare_tokens(state, seat, phase.kind)
    spaces = bare_roses(state, seat)
    return tuple([reused(Hide, seat, token, space) for token in tokens for space in spaces])


def refuse_hide(state: State, phase: Hiding, hide: Hide) -> Refusal | None:
    """A spare token of the kind that was rolled goes under a rose of yours that has none."""
    if hide.space not in roses_of(state, hide.seat):
        return Why.NOT_YOUR_ROSE(space=hide.space, field="space")
    if token_at(state, hide.space):
        return Why.ROSE_NOT_BARE(space=hide.space, field="space")
    if state.rules.token_choice == "random":
        return None if hide.token is None else Why.TOKEN_IS_DRAWN(field="token")
    spare = spare_tokens(state, hide.seat, phase.kind)
    if hide.token is None:
        return Why.TOKEN_NEEDED(tokens=listed(map(spoken, spare), "or"), field="token")
    if KIND[hide.token] != phase.kind:
        return Why.WRONG_KIND(rolled=spoken(phase.kind), token=spoken(hide.token), field="token")
    if hide.token not in spare:
        return Why.NOT_IN_SUPPLY(piece=PIECE[hide.token], field="token")
    return None


def hide_token(state: State, phase: Hiding, hide: Hide) -> Step:
    """The owner names the token and the rose, or only the rose where tokens are drawn."""
    if hide.token is None:
        drawing = Drawing(hide.seat, phase.kind, hide.space)
        return changed(state, phase=drawing), (RoseChosen(hide.seat, hide.space),)
    return _lay_face_down(state, hide.seat, hide.token, hide.space)


def the_draw(state: State, phase: Drawing) -> Draw:
    return reused(Draw, 1, len(spare_tokens(state, phase.seat, phase.kind)))


def hide_drawn_token(state: State, phase: Drawing, drawn: Rolled) -> Step:
    token = spare_tokens(state, phase.seat, phase.kind)[drawn.values[0]]
    return _lay_face_down(state, phase.seat, token, phase.space)


def _lay_face_down(state: State, seat: int, token: Token, space: Space) -> Step:
    return end_turn(with_token(state, space, token), seat, _told_of_hiding(seat, token, space))


@shared
def _told_of_hiding(seat: int, token: Token, space: Space) -> tuple[Hidden, Hidden]:
    """Everyone sees a token's kind, and its owner alone knows more."""
    return (
        Hidden(seat, space, KIND[token], token, audience=Audience((seat,))),
        Hidden(seat, space, KIND[token], None, audience=Audience((seat,), excluded=True)),
    )


def declines(state: State, phase: Placing | Hiding, seat: int) -> tuple[Decline, ...]:
    return () if state.rules.must_place else (reused(Decline, seat),)


def refuse_decline(state: State, phase: Placing | Hiding, decline: Decline) -> Refusal | None:
    return Why.MUST_PLACE() if state.rules.must_place else None


def decline_roll(state: State, phase: Placing | Hiding, decline: Decline) -> Step:
    return end_turn(state, decline.seat, (reused(Declined, decline.seat),))


def place_if_you_must(state: State, phase: Placing, seat: int) -> Action:
    return places(state, phase, seat)[0] if state.rules.must_place else reused(Decline, seat)


def hide_if_you_must(state: State, phase: Hiding, seat: int) -> Action:
    return hides(state, phase, seat)[0] if state.rules.must_place else reused(Decline, seat)


def any_token(state: State, action: Action, rng: Random) -> Action:
    """A stand-in that has to hide a token takes one at random, so that nobody can tell which."""
    if isinstance(action, Hide) and action.token:
        spare = spare_tokens(state, action.seat, KIND[action.token])
        return Hide(action.seat, rng.choice(spare), action.space)
    return action


STAGES = (
    Verb(Roll, during=Choosing, perform=take_die),
    Throws(Rolling, dice=the_die, perform=read_die),
    Asks(Placing, who=its_seat, refuse_other=refuse_other, stand_in=place_if_you_must),
    Verb(Place, during=Placing, options=places, refuse=refuse_place, perform=place_rose),
    Asks(Hiding, who=its_seat, refuse_other=refuse_other, stand_in=hide_if_you_must),
    Verb(Hide, during=Hiding, options=hides, refuse=refuse_hide, perform=hide_token),
    Throws(Drawing, dice=the_draw, perform=hide_drawn_token),
    Verb(
        Decline,
        during=(Placing, Hiding),
        options=declines,
        refuse=refuse_decline,
        perform=decline_roll,
    ),
)
