"""Thought and Memory: before the gifts, the ravens bid in secret to be safe from the Will."""

from random import Random

import attrs

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Asks, Caption, Count, Step, Verb, changed


@attrs.frozen
class State(ravens.State):
    bids: tuple[Count, ...] = ()  # The view lacks this field, so it is secret.
    bidders: tuple[rd.Seat, ...] = ()
    tithed: Count = 0  # The last round whose tithe was settled.
    safe: rd.Seat | None = None


@attrs.frozen
class View(ravens.View):
    bidders: tuple[rd.Seat, ...] = ()
    tithed: Count = 0
    safe: rd.Seat | None = None


@attrs.frozen
class Tithe(rd.BaseAction):
    baubles: int


@attrs.frozen
class Bid(rd.BaseEvent):
    seat: rd.Seat


@attrs.frozen
class Paid(rd.BaseEvent):
    seat: rd.Seat
    count: Count


@attrs.frozen
class Unpaid(rd.BaseEvent):
    pass


def still_to_bid(state: State, phase: ravens.Giving) -> tuple[int, ...]:
    seats = () if state.tithed == state.round else range(len(state.players))
    return tuple(seat for seat in seats if seat not in state.bidders)


def tithes(state: State, phase: ravens.Giving, seat: int) -> tuple[Tithe, ...]:
    return tuple(Tithe(seat, count) for count in range(state.hoards[seat] + 1))


def refuse_tithe(state: State, phase: ravens.Giving, tithe: Tithe) -> rd.Refusal | None:
    if not 0 <= tithe.baubles <= state.hoards[tithe.seat]:
        return rd.Refusal("bad_tithe", "Bid anything from 0 to your whole hoard.")
    return None


def bid(state: State, phase: ravens.Giving, tithe: Tithe) -> Step:
    bids, bidders = (*state.bids, tithe.baubles), (*state.bidders, tithe.seat)
    if len(bids) < len(state.players):
        return changed(state, bids=bids, bidders=bidders), (Bid(tithe.seat),)
    state, most = changed(state, bids=(), bidders=(), tithed=state.round, safe=None), max(bids)
    if bids.count(most) > 1:
        return state, (Bid(tithe.seat), Unpaid())
    safe = bidders[bids.index(most)]
    state = ravens.move_baubles(state, most, source=safe, target=None)
    return changed(state, safe=safe), (Bid(tithe.seat), Paid(safe, most))


def refuse(state: State, action: ravens.Action) -> rd.Refusal | None:
    if isinstance(action, ravens.Will) and action.receiver == state.safe:
        return rd.Refusal("tithe_paid", "That raven paid the tithe, and is safe from the Will.")
    return ravens.GAME.refuse(state, action)


def resample(view: View, rng: Random) -> State:
    bids = tuple(rng.randint(0, view.hoards[seat]) for seat in view.bidders)
    known = attrs.asdict(ravens.resample(view, rng), recurse=False)
    return State(**known, bids=bids, bidders=view.bidders, tithed=view.tithed, safe=view.safe)


EVENTS: dict[type[Bid | Paid | Unpaid], str] = {
    Bid: "{seat} has bid.",
    Paid: "{seat} pays Odin {count}, and is safe from the Will.",
    Unpaid: "The highest bids tie, so nobody pays and nobody is safe.",
}
FIELDS = {"baubles": Caption("How many baubles?"), "words": Caption("What do you say aloud?")}
BIDDING = Asks(
    ravens.Giving,
    who=still_to_bid,
    now="Odin's tithe is being bid",
    verbs=[Verb(Tithe, options=tithes, refuse=refuse_tithe, perform=bid)],
)
TITHE = ravens.GAME.variant(
    "tithe",
    about="Before the gifts, every raven bids baubles in secret. The highest bidder alone pays, "
    "and cannot be given Fenrir's Will in this round. If the highest bids tie, nobody is safe.",
    player_counts=range(3, 51),  # Of two ravens, the Will could have nobody to go to.
    state_type=State,
    view_type=View,
    asks=[BIDDING],
    refuse=refuse,
    resample=resample,
    captions={Tithe: Caption("Bid", "Only the highest bidder pays.", fields=FIELDS)},
    events=EVENTS,
)
