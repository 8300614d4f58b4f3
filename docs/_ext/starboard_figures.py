"""The tables and pictures of White Roses."""

import re
from typing import get_args

from order_of_play import steps_svg

from ritualdice import starboard

_FIGHTERS = get_args(starboard.Fighter)

# A code that several rules give is listed again as "code:phase", for the rule of that phase.
RULE_FOR = {
    "not_your_turn": "starboard-turn",
    "not_your_turn:opening": "starboard-opening",
    "wrong_phase": "starboard-turn",
    "wrong_phase:opening": "starboard-opening",
    "wrong_phase:placing": "starboard-placing",
    "wrong_phase:hiding": "starboard-hiding",
    "game_over": "starboard-winning",
    "occupied": "starboard-placing",
    "occupied:opening": "starboard-opening",
    "not_beside_your_rose": "starboard-placing",
    "not_your_rose": "starboard-moving",
    "not_your_rose:hiding": "starboard-hiding",
    "not_adjacent": "starboard-moving",
    "own_rose": "starboard-moving",
    "rose_not_bare": "starboard-hiding",
    "token_needed": "starboard-hiding",
    "token_is_drawn": "starboard-switches",
    "wrong_kind": "starboard-hiding",
    "not_in_supply": "starboard-hiding",
    "must_place": "starboard-switches",
}


def steps():
    boxes = [
        ("Open", "Each player puts one rose on any empty space."),
        ("Take your turn", "Either roll the die or move a rose."),
        ("Roll", "Add a rose, or hide a token under one. You may decline."),
        ("Move", "Take one step along a line."),
        ("Attack", "Show both tokens, and read the attack table."),
        ("End your turn", "Does anyone hold all five points, or have the only roses left?"),
        ("Win", "That player wins the game."),
    ]
    arrows = [
        (0, 1, "everyone has a rose"),
        (1, 2, "you roll"),
        (1, 3, "you move"),
        (2, 5, "used or not"),
        (3, 4, "onto another's rose"),
        (3, 5, "to an empty space"),
        (4, 5, "tokens are destroyed"),
        (5, 1, "no: next player"),
        (5, 6, "yes"),
    ]
    return steps_svg(boxes, arrows, title="The steps of White Roses")


def empty_board():
    """The library's own picture, larger, on white, and without the players' names."""
    svg = starboard.board_svg(starboard.view(starboard.new_game(["Ann", "Bo"]), None))
    svg = re.sub(r"<title>.*</title>", "<title>The star</title>", svg, flags=re.DOTALL)
    star = svg[: svg.index("<rect")] + '<rect width="100%" height="100%" rx="14" fill="#fff"/>'
    star += svg[svg.index("<line") :]
    return re.sub(r'width="\d+" height="\d+"', 'width="660" height="648"', star, count=1)


def attack_table():
    yield ["Attacker ↓ Defender →", *(defender.replace("_", " ") for defender in _FIGHTERS)]
    for attacker in _FIGHTERS:
        results = (starboard.resolve_attack(attacker, defender) for defender in _FIGHTERS)
        yield [f"**{attacker.replace('_', ' ')}**", *(result[0].upper() for result in results)]


def attack_odds():
    yield ["Attacker", "Against an element", "Against a moon"]
    for attacker in _FIGHTERS:
        yield [attacker.replace("_", " "), _odds(attacker, "water"), _odds(attacker, "dark_moon")]


def _odds(attacker, defender):
    state = starboard.position({"Ann": {"A": attacker}, "Bo": {"AB": defender}})
    odds = starboard.attack_odds(starboard.view(state, 0), starboard.Move(0, "A", "AB"))
    chances = ((result, getattr(odds, result)) for result in get_args(starboard.Result))
    return ", ".join(f"{result} {chance}" for result, chance in chances if chance)
