"""How to play, and how to win, under any switches. A dagger marks each rule that is ours."""

import re

from ritualdice.authoring import Rulebook, counted, listed

from .._model.phases import who_is_out
from .._model.rules import Rules
from .._view import View

_LONGEST_KEYS = 80
_VOTES = {
    "all": "There is one only if everyone wants it.†",
    "majority": "There is one if more than half of you want it.†",
    "any": "There is one if anyone wants it.",
}


def goal(view: View) -> str:
    rules, caller = view.rules, view.fenrir_caller
    # Of two ravens, the one who did not call Fenrir is sure to get his caller's Will.
    is_foregone = caller is not None and len(view.players) == 2 and rules.will_giver == "caller"
    if is_foregone and not rules.caller_may_win:
        return "Nobody can win: one raven called Fenrir, and his Will puts out the other."
    if view.seat is not None:
        if view.seat == who_is_out(view.phase):
            return "You were given Fenrir's Will, so you cannot win."
        if is_foregone and view.seat != caller:
            return "You cannot win, since Fenrir's Will can go only to you."
        if view.seat == caller and not rules.caller_may_win:
            return "You called Fenrir, so you cannot win."
    empty = " An empty hoard cannot win." if rules.munin_needs_bauble else ""
    return f"Baubles are {rules.baubles}. Get the highest or lowest total.{empty}"


def rules_text(rules: Rules) -> Rulebook:
    is_cards = rules.baubles == "cards"
    cards = f"is a card. The cards stay face down, and come from {counted(rules.decks, 'deck')}.†"
    step = f"at most {rules.gift_step} more than" if rules.gift_step else "no larger than"
    barred = ["has an empty hoard"] * rules.munin_needs_bauble
    barred += ["called Fenrir"] * (not rules.caller_may_win)
    opening = f"""You are ravens among the dead. You tell of the bodies that you find, take their
trinkets, and give some away with great boasts. Each trinket, or **bauble**,
{cards if is_cards else "is a die."} Every die has {rules.sides:,} sides.† The baubles that you hold
are your **hoard**. Play goes to the left. You may talk at any time."""
    how_to_win = f"""The game ends at Ragnarok, when each hoard is totalled. **The highest total
and the lowest both win**, as the new Hugin and the new Munin. If only two of you play, both will
usually win, so play for the story.
{f"A raven who {listed(barred, 'or')} cannot win.†" * bool(barred)}"""
    how_to_play = f"""## Setting the scene

Everyone rolls one die. The highest is **Hugin**, and the lowest is **Munin**. Roll ties again, for
Hugin first.† In each round, {_pile(rules)} Then Munin says where the dead lie.

## The Prose

The raven on Munin's left begins. On your turn, **find** a new body or **search** an old one, tell
of it, and take baubles from the pile.
{"You must take at least one.†" if rules.must_take else "You may take nothing."} You may take at
most a handful, which is {rules.handful:,}.† Or you may **rest**, and let your turn go by.†
Only this round's bodies can be searched.†

Never contradict what was said of a body, or what Munin said of the place. {_own_keys(rules)}

The Prose ends when the pile is empty, or Fenrir comes. It also ends when all rest in a row.† Put
away what is left of the pile.†

## The Gift Giving

The raven on Munin's left begins again.† On your turn, **give** baubles from your hoard to one other
raven. Give the gift a grand name, called a kenning, and lie about its worth. You must give on your
first turn.† After that you may **pass** instead.

The first gift is one bauble. Each later gift is {step} the gift before
it.{"†" * (rules.gift_step != 1)} If your hoard is empty, give only words, and the limit goes back
to one.†

The gifts end when all pass in a row.† {_dusk(rules)}

## Another round?

After the gifts, vote on another round. {_VOTES[rules.another_round]} You keep your hoards and your
roles.† If there is no other round, or no bauble is left to lay, Ragnarok comes.†

## Ragnarok

{"Turn up your cards. An ace counts 1 and a face card 10." if is_cards else "Roll all your dice."}
Add them up. The highest total takes the title of Hugin, and the lowest that of Munin.
{f"Leave out a raven who {listed(barred, 'or')}.†" * bool(barred)} {_ties(rules)}

## The wolves

Anyone may call a wolf, in turn or out of it. **Geri** warns a greedy raven, and **Freki** warns a
rude one. Each wolf comes once a round, from the start of the Prose until the round ends.†

Once Geri or Freki is here, anyone may call **Fenrir**. He ends the Prose, and makes this round the
last. If he comes during the vote, his caller gives his Will at once.†

The last gift is then **Fenrir's Will**, which puts its receiver out of the game. It waits until
everyone has given once. {_will(rules)} Ragnarok follows at once."""
    return Rulebook(*map(_unwrapped, (opening, how_to_win, how_to_play)))


def _unwrapped(text: str) -> str:
    """Each paragraph on one line, since a chat shows every line break."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in text.split("\n\n"))


def _pile(rules: Rules) -> str:
    if rules.fixed_pile is None:
        return f"""Hugin chooses how many baubles to lay in the **pile**. It may hold at most
{rules.max_pile:,}.†"""
    if rules.fixed_pile == "by_table":
        size = "four baubles for each raven, and two more if the number of ravens is odd"
    else:
        size = counted(rules.fixed_pile, "bauble")
    return f"Hugin lays a **pile** of {size}.† If too few are left, lay them all.†"


def _own_keys(rules: Rules) -> str:
    keys = re.sub(r"[^\w\s,]|_", r"\\\g<0>", listed(rules.own_keys))
    if len(keys) > _LONGEST_KEYS:
        return f"A body may differ from the place in {counted(len(rules.own_keys), 'agreed way')}.†"
    return f"A body has its own {keys}, which need not match the place's.†" if keys else ""


def _dusk(rules: Rules) -> str:
    if rules.gift_laps is None:
        return ""
    return f"""If they still go on when each raven has had {counted(rules.gift_laps, "turn")},
**dusk** falls.† Two dice then say how many turns the whole table has left.†"""


def _ties(rules: Rules) -> str:
    if not rules.roll_off:
        return "Ravens who tie share the title.†"
    return """Ravens who tie for Hugin roll one die each, and the highest takes it.† Then any others
who tie for Munin roll, and the lowest takes it.†"""


def _will(rules: Rules) -> str:
    if rules.will_giver == "caller":
        return "His caller may give it in place of a gift, and must give it when the gifts end.†"
    unasked = "" if rules.will_needs_fenrir else ", even if Fenrir has not come"
    return f"""Any raven may give it in place of a gift{unasked}.† If the gifts end with Fenrir
here, the next raven in turn must give it.†"""
