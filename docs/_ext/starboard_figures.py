"""The star board's tables."""

from typing import get_args

from ritualdice import starboard

_FIGHTERS = get_args(starboard.Fighter)


def attack_table():
    yield ["Attacker", *(defender.replace("_", " ") for defender in _FIGHTERS)]
    for attacker in _FIGHTERS:
        results = (starboard.resolve_attack(attacker, defender) for defender in _FIGHTERS)
        yield [f"**{attacker.replace('_', ' ')}**", *(result[0].upper() for result in results)]


def die():
    faces = starboard.Rules().die_faces
    return [["Face", *range(1, len(faces) + 1)], ["Gives", *faces]]


def attack_odds():
    yield ["Attacker", "Against an element", "Against a moon"]
    for attacker in _FIGHTERS:
        yield [attacker.replace("_", " "), _odds(attacker, "water"), _odds(attacker, "dark_moon")]


def _odds(attacker, defender):
    state = starboard.position({"Ann": {"A": attacker}, "Bo": {"AB": defender}})
    odds = starboard.attack_odds(starboard.view(state, 0), starboard.Move(0, "A", "AB"))
    chances = ((result, getattr(odds, result)) for result in get_args(starboard.Result))
    return ", ".join(f"{result} {chance}" for result, chance in chances if chance)
