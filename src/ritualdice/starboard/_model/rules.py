"""The switches and the attack table."""

from typing import Annotated, Final, Literal, TypeAlias

import attrs

from ritualdice import BaseRules, InvalidInput, Range
from ritualdice._core import chosen, require_type
from ritualdice.authoring import Added

from .board import POINTS, SPACES, Face, Fighter, SpelledFighter

Result: TypeAlias = Literal["win", "loss", "stalemate", "destruction"]
"""How an attack goes for the attacker."""


@attrs.frozen
class AttackRow:
    """One attacker's result against each defender."""

    plain: Result
    water: Result
    earth: Result
    fire: Result
    air: Result
    dark_moon: Result
    light_moon: Result


@attrs.frozen
class AttackTable:
    """A row for each attacker, so that ``table.fire.water`` is fire's result against water."""

    plain: AttackRow
    water: AttackRow
    earth: AttackRow
    fire: AttackRow
    air: AttackRow
    dark_moon: AttackRow
    light_moon: AttackRow

    def result(self, attacker: Fighter, defender: Fighter) -> Result:
        """How an attack by `attacker` on `defender` goes for the attacker."""
        result: Result = getattr(getattr(self, attacker), defender)
        return result

    def with_result(self, attacker: Fighter, defender: Fighter, result: Result) -> "AttackTable":
        """This table with one cell changed.

        :raises InvalidInput: If a fighter or the result is unknown.
        """
        attacker = chosen(attacker, SpelledFighter, "attacker")
        cell = {chosen(defender, SpelledFighter, "defender"): chosen(result, Result, "result")}
        return attrs.evolve(self, **{str(attacker): attrs.evolve(getattr(self, attacker), **cell)})


W: Final = "win"
L: Final = "loss"
S: Final = "stalemate"
D: Final = "destruction"

# fmt: off
AUTHORS_TABLE = AttackTable(
    #                    plain water earth fire air dark light
    plain=AttackRow(     S,    L,    L,    L,   L,  L,   L),
    water=AttackRow(     S,    S,    W,    W,   L,  L,   S),
    earth=AttackRow(     S,    W,    S,    L,   W,  L,   S),
    fire=AttackRow(      W,    L,    W,    W,   W,  L,   W),
    air=AttackRow(       W,    W,    L,    W,   W,  L,   W),
    dark_moon=AttackRow( L,    L,    L,    L,   L,  S,   D),
    light_moon=AttackRow(W,    W,    W,    W,   W,  D,   S),
)
AUTHORS_DIE: tuple[Face, ...] = ("moon", "rose", "element", "rose", "element", "rose")
# fmt: on


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The switches of White Roses. The defaults are the author's game.

    :raises InvalidInput: If a value is out of range, or there are fewer roses than points to win.
    """

    destroyed: Literal["return", "discard"] = "return"
    """Whether a destroyed rose or token returns to its owner's supply, or is discarded for good."""
    token_choice: Literal["choose", "random"] = "choose"
    """Whether you choose the token that you hide, or draw it at random."""
    must_place: bool = False
    """Whether you must add the piece that you roll, if you can. Otherwise you may decline."""
    turn_limit: Annotated[int, Range(1, 1_000_000)] | None = None
    """After how many turns the game ends, normally in a draw. Each player's turn counts as one."""
    attack_table: AttackTable = AUTHORS_TABLE
    """How an attack goes for the attacker, by what is under each of the two roses."""
    die_faces: Annotated[tuple[Face, ...], Range(2, 100)] = AUTHORS_DIE
    """What the die gives on a 1, on a 2, and so on. It has one side for each entry."""
    roses_each: Annotated[int, Range(1, len(SPACES)), Added(2, older=5)] = 5
    """How many roses each player has."""
    points_to_win: Annotated[int, Range(1, len(POINTS)), Added(2, older=5)] = 5
    """How many points of the star you must hold to win. You need a rose for each."""
    winner_keeps_token: Annotated[bool, Added(2, older=False)] = False
    """Whether the rose that wins a fight, attacking or defending, keeps its token face up."""

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.points_to_win > self.roses_each:
            raise InvalidInput(
                f'"Points to win" is {self.points_to_win}, but "Roses each" is {self.roses_each}. '
                "A rose holds only one point, so nobody could win on the points."
            )


def recommended(players: int) -> Rules:
    """The author's game, with a limit that ends a stand-off and cuts few other games short."""
    return Rules(turn_limit=1_000)


def resolve_attack(attacker: Fighter, defender: Fighter, rules: Rules = Rules()) -> Result:
    """The attacker's result. Each side is the token under its rose, or ``"plain"``.

    :raises InvalidInput: If there is no such token.

    >>> resolve_attack("fire", "water"), resolve_attack("water", "fire")
    ('loss', 'win')
    """
    require_type(rules, Rules, "rules")
    return rules.attack_table.result(
        chosen(attacker, SpelledFighter, "attacker"), chosen(defender, SpelledFighter, "defender")
    )
