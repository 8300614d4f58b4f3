"""What a raven is asked, and what it may do meanwhile."""

from ritualdice._core import counted, listed, waiting

from .._chapters.gifts import gift_sizes
from .._chapters.prose import take_sizes
from .._chapters.scene import pile_sizes
from .._chapters.wolves import WOLVES, refuse_wolf, wolves_may_come
from .._model.phases import Giving, Laying, Locating, Over, Scavenging, Willing
from .._model.rules import may_will
from .._view import View
from .narration import ending


def prompt(view: View) -> str:
    if isinstance(view.phase, Over):
        return ending(view.phase.outcome, view.players)
    question = _question(view) if view.seat in view.awaiting else waiting(view)
    if view.seat is None or not wolves_may_come(view.phase, view.rules, len(view.players)):
        return question
    wolves = [wolf.title() for wolf in WOLVES.values() if not refuse_wolf(view.wolves, wolf)]
    if wolves:
        question += f" You may call {listed(wolves, 'or')}."
    if "Fenrir" in wolves and not view.rules.caller_may_win:
        question += " Whoever calls Fenrir can hold no title."
    return question


def _question(view: View) -> str:
    phase, rules = view.phase, view.rules
    match phase:
        case Laying():
            return f"You are Hugin. Lay {_span(pile_sizes(rules, view.hoards))} in the pile."
        case Locating():
            return "You are Munin. Locate the dead: tell of the place where they lie."
        case Scavenging():
            search = " or search an old one" if view.bodies else ""
            take = _span(take_sizes(rules, view.pile))
            return f"Find a new body{search} and take {take}, or rest."
        case Giving():
            hoard = view.hoards[phase.seat]
            sizes = gift_sizes(hoard, phase.last_gift, rules)
            gift = _span(sizes) if hoard else "a gift of words (0)"
            if phase.given < len(view.players):
                return f"Give another raven {gift}."
            will = " or Fenrir's Will" if may_will(rules, view.fenrir_caller, phase.seat) else ""
            return f"Give another raven {gift}{will}, or pass."
        case Willing():
            return "Give Fenrir's Will to another raven, who will be out of the game."
    return "Vote: again, for another round, or ragnarok, to end the game."


def _span(sizes: range) -> str:
    least, most = sizes[0], sizes[-1]
    return f"{least} to {most:,} baubles" if least < most else counted(most, "bauble")
