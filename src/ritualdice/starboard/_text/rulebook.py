"""How to play and how to win, under any switches. A dagger marks a rule that is ours."""

from collections.abc import Iterator

from ritualdice.authoring import Rulebook, counted, listed

from .._model.board import FIGHTERS, POINTS, Face, spoken
from .._model.rules import AUTHORS_DIE, AUTHORS_TABLE, Rules
from .._view import View

_HOW_TO_WIN = """\
You win by having roses on {points} of the star.{points_mark} You also win by having the only \
roses left on it. If the last roses destroy each other, nobody wins.†{at_limit}
"""
_HOW_TO_PLAY = """\
## The star and the pieces

The star has ten **spaces**: its **points**, and the **crossings** of its lines. The points are A \
to E, clockwise from the top, and a crossing is named for the points beside it, such as AB.† Two \
spaces are **next to** each other if a line joins them with no space between.

Each player has {roses}.{roses_mark} Each also has one of every **token**: the **elements** water, \
earth, fire and air, and a **moon** with a dark side and a light side. Your pieces that are off \
the board are your **supply**. Keep its tokens out of sight.†

## Playing

Going clockwise, each player puts one rose on any empty space. Then take turns in the same order. \
On your turn, either **roll** or **move**.

If you lose your last rose on the board, you are **out**.† The game ends as soon as someone holds \
{points}, or at most one player is still in.{limit}

## Rolling

The die gives {faces}.{die_mark} Take that piece from your supply.

A rose goes on an empty space next to a rose of yours. A token goes face down under a **bare** \
rose of yours, which is one that has no token. {choice}† The others know only whether it is an \
element or a moon.†

{decline}† If you cannot use the roll, your turn ends.†

## Moving and attacking

Move one of your roses to a space next to it. Its token goes with it.† You cannot move onto a rose \
of your own.† If another player's rose is there, you **attack** it. You both show your tokens.† A \
bare rose fights as **plain**. Find the attacker's row and the defender's column in the \
table.{table_mark}

{table}

- **W**, a win: the defending rose is destroyed, and the attacker takes its space.
- **L**, a loss: the attacking rose is destroyed.
- **S**, a stalemate: both roses stay where they were.
- **D**, destruction: both roses are destroyed.

{tokens} A destroyed piece {destroyed}.†
"""
_DECLINE = "You may **decline** a roll, which ends your turn."
_CHOICE = {
    "choose": "You choose in secret which element it is, or which side of the moon.",
    "random": "You pick the rose, and then draw the element, or the side of the moon, at random.",
}
_DESTROYED = {"return": "goes back to its owner's supply", "discard": "is gone for good"}
_BOTH_TOKENS = "**Both tokens are destroyed**, whatever the result."
_KEPT_TOKEN = (
    "After a win the attacker keeps its token, face up, and after a loss the defender does.† Every "
    "other token in an attack is destroyed."
)


def rules_text(rules: Rules) -> Rulebook:
    limit = rules.turn_limit and counted(rules.turn_limit, "turn")
    how_to_win = _HOW_TO_WIN.format(
        points=_points(rules),
        points_mark=_mark(rules.points_to_win, authors=5),
        at_limit=" Nobody wins at the turn limit, either.†" if limit else "",
    )
    how_to_play = _HOW_TO_PLAY.format(
        points=_points(rules),
        roses=counted(rules.roses_each, "**rose**", "**roses**"),
        roses_mark=_mark(rules.roses_each, authors=5),
        limit=f" It also ends after {limit}, and every player's turn counts as one.†"
        if limit
        else "",
        faces=listed(_faces(rules.die_faces), "or"),
        die_mark=_mark(rules.die_faces, authors=AUTHORS_DIE),
        choice=_CHOICE[rules.token_choice],
        decline="You must use a roll if you can." if rules.must_place else _DECLINE,
        table="\n".join(f"| {' | '.join(row)} |" for row in _table(rules)),
        table_mark=_mark(rules.attack_table, authors=AUTHORS_TABLE),
        tokens=_KEPT_TOKEN if rules.winner_keeps_token else _BOTH_TOKENS,
        destroyed=_DESTROYED[rules.destroyed],
    )
    return Rulebook("", how_to_win, how_to_play)


def _mark(setting: object, authors: object) -> str:
    return "" if setting == authors else "†"


def goal(view: View) -> str:
    return f"Have roses on {_points(view.rules)} of the star, or have the only roses left."


def _points(rules: Rules) -> str:
    number = rules.points_to_win
    return f"all {number} points" if number == len(POINTS) else counted(number, "point")


def _faces(die: tuple[Face, ...]) -> Iterator[str]:
    for gives in dict.fromkeys(die):
        faces = (number for number, face in enumerate(die, 1) if face == gives)
        yield f"{spoken(gives)} (on {listed(faces, 'or')})"


def _table(rules: Rules) -> Iterator[list[str]]:
    names = [fighter.replace("_", " ") for fighter in FIGHTERS]
    yield from (["Attacker", *names], ["---"] * (1 + len(names)))
    for name, attacker in zip(names, FIGHTERS, strict=True):
        results = (rules.attack_table.result(attacker, defender) for defender in FIGHTERS)
        yield [f"**{name}**", *(result[0].upper() for result in results)]
