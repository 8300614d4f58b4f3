"""How to play, under any switches. A dagger ends each rule that is not the author's."""

from typing import Annotated

from ritualdice import Range
from ritualdice._core import require_type, whole
from ritualdice.authoring import Rulebook

from .._model.seating import is_gm
from .._sheet.attributes import MOST_FOR_A_NOVICE, MOST_WEARINESS
from .._sheet.effects import MOST_KEPT
from .._sheet.rules import Rules
from .._sheet.terms import HEART, SNOW_MAN, Moon, Role, Target, titled
from .._view import View
from .prompts import CAUSES
from .summary import roles_of

_ROWS = {"0": 0, "1": 1, "2 to 3": 2, "4 to 6": 4, "7 or more": 7}
_CANCELLED = ("does not count", "counts as one trait", "counts as two traits")

_GOALS: dict[Role, str] = {
    HEART: "Play {}, and strive for what the knight holds dear, whatever it costs.",
    SNOW_MAN: "Play the demons and all else that stands against {}, and press hard.",
    Moon.FULL: "Play the men in {}'s story, and judge whether each bid fits.",
    Moon.NEW: "Play the women in {}'s story, and judge whether each bid fits.",
}

_OPENING = """\
This is Ben Lehman's contest draft of a tragic role-playing game. His published game has other \
rules. A disaster called the Mistake has ruined the city at the top of the world, and demons pour \
from its smoke. Knights defend the last of a people who would rather not know. You need three dice \
of {sides} sides, one in a colour of its own.{own_dice}"""
_HOW_TO_WIN = (
    "Nobody wins. You tell each knight's story together, until the knight dies or joins the demons."
)
_HOW_TO_PLAY = """\
## The four roles

The **Heart** plays the knight. The **Snow Man**, or Frost Maiden, plots against the knight, keeps \
secrets and plays the demons. Those two are the **sides**. The **New Moon** plays the women of the \
story, and the **Full Moon** the men. {seating}

## Make a knight

Name the knight for a star. Choose **Ice**, your place among the people, and **Light**, your wits, \
each from 1 to 8. Their total is at most {most_total}.† The **subattributes** Snow and Glacier \
start equal to Ice, and Star and Dawn equal to Light.

- With a total of 8 or less you are a **novice**, and your **Zeal** is 9 less the total. You may \
lower one subattribute of each pair.
- With 9 or more you are a **veteran**, and your **Weariness** is the total less 8. You may raise \
one of each pair, up to 8.

Zeal or Weariness, plus the gap between Snow and Glacier, is a novice's **Freeze** or a veteran's \
**Thaw**. With the gap between Star and Dawn, it is **Flicker** or **Dimness**.

A **trait** is anything about the knight that can both help and hurt. **Offices** are posts, and \
belong to Snow. **Passions** are Relationships, Drives, Destinies and Morals, and belong to \
Glacier. **Blessings** are gifts of the stars, and belong to Star. **Techniques** are Lore, Tricks \
and Abilities, and belong to Dawn.

Every knight has the Office of Knight, a Starlight Sword, a Breathsuit, the Lore of demons, and \
Relationships with another player's knight and with a relative. You may name those two people \
later.† Add two traits in each \
category. A veteran adds one more for each point of Weariness. A novice may leave one slot open \
for each point of Zeal, and fill it between that knight's scenes. A new Office or Blessing may be \
**pending** until a scene brings it in.

## Play a scene

A scene is about one knight. {scene_order} Either side **frames** it by saying "and so it began". \
If both want to, the Heart frames it for a novice, and the Snow Man for a veteran. Everyone speaks \
freely for their own characters. \
Roll for at most one conflict in a scene.† Either side **closes** it by saying "and so it was", \
but not during a conflict.†

## Start a conflict

Either side may **declare** a conflict. It starts on Light if the Heart declares it, and on Ice if \
the Snow Man does. If that is unclear, use Light when the knight attacks, and Ice when the knight \
defends.{nemesis}

Say what each side wants. If both sides **settle** on a result, however grave, it takes place \
with no roll.† Otherwise **proceed**. A Moon whose character is \
crucial may then offer **support** to one side, which accepts or declines.

## Bid traits

The side that {first_bid} the conflict goes first.† Take turns to **bid** one of the knight's \
traits, saying how it helps or hurts, or to pass. Two passes in a row end the bidding.†

- A bid moves the conflict to that trait's attribute, and it must be a change.
- A trait is bid only once in a conflict. It is then **exhausted** for that side until a refresh.
- The Snow Man may **cancel** the Heart's bid at once with the same trait, unless it is exhausted \
for him. That undoes the bid, and the Heart goes next.†
- If both Moons **object** that a trait does not fit, it is barred from this conflict, and the \
bidder goes again.†

## Roll

Take the score for the last bid that stands, or plain Ice or Light if there is no bid. If the \
Heart made that bid for a novice, add Freeze to Snow or Glacier, or Flicker to Star or Dawn. If \
the Snow Man made it against a veteran, take away Thaw or Dimness in the same way. This is the \
**final value**.

The Heart rolls one die, and the knight succeeds on the final value or less. Add a die for each \
support. Keep the lowest if the support is for the Heart, and the highest if it is for the Snow \
Man. One support on each side adds no dice.

## Tell the result

The Heart is **Chief Narrator** of a novice's victory and a veteran's defeat, and the Snow Man of \
the rest. A Moon who supported {moon_narrates} may **claim** the telling, if a support die did \
better for that side than the knight's own.† First the Full Moon may state a short fact, and the \
New Moon a feeling, unless that Moon gave support.

The telling favours the side that won the roll, and uses each trait that was bid and what the \
Moons said. The number of traits sets the **stakes**, the worst effect allowed on anyone. A \
cancelled bid {cancelled}.† A victorious knight cannot die.†{own_chart}

| Traits bid | Novice | Veteran | Major character | Minor character |
|---|---|---|---|---|
{chart}

A Minor effect is a flesh wound, and a Major one a lost limb or a crisis of conscience. A Life \
Change is anything short of death. The sheet keeps up to {kept} of the knight's Major effects \
and Life Changes.†

## Check for experience

The Heart may call a **check** after a scene in which the knight lost. The Snow Man may call one \
when the knight shows {causes}, if one Moon confirms it. He cannot do so during a conflict.† Roll \
one die. Above Zeal or Weariness, the knight **refreshes**, and no trait stays exhausted. \
Otherwise the knight **advances**:

- Raise Ice or Light by one, with both of its subattributes. No score goes above 8.†
- You may shift one subattribute by one, but one of each pair must still equal its base. A \
novice's may not go above the base, nor a veteran's below it.†
- Take a trait of any category. A novice may put that off.
- You may replace a Drive or Destiny that is fulfilled or past hope with another of its kind.

At Zeal 0 a novice becomes a veteran of Weariness 1, and fills every open slot. {promotion}

## The end

Above Weariness {corrupt_above}, a knight joins the demons. A knight may also **retire**, or \
charge into the Mistake, \
between scenes or in the free play of that knight's scene.† A scene ends when its knight \
leaves play.† A player who has no knight may \
**enlist** one between scenes. The campaign ends when all vote to stop with no scene in \
between{limit}.†
"""

_CHOSEN: dict[str, dict[object, str]] = {
    "seating": {
        "by_table": "With four or more players, the Snow Man sits opposite the Heart, the New Moon "
        "on the Heart's left and the Full Moon on the right. With two or three, the first player "
        "is the **game master**, who has no knight, and is the Snow Man and both Moons for "
        "everyone.†",
        "circle": "The Snow Man sits opposite the Heart, the New Moon on the Heart's left and the "
        "Full Moon on the right.",
        "gm": "The first player is the **game master**, who has no knight, and is the Snow Man and "
        "both Moons for everyone.†",
    },
    "scene_order": {
        "free": "Any knight may have the next one.",
        "rotation": "The knights have them in turn, round the table.",
    },
    "first_bid": {"declarer": "declared", "other": "did not declare"},
    "moon_narrates": {
        "chief": "the Chief Narrator's side",
        "winner": "the side that won the roll",
    },
    "promotion": {
        "lift_both": "Raise each pair of subattributes together, until the lower equals its base.",
        "level": "Raise each subattribute to its base.†",
    },
    "nemesis": {
        True: " Against one of the two great demons, the Snow Man or the Ice Maiden in person, it "
        "opens with a demonic bid of the Office of Knight. That bid exhausts nothing, and the "
        "Heart bids next.†"
    },
}


def rulebook(rules: Rules, *, corrupt_above: int = MOST_WEARINESS) -> Rulebook:
    """The parts of `ritualdice.Game.rules_text`, for a variant to give as its ``rules_text``.

    :param corrupt_above: The most Weariness that the text allows a knight. It changes only the
        words, for a variant whose own rules corrupt a knight sooner.
    :raises InvalidInput: If that is not from 0 to 6.
    """
    require_type(rules, Rules, "rules")
    corrupt_above = whole(corrupt_above, Annotated[int, Range(0, MOST_WEARINESS)], "corrupt_above")
    chart, written = rules.stakes_chart, Rules()
    rows = (
        [label, *(titled(getattr(chart.row(count), target)) for target in Target)]
        for label, count in _ROWS.items()
    )
    own_dice = "" if rules.sides == written.sides else "†"
    how_to_play = _HOW_TO_PLAY.format(
        **{switch: texts.get(getattr(rules, switch), "") for switch, texts in _CHOSEN.items()},
        kept=MOST_KEPT,
        corrupt_above=corrupt_above,
        most_total=MOST_FOR_A_NOVICE + corrupt_above,
        cancelled=_CANCELLED[rules.cancel_counts],
        own_chart="" if chart == written.stakes_chart else " This table has a chart of its own.†",
        chart="\n".join(f"| {' | '.join(row)} |" for row in rows),
        causes=CAUSES,
        limit=f", or after scene {rules.scene_limit}" if rules.scene_limit else "",
    )
    return Rulebook(_OPENING.format(sides=rules.sides, own_dice=own_dice), _HOW_TO_WIN, how_to_play)


def goal(view: View) -> str:
    if view.seat is not None and is_gm(view.seat, view):
        part = "As game master, play everyone but the knights, and press them hard."
    elif view.knight and (roles := roles_of(view, view.seat)):
        part = _GOALS[roles[0]].format(view.knight.name)
    else:
        part = "Together you tell how each knight struggles, and dies or joins the demons."
    return f"Nobody wins. {part}"
