import attrs

from ritualdice import roses
from tests.support import NAMES, Table

SHEETS = (
    "faithful courageous lustful crafty beard hair",
    "honest courageous cunning lustful eyes arms",
    "honest forgiving cunning vengeful smile voice",
    "forgiving temperate lustful indulgent eyes hair",
    "faithful temperate crafty vengeful arms voice",
)
LOVERS = tuple(
    roses.Lover(tuple(words[:2]), tuple(words[2:4]), tuple(words[4:]))
    for words in map(str.split, SHEETS)
)


def table(players=4, *, makers=None, whites=None, reds=None, tales=0, **switches):
    """The start of a tale. Seat i plays SHEETS[i], which the seat to its left made."""
    lovers = {NAMES[seat]: SHEETS[seat % 5].split() for seat in range(players)}
    rules = roses.Rules(**switches)
    state = roses.position(
        lovers, makers=makers, whites=whites, reds=reds, tales=tales, rules=rules
    )
    return Table(roses.GAME, state)


def played(game, *lines):
    """Play lines such as ``"Ann invoke lustful"``, and give the game back."""
    for line in lines:
        player, text = line.split(maxsplit=1)
        game.play(NAMES.index(player), text)
    return game


def others(game, seat):
    """What a seat may do besides guessing."""
    return [text for text in game.listed(seat) if not text.startswith("guess")]


def refused(game, seat, text, code, *parts):
    """Assert a refusal's code, and that its message has these parts."""
    refusal = game.refusal(seat, text)
    assert refusal.code == code
    assert [part for part in parts if part not in refusal.message] == []
    assert "None" not in refusal.message


def heard(events, seat):
    return [
        attrs.evolve(event, audience=roses.Misdealt().audience)
        for event in events
        if seat in event.audience
    ]


def close_tale(game):
    """End the tale, and give the events of the last pass."""
    teller = game.view().teller
    if not game.state.invocations:
        game.play(teller, f"invoke {game.state.rules.current_virtues[0]}")
    game.play(teller, "end")
    return [game.play(seat, "pass") for seat in range(len(game.state.players))][-1]


def challenged(**switches):
    """Ann, Bo and Di have each drawn two reds for lustful, and Bo, who had one, challenges."""
    usual = {"whites": (2, 7, 6, 0), "reds": (0, 1, 0, 0), "trait_once": False}
    game = table(**usual | switches)
    return played(game, "Ann invoke lustful", "Ann invoke lustful", "Bo challenge lustful")


def staking(**switches):
    """Bo, with 7 whites, is to face the Champion Cy, with 6."""
    return played(challenged(**switches), "Ann insist", "Ann choose Cy", "Cy accept")


def duelling(challenger, champion, **switches):
    return played(staking(**switches), f"Bo stake {challenger}", f"Cy stake {champion}")


def counted(whites, reds, **switches):
    """A game whose last tale has just closed."""
    game = table(whites=whites, reds=reds, tales=3, **switches)
    close_tale(game)
    return game
