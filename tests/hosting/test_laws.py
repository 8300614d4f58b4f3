"""A state machine moves the clock, drops players and restarts, and the referee watches."""

import functools
import importlib
from pathlib import Path
from random import Random

import attrs
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses
from ritualdice._core import Say
from ritualdice.hosting import _call, _news, _room
from ritualdice.hosting._games import polaris as polaris_manners
from ritualdice.hosting._games import ravens as ravens_manners
from ritualdice.hosting._games import roses as roses_manners
from tests.support import NAMES, each_game

from .referee import PATIENCE, PAUSE, Referee

COOKBOOK = Path(__file__).parents[2] / "docs" / "cookbook"
RECIPES = [
    game
    for name in rd.GAMES
    for path in sorted(COOKBOOK.glob(f"{name}_*.py"))
    for game in vars(importlib.import_module(path.stem)).values()
    if isinstance(game, rd.Game) and game.name != name
]
NUMBERS = st.integers(0, 59)
"""Enough to choose evenly among up to six."""


def quick_bot(game):
    """A variant's own sensible bot may search, and nobody here need play as well as that."""
    return functools.partial(lab.sensible_bot(rd.GAMES[game.base]))  # Or the lab would swap it.


@functools.cache
def openings(game, players):
    """The start of a game between bots, and where it first came to each of its phases."""
    rules, rng, bot = game.recommended(players), Random(players), quick_bot(game)
    if game.base == "polaris" and players % 2:
        rules = attrs.evolve(rules, scene_limit=2)
    match, found = rd.Match.start(game, NAMES[:players], rules=rules, seed=players), {}
    while match.awaiting and match.action_count < 150:
        found.setdefault(type(match.state.phase), match.state)
        match = match.play(lab.bot_action(match, dict.fromkeys(range(players), bot), rng))
    return list(found.values())


class Evening(RuleBasedStateMachine):
    def __init__(self, game, phase):
        super().__init__()
        self.game, self.phase, self.bot = game, phase, quick_bot(game)

    @initialize(rng=st.integers(0, 9999).map(Random))
    def sit_down(self, rng):
        players = rng.choice([count for count in self.game.player_counts if 3 <= count <= 5])
        states = [s for s in openings(self.game, players) if isinstance(s.phase, self.phase)]
        match = rd.Match.from_state(self.game, rng.choice(states), seed=rng.randrange(99))
        bots = rng.sample(range(players), rng.randrange(players))
        self.rng, self.referee = (
            rng,
            Referee(match, dict.fromkeys(bots, self.bot), pace=rng.choice([0, 1])),
        )

    def person(self, number):
        return self.referee.people[number % len(self.referee.people)]

    @rule(moves=st.integers(1, 6))
    def play(self, moves):
        referee, rng = self.referee, self.rng
        for _ in range(moves):
            match, due = referee.table.match, referee.table.due
            if awaited := sorted(referee.present & set(match.awaiting)):
                seat = rng.choice(awaited)
                actions = match.legal_actions(seat)
                choice = self.bot(match.view(seat), actions, rng)
                referee.answer(choice if rng.random() < 0.7 else rng.choice(actions))
            elif due is not None:
                referee.wait(due - referee.now)

    @rule(number=NUMBERS)
    def act_on_a_whim(self, number):
        if actions := self.referee.table.match.legal_actions(self.person(number)):
            self.referee.answer(self.rng.choice(actions))

    @rule(number=NUMBERS)
    def vote_to_stop(self, number):
        match = self.referee.table.match
        for action in match.legal_actions(self.person(number)):
            if isinstance(action, polaris.Stop):
                self.referee.answer(action)

    @rule()
    def talk(self):
        """Mostly it is someone whose clock runs, and who speaks just before it runs out."""
        referee, rng = self.referee, self.rng
        seat = rng.choice(referee.people + 9 * sorted(referee.timed()))
        for _ in range(rng.choice([1, 4, 4])):
            say = Say(seat, words=f"Hear me, at {referee.now}.")
            if not self.game.check(referee.table.match.state, say):
                referee.answer(say)
            referee.wait(rng.choice([1, *[PATIENCE - 10] * 5]))

    @rule(seconds=st.sampled_from([0, 1, PAUSE - 1, PATIENCE // 2, PATIENCE, 5 * PATIENCE]))
    def wait(self, seconds):
        self.referee.wait(seconds)

    @rule(times=st.integers(1, 3))
    def wait_until_due(self, times):
        for _ in range(times):
            if (due := self.referee.table.due) is not None:
                self.referee.wait(due - self.referee.now)

    @rule(name=st.sampled_from(["leave", "come_back", "come_back", "go_on"]), number=NUMBERS)
    def come_and_go(self, name, number):
        self.referee.call(name, self.person(number))

    @rule(number=NUMBERS)
    def all_leave_and_one_returns(self, number):
        for seat in sorted(self.referee.present):
            self.referee.call("leave", seat)
        self.referee.wait(PATIENCE)
        self.referee.call("come_back", self.person(number))

    @rule(number=NUMBERS, is_writing=st.sampled_from([True, True, False]))
    def hold(self, number, is_writing):
        self.referee.call("hold", self.person(number), is_writing)

    @rule(number=NUMBERS)
    def change_the_story(self, number):
        table = self.referee.table
        if number % 4 == 3 and table.bots:
            self.referee.call("take_seat", table.bots[0], "Latecomer")
        elif table.can_take_back(self.person(number)):
            self.referee.call("take_back", self.person(number))

    @rule(down=st.sampled_from([0, 7, 9 * PATIENCE]))
    def restart(self, down):
        self.referee.restart(down)


def run(game, examples, phase=object):
    """The number of examples grows with the profile's, as in a soak."""
    examples = examples * settings().max_examples // 50
    chosen = settings(
        max_examples=examples,
        stateful_step_count=20,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(lambda: Evening(game, phase), settings=chosen)


@each_game
def test_a_table_keeps_the_laws(game):
    run(game, examples=15)


@pytest.mark.parametrize(
    ("game", "phase"),
    [
        (ravens.GAME, ravens.Voting),
        (polaris.GAME, polaris.Resting),
        (polaris.GAME, polaris.Playing),
    ],
)
def test_a_table_keeps_the_laws_in_votes_and_free_play(game, phase):
    run(game, examples=12, phase=phase)


@pytest.mark.parametrize("game", RECIPES, ids=repr)
def test_a_table_keeps_the_laws_under_a_house_rule(game):
    run(game, examples=3)


def waits_only_for_a_real_chance(self, match, view, room):
    present = room.seats("present")
    return any(type(a) is roses.DrawRose for seat in present for a in match.legal_actions(seat))


def tells_everyone(match, since, first, people, by_stand_in=False):
    told = _news.story(match, since, first, people, by_stand_in)
    return [attrs.evolve(message, seat=None) for message in told]


def has_no_secrets_to_tell(match, since, first, people, by_stand_in=False):
    return _news.story(match, since, first, (), by_stand_in)


def moves_in_an_empty_room(room, awaited, bots_due=_room.Room.bots_due):
    return bots_due(room, awaited) if room.seats("present") or not awaited else room.chance_at


def forgets_its_hold(room, now, awaited, at=_room.Room.at):
    return attrs.evolve(at(room, now, awaited), held_until=None)


Room, RAVENS, POLARIS = _room.Room, ravens_manners._Manners, polaris_manners._Manners
FAULTS = {
    "downtime is charged": (1, "ravens", Room, "resumed", lambda r, now: attrs.evolve(r, now=now)),
    "talk never runs out": (1, "ravens", _room, "_MOST_PATIENCE", 99),
    "free play is timed": (1, "polaris", POLARIS, "is_free_play", lambda *_: False),
    "a hold never ends": (2, "ravens", Room, "at", forgets_its_hold),
    "nobody is timed out": (2, "roses", _call.Call, "go_away", lambda *_, **__: None),
    "stand-ins vote their own way": (3, "ravens", RAVENS, "vote", lambda *_: None),
    "a campaign ends anyway": (3, "polaris", POLARIS, "ends_campaign", lambda *_: False),
    "bots play on alone": (4, "ravens", Room, "bots_due", moves_in_an_empty_room),
    "a pause tells": (5, "roses", roses_manners._Manners, "pauses", waits_only_for_a_real_chance),
    "a secret is posted": (5, "roses", _call, "story", tells_everyone),
    "a secret is lost": (6, "starboard", _call, "story", has_no_secrets_to_tell),
    "a question is lost": (6, "starboard", _call, "questions", lambda *_: ()),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_machine_finds_a_planted_fault(fault, monkeypatch):
    number, game, *patch = FAULTS[fault]
    monkeypatch.setattr(*patch)
    phases = {"stand-ins vote their own way": ravens.Voting, "free play is timed": polaris.Playing}
    phase = phases.get(fault, polaris.Resting if game == "polaris" else object)
    with pytest.raises(AssertionError, match=f"Law {number}"):
        run(rd.GAMES[game], examples=200, phase=phase)
