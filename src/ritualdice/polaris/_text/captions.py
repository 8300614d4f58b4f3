"""The menu in a player's words. A verb that moves the game on comes before one that does not."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Final

from ritualdice.authoring import Caption, counted, listed

from .._chances import result_on
from .._model import actions as do
from .._model import phases
from .._model.conflict import Invocation, with_bids
from .._model.seating import title
from .._odds import odds_of
from .._sheet.attributes import Attributes
from .._sheet.effects import Effect
from .._sheet.knights import Knight
from .._sheet.terms import (
    SUBATTRIBUTE,
    Attribute,
    Category,
    Kind,
    Shift,
    Side,
    Stance,
    Subject,
    titled,
)
from .._sheet.traits import Trait
from .._view import View
from .narration import SUBJECTS, spoken_effects
from .prompts import CAUSES, support_does

_PASSES = {
    phases.Offering: "Offer no support in this conflict.",
    phases.Bidding: "Two passes in a row end the bidding.",
    phases.Claiming: "Leave the telling to the Chief Narrator.",
    phases.Seeing: "Add nothing to the telling.",
    phases.Reflecting: "Go on without an experience check.",
}


def _named(names: Mapping[Any, str], view: View, value: Any) -> str:
    return names.get(value) or titled(value)


def _choice(label: str, about: str = "", names: Mapping[Any, str] | None = None) -> Caption:
    """A field whose values go by these names, or else as the rulebook prints them."""
    return Caption(label, about, choice=partial(_named, names or {}))


def _flag(label: str, about: str = "") -> Caption:
    return _choice(label, about, {True: "Yes", False: "No"})


def _verb(
    label: str, about: Any, words: str, odds: Any = None, listed: Any = None, **fields: Caption
) -> Caption:
    fields["words"] = Caption(words)
    return Caption(label, about, fields=fields, odds=odds, listed=listed)


def _hero(view: View) -> str:
    return view.knight.name if view.knight else "the knight"


def _knight_in_play(view: View, heart: int | None) -> str:
    knight = view.knights[view.seat or 0 if heart is None else heart]
    whose = "yours" if heart is None else f"played by {view.players[heart]}"
    return f"{knight.name if knight else 'A knight'} ({whose})"


def _side(view: View, side: Side) -> str:
    assert view.knight is not None
    return f"{view.players[getattr(view.roles, side)]}, the {title(side, view.knight)}"


def _stance(view: View, stance: Stance | None) -> str:
    if stance is None:
        return (
            f"You begin it ({'Light' if view.roles and view.roles.heart == view.seat else 'Ice'})"
        )
    return f"The knight {'attacks (Light)' if stance is Stance.OFFENSIVE else 'defends (Ice)'}"


def _own_trait(view: View, name: str) -> str:
    traits = view.knight.traits if view.knight and isinstance(view.phase, phases.Bidding) else ()
    return next((f"{name} ({titled(t.attribute)})" for t in traits if t.name == name), name)


def _new_trait(view: View, trait: Trait) -> str:
    return f"{trait.name} ({'pending ' if trait.pending else ''}{titled(trait.category)})"


def _new_knight(view: View, knight: Knight) -> str:
    line = knight.attributes
    fate = f"Zeal {line.zeal}" if line.zeal else f"Weariness {line.weariness}"
    return f"{knight.name}, a {line.rank} with Ice {line.ice}, Light {line.light} and {fate}"


def _effects(view: View, effects: tuple[Effect, ...]) -> str:
    text = spoken_effects(effects, _hero(view))
    return text[:1].upper() + text[1:]


def _subject(view: View, subject: Subject) -> str:
    if subject in SUBJECTS or isinstance(view.phase, phases.Resting):
        return SUBJECTS.get(subject, "the knight").capitalize()
    return _hero(view)


def _passing(view: View) -> str:
    return _PASSES.get(type(view.phase), "Leave the slot open for now.")


def _checking(view: View) -> str:
    roll = "One die refreshes the knight's traits, or brings an advance."
    is_hearts = isinstance(view.phase, phases.Reflecting)
    return roll if is_hearts else f"{roll} Call it when the knight shows {CAUSES}."


def _accepting(view: View) -> str:
    if isinstance(view.phase, phases.Discussing):
        return f"Settle with no roll. {_effects(view, view.phase.effects)}."
    if isinstance(view.phase, phases.Answering):
        return f"Take the Moon's support, which {support_does(view.phase)}."
    return "Take what is offered."  # A variant may open this verb at another time.


def _chance(view: View, action: Any, chances: Mapping[str, Fraction]) -> str:
    attribute = next(
        a for a in Attribute if result_on("win", a) in chances or result_on("lose", a) in chances
    )
    win, to = chances.get(result_on("win", attribute), Fraction()), titled(attribute)
    if isinstance(action, do.Pass):
        move = f"A pass leaves the conflict on {to}"
    elif isinstance(action, do.Cancel):
        move = f"A cancel moves the conflict back to {to}"
    else:
        move = f"{_as_bid(view, action.trait, win)} moves the conflict to {to}"
    if win.denominator == 1:
        return f"{move}. {_hero(view)} would be sure to {'win' if win else 'lose'}."
    return f"{move}. {_hero(view)} would win {counted(win.numerator, 'time')} in {win.denominator}."


def _as_bid(view: View, name: str, win: Fraction) -> str:
    """The traits of a category share a sentence, unless a variant has changed this one's chance."""
    phase, knight = view.phase, view.knight
    assert isinstance(phase, phases.Bidding)
    assert knight is not None
    for trait in knight.traits:
        if trait.name == name:
            bid = with_bids(phase.conflict, Invocation(phase.side, name, trait.attribute))
            if odds_of(knight.attributes, bid, view.rules).win == win:
                article = "An" if trait.category is Category.OFFICE else "A"
                return f"{article} {titled(trait.category)}"
    return f'"{name}"'


def _bonds(view: View, bonds: Sequence[do.Bond]) -> str:
    return f"Name a {listed(sorted({bond.who for bond in bonds}), 'or')}"


def _spendings(view: View, spendings: Sequence[do.Spend]) -> str:
    knight, names = view.knights[view.seat or 0], {spending.trait for spending in spendings}
    kinds = {trait.kind for trait in (knight.chosen if knight else ()) if trait.name in names}
    return f"Finish a {listed((titled(k) for k in Kind if k in kinds), 'or') or 'Passion'}"


_MOON = _choice("As which Moon?", names={None: "As yourself"})
_TRAIT = Caption("Which trait?", choice=_own_trait)
_EFFECTS = Caption("What comes of it?", "Add an effect for each who is changed.", choice=_effects)
_WHY = "Why?"
_CATEGORIES: dict[Category, str] = {
    c: f"{titled(c)} ({titled(a)})" for c, a in SUBATTRIBUTE.items()
}
_SHIFTS = {None: "No shift"} | {shift: f"{titled(shift)} by one" for shift in Shift}
_RISES = {Attribute.ICE: "Ice, Snow and Glacier", Attribute.LIGHT: "Light, Star and Dawn"}
_FOES = {False: "An ordinary foe", True: "One of the two great demons"}
_ENDS = {"retired": "Lay down the sword", "charged": "Charge into the Mistake"}
_SCORES = "If Ice and Light total 8 or less you are a novice, and otherwise a veteran. The two \
scores after each equal it, but a novice may lower one, and a veteran raise one."
_SLOTS = "Choose two in each category. If Ice and Light total 8, you may skip one; if 7, two; and \
so on. If 9, add one; if 10, two; and so on."

# fmt: off
CAPTIONS: Final[dict[type, Caption]] = {
    do.Enlist: _verb(
        "Enlist a knight", "Bring a knight into play, as its Heart.", "Who is this knight?",
        knight=Caption("Your knight", "Pick one, or write your own.", choice=_new_knight),
    ),
    do.Yield: _verb("Yield the scene", "Let the other side open it.", "What do you hope to see?"),
    do.Frame: _verb(
        "Frame a scene", "Open a scene, as a knight's Heart or Snow Man.",
        "And so it began. Where is the knight, and what is happening?",
        heart=Caption("Whose scene is it?", choice=_knight_in_play, required=True),
    ),
    do.Declare: _verb(
        "Declare a conflict", "Start a struggle that the knight may win or lose.",
        "What is the struggle about?", stance=Caption("Who begins it?", choice=_stance),
        nemesis=_choice("Who is the foe?", names=_FOES),
    ),
    do.Close: _verb("Close the scene", "End this scene.", "And so it was. How does it end?"),
    do.Proceed: _verb("Proceed", "Go on to bid traits and roll.", "What does your side want?"),
    do.Accept: _verb("Accept", _accepting, "What do you answer?"),
    do.Settle: _verb(
        "Settle", "Skip the roll, if the other side agrees.",
        "How would it come out?", effects=_EFFECTS,
    ),
    do.Decline: _verb("Decline", "Go on without the Moon's support.", "What do you answer?"),
    do.Offer: _verb(
        "Offer support", "Have a character of yours help one side, with an extra die.",
        "Who helps, and how?", moon=_MOON, side=Caption("Whom do you help?", choice=_side),
    ),
    do.Bid: _verb(
        "Bid a trait", "Move the conflict to its attribute. This exhausts the trait for you.",
        "How does it matter here?", _chance, trait=_TRAIT,
    ),
    do.Cancel: _verb(
        "Cancel the bid", "Undo the Heart's bid. This exhausts the trait for you too.",
        "How does it fail the knight?", _chance, trait=_TRAIT,
    ),
    do.Claim: _verb(
        "Claim the narration", "Tell the result yourself, to suit your own character.",
        "What does your character want?", moon=_MOON,
    ),
    do.Speak: _verb(
        "Speak as the Moon", "The narrator must work it in.", "Anything more?", moon=_MOON,
        statement=Caption("What did you see?", "Full Moon: a fact. New Moon: a feeling."),
    ),
    do.Narrate: _verb(
        "Narrate the result", "Favour the winner, and use each trait that was bid.",
        "How does the conflict come out?", effects=_EFFECTS,
    ),
    do.Confirm: _verb("Confirm the check", f"The knight showed {CAUSES}.", _WHY, moon=_MOON),
    do.Deny: _verb("Deny the check", "It is dropped if both Moons deny it.", _WHY, moon=_MOON),
    do.Advance: _verb(
        "Advance", "The knight gains a trait, and loses Zeal or gains Weariness.",
        "How has the knight changed?", base=_choice("Which scores rise by one?", names=_RISES),
        shift=_choice("Does a subattribute shift as well?", names=_SHIFTS),
    ),
    do.Check: _verb(
        "Call a check", _checking,
        "What weighs on the knight?", heart=Caption("For which knight?", choice=_knight_in_play),
    ),
    do.Pass: _verb("Pass", _passing, "Anything to add?", _chance, moon=_MOON),
    do.Object: _verb(
        "Object to the bid", "If both Moons object, it is taken back.",
        "Why does the trait not fit?", moon=_MOON, trait=_TRAIT,
    ),
    do.Take: _verb(
        "Take a trait", "Fill an open slot on your knight's sheet, for good.",
        "How did the knight come by it?", trait=Caption("The new trait", choice=_new_trait),
    ),
    do.Replace: _verb(
        "Replace a Passion", "Swap a spent Drive or Destiny for a new one of its kind.",
        "What moves the knight now?", old=_TRAIT, new=Caption("The new one", choice=_new_trait),
    ),
    do.BringIn: _verb(
        "Bring in a trait", "Let a pending trait enter the story, so that it can be bid.",
        "How does it come to the knight?", trait=_TRAIT,
    ),
    do.Bond: _verb(
        "Name a comrade or relative", "Say who one of your two Relationships is with.",
        "What lies between you?", listed=_bonds, who=_choice("Which one?"),
        name=Caption("Who is it?", "A comrade is another knight in play."),
    ),
    do.Spend: _verb(
        "Finish a Drive or Destiny", "Mark it as spent. You may replace it at your next advance.",
        "Is it fulfilled, or past hope?", listed=_spendings, trait=_TRAIT,
    ),
    do.Retire: _verb(
        "Retire your knight", "The knight leaves play for good, and you may enlist another.",
        "What are the knight's last words?",
        end=Caption("How does the knight go?", choice=partial(_named, _ENDS), required=True),
    ),
    do.Stop: _verb(
        "Vote to stop", "The campaign ends if all vote. The votes lapse when a scene begins.",
        "Any last words?",
    ),
    Knight: Caption("A knight", fields={
        "name": Caption("Name", "Take a star's name."),
        "attributes": Caption("Scores", _SCORES),
        "chosen": Caption("Traits", _SLOTS),
        "comrade": Caption("Comrade", "Another player's knight who matters to yours."),
        "relative": Caption("Relative", "One of your family."),
        "remnant": _choice("Home", names={None: "Undecided"}),
        "frost_maiden": _choice("Opposed by", names={False: "Snow Man", True: "Frost Maiden"}),
        "advances": Caption("Advances so far", "A new knight has had 0."),
        "effects": Caption("Old wounds", "Only for a knight played before."),
        "lost": Caption("Lost traits", "Only if a house rule took any from this knight."),
    }),
    Attributes: Caption("Scores", fields={
        "ice": Caption("Ice", "Your place among the people."),
        "snow": Caption("Snow", "Your standing."),
        "glacier": Caption("Glacier", "Your depth of feeling."),
        "light": Caption("Light", "Your wits and talent."),
        "star": Caption("Star", "The stars' favour."),
        "dawn": Caption("Dawn", "Your skill and invention."),
    }),
    Trait: Caption("A trait", fields={
        "name": Caption("Name"),
        "category": _choice("Category", "A post, a bond or aim, a gift, or a skill.", _CATEGORIES),
        "kind": _choice("Kind", "For a Passion or a Technique.", {None: "As its name says"}),
        "heroic": Caption("When does it help?"),
        "demonic": Caption("When does it hurt?"),
        "pending": _flag("Must a scene bring it in?", "For an Office or a Blessing."),
        "spent": _flag("Is it over already?", "For a Drive or a Destiny."),
    }),
    Effect: Caption("An effect", fields={
        "subject": Caption("Who is changed?", choice=_subject),
        "severity": _choice("How much?"),
        "note": Caption("What happens?"),
    }),
}
# fmt: on
