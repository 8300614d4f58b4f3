"""Priestesses and Lovers as a `Game`."""

from random import Random
from typing import Final

from ritualdice import Game, InvalidInput
from ritualdice.authoring import changed, define_game, replaced

from ._chapters import ORDER
from ._model.actions import Action, Create, Stake
from ._model.events import Event
from ._model.faults import faults
from ._model.lovers import lists
from ._model.phases import InChallenge, Outcome, Over
from ._model.refusals import Why
from ._model.rules import MAX_PLAYERS, Rules, recommended
from ._model.state import State, start
from ._text.captions import CAPTIONS
from ._text.narration import describe
from ._text.prompts import prompt, role
from ._text.rulebook import goal, rules_text
from ._text.seats import card
from ._text.summary import heading, summary
from ._text.warnings import warning
from ._view import View, resample, view


def roles(state: State) -> dict[str, int]:
    """The parts that a seat has through no choice of its own."""
    tellers = {"first teller": 0, "last teller": len(state.players) - 1}
    return tellers if state.white_mask is None else {**tellers, "White Mask": state.white_mask}


def period(state: State) -> tuple[int | str, ...]:
    """The writing of the Lovers, each tale, and each Challenge within a tale."""
    if not state.makers:
        return ()
    if isinstance(state.phase, InChallenge):
        return state.tales, state.phase.dispute.challenger, state.phase.dispute.trait
    return (state.tales,)


def disguise(state: State, action: Action, rng: Random) -> Action:
    """A stand-in's secrets are drawn at random: any Lover at all, and any stake."""
    match action:
        case Create():
            choices = [rng.sample(traits, each) for traits, each in lists(state.rules)]
            return changed(action, traits=tuple(trait for each in choices for trait in each))
        case Stake(seat):
            return changed(action, count=rng.randint(0, state.whites[seat]))
    return action


def rename(state: State, seat: int, name: str) -> State:
    """A Priestess who goes by her player's name takes the new one."""
    if state.priestesses[seat] != state.players[seat]:
        return state
    return changed(state, priestesses=replaced(state.priestesses, seat, name))


def following_game(state: State, players: tuple[str, ...]) -> State:
    """The Moon carries over, and so does the White Mask if her player stays."""
    if not isinstance(state.phase, Over):
        raise InvalidInput("The next game begins when this one is over, and it is not.")
    outcome = state.phase.outcome
    crowned = state.players[outcome.white_mask]
    fresh = start(players, changed(state.rules, moon=outcome.moon))
    return changed(fresh, white_mask=players.index(crowned) if crowned in players else None)


GAME: Final[Game[Rules, State, View, Action, Event, Outcome]] = define_game(
    name="roses",
    title="Priestesses and Lovers",
    player_counts=range(4, MAX_PLAYERS + 1),
    rules_type=Rules,
    state_type=State,
    view_type=View,
    action_type=Action,
    event_type=Event,
    refusals=Why,
    order=ORDER,
    start=start,
    faults=faults,
    view=view,
    resample=resample,
    summary=summary,
    prompt=prompt,
    describe=describe,
    heading=heading,
    rules_text=rules_text,
    goal=goal,
    role=role,
    seats=card,
    warning=warning,
    captions=CAPTIONS,
    recommended=recommended,
    roles=roles,
    period=period,
    disguise=disguise,
    rename=rename,
    next_game=following_game,
)
"""Priestesses and Lovers."""
