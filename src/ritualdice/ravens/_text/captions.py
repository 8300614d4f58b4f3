"""A raven's menu in a player's words."""

from typing import Final

from ritualdice.authoring import Caption

from .._model import actions
from .._model.bodies import Pairs
from .._model.kennings import KENNINGS
from .._view import View
from .summary import body_name


def _place(view: View, facts: Pairs) -> str:
    return ", ".join(value for _, value in facts)


def _kenning(view: View, word: str | None) -> str:
    return KENNINGS[word].name if word and word in KENNINGS else word or "No grand name"


_FACTS = Caption("Any facts to hold others to?", "As in wealth: poor.", choice=_place)
_TAKE = {"count": Caption("How many baubles do you take?"), "facts": _FACTS}
_REMARK = {"words": Caption("What do you say?")}
_WARNING = {"words": Caption("Whom do you warn, and why?")}

CAPTIONS: Final = {
    actions.Lay: Caption(
        "Lay the pile",
        "Put out the baubles that this round's dead carry.",
        fields={"count": Caption("How many baubles?"), **_REMARK},
    ),
    actions.Locate: Caption(
        "Tell of the place",
        "Say where the dead lie. Nobody may contradict you.",
        fields={
            "facts": Caption("Any facts for every body?", "As in century: 9th.", choice=_place),
            "words": Caption("Where do the dead lie, and what is it like?"),
        },
    ),
    actions.Find: Caption(
        "Find a body",
        "Tell of a new body, and take baubles from the pile.",
        fields={
            **_TAKE,
            "words": Caption("What does the body look like, and what do you take from it?"),
        },
    ),
    actions.Search: Caption(
        "Search a body",
        "Tell more of an old body, and take baubles from the pile.",
        fields={
            "body": Caption("Which body?", choice=body_name),
            **_TAKE,
            "words": Caption("What else do you find on it?"),
        },
    ),
    actions.Rest: Caption("Rest", "If all rest in a row, the gifts begin.", fields=_REMARK),
    actions.Give: Caption(
        "Give a gift",
        "It comes out of your hoard.",
        fields={
            "receiver": Caption("To whom?"),
            "count": Caption("How many baubles?"),
            "kenning": Caption("A grand name?", "Any will do.", choice=_kenning),
            "words": Caption("How do you boast?"),
        },
    ),
    actions.Pass: Caption("Pass", "If all pass in a row, the gifts end.", fields=_REMARK),
    actions.Will: Caption(
        "Give Fenrir's Will",
        "Put another raven out of the game, and bring Ragnarok.",
        fields={"receiver": Caption("Who is put out?"), "words": Caption("What is their doom?")},
    ),
    actions.Again: Caption("Another round", "Vote to play on, with your hoard.", fields=_REMARK),
    actions.Ragnarok: Caption("Ragnarok", "Vote to stop, and total the hoards.", fields=_REMARK),
    actions.Geri: Caption("Call Geri", "Warn a greedy raven. Fenrir may follow.", fields=_WARNING),
    actions.Freki: Caption("Call Freki", "Warn a rude raven. Fenrir may follow.", fields=_WARNING),
    actions.Fenrir: Caption(
        "Call Fenrir",
        "If warnings fail: this round is the last, and a raven is put out.",
        fields={"words": Caption("Why call him?")},
    ),
}
