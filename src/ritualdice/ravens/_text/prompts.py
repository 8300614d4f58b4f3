"""What a raven is asked, and what it may do meanwhile."""

from ritualdice.authoring import counted, listed, waiting

from .._chapters.gifts import gift_sizes
from .._chapters.prose import take_sizes
from .._chapters.scene import pile_sizes
from .._chapters.wolves import WOLVES, WOLVES_MAY_COME, refuse_wolf
from .._model.phases import Giving, Laying, Locating, Over, Scavenging, Voting, Willing
from .._model.rules import may_will, votes_needed
from .._view import View
from .summary import body_name, heading

_MOST_BODIES_NAMED = 3
_CALLS = {
    "geri": "Geri to warn a greedy raven",
    "freki": "Freki to warn a rude raven",
    "fenrir": "Fenrir to make this round the last and put a raven out",
}
_ROLES: dict[type, str] = {Laying: "You are Hugin.", Locating: "You are Munin."}
_NEEDED = {"all": "every vote", "majority": "more than half the votes", "any": "only one vote"}


def prompt(view: View) -> str:
    if isinstance(view.phase, Over):
        return heading(view)
    question = _question(view) if view.seat in view.awaiting else waiting(view)
    if view.seat is None or type(view.phase) not in WOLVES_MAY_COME:
        return question
    wolves = [wolf for wolf in WOLVES.values() if not refuse_wolf(view.wolves, wolf)]
    if wolves and view.seat not in view.awaiting:
        question += f" You may call {listed([wolf.title() for wolf in wolves], 'or')}."
    elif wolves:
        question += f" You may call {', or '.join(_CALLS[wolf] for wolf in wolves)}."
    if "fenrir" in wolves and not view.rules.caller_may_win:
        question += " Whoever calls Fenrir gets no title."
    return question


def role(view: View) -> str:
    """Hugin and Munin have a part of their own only while they set the scene."""
    if view.seat not in view.awaiting:
        return ""
    return _ROLES.get(type(view.phase), "")


def _question(view: View) -> str:
    phase, rules = view.phase, view.rules
    match phase:
        case Laying():
            return f"{role(view)} Lay {_span(pile_sizes(rules, view.hoards))} in the pile."
        case Locating():
            return f"{role(view)} Locate the dead: tell of the place where they lie."
        case Scavenging():
            take, found = _span(take_sizes(rules, view.pile)), len(view.bodies)
            if not found:
                return f"Find a body, tell of it and take {take}, or rest."
            latest = [body_name(view, n) for n in range(1, found + 1)[-_MOST_BODIES_NAMED:]]
            ask = f"Find a new body or search an old one, tell of it and take {take}, or rest."
            return " ".join([ask, *(f"{name}." for name in latest)])
        case Giving():
            hoard = view.hoards[phase.seat]
            gift = _span(gift_sizes(hoard, phase.last_gift, rules))
            ask = f"Give another raven {gift}"
            if not hoard:
                ask = "You have nothing, so give another raven 0 baubles and fine words"
            if phase.given < len(view.players):
                return f"{ask}. Everyone must give once."
            will = " or Fenrir's Will" if may_will(rules, view.fenrir_caller, phase.seat) else ""
            return f"{ask}{will}, or pass."
        case Willing():
            return "Give Fenrir's Will to another raven, who will be out of the game."
    assert isinstance(phase, Voting)
    needed, votes = votes_needed(rules, len(view.players)), len(phase.again)
    ask = "Vote to play again, or for Ragnarok, when the hoards are totalled."
    if 0 < needed - votes <= len(view.awaiting):
        return f"{ask} Another round needs {_NEEDED[rules.another_round]}."
    result = "Ragnarok" if votes < needed else "another round"
    return f"Vote to play again, or for Ragnarok. It is settled for {result}, but all have a say."


def _span(sizes: range) -> str:
    least, most = sizes[0], counted(sizes[-1], "bauble")
    if len(sizes) == 1:
        return most
    return f"{least} {'to' if sizes[2:] else 'or'} {most}" if least else f"up to {most}"
