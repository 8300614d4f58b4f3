"""Thought and Memory: how fair the author's game and our house rules are, at three tables.

These are the figures of the game's reference page. They take about two minutes.
"""

import functools
from collections.abc import Callable, Sequence
from random import Random

from ritualdice import lab, ravens
from ritualdice.ravens import GAME, Action, Rules, View

TABLES = (3, 5, 8)
GAMES = 200
IMAGINED = 8
SENSIBLE = lab.sensible_bot(GAME)
simulate = functools.partial(lab.simulate, GAME, progress=False, jobs=1)


@functools.cache
def _chances(hoards: tuple[int, ...], rules: Rules) -> dict[int, float]:
    odds = ravens.ragnarok_odds(hoards, rules)
    return {hoard: float(each.win) for hoard, each in zip(hoards, odds, strict=True)}


def chance(hoards: Sequence[int], seat: int, rules: Rules) -> float:
    """A seat's exact chance to win, if Ragnarok came now."""
    return _chances(tuple(sorted(hoards)), rules)[hoards[seat]]


def imagine_prose(view: View, seat: int, take: int, rng: Random) -> list[int]:
    """The hoards after a take, if each raven goes on to take all it can, or stops at two."""
    hoards, pile, ravens_ = list(view.hoards), view.pile - take, len(view.hoards)
    hoards[seat] += take
    greedy = [hoard > 2 or (not hoard and rng.random() < 0.6) for hoard in hoards]
    rests = 0
    while pile and rests < ravens_:
        seat = (seat + 1) % ravens_
        take = min(pile, view.rules.handful if greedy[seat] else max(0, 2 - hoards[seat]))
        hoards[seat] += take
        pile, rests = pile - take, 0 if take else rests + 1
    return hoards


def schemer(view: View, actions: Sequence[Action], rng: Random) -> Action | None:
    """Takes and gives whatever does most for its exact odds. It calls no wolf."""
    if (seat := view.seat) is None or seat not in view.awaiting:
        return None
    rules = Rules(munin_needs_bauble=view.rules.munin_needs_bauble, roll_off=view.rules.roll_off)
    luck = rng.random()

    def worth(action: Action) -> float:
        match action:
            case ravens.Find() | ravens.Rest():
                take, same = getattr(action, "count", 0), Random(luck)
                ends = (imagine_prose(view, seat, take, same) for _ in range(IMAGINED))
                return sum(chance(hoards, seat, rules) for hoards in ends)
            case ravens.Give(receiver=receiver, count=count):
                hoards = list(view.hoards)
                hoards[seat] -= count
                hoards[receiver] += count
                return chance(hoards, seat, rules)
            case ravens.Pass():
                return chance(view.hoards, seat, rules) + 1e-9
            case ravens.Lay() | ravens.Locate() | ravens.Ragnarok() | ravens.Will():
                return 0
        return -1

    return max(rng.sample(actions, len(actions)), key=worth)


def idler(like: lab.Bot, view: View, actions: Sequence[Action], rng: Random) -> Action | None:
    """Takes nothing in the Prose, and otherwise plays like another bot."""
    rests = [action for action in actions if isinstance(action, ravens.Rest)]
    return rests[0] if rests else like(view, tuple(actions), rng)


def crier(like: lab.Bot, view: View, actions: Sequence[Action], rng: Random) -> Action | None:
    """Calls Geri and Fenrir as soon as it can, and gives the Will to the richest raven."""
    if calls := [action for action in actions if isinstance(action, ravens.Geri | ravens.Fenrir)]:
        return calls[0]
    if wills := [action for action in actions if isinstance(action, ravens.Will)]:
        return max(wills, key=lambda will: view.hoards[will.receiver])
    return like(view, tuple(actions), rng)


def won_from(place: int, match: ravens.Match) -> float | None:
    """Whether the raven who is so many places after the first scavenger won."""
    seat = (GAME.roles(match.state)["first scavenger"] + place) % len(match.players)
    return None if match.outcome is None else seat in match.outcome.winners


def winners(match: ravens.Match) -> float | None:
    return None if match.outcome is None else len(match.outcome.winners)


def by_place(bot: lab.Bot, players: int, rules: Rules, games: int) -> str:
    """The wins of each place at a table of one kind of bot, from the first scavenger to Munin."""
    places = {str(place): functools.partial(won_from, place) for place in range(players)}
    measures = places | {"titled": winners, "tellers": tellers}
    report = simulate([bot] * players, rules=rules, games=games, measures=measures)
    wins = " ".join(f"{report.measures[place].estimate:.0%}" for place in places)
    titled, told = (report.measures[name].estimate for name in ("titled", "tellers"))
    return f"{wins}; {titled:.2f} win and {told:.2f} tell of a body; {report.drawn} unwon"


def among(odd: Callable, bot: lab.Bot, players: int, rules: Rules, games: int) -> str:
    """The wins of one odd raven among bots that it is otherwise like."""
    bots = [functools.partial(odd, bot), *[bot] * (players - 1)]
    return f"{simulate(bots, rules=rules, games=games).wins_by_bot[0].estimate:.0%}"


def tellers(match: ravens.Match) -> float:
    """How many ravens told of a body."""
    told = (e for e in match.events(None) if isinstance(e, ravens.Found | ravens.Searched))
    return len({event.seat for event in told})


def main() -> None:
    idling, crying = functools.partial(among, idler), functools.partial(among, crier)
    for players in TABLES:
        advised = GAME.recommended(players)
        questions = [
            ("default, sensible bots", by_place, SENSIBLE, Rules()),
            ("default, an idler among sensible bots", idling, SENSIBLE, Rules()),
            ("default, a crier among sensible bots", crying, SENSIBLE, Rules()),
            ("house rules, sensible bots", by_place, SENSIBLE, advised),
            ("house rules, an idler among sensible bots", idling, SENSIBLE, advised),
            ("house rules, a crier among sensible bots", crying, SENSIBLE, advised),
            ("house rules, schemers", by_place, schemer, advised),
            ("house rules, an idler among schemers", idling, schemer, advised),
        ]
        for name, figure, bot, rules in questions:
            print(f"{players} ravens, {name}: {figure(bot, players, rules, GAMES)}", flush=True)


if __name__ == "__main__":
    main()
