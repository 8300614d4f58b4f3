from ritualdice import starboard
from tests.support import NAMES, Table


def table(*sides, turn=0, game=starboard.GAME, **switches):
    """A position from text such as ``"A:fire AB"`` for each seat."""
    roses = {
        name: {
            space: token or "plain"
            for space, _, token in (rose.partition(":") for rose in side.split())
        }
        for name, side in zip(NAMES, sides, strict=False)
    }
    state = starboard.position(roses, turn=turn, rules=starboard.Rules(**switches))
    return Table(game, game.adopt(state))


def board(game):
    """Each seat's roses, as `table` takes them."""
    return tuple(
        " ".join(
            f"{rose.space}:{rose.token}" if rose.token else rose.space
            for rose in game.view(seat).roses
            if rose.owner == seat
        )
        for seat in range(len(game.state.players))
    )


def rolled(game, face):
    game.play(game.state.phase.seat, "roll")
    return game.roll(face)
