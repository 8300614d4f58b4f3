"""The job of each public name, worked out from what it is and where it is defined."""

import inspect
from typing import get_args

_START = "Start here"
_PLAYING = "Playing"
_FIRST = (
    *("GAME", "Match", "Game", "GAMES", "position", "State", "View", "Verb", "simulate", "Report"),
    *("new_game", "awaiting", "chance", "outcome", "legal_actions", "check", "step", "apply"),
    *("view", "stand_in", "parse_action", "format_action", "format_choices", "prompt", "summary"),
    *("describe", "narrate", "Table", "define_game", "sensible_bot", "check_laws"),
    *("RitualDiceError", "Snapshot", "Knight", "Rules", "Action", "Event", "Phase"),
)
"""The names that lead their groups."""
_GAME_START = {"GAME", "Match", "State", "View", "Outcome", "position", "next_game", "board_svg"}
_GAME_JOBS = (
    *(_START, _PLAYING, "Rules", "Knights and their sheets", "Actions", "Events", "Phases", "Odds"),
    *("Steps for variants", "Parts of the game"),
)
_BY_PLACE = {
    "ritualdice": {
        _START: ("playing.match", "games.game", "playing.seed", "ritualdice.__init__"),
        "Front ends": ("playing.snapshot", "storage.schemas", "notation.", "basics.names"),
        "Saves and data": ("storage.", "data."),
        "Errors": ("basics.errors",),
        "Dice": ("values.chance",),
        "What every game is made of": ("",),
    },
    "ritualdice.authoring": {
        "Verbs and stages": ("engine.stages", "values.chance"),
        "Changing a state": ("values.copying", "basics.tuples"),
        "Fields": ("shapes.marks",),
        "Refusals": ("values.refusals", "not_your_turn", "wrong_phase"),
        "Table talk": ("engine.talk",),
        "Whole games": ("engine.order", "games."),
        "What players type and read": ("",),
    },
    "ritualdice.hosting": {"A table and its news": ("_table.", "_news."), "Saves": ("",)},
    "ritualdice.lab": {
        "Runs": ("_runs.",),
        "Bots": ("_players.",),
        "Results": (".report", ".comparison", ".sweep", ".usage"),
        "Estimates": ("",),
    },
}
"""For the other packages, the modules or names that do each job. The first that fits wins."""


def grouped(package, places):
    """Each job with its names. `places` gives the module that defines each name."""
    is_game = hasattr(package, "GAME")
    by_place = _BY_PLACE.get(package.__name__, {"": ("",)})
    groups = {job: [] for job in (_GAME_JOBS if is_game else by_place)}
    for name, place in places.items():
        path = f"{place}.{name}"
        fitting = (job for job, parts in by_place.items() if any(p in path for p in parts))
        groups[_in_game(package, name, place) if is_game else next(fitting)].append(name)
    # A game's verbs, events and phases keep the order of their unions, which is the order of play.
    unions = (getattr(package, union, None) for union in ("Action", "Event", "Phase"))
    order = [*_FIRST, *(member.__name__ for union in unions for member in get_args(union))]

    def rank(name):
        is_function = inspect.isfunction(getattr(package, name))
        return order.index(name) if name in order else len(order), not is_function

    return {job: sorted(names, key=rank) for job, names in groups.items() if names}


def _in_game(package, name, place):
    value = getattr(package, name)
    if name in _GAME_START:
        return _START
    if inspect.ismethod(value):
        return "Steps for variants" if name == "variant" else _PLAYING
    for union in "Action", "Event", "Phase":
        if name == union or value in get_args(getattr(package, union)):
            return f"{union}s"
    if "odds" in name.lower() or place.endswith(("_odds", "_solver")):
        return "Odds"
    if inspect.isfunction(value) and _changes_a_state(value):
        return "Steps for variants"
    if place.endswith(".rules"):
        return "Rules"
    if "._sheet." in place and not place.endswith(".terms"):
        return "Knights and their sheets"
    return "Rules" if inspect.isfunction(value) or name.isupper() else "Parts of the game"


def _changes_a_state(function):
    return next(iter(inspect.signature(function).parameters), None) == "state"
