"""Secrets that fit a seat's whole story, which rules out more than its view does.

If a player shows fire in an attack while another of their elements lies face down, the other is
not fire. A view forgets that when the fire goes back to the supply. An information state may not.
"""

from collections.abc import Sequence
from random import Random

from ritualdice import starboard
from ritualdice.starboard import Attacked, Event, Fighter, Hidden, Moved, Space


def imagine_tokens(view: starboard.View, story: Sequence[Event], rng: Random) -> list[Fighter]:
    """A token for each `Hidden` of a seat's story. All lists that fit are equally likely."""
    while True:
        tokens = _trace_back(view, starboard.resample(view, rng), story)
        if tokens is not None:
            return tokens


def _trace_back(
    view: starboard.View, world: starboard.State, story: Sequence[Event]
) -> list[Fighter] | None:
    """Follow each token back to when it was hidden, unless a player would have had two of one."""
    under: dict[Space, tuple[int, Fighter]] = {
        rose.space: (rose.owner, token)
        for rose in view.roses
        if (token := world.tokens[starboard.SPACES.index(rose.space)])
    }
    tokens = []
    for event in reversed(story):
        match event:
            case Hidden():
                tokens.append(under.pop(event.space)[1])
            case Moved() if event.target in under:
                under[event.source] = under.pop(event.target)
            case Attacked():
                under.pop(event.target, None)  # The winner may have kept a token, and moved here.
                if event.attacker != "plain":
                    under[event.source] = event.seat, event.attacker
                if event.defender != "plain":
                    under[event.target] = event.opponent, event.defender
                if len(set(under.values())) < len(under):
                    return None
    return tokens[::-1]
