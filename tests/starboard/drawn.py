"""Facts copied from the rulebook, and strategies for games that shrink to small ones."""

import itertools

import attrs
from hypothesis import strategies as st

from ritualdice import starboard
from tests.support import NAMES, Table

POINTS = ["A", "B", "C", "D", "E"]
LINES = ["A AB BC C", "B BC CD D", "C CD DE E", "D DE EA A", "E EA AB B"]
_EDGES = [edge for line in LINES for edge in itertools.pairwise(line.split())]
STEPS = sorted([*_EDGES, *(edge[::-1] for edge in _EDGES)])
SPACES = sorted({source for source, _ in STEPS})
TOKENS = {"element": ["water", "earth", "fire", "air"], "moon": ["dark_moon", "light_moon"]}
FIGHTERS = ["plain", *TOKENS["element"], *TOKENS["moon"]]
PAIRS = list(itertools.product(FIGHTERS, repeat=2))
DIE = ("moon", "rose", "element", "rose", "element", "rose")

# The rulebook's statements, in its own order and spellings.
STATEMENTS = [
    ("Rose", "Water, Earth, Fire, Air, Dark Moon, Light Moon", "loss"),
    ("Rose", "Rose", "stalemate"),
    ("Water", "Air, Dark Moon", "loss"),
    ("Water", "Fire, Earth", "win"),
    ("Water", "Light Moon, Rose, Water", "stalemate"),
    ("Earth", "Fire, Dark Moon", "loss"),
    ("Earth", "Air, Water", "win"),
    ("Earth", "Light Moon, Rose, Earth", "stalemate"),
    ("Fire", "Water, Black Moon", "loss"),
    ("Fire", "Earth, Light Moon, Air, Fire, Rose", "win"),
    ("Air", "Earth, Black Moon", "loss"),
    ("Air", "Water, Light Moon, Air, Fire, Rose", "win"),
    ("Dark Moon", "Rose, Water, Earth, Fire, Air", "loss"),
    ("Dark Moon", "Dark Moon", "stalemate"),
    ("Dark Moon", "Light Moon", "destruction"),
    ("Light Moon", "Rose, Water, Earth, Fire, Air", "win"),
    ("Light Moon", "Light Moon", "stalemate"),
    ("Light Moon", "Dark Moon", "destruction"),
]
CELLS = [(a, d, result) for a, defenders, result in STATEMENTS for d in defenders.split(", ")]
_RESULTS = {"W": "win", "L": "loss", "S": "stalemate", "D": "destruction"}


def _ours(name):
    return name.lower().replace("black", "dark").replace(" ", "_").replace("rose", "plain")


AS_WRITTEN = {(_ours(attacker), _ours(defender)): result for attacker, defender, result in CELLS}


def piece(token):
    """The two moons are the sides of one piece."""
    return "moon" if token in TOKENS["moon"] else token


@attrs.frozen
class Setup:
    """A game in progress, as plain data. The board maps a space to its rose's seat and fighter."""

    players: int
    turn: int
    board: dict
    switches: dict
    letters: str | None
    """A drawn attack table, row by row, or ``None`` for the rulebook's."""

    def result(self, attacker, defender):
        if self.letters is None:
            return AS_WRITTEN[attacker, defender]
        return _RESULTS[self.letters[PAIRS.index((attacker, defender))]]

    def switch(self, name):
        return self.switches.get(name, {"die_faces": DIE, **_NUMBERS}.get(name))

    def roses(self, seat):
        return {space: fighter for space, (owner, fighter) in self.board.items() if owner == seat}

    def spare(self, seat, kind):
        used = {piece(fighter) for fighter in self.roses(seat).values()}
        return [token for token in TOKENS[kind] if piece(token) not in used]

    @property
    def rules(self):
        if self.letters is None:
            return starboard.Rules(**self.switches)
        rows = (starboard.AttackRow(*(self.result(a, d) for d in FIGHTERS)) for a in FIGHTERS)
        return starboard.Rules(attack_table=starboard.AttackTable(*rows), **self.switches)

    def start(self):
        roses = {NAMES[seat]: self.roses(seat) for seat in range(self.players)}
        return Table(starboard.GAME, starboard.position(roses, turn=self.turn, rules=self.rules))


def on_board(game):
    """A game's board, in the form of `Setup.board`."""
    roses = filter(None, map(game.state.rose_at, SPACES))
    return {rose.space: (rose.owner, rose.token or "plain") for rose in roses}


_NUMBERS = {"roses_each": 5, "points_to_win": 5}
fighters, spaces = st.sampled_from(FIGHTERS), st.sampled_from(SPACES)
_SWITCHES = st.fixed_dictionaries(
    {},
    optional={
        "destroyed": st.just("discard"),
        "token_choice": st.just("random"),
        "must_place": st.just(True),
        "winner_keeps_token": st.just(True),
        "turn_limit": st.integers(1, 40),
        "die_faces": st.lists(st.sampled_from(["rose", *TOKENS]), min_size=2, max_size=12),
        "points_to_win": st.integers(2, 4),
        "roses_each": st.integers(2, 10),
    },
).filter(lambda s: s.get("points_to_win", 5) <= s.get("roses_each", 5))
_TABLES = st.none() | st.text("DLSW", min_size=len(PAIRS), max_size=len(PAIRS))


@st.composite
def setups(draw):
    """A game that is not over. The board's first rose is the mover's, and can attack its second."""
    players = draw(st.integers(2, 5))
    seats = st.integers(0, players - 1)
    turn, (source, target) = draw(seats), draw(st.sampled_from(STEPS))
    rival = (turn + draw(st.integers(1, players - 1))) % players
    board = {source: (turn, draw(fighters)), target: (rival, draw(fighters))}
    setup = Setup(players, turn, board, draw(_SWITCHES), draw(_TABLES))
    for space, seat, fighter in draw(st.lists(st.tuples(spaces, st.just(turn) | seats, fighters))):
        own = setup.roses(seat)
        has_room = space not in board and len(own) < setup.switch("roses_each")
        if has_room and len({*own, space} & {*POINTS}) < setup.switch("points_to_win"):
            is_used = piece(fighter) in map(piece, own.values())
            board[space] = (seat, "plain" if is_used else fighter)
    return setup
