"""The menu in a player's words, with the verbs that move the game on first."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from ritualdice.authoring import Caption, counted

from .._model import actions as do
from .._model.lovers import wanted_traits
from .._model.rules import Color
from .._view import View
from .narration import reds, whites
from .prompts import champions_terms, duellists_terms, prize, terms_of_challenge


def _verb(
    label: str,
    says: str | Callable[[View], str],
    words: str = "What do you say?",
    order: Callable[[View, Any], int] | None = None,
    listed: Callable[[View, Sequence[Any]], str] | None = None,
    **fields: Caption,
) -> Caption:
    fields["words"] = Caption(words, "All hear it.")
    return Caption(label, says, fields=fields, order=order, listed=listed)


def _trait(view: View, trait: str | tuple[str, ...]) -> str:
    """A trait with its color, or the traits of a ready-made sheet."""
    if not isinstance(trait, str):
        return ", ".join(trait)
    if trait in view.rules.white_traits:
        return f"{trait} (white)"
    return f"{trait} (red)" if trait in view.rules.current_inconsistencies else trait


def _player(view: View, seat: int) -> str:
    return view.players[seat] + " (you)" * (seat == view.seat)


def _champion(view: View, seat: int) -> str:
    offered = ", who has offered" * (seat in getattr(view.phase, "offers", ()))
    return f"{_player(view, seat)}{offered}: {whites(view.whites[seat])}"


def _wanted(view: View) -> str:
    return f"Choose {wanted_traits(view.rules)}."


def _returned(view: View, count: int) -> str:
    return f"Put back {reds(count)}" if count else "Keep all"


def _staked(view: View, count: int) -> str:
    return whites(count) if count else "Nothing"


def _prize(view: View) -> str:
    white, red = prize(view, "white"), prize(view, "red")
    drawn = counted(white, "Rose") if white == red else f"{whites(white)} or {red} red"
    return f"Spend a guess. If it is right, you draw {drawn}."


def _well(view: View, color: Color) -> str:
    return f"{color.title()} Roses"


def _returning(view: View, returns: Sequence[do.Return]) -> str:
    return "Put back red Roses" if any(each.count for each in returns) else "Keep your red Roses"


def _staking(view: View, stakes: Sequence[do.Stake]) -> str:
    return "Stake white Roses" if any(each.count for each in stakes) else "Stake nothing"


def _most_first(view: View, action: do.Stake | do.Return) -> int:
    return -action.count


def _possible_first(view: View, guess: do.Guess) -> int:
    return guess.priestess not in view.lovers[guess.lover].makers


CAPTIONS: Final[dict[type, Caption]] = {
    do.Create: _verb(
        "Write your Lover",
        "Invent a Lover in secret. He is your Favorite, and is dealt to a random player.",
        "How does your Priestess greet the Temple?",
        lover=Caption("His name", "It is secret until the deal.", required=True),
        traits=Caption("His traits", _wanted, choice=_trait),
        priestess=Caption("Your Priestess's name", "Leave it blank to use your own."),
    ),
    do.Invoke: _verb(
        "Invoke a trait",
        "Make a trait matter to your tale.",
        "What happens in your tale?",
        trait=Caption(
            "Which trait?", "A Lover who has it may draw white, or must draw red.", choice=_trait
        ),
    ),
    do.DrawRose: _verb(
        "Draw a white Rose",
        "Take the Rose that this tale has offered your Lover.",
        trait=Caption("For which trait?", "Everyone learns that he has it.", choice=_trait),
    ),
    do.End: _verb("End your tale", "You invoke nothing more.", "How does your tale end?"),
    do.Pass: _verb("Pass", "You draw, guess and challenge no more in this tale."),
    do.Recant: _verb(
        "Recant", "Take back your words. Their red Roses may be put back.", "How do you apologize?"
    ),
    do.Insist: _verb("Insist", "Stand by your words, and ask a Lover to duel for you."),
    do.Return: _verb(
        "Put back red Roses",
        "Any that you keep stay yours.",
        order=_most_first,
        listed=_returning,
        count=Caption("How many?", "", choice=_returned),
    ),
    do.Choose: _verb(
        "Choose a Champion",
        "Ask a Lover to duel for you. He may decline.",
        "How do you ask him?",
        champion=Caption("Whose Lover?", "He stakes his own white Roses.", choice=_champion),
    ),
    do.Accept: _verb("Accept the duel", champions_terms, "What do you swear to her?"),
    do.Decline: _verb(
        "Decline", "You put back a white Rose, if you have one.", "What is your excuse?"
    ),
    do.Stake: _verb(
        "Stake white Roses",
        duellists_terms,
        "How do you face your rival?",
        order=_most_first,
        listed=_staking,
        count=Caption("How many?", "It is secret until both have staked.", choice=_staked),
    ),
    do.Crown: _verb(
        "Crown a Priestess",
        "She wears the White Mask in the next game. It is an honor, and gives no power.",
        "Why does she deserve it?",
        priestess=Caption("Whom do you crown?", "You may choose anyone.", choice=_player),
    ),
    do.Challenge: _verb(
        "Challenge the teller",
        terms_of_challenge,
        "How do you accuse her?",
        trait=Caption("Over which Inconsistency?", "It has made you draw.", choice=_trait),
    ),
    do.Offer: _verb("Offer to be the Champion", "She need not ask you, and you may still decline."),
    do.Guess: _verb(
        "Guess a Favorite",
        _prize,
        "What gave her away?",
        order=_possible_first,
        priestess=Caption("Whose Favorite?", "He is the Lover that she wrote."),
        lover=Caption("Who plays him?", "Whom did her tale help?", choice=_player),
        prize=Caption("Which Well?", "It pays if you are right.", choice=_well),
    ),
}
