# pyright: reportUnnecessaryTypeIgnoreComment=true
"""Mistakes that type checkers must catch: an ignore that is not needed is an error."""

from typing import assert_never

import ritualdice as rd
from ritualdice import ravens, roses, starboard
from ritualdice.authoring import Step, Verb

match = rd.Match.start(starboard.GAME, ["Ann", "Bo"])

starboard.Rules(destroyed="burn")  # type: ignore[arg-type]
starboard.Move(0, "A", "F")  # type: ignore[arg-type]
match.play(ravens.Rest(0))  # type: ignore[arg-type]
roses.awaiting(match.state)  # type: ignore[arg-type]
starboard.summary(match.state)  # type: ignore[arg-type]
starboard.new_game(["Ann", "Bo"], roses.Rules())  # type: ignore[arg-type]
rd.Match.start(starboard.GAME, ["Ann", "Bo"], rules=roses.Rules())  # type: ignore[misc]
match.state.turns = 3  # type: ignore[misc]
print(match.view(0).tokens)  # type: ignore[attr-defined]
print(rd.chess)  # type: ignore[attr-defined]


def forgets_a_verb(action: starboard.Action) -> None:
    if not isinstance(action, starboard.Place | starboard.Roll | starboard.Hide | starboard.Move):
        assert_never(action)  # type: ignore[arg-type]


def hosts(any_match: rd.HostedMatch) -> None:
    any_match.play("nonsense")  # type: ignore[arg-type]
    print(any_match.snapshot(0)["tikket"])  # type: ignore[typeddict-item]


def place_stake(state: roses.State, phase: roses.Staking, stake: roses.Stake) -> Step:
    return state, ()


Verb(roses.Stake, during=roses.Staking, perform=place_stake)
Verb(roses.Recant, during=roses.Staking, perform=place_stake)  # type: ignore[arg-type]
Verb(roses.Stake, during=roses.Answering, perform=place_stake)  # type: ignore[arg-type]
roses.variant(
    "miswired",
    verbs=[Verb(roses.Recant, during=roses.Staking, perform=place_stake)],  # type: ignore[arg-type]
)
