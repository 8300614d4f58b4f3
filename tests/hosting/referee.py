"""The six laws of a table, checked on each call from outside, with a stopwatch and a notebook."""

from collections import Counter, defaultdict
from random import Random

import ritualdice as rd
from ritualdice import polaris, ravens
from ritualdice._core import Say
from ritualdice.hosting import Table, dump_table, load_table

PATIENCE, PAUSE = 100, 4
MOST_IN_A_CALL = 50


def law(number, holds, what):
    assert holds, f"Law {number}: {what}"


class Referee:
    """Makes each call on a table and on its reloaded twin, and counts the host's time up."""

    def __init__(self, match, bots, pace):
        self.game, self.now, self.minds = match.game, 0, bots
        self.bots, self.left, self.late = set(bots), set(), set()
        self.spent, self.silent = Counter(), Counter()  # Since the question, and since own talk.
        self.held = {}  # For how long each seat has held the bots.
        self.calm = 0  # The time since the last move, or None if the people have waived the pause.
        self.has_waived = False  # Whether anyone has told the bots to go on, since the last move.
        self.heard, self.asked = defaultdict(list), {}
        self.first_scene = getattr(match.state, "scenes", None)
        self.table, news = Table.open(
            match, bots=bots, patience=PATIENCE, pause=PAUSE, pace=pace, now=0
        )
        self.votes = self._votes_at(match.state)
        self._follow(match, None, news)

    @property
    def people(self):
        return [seat for seat in range(len(self.table.match.players)) if seat not in self.bots]

    @property
    def present(self):
        return set(self.people) - self.left - self.late

    def timed(self):
        awaited = set(self.table.match.awaiting)
        return self.present & awaited if self.present - awaited else set()

    def time_left(self, seat):
        return min(PATIENCE - self.silent[seat], 3 * PATIENCE - self.spent[seat])

    def wait(self, seconds):
        for seat in self.timed():
            self.spent[seat] += seconds
            self.silent[seat] += seconds
        self.held = {seat: time + seconds for seat, time in self.held.items()}
        self.calm = None if self.calm is None else self.calm + seconds
        self.now += seconds
        self.call("tick")

    def restart(self, down):
        loaded = load_table(self.game, dump_table(self.table), bots=self.minds)
        law(6, loaded == self.table, "a save is not the table")
        self.now += down
        self.table = loaded.resume(self.now)
        self._check_clocks()

    def answer(self, action):
        match, seat = self.table.match, action.seat
        ticket, line = match.ticket(seat), self.game.format_action(match.view(seat), action)
        self.call("answer", seat, line, ticket=ticket, sure=True)
        try:
            self.table.answer(seat, action, now=self.now, ticket=ticket, sure=True)
        except rd.StaleAction:
            return
        except rd.IllegalAction:
            pass
        law(6, False, "a ticket was good twice")

    def call(self, name, *arguments, **options):
        before, seat = self.table, arguments[0] if arguments else None
        twin = load_table(
            self.game, dump_table(before, with_match=False), match=before.match, bots=self.minds
        )
        self.table, news = result = getattr(before, name)(*arguments, now=self.now, **options)
        again = getattr(twin, name)(*arguments, now=self.now, **options)
        law(6, again == result, "a reloaded table went on differently")

        is_holding = name == "hold" and seat in self.table.holding and seat not in before.holding
        if name == "leave":
            self.left.add(seat)
            self.late.discard(seat)
        elif name != "tick" and (name != "hold" or self._told(news, seat, "is back")):
            self._arrive(seat)
        if name == "go_on":
            self.calm, self.has_waived = None, True
        if is_holding:
            self.held[seat] = 0
            is_told = self._told(news, seat, "is writing")
            law(2, is_told or not self.bots, "nobody was told who holds the bots")
        match = before.match
        if name == "take_seat":
            match = match.renamed(seat, self.table.match.players[seat])
        if name in ("take_seat", "take_back"):
            match = self._rewritten(match, name, seat)
        self._follow(match, seat if name == "answer" else None, news)

    def _told(self, news, seat, what):
        sentence = f"{self.table.match.players[seat]} {what}"
        return any(message.seat is None and sentence in message.text for message in news)

    def _arrive(self, seat):
        if seat not in self.present:
            self.calm = None  # A pause that began without them need not begin again.
        if seat in self.late:
            self.silent[seat] = 0
        for seats in self.bots, self.left, self.late:
            seats.discard(seat)

    def _rewritten(self, match, name, seat):
        """What was told before a take-back or a rename is not told again."""
        if name == "take_back":
            match, self.calm = self.table.match, 0
            self.spent.clear()
            self.silent.clear()
            self.votes = self._votes_at(match.state)
        for listener in None, *self.people:
            if (listener, name) != (seat, "take_seat"):
                self.heard[listener] = self._story(match, listener)
        self.asked = {s: self.game.prompt(match.view(s)) for s in self.asked if name == "take_seat"}
        return match

    def _votes_at(self, state):
        if not isinstance(phase := state.phase, ravens.Voting):
            return {}
        return {s: s in phase.again for s in self.people if s not in phase.undecided}

    def _follow(self, match, answerer, news):
        """Go through the call's actions one at a time, and then look at the table that it gave."""
        state, moves = match.state, 0
        actions = list(self.table.match.actions_since(match.action_count))
        if answerer is not None:
            state = self._step(state, actions, by_person=True)
        self._time_out(state, news)
        while actions:
            state, moves = self._step(state, actions, by_person=False), moves + 1
        law(4, moves <= MOST_IN_A_CALL, "one call played too many moves")
        if not self.present or self.table.match.outcome:
            law(4, self.table.due is None, "a table that is empty or over has something due")
        self._check_clocks()
        self._check_progress()
        if moves or answerer is not None:
            self._check_timing(is_fresh=self.calm == 0 and type(self.last) is not Say)
        self._check_news(news)

    def _time_out(self, state, news):
        awaited = set(self.game.awaiting(state))
        timed = self.present & awaited if self.present - awaited else set()
        late = {seat for seat in timed if self.time_left(seat) <= 0}
        gone = set(self.table.away) - self.left - self.late
        law(1, gone <= late, "someone lost their seat with time in hand")
        law(2, gone == late, "someone is out of time, and not away")
        law(2, all(self._told(news, seat, "has run out") for seat in late), "nobody was told")
        self.late |= late
        law(2, set(self.table.away) == self.late | self.left, "someone is away who came back")

    def _step(self, state, actions, by_person):
        game, self.last = self.game, actions[0]
        action, after = actions[0], game.apply(state, actions.pop(0))
        while actions and isinstance(actions[0], rd.Rolled):
            after = game.apply(after, actions.pop(0))
        seat, awaited = action.seat, set(game.awaiting(state))
        if not by_person:
            self._check_unmanned(state, action, after)
        if type(action) is Say:
            self.silent[seat] = 0
            if isinstance(state.phase, polaris.Playing):
                self.spent[seat] = 0
            return after
        same = awaited & set(game.awaiting(after)) - {seat}
        for other in range(len(state.players)):
            if other not in same or type(state.phase) is not type(after.phase):
                self.spent[other] = self.silent[other] = 0
        if by_person and isinstance(action, ravens.Again | ravens.Ragnarok):
            self.votes[seat] = isinstance(action, ravens.Again)
        if isinstance(state.phase, ravens.Voting) and not isinstance(after.phase, ravens.Voting):
            self._check_vote(state, action, after)
        self.calm, self.has_waived = 0, False
        return after

    def _check_unmanned(self, state, action, after):
        game = self.game
        is_up_to_people = self.present & set(game.awaiting(state))
        law(4, self.present, "a move was played with nobody present")
        law(3, action.seat not in self.present, "a move was played for someone who is here")
        is_vote = isinstance(action, ravens.Again | ravens.Ragnarok | polaris.Stop)
        if is_vote or action.seat not in self.bots:
            law(3, not is_up_to_people, "a vote or a stand-in did not wait for the people")
        law(3, not isinstance(action, ravens.Fenrir), "a bot called Fenrir")
        if game.base == "polaris":
            law(3, not (self.late and game.outcome(after)), "a campaign ended without someone")
            is_first = isinstance(action, polaris.Frame) and state.scenes == self.first_scene
            if is_first and isinstance(state.phase, polaris.Resting) and not self.has_waived:
                chances = [a for seat in is_up_to_people for a in game.legal_actions(state, seat)]
                could_enlist = polaris.Enlist in map(type, chances)
                law(3, not could_enlist, "a bot framed before all could enlist")
        is_own_sheet = game.base == "polaris" and isinstance(state.phase, polaris.Resting)
        out_of_turn = self.present - is_up_to_people
        if not is_own_sheet and any(game.legal_actions(state, seat) for seat in out_of_turn):
            law(5, self.calm is None or self.calm >= PAUSE, "a bot left a person no chance")

    def _check_vote(self, state, action, after):
        votes, self.votes = list(self.votes.values()), {}
        if votes and isinstance(action, ravens.Again | ravens.Ragnarok):
            rule = {"all": all, "any": any, "majority": lambda v: sum(v) > len(v) / 2}
            is_carried = rule[state.rules.another_round](votes)
            law(3, (after.round > state.round) == is_carried, "the people were outvoted")

    def _check_clocks(self):
        table, timed = self.table, self.timed()
        for seat in range(len(table.match.players)):
            left = max(self.time_left(seat), 0) if seat in timed else None
            law(1, table.time_left(seat, self.now) == left, "a clock is not as the stopwatch")
            if left is not None:
                law(2, table.due is not None and table.due <= self.now + left, "no tick is due")
        self.held = {seat: time for seat, time in self.held.items() if seat in table.holding}
        for time in self.held.values():
            is_short = table.due is not None and time + table.due - self.now <= PATIENCE
            law(2, is_short, "a hold outlasts the patience")

    def _check_progress(self):
        """If the game waits on nobody who is here, a move comes soon, or the table says why not."""
        table, awaited = self.table, set(self.table.match.awaiting)
        if self.present and awaited and not awaited & self.present and not table.holding:
            is_soon = table.due is not None and table.due <= self.now + PAUSE
            law(3, is_soon or (self.late and table.resting), "the table waits for an empty chair")

    def _check_timing(self, is_fresh):
        """A table with other secrets gives its bots their chance at the same time."""
        table, game = self.table, self.game
        if is_fresh and table.match.awaiting and not table.holding and not table.resting:
            state = game.resample(table.match.view(None), Random(self.now))
            other = rd.Match.from_state(game, state, seed="other")
            twin, _ = Table.open(
                other, bots=table.bots, away=table.away, pause=PAUSE, pace=1, now=self.now
            )
            if twin.bots_due is not None and twin.bots_due > self.now + 1:
                law(5, table.bots_due == twin.bots_due, "the bots' time rests on a secret")
            elif table.bots_due is not None:
                law(5, table.bots_due <= self.now + 1, "the bots' time rests on a secret")

    def _story(self, match, seat):
        """What only this seat is told, or for None what everyone is."""
        events = [e for e in match.events(seat) if seat is None or None not in e.audience]
        told = [self.game.describe(event, match.players) for event in events]
        public = () if seat is None else self._story(match, None)
        return [text for text in told if text not in public]

    def _check_news(self, news):
        match = self.table.match
        for message in news:
            law(6, message.seat not in self.bots, "a bot was sent a message")
            if message.kind == "story":
                self.heard[message.seat].append(message.text.partition("\n  | ")[0])
            elif message.kind == "question" and message.seat is not None:
                self.asked[message.seat] = message.text
            elif message.kind == "question":
                is_public = message.text == self.game.prompt(match.view(None))
                law(5, is_public, "everyone was told what a spectator is not")
        if news:
            public = self._story(match, None)
            law(5, set(self.heard[None]) <= set(public), "everyone was told a secret")
            law(6, self.heard[None] == public, "the story was not told whole and once")
            for seat in self.people:
                own = [text for text in self.heard[seat] if text not in public]
                law(6, own == self._story(match, seat), "a seat's story was not whole and once")
        for seat in self.present & set(match.awaiting):
            is_asked = self.asked.get(seat) == self.game.prompt(match.view(seat))
            law(6, is_asked, "a seat was not told its question")
