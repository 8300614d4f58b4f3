"""The sensible bot of Polaris."""

from random import Random

from ritualdice import polaris
from ritualdice.polaris import Action, Bid, Cancel, Pass, View

from ..bots import best

_SCENES_FOR_EACH = 3


def sensible_polaris(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """Give each scene a conflict, bid as well as can be, and call a check after each defeat."""
    if view.seat not in view.awaiting:
        return None
    bids = [action for action in actions if isinstance(action, Bid | Cancel | Pass)]
    if bids and isinstance(view.phase, polaris.Bidding):
        return _bid(view, view.phase, bids, rng)
    return best(actions, lambda action: _worth(view, action), rng)


def _bid(
    view: View, phase: polaris.Bidding, bids: list[Bid | Cancel | Pass], rng: Random
) -> Action:
    """The best chance. Where that is equal, save the trait, or else bid the one that does most."""
    if len(bids) == 1:
        return bids[0]
    chances = polaris.solve_bidding(polaris.resample(view, rng))
    knight, sign = view.knight, 1 if phase.side is polaris.Side.HEART else -1
    assert knight is not None
    values = {
        trait.name: polaris.final_value(knight.attributes, trait.attribute, phase.side)
        for trait in knight.traits
    }

    def rank(bid: Bid | Cancel | Pass) -> tuple[float, bool, float]:
        # A variant may list a bid that the solver does not know.
        chance = sign * float(chances[bid]) if bid in chances else -2
        at_once = sign * values.get(bid.trait, 0) if isinstance(bid, Bid) else float("inf")
        return chance, isinstance(bid, Pass), at_once

    return max(bids, key=rank)


def _worth(view: View, action: Action) -> int:
    """How an action ranks among the others that are open at the same time."""
    match action:
        case polaris.Enlist() | polaris.BringIn():
            return 4
        case polaris.Take(trait=trait):
            return -1 if trait.pending else 3
        case polaris.Frame(heart=heart) if isinstance(view.phase, polaris.Resting):
            enough = view.rules.scene_limit or _SCENES_FOR_EACH * len(view.players)
            return -1 if view.scenes >= enough else 2 if heart is None else 1
        case polaris.Declare(stance=None, nemesis=False) | polaris.Advance(shift=None):
            return 1
        case polaris.Proceed() | polaris.Accept() | polaris.Confirm() | polaris.Yield():
            return 1
        case polaris.Check():
            return 1 if isinstance(view.phase, polaris.Reflecting) else -1
        case polaris.Pass() | polaris.Stop() | polaris.Close() | polaris.Narrate(effects=()):
            return 0
        case _:
            return -1
