"""How to play, under any switches. A dagger ends each sentence that is not the author's rule."""

from typing import Final

from ritualdice.authoring import Rulebook, counted, listed

from .._chapters.duel import FIXED_FORFEIT
from .._model.lovers import wanted_traits
from .._model.rules import AUTHORS_WELLS, Color, Rules, has_own_score
from .._view import View
from .narration import explained, scoring, standing, whites

_AS_WRITTEN: Final = {
    "tales_each": 1,
    "virtues": ("honest", "faithful", "courageous", "forgiving", "temperate"),
    "inconsistencies": ("cunning", "lustful", "crafty", "vengeful", "indulgent"),
    "beauties": ("eyes", "beard", "arms", "hair", "smile", "voice"),
    "virtues_each": 2,
    "inconsistencies_each": 2,
    "whites_to_challenge": 5,
    "guess_prize": 5,
    "red_cost": 1,
}
"""The author's own lists and numbers."""


def goal(view: View) -> str:
    who = "The Lover with the best score at the end wins."
    if view.seat is not None:
        who = "You win if the Lover whom you play ends with the best score."
    return f"{who} {scoring(view.rules)}"


def rules_text(rules: Rules) -> Rulebook:
    opening = f"""\
After Virginia Dare's game, for four or more. \
In the Temple of the Goddess of love, you are both a \
**Priestess** ("she") and a **Lover** ("he"). The Priestesses of the White Mask and the Red are \
rivals. The Moon shines on one, and what she loves is a Virtue. What the other loves is an \
Inconsistency, and to be charged with it is an insult.

You need {rules.sides}-sided dice, and two **Wells** of **Roses**. \
{_wells(rules)} A dry Well gives nothing.†"""
    how_to_win = (
        "You win if the Lover whom you play becomes the True Lover, "
        "by having the best score at the end.†"
    )
    return Rulebook(opening, how_to_win, _how_to_play(rules))


def _wells(rules: Rules) -> str:
    white, red = rules.white_per_player, rules.red_per_player
    if rules.trait_once and white is None and red is None:
        return "Both hold enough for every tale.†"
    return f"{_well(rules, 'white', white)} {_well(rules, 'red', red)}"


def _well(rules: Rules, color: Color, chosen: int | None) -> str:
    if chosen is None and rules.trait_once:
        return f"The {color} Well holds enough for every tale.†"
    depth = chosen or AUTHORS_WELLS[color]
    return f"The {color} Well holds {depth} for each player." + "†" * (depth < AUTHORS_WELLS[color])


def _how_to_play(rules: Rules) -> str:
    def ours(*switches: str) -> str:
        return "†" * any(getattr(rules, name) != _AS_WRITTEN[name] for name in switches)

    virtues, inconsistencies = (
        "\n".join(f"- {line}" for line in explained(traits, rules))
        for traits in (rules.current_virtues, rules.current_inconsistencies)
    )
    lists = ours("virtues", "inconsistencies")
    also = listed((t for t in rules.white_traits if t not in rules.current_virtues), "or")
    beauties = f"A tale may invoke {also} as a Virtue.†" if also else "They only adorn him."
    most = rules.invocations_per_tale
    limit = f" It has at most {counted(most, 'invocation')}.†" if most else ""
    repeats = "It invokes each trait only once." if rules.trait_once else "It may repeat a trait."
    own = "He may be your own." if rules.deal == "any" else "If anyone draws her own, deal again.†"
    tales = "a tale" if rules.tales_each == 1 else f"{rules.tales_each} tales"
    known = "She may not be you, your Lover's maker, or one whose Favorite has been found.†"
    barred = "She may be anyone." if rules.guess_known else known
    roll = "its sum" if rules.roll == "sum" else "its highest die"
    fixed = f"{whites(FIXED_FORFEIT)}, or all that he has.†"
    paid = "what he staked." if rules.forfeit == "staked" else fixed
    stay = "If the Champion loses, she recants." if rules.victory_recants else "The red Roses stay."
    moon_dice = "point of his score" if rules.moon_dice == "net" else "of his white Roses"
    return f"""\
## Write the Lovers

Name your Priestess aloud.† In secret, name a Lover and give him \
{wanted_traits(rules)}.{ours("virtues_each", "inconsistencies_each")} He is your **Favorite**.

The Moon is {rules.moon}. These **Virtues** bring white Roses.{lists}

{virtues}

These **Inconsistencies** bring red Roses.{lists}

{inconsistencies}

The **Beauties** are {listed(rules.beauties)}.{ours("beauties")} {beauties}

Mix the sheets, and deal one each. You play the Lover that you draw, and learn who made him. \
{own} Say only his \
name aloud, so that his maker can find him.†

## Tell the tales

In turn, each Priestess tells {tales} of \
the Lovers, without naming them.{ours("tales_each")} She **invokes** a trait by making it matter \
to the story. A tale needs an invocation.†{limit} {repeats}†

- For a Virtue, each Lover who has it **may** draw a white Rose.
- For an Inconsistency, each Lover who has it **must** draw a red Rose.

When she ends her tale, everyone **passes**.† Until you pass, you may still draw, guess and \
challenge.†

## Your one guess

Once in the game, name a Priestess and say who plays her Favorite: watch whom her tale \
helps. {barred} If you are right, draw \
{counted(rules.guess_prize, "Rose")} from the Well of your choice.{ours("guess_prize")} \
You name the Well as you guess.†

## The Challenge

You may **challenge** the teller over an Inconsistency that made you draw in this tale. You need \
{standing(rules)}.{ours("whites_to_challenge")} You cannot challenge your own \
tale, or dispute a Rose twice.†

If she **recants**, every Lover may put back the red Roses that he drew for it.

If she **insists**, she asks any Lover but you to be her **Champion**. Lovers may offer. One who \
declines puts back a white Rose, and she asks another. If all decline, she recants.†

You and the Champion each **stake** any of your white Roses in secret, and roll that many dice. \
A roll counts as {roll}.† Whoever rolls lower puts back \
{paid} {stay}† \
A tie is rolled again.† After three ties, or with no dice, nobody loses.†

## Count the Roses

{scoring(rules)}{"†" if has_own_score(rules) else ours("red_cost")} The best score makes the \
**True Lover**, who **crowns** the next Priestess of the White Mask. He may crown his \
own, and the Mask gives no power.† The most red Roses make the \
**Red Lover**, who has the favor of the Red Mask. Break a tie with one die each.† \
With no red Roses there is no Red Lover, and the \
Moon stays.†

Last, the two roll for the Moon. The True Lover has a die for each \
{moon_dice}, and the Red Lover one for each \
of his red Roses.† If the Red Lover rolls higher, the Moon shifts: the Virtues and Inconsistencies \
change places for the next game.
"""
