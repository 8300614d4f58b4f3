"""Characters: each Priestess writes a Lover in secret, and the Lovers are dealt."""

from ritualdice import Audience, Draw, Refusal, Rolled
from ritualdice._core import shared
from ritualdice.authoring import Asks, Throws, Verb, replaced, without

from .._model.actions import Create
from .._model.events import Created, Dealt, Misdealt, Step, TaleBegan
from .._model.lovers import Lists, lists, refuse_sheet, written
from .._model.phases import Creating, Dealing, Telling, its_seats
from .._model.rules import is_misdeal
from .._model.state import State, changed


def sheets(state: State, phase: Creating, seat: int) -> tuple[Create, ...]:
    """Only a few of the sheets that may be written are listed."""
    return _ready_made(seat, lists(state.rules))


@shared
def _ready_made(seat: int, among: Lists) -> tuple[Create, ...]:
    """Sheets that use every trait between them. They are the same for all, to mark no maker."""

    def starting_at(first: int) -> tuple[str, ...]:
        return tuple(
            traits[(first + step) % len(traits)] for traits, each in among for step in range(each)
        )

    longest = max(len(traits) for traits, _ in among)
    return tuple(Create(seat, starting_at(first)) for first in range(longest))


def refuse_create(state: State, phase: Creating, create: Create) -> Refusal | None:
    return refuse_sheet(create.traits, state.rules)


def create_lover(state: State, phase: Creating, create: Create) -> Step:
    """A Priestess names herself aloud, and seals her Lover's sheet."""
    seat, lover = create.seat, written(create.traits, create.lover, state.rules)
    priestess = create.priestess or state.players[seat]
    still_writing = without(phase.seats, seat)
    after = changed(
        state,
        phase=Creating(still_writing) if still_writing else Dealing(),
        priestesses=replaced(state.priestesses, seat, priestess),
        lovers=replaced(state.lovers, seat, lover),
    )
    return after, (
        Created(seat, priestess, lover, audience=Audience((seat,))),
        Created(seat, priestess, None, audience=Audience((seat,), excluded=True)),
    )


def mixed_sheets(state: State, phase: Dealing) -> Draw:
    return Draw(len(state.players), out_of=len(state.players))


def deal_lovers(state: State, phase: Dealing, drawn: Rolled) -> Step:
    """Each seat opens a sheet and learns who made it, and each maker finds her Favorite."""
    makers = drawn.values
    if is_misdeal(makers, state.rules):
        return state, (Misdealt(),)
    lovers = tuple([state.lovers[maker] for maker in makers])
    names = tuple([lover.name for lover in lovers])
    favorites = {maker: seat for seat, maker in enumerate(makers)}
    opened = [
        Dealt(names, lovers[seat], maker, favorites[seat], audience=Audience((seat,)))
        for seat, maker in enumerate(makers)
    ]
    spectators = Audience(tuple(range(len(makers))), excluded=True)
    opened.append(Dealt(names, lover=None, maker=None, favorite_seat=None, audience=spectators))
    return changed(state, phase=Telling(), lovers=lovers, makers=makers), (*opened, TaleBegan(0))


STAGES = (
    Asks(Creating, who=its_seats, now="the Lovers are being written"),
    Verb(Create, during=Creating, options=sheets, refuse=refuse_create, perform=create_lover),
    Throws(Dealing, dice=mixed_sheets, perform=deal_lovers),
)
