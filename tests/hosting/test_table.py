"""What a host asks of a table, apart from the laws."""

import json
import subprocess
import sys
from random import Random

import attrs
import pytest
from matching_pennies import GAME as PENNIES
from ravens_steal import THIEVES

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses, starboard
from ritualdice._core import Say
from ritualdice.hosting import Message, Table, dump_table, load_table
from tests.support import NAMES, each_game

from .support import campaign, opened, prose, texts, waited


def test_a_line_a_menus_answer_and_an_action_are_the_same_move():
    table = opened(starboard.GAME, players=2)
    answers = "place A", {"type": "place", "space": "A"}, starboard.Place(0, "A")
    (result,) = {table.answer(0, answer, now=1) for answer in answers}
    assert result[1][0] == Message(None, "Ann places a rose on A.", "story", number=0)
    assert [(message.seat, message.kind) for message in result[1][1:]] == [
        (None, "question"),
        (1, "question"),
    ]


def test_a_move_with_a_warning_waits_until_the_player_is_sure():
    table = opened(polaris.GAME, campaign())
    warned, (warning,) = table.answer(1, "retire", now=1, ticket=table.match.ticket(1))
    assert (warned.match, warning.seat, warning.kind) == (table.match, 1, "warning")
    played, _ = warned.answer(1, "retire", now=2, ticket=table.match.ticket(1), sure=True)
    assert played.match.state.knights[1] is None


def test_words_are_told_once_though_their_move_is_secret():
    table = opened(roses.GAME)
    sheet = attrs.evolve(table.match.legal_actions(0)[0], lover="Jory", words="Ah, me.")
    _, news = table.answer(0, sheet, now=1)
    assert ["Ah, me." in message.text for message in news] == [True, False]
    assert [message.seat for message in news if "Jory" in message.text] == [0]


def test_a_chance_out_of_turn_is_told_to_the_one_who_has_it():
    rest = ["faithful", "lustful", "crafty", "eyes", "hair"]
    lovers = {name: ["honest" if name == "Cy" else "temperate", *rest] for name in NAMES[:4]}
    _, news = opened(roses.GAME, roses.position(lovers)).answer(0, "invoke honest", now=1)
    assert [message.seat for message in news if "may draw for honest" in message.text] == [2]
    assert texts(news, 1) == texts(news, 3) == []


def test_the_story_is_numbered_as_in_a_snapshot_and_marks_stand_ins():
    table, _ = opened(starboard.GAME, players=3, bots=[2]).answer(0, "place A", now=1)
    table, news = table.leave(1, now=2)
    story = [(m.number, m.text, m.by_stand_in) for m in news if m.kind == "story"]
    _, bo, bot = table.match.snapshot(None)["events"]
    assert story == [(1, bo["text"], True), (2, bot["text"], False)]


def test_a_house_rule_is_told_first_and_then_the_unusual_switches():
    match = rd.Match.start(THIEVES, NAMES[:3], rules=THIEVES.rules_type(handful=4), seed=1)
    told = texts(Table.open(match, now=0)[1])
    *rules, switches = told[: len(THIEVES.house_rules) + 1]
    assert rules == list(THIEVES.house_rules) != []
    assert switches.splitlines()[1].startswith("- Handful: 4. The most baubles")
    assert len(switches.splitlines()) == 2


@each_game
@pytest.mark.parametrize("players", [4, 5])
def test_nothing_is_said_of_the_switches_that_a_game_comes_with(game, players):
    _, news = Table.open(rd.Match.start(game, NAMES[:players], seed=1), now=0)
    assert {message.kind for message in news} <= {"story", "question"}


def test_a_player_with_no_role_in_a_scene_is_told_so():
    _, news = opened(polaris.GAME, campaign(5)).answer(0, "frame", now=1)
    assert [(m.seat, m.text) for m in news if m.kind == "notice"] == [
        (3, "You have no role in Sir Ann's scene. You can listen, and talk.")
    ]


def test_notices_stand_for_as_long_as_they_hold():
    table, _ = opened(polaris.GAME, campaign(5), bots=[4]).answer(0, "frame", now=1)
    no_role = "You have no role in Sir Ann's scene. You can listen, and talk."
    assert [table.notices(seat) for seat in (None, 0, 3)] == [(), (), (no_role,)]
    table, _ = table.hold(0, now=2)
    assert table.notices(3) == ("Ann is writing, so the bots wait.", no_role)
    table, _ = table.hold(1, now=2)
    assert table.notices(None) == ("Ann and Bo are writing, so the bots wait.",)


def test_one_who_left_is_told_from_one_who_ran_out_of_time():
    table, _ = waited(opened(polaris.GAME, campaign(scene=0, scene_limit=1)).leave(1, now=0)[0])
    assert (table.away, table.left) == ((0, 1, 2), (1,))
    assert table.notices(None) == (table.resting,)


def test_a_campaign_rests_for_one_who_is_late_and_ends_without_one_who_left():
    table, _ = opened(polaris.GAME, campaign(), bots=[2, 3]).answer(0, "stop", now=1)
    table, news = waited(table)
    assert (table.match.state.phase, table.away) == (polaris.Resting((0,)), (1,))
    assert texts(news)[-1] == "The campaign will not end without Bo, so the table rests."
    assert "without Bo" in table.resting
    assert table.come_back(1, now=9_000)[0].resting is None
    assert waited(table.leave(1, now=9_000)[0])[0].match.outcome.reason == "vote"


def test_no_stand_in_closes_the_last_scene_of_a_campaign():
    table, _ = waited(opened(polaris.GAME, campaign(scene=0, scene_limit=1)))
    assert (table.match.outcome, table.away, table.due) == (None, (0, 2), None)


def test_bots_enlist_and_then_wait_for_a_person_to_do_so():
    table, _ = waited(opened(polaris.GAME, bots=[1, 2, 3]))
    assert [bool(knight) for knight in table.match.state.knights] == [False, True, True, True]
    assert table.match.state.phase == polaris.Resting()
    enlisted, _ = table.answer(0, "enlist novice", now=100)
    assert enlisted.due == 130
    for going in enlisted.tick(130)[0], table.go_on(0, now=100)[0]:
        assert polaris.Frame in map(type, going.match.actions)


def test_after_many_scenes_bots_leave_the_next_to_a_person():
    table, now = opened(polaris.GAME, campaign(), bots=[1, 2, 3], pause=0), 0
    while not isinstance(table.match.state.phase, polaris.Resting) or table.due is not None:
        if table.due is None:
            passive = polaris.GAME.stand_in(table.match.state, 0, rng=Random(now := now + 1))
            table, _ = table.answer(0, passive, now=now, sure=True)
        table, _ = table.tick(now)
    assert (table.match.state.scenes, table.match.state.phase) == (12, polaris.Resting())


def test_a_bot_that_insists_on_fenrir_does_not_get_him():
    def wolfish(view, actions, rng):
        return ravens.Fenrir(view.seat)

    table = opened(ravens.GAME, prose(2), bots={1: wolfish})
    table, _ = table.answer(0, "geri", now=1)
    table, _ = table.tick(table.due)
    table, _ = waited(table.answer(0, "find 1", now=10)[0])
    assert (table.match.awaiting, table.match.state.fenrir_caller) == ((0,), None)


def test_bots_go_on_early_only_when_everyone_present_has_said_so():
    table, _ = opened(ravens.GAME, prose(), bots=[0, 1]).go_on(2, now=1)
    assert (table.match.action_count, table.due) == (0, 5)
    assert table.go_on(3, now=2)[0].match.action_count == 1


def test_a_hold_ends_with_an_answer_and_letting_go_buys_no_more_time():
    held, _ = opened(ravens.GAME, prose(), bots=[0, 1], patience=60).hold(2, now=1)
    assert held.answer(2, "say Done.", now=20)[0].match.action_count == 2
    table, _ = held.hold(2, False, now=2)
    table, _ = table.hold(2, now=3)
    assert table.hold(3, now=50)[0].bots_due == 61


def test_a_table_rests_after_a_thousand_moves_by_no_person():
    def chatter(view, actions, rng):
        return Say(view.seat, words="And another thing.") if view.seat in view.awaiting else None

    table = opened(ravens.GAME, prose(2), bots={0: chatter}, pause=0)
    assert (table.match.action_count, table.due) == (50, 0)
    table, news = waited(table)
    assert (table.match.action_count, bool(table.resting)) == (1_000, True)
    assert "rests until someone asks it to go on" in news[-1].text
    assert table.go_on(1, now=5)[0].match.action_count == 1_050


def test_a_pace_spreads_the_bots_moves_out():
    table, _ = opened(starboard.GAME, bots=[1, 2, 3], pace=1).answer(0, "place A", now=10)
    assert table.bots_due == 11
    table, _ = table.tick(500)
    assert (table.match.action_count, table.due) == (2, 501)


def test_with_no_patience_nobody_is_timed():
    table = opened(ravens.GAME, prose(), patience=None)
    assert (table.due, table.time_left(0, 5), table.tick(1e9)[0].away) == (None, None, ())


def test_a_table_is_built_from_what_a_database_holds():
    table = opened(ravens.GAME, prose(), bots=[3], away=[2], patience=600, time_left=45)
    assert (table.bots, table.away, table.time_left(0, 5)) == ((3,), (2,), 40)
    assert table.tick(45)[0].away == (0, 2)


def test_a_latecomer_takes_a_bots_seat_and_learns_its_secrets():
    table = opened(roses.GAME, bots=[2, 3])
    table, news = table.take_seat(3, "ann", now=5)
    assert (table.bots, table.match.players[3]) == ((2,), "ann 2")
    (secret,) = (event for event in table.match.events(3) if None not in event.audience)
    assert texts(news) == ["ann 2 takes over from Di."]
    assert texts(news, 3) == [roses.GAME.narrate(secret, table.match.players)]
    with pytest.raises(rd.InvalidInput, match="Only a bot's seat"):
        table.take_seat(1, "Ed", now=6)


def test_a_move_is_taken_back_with_the_bots_moves_but_not_with_a_persons():
    first = opened(starboard.GAME, players=3, bots=[1])
    table, _ = first.answer(0, "place A", now=1)
    back, news = table.take_back(0, now=2)
    assert (back.match, back.can_take_back(0), news[-1].seat) == (first.match, False, 0)
    assert back.answer(0, "place B", now=3)[1][0].number == 0
    table, _ = table.answer(2, table.match.legal_actions(2)[0], now=3)
    with pytest.raises(rd.InvalidInput, match="no other person has played"):
        table.take_back(0, now=4)


def test_the_next_game_has_the_same_people_bots_and_times():
    table, _ = opened(polaris.GAME, campaign(), bots=[3], patience=70).leave(2, now=1)
    table, _ = table.next_game(seed=2, now=50)
    assert (table.match.seed, table.bots, table.away) == (2, (3,), (2,))
    assert table.answer(0, "stop", now=51)[0].time_left(1, 51) == 70


def test_a_hosts_own_bots_and_voice_are_passed_again_after_a_save():
    def voice(match, action, rng):
        return attrs.evolve(action, words=f"Caw, {rng.random()}.")

    own = {"bots": {0: lambda view, actions, rng: ravens.Find(0, 2)}, "voice": voice}
    table = opened(ravens.GAME, prose(), **own)
    moved, news = table.tick(5)
    assert (moved.match.state.hoards[0], "| Caw, " in news[0].text) == (3, True)
    assert load_table(ravens.GAME, dump_table(table), **own).tick(5) == (moved, news)


def test_a_voice_cannot_change_the_move():
    plain = opened(ravens.GAME, prose(), bots=[0]).tick(5)
    for spoken in ravens.Rest(1), ravens.Fenrir(0), ravens.Find(0, 999):
        table = opened(ravens.GAME, prose(), bots=[0], voice=lambda *_, spoken=spoken: spoken)
        assert table.tick(5) == plain


def test_a_stand_ins_secret_follows_the_seed():
    def sheet(seed):
        match = rd.Match.start(roses.GAME, NAMES[:4], seed=seed)
        table, _ = Table.open(match, away=[1, 2, 3], now=0)
        return table.answer(0, match.legal_actions(0)[0], now=1, sure=True)[0].match.actions[1]

    assert sheet(1) == sheet(1)
    assert len({sheet(seed) for seed in range(6)}) > 3


def test_a_game_of_ones_own_is_hosted_to_its_end():
    table, rng = opened(PENNIES, players=2, bots=[1]), Random(1)
    while table.match.outcome is None:
        if 0 in table.match.awaiting:
            move = lab.random_bot(table.match.view(0), table.match.legal_actions(0), rng)
            table, news = table.answer(0, move, now=0)
        else:
            table, news = table.tick(table.due)
    assert PENNIES.prompt(table.match.view(None)) in news[-1].text


def test_the_lab_is_loaded_only_for_a_bot_and_needs_no_extra():
    program = """
import sys
import ritualdice as rd
from ritualdice.hosting import Table
match = rd.Match.start(rd.starboard.GAME, ["Ann", "Bo"], seed=1)
for bots in [], [0]:
    Table.open(match, bots=bots, now=0)
    print(*sorted({"ritualdice.lab", "joblib", "matplotlib", "tqdm"} & sys.modules.keys()))
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.splitlines() == ["", "ritualdice.lab"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": [4]}, "A seat in bots"),
        ({"bots": 2}, "bots must be a list of seats"),
        ({"bots": {1: "clever"}}, "must be a function"),
        ({"away": ["Bo"]}, "A seat in away"),
        ({"patience": 0}, "patience must be more than 0"),
        ({"pause": -1}, "pause must not be negative"),
        ({"pace": "1"}, "pace must be a number"),
        ({"time_left": float("nan")}, "time_left must be a number"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(rd.InvalidInput, match=cause):
        opened(ravens.GAME, **options)


def test_wrong_calls_are_refused():
    table = opened(starboard.GAME, bots=[3])
    calls = {
        "needs a seed": lambda: Table.open(rd.Match.start(starboard.GAME, NAMES[:2]), now=0),
        "A bot plays the seat of Di": lambda: table.answer(3, "place A", now=1),
        "cannot play for another": lambda: table.answer(1, starboard.Place(0, "A"), now=1),
        "seat must be": lambda: table.leave(None, now=1),
        "now must be a number": lambda: table.tick(None),
    }
    for cause, call in calls.items():
        with pytest.raises(rd.InvalidInput, match=cause):
            call()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save.update(format=99), "newer release"),
        (lambda save: save.update(game="roses"), "of the game 'roses'"),
        (lambda save: save.update(actions=3), "after 3 actions"),
        (lambda save: save.update(match=None), "saved without its match"),
        (lambda save: save.pop("table"), "not the save of a table"),
        (lambda save: save["table"].update(pause="5"), r"\$.table.pause"),
        (lambda save: save["table"].update(pause=-5), "negative"),
        (lambda save: save["table"].update(now=float("inf")), r"\$.table.now"),
        (lambda save: save["table"].update(told=True), r"\$.table.told"),
        (lambda save: save["table"].pop("now"), r"\$.table.now"),
        (lambda save: save["table"]["chairs"].pop(), "of 3 players"),
        (lambda save: save["table"]["chairs"][1].update(who="cat"), r"chairs\[1\].who"),
    ],
)
def test_a_damaged_save_says_where(damage, cause):
    save = json.loads(dump_table(opened(ravens.GAME, prose())))
    damage(save)
    with pytest.raises(rd.LoadError, match=cause):
        load_table(ravens.GAME, json.dumps(save))


def test_rows_that_an_edited_variant_plays_differently_are_refused():
    def generous(extra):
        def perform(state, action):
            after, events = ravens.GAME.perform(state, action)
            return attrs.evolve(after, pile=after.pile + extra), events

        return ravens.GAME.variant("generous", perform=perform)

    then, edited = generous(1), generous(2)
    table, _ = opened(then, prose()).answer(0, "find 1", now=1)
    rest = dump_table(table, with_match=False)
    assert load_table(then, rest, match=table.match) == table
    replayed = rd.Match.from_state(edited, prose(), seed=1).extend(table.match.actions)
    with pytest.raises(rd.LoadError, match="pile was 20, and is now 21"):
        load_table(edited, rest, match=replayed)


def test_a_save_survives_javascript_which_writes_whole_numbers_bare():
    table = opened(ravens.GAME, prose())
    assert load_table(ravens.GAME, dump_table(table).replace(".0,", ",")) == table
