"""The host of one person's game against bots."""

import functools
from random import Random
from typing import Any, Literal

from typing_extensions import TypedDict

import ritualdice as rd
from ritualdice import lab
from ritualdice_examples.manners import best_bot, in_company, would_rush
from ritualdice_examples.page_data import (
    About,
    Setup,
    Update,
    about_game,
    action_for,
    rules_html,
    setup_for,
    update_for,
)
from ritualdice_examples.voices import Voices

GAMES: dict[str, rd.AnyGame] = dict(rd.GAMES)
"""The games that a page may ask for. A recipe adds its variant."""


class Change(TypedDict):
    """The table after a change, with what only a game against bots has."""

    update: Update
    bots: Literal["idle", "ready", "pausing", "waiting"]
    """Whether a bot wants to play, and whether it gives the person a moment or waits to be told."""
    can_take_back: bool
    save: str
    """The whole match, with every secret."""


class Played(TypedDict):
    """A move was played, or else it has a warning and waits to be confirmed."""

    change: Change | None
    warning: str | None


class TakenBack(TypedDict):
    """The table before the person's last move, and the words that went with that move."""

    change: Change
    words: str


class Hint(TypedDict):
    """What a bot would do in the person's place. No answer means that it would wait."""

    answer: dict[str, Any] | None
    text: str
    """The answer as it is typed."""


class Host:
    """Keeps the match. Each change has the events after the cursor `since`."""

    match: rd.AnyMatch
    seat: int

    def __init__(self, name: str) -> None:
        self.name, self.rng, self.strong = name, Random(), False
        self.voices = Voices(self.rng)
        self.wanted: rd.BaseAction | None = None
        self.offered: set[rd.BaseAction] = set()
        self.declined: set[rd.BaseAction] = set()
        self.verbs_let_go: set[type] = set()

    @property
    def game(self) -> rd.AnyGame:
        return GAMES[self.name]

    def about(self) -> About:
        return about_game(self.game)

    def setup(self, players: int) -> Setup:
        return setup_for(self.game, players)

    def rules(self, switches: dict[str, Any] | None = None) -> str:
        """How to play under these switches, or else under those of the match."""
        if switches is None:
            return rules_html(self.game, self.match.state.rules)
        return rules_html(self.game, rd.from_data(switches, self.game.rules_type))

    def start(self, players: list[str], seat: int, rules: dict[str, Any], strong: bool) -> Change:
        switches = rd.from_data(rules, self.game.rules_type)
        match = rd.Match.start(self.game, players, rules=switches, seed=rd.new_seed())
        return self._sit(match, seat, strong)

    def players_in(self, save: str) -> list[str]:
        return list(self._opened(save).players)

    def resume(self, save: str, seat: int, strong: bool = False) -> Change:
        return self._sit(self._opened(save), seat, strong)

    def next_game(self) -> Change:
        return self._sit(self.match.next_game(seed=rd.new_seed()), self.seat, self.strong)

    def play(
        self, answer: str | dict[str, Any], words: str, ticket: str, sure: bool, since: str
    ) -> Played:
        """Play a typed line, or an answer to the menu."""
        action = action_for(self.match, self.seat, answer, words)
        after = self.match.play(action, expect=ticket)
        if not sure and (warning := self.match.game.warning(self.match.view(self.seat), action)):
            return Played(change=None, warning=warning)
        self.match = after
        return Played(change=self._change(since), warning=None)

    def let_bots_play(self, since: str) -> Change:
        """Play the one action that a bot wants to. The person lets go what it waited for."""
        if self.wanted is not None:
            self.declined |= self.offered
            if self.seat not in self.match.awaiting:
                self.verbs_let_go.update(map(type, self.offered))
            self.match = self.match.play(self.voices.voiced(self.match, self.wanted))
        return self._change(since)

    def take_back(self) -> TakenBack:
        """Go back to just before the person's last action."""
        if (last := self._last_own()) is None:
            raise rd.InvalidInput("You have no move to take back.")
        words = getattr(self.match.actions[last], "words", "")
        return TakenBack(change=self._sit(self.match.at(last), self.seat, self.strong), words=words)

    def hint(self) -> Hint:
        view, actions = self.match.view(self.seat), self.match.legal_actions(self.seat)
        bot = in_company(best_bot(self.game), self.match, ())
        if not actions or (action := bot(view, actions, self.rng)) is None:
            return Hint(answer=None, text="")
        return Hint(answer=rd.to_data(action), text=self.match.game.format_action(view, action))

    def _opened(self, save: str) -> rd.AnyMatch:
        match = rd.load_match(self.game, save)
        if match.seed is None:
            raise rd.InvalidInput("That game is played with real dice, and this table has none.")
        return match.extend([])

    def _last_own(self) -> int | None:
        seats = [getattr(action, "seat", None) for action in self.match.actions]
        return max((n for n, seat in enumerate(seats) if seat == self.seat), default=None)

    def _sit(self, match: rd.AnyMatch, seat: int, strong: bool) -> Change:
        match.view(seat)  # This refuses a seat that the table lacks, before anything has changed.
        self.match, self.seat, self.strong, self.declined = match, seat, strong, set()
        return self._change(None)

    def _change(self, since: str | None) -> Change:
        match, seat = self.match, self.seat
        others = [other for other in range(len(match.players)) if other != seat]
        bot = in_company((best_bot if self.strong else lab.sensible_bot)(self.game), match, [seat])
        self.wanted = wanted = lab.bot_action(match, dict.fromkeys(others, bot), self.rng)
        chances = set(match.legal_actions(seat))
        self.declined &= chances
        is_rushed = wanted is not None and would_rush(match, wanted, seat)
        self.offered = chances - self.declined if is_rushed else set()
        return Change(
            update=update_for(match, seat, since),
            bots=self._bots(),
            can_take_back=self._last_own() is not None,
            save=rd.dump_match(match),
        )

    def _bots(self) -> Literal["idle", "ready", "pausing", "waiting"]:
        """A kind of chance out of turn stops the bots once. After that they only pause for it."""
        if not self.offered:
            return "idle" if self.wanted is None else "ready"
        is_known = self.verbs_let_go.issuperset(map(type, self.offered))
        return "pausing" if is_known and self.seat not in self.match.awaiting else "waiting"


@functools.cache
def host_of(name: str) -> Host:
    """Each table on a page has a host of its own."""
    return Host(name)
