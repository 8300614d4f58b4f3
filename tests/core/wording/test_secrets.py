import pytest

from ritualdice._core.wording.secrets import secrets_named

SPELLINGS = {
    "honest": "honest",
    "honesty": "honest",
    "Zoë d'Or": "her name",
    "诚实": "sincere",
    "3": "three",
    "?!": "signs",
}


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("An \u201cHONEST\u201d man\u2026 such honesty.", ["honest"]),
        ("*honest*, and _ZOE\u0308  D\u2019OR_'s friend", ["honest", "her name"]),
        ("他很诚实。", ["sincere"]),
        ("I stake 3.", ["three"]),
        ("A dishonest man, honestly, with 30 Roses?!", []),
        ("", []),
    ],
)
def test_words_name_a_secret_however_they_are_typed(words, named):
    assert secrets_named(words, SPELLINGS) == named
