import re

import attrs
import pytest
from roses_beauties import BEAUTIES
from roses_pairs import PAIRS

from ritualdice import roses

CHANGES = {
    "tales_each": 7,
    "sides": 17,
    "invocations_per_tale": 19,
    "virtues": ("kind", "wise", "just", "meek"),
    "inconsistencies": ("vain", "idle", "rash", "sly"),
    "beauties": ("hands", "laugh"),
    "deal": "never_own",
    "white_per_player": 9,
    "red_per_player": 1,
    "whites_to_challenge": 31,
    "roll": "highest_die",
    "forfeit": "five",
    "victory_recants": True,
    "guess_known": True,
    "guess_prize": 37,
    "moon_dice": "all",
    "moon": "high",
    "virtues_each": 3,
    "inconsistencies_each": 4,
    "red_cost": 41,
    "trait_once": False,
}
ALLOWED_BY_THE_AUTHOR = {"sides", "moon", "guess_known"}


def text(**switches):
    return roses.GAME.rules_text(roses.Rules(**switches))


def sentences(text):
    return set(re.split(r"(?<=[.†])\s+", text))


@pytest.mark.parametrize("switch", attrs.fields_dict(roses.Rules))
def test_every_switch_changes_the_text_and_marks_what_is_not_the_authors(switch):
    new = sentences(text(**{switch: CHANGES[switch]})) - sentences(text())
    assert new
    assert any(each.endswith("†") for each in new) != (switch in ALLOWED_BY_THE_AUTHOR)


def test_no_number_or_trait_survives_that_a_switch_has_replaced():
    changed = text(**CHANGES | {"forfeit": "staked"})
    numbers = re.findall(r"\d+|\b(?:five|ten)\b", changed.replace("2 Beauties", ""))
    assert sorted(map(int, numbers)) == sorted(n for n in CHANGES.values() if type(n) is int)
    assert [trait for trait in roses.Rules().traits if trait in changed] == []
    assert "costs a point" not in changed


def test_under_a_high_moon_the_other_list_brings_white_roses():
    assert "**Virtues** bring white Roses.\n\n- cunning:" in text(moon="high")


def test_the_default_text_is_of_the_default_game():
    usual = roses.GAME.rules_text()
    assert "It invokes each trait only once.†" in usual
    assert "Both hold enough for every tale.† " in usual
    repeating = text(trait_once=False)
    assert "It may repeat a trait.†" in repeating
    assert (
        "white Well holds 10 for each player. The red Well holds 5 for each player. " in repeating
    )


def test_the_manuals_rulebook_gives_the_same_meanings_and_wells(request):
    page = " ".join((request.config.rootpath / "docs/roses/rulebook.rst").read_text().split())
    for trait, meaning in roses.Rules().meanings.items():
        assert f"**{trait.title()}**: {meaning}." in page
    games = [roses.new_game([f"P{seat}" for seat in range(n)]) for n in (4, 6, 8, 10)]
    wells = [roses.view(state, None).white_well for state in games]
    assert (
        "{} Roses for four players, {} for six, {} for eight and {} for ten".format(*wells) in page
    )


def test_the_forfeit_that_we_teach_is_marked_as_ours():
    taught = roses.GAME.rules_text(roses.GAME.recommended(4))
    assert "puts back 5 white Roses, or all that he has.†" in taught
    assert "puts back what he staked. " in text()


def test_the_longest_text_is_short_and_says_once_who_wins():
    lists = {
        name: tuple(f"so very {name} {n}" for n in range(12))
        for name in ("virtues", "inconsistencies", "beauties")
    }
    longest = text(**CHANGES | lists | {"guess_known": False})
    assert len(longest.split()) <= 900
    assert len(re.findall(r"\bwins?\b", longest.replace("## How to win", ""))) == 1


@pytest.mark.parametrize(
    ("jackpot", "example"),
    [(10, " For example, with 10 white Roses and 0 red a Lover scores 100."), (99, "")],
)
def test_a_house_score_is_shown_by_an_example_that_is_not_the_ordinary_score(jackpot, example):
    @attrs.frozen
    class Jackpot(roses.Rules):
        def score(self, white, red):
            return 100 if white == jackpot else white - red

    text = roses.GAME.variant("jackpot", rules_type=Jackpot).rules_text()
    assert f"A house rule sets the scores.{example}†" in text


def test_the_text_follows_a_variants_own_rules():
    assert "hair, smile or voice as a Virtue.†" in BEAUTIES.rules_text()
    assert "with 1 white Rose and 0 red a Lover scores 0.†" in PAIRS.rules_text()
    assert "scores a point" not in PAIRS.rules_text()
