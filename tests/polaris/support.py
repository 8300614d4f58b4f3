"""Two knights, and a table of five at which Bo is their Heart."""

from random import Random

import attrs

import ritualdice as rd
from ritualdice import polaris
from ritualdice.polaris import Attributes, Knight, Trait
from tests import support

FULL, HEART, NEW, SNOW, IDLE = range(5)
PLAYERS = support.NAMES[:5]
OFFICE, SWORD, LORE = "Knight of the Order of the Stars", "Starlight Sword", "Lore: Demons"

TRAITS = (
    *(Trait(name, "office") for name in ("Senator", "Judge")),
    *(Trait(name, "passion") for name in ("Drive to Win", "Destiny to Fall")),
    *(Trait(name, "blessing") for name in ("Lamp", "Cloak")),
    *(Trait(name, "technique") for name in ("Fencing", "Harp")),
)
# Zeal 2, Freeze 3, Flicker 4.
NOVICE = Knight("Vega", Attributes(ice=3, glacier=2, light=4, dawn=2), TRAITS)
# Weariness 2, Thaw 4, Dimness 3.
VETERAN = Knight(
    "Vega",
    Attributes(ice=4, snow=6, light=6, star=7),
    (*TRAITS, Trait("Horn", "blessing"), Trait("Riding", "technique")),
)
# An Office and a Technique are open.
UNFINISHED = attrs.evolve(NOVICE, chosen=TRAITS[1:-1])


def filled(name="Vega", **scores):
    """A new knight of this line, with every slot full."""
    line = Attributes(**scores)
    extra = [Trait(f"Gift {n}", "blessing") for n in range(line.weariness or 0)]
    return Knight(name, line, [*TRAITS, *extra])


def renamed(knight, name):
    return attrs.evolve(knight, name=name)


def with_marked(knight, name, **marks):
    traits = [attrs.evolve(t, **marks) if t.name == name else t for t in knight.chosen]
    return attrs.evolve(knight, chosen=traits)


class Table(support.Table):
    def __init__(self, state):
        super().__init__(polaris.GAME, state)

    @property
    def phase(self):
        return self.state.phase

    @property
    def knight(self):
        return self.state.knights[HEART]

    @property
    def awaiting(self):
        return polaris.awaiting(self.state)

    @property
    def exhausted(self):
        return attrs.astuple(self.state.exhausted[HEART], recurse=False)

    def step(self, action):
        events = super().step(action)
        rd.to_data((self.phase, *events))  # This checks every field's type.
        return events

    def script(self, *lines):
        """Play pairs of a seat and its text, and give the last events."""
        for seat, text in zip(lines[::2], lines[1::2], strict=True):
            events = self.play(seat, text)
        return events

    def refuses(self, seat, text, code, *parts):
        """The action, or its text, is refused with this code and a message that has these parts."""
        action = self.action(seat, text) if isinstance(text, str) else text
        refusal = polaris.check(self.state, action)
        assert refusal.code == code
        assert all(part in refusal.message for part in parts), refusal.message
        assert "None" not in refusal.message

    def exhaust(self, heart=(), snow_man=()):
        exhausted = list(self.state.exhausted)
        exhausted[HEART] = polaris.Exhausted(heart, snow_man)
        self.state = attrs.evolve(self.state, exhausted=tuple(exhausted))
        return self

    def stand_in_until(self, phase):
        while not isinstance(self.phase, phase):
            self.step(polaris.stand_in(self.state, self.awaiting[0], Random(0)))
        return self


def resting(knight=NOVICE, others=(), scene=None, declarer=None, **switches):
    knights = dict(zip(PLAYERS, map({HEART: knight, **dict(others)}.get, range(5)), strict=True))
    rules = polaris.Rules(**switches)
    return Table(polaris.position(knights, scene=scene, declarer=declarer, rules=rules))


def playing(knight=NOVICE, **switches):
    return resting(knight, scene=HEART, **switches)


def bidding(knight=NOVICE, declarer="heart", **switches):
    return resting(knight, scene=HEART, declarer=declarer, **switches)


def offering(knight=NOVICE, **switches):
    table = playing(knight, **switches)
    table.play(HEART, "declare")
    return table.stand_in_until(polaris.Offering)


def rolling(knight=NOVICE, full=None, new=None, **switches):
    """A conflict of plain Light, in which each Moon supports the side that is given."""
    table = offering(knight, **switches)
    for seat, moon, side in ((FULL, "full", full), (NEW, "new", new)):
        if side:
            table.script(seat, f"offer {moon} {side}", HEART if side == "heart" else SNOW, "accept")
    return table.stand_in_until(polaris.Rolling)


def checking(knight=NOVICE, **switches):
    """The Snow Man's check, in a scene."""
    table = playing(knight, **switches)
    table.script(SNOW, "check Vega", NEW, "confirm new")
    return table


def advancing(knight=NOVICE, **switches):
    table = checking(knight, **switches)
    table.roll(1)
    return table
