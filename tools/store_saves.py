"""Store saves of every game in the present format, in mid-play and finished, with their results.

``python -m tools.store_saves`` never writes over a file: a stored save must load for ever.
"""

import json
from pathlib import Path
from random import Random

import attrs

import ritualdice as rd
from ritualdice._core.data.editions import FORMAT
from ritualdice.hosting import Table, dump_table
from ritualdice.testing._playout import play_on

FOLDER = Path(__file__).parent.parent / "tests/released"
PLAYERS = ["Ann", "Bo Peep", "Zo\u00eb", "\u674e"]
SWITCHES = {"starboard": {"turn_limit": 120, "winner_keeps_token": True}}
"""On top of the recommended rules, which turn on most of the newer stored fields."""


def result(match: rd.AnyMatch) -> object:
    """What a save must always come to."""
    views = [match.view(seat) for seat in range(len(match.players))]
    return rd.to_data([match.action_count, match.outcome, views, match.events(1)])


def finished(game: rd.AnyGame) -> rd.AnyMatch:
    """Of some drawn games, the one with the most verbs, with words, played out by stand-ins."""
    rules = attrs.evolve(game.recommended(len(PLAYERS)), **SWITCHES.get(game.name, {}))
    starts = (rd.Match.start(game, PLAYERS, rules=rules, seed=seed) for seed in range(60))
    played = (play_on(start, Random(start.seed), 150) for start in starts)
    match = max(played, key=lambda match: len(set(map(type, match.actions))))
    while not match.outcome:
        match = match.play(game.stand_in(match.state, match.awaiting[0], Random(0)))
    moves = [action for action in match.actions if not isinstance(action, rd.Rolled)]
    moves[0] = attrs.evolve(moves[0], words='"\u00c0 toi," she said.\n\U0001f339')
    return match.at(0).extend(moves)


def table_of(match: rd.AnyMatch) -> Table:
    """Two people, one who is away and a bot, at a table that has yet to move."""
    return Table.open(match, bots=[3], away=[2], patience=600, pace=1, now=1_000.5)[0]


def main() -> None:
    for name, game in rd.GAMES.items():
        end = finished(game)
        for stage, match in {
            "middle": end.at(end.action_count // 2).extend([]),
            "end": end,
        }.items():
            files = {
                "match.json": rd.dump_match(match),
                "state.json": rd.dump_state(game, match.state),
                "action.json": rd.dump_action(game, match.actions[-1]),
                "table.json": dump_table(table_of(match), with_match=False),
                "result.json": json.dumps(result(match), separators=(",", ":")),
            }
            folder = FOLDER / f"format-{FORMAT}" / f"{name}-{stage}"
            if not folder.exists():
                folder.mkdir(parents=True)
                for file, text in files.items():
                    (folder / file).write_text(text + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
