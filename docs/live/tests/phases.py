"""Prints, as JSON, an update for each phase that some seeded games reach, for the browser tests."""

import json
from random import Random

from closest_guess import GAME as OWN_GAME

import ritualdice as rd
from ritualdice import lab
from ritualdice_examples.page_data import update_for
from ritualdice_examples.voices import voice

NAMES = ["Ann", "Bo", "Cy", "Di"]

updates = {}
for game in (*rd.GAMES.values(), OWN_GAME):
    for seed in range(6):
        rng = Random(seed)
        bots = dict.fromkeys(range(4), lab.sensible_bot(game))
        match = rd.Match.start(game, NAMES, rules=game.recommended(4), seed=seed)
        while True:
            name = f"{game.name} {type(match.state.phase).__name__}"
            if name not in updates:
                updates[name] = update_for(match, (*match.awaiting, 0)[0])
            if (action := lab.bot_action(match, bots, rng)) is None:
                break
            match = match.play(voice(match, action, rng))
print(json.dumps(updates))
