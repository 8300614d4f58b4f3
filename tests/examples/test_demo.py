import sys

import demo

import ritualdice as rd


def test_the_demo_plays_each_game_to_its_end(monkeypatch, capsys):
    played, bot_action = {}, demo.lab.bot_action

    def watched(match, bots, rng):
        played[match.game.name] = match
        return bot_action(match, bots, rng)

    monkeypatch.setattr(demo.lab, "bot_action", watched)
    monkeypatch.setattr(sys, "argv", ["demo.py"])
    demo.main()
    told = capsys.readouterr().out
    assert list(played) == list(rd.GAMES)
    for match in played.values():
        assert match.outcome
        assert "\n".join(match.game.narrate(e, match.players) for e in match.events(None)) in told
