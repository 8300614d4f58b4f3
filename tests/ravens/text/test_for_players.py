"""The rules, the goal, the cards, the warnings and the menu, as a player reads them."""

import pickle
import re

import attrs
import pytest
from hypothesis import given

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Throws
from ritualdice.ravens import GAME, Rules
from tests.support import Table, moments

from ..strategies import switches
from ..support import doomed, give_round, giving, in_turn, laying, reckoning, voting

STRICT = {"munin_needs_bauble": True, "caller_may_win": False}
OTHERWISE = {
    "sides": 8,
    "baubles": "dice",
    "decks": 2,
    "max_pile": 40,
    "handful": 4,
    "gift_step": 0,
    "will_giver": "caller",
    "another_round": "majority",
    "fixed_pile": 9,
    "gift_laps": 3,
    "own_keys": ("name",),
}


def snapshot(table, seat=None):
    return rd.Match.from_state(table.game, table.state).snapshot(seat)


def cards(table):
    return [
        (card["tags"], {count["label"]: count["value"] for count in card["counts"]}, *card["lines"])
        for card in snapshot(table)["seats"]
    ]


def warning(table, seat, text):
    return table.game.warning(table.view(seat), table.action(seat, text))


@pytest.mark.parametrize("name", attrs.fields_dict(Rules))
def test_every_switch_changes_the_rules_text(name):
    rules = Rules(baubles="cards", will_giver="anyone")
    other = attrs.evolve(rules, **{name: OTHERWISE.get(name, not getattr(rules, name))})
    assert GAME.rules_text(other) != GAME.rules_text(rules)


def test_no_number_survives_which_a_switch_has_replaced():
    def numbers(**more):
        text = GAME.rules_text(Rules(sides=21, handful=22, gift_step=23, max_pile=77, **more))
        assert not re.search(r"\b(three|four|six|ten|hundred)\b", text, re.IGNORECASE)
        return sorted(map(int, re.findall(r"\d+", text)))

    assert numbers() == [21, 22, 23, 77]
    ace, face_card = 1, 10
    changed = numbers(baubles="cards", decks=24, fixed_pile=25, gift_laps=26)
    assert changed == [ace, face_card, 21, 22, 23, 24, 25, 26]


@given(switches())
def test_the_rules_are_short_and_say_in_one_place_who_wins(rules):
    many = tuple(f"a b c d e f g h i j {number}" for number in range(100))
    assert len(GAME.rules_text(attrs.evolve(rules, own_keys=many)).split()) <= 900
    sections = GAME.rules_text(rules).split("\n## ")
    (winning,) = (section for section in sections if re.search(r"\bwins?\b", section))
    assert winning.startswith("How to win\n")
    assert ("empty hoard" in winning) == rules.munin_needs_bauble
    assert ("called Fenrir" in winning) != rules.caller_may_win


def test_only_the_rules_that_are_ours_have_a_dagger():
    as_written, ours = GAME.rules_text(), GAME.rules_text(Rules(another_round="all"))
    assert "if anyone wants it. " in as_written
    assert "only if everyone wants it.†" in ours
    assert "at most 1 more than the gift before it. " in as_written
    assert "at most 2 more than the gift before it.†" in GAME.rules_text(Rules(gift_step=2))


def test_a_key_of_the_tables_own_is_no_markup():
    assert r"its own \*\*age\*\* and \<b\>," in GAME.rules_text(Rules(own_keys=["**age**", "<b>"]))


def test_the_goal_follows_the_switches_and_the_call_of_fenrir():
    goal = snapshot(doomed(1, 1, 1), 1)["goal"]
    assert goal == "Baubles are dice. Get the highest or lowest total."
    table = doomed(1, 1, 1, caller=1, **STRICT)
    assert snapshot(table, 0)["goal"].endswith("total. An empty hoard cannot win.")
    assert snapshot(table, 1)["goal"].startswith("You called Fenrir, so you cannot win.")
    assert snapshot(giving(1, 1, **STRICT))["goal"].startswith("Baubles are dice")


@pytest.mark.parametrize(
    ("more", "goals"),
    [
        (STRICT, ["Nobody can win"] * 3),
        ({}, ["You cannot win", "Baubles are", "Baubles are"]),
        (STRICT | {"will_giver": "anyone"}, ["Baubles are", "You called Fenrir", "Baubles are"]),
    ],
)
def test_two_ravens_are_told_who_can_still_win_after_fenrir(more, goals):
    table = doomed(1, 1, caller=1, **more)
    for seat, goal in zip((0, 1, None), goals, strict=True):
        assert snapshot(table, seat)["goal"].startswith(goal)


def test_a_raven_who_is_out_is_not_told_to_try():
    table = doomed(1, 1, 1, caller=0)
    table.play(0, "will Cy")
    assert snapshot(table, 2)["goal"] == "You were given Fenrir's Will, so you cannot win."


AS_HUGIN = "Ann ties for the highest total, and wins as Hugin after a roll-off."
AS_MUNIN = "Cy ties for the lowest, and wins as Munin after a roll-off."


@pytest.mark.parametrize(
    ("rolls", "ending"),
    [
        ([(5, 5, 1), (2, 1)], f"{AS_HUGIN} Cy wins as Munin, with the lowest."),
        ([(5, 1, 1), (2, 1)], f"Ann wins as Hugin, with the highest total. {AS_MUNIN}"),
        ([(3, 3, 3), (2, 1, 1), (2, 1)], f"{AS_HUGIN} {AS_MUNIN}"),
    ],
)
def test_an_ending_says_which_titles_a_roll_off_decided(rolls, ending):
    table = reckoning(1, 1, 1)
    ended = [table.roll(*faces) for faces in rolls][-1][-1]
    assert GAME.describe(ended, table.state.players) == GAME.prompt(table.view(1)) == ending
    assert GAME.summary(table.view()).startswith(ending)


def test_a_tie_with_a_raven_who_cannot_win_is_no_roll_off():
    table = doomed(1, 1, 1, 1, caller=0, **STRICT)
    table.play(0, "will Di")
    assert "roll-off" not in GAME.describe(table.roll(5, 5, 1)[-1], table.state.players)


def test_hugin_is_told_its_role_under_a_variant_that_changes_the_listing():
    def no_small_pile(state, action):
        is_small = isinstance(action, ravens.Lay) and action.count < 5
        return rd.Refusal("small", "Lay five or more.") if is_small else GAME.refuse(state, action)

    game = GAME.variant("plenty", refuse=no_small_pile)
    assert game.prompt(game.view(laying().state, 0)).startswith("You are Hugin. You may choose")


def test_the_rules_say_who_sets_the_size_of_the_pile():
    assert "Hugin chooses how many baubles" in GAME.rules_text()
    assert "four baubles for each raven" in GAME.rules_text(GAME.recommended(3))


def test_at_the_end_the_cards_show_the_titles_won_and_not_the_opening_roles():
    one = {"baubles": 1}
    assert cards(voting(1, 1, 1)) == [(["Hugin"], one), ([], one), (["Munin"], one)]
    table = reckoning(1, 1, 1, roll_off=True)
    assert cards(table) == [([], one)] * 3
    table.roll(2, 5, 5)
    assert cards(table) == [([], one | {"total": total}) for total in (2, 5, 5)]
    table.roll(6, 1)
    assert [tags for tags, _ in cards(table)] == [["Munin", "winner"], ["Hugin", "winner"], []]


def test_the_cards_say_why_a_raven_has_no_title():
    table = giving(1, 1, 1, 1, **STRICT)
    in_turn(table, "geri", "fenrir", "give Bo 1", "give Ann 1", "give Di 1", "give Bo 1", "will Bo")
    table.roll(6, 2)
    assert cards(table) == [
        ([], {"baubles": 1, "total": 6}, "Called Fenrir, so gets no title."),
        (["out"], {}, "Was given Fenrir's Will."),
        ([], {"baubles": 0, "total": 0}, "An empty hoard gets no title."),
        (["Hugin", "Munin", "winner"], {"baubles": 1, "total": 2}),
    ]


def test_fenrir_and_his_will_are_warned_of():
    table = giving(1, 1, caller_may_win=False)
    assert warning(table, 1, "geri") is None
    table.play(1, "geri")
    assert warning(table, 1, "fenrir").endswith("so nobody would get a title.")
    table = giving(1, 1, 1, caller_may_win=False)
    table.play(1, "geri")
    assert warning(table, 1, "fenrir").endswith("the game. As his caller, you could not win.")
    table = giving(1, 1)
    assert warning(table, 1, "fenrir") is None  # It is illegal until a wolf has come.
    assert warning(table, 0, "will Bo") is None
    table.play(1, "geri")
    assert warning(table, 1, "fenrir").endswith("a raven is put out of the game.")
    assert warning(doomed(1, 1, caller=0), 0, "will Bo").startswith("Bo will be out of the game")


def test_an_empty_hoard_is_warned_of_where_it_cannot_win_and_can_be_helped():
    assert warning(giving(1, 2, **STRICT), 0, "give Bo 1") is None  # Everyone must give.
    assert warning(give_round(giving(1, 2)), 0, "give Bo 1") is None
    assert "you could not win" in warning(give_round(giving(1, 2, **STRICT)), 0, "give Bo 1")
    table = giving(1, 1, **STRICT)
    table.play(0, "give Bo 1")
    assert warning(table, 1, "give Ann 1") is None
    assert warning(table, 1, "give Ann 2").startswith("That is all you hold.")
    in_turn(table, "give Ann 2", "pass", "pass")
    assert warning(table, 0, "ragnarok") is None
    assert warning(table, 1, "ragnarok").startswith("Your hoard is empty")


@pytest.mark.parametrize(
    ("needed", "vote", "is_settled"),
    [
        ("all", "ragnarok", True),
        ("all", "again", False),
        ("any", "again", True),
        ("any", "ragnarok", False),
        ("majority", "again", False),
        ("majority", "ragnarok", False),
    ],
)
def test_a_voter_is_told_when_the_vote_is_settled(needed, vote, is_settled):
    table = give_round(giving(1, 1, 1, another_round=needed))
    in_turn(table, "pass", "pass", "pass")
    table.play(0, vote)
    prompt, result = GAME.prompt(table.view(1)), "another round" if vote == "again" else "Ragnarok"
    assert ("It is settled" in prompt) == (f"settled for {result}" in prompt) == is_settled


def test_hoards_are_not_counted_until_a_bauble_can_be_taken():
    match = rd.Match.start(GAME, ["Ann", "Bo", "Cy"]).play(rd.Rolled((5, 3, 2)))
    seen = match.snapshot(0)
    assert seen["summary"].endswith("\nAnn is Hugin, and Cy is Munin. Every hoard is empty.")
    assert [seat["counts"] for seat in seen["seats"]] == [[], [], []]
    seen = match.play(ravens.Lay(0, 5)).play(ravens.Locate(2)).snapshot(0)
    assert seen["seats"][1]["counts"] == [{"label": "baubles", "value": 0}]


def callers_win(state, outcome):
    return [state.fenrir_caller]


def test_where_a_variant_chooses_the_winners_nothing_says_that_the_caller_cannot_win():
    game = GAME.variant("caller", winners=callers_win, about="Whoever calls Fenrir wins.")
    table = Table(game, giving(1, 1, 1, **STRICT).state)
    table.play(0, "geri")
    said = [warning(table, 0, "fenrir"), game.prompt(table.view(0))]
    in_turn(table, "fenrir", "give Bo 1", "give Cy 1", "give Ann 1", "will Bo")
    table.roll(6, 1)
    said += [str(snapshot(table, 0)), game.rules_text(table.state.rules)]
    assert not re.search("not win|wins as|wins nothing|both win", " ".join(said))
    assert cards(table)[0][0] == ["winner"]


def test_where_a_variant_ends_the_game_early_the_opening_roles_are_not_shown_as_titles():
    def first_to_three(state):
        return rd.BaseOutcome((1,)) if state.hoards[1] >= 3 else ravens.outcome(state)

    table = Table(GAME.variant("three", outcome=first_to_three), giving(2, 2, 2).state)
    table.play(0, "give Bo 1")
    assert [tags for tags, _ in cards(table)] == [[], ["winner"], []]


def test_where_a_variant_rolls_for_dusk_nothing_counts_two_dice():
    one_die = Throws(
        ravens.Dusk,
        dice=lambda state, phase: rd.Dice(1, 6),
        perform=lambda state, phase, rolled: GAME.perform(state, rolled),
    )
    table = Table(GAME.variant("brief", rolls=[one_die]), giving(1, 1, gift_laps=1).state)
    assert "two" not in table.game.summary(give_round(table).view())
    assert "night comes in 5 turns" in table.game.describe(table.roll(5)[0], table.state.players)


def test_the_menu_opens_with_the_move_and_is_in_a_players_words():
    seen = set()
    for state, action in moments(GAME):
        if isinstance(action, rd.Rolled):
            continue
        menu = rd.Match.from_state(GAME, state).snapshot(action.seat)["menu"]
        if action.seat in ravens.awaiting(state):
            assert menu[0]["verb"] in ("lay", "locate", "find", "give", "will", "again")
        for entry in menu:
            seen.add(entry["verb"])
            fields = [f for name, f in entry["schema"]["properties"].items() if name != "type"]
            assert all(field["title"].endswith("?") for field in fields)
            texts = [entry["label"], entry["help"], *(field["description"] for field in fields)]
            assert not re.search(r"[_`]|\b(null|None|KENNINGS|keys?|events?)\b", " ".join(texts))
    assert seen >= GAME.forms.keys() - {"say"}


def test_the_named_gifts_are_offered_by_their_names():
    titles = snapshot(giving(1, 1), 0)["menu"][0]["example_titles"]["kenning"]
    assert (len(titles), titles[0]) == (6, "Baldr's Mistletoe")


def test_the_game_can_be_pickled_with_its_captions():
    assert pickle.loads(pickle.dumps(GAME)) == GAME
