"""A bot that lets a language model play any game, in the notation that people type."""

from collections.abc import Callable
from random import SystemRandom

import ritualdice as rd

TRIES, LISTED, RECALLED = 3, 40, 100


def model_action(match: rd.HostedMatch, seat: int, ask: Callable[[str], str]) -> rd.BaseAction:
    """An awaited seat's move, as `ask` chooses it. After three bad lines, it is a stand-in's."""
    game, view = match.game, match.view(seat)
    passive = game.stand_in(match.state, seat, rng=SystemRandom())
    actions = match.legal_actions(seat)
    listed = actions[:: len(actions) // LISTED + 1]
    parts = [
        f"You are {match.players[seat]}, in this game.",
        game.rules_text(view.rules),
        "\n".join(game.narrate(event, match.players) for event in match.events(seat)[-RECALLED:]),
        game.summary(view, picture=False),
        game.prompt(view),
        "Some of your moves:\n" + "\n".join(game.format_action(view, a) for a in listed),
        "Answer with one move alone. To tell the story, add a colon and your words.",
        "Everyone reads those words, so keep your secrets out of them.",
    ]
    for _ in range(TRIES):
        line = ask("\n\n".join(parts)).strip().strip("`").strip()
        try:
            action = game.parse_action(view, line)
            match.play(action)
        except rd.RitualDiceError as error:
            parts.append(f"You answered: {line}\nThat was refused: {error} Try again.")
        else:
            return action
    return passive
