"""Whatever a drawn line is read as, each word that the player wrote is in the action."""

import re
from random import Random

import pytest

import ritualdice as rd
from tests.core.notation.tables import tables

OPENINGS = [
    ("prose", "find 1"),
    ("prose", "search 1 one"),
    ("prose", "rest"),
    ("locating", "locate"),
    ("giving", "give Bo 1"),
    ("talking", "say"),
    ("writing", "create faithful courageous lustful crafty beard hair"),
    ("bidding", "bid sword"),
    ("seeing", "speak"),
    ("seeing", "speak full"),
    ("star", "move A EA"),
]
FORMS = ["{}", "{}.", "{},", "{}!", "{}?", '"{}"', "({})", "{}:", ": {}", "the {}", "{0}={0}"]
FORMS += ["lover={}", "kenning={}.", "{}-{}"]


def read(table, line):
    match, seat = tables()[table]
    try:
        return match.game.parse_action(match.view(seat), line)
    except rd.NotationError:
        return None


@pytest.mark.parametrize(("table", "opening"), OPENINGS)
def test_a_word_that_the_game_does_not_know_is_kept_or_refused(table, opening):
    rng, understood = Random(0), 0
    for _ in range(100):
        words = (rng.choice([str, str.title])(f"zq{n}") for n in range(9))
        forms = rng.choices(FORMS, k=rng.randint(1, 3))
        line = " ".join([opening, *(form.format(next(words), next(words)) for form in forms)])
        if action := read(table, line):
            understood += 1
            typed, kept = (re.findall(r"[zZ]q\d", text) for text in (line, str(rd.to_data(action))))
            assert sorted(kept) == sorted(typed), line
    assert understood >= 3


def test_a_sentence_keeps_even_the_words_that_the_game_knows():
    rng, understood = Random(0), 0
    known = ["full", "new", "moon", "of", "the", "a", "I", "speak", "sorrow", "3:30", "none"]
    for _ in range(200):
        words = " ".join([*rng.choices(known, k=rng.randint(1, 3)), "cold", "stars"])
        sentence = rng.choice([str.lower, str.capitalize, str.title])(words)
        if action := read("seeing", f"speak {sentence}"):
            understood += 1
            assert (action.statement, action.words) == (sentence, "")
    assert understood > 100
