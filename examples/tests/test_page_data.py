"""What the web table's scripts are sent."""

from random import Random

import pytest

import ritualdice as rd
from ritualdice import lab, ravens, roses, starboard
from ritualdice_examples import page_data

NAMES = ["Ann", "Bo", "Cy", "Di"]


def lines(events):
    return [(event["number"], event["text"]) for event in events]


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("name", rd.GAMES)
def test_the_pages_of_a_story_are_that_story(name, seat, monkeypatch):
    monkeypatch.setattr(page_data, "PAGE_ACTIONS", 7)
    game, rng = rd.GAMES[name], Random(1)
    match, bots = (
        rd.Match.start(game, NAMES, seed=1),
        dict.fromkeys(range(4), lab.sensible_bot(game)),
    )
    while match.action_count < 40 and (action := lab.bot_action(match, bots, rng)):
        match = match.play(action)
    update = page_data.update_for(match, seat)
    events, before = update["snapshot"]["events"], update["earlier"]
    assert lines(page_data.story_page(match, seat, None)["events"]) == lines(events)
    while before:
        page = page_data.story_page(match, seat, before)
        events, before = page["events"] + events, page["earlier"]
    assert lines(events) == lines(match.snapshot(seat)["events"])
    assert page["in_force"] == ["This table plays the author's game, with no house rules."]


def test_long_talk_is_sent_in_short_pages_even_to_a_page_that_fell_behind():
    start = rd.Match.start(ravens.GAME, NAMES, seed=1)
    match = start.extend([ravens.Say(0, words="a" * 10_000)] * 50)
    for since in None, start.cursor(1):
        update = page_data.update_for(match, 1, since)
        assert len(update["snapshot"]["events"]) == 11
        assert "earlier" in update


@pytest.mark.parametrize("before", ["", "the start", "999-1", "-1-1", 3])
def test_a_page_that_the_story_lacks_is_refused(before):
    with pytest.raises(rd.InvalidInput):
        page_data.story_page(rd.Match.start(ravens.GAME, NAMES, seed=1), 0, before)


def test_a_table_says_whose_switches_are_in_force():
    def told(rules):
        return "\n".join(page_data.rules_in_force(rd.Match.start(roses.GAME, NAMES, rules=rules)))

    assert "our house rules" in told(roses.GAME.recommended(4))
    assert "Moon: high" in told(roses.Rules(moon="high"))


def test_a_hint_passes_over_a_move_that_has_a_warning():
    board = {"Ann": {"A": "plain"}, "Bo": {"AB": "plain"}}
    match = rd.Match.from_state(starboard.GAME, starboard.position(board))
    hopeless = starboard.Move(0, "A", "AB")
    assert match.game.warning(match.view(0), hopeless)

    def rash(view, actions, rng):
        return hopeless if hopeless in actions else actions[0]

    hint = page_data.hint_for(match, 0, rash, Random(1))
    assert hint["answer"] not in (None, rd.to_data(hopeless))
    assert hint["warning"] is None


def test_a_line_that_was_understood_has_the_code_of_the_rule_that_it_breaks():
    board = {"Ann": {"AB": "fire"}, "Bo": {"D": "plain"}}
    match = rd.Match.from_state(starboard.GAME, starboard.position(board))
    with pytest.raises(rd.NotationError) as caught:
        page_data.action_for(match, 0, "attack AB D")
    assert page_data.problem_of(caught.value)["code"] == "not_adjacent"
