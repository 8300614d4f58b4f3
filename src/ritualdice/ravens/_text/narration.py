"""What happened, in plain English."""

from collections.abc import Sequence
from typing import assert_never

from ritualdice.authoring import counted, listed, named, plain_ending

from .._model import events as told
from .._model.kennings import named_gift
from .._model.phases import Outcome
from .._model.rules import RANKS
from .._model.state import Title, titled

_MOST_READ_OUT = 20
_TITLES = {"hugin": "Hugin, who is Thought", "munin": "Munin, who is Memory"}
_WOLVES = {
    "geri": "Geri is here, for a raven is being greedy",
    "freki": "Freki is here, for a raven is being rude",
    "fenrir": "Fenrir is here, so this round is the last",
}
_PROSE_ENDINGS = {
    "pile_empty": "The pile is empty.",
    "all_rested": "Every raven is tired.",
    "fenrir": "Fenrir ends the Prose.",
}
_GIFT_ENDINGS = {
    "all_passed": "Every raven has passed",
    "night": "Night has fallen",
    "late_call": "The other gifts are over",
}
_RAGNAROK_CAUSES = {
    "vote": "There will be no other round.",
    "will": "The last gift is given.",
    "no_baubles": "No bauble is left to lay.",
}


def describe(event: told.Happening, players: Sequence[str]) -> str:
    match event:
        case told.DiceRolled():
            rolls = zip(event.seats, event.faces, strict=False)
            return f"{listed(f'{players[seat]} rolls {face}' for seat, face in rolls)}."
        case told.Titled():
            return f"{players[event.seat]} is {_TITLES[event.title]}."
        case told.RoundBegan():
            return f"Round {event.round} begins."
        case told.Laid():
            return f"{players[event.seat]} lays {_baubles(event.count)} in the pile."
        case told.Located():
            told_of = place_told(event.facts, ', and calls it "{}"')
            return f"{players[event.seat]} tells of the place{told_of}."
        case told.Found() | told.Searched():
            verb = "finds" if isinstance(event, told.Found) else "searches"
            body = f"body {event.body}{bracketed(event.facts)}"
            return f"{players[event.seat]} {verb} {body} and takes {_baubles(event.count)}."
        case told.Rested():
            return f"{players[event.seat]} rests."
        case told.WolfCalled():
            return f"{players[event.seat]} says that {_WOLVES[event.wolf]}."
        case told.ProseEnded():
            rest = f", leaving {_baubles(event.put_away)} behind" if event.put_away else ""
            return f"{_PROSE_ENDINGS[event.reason]} The ravens fly home to give gifts{rest}."
        case told.Gave():
            return f"{players[event.seat]} gives {players[event.receiver]} {_gift(event)}."
        case told.Passed():
            return f"{players[event.seat]} passes."
        case told.DuskFell():
            turns = counted(sum(event.faces), "turn")
            return f"Dusk falls. The dice show {listed(event.faces)}, so night comes in {turns}."
        case told.WillDemanded():
            cause = _GIFT_ENDINGS[event.reason]
            return f"{cause}, so {players[event.seat]} must give Fenrir's Will."
        case told.Willed():
            giver, receiver = players[event.seat], players[event.receiver]
            lost = f", and loses {_baubles(event.put_away)}" if event.put_away else ""
            return f"{giver} gives {receiver} Fenrir's Will. {receiver} is out{lost}."
        case told.GiftsEnded():
            return f"{_GIFT_ENDINGS[event.reason]}, and the Gift Giving is over."
        case told.Voted():
            choice = "another round" if event.again else "Ragnarok"
            return f"{players[event.seat]} votes for {choice}."
        case told.RagnarokCame():
            return f"{_RAGNAROK_CAUSES[event.reason]} Ragnarok comes."
        case told.Totalled():
            if event.total and not event.values:
                return f"{players[event.seat]} has a total of {event.total:,}."
            if event.values == (event.total,) and event.baubles == "dice":
                return f"{players[event.seat]} rolls {event.total:,}."
            return f"{players[event.seat]} {_hoard(event)}: a total of {event.total:,}."
        case told.Tied():
            return f"{named(event.seats, players)} tie for {event.title.title()}, and roll for it."
        case told.Ended():
            return ending(event.outcome, event.rolled_off, players)
        case _:
            assert_never(event)


def bracketed(facts: Sequence[tuple[str, str]]) -> str:
    """Facts in brackets, to follow what they are about."""
    return f" ({', '.join(f'{key}: {value}' for key, value in facts)})" if facts else ""


def place_told(facts: Sequence[tuple[str, str]], form: str = ": {}") -> str:
    """The same for the place, which a fact about "place" itself simply names."""
    name = next((form.format(value) for key, value in facts if key == "place"), "")
    return name + bracketed([fact for fact in facts if fact[0] != "place"])


def ending(outcome: Outcome, rolled_off: tuple[Title, ...], players: Sequence[str]) -> str:
    """Who wins, and why. If a house rule chose the winners, the titles are not the reason."""
    if outcome.overruled is not None or outcome.winners != titled(outcome.hugins, outcome.munins):
        return plain_ending(outcome, players)
    if not outcome.winners:
        if any(outcome.totals) or outcome.adjusted:
            return "No raven can hold a title, so nobody wins."
        return "Every hoard is empty, so nobody wins."
    hugins, munins = named(outcome.hugins, players), named(outcome.munins, players)
    if outcome.hugins == outcome.munins:
        return f"{hugins} {_win(outcome.hugins)} as both Hugin and Munin."
    # A raven who can hold no title may have had a higher total, or a lower one.
    totals = {seat: total for seat, total in enumerate(outcome.totals) if total is not None}
    best = {totals.get(seat) for seat in outcome.winners}
    high = "total" if max(totals.values(), default=0) in best else "total that counts"
    lowest = "lowest" if min(totals.values(), default=0) in best else "lowest that counts"
    as_hugin = f"{hugins} {_win(outcome.hugins)} as Hugin, with the highest {high}."
    as_munin = f"{munins} {_win(outcome.munins)} as Munin, with the {lowest}."
    if "hugin" in rolled_off:
        as_hugin = f"{hugins} ties for the highest {high}, and wins as Hugin after a roll-off."
    if "munin" in rolled_off:
        as_munin = f"{munins} ties for the {lowest}, and wins as Munin after a roll-off."
    return f"{as_hugin} {as_munin}"


def _win(seats: tuple[int, ...]) -> str:
    return "wins" if len(seats) == 1 else "win"


def _baubles(count: int) -> str:
    return counted(count, "bauble") if count else "nothing"


def _gift(gave: told.Gave) -> str:
    gift = _baubles(gave.count) if gave.count else "only words"
    if gave.kenning is None:
        return gift
    known = named_gift(gave.kenning)
    return f"{gift}: {f'{known.name} ({known.meaning})' if known else gave.kenning}"


def _hoard(event: told.Totalled) -> str:
    values, cards = event.values, event.baubles == "cards"
    if not values:
        return "has an empty hoard"
    if len(values) > _MOST_READ_OUT:
        shown = f"{len(values):,} {event.baubles}"
    else:
        shown = listed(RANKS[value % len(RANKS)] if cards else value for value in values)
    return f"{'turns up' if cards else 'rolls'} {shown}"
