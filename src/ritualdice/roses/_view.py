"""What a seat may know, and states that fit it."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

import attrs

from ritualdice import BaseView, Seat
from ritualdice._core import changer, shared
from ritualdice.authoring import Added, Count, Name, derived

from ._chapters import ORDER
from ._evidence import deduce, draw_makers, fitting, possible_makers
from ._model.actions import Action
from ._model.lovers import BLANK, UNNAMED, Lists, Lover, lists
from ._model.phases import Creating, InChallenge, InTale, Over, Phase, Seats, staker
from ._model.rules import Rules, Traits, scores
from ._model.state import Counts, Invocation, State, Verdict, Verdicts, teller
from ._model.wells import well

_DURING_A_TALE = InTale | InChallenge


@attrs.frozen
class KnownLover:
    """A dealt Lover, with all that one viewer could work out about him."""

    name: Name
    sheet: Lover | None
    """His sheet, if the viewer made him or plays him, or the game is over."""
    has: Traits
    """The traits that he surely has, in the order of `Rules.traits`."""
    lacks: Traits
    """The traits that he surely lacks. Leaving a white Rose undrawn proves nothing."""
    exposed: Traits
    """The traits that the whole table has seen him to have or to lack, in alphabetical order."""
    makers: Seats
    """The Priestesses who could have made him. If there is only one, he is her Favorite."""


@attrs.frozen
class View(BaseView):
    """The table as one seat, or a spectator, sees it."""

    rules: Rules
    """The switches in force."""
    phase: Phase
    """What happens next."""
    white_mask: Seat | None
    """Who was crowned in the game before this one."""
    priestesses: tuple[Name, ...]
    """The name of each seat's Priestess."""
    lovers: tuple[KnownLover, ...]
    """The Lover whom each seat plays; empty before the deal."""
    favorite: Lover | None
    """The sheet that the viewer wrote."""
    favorite_seat: Seat | None
    """The seat that plays the viewer's Favorite."""
    whites: Counts
    """Each seat's white Roses."""
    reds: Counts
    """Each seat's red Roses."""
    white_well: Count
    """How many white Roses are left."""
    red_well: Count
    """How many red Roses are left."""
    guesses: tuple[Verdict | None, ...]
    """Each seat's guess, if it is spent."""
    tales: Count
    """How many tales have closed."""
    teller: Seat | None
    """Whose tale it is; ``None`` before the first and after the last."""
    invocations: tuple[Invocation, ...]
    """What the present tale has invoked, in the order of first mention."""
    stake: Count | None
    """The viewer's own stake, while the other duellist chooses his."""
    earlier_guesses: Annotated[Verdicts, Added(2, older=())] = attrs.field(default=(), kw_only=True)
    """The guesses that a variant has renewed with `renew_guess`, each with who made it."""

    @property
    @derived
    def scores(self) -> tuple[int, ...]:
        """Each seat's `score`, as its Roses stand."""
        return scores(self.whites, self.reds, self.rules)


def view(state: State, seat: int | None) -> View:
    phase = state.phase
    favorite = favorite_seat = None
    if seat is not None and state.makers:
        favorite_seat = state.makers.index(seat)
        favorite = state.lovers[favorite_seat]
    elif seat is not None and state.lovers[seat] != BLANK:
        favorite = state.lovers[seat]
    return View(
        seat=seat,
        players=state.players,
        rules=state.rules,
        awaiting=ORDER.awaiting(state),
        phase=phase,
        white_mask=state.white_mask,
        priestesses=state.priestesses,
        lovers=_known_lovers(state, seat, favorite_seat) if state.makers else (),
        favorite=favorite,
        favorite_seat=favorite_seat,
        whites=state.whites,
        reds=state.reds,
        white_well=well(state, "white"),
        red_well=well(state, "red"),
        guesses=state.guesses,
        tales=state.tales,
        teller=teller(state) if isinstance(phase, _DURING_A_TALE) else None,
        invocations=state.invocations,
        stake=state.stake if seat == staker(phase) else None,
        earlier_guesses=state.earlier_guesses,
    )


def _known_lovers(
    state: State, seat: int | None, favorite_seat: int | None
) -> tuple[KnownLover, ...]:
    over, among = type(state.phase) is Over, lists(state.rules)
    makers = [(maker,) for maker in state.makers] if over else possible_makers(state, seat)
    known = []
    for player, lover in enumerate(state.lovers):
        is_open, exposed = over or player in (seat, favorite_seat), state.exposed[player]
        shown = state.rules.traits if is_open else exposed
        clues = _clues(tuple(filter(lover.traits.__contains__, shown)), shown, among)
        sheet = lover if is_open else None
        known.append(
            _filled(clues, name=lover.name, sheet=sheet, exposed=exposed, makers=makers[player])
        )
    return tuple(known)


@shared
def _clues(seen: Traits, shown: Traits, among: Lists) -> KnownLover:
    """Any Lover who has these of the traits shown. It has no name, seat or maker to keep."""
    return KnownLover(UNNAMED, None, *deduce(seen, shown, among), exposed=(), makers=())


_filled = changer(KnownLover)


def resample(view: View, rng: Random) -> State:
    if view.lovers:
        lovers = [
            known.sheet or _invent(view.rules, known.name, known.has, known.lacks, rng)
            for known in view.lovers
        ]
    else:
        lovers = [_undealt(view, seat, rng) for seat in range(len(view.players))]
    stake = view.stake
    if stake is None and (duellist := staker(view.phase)) is not None:
        stake = rng.randint(0, view.whites[duellist])
    return _state(view, lovers, draw_makers([known.makers for known in view.lovers], rng), stake)


def own_options(view: View, seat: int) -> Sequence[Action]:
    """What the viewer may do. It rests on nobody else's secrets, so those are left blank."""
    lovers = [known.sheet or BLANK for known in view.lovers] or [BLANK] * len(view.players)
    makers = tuple([known.makers[0] for known in view.lovers])
    return ORDER.options(_state(view, lovers, makers, view.stake), seat)


def _state(view: View, lovers: Sequence[Lover], makers: Seats, stake: int | None) -> State:
    return State(
        players=view.players,
        rules=view.rules,
        white_mask=view.white_mask,
        priestesses=view.priestesses,
        lovers=tuple(lovers),
        makers=makers,
        whites=view.whites,
        reds=view.reds,
        exposed=tuple([known.exposed for known in view.lovers]) or ((),) * len(lovers),
        guesses=view.guesses,
        tales=view.tales,
        invocations=view.invocations,
        stake=stake,
        phase=view.phase,
        earlier_guesses=view.earlier_guesses,
    )


def _undealt(view: View, seat: int, rng: Random) -> Lover:
    if type(view.phase) is Creating and seat in view.phase.seats:
        return BLANK
    if seat == view.seat and view.favorite:
        return view.favorite
    return _invent(view.rules, UNNAMED, (), (), rng)


def _invent(rules: Rules, name: str, has: Traits, lacks: Traits, rng: Random) -> Lover:
    virtues, inconsistencies, beauties = [
        rng.choice(fitting(traits, each, has, lacks)) for traits, each in lists(rules)
    ]
    return Lover(virtues, inconsistencies, beauties, name)
