"""A user's program, which must pass ``mypy --strict`` with no cast and no Any."""

from fractions import Fraction
from random import Random
from typing import assert_never, assert_type

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses, starboard


def target(action: starboard.Action) -> starboard.Space | None:
    match action:
        case starboard.Place(_, space) | starboard.Hide(space=space) | starboard.Move(target=space):
            return space
        case starboard.Roll() | starboard.Decline():
            return None
        case _:
            assert_never(action)


def no_declining(state: starboard.State, action: starboard.Action) -> rd.Refusal | None:
    if isinstance(action, starboard.Decline):
        return rd.Refusal("no", "No.")
    return starboard.GAME.refuse(state, action)


def first(
    view: starboard.View, actions: tuple[starboard.Action, ...], rng: Random
) -> starboard.Action:
    return actions[0]


game = starboard.GAME.variant("house", refuse=no_declining)
match = rd.Match.start(game, ["Ann", "Bo"], rules=starboard.Rules(destroyed="discard"), seed=1)
match = match.play(starboard.parse_action(match.view(0), "place A"), expect=match.ticket(0))
assert_type(match, starboard.Match)
assert_type(rd.load_match(game, rd.dump_match(match)), starboard.Match)
assert_type(rd.load_state(game, rd.dump_state(game, match.state)), starboard.State)
assert_type(match.events(0), tuple[starboard.Event, ...])
assert_type(match.outcome, starboard.Outcome | None)
assert_type(rd.choices(match.legal_actions(1)).actions, tuple[starboard.Action, ...])
assert_type(rd.rules_from_toml(roses.GAME, ""), roses.Rules)
assert_type(rd.from_data({}, ravens.Rules), ravens.Rules)
assert_type(rd.from_data({"type": "roll", "seat": 0}, starboard.Action), starboard.Action)
assert_type(starboard.chance(match.state), rd.Dice | rd.Draw | None)
assert_type(roses.view(roses.new_game(list("abcd")), None), roses.View)
assert_type(ravens.apply(ravens.new_game(list("ab")), rd.Rolled([1, 2])), ravens.State)
assert_type(polaris.legal_actions(polaris.new_game(list("abcd")), 0), tuple[polaris.Action, ...])
assert_type(roses.duel_odds(2, 3).win, Fraction)
assert_type(polaris.win_odds(4), Fraction)
report = lab.simulate(
    starboard.GAME, [first, lab.random_bot], rules=starboard.Rules(turn_limit=9), games=2, seed=0
)
assert_type(report.wins_by_seat[0].estimate, float)
