"""What the tests of every game share."""

import functools
from random import Random
from typing import get_args

import attrs
import pytest

import ritualdice as rd
from ritualdice._core import Common, unfold
from ritualdice.testing._attempts import attempts
from ritualdice.testing._playout import play_on

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", *(f"P{seat}" for seat in range(6, 50)))


each_game = pytest.mark.parametrize("game", rd.GAMES.values(), ids=rd.GAMES)


class Table:
    """A game that a test plays by notation. Each state on the way must be a possible one."""

    def __init__(self, game, state):
        self.game, self.state = game, state

    @classmethod
    def new(cls, game, players, **switches):
        return cls(game, game.new_game(NAMES[:players], game.rules_type(**switches)))

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def action(self, seat, text):
        return self.game.parse_action(self.view(seat), text)

    def listed(self, seat):
        view = self.view(seat)
        return [self.game.format_action(view, a) for a in self.game.legal_actions(self.state, seat)]

    def step(self, action):
        self.state, events = unfold(self.game, self.state, action)
        assert list(self.game.faults(self.state)) == []
        return events

    def play(self, seat, text):
        return self.step(self.action(seat, text))

    def roll(self, *values):
        return self.step(rd.Rolled(values))

    def refusal(self, seat, text):
        action = self.action(seat, text)
        with pytest.raises(rd.IllegalAction) as caught:
            self.game.step(self.state, action)
        refusal = caught.value.refusal
        assert refusal.details.get("field", "seat") in attrs.fields_dict(type(action))
        return refusal


def playout(game, players, seed, moves=300, rules=None):
    """A seeded match after weighted random play."""
    match = rd.Match.start(game, NAMES[:players], rules=rules, seed=seed)
    return play_on(match, Random(seed), moves)


def begun(game):
    """A new match of four players, and an action that it accepts."""
    match = rd.Match.start(game, NAMES[:4], seed=0)
    return match, match.legal_actions(match.awaiting[0])[0]


@functools.cache
def moments(game):
    """States of four players with the action that followed: a few for each phase and verb."""
    found = {}
    for seed in range(12):
        match = playout(game, 4, seed, 200)
        state = match.at(0).state
        for action in match.actions:
            found[type(state.phase), type(action), seed % 2] = state, action
            state = game.apply(state, action)
    return tuple(found.values())


@attrs.define
class Unreached:
    """The phases, event types and refusal codes of a game that no surveyed match has come to."""

    game: rd.Game
    names: set

    @classmethod
    def of(cls, package):
        own = (c for c in package.GAME.refusal_codes if c.upper() not in Common.__members__)
        types = (*get_args(package.Phase), *get_args(package.Event))
        codes = {"not_your_turn", "wrong_phase", *own}
        return cls(package.GAME, {*types, *codes})

    def survey(self, match, more_attempts=lambda state, seat: ()):
        """Replay a match, trying other actions on the way, and put everything into words."""
        game, state, rng = self.game, match.at(0).state, Random(0)
        for action in match.actions:
            seat = (
                getattr(action, "seat", 0)
                if rng.random() < 0.7
                else rng.randrange(len(match.players))
            )
            for attempt in (*attempts(game, state, seat, rng), *more_attempts(state, seat)):
                if refusal := game.check(state, attempt):
                    self.names.discard(refusal.code)
            self.names.discard(type(state.phase))
            state, events = unfold(game, state, action)
            view = game.view(state, seat)
            said = [game.describe(event, match.players) for event in events]
            assert all([*said, game.summary(view), game.prompt(view)])
            self.names -= {type(state.phase), *map(type, events)}
