import attrs
import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Drawing, Hiding, Opening, Outcome, Over, Placing
from tests.starboard.support import table


def bits(*spaces):
    return sum(1 << starboard.SPACES.index(space) for space in spaces)


def tokens(**under):
    return tuple(under.get(space) for space in starboard.SPACES)


DISCARD = starboard.Rules(destroyed="discard")
RANDOM = starboard.Rules(token_choice="random")
OPENED = {"roses": (bits("A"), 0), "tokens": tokens(), "phase": Opening(1)}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"roses": (1,)}, "for each player"),
        ({"discarded": ((),)}, "for each player"),
        ({"seen_by": ()}, "each of the 10 spaces"),
        ({"seen_by": tokens(B=rd.Audience((1,)))}, "on B has been seen, but there is none"),
        ({**OPENED, "rules": starboard.Rules(points_to_win=1)}, "it is over"),
        ({"tokens": ()}, "each of the 10 spaces"),
        ({"roses": (bits("A", "C"), bits("C"))}, "Two roses stand on C"),
        ({"tokens": tokens(E="air")}, "lies on E with no rose"),
        ({"discarded": ((), ("air",))}, "Bo has discarded pieces"),
        ({"rules": DISCARD, "discarded": (("rose", "air"), ())}, "Ann's .* out of order"),
        ({"rules": DISCARD, "discarded": (("rose",) * 4, ())}, "Ann has more than 5 roses"),
        ({"rules": DISCARD, "discarded": (("fire",), ())}, "Ann has two of one token"),
        ({"tokens": tokens(A="dark_moon", B="light_moon")}, "two of one token"),
        ({**OPENED, "phase": Opening(0)}, "In the opening"),
        ({**OPENED, "turns": 1}, "In the opening"),
        ({**OPENED, "tokens": tokens(A="air")}, "In the opening"),
        ({**OPENED, "rules": DISCARD, "discarded": (("air",), ())}, "In the opening"),
        ({"rules": starboard.Rules(turn_limit=3), "turns": 4}, "4 turns .* limit is 3"),
        ({"rules": starboard.Rules(turn_limit=3), "turns": 3}, "it is over"),
        ({"phase": Over(Outcome((0,), "last_roses"))}, "not the one that the board gives"),
        ({"tokens": tokens(C="air"), "phase": Hiding(1, "moon")}, "cannot be used"),
        ({"roses": (bits("A", "BC", "CD"), bits("C")), "phase": Placing(1)}, "cannot be used"),
        ({"phase": Drawing(0, "moon", "B")}, "only under the switch"),
        ({"rules": RANDOM, "phase": Drawing(0, "moon", "A")}, "only for a bare rose"),
    ],
)
def test_impossible_states(changes, fault):
    state = attrs.evolve(table("A:fire B", "C").state, **changes)
    with pytest.raises(rd.InvalidInput, match=fault):
        rd.Match.from_state(starboard.GAME, state)
