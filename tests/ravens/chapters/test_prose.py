from random import Random

import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import Body, Fact, Found, Giving, ProseEnded, Rested, Scavenging, Searched
from tests.support import NAMES

from ..support import in_turn, laying, prose, refused, voting

WOLVES = ["geri", "freki"]


def located(facts="", **switches):
    table = laying(**switches)
    in_turn(table, "lay 20", f"locate {facts}")
    return table


def test_hugin_lays_the_pile():
    table = laying(max_pile=3)
    assert [table.listed(seat) for seat in range(3)] == [["lay 1", "lay 2", "lay 3"], [], []]
    assert ravens.stand_in(table.state, 0, Random(0)) == ravens.Lay(0, 1)
    assert refused(table, 0, "lay 0") == "pile_size: Hugin lays from 1 to 3 baubles, not 0."
    assert refused(table, 0, "lay 4") == "pile_size: Hugin lays from 1 to 3 baubles, not 4."
    assert refused(table, 1, "lay 1") == (
        "not_your_turn: It is not Bo's turn: the game is waiting on Ann."
    )
    assert refused(table, 0, "rest") == (
        "wrong_phase: This is no time for 'rest': Hugin is to lay the pile."
    )
    assert table.play(0, "lay 3") == (ravens.Laid(0, 3),)
    assert (table.state.pile, table.state.phase) == (3, ravens.Locating(2))


def test_munin_tells_of_the_place_and_the_raven_to_the_left_begins():
    table = laying()
    table.play(0, "lay 1")
    listed = table.listed(2)
    assert listed[:3] == ["locate", "locate place=battlefield", 'locate place="wheat field"']
    assert {action.seat for action in ravens.legal_actions(table.state, 2)} == {2}
    assert ravens.stand_in(table.state, 2, Random(0)) == ravens.Locate(2)
    assert table.play(2, "locate sky=red: Smoke.") == (
        ravens.Located(2, (("sky", "red"),), words="Smoke."),
    )
    assert (table.view().place, table.state.phase) == ((Fact(2, "sky", "red"),), Scavenging(0, 0))


def test_ravens_find_and_search_bodies_round_the_circle():
    table = prose()
    assert table.play(0, "find 3") == (Found(0, 1, 3, ()),)
    assert table.play(1, "find 0 age=old") == (Found(1, 2, 0, (("age", "old"),)),)
    assert table.play(2, "search 2 10 hat=red") == (Searched(2, 2, 10, (("hat", "red"),)),)
    assert table.play(0, "search 1 2") == (Searched(0, 1, 2, ()),)
    view = table.view()
    assert (view.hoards, view.pile, view.phase) == ((5, 0, 10), 5, Scavenging(1, 0))
    assert view.bodies == (Body(0, ()), Body(1, (Fact(1, "age", "old"), Fact(2, "hat", "red"))))


def test_a_turn_lists_every_take_from_every_body():
    table = prose(pile=3, handful=2)
    assert table.listed(0) == ["find 0", "find 1", "find 2", "rest", *WOLVES]
    in_turn(table, "find 2", "find 0")
    searches = ["search 1 0", "search 1 1", "search 2 0", "search 2 1"]
    assert table.listed(2) == ["find 0", "find 1", *searches, "rest", *WOLVES]
    assert {action.seat for action in ravens.legal_actions(table.state, 2)} == {2}
    assert ravens.stand_in(table.state, 2, Random(0)) == ravens.Rest(2)


def test_a_take_is_at_most_a_handful_and_at_most_the_pile():
    table = prose(pile=14)
    assert refused(table, 0, "find 11") == (
        "over_a_handful: A raven takes at most a handful, which is 10, not 11."
    )
    assert refused(table, 0, "find -1") == (
        "too_few_taken: At this table a raven takes at least 0 from a body, not -1."
    )
    table.play(0, "find 10")
    assert refused(table, 1, "search 1 5") == (
        "over_the_pile: The pile holds only 4, so you cannot take 5."
    )


@pytest.mark.parametrize(
    ("found", "body", "has"), [(0, 1, "0 bodies"), (1, 0, "1 body"), (3, 4, "3 bodies")]
)
def test_only_a_body_that_was_found_can_be_searched(found, body, has):
    table = prose()
    for seat in range(found):
        table.play(seat, "find 0")
    assert refused(table, found % 3, f"search {body} 0") == (
        f"no_such_body: There is no body {body}: this round has {has}."
    )


def test_the_poor_child_cannot_become_rich_but_another_body_can():
    table = located()
    table.play(0, "find 1 wealth=poor: A child with only a piece of coloured string.")
    assert refused(table, 1, "search 1 5 age=young wealth=rich") == (
        "contradiction: That contradicts Ann: for body 1, the wealth is poor, not rich."
    )
    table.play(1, "find 5 wealth=rich")
    assert "Bo: for body 2, the wealth is rich" in refused(table, 2, "search 2 0 wealth=poor")


def test_there_is_no_space_marine_on_an_18th_century_battlefield():
    table = located("century=18th")
    assert "Cy: for the place, the century is 18th" in refused(table, 0, "find 1 century=41st")
    table.play(0, "find 1 century=18th rank=drummer")
    assert table.view().bodies == (Body(0, (Fact(0, "rank", "drummer"),)),)
    assert "Cy: for the place, the century is 18th" in refused(table, 1, "search 1 1 century=41st")


def test_case_and_spacing_do_not_count_and_the_first_teller_is_kept():
    table = prose()
    table.play(0, 'find 1 "Coat Colour"="dark red"')
    table.play(1, 'search 1 1 "coat  colour"=" DARK  Red"')
    table.play(2, "search 1 1 coatcolour=darkred")
    assert table.view().bodies == (Body(0, (Fact(0, "Coat Colour", "dark red"),)),)
    assert table.refusal(0, 'search 1 1 "COAT COLOUR"=blue').code == "contradiction"


def test_a_raven_cannot_contradict_itself_in_one_breath():
    table = laying()
    table.play(0, "lay 5")
    assert "Cy: for the place, the sky is red, not blue" in refused(
        table, 2, "locate sky=red Sky=blue"
    )
    table.play(2, "locate sky=red Sky=Red")
    assert table.view().place == (Fact(2, "sky", "red"),)
    assert "Ann: for body 1, the age is old" in refused(table, 0, "find 0 age=old age=young")


def test_a_body_holds_a_hundred_facts():
    table = prose()
    table.step(ravens.Find(0, 0, tuple((f"scar {n}", "deep") for n in range(100))))
    assert refused(table, 1, "search 1 0 hat=red") == (
        "too_many_facts: A body holds at most 100 facts, and this would make 101."
    )
    assert table.play(1, 'search 1 0 "scar 7"=deep') == (Searched(1, 1, 0, (("scar 7", "deep"),)),)


def test_thousands_of_bodies_keep_their_numbers_and_facts():
    state, count = prose().state, 2_100
    for turn in range(count):
        state = ravens.apply(state, ravens.Find(turn % 3, 0, (("number", str(turn + 1)),)))
    expected = [[str(number)] for number in range(1, count + 1)]
    for turn, number in enumerate((1, 32, 33, 1_024, 1_025, 1_057, 2_100)):
        state = ravens.apply(state, ravens.Search(turn % 3, number, 0, (("seen", "twice"),)))
        expected[number - 1].append("twice")
    assert len(state.bodies) == count
    assert [[fact.value for fact in body.facts] for body in state.bodies] == expected
    assert list(ravens.GAME.faults(state)) == []


def test_the_prose_ends_with_the_pile():
    table = prose(pile=4)
    table.play(0, "find 3")
    assert table.play(1, "search 1 1") == (Searched(1, 1, 1, ()), ProseEnded("pile_empty", 0))
    assert (table.state.hoards, table.state.phase) == ((3, 1, 0), Giving(0, None, 0, 0))
    assert len(table.state.bodies) == 1


def test_the_prose_ends_when_all_rest_in_a_row():
    table = prose()
    assert in_turn(table, "rest", "rest") == (Rested(1),)
    assert table.state.phase == Scavenging(2, 2)
    in_turn(table, "find 2", "rest", "rest")
    assert table.play(2, "rest") == (Rested(2), ProseEnded("all_rested", 18))
    view = table.view()
    assert (view.hoards, view.pile, view.phase) == ((0, 0, 2), 0, Giving(0, None, 0, 0))


def test_a_fixed_pile_is_the_only_one_that_hugin_may_lay():
    table = laying(fixed_pile=7)
    assert table.listed(0) == ["lay 7"]
    assert ravens.stand_in(table.state, 0, Random(0)) == ravens.Lay(0, 7)
    assert refused(table, 0, "lay 8") == (
        "fixed_pile: At this table the size of the pile is fixed: Hugin lays 7, not 8."
    )
    assert table.refusal(0, "lay 6").details["field"] == "count"


def test_the_last_cards_are_laid_though_a_fixed_pile_needs_more():
    table = voting(49, 1, baubles="cards", fixed_pile=7)
    in_turn(table, "again", "again")
    assert table.listed(0) == ["lay 2"]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7, 8, 9, 12, 33, 50])
def test_under_the_recommended_pile_greedy_ravens_leave_everyone_a_turn(players):
    rules = ravens.GAME.recommended(players)
    pile = 4 * players + 2 * (players % 2)
    state = ravens.position(dict.fromkeys(NAMES[:players], 0), pile=pile, rules=rules)
    for seat in range(players):
        state = ravens.apply(state, ravens.Find(seat, min(rules.handful, state.pile)))
    assert min(state.hoards) >= 2


def test_a_body_has_its_own_name_and_still_shares_the_century():
    assert located("name=Waterloo age=old size=vast").play(0, "find 1 name=Tom age=9 size=small")
    strict = located("name=Waterloo", own_keys=())
    assert strict.refusal(0, "find 1 name=Tom").code == "contradiction"
    table = located("name=Waterloo century=19th", own_keys=["Name"])
    table.play(0, "find 1 name=Tom")
    assert table.view().bodies == (Body(0, (Fact(0, "name", "Tom"),)),)
    assert "Ann: for body 1, the name is Tom" in refused(table, 1, "search 1 1 name=Waterloo")
    assert "Cy: for the place, the century is 19th" in refused(table, 1, "find 1 century=41st")


def test_a_body_keeps_its_first_telling_and_the_five_latest_cut_short():
    table = located()
    in_turn(table, "find 0", *(f"search 1 0: Telling {number}." for number in range(1, 9)))
    table.step(ravens.Search(0, 1, 0, words="Two\nlines \x1b" + "x" * 9_000))
    *earlier, last = table.view().bodies[0].tellings
    assert earlier == [f"Telling {number}." for number in (1, 5, 6, 7, 8)]
    assert last == "Two lines \ufffd" + "x" * 186 + "..."


def test_any_raven_may_talk_and_nothing_changes():
    table = prose()
    before = table.state
    assert table.play(2, "say: Caw.") == (ravens.Said(2, words="Caw."),)
    assert (table.state, table.listed(2)) == (before, WOLVES)


@pytest.mark.parametrize("twin", ["lord\u2019s", "lord's\u061c"])
def test_a_save_opens_whose_keys_differ_only_in_an_apostrophe_or_an_invisible_mark(twin):
    match = rd.Match.from_state(ravens.GAME, prose().state)
    match = match.play(ravens.Find(0, 1, (("lord's", "ring"), (twin, "sword"))))
    assert len(match.view(0).bodies[0].facts) == 2
    assert rd.load_match(ravens.GAME, rd.dump_match(match)) == match
    assert rd.load_state(ravens.GAME, rd.dump_state(ravens.GAME, match.state)) == match.state


@pytest.mark.parametrize("count", [1, 100])
def test_hugin_may_lay_the_least_and_the_most(count):
    state = laying().state
    assert ravens.apply(state, ravens.Lay(state.hugin, count)).pile == count


def test_only_munin_is_offered_places():
    state = laying().state
    state = ravens.apply(state, ravens.Lay(state.hugin, 5))
    offered = [seat for seat in range(len(state.players)) if ravens.legal_actions(state, seat)]
    assert offered == [state.munin]


def test_a_positions_round_counts_the_pile_with_the_hoards():
    assert ravens.position({"Ann": 60, "Bo": 0}, pile=41).round == 2
