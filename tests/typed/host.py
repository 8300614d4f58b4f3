"""A host of any game, with no cast and no type variable."""

from random import Random
from typing import assert_type

import ritualdice as rd
from ritualdice import polaris, starboard


def take_turn(match: rd.HostedMatch) -> rd.HostedMatch:
    game, seat = match.game, match.awaiting[0]
    view, snapshot = match.view(seat), match.snapshot(seat)
    assert_type(view, rd.BaseView)
    assert_type(snapshot["ticket"], str)
    assert_type(match.outcome, rd.BaseOutcome | None)
    assert_type(game.stand_in(match.state, seat, rng=Random()), rd.BaseAction)
    action = game.action_from_data(view, snapshot["menu"][0]["example"])
    after = match.play(game.parse_action(view, game.format_action(view, action)))
    for event in after.events(seat, since=match.action_count):
        assert game.narrate(event, after.players)
    return rd.load_match(game, rd.dump_match(after))


def begin(game: rd.HostedGame) -> rd.HostedMatch:
    return rd.Match.start(game, list("abcd"), rules=game.recommended(4), seed=1)


take_turn(begin(polaris.GAME))
take_turn(begin(rd.GAMES["roses"]))
match = take_turn(rd.Match.start(starboard.GAME, ["Ann", "Bo"]))
