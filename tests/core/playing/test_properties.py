"""A `Match` beside a plain model of one: a list of moves, and what each seat was told of them."""

import functools
from random import Random
from typing import NamedTuple

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import ritualdice as rd
from ritualdice import polaris, ravens, roses, starboard
from ritualdice._core import Say, unfold
from tests.support import NAMES, each_game

SEATS = range(4)


def part_of_the_game(state):
    """What the hosting guide says that a ticket is for."""
    match state:
        case starboard.State():
            return state.turns
        case ravens.State():
            return state.round
        case roses.State():
            return bool(state.makers), state.tales, hasattr(state.phase, "dispute")
        case polaris.State():
            return state.scenes, hasattr(state.phase, "conflict")


@functools.lru_cache(maxsize=4)
def replay(game, names, log):
    states, told = [game.new_game(names, game.recommended(4))], []
    for action in log:
        state, events = unfold(game, states[-1], action)
        states.append(state)
        told.append(events)
    return states, told


class Question(NamedTuple):
    seat: int
    ticket: str
    told: list
    """What each action had told the seat."""


class Table(RuleBasedStateMachine):
    """The model is `first` and `log`. All else is worked out again from them with `Game.step`."""

    def __init__(self, game):
        super().__init__()
        self.game, self.log, self.questions = game, [], []
        self.clients = {seat: (None, []) for seat in (1, None)}

    @initialize(seed=st.integers(0, 99), moves=st.integers(0, 40))
    def begin(self, seed, moves):
        self.names, self.rng = list(NAMES[:4]), Random(seed)
        self.match = rd.Match.start(self.game, self.names, rules=self.game.recommended(4))
        self.play(moves)

    def replay(self, names):
        return replay(self.game, tuple(names), tuple(self.log))

    def told(self, seat):
        """By action, under names that never change."""
        return [[e for e in events if seat in e.audience] for events in self.replay(NAMES[:4])[1]]

    def do(self, action):
        self.match = self.match.play(action)
        self.log.append(action)

    @rule(moves=st.integers(1, 6))
    def play(self, moves):
        for _ in range(moves):
            if due := self.game.chance(self.match.state):
                self.do(due.sample(self.rng))
            elif listed := [a for seat in SEATS for a in self.match.legal_actions(seat)]:
                verb = self.rng.choice(list(dict.fromkeys(map(type, listed))))
                self.do(self.rng.choice([a for a in listed if type(a) is verb]))

    @rule(seat=st.sampled_from(SEATS), words=st.sampled_from(["Hm.", "Ha!"]))
    def talk(self, seat, words):
        if self.game.check(self.match.state, say := Say(seat, words=words)) is None:
            self.do(say)

    @precondition(lambda self: self.log)
    @rule(moves=st.integers(1, 4))
    def take_back(self, moves):
        del self.log[-moves:]
        self.match = self.match.at(len(self.log))

    @rule(seat=st.sampled_from(SEATS))
    def rename(self, seat):
        self.names[seat] += "a"
        self.match = self.match.renamed(seat, self.names[seat])

    @rule()
    def save_and_load(self):
        loaded = rd.load_match(self.game, rd.dump_match(self.match))
        assert loaded == self.match
        self.match = loaded

    @rule(seat=st.sampled_from(SEATS))
    def ask(self, seat):
        self.questions.append(Question(seat, self.match.ticket(seat), self.told(seat)))

    @invariant()
    def the_match_is_its_moves(self):
        assert self.match.actions == tuple(self.log)
        assert self.match.state == self.replay(self.names)[0][-1]

    @invariant()
    def a_ticket_is_good_until_its_seat_acts_its_story_changes_or_that_part_is_over(self):
        parts = list(map(part_of_the_game, self.replay(self.names)[0]))
        for seat, ticket, told in self.questions[-3:]:
            since = [a for a in self.log[len(told) :] if getattr(a, "seat", None) == seat]
            say = Say(seat, words="Hm.")
            is_good = (
                self.told(seat)[: len(told)] == told
                and all(type(action) is Say and action != say for action in since)
                and len({*parts[len(told) :]}) == 1
            )
            try:
                self.match.play(say, expect=ticket)
            except rd.StaleAction:
                assert not is_good
            except rd.IllegalAction:
                assert is_good
            else:
                assert is_good

    @invariant()
    def a_client_that_follows_its_cursor_holds_the_whole_story(self):
        told = [event for events in self.replay(self.names)[1] for event in events]
        for seat, (cursor, held) in self.clients.items():
            sent = self.match.snapshot(seat, since=cursor)
            story = held[: sent["keep"]] + [event["text"] for event in sent["events"]]
            assert story == [self.game.narrate(e, self.names) for e in told if seat in e.audience]
            self.clients[seat] = sent["cursor"], story


@each_game
def test_a_match_agrees_with_its_model(game):
    few = settings(max_examples=settings().max_examples // 6, stateful_step_count=15)
    run_state_machine_as_test(lambda: Table(game), settings=few)


def played(match, script):
    for seat, text in (step.split(maxsplit=1) for step in script.split(";")):
        if seat == "dice":
            match = match.play(rd.Rolled(tuple(map(int, text.split()))))
        else:
            match = match.play(match.game.parse_action(match.view(int(seat)), text))
    return match


def test_a_cursor_sends_only_what_is_new_and_everything_after_a_change():
    start = rd.Match.start(starboard.GAME, ["Ann", "Bo"])
    match = played(start, "0 place A")
    cursor = match.snapshot(1)["cursor"]

    def news(match, seat=1):
        sent = match.snapshot(seat, since=cursor)
        return sent["keep"], [event["number"] for event in sent["events"]]

    assert (news(match), news(played(match, "1 place C"))) == ((1, []), (1, [1]))
    assert news(start) == (0, [])
    assert news(played(start, "0 place B")) == news(match.renamed(0, "Al")) == (0, [0])
    assert news(match, seat=0) == (0, [0])
    assert played(match, "1 place C").snapshot(1, since=match.cursor(1))["keep"] == 1
    with pytest.raises(rd.InvalidInput, match="must be a cursor"):
        match.snapshot(1, since=match.ticket(1))


@pytest.mark.parametrize("priestess", [None, "Ann", "Al"])
def test_a_rename_leaves_other_seats_tickets_good(priestess):
    match = rd.Match.start(roses.GAME, NAMES[:4])
    match = match.play(attrs.evolve(match.legal_actions(0)[0], priestess=priestess))
    action = match.legal_actions(1)[0]
    assert match.renamed(0, "Al").play(action, expect=match.ticket(1)).awaiting == (2, 3)


def test_so_it_does_when_a_knight_has_left_or_a_name_is_also_a_space():
    match = rd.Match.start(polaris.GAME, NAMES[:4], rules=polaris.GAME.recommended(4))
    match = played(match, "0 enlist novice; 0 retire")
    knight = match.state.departed[0].knight
    assert match.renamed(0, knight).ticket(1) == match.ticket(1)
    match = played(rd.Match.start(starboard.GAME, ["A", "Bo"]), "0 place A")
    assert match.renamed(0, "Ann").ticket(1) == match.ticket(1)


def test_a_cursor_notices_that_only_a_priestesss_name_was_taken_back():
    start = rd.Match.start(roses.GAME, NAMES[:4])
    one, other = (attrs.evolve(start.legal_actions(0)[0], priestess=name) for name in "XY")
    cursor = start.play(one).snapshot(1)["cursor"]
    assert start.play(other).snapshot(1, since=cursor)["keep"] == 0


def test_a_ticket_from_one_conflict_is_no_good_in_the_scenes_next():
    knight = polaris.new_knight("Vega", ice=1, light=1, techniques=["Musician"])
    scene = polaris.position({"Ann": knight, "Bo": None, "Cy": None, "Di": None}, scene=0)
    first = played(rd.Match.from_state(polaris.GAME, scene), "0 declare")
    second = played(played(first, "0 settle; 2 settle"), "0 declare")
    assert second.state.phase == first.state.phase
    with pytest.raises(rd.StaleAction, match="That part of the game is over"):
        second.play(Say(1, words="Late."), expect=first.ticket(1))


def test_a_double_click_says_a_thing_once():
    match = rd.Match.start(roses.GAME, NAMES[:4])
    ticket, say = match.ticket(0), Say(0, words="Ha!")
    match = match.play(say, expect=ticket)
    with pytest.raises(rd.StaleAction, match="Ann has said that already"):
        match.play(say, expect=ticket)
    match = match.play(attrs.evolve(say, words="Ho!"), expect=ticket)
    assert match.play(say, expect=match.ticket(0)).action_count == 3


def test_the_next_game_may_have_other_switches():
    match = rd.Match.start(polaris.GAME, NAMES[:4])
    three = match.next_game(seed=1, players=NAMES[:3], rules=polaris.Rules(seating="gm"))
    assert (three.players, three.state.rules.seating) == (NAMES[:3], "gm")
    pair = rd.Match.start(ravens.GAME, NAMES[:2], rules=ravens.GAME.recommended(2), seed=1)
    while not pair.outcome:
        pair = pair.play(ravens.stand_in(pair.state, pair.awaiting[0], Random(0)))
    flock = pair.next_game(seed=2, players=NAMES[:12], rules=ravens.GAME.recommended(12))
    assert flock.legal_actions(flock.awaiting[0]) == (ravens.Lay(flock.awaiting[0], 48),)
    with pytest.raises(rd.InvalidInput, match="needs its own Rules"):
        pair.next_game(seed=2, rules=roses.Rules())
