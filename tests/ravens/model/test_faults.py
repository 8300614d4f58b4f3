import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import (
    Bodies,
    Body,
    Fact,
    Giving,
    Laying,
    Locating,
    Opening,
    Outcome,
    Over,
    Reckoning,
    RollingOff,
    Rules,
    Scavenging,
    Voting,
    Willing,
)

NEW = ravens.new_game(["Ann", "Bo", "Cy"])
GIFTS = ravens.position({"Ann": 2, "Bo": 1, "Cy": 0})
PROSE = attrs.evolve(GIFTS, pile=5, phase=Scavenging(0, 0))
LAYING = attrs.evolve(GIFTS, phase=Laying(0))
FENRIR = attrs.evolve(GIFTS, wolves=("geri", "fenrir"), fenrir_caller=2)
SKY, CARDS = Fact(2, "sky", "red"), Rules(baubles="cards")
LAPS, SHARING = Rules(gift_laps=2), attrs.evolve(GIFTS, rules=Rules(roll_off=False))


def tie(hugins, munins):
    return Outcome(tuple(sorted({*hugins, *munins})), hugins, munins, (4, 4, 0), None)


def bodies(*facts):
    return Bodies(((tuple(Body(0, each) for each in facts),),))


def over(*totals, out=None):
    return Over(Outcome((0, 2), (0,), (2,), totals, out))


@pytest.mark.parametrize(
    ("state", "changes", "fault"),
    [
        (GIFTS, {"hoards": (1, 1)}, "There must be one hoard"),
        (GIFTS, {"bodies": Bodies(((),))}, "The bodies are not bound"),
        (GIFTS, {"bodies": bodies(*[()] * 33)}, "The bodies are not bound"),
        (GIFTS, {"hugin": None}, "After the opening"),
        (GIFTS, {"munin": None}, "After the opening"),
        (GIFTS, {"munin": 0}, "After the opening"),
        (GIFTS, {"round": 0}, "After the opening"),
        (PROSE, {"pile": 98}, "There are 101 baubles in play, and no more than 100 "),
        (PROSE, {"pile": 50, "rules": CARDS}, "There are 53 baubles in play, and no more than 52 "),
        (NEW, {"hoards": (1, 0, 0)}, "There are 1 baubles in play, and no more than 0 "),
        (PROSE, {"pile": 101, "round": 2}, "The pile holds 101"),
        (PROSE, {"pile": 0}, "There is a pile from"),
        (GIFTS, {"pile": 1}, "There is a pile from"),
        (LAYING, {"hoards": (52, 0, 0), "rules": CARDS}, "Every bauble is in a hoard"),
        (LAYING, {"place": (SKY,)}, "Before the Prose"),
        (LAYING, {"bodies": bodies(())}, "Before the Prose"),
        (LAYING, {"wolves": ("geri",)}, "Before the Prose"),
        (PROSE, {"place": (Fact(0, "sky", "red"),)}, "Only Munin"),
        (PROSE, {"place": (SKY, SKY), "bodies": bodies((SKY,))}, "The key 'sky' is there twice"),
        (PROSE, {"place": (SKY,), "bodies": bodies((), (SKY,))}, "The key 'sky' is there twice"),
        (PROSE, {"wolves": ("geri", "geri")}, "Each wolf comes once"),
        (FENRIR, {"wolves": ("fenrir", "geri")}, "Each wolf comes once"),
        (FENRIR, {"fenrir_caller": None}, "Fenrir has a caller"),
        (GIFTS, {"fenrir_caller": 0}, "Fenrir has a caller"),
        (FENRIR, {"pile": 1, "phase": Scavenging(0, 0)}, "Once Fenrir is here"),
        (FENRIR, {"phase": Voting((0,), ())}, "Once Fenrir is here"),
        (NEW, {"round": 1}, "The opening comes before"),
        (NEW, {"munin": 0}, "The opening comes before"),
        (NEW, {"phase": Opening((0, 1), ())}, "No opening roll"),
        (NEW, {"phase": Opening((0,), (2,))}, "No opening roll"),
        (NEW, {"phase": Opening((1, 0), (2,))}, "No opening roll"),
        (NEW, {"phase": Opening((0, 1), (1,))}, "No opening roll"),
        (NEW, {"phase": Opening((0, 1), (2, 2))}, "No opening roll"),
        (NEW, {"hugin": 0}, "No opening roll"),
        (NEW, {"hugin": 0, "phase": Opening((1, 2), (1,))}, "No opening roll"),
        (LAYING, {"phase": Laying(1)}, "Only Hugin"),
        (PROSE, {"phase": Locating(1)}, "The place is for Munin"),
        (PROSE, {"phase": Scavenging(0, 3)}, "Every raven has rested"),
        (GIFTS, {"phase": Giving(0, 1, 4, 0)}, "More ravens have given"),
        (GIFTS, {"phase": Giving(0, 1, 3, 3)}, "More ravens have given"),
        (GIFTS, {"phase": Giving(0, 1, 1, 0)}, "Gifts go round"),
        (GIFTS, {"phase": Giving(1, 1, 1, 1)}, "Gifts go round"),
        (GIFTS, {"phase": Giving(0, 1, 0, 0)}, "There is a last gift"),
        (GIFTS, {"phase": Giving(1, None, 1, 0)}, "There is a last gift"),
        (GIFTS, {"phase": Giving(0, 3, 3, 0)}, "The last gift is larger"),
        (GIFTS, {"phase": Willing(0)}, "The Will is demanded only"),
        (FENRIR, {"phase": Willing(0)}, "The Will is demanded only"),
        (GIFTS, {"phase": Voting((), (0,))}, "In a vote"),
        (GIFTS, {"phase": Voting((1, 0), ())}, "In a vote"),
        (GIFTS, {"phase": Voting((0,), (1, 1))}, "In a vote"),
        (GIFTS, {"phase": Voting((0,), (0,))}, "In a vote"),
        (GIFTS, {"phase": Reckoning(None), "hoards": (0, 0, 0)}, "Ragnarok waits on a roll"),
        (FENRIR, {"phase": Reckoning(None)}, "Fenrir was called"),
        (FENRIR, {"phase": over(5, 3, 0)}, "Fenrir was called"),
        (FENRIR, {"phase": Reckoning(0)}, "The raven who is out still"),
        (FENRIR, {"phase": Reckoning(2)}, "A raven is out, but"),
        (GIFTS, {"phase": Reckoning(2)}, "A raven is out, but"),
        (GIFTS, {"phase": over(5, 3)}, "The totals are not"),
        (GIFTS, {"phase": over(1, 1, 0)}, "The totals are not"),
        (GIFTS, {"phase": over(13, 3, 0)}, "The totals are not"),
        (GIFTS, {"phase": over(21, 3, 0), "rules": CARDS}, "The totals are not"),
        (GIFTS, {"phase": over(5, 3, None)}, "The totals are not"),
        (FENRIR, {"phase": over(5, 3, 0, out=2), "fenrir_caller": 0}, "The totals are not"),
        (GIFTS, {"phase": over(3, 5, 0)}, "The titles are not"),
        (GIFTS, {"phase": Over(Outcome((0,), (0,), (2,), (5, 3, 0), None))}, "The titles are not"),
        (GIFTS, {"phase": Giving(0, 1, 3, 0, laps=1)}, "Laps are counted"),
        (GIFTS, {"phase": Giving(0, 1, 3, 0, laps=3), "rules": LAPS}, "Laps are counted"),
        (GIFTS, {"phase": Giving(0, 1, 3, 0, laps=2), "rules": LAPS}, "The turns that are left"),
        (GIFTS, {"phase": Giving(0, 1, 3, 0, 2, 0), "rules": LAPS}, "The turns that are left"),
        (GIFTS, {"phase": Giving(0, 1, 3, 0, turns_left=1)}, "The turns that are left"),
        (GIFTS, {"phase": ravens.Dusk(Giving(0, 1, 3, 0, 1)), "rules": LAPS}, "Dusk falls once"),
        (GIFTS, {"phase": Giving(0, 1, 3, 0, laps=0), "rules": LAPS}, "Laps are counted"),
        (PROSE, {"place_words": "x" * 201}, "What was told of the place"),
        (SHARING, {"phase": RollingOff(tie((0, 1), (2,)))}, "There is a roll-off"),
        (GIFTS, {"phase": Over(tie((0, 1), (2,)))}, "There is a roll-off"),
        (GIFTS, {"phase": RollingOff(tie((0,), (2,)))}, "There is a roll-off"),
        (GIFTS, {"phase": Over(tie((2,), (0,)))}, "The titles are not"),
        (GIFTS, {"phase": Over(tie((0,), (1,)))}, "The titles are not"),
        (GIFTS, {"phase": RollingOff(tie((0, 1), (1,)))}, "The titles are not"),
    ],
)
def test_an_impossible_state_is_named_and_refused(state, changes, fault):
    broken = attrs.evolve(state, **changes)
    (found,) = ravens.GAME.faults(broken)
    assert found.startswith(fault)
    with pytest.raises(rd.InvalidInput, match=fault):
        rd.Match.from_state(ravens.GAME, broken)
