"""Mistakes that mypy must catch: under ``--strict``, an ignore that is not needed is an error."""

from typing import assert_never

import ritualdice as rd
from ritualdice import ravens, roses, starboard

match = rd.Match.start(starboard.GAME, ["Ann", "Bo"])

starboard.Rules(destroyed="burn")  # type: ignore[arg-type]
starboard.Move(0, "A", "F")  # type: ignore[arg-type]
match.play(ravens.Rest(0))  # type: ignore[arg-type]
roses.awaiting(match.state)  # type: ignore[arg-type]
starboard.summary(match.state)  # type: ignore[arg-type]
starboard.new_game(["Ann", "Bo"], roses.Rules())  # type: ignore[arg-type]
match.state.turns = 3  # type: ignore[misc]
print(match.view(0).tokens)  # type: ignore[attr-defined]


def forgets_a_verb(action: starboard.Action) -> None:
    if not isinstance(action, starboard.Place | starboard.Roll | starboard.Hide | starboard.Move):
        assert_never(action)  # type: ignore[arg-type]
