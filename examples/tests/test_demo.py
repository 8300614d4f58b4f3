import functools
from random import Random

import pytest
from hosts_support import NAMES, each_game

import ritualdice as rd
from ritualdice import polaris, ravens, roses
from ritualdice_examples import demo
from ritualdice_examples.voices import voice

played = functools.cache(demo.play)


def told(monkeypatch, capsys, *arguments):
    monkeypatch.setattr(demo, "play", played)
    demo.main([*arguments])
    return capsys.readouterr().out


def test_the_demo_plays_each_game_to_its_end_and_is_short(monkeypatch, capsys):
    short, whole = told(monkeypatch, capsys), told(monkeypatch, capsys, "--all")
    assert short.count("\n") < 200
    for game in rd.GAMES.values():
        match = played(game, "demo")
        assert match.outcome
        assert game.title in short
        assert game.summary(match.view(None)) in short
        assert "\n".join(game.narrate(e, match.players) for e in match.events(None)) in whole


@each_game
def test_the_demo_plays_the_defaults(game):
    match = played(game, "demo")
    assert match.state.rules == game.new_game(match.players).rules


@pytest.mark.parametrize("seed", ["demo", "1", "2"])
def test_the_bots_have_names_and_words_of_their_own(seed):
    matches = [played(game, seed) for game in (roses.GAME, ravens.GAME, polaris.GAME)]
    names = {lover.name for lover in matches[0].view(None).lovers}
    assert len(names - {"the Stranger"}) == 4
    speeches = roses.Invoke | ravens.Locate | ravens.Find | ravens.Give | polaris.Narrate
    for match in matches:
        assert all(action.words for action in match.actions if isinstance(action, speeches))
    told = [action for action in matches[2].actions if isinstance(action, polaris.Narrate)]
    assert not any(e.note and e.note in tale.words for tale in told for e in tale.effects)
    knights = [knight for knight in matches[2].view(None).knights if knight]
    traits = [trait.name for knight in knights for trait in knight.chosen]
    assert len(set(traits)) == len(traits) > 0


def test_a_bot_takes_no_trait_that_another_has_or_that_names_its_own_knight():
    match, rng = rd.Match.start(polaris.GAME, NAMES[:4]), Random(1)
    for seat, (name, office) in enumerate([("Vega", "Spy"), ("Altair", "Matriarch of Yildun")]):
        knight = polaris.new_knight(name, ice=1, light=1, offices=[office])
        match = match.play(polaris.Enlist(seat, knight))
    for trait in ("Matriarch of Yildun", "office"), ("Drive to Avenge Vega", "passion"):
        take = voice(match, polaris.Take(0, polaris.Trait(*trait)), rng)
        assert take in match.legal_actions(0)
        assert take.trait.name != trait[0]
