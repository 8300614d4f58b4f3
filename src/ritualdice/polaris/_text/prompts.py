"""The question before a seat, and the role in which it is asked."""

from collections.abc import Iterator

from ritualdice.authoring import listed, waiting

from .._chapters.bidding import bidding_options, cancellable, objecting_options
from .._chapters.ending import retiring_options
from .._chapters.scenes import next_in_rotation
from .._chapters.traits import bonding_options, bringing_options, spending_options, trait_of
from .._model import actions, phases
from .._model.seating import is_gm, seats_for, title
from .._model.state import State, knight_of
from .._sheet.attributes import check_score
from .._sheet.knights import Knight
from .._sheet.legality import spoken_slots
from .._sheet.terms import HEART, OTHER, SNOW_MAN, Category, Moon, Role, titled
from .._view import View, state_of
from .narration import ending, terms
from .summary import knights_stakes, roles_of, spoken_stakes

CAUSES = "despair, depression, cynicism, fellow feeling for demons or hatred of the people"


def role(view: View) -> str:
    if view.seat is not None and is_gm(view.seat, view) and not view.knight:
        return "You are the game master."
    held = roles_of(view, view.seat)
    asked = [each for each in held if each in view.asked] or held
    if not (view.knight and asked):
        return ""
    return f"You are {view.knight.name}'s {listed(title(each, view.knight) for each in asked)}."


def prompt(view: View) -> str:
    state, phase, seat = state_of(view), view.phase, view.seat
    if isinstance(phase, phases.Over):
        return ending(phase.outcome, state.players)
    if seat is None:
        return waiting(view)
    if seat not in view.awaiting:
        if isinstance(phase, phases.Bidding) and objecting_options(state, phase, seat):
            trait = phase.conflict.bids[-1].trait
            return f'{waiting(view)} You may object to "{trait}" if it does not fit the story.'
        if isinstance(phase, phases.Resting):
            return f"{waiting(view)} Your vote to stop lapses if a scene begins."
        return waiting(view)
    if isinstance(phase, phases.Resting):
        return _between_scenes(state, phase, seat)
    seats, knight = seats_for(state, phase.heart), knight_of(state, phase.heart)
    role = next(role for role in phase.asked if seats[role] == seat)
    if isinstance(phase, phases.InConflict):
        question = " ".join(_in_conflict(view, phase, role, knight))
    else:
        question = _question(state, phase, role, knight)
    lines = _open_bids(state, phase, seat) if isinstance(phase, phases.Bidding) else ()
    return "\n".join([f"As {knight.name}'s {title(role, knight)}: {question}", *lines])


def _open_bids(state: State, phase: phases.Bidding, seat: int) -> Iterator[str]:
    """The odds speak of each category, so this names its traits."""
    names = {a.trait for a in bidding_options(state, phase, seat) if isinstance(a, actions.Bid)}
    traits = [trait for trait in knight_of(state, phase.heart).traits if trait.name in names]
    for category in Category:
        if own := [f'"{trait.name}"' for trait in traits if trait.category is category]:
            yield f"Among the {titled(category)}s, you can bid {listed(own, 'or')}."


def _between_scenes(state: State, phase: phases.Resting, seat: int) -> str:
    due, own, is_master = next_in_rotation(state), state.knights[seat], is_gm(seat, state)
    names = [
        knight.name
        for heart, knight in enumerate(state.knights)
        if knight and due in (None, heart) and seat in (heart, seats_for(state, heart)[SNOW_MAN])
    ]
    choices = [] if own or is_master else ["enlist a knight (novice, veteran or your own)"]
    if names:
        choices.append(f"frame a scene for {listed(names, 'or')}")
    if own and own.open_slots:
        choices.append("take a trait for an open slot")
    choices += _at_leisure(state, phase, seat)
    offer = f"You may {listed([*choices, 'vote to stop'], 'or')}."
    if is_master:
        wait = "" if any(state.knights) else " Scenes can begin once someone has enlisted a knight."
        offer = f"You are the game master.{wait} {offer}"
    if phase.votes:
        return f"{offer} The campaign ends if all vote to stop, and a new scene clears the votes."
    return offer


def _at_leisure(state: State, phase: phases.Resting | phases.Playing, seat: int) -> Iterator[str]:
    for who in sorted({bond.who for bond in bonding_options(state, phase, seat)}):
        yield f"name your {who}"
    spendable = (a.trait for a in spending_options(state, phase, seat))
    for kind in dict.fromkeys(trait_of(knight_of(state, seat), name).kind for name in spendable):
        yield f"finish a {titled(str(kind))}"
    if retiring_options(state, phase, seat):
        yield "retire your knight"


def _question(state: State, phase: phases.OfAKnight, role: Role, knight: Knight) -> str:
    spent = [f'replace "{trait.name}"' for trait in knight.chosen if trait.spent]
    first = f" You may first {listed(spent)}." if spent else ""
    score = check_score(knight.attributes)
    check = f"A roll above {score} refreshes {knight.name}'s traits, and any other is an advance."
    match phase:
        case phases.Framing():
            return "yield the scene, or frame it yourself. You can vote to stop after it."
        case phases.Playing():
            choices = ["say what happens"]
            choices += ["declare a conflict"] if phase.won is None else []
            choices += ["close the scene"]
            if role is not HEART:
                return f"{listed([*choices, 'call a check'], 'or')}."
            choices += ["bring in a trait"] if bringing_options(state, phase, phase.heart) else []
            return f"{listed([*choices, *_at_leisure(state, phase, phase.heart)], 'or')}."
        case phases.Reflecting():
            return f"call an experience check after the defeat, or pass. {check}"
        case phases.Confirming():
            return f"confirm the check if the knight showed {CAUSES}, or else deny it. {check}"
        case phases.Advancing():
            return f"advance Ice or Light, and raise or lower a subattribute if you like.{first}"
    if knight.attributes.zeal:
        return f"take a new trait, or pass and leave its slot open.{first}"
    return f"take a trait for each open slot ({spoken_slots(knight.open_slots)}).{first}"


def _in_conflict(view: View, phase: phases.InConflict, role: Role, knight: Knight) -> Iterator[str]:
    assert view.odds is not None
    match phase:
        case phases.Discussing(effects=effects) if effects:
            yield "accept the offer, settle on other effects, or proceed with the conflict."
            yield f"The offer is to {terms(effects, knight.name)}."
        case phases.Discussing():
            yield "proceed with the conflict, or settle with no roll if you agree on the effects."
        case phases.Offering():
            yield "offer support to one side if a character of yours is crucial here, or pass."
        case phases.Answering(moon=moon):
            yield f"accept or decline the {titled(moon)}'s support, which {support_does(phase)}."
        case phases.Bidding():
            yield from _bidding(state_of(view), phase, knight)
            yield spoken_stakes(view, knight)
            higher = knights_stakes(view.rules.stakes_chart.row(view.odds.traits_bid + 1), knight)
            if higher != knights_stakes(view.odds.stakes, knight):
                yield f"One more trait makes them {higher} for {knight.name}."
        case phases.Claiming():
            yield "claim the narration, since a support die was the one kept, or pass."
        case phases.Seeing():
            what = "short fact" if role is Moon.FULL else "feeling"
            yield f"speak one {what} that the narrator must work in, or pass."
        case _:
            assert isinstance(phase, phases.Narrating)
            result = "victory" if phase.result.won else "defeat"
            yield f"narrate the knight's {result}, and name any effects."
            yield spoken_stakes(view, knight)
            if phase.result.won and knights_stakes(view.odds.stakes, knight) == "Death":
                yield "A knight who won cannot die."


def support_does(phase: phases.Answering) -> str:
    is_matched = OTHER[phase.side] in (phase.conflict.full_moon, phase.conflict.new_moon)
    return "cancels the other side's" if is_matched else "adds a die for your side"


def _bidding(state: State, phase: phases.Bidding, knight: Knight) -> Iterator[str]:
    name, is_heart = cancellable(state, phase), phase.side is HEART
    last = "pass and end the bidding" if phase.passes else "pass"
    yield listed(["bid a trait", *([f'cancel "{name}"'] if name else []), last], "or") + "."
    yield f"Say how the trait {'helps' if is_heart else 'hinders'} {knight.name}."
    yield "It is then exhausted for you until a refresh."
    if is_heart:
        yield f"The {title(SNOW_MAN, knight)} may cancel it, unless it is exhausted for that side."
        yield "The odds assume no cancel."
