"""The tutorial's chat bot, played through a pretend service with a pretend clock."""

import importlib.util
from pathlib import Path
from random import Random

import pytest

from ritualdice import lab, polaris
from ritualdice.hosting import load_table
from tests.support import each_game

SOURCE = Path(__file__).parents[2] / "docs" / "tutorials" / "chat_bot.py"
DAY = 86_400


class Crash(Exception):
    pass


class Service:
    """Users who say the lines of a script. It is also the bot's clock."""

    def __init__(self, lines):
        self.lines, self.now, self.sent = lines, 1e9, []

    def time(self):
        return self.now

    def send(self, user, text):
        self.sent.append((user, text))

    def receive(self, until):
        if (heard := next(self.lines, Crash)) is Crash:
            raise Crash
        self.now = self.now + 1 if heard else until
        return heard

    def told(self, user):
        return [text for to, text in self.sent if to == user]


@pytest.fixture(autouse=True)
def _same_seed(monkeypatch):
    monkeypatch.setattr("ritualdice.new_seed", lambda: "not secret")


def bot_on(service):
    spec = importlib.util.spec_from_file_location("chat_bot", SOURCE)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    module.time = service
    return module


def test_it_has_at_most_sixty_lines():
    assert len(SOURCE.read_text().splitlines()) <= 60


@each_game
def test_a_game_is_played_to_its_end_through_a_restart_and_a_time_out(game, tmp_path):
    file, rng, player = tmp_path / "table.json", Random(1), lab.sensible_bot(game)

    def anns_lines():
        """Bo never answers, until Ann wants to end a campaign. Ann thinks like a bot."""
        yield Crash
        while True:
            table = load_table(game, file.read_text())
            match, view = table.match, table.match.view(0)
            if table.resting or (game is polaris.GAME and view.scenes > 1 and table.away):
                yield "bo", "look"
            stops = [a for s in (0, 1) for a in match.legal_actions(s) if type(a) is polaris.Stop]
            if stops and view.scenes > 1:
                yield ("ann", "bo")[stops[0].seat], "stop"
            elif 0 in match.awaiting:
                line = game.format_action(view, player(view, match.legal_actions(0), rng))
                yield "ann", f"sure {line}"
            else:
                yield None

    service = Service(anns_lines())
    bot = bot_on(service)
    with pytest.raises(Crash):
        bot.host(service, game, ["ann", "bo"], 2, file)
    service.now += DAY
    back_up = service.now
    bot.host(service, game, ["ann", "bo"], 2, file)

    match = load_table(game, file.read_text()).match
    assert match.outcome is not None
    assert service.now >= back_up + 600
    assert any(text.startswith("bo has run out of time") for text in service.told(None))
    story = [game.narrate(event, match.players) for event in match.events(None)]
    assert [text for text in service.told(None) if text in story] == story
    for seat, user in enumerate(["ann", "bo"]):
        own = {game.narrate(event, match.players) for event in match.events(seat)} - set(story)
        assert own <= set(service.told(user))
        assert own.isdisjoint(service.told(None))


def test_it_answers_commands_mistakes_and_warnings_in_private(tmp_path):
    lines = "Help", "look", "dance", "enlist novice", "retire", "Sure retire", "go on"
    service = Service(iter([("eve", "look"), *(("ann", line) for line in lines)]))
    with pytest.raises(Crash):
        bot_on(service).host(service, polaris.GAME, ["ann"], 3, tmp_path / "table.json")
    _, forms, summary, error, _, warning, *_ = service.told("ann")
    assert "frame" in forms
    assert summary.startswith("No scene has begun yet.")
    assert "dance" in error
    assert warning.endswith('for good. To play it, type "sure" before it.')
    assert service.told("eve") == []
    state = load_table(polaris.GAME, (tmp_path / "table.json").read_text()).match.state
    assert (state.departed[0].player, state.departed[0].end) == ("ann", "retired")


def test_a_campaign_ends_without_someone_who_has_left(tmp_path):
    service = Service(iter([("bo", "leave"), ("ann", "help stop"), ("ann", "stop"), *[None] * 20]))
    bot_on(service).host(service, polaris.GAME, ["ann", "bo"], 2, tmp_path / "table.json")
    match = load_table(polaris.GAME, (tmp_path / "table.json").read_text()).match
    assert match.outcome.reason == "vote"
    assert match.players == ("ann", "bo", "Bot1", "Bot2")
    assert any("leave" in text.splitlines() for text in service.told("ann"))
