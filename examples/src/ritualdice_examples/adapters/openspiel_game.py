"""The star board as an OpenSpiel game. Importing this registers ``python_starboard``."""

import functools
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Final, Self, get_args

import attrs
import numpy as np
import pyspiel

import ritualdice as rd
from ritualdice import starboard

from . import encoding
from .recall import imagine_tokens

_RESULTS: Final = {result[0].upper(): result for result in get_args(starboard.Result)}


def load(players: int = 2, rules: starboard.Rules = encoding.RULES) -> "StarboardGame":
    """The game under any rules that have a turn limit."""
    starboard.new_game(encoding.names(players), rules)
    if rules.turn_limit is None:
        raise rd.InvalidInput("OpenSpiel needs a longest game: give the rules a turn_limit.")
    return StarboardGame({"players": players, **_parameters(rules)})


def _parameters(rules: starboard.Rules) -> dict[str, Any]:
    """OpenSpiel's parameters are flat, so the two tables are written as words."""
    switches = attrs.asdict(rules)
    rows = (row.values() for row in switches["attack_table"].values())
    table = " ".join("".join(result[0].upper() for result in row) for row in rows)
    return switches | {"attack_table": table, "die_faces": " ".join(rules.die_faces)}


def _rules(parameters: Mapping[str, Any]) -> starboard.Rules:
    rows = parameters["attack_table"].split()
    if [len(row) for row in rows] != [7] * 7 or not set("".join(rows)) <= set(_RESULTS):
        raise rd.InvalidInput("attack_table must be seven words of seven letters: W, L, S or D.")
    table = starboard.AttackTable(
        *(starboard.AttackRow(*(_RESULTS[letter] for letter in row)) for row in rows)
    )
    tables = {"attack_table": table, "die_faces": parameters["die_faces"].split()}
    return starboard.Rules(**{**parameters, **tables})


_DEFAULTS: Final = {"players": 2, **_parameters(encoding.RULES)}
_TYPE: Final = pyspiel.GameType(
    short_name="python_starboard",
    long_name="White Roses",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    min_num_players=min(starboard.GAME.player_counts),
    max_num_players=max(starboard.GAME.player_counts),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class StarboardGame(pyspiel.Game):  # type: ignore[misc]
    """White Roses. Its parameters are ``players`` and the switches of `starboard.Rules`."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = {**_DEFAULTS, **(params or {})}
        switches = dict(params)
        players = encoding.names(switches.pop("players"))
        rules = _rules(switches)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.ACTION_COUNT,
            max_chance_outcomes=max(len(rules.die_faces), 4),  # A draw is among four elements.
            num_players=len(players),
            min_utility=-1 / (len(players) - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=len(players) + 2 * params["turn_limit"],  # A roll, then its use.
        )
        super().__init__(_TYPE, info, params)
        self.opening = starboard.new_game(players, rules)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "StarboardState":
        """The empty board."""
        return StarboardState(self, self.opening)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        """An observer for a player or, without private information, for a spectator."""
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info == kind.private_info.ALL_PLAYERS:
            raise rd.InvalidInput(
                "An observer takes no parameters, and sees what a player or a spectator sees."
            )
        return Observer(self.opening, kind.perfect_recall, kind.private_info.name != "NONE")


@attrs.frozen
class _Record:
    start: starboard.State
    position: starboard.State
    events: tuple[starboard.Event, ...] = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self  # OpenSpiel clones a state by deep copy, and nothing in here can change.


class StarboardState(pyspiel.State):  # type: ignore[misc]
    """A game in progress. The id of a chance outcome is its place among the possible rolls."""

    def __init__(self, game: StarboardGame, start: starboard.State) -> None:
        """Begin at any position that has the game's rules. The history begins there too."""
        super().__init__(game)
        self._record = _Record(start, start)

    @property
    def position(self) -> starboard.State:
        """The library's own state, secrets and all."""
        return self._record.position

    def story(self, seat: int | None) -> list[starboard.Event]:
        """All that a seat, or a spectator, has been told."""
        return [event for event in self._record.events if seat in event.audience]

    def current_player(self) -> int:
        """The seat to play, or OpenSpiel's id for chance or for the end."""
        if seats := starboard.awaiting(self.position):
            return seats[0]
        return int(pyspiel.PlayerId.TERMINAL if self.is_terminal() else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return starboard.outcome(self.position) is not None

    def returns(self) -> list[float]:
        """Each seat's reward."""
        return encoding.rewards(self.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The id and the probability of each roll or draw."""
        rolls = _rolls(starboard.chance(self.position))
        return [(number, 1 / len(rolls)) for number in range(len(rolls))]

    def resample_from_infostate(self, seat: int, sampler: Callable[[], float]) -> "StarboardState":
        """Another game that has told this seat the same story, with a history of its own."""
        start, story = self._record.start, self.story(seat)
        if any(start.tokens):
            raise rd.InvalidInput("A game that began with tokens hidden has no history for them.")
        tokens = iter(imagine_tokens(starboard.view(self.position, seat), story, Random(sampler())))
        world, told = StarboardState(self.get_game(), start), iter(self.history())
        for event in story:
            if isinstance(event, starboard.Eliminated | starboard.Ended):
                continue  # Every other event stands for one action or one roll.
            number = next(told)
            if isinstance(event, starboard.Hidden):
                number = world._id_that_hides(next(tokens), event.space)
            world.apply_action(number)
        return world

    def __str__(self) -> str:
        """The whole position, secrets and all: OpenSpiel tells states apart by this text."""
        parts = {k: v for k, v in rd.to_data(self.position).items() if k != "rules"}
        return f"{_in_words(self.position, None)}\n{parts}"

    def _legal_actions(self, seat: int) -> list[int]:
        return encoding.action_ids(starboard.legal_actions(self.position, seat))

    def _apply_action(self, number: int) -> None:
        if refusal := starboard.GAME.check(self.position, action := self._action(number)):
            raise rd.IllegalAction(refusal)
        position, events = starboard.GAME.perform(self.position, action)  # For every audience.
        self._record = _Record(self._record.start, position, self._record.events + events)

    def _action_to_string(self, seat: int, number: int) -> str:
        if seat == pyspiel.PlayerId.CHANCE:
            return f"chance {number}"
        view = starboard.view(self.position, seat)
        return starboard.format_action(view, encoding.action_of(seat, number))

    def _action(self, number: int) -> starboard.Action | rd.Rolled:
        if not (rolls := _rolls(starboard.chance(self.position))):
            return encoding.action_of(max(self.current_player(), 0), number)
        if number not in range(len(rolls)):
            raise rd.InvalidInput(f"This chance outcome is 0 to {len(rolls) - 1}, not {number}.")
        return rolls[number]

    def _id_that_hides(self, token: starboard.Fighter, space: starboard.Space) -> int:
        index = starboard.SPACES.index(space)
        return next(
            int(number)
            for number in self.legal_actions()
            if starboard.apply(self.position, self._action(number)).tokens[index] == token
        )


class Observer:
    """Strings and tensors, made from a seat's view or story and never from the state."""

    def __init__(self, opening: starboard.State, recalls: bool, seated: bool) -> None:
        self._recalls, self._seated = recalls, seated
        parts = {} if recalls else encoding.features(starboard.view(opening, None))
        self.tensor = np.zeros(sum(part.size for part in parts.values()), np.float32)
        self.dict, offset = {}, 0
        for name, part in parts.items():
            self.dict[name] = self.tensor[offset : offset + part.size].reshape(part.shape)
            offset += part.size

    def set_from(self, state: StarboardState, player: int) -> None:
        """Fill `tensor`, and so `dict`. A story has no tensor."""
        if not self._recalls:
            seat = player if self._seated else None
            self.tensor[:] = encoding.observation(starboard.view(state.position, seat))

    def string_from(self, state: StarboardState, player: int) -> str:
        """The view in words, after the whole story if this observer recalls it."""
        seat = player if self._seated else None
        story = state.story(seat) if self._recalls else ()
        told = (_described(event, state.position.players) for event in story)
        return "\n".join([*told, _in_words(state.position, seat)])


_described = functools.cache(starboard.describe)


@functools.cache
def _rolls(due: rd.Dice | rd.Draw | None) -> list[rd.Rolled]:
    return [roll for roll, _ in due.outcomes()] if due else []


@functools.lru_cache(maxsize=1024)  # A search asks for the same string several times running.
def _in_words(position: starboard.State, seat: int | None) -> str:
    view = starboard.view(position, seat)
    viewer = "A spectator" if view.seat is None else view.players[view.seat]
    return f"{viewer} sees {view.phase}.\n{starboard.summary(view)}"


pyspiel.register_game(_TYPE, StarboardGame)
