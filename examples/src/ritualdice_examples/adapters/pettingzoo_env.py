"""The star board as a PettingZoo AEC environment."""

from typing import Any, ClassVar, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import ritualdice as rd
from ritualdice import starboard

from . import encoding


class StarboardEnv(AECEnv):  # type: ignore[misc]
    """White Roses for the agents ``player_0``, ``player_1`` and so on. It rolls its own dice."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "starboard_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    agent_selection: str
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: dict[str, dict[str, tuple[starboard.Event, ...]]]
    match: starboard.Match
    """The episode so far, secrets and all: for the trainer to save or replay, not for an agent."""

    def __init__(
        self,
        players: int = 2,
        rules: starboard.Rules = encoding.RULES,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise rd.InvalidInput(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.possible_agents = encoding.names(players)
        self.rules, self.render_mode = rules, render_mode
        self._seeds = np.random.default_rng()
        self._begin()
        shape = encoding.observation(self.match.view(0)).shape
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (encoding.ACTION_COUNT,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(encoding.ACTION_COUNT) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The ids of `encoding.every_action`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin an episode. A seed fixes its dice, and those of unseeded episodes after it."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._begin()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What an agent sees, and a mask of what it may do."""
        seat = self.possible_agents.index(agent)
        mask = np.zeros(encoding.ACTION_COUNT, np.int8)
        mask[encoding.action_ids(self.match.legal_actions(seat))] = 1
        return {"observation": encoding.observation(self.match.view(seat)), "action_mask": mask}

    def step(self, action: SupportsIndex) -> None:
        """Play for the selected agent. An illegal action raises, and changes nothing."""
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self.match = self.match.play(encoding.action_of(self.possible_agents.index(mover), action))
        for seat, agent in enumerate(self.agents):
            earlier = () if agent == mover else self.infos[agent]["events"]
            self.infos[agent] = {"events": (*earlier, *self.match.last_events(seat))}
        if outcome := self.match.outcome:
            self.rewards = dict(zip(self.agents, encoding.rewards(self.match.state), strict=True))
            self._accumulate_rewards()
            ended = self.truncations if outcome.reason == "turn_limit" else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
        else:
            self.agent_selection = self.agents[self.match.awaiting[0]]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it: printed for ``"human"``, returned for ``"ansi"``."""
        text = starboard.summary(self.match.view(None))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        seed = self._seeds.bytes(16).hex()
        self.match = rd.Match.start(starboard.GAME, self.agents, rules=self.rules, seed=seed)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {"events": ()} for agent in self.agents}
