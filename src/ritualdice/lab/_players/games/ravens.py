"""What the lab knows about Thought and Memory."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random
from typing import Final

from ritualdice import ravens
from ritualdice.ravens import Action, Fenrir, Find, Freki, Geri, Give, Lay, Search, View, Will

from ..bots import Glance, Leanings, any_of, best, of_verb
from ..lore import Lore
from ..playouts import Playouts

_PILE_FOR_EACH: Final = 5
_LEFT_FOR_EACH: Final = 2
"""How many baubles a raven leaves for each who has yet to have a turn at the pile."""
_ALERTNESS: Final = 0.3
"""How often, for each action, some raven thinks of the wolves."""
_LAST_ROUND: Final = 3
_ENCORE: Final = 0.25
"""How often a raven who is doing well would still like a second round."""
_WOLVES: Final = (Geri, Freki, Fenrir)


def sensible(glance: Glance[View], actions: Sequence[Action], rng: Random) -> Action | None:
    """Play for Hugin while the largest hoard is within reach, and otherwise for Munin."""
    is_alert = rng.random() * glance.seats < _ALERTNESS
    if not is_alert and not glance.awaited:
        return None
    raven = _Raven(glance.look(), actions[0].seat)
    if is_alert and (calls := [a for a in actions if type(a) in _WOLVES and raven.would_call(a)]):
        return any_of(calls, rng)
    if not glance.awaited:
        return None
    own = raven.choose(actions, rng)
    return own or any_of([a for a in actions if type(a) not in _WOLVES] or actions, rng)


class _Raven:
    """One raven's thoughts about one position. It goes by the sizes of the hoards."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self.hoard = view, seat, view.hoards[seat]
        self.least = 1 if view.rules.munin_needs_bauble else 0
        self.rivals = dict(enumerate(view.hoards))
        del self.rivals[seat]
        if not view.rules.caller_may_win and len(self.rivals) > 1:
            self.rivals.pop(view.fenrir_caller, None)  # type: ignore[arg-type]
        self.richest = max(self.rivals.values())

    def choose(self, actions: Sequence[Action], rng: Random) -> Action | None:
        """What to do in its turn, or ``None`` if it has no preference."""
        phase = type(self.view.phase)
        if phase is ravens.Giving:
            return self._give(actions, rng)
        if phase is ravens.Scavenging:
            return self._take(actions, rng) or _find(actions, ravens.Rest)
        if phase is ravens.Voting:
            return _find(actions, ravens.Again if self._wants_more(rng) else ravens.Ragnarok)
        if phase is ravens.Willing and (wills := of_verb(actions, Will)):
            return best(wills, self._will_worth, rng)
        if lays := of_verb(actions, Lay):
            wanted = _PILE_FOR_EACH * len(self.view.players)
            return min(lays, key=lambda lay: abs(lay.count - wanted))
        return None

    def would_call(self, wolf: Action) -> bool:
        """Geri is for greed and Freki for a rude gift. Fenrir is for a raven who needs his Will."""
        phase = self.view.phase
        if type(wolf) is Geri:
            return self.richest >= self.hoard + self.view.rules.handful
        if type(wolf) is Freki:  # A gift of mere words is rude, and so is unloading a hoard.
            return type(phase) is ravens.Giving and phase.last_gift not in (None, 1)
        is_time = self.view.rules.caller_may_win and type(phase) is not ravens.Scavenging
        return is_time and not self._is_placed() and any(map(self._is_placed, self.rivals))

    def _is_placed(self, out: int | None = None) -> bool:
        """Whether its hoard is the largest or the smallest that counts, with one raven put out."""
        rest = [hoard for seat, hoard in self.rivals.items() if seat != out and hoard >= self.least]
        if self.hoard < self.least:
            return False
        return not rest or self.hoard >= max(rest) or self.hoard <= min(rest)

    def _for_hugin(self) -> bool:
        """After the Prose the pile is empty, and a raven who shares the lead keeps to it."""
        reach = self.hoard + min(self.view.pile, self.view.rules.handful)
        if self.view.rules.roll_off:
            # Munin is no longer shared, so it goes for the title that fewer ravens are after.
            if reach < self.richest - 1:
                return False
            level = [hoard for hoard in self.rivals.values() if hoard >= reach - 1]
            return 2 * len(level) <= len(self.rivals)
        return reach > self.richest or self.hoard == self.richest > min(self.rivals.values())

    def _take(self, actions: Sequence[Action], rng: Random) -> Action | None:
        """Its first turn in a round is for a body of its own, even if it takes nothing."""
        view = self.view
        is_first_turn = self.seat not in [body.finder for body in view.bodies]
        # One who needs a bauble for Munin takes two, since one must be given away.
        wanted = view.rules.handful if self._for_hugin() else max(0, 2 * self.least - self.hoard)
        takes: Sequence[Find | Search]
        if is_first_turn:
            assert view.munin is not None
            still_to_speak = (view.munin - self.seat) % len(view.players)
            wanted = min(wanted, max(1, view.pile - _LEFT_FOR_EACH * still_to_speak))
            takes = [a for a in actions if type(a) is Find and a.count <= wanted]
        elif wanted:
            either = [a for a in actions if type(a) is Find or type(a) is Search]
            takes = [take for take in either if 0 < take.count <= wanted]
        else:
            return None
        return best(takes, attrgetter("count"), rng) if takes else None

    def _give(self, actions: Sequence[Action], rng: Random) -> Action | None:
        hoards, gifts, wills = self.view.hoards, of_verb(actions, Give), of_verb(actions, Will)
        if wills and not self._is_placed():
            will = best(wills, self._will_worth, rng)
            if self._is_placed(will.receiver):
                return will
        spare, scale = 0 if self._for_hugin() else self.hoard - self.least, 1 + max(hoards)
        if unloading := [gift for gift in gifts if 0 < gift.count <= spare]:
            # Spare baubles go to the richest, who keeps them, so that the giving ends.
            return best(unloading, lambda g: g.count + hoards[g.receiver] / scale, rng)
        if (passing := _find(actions, ravens.Pass)) or not gifts:
            return passing
        return best(gifts, lambda g: -g.count - hoards[g.receiver] / scale, rng)

    def _will_worth(self, will: Will) -> float:
        """It puts out the raven who is in its way, or else the one who is closest to it."""
        gap = abs(self.view.hoards[will.receiver] - self.hoard)
        return self._is_placed(will.receiver) + 1 / (2 + gap)

    def _wants_more(self, rng: Random) -> bool:
        is_tied = self.view.rules.roll_off and self.hoard in self.rivals.values()
        if is_tied or not self._is_placed():
            return self.view.round < _LAST_ROUND
        return self.view.round == 1 and rng.random() < _ENCORE


def _find(actions: Sequence[Action], verb: type) -> Action | None:
    for action in reversed(actions):
        if type(action) is verb:
            return action
    return None


class RavenPlayouts(Playouts[ravens.Rules, ravens.State, Action]):
    """Random play to Ragnarok. A game that nobody wins is no draw here: every raven has lost."""

    draw = 0

    def worth_trying(self, view: View, actions: Sequence[Action]) -> Sequence[Action]:
        """Geri and Freki only open the way for Fenrir, so no wolf helps a caller who cannot win.

        A variant may give the wolves other powers, so there they are searched like anything else.
        A raven who is behind would always want another round, so it stops asking after the third.
        """
        if view.round >= _LAST_ROUND:
            actions = [action for action in actions if type(action) is not ravens.Again]
        if self.rules.caller_may_win or self.game is not ravens.GAME:
            return actions
        return [action for action in actions if type(action) not in _WOLVES]


LORE: Final = Lore(
    game=ravens.GAME,
    leanings=Leanings(
        weights={Geri: 0.02, Freki: 0.02, Fenrir: 0.1},
        holdouts={ravens.Pass: 1, ravens.Ragnarok: 1},
    ),
    sensible=sensible,
    playouts=RavenPlayouts,
)
