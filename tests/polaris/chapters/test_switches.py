"""Dice, talk, settling, retiring, bonds and wounds, and changing the seating."""

from fractions import Fraction

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice.polaris import Effect, Fate
from tests.support import NAMES

from ..support import (
    HEART,
    IDLE,
    NEW,
    NOVICE,
    PLAYERS,
    SNOW,
    TRAITS,
    bidding,
    checking,
    playing,
    renamed,
    resting,
    rolling,
)

DENEB = renamed(NOVICE, "Deneb")
SCRATCH = Effect("knight", "minor", "a scratch")
FELLOW = "Relationship with a fellow knight"


def discussing(**switches):
    table = playing(**switches)
    table.play(HEART, "declare")
    return table


def told(events):
    return " ".join(p.describe(event, PLAYERS) for event in events)


@pytest.mark.parametrize("sides", [2, 6, 10])
def test_both_rolls_and_all_odds_follow_the_sides(sides):
    rules, table = p.Rules(sides=sides), rolling(full="snow_man", sides=sides)
    assert p.chance(checking(sides=sides).state) == rd.Dice(1, sides)
    due = p.chance(table.state)
    assert due == rd.Dice(2, sides)
    counted = sum(chance for roll, chance in due.outcomes() if p.step(table.state, roll)[1][0].won)
    assert counted == table.view().odds.win == p.win_odds(4, -1, rules)
    assert counted == p.conflict_odds(NOVICE.attributes, "light", support=-1, rules=rules).win
    last = bidding(sides=sides)
    last.play(HEART, "pass")
    assert p.solve_bidding(last.state)[p.Pass(SNOW)] == Fraction(min(4, sides), sides)


def test_anyone_may_talk_and_nothing_changes():
    table = bidding()
    before = table.state
    assert table.play(IDLE, "say: Hush.") == (p.Said(IDLE, words="Hush."),)
    assert (table.state, table.listed(IDLE)) == (before, [])


def test_there_is_nothing_to_accept_until_effects_are_offered():
    table = discussing()
    table.play(HEART, "settle")
    for seat in (SNOW, IDLE):
        table.refuses(seat, "accept", "wrong_phase")


def test_agreed_effects_take_place():
    table = discussing()
    assert "agree on the effects" in p.prompt(table.view(SNOW))
    events = table.step(p.Settle(SNOW, [SCRATCH]))
    scratch = "is changed in a minor way (a scratch)."
    assert told(events) == f"Di wants to settle, on the terms that the knight {scratch}"
    assert f"Man wants to settle, on the terms that Vega {scratch}" in p.summary(table.view())
    assert "accept the offer" in p.prompt(table.view(HEART))
    assert (table.listed(HEART)[-1], table.listed(SNOW)) == ("accept", [])
    table.refuses(SNOW, "accept", "not_your_turn")
    events = table.play(HEART, "accept")
    assert events == (p.Discussed(HEART, True, (SCRATCH,)), p.Settled((SCRATCH,)))
    assert told(events[1:]).endswith(f"without a roll. As a result, the knight {scratch}")
    assert table.phase == p.Playing(HEART)


def test_nobody_settles_on_effects_that_they_did_not_name_or_accept():
    table = discussing()
    table.script(SNOW, "settle (knight death)", HEART, "settle")
    assert (table.knight, table.awaiting, table.phase.effects) == (NOVICE, (SNOW,), ())
    table.script(SNOW, "settle (knight major)", HEART, "proceed")
    assert isinstance(table.phase, p.Offering)


def test_the_sides_may_agree_on_a_death_that_the_stakes_would_not_allow():
    table = discussing()
    events = table.script(HEART, "settle (knight death)", SNOW, "settle (knight death)")
    assert events[2:] == (p.Departed(Fate("Vega", "Bo", "died", 1)), p.Closed(None))


def test_a_knight_lays_down_the_sword_between_scenes():
    table = resting()
    table.play(IDLE, "stop")
    table.refuses(SNOW, "retire", "no_knight")
    assert "retire your knight" in p.prompt(table.view(HEART))
    assert told(table.play(HEART, "retire")) == "Vega has retired."
    assert (table.knight, table.phase) == (None, p.Resting((IDLE,)))


def test_a_knight_charges_into_the_mistake_and_the_scene_ends():
    table = playing(others={IDLE: DENEB})
    assert table.listed(HEART)[-2:] == ["retire", "retire charged"]
    table.refuses(IDLE, "retire", "wrong_role")
    events = table.play(HEART, "retire into the Mistake")
    assert events == (p.Departed(Fate("Vega", "Bo", "charged", 1)), p.Closed(None))
    assert told(events).startswith("Vega has charged into the Mistake")
    bidding().refuses(HEART, "retire", "wrong_phase")


def test_a_fellow_knight_is_named_once_and_stays_exhausted():
    table = resting(others={IDLE: DENEB}).exhaust((FELLOW, "Lamp"), (FELLOW,))
    assert table.listed(HEART)[-4:-2] == ["bond comrade Deneb", 'bond relative "Vega the Elder"']
    assert "name your comrade" in p.prompt(table.view(HEART))
    for name in ("Vega", "Nobody"):
        table.refuses(HEART, f"bond comrade {name}", "not_a_comrade", name)
    table.refuses(SNOW, "bond comrade Deneb", "no_knight")
    events = table.play(HEART, "bond comrade Deneb")
    assert told(events) == "Vega names Deneb as a comrade."
    assert events[0].named == "Deneb"
    assert table.exhausted == (("Relationship with Deneb", "Lamp"), ("Relationship with Deneb",))
    table.refuses(HEART, "bond comrade Deneb", "already_named", "comrade")
    table.refuses(HEART, "bond relative deneb", "not_a_new_trait")
    assert "82" in p.check(table.state, p.Bond(HEART, "relative", "x" * 83)).message
    assert p.check(table.state, p.Bond(HEART, "relative", "x" * 82)) is None
    table.play(HEART, "bond relative Mother")
    assert (table.knight.comrade, table.knight.relative) == ("Deneb", "Mother")
    assert not any("bond" in line for line in table.listed(HEART))


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("name my comrade Deneb", p.Bond(HEART, "comrade", "Deneb")),
        ("bond with a relative Mother", p.Bond(HEART, "relative", "Mother")),
        ("charge into the Mistake", p.Retire(HEART, "charged")),
        ("retire my knight", p.Retire(HEART)),
    ],
)
def test_the_new_verbs_as_people_type_them(line, action):
    table = resting(others={IDLE: DENEB})
    assert table.action(HEART, line) == action


@pytest.mark.parametrize("line", ["charge: I run at the demon", "lay down the sword"])
def test_narration_is_not_taken_for_leaving_the_campaign(line):
    with pytest.raises(rd.NotationError):
        playing().action(HEART, line)


def test_a_relative_is_listed_even_for_a_knight_with_a_long_name():
    knight = p.Knight("V" * 100, NOVICE.attributes, TRAITS)
    assert resting(knight).listed(HEART)[-3] == "bond relative Vega"


@pytest.mark.parametrize("players", [2, 3, 4, 20])
def test_the_first_table_chooses_the_seating(players):
    state = p.new_game(NAMES[:players])
    assert state.rules == p.Rules(seating="gm" if players < 4 else "circle")
    assert p.GAME.roles(state) == ({"game master": 0} if players < 4 else {})
    assert p.GAME.recommended(players) == p.Rules()
    assert p.roles(1, players).snow_man == (0 if players < 4 else (1 + players // 2) % players)
    by_hand = attrs.evolve(state, rules=p.Rules())
    assert p.legal_actions(by_hand, 0) == p.legal_actions(state, 0)


@pytest.mark.parametrize("rules", [None, p.Rules(nemesis=True)], ids=["kept", "new switches"])
def test_the_seating_stays_and_refuses_a_table_that_it_does_not_fit(rules):
    three = rd.Match.start(p.GAME, NAMES[:3], seed=0)
    assert three.next_game(seed=1, players=NAMES[:5], rules=rules).state.rules.seating == "gm"
    assert p.next_game(three.state, NAMES[:5]).rules.seating == "gm"
    five = three.next_game(seed=1, players=NAMES[:5])
    assert five.next_game(seed=2, rules=rules).state.rules.seating == "gm"
    with pytest.raises(rd.InvalidInput, match="4 to 20 players, not 3"):
        circle("Ann").next_game(seed=1, players=NAMES[:3], rules=rules)
    with pytest.raises(rd.InvalidInput, match="4 to 20 players, not 3"):
        p.next_game(circle("Ann").state, NAMES[:3])


def test_the_roles_for_the_knight_at_hand():
    roles = {"Heart": HEART, "Snow Man": SNOW, "Full Moon": 0, "New Moon": NEW}
    assert p.GAME.roles(playing().state) == roles


def test_a_close_prepared_in_one_scene_does_not_close_the_next():
    match = rd.Match.from_state(p.GAME, playing().state)
    ticket = match.ticket(SNOW)
    assert match.play(p.Spend(HEART, "Drive to Win")).play(p.Close(SNOW), expect=ticket)
    for later in ([p.Close(HEART), p.Frame(HEART)], [p.Declare(HEART)]):
        with pytest.raises(rd.StaleAction):
            match.extend(later).play(p.Close(SNOW), expect=ticket)


def test_a_renamed_player_keeps_knights_and_fates():
    over = resting().stand_in_until(p.Over).state
    departed = (Fate("Old", "Bo", "died", 0), Fate("Older", "Cy", "died", 0))
    outcome = attrs.evolve(over.phase.outcome, fates=(*departed, *over.phase.outcome.fates))
    for phase in (p.Resting(), p.Over(outcome)):
        match = rd.Match.from_state(p.GAME, attrs.evolve(over, departed=departed, phase=phase))
        match = rd.load_match(p.GAME, rd.dump_match(match.renamed(HEART, "Beau")))
        assert [fate.player for fate in match.state.departed] == ["Beau", "Cy"]
        assert match.next_game(seed=1).state.knights[HEART] == NOVICE


def test_after_the_scene_limit_the_next_match_is_a_new_campaign_of_the_same_knights():
    match = rd.Match.from_state(p.GAME, playing(scene_limit=1).state).play(p.Close(HEART))
    state = match.next_game(seed=1).state
    assert (state.knights[HEART], state.scenes, state.phase) == (NOVICE, 0, p.Resting())


def suffer(table, *effects):
    table.play(HEART, "declare")
    table.step(p.Settle(SNOW, effects))
    table.play(HEART, "accept")


def test_a_sheet_keeps_a_wound_wherever_it_goes():
    hand = Effect("knight", "major", "loses her left hand")
    table = playing()
    suffer(table, SCRATCH, hand, Effect("major npc", "major"), Effect("knight", "life change"))
    knight = table.knight
    assert str(knight).endswith("\nMajor effect: loses her left hand\nLife Change")
    assert "Major effect: loses her left hand" in p.summary(table.view())
    assert p.parse_knight(p.format_knight(knight)) == knight
    assert rd.from_data(rd.to_data(knight), p.Knight) == knight
    assert rd.load_state(p.GAME, rd.dump_state(p.GAME, table.state)) == table.state
    assert knight.advanced("ice").effects == knight.effects
    table.play(HEART, "close")
    match = rd.Match.from_state(p.GAME, table.state).next_game(seed=1, players=NAMES[1:5])
    assert match.state.knights[0] == knight


def test_a_full_sheet_forgets_its_oldest_major_effect_first():
    wounds = [Effect("knight", "major", f"wound {n}") for n in range(10)]
    changes = [Effect("knight", "life change", f"change {n}") for n in range(11)]
    table = playing()
    suffer(table, changes[0], *wounds)
    assert table.knight.effects == (changes[0], *wounds[1:])
    suffer(table, *changes[1:])
    assert table.knight.effects == tuple(changes[1:])


@pytest.mark.parametrize(
    "effects", [[SCRATCH], [Effect("minor npc", "major")], [Effect("knight", "major")] * 11, "x"]
)
def test_a_sheet_holds_only_a_few_effects_that_last(effects):
    with pytest.raises(p.InvalidSheet, match="effects"):
        attrs.evolve(NOVICE, effects=effects)


def circle(*enlisted, **switches):
    knights = {name: renamed(NOVICE, name) if name in enlisted else None for name in NAMES[:4]}
    return rd.Match.from_state(p.GAME, p.position(knights, rules=p.Rules(**switches)))


@pytest.mark.parametrize("three", [NAMES[:3], NAMES[1:4]], ids=["last leaves", "first leaves"])
def test_a_circle_of_four_becomes_three_and_the_game_masters_knight_retires(three):
    match = circle(*NAMES[:4]).next_game(seed=1, players=three, rules=p.Rules(seating="gm"))
    assert [knight and knight.name for knight in match.state.knights] == [None, *three[1:]]
    assert {fate.knight for fate in match.state.departed} == {*NAMES[:4]} - {*three[1:]}


def test_a_player_joins_between_scenes_and_a_game_master_may_then_play():
    three = circle("Bo").next_game(seed=1, players=NAMES[:3], rules=p.Rules(seating="gm"))
    four = three.next_game(seed=2, players=[*NAMES[:3], "Ed"], rules=p.Rules(seating="circle"))
    for seat in (0, 3):
        four = four.play(p.parse_action(four.view(seat), "enlist novice"))
    assert [knight and knight.name for knight in four.state.knights] == [
        "Vega",
        "Bo",
        None,
        "Capella",
    ]


@pytest.mark.parametrize(("limit", "scenes"), [(2, 0), (3, 0), (4, 3), (None, 3)])
def test_a_new_scene_limit_that_is_already_met_begins_a_new_campaign(limit, scenes):
    match = rd.Match.from_state(p.GAME, attrs.evolve(circle("Bo").state, scenes=3))
    assert match.next_game(seed=1, rules=p.Rules(scene_limit=limit)).state.scenes == scenes
