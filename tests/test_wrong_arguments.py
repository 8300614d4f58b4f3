"""Each argument of each public function, replaced by something odd: a result, or a clear error."""

import inspect
from random import Random

import pytest

import ritualdice as rd
from ritualdice import polaris, ravens, roses, starboard

ODD = (
    None,
    True,
    -1,
    10**30,
    1.5,
    "",
    "x",
    "\ud800",
    b"x",
    [],
    [None],
    [[1]],
    {},
    {1: 2},
    object(),
)

BOARD = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "water"}})
MOVE = starboard.Move(0, "A", "AB")
MATCH = rd.Match.from_state(starboard.GAME, BOARD, seed=1)
SEATS = dict.fromkeys("ABCD")
LOVERS = dict.fromkeys(SEATS, roses.all_lovers()[0])
LINE = polaris.Attributes(ice=1, light=1)
KNIGHT = polaris.new_knight("Vega", ice=1, light=1, offices=["Spy"])
CHART = polaris.Rules().stakes_chart


def call(function, *arguments, **keywords):
    bound = inspect.signature(function).bind(*arguments, **keywords)
    bound.apply_defaults()
    return pytest.param(function, bound, id=function.__qualname__)


VARIED = ("options", "refuse", "perform", "faults", "verbs", "rolls", "events", "winners")
VARIED += ("rules_type", "state_type", "view_type", "refusals", "title", "player_counts", "view")


def varying(key):
    return lambda part: starboard.variant("other", **{key: part})


CALLS = [
    call(rd.Match.start, starboard.GAME, ["Ann", "Bo"], seed=1),
    call(rd.Match.from_state, starboard.GAME, BOARD),
    call(MATCH.play, MOVE),
    call(MATCH.extend, [MOVE]),
    *(call(method, 0) for method in (MATCH.at, MATCH.actions_since, MATCH.moves_by, MATCH.events)),
    *(call(method, 0) for method in (MATCH.view, MATCH.legal_actions)),
    call(rd.dump_match, MATCH),
    call(rd.dump_state, starboard.GAME, BOARD),
    call(rd.dump_action, starboard.GAME, MOVE),
    call(rd.load_match, starboard.GAME, rd.dump_match(MATCH)),
    call(rd.load_state, starboard.GAME, rd.dump_state(starboard.GAME, BOARD)),
    call(rd.load_action, starboard.GAME, rd.dump_action(starboard.GAME, MOVE)),
    call(rd.to_data, MOVE),
    call(rd.from_data, rd.to_data(KNIGHT), polaris.Knight),
    call(rd.rules_from_toml, starboard.GAME, ""),
    call(lambda actions: rd.choices(actions), [MOVE]),
    call(rd.distinct_names, ["Ann"]),
    call(rd.printable, "Ann"),
    *(call(chance, 1, 6) for chance in (rd.Dice, rd.Draw)),
    *(call(chance(1, 6).parse, "1") for chance in (rd.Dice, rd.Draw)),
    *(call(chance(1, 6).sample, Random(1)) for chance in (rd.Dice, rd.Draw)),
    call(lambda name: starboard.variant(name), "other"),
    *(call(varying(key), None) for key in VARIED),
    *(call(method, 0) for method in (MATCH.ticket, MATCH.cursor, MATCH.last_events)),
    call(starboard.step, BOARD, MOVE, 0),
    call(MATCH.renamed, 0, "Cy"),
    call(MATCH.play(MOVE).next_game, seed=2),
    call(starboard.GAME.recommended, 2),
    call(starboard.GAME.adopt, BOARD),
    call(starboard.GAME.roles, BOARD),
    call(starboard.GAME.odds, MATCH.view(0)),
    call(starboard.stand_in, BOARD, 0, rng=Random(1)),
    call(starboard.format_action, MATCH.view(0), MOVE),
    call(starboard.format_choices, MATCH.view(0), rd.choices(MATCH.legal_actions(0))),
    call(starboard.narrate, MATCH.play(MOVE).last_events()[0], MATCH.players),
    call(starboard.position, {"Ann": {"A": "fire"}, "Bo": {"B": "air"}}),
    call(starboard.neighbours, "A"),
    call(starboard.resolve_attack, "fire", "air"),
    call(starboard.attack_odds, MATCH.view(0), MOVE),
    call(starboard.board_svg, MATCH.view(0)),
    call(starboard.Rules().attack_table.with_result, "fire", "air", "win"),
    call(MATCH.view(0).rose_at, "A"),
    call(roses.position, LOVERS),
    call(roses.duel_odds, 1, 2),
    call(roses.resolve_duel, [1], [2]),
    call(roses.score, 1, 2),
    call(roses.all_lovers),
    call(ravens.position, {"Ann": 1, "Bo": 2}),
    call(ravens.gift_limit, 1),
    call(ravens.card_value, 1),
    call(ravens.ragnarok_odds, [1, 2]),
    call(polaris.position, SEATS | {"A": KNIGHT}, scene=0, declarer="heart"),
    call(polaris.next_game, polaris.position(SEATS), [*SEATS]),
    call(polaris.solve_bidding, polaris.position(SEATS | {"A": KNIGHT}, scene=0, declarer="heart")),
    call(polaris.new_knight, "Vega", ice=1, light=1, offices=["Spy"]),
    call(polaris.random_knight, Random(1)),
    call(polaris.Knight, "Vega", LINE, KNIGHT.chosen),
    call(polaris.Trait, "Spy", "office"),
    call(polaris.Effect, "knight", "minor"),
    call(polaris.Attributes, ice=1, snow=1, glacier=1, light=1, star=1, dawn=1),
    call(KNIGHT.trait, "Spy"),
    call(KNIGHT.with_trait, polaris.Trait("Senator", "office")),
    call(KNIGHT.advanced, "ice"),
    call(polaris.advance, LINE, "ice"),
    call(polaris.are_kin, KNIGHT, "Vega II"),
    call(polaris.roles, 0, 4),
    call(polaris.final_value, LINE, "ice", None),
    call(polaris.win_odds, 4),
    call(polaris.conflict_odds, LINE, "ice"),
    call(polaris.chief_narrator, LINE, True),
    call(polaris.stakes, 1, "novice"),
    call(polaris.parse_knight, "novice"),
    call(polaris.format_knight, KNIGHT),
    call(polaris.exhaust, polaris.position(SEATS | {"A": KNIGHT}, scene=0), 0, "heart", "Spy"),
    call(polaris.depart, polaris.position(SEATS | {"A": KNIGHT}, scene=0), 0, "died"),
    call(MATCH.snapshot, 0),
    call(starboard.GAME.action_from_data, MATCH.view(0), {"type": "roll"}),
    call(starboard.GAME.parse_roll, starboard.apply(BOARD, starboard.Roll(0)), "3"),
    call(rd.json_schema, rd.Dice),
    call(CHART.row, 1),
    call(CHART.with_severity, 1, "novice", "death"),
]


@pytest.mark.parametrize(("function", "bound"), CALLS)
def test_only_our_own_errors_come_out(function, bound):
    function(*bound.args, **bound.kwargs)
    refused, others = 0, []
    for name in bound.arguments:
        for odd in ODD:
            changed = inspect.BoundArguments(bound.signature, {**bound.arguments, name: odd})
            try:
                function(*changed.args, **changed.kwargs)
            except rd.RitualDiceError:
                refused += 1
            except Exception as error:
                others.append((name, odd, error))
    assert others == []
    assert refused
