"""The sensible bot of Thought and Memory."""

from random import Random

from ritualdice import ravens
from ritualdice.ravens import Action, View

from ..bots import best

_PILE_FOR_EACH = 5


def sensible_ravens(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """Play for Hugin while the largest hoard is within reach, and otherwise for Munin."""
    if (seat := view.seat) is None or seat not in view.awaiting:
        return None
    hoard, others = view.hoards[seat], view.hoards[:seat] + view.hoards[seat + 1 :]
    handful = min(view.pile, view.rules.handful)
    # After the Prose the pile is empty, and a raven who shares the lead keeps to it.
    for_hugin = hoard + handful > max(others) or hoard == max(others) > min(others)
    least = int(view.rules.munin_needs_bauble)

    def worth(action: Action) -> float:
        match action:
            case ravens.Lay(count=count):
                return -abs(count - _PILE_FOR_EACH * len(view.players))
            case ravens.Find(count=count) | ravens.Search(count=count):
                # One who needs a bauble for Munin takes two, since one must be given away.
                wanted = handful if for_hugin else 2 * least - hoard
                return count if 0 < count <= wanted else -1
            case ravens.Give(receiver=receiver, count=count):
                # Spare baubles go to the richest, who keeps them, so that the giving ends.
                wealth = view.hoards[receiver] / (1 + max(others))
                if for_hugin or hoard - count < least:
                    return -1 - count - wealth
                return count + wealth if count else -1
            case ravens.Will(receiver=receiver):
                return -0.5 - abs(view.hoards[receiver] - hoard)
            case ravens.Again():
                return -1
            case ravens.Geri() | ravens.Freki() | ravens.Fenrir():
                return -float("inf")
            case _:
                return 0

    return best(actions, worth, rng)
