"""The Python behind the live manual. Its pages are tested in a browser, from docs/live/tests."""

import importlib
import json
import sys
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import attrs
import pytest

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses

DOCS = Path(__file__).parent.parent / "docs"


@pytest.fixture
def load(monkeypatch):
    for folder in "_ext", "live/python", "cookbook":
        monkeypatch.syspath_prepend(DOCS / folder)
    return importlib.import_module


def seated(load, game, state, seat):
    """A host for the person in `seat`, and its first change."""
    host = load("host").Host(game.name)
    host.rng.seed(1)
    save = rd.dump_match(rd.Match.from_state(game, state, seed=1))
    return host, host.resume(save, seat)


def test_bots_wait_once_for_a_chance_to_act_out_of_turn(load):
    state = ravens.position({"Ann": 0, "Bo": 0, "Cy": 0, "Di": 0}, pile=90)
    last = (ravens.awaiting(state)[0] - 1) % 4
    host, update = seated(load, ravens.GAME, state, last)
    assert "geri" in [entry["verb"] for entry in update["update"]["snapshot"]["menu"]]
    assert update["bots"] == "waiting"
    assert host.let_bots_play(since=None)["bots"] == "ready"


def test_bots_do_not_wait_while_everyone_writes_a_lover(load):
    host, update = seated(load, roses.GAME, roses.new_game(["Ann", "Bo", "Cy", "Di"]), 0)
    for _ in range(3):
        assert update["bots"] == "ready"
        update = host.let_bots_play(since=None)
    assert (update["bots"], host.match.awaiting) == ("idle", (0,))


def test_a_save_that_the_table_cannot_play_leaves_the_game_as_it_was(load):
    state = roses.new_game(["Ann", "Bo", "Cy", "Di"])
    host, update = seated(load, roses.GAME, state, 0)
    before = host.match
    with pytest.raises(rd.InvalidInput, match="real dice"):
        host.resume(rd.dump_match(rd.Match.from_state(roses.GAME, state)), 0)
    with pytest.raises(rd.InvalidInput, match="seat"):
        host.resume(update["save"], 4)
    assert (host.match, host.seat) == (before, 0)


def play(host, answer, words="", sure=True):
    ticket = host.match.ticket(host.seat)
    return host.play(answer, words, ticket, sure, since=None)


def play_on(host, until):
    """Move only when no bot will, and then on a hint."""
    bots = host.let_bots_play(since=None)["bots"]
    while not until(host.match):
        assert host.match.action_count < 200
        if bots == "idle":
            bots = play(host, host.hint()["answer"])["change"]["bots"]
        else:
            bots = host.let_bots_play(since=None)["bots"]


def at_polaris(load, scenes=0):
    state = polaris.new_game(["Ann", "Bo", "Cy", "Di"])
    return seated(load, polaris.GAME, attrs.evolve(state, scenes=scenes), 0)[0]


def test_a_chance_out_of_turn_stops_the_bots_once_and_then_only_slows_them(load):
    host, _ = seated(load, ravens.GAME, ravens.position({"Ann": 0, "Bo": 0, "Cy": 0}, pile=90), 2)
    host.let_bots_play(since=None)
    assert host.resume(rd.dump_match(host.match.at(0)), 2)["bots"] == "pausing"


def test_bots_second_a_persons_vote_to_stop(load):
    host = at_polaris(load)
    play(host, "stop")
    play_on(host, lambda match: match.outcome)
    assert (host.match.outcome.reason, host.match.state.scenes) == ("vote", 0)


def test_bots_leave_the_first_scene_to_a_person_until_they_are_told_to_play(load):
    host = at_polaris(load)
    while (bots := host.let_bots_play(since=None)["bots"]) == "ready":
        pass
    assert (bots, host.match.state.scenes) == ("waiting", 0)
    host.let_bots_play(since=None)
    assert host.match.state.scenes == 1


def test_bots_play_on_in_an_old_campaign_and_give_reasons_for_their_bids(load):
    def bids(match):
        return [bid for bid in match.actions if isinstance(bid, polaris.Bid) and bid.seat != 0]

    host = at_polaris(load, scenes=40)
    play_on(host, bids)
    assert not any(isinstance(action, polaris.Stop) for action in host.match.actions)
    assert bids(host.match)[0].trait in bids(host.match)[0].words


def test_bots_never_give_two_lovers_one_name(load):
    names, rng = [f"P{n}" for n in range(12)], Random(1)
    match = rd.Match.start(roses.GAME, names, rules=roses.GAME.recommended(12), seed=1)
    for _ in names:
        action = lab.bot_action(match, dict.fromkeys(range(12), lab.random_bot), rng)
        match = match.play(load("ritualdice_examples.voices").voice(match, action, rng))
    assert len({lover.name for lover in match.state.lovers}) == 12


def test_words_in_the_box_follow_those_of_a_typed_move(load):
    host, _ = seated(load, ravens.GAME, ravens.position({"Ann": 0, "Bo": 0}, pile=9), 0)
    with pytest.raises(rd.InvalidInput, match="take back a move only"):
        host.take_back()
    play(host, "find 1: A jarl.", "He has no boots.")
    assert host.take_back()["action"]["words"] == "A jarl.\nHe has no boots."


def test_the_strong_bot_gives_the_hints_and_plays_only_if_asked(load, monkeypatch):
    asked = []
    sensible = lab.sensible_bot(roses.GAME)

    def strong(view, actions, rng):
        asked.append(view.seat)
        return sensible(view, actions, rng)

    monkeypatch.setattr(lab, "strong_bot", lambda game: strong)
    host, change = seated(load, roses.GAME, roses.new_game(["Ann", "Bo", "Cy", "Di"]), 0)
    host.hint()
    assert asked == [0]
    host.resume(change["save"], 0, strong=True)
    assert set(asked) > {0}


KEPT = {
    f"{path.stem} {key}": sample
    for path in sorted((DOCS / "live/tests/kept").glob("*.json"))
    for key, sample in json.loads(path.read_text(encoding="utf-8")).items()
}
"""What each release's page kept, with what its own library said of it. Format 1 had no page."""


@pytest.mark.parametrize("name", KEPT)
def test_a_game_that_a_release_kept_in_a_browser_opens_whole_and_plays_on(load, name):
    sample, game = KEPT[name], name.partition(":")[2]
    if game.startswith("cookbook/"):
        load("runner").offer(game.removeprefix("cookbook/"))
    host = load("host").Host(game)
    host.resume(**json.loads(sample["kept"]))
    match, rules = host.match, rd.to_data(host.match.state.rules)
    assert (match.action_count, list(match.awaiting)) == (sample["actions"], sample["awaiting"])
    assert [type(event).__name__ for event in match.events(host.seat)] == sample["events"]
    assert rules == {switch: sample["rules"].get(switch, rules[switch]) for switch in rules}
    play_on(host, lambda later: later.action_count > match.action_count + 3 or later.outcome)


def test_the_next_game_of_a_campaign_leaves_the_story_of_the_last_to_be_read(load):
    host = at_polaris(load)
    play(host, "stop")
    play_on(host, lambda match: match.outcome)
    save, last_page = rd.dump_match(host.match), host.story(0, None)
    assert host.next_game()["update"]["snapshot"]["outcome"] is None
    assert last_page["events"]
    assert host.story(0, None, save) == last_page != host.story(0, None)


TYPO = """\
from ritualdice import starboard
def refuse(state, action):
    if action.seat:
        return refusel
    return starboard.GAME.refuse(state, action)
GAME = starboard.variant("typo", refuse=refuse)
"""


def test_a_typo_in_a_recipe_gives_its_line_in_the_box_and_changes_nothing(
    load, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def ask(name, **request):
        return json.loads(load("bridge").answer(name, json.dumps(request)))

    def offer(text):
        source = "import runner; runner.offer('typo')"
        files = {"files": {"typo.py": text}, "edited": {"typo.py": 1}}
        return ask("run", earlier=[], source=source, viewers=[], **files)["result"]["printed"]

    error = offer(TYPO.replace("seat:", "seat"))[-1]["error"]
    assert error == "Line 2 of the recipe: if action.seat\nSyntaxError: expected ':'\n"
    offer(TYPO)
    table = {"game": "cookbook/typo"}
    started = ask("start", players=["Ann", "Bo"], seat=0, rules={}, strong=False, **table)
    ticket = started["result"]["update"]["snapshot"]["ticket"]
    told = ask("play", answer="place A", words="", ticket=ticket, sure=True, since=None, **table)
    assert told["problem"]["message"].startswith("Line 3 of the recipe: return refusel\nNameError")
    assert load("host").host_of("cookbook/typo").match.action_count == 0


def test_a_variant_has_its_games_board_and_its_rules_stay_text(load):
    data = load("ritualdice_examples.page_data")
    game = rd.starboard.GAME.variant("mine", about="Shout <script>!")
    update = data.update_for(rd.Match.start(game, ["Ann", "Bo"]), None)
    assert (update["snapshot"]["base"], update["board"][:4]) == ("starboard", "<svg")
    assert "Shout &lt;script&gt;!" in data.rules_html(game, game.recommended(2))


def test_a_diagram_shows_each_step_and_label_as_text(load):
    boxes = [("Roll", "One <die>"), ("Move", ""), ("Win", "")]
    arrows = [(0, 1, "a six"), (1, 0, "blocked"), (0, 2, "luck & pluck")]
    svg = ElementTree.fromstring(load("order_of_play").steps_svg(boxes, arrows))
    drawn = {text.text for text in svg.iter("text")}
    assert drawn == {"Roll", "One <die>", "Move", "Win", "a six", "blocked", "luck & pluck"}
    assert len(svg.findall("path")) == len(arrows)
