"""How to play, under any switches. A dagger ends each sentence that is not the author's rule."""

from ritualdice.authoring import counted, listed

from .._chapters.duel import FIXED_FORFEIT
from .._model.lovers import wanted_traits
from .._model.rules import Rules, has_own_score
from .narration import explained, scoring, standing, whites

_AS_WRITTEN = Rules()


def rules_text(rules: Rules) -> str:
    def ours(*switches: str) -> str:
        return "†" * any(getattr(rules, name) != getattr(_AS_WRITTEN, name) for name in switches)

    def either(switch: str, as_written: str, otherwise: str) -> str:
        return otherwise if ours(switch) else as_written

    virtues, inconsistencies = (
        "\n".join(f"- {line}" for line in explained(traits, rules))
        for traits in (rules.current_virtues, rules.current_inconsistencies)
    )
    lists = ours("virtues", "inconsistencies")
    also = listed((t for t in rules.white_traits if t not in rules.current_virtues), "or")
    beauties = f"A tale may invoke {also} as a Virtue.†" if also else "They only adorn him."
    limit = counted(rules.invocations_per_tale or 0, "invocation")
    limits = (
        either("invocations_per_tale", "", f" It has at most {limit}.†")
        + either("trait_once", " It may repeat a trait.†", " It invokes each trait only once.†")
        + either("table_talk", "", " Anyone may talk at any time.†")
    )
    paid = either("forfeit", "what he staked.", f"{whites(FIXED_FORFEIT)}, or all that he has.†")
    known = "She may not be you, your Lover's maker, or one whose Favorite has been found.†"
    barred = either("guess_known", known, "She may be anyone.")
    return f"""\
After Virginia Dare's game, for four or more. \
In the Temple of the Goddess of love, you are both a \
**Priestess** ("she") and a **Lover** ("he"). The Priestesses of the White Mask and the Red are \
rivals. The Moon shines on one, and what she loves is a Virtue. What the other loves is an \
Inconsistency, and to be charged with it is an insult.

You need {rules.sides}-sided dice, and two **Wells** of **Roses**. They hold \
{rules.white_per_player} white and {rules.red_per_player} red for each \
player.{ours("white_per_player", "red_per_player")} A dry Well gives nothing.†

## How to win

You win if the Lover whom you play becomes the True Lover, by having the best score at the end.†

## Write the Lovers

Name your Priestess. In secret, name a Lover and give him \
{wanted_traits(rules)}.{ours("virtues_each", "inconsistencies_each")} He is your **Favorite**.

The Moon is {rules.moon}. These **Virtues** bring white Roses.{lists}

{virtues}

These **Inconsistencies** bring red Roses.{lists}

{inconsistencies}

The **Beauties** are {listed(rules.beauties)}.{ours("beauties")} {beauties}

Mix the sheets, and deal one each. You play the Lover that you draw, and learn who made him. \
{either("deal", "He may be your own.", "If anyone draws her own, deal again.†")} Say only his \
name aloud, so that his maker can find him.†

## Tell the tales

In turn, each Priestess tells {either("tales_each", "a tale", f"{rules.tales_each} tales")} of \
the Lovers, without naming them.{ours("tales_each")} She **invokes** a trait by making it matter \
to the story. A tale needs an invocation.†{limits}

- For a Virtue, each Lover who has it **may** draw a white Rose.
- For an Inconsistency, each Lover who has it **must** draw a red Rose.

When she ends her tale, everyone **passes**.† Until you pass, you may still draw, guess and \
challenge.†

## Your one guess

Once in the game, name a Priestess and say who plays her Favorite: watch whom her tale \
helps. {barred} If you are right, draw \
{counted(rules.guess_prize, "Rose")} from the Well that you name.{ours("guess_prize")}

## The Challenge

You may **challenge** the teller over an Inconsistency that made you draw in this tale. You need \
{standing(rules)}.{ours("whites_to_challenge")} You cannot challenge your own \
tale, or dispute a Rose twice.†

If she **recants**, every Lover may put back the red Roses that he drew for it.

If she **insists**, she asks any Lover but you to be her **Champion**. Lovers may offer. One who \
declines puts back a white Rose, and she asks another. If all decline, she recants.†

You and the Champion each **stake** any of your white Roses in secret, and roll that many dice. \
A roll counts as {either("roll", "its sum", "its highest die")}.† Whoever rolls lower puts back \
{paid} {either("victory_recants", "The red Roses stay.†", "If the Champion loses, she recants.†")} \
A tie is rolled again.† After three ties, or with no dice, nobody loses.†

## Count the Roses

{scoring(rules)}{"†" if has_own_score(rules) else ours("red_cost")} The best score makes the \
**True Lover**, who **crowns** the next Priestess of the White Mask. The most red Roses make the \
**Red Lover**. Break a tie with one die each.† With no red Roses there is no Red Lover, and the \
Moon stays.†

Last, the two roll for the Moon. The True Lover has a die for each \
{either("moon_dice", "point of his score", "of his white Roses")}, and the Red Lover one for each \
of his red Roses.† If the Red Lover rolls higher, the Moon shifts: the Virtues and Inconsistencies \
change places for the next game.
"""
