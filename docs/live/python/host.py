"""The host of one person's game against bots."""

import functools
from random import Random
from typing import Any, Literal, TypeAlias

import attrs
from typing_extensions import TypedDict

import ritualdice as rd
from ritualdice import lab
from ritualdice.hosting import Message, Table
from ritualdice_examples.page_data import (
    About,
    Hint,
    Setup,
    StoryPage,
    Update,
    about_game,
    action_for,
    hint_for,
    rules_html,
    setup_for,
    story_page,
    update_for,
)
from ritualdice_examples.voices import voice

GAMES: dict[str, rd.AnyGame] = dict(rd.GAMES)
"""The games that a page may ask for. A recipe adds its variant."""

PACE, PAUSE = 1, 2
"""The table's two waits, on a clock of our own. The page decides how long each really lasts."""

Bots: TypeAlias = Literal["idle", "ready", "pausing", "waiting"]


class Change(TypedDict):
    """The table after a change, with what only a game against bots has."""

    update: Update
    bots: Bots
    """Whether a bot wants to play, and whether it gives the person a moment or waits to be told."""
    notice: str
    """The table's word to the person, for as long as it holds."""
    can_take_back: bool
    save: str
    """The whole match, with every secret."""
    defaults: dict[str, Any]
    """The switches that a new game would have."""


class Played(TypedDict):
    """A move was played, or else it has a warning and waits to be confirmed."""

    change: Change | None
    warning: str | None


class TakenBack(TypedDict):
    """The table before the person's last move, and that move."""

    change: Change
    action: dict[str, Any]


@attrs.frozen
class _Moment:
    """A table, the news that came with it, and the time on its clock."""

    table: Table
    news: tuple[Message, ...]
    now: float = 0
    let_go: frozenset[Any] = frozenset()
    """The chances that the person has already seen, and let go."""


class Host:
    """Keeps the table. Each change has the events after the cursor `since`."""

    seat: int
    _present: _Moment
    _coming: _Moment | None
    """The table after the bots' next move, if they want to make one."""

    def __init__(self, name: str) -> None:
        self.name, self.rng, self._notice = name, Random(), ""
        self._verbs_let_go: set[type] = set()

    @property
    def game(self) -> rd.AnyGame:
        return GAMES[self.name]

    @property
    def match(self) -> rd.HostedMatch:
        return self._present.table.match

    def about(self) -> About:
        return about_game(self.game)

    def setup(self, players: int) -> Setup:
        return setup_for(self.game, players)

    def rules(self, switches: dict[str, Any] | None = None) -> str:
        """How to play under these switches, or else under those of the match."""
        if switches is None:
            return rules_html(self.game, self.match.state.rules)
        return rules_html(self.game, rd.from_data(switches, self.game.rules_type))

    def story(self, seat: int, before: str | None, save: str | None = None) -> StoryPage:
        """A page of the story of an earlier game's save, or else of the match."""
        return story_page(self.match if save is None else _opened(self.game, save), seat, before)

    def start(self, players: list[str], seat: int, rules: dict[str, Any], strong: bool) -> Change:
        switches = rd.from_data(rules, self.game.rules_type)
        match = rd.Match.start(self.game, players, rules=switches, seed=rd.new_seed())
        return self._sit(match, seat, strong)

    def players_in(self, save: str) -> list[str]:
        return list(_opened(self.game, save).players)

    def resume(self, save: str, seat: int, strong: bool = False) -> Change:
        return self._sit(_opened(self.game, save), seat, strong)

    def next_game(self) -> Change:
        table, news = self._present.table.next_game(seed=rd.new_seed(), now=0)
        return self._change(_Moment(table, news), self.seat)

    def play(
        self, answer: str | dict[str, Any], words: str, ticket: str, sure: bool, since: str | None
    ) -> Played:
        """Play a typed line, or an answer to the menu."""
        action, now = action_for(self.match, self.seat, answer, words), self._present.now
        table, news = self._present.table.answer(
            self.seat, action, now=now, ticket=ticket, sure=sure
        )
        if warnings := [message.text for message in news if message.kind == "warning"]:
            return Played(change=None, warning=warnings[0])
        moment = attrs.evolve(self._present, table=table, news=news)
        return Played(change=self._change(moment, self.seat, since), warning=None)

    def let_bots_play(self, since: str | None) -> Change:
        """Play the one action that a bot wants to. The person lets go what it waited for."""
        if self._coming and self.seat not in self.match.awaiting:
            self._verbs_let_go.update(map(type, self._coming.let_go))
        return self._change(self._coming or self._present, self.seat, since)

    def take_back(self) -> TakenBack:
        """Go back to just before the person's last action."""
        now = self._present.now
        table, news = self._present.table.take_back(self.seat, now=now)
        action = rd.to_data(self.match.actions[table.match.action_count])
        return TakenBack(change=self._change(_Moment(table, news, now), self.seat), action=action)

    def hint(self) -> Hint:
        return hint_for(self.match, self.seat, self._bot(strong=True), self.rng)

    def _bot(self, strong: bool) -> lab.Bot[Any, Any]:
        is_strong = strong and self.about()["has_strong_bot"]
        return lab.strong_bot(self.game) if is_strong else lab.sensible_bot(self.game)

    def _sit(self, match: rd.AnyMatch, seat: int, strong: bool) -> Change:
        match.view(seat)  # This refuses a seat that the table lacks.
        bots = dict.fromkeys({*range(len(match.players))} - {seat}, self._bot(strong))
        table, news = Table.open(
            match, now=0, bots=bots, patience=None, pace=PACE, pause=PAUSE, voice=voice
        )
        return self._change(_Moment(table, news), seat)

    def _change(self, moment: _Moment, seat: int, since: str | None = None) -> Change:
        """Move on to this moment. A recipe may raise anywhere, and then nothing has changed."""
        table, match = moment.table, moment.table.match
        coming, bots = self._look_ahead(moment, seat)
        told = [it.text for it in moment.news if it.kind == "notice" and it.seat == seat]
        still_holds = since and match.awaiting and not match.legal_actions(seat)
        notice = told[-1] if told else self._notice if still_holds else ""
        change = Change(
            update=update_for(match, seat, since),
            bots=bots,
            notice=table.resting or notice,
            can_take_back=table.can_take_back(seat),
            save=rd.dump_match(match),
            defaults=rd.to_data(match.game.rules_type()),
        )
        self._present, self._coming, self.seat, self._notice = moment, coming, seat, notice
        return change

    def _look_ahead(self, moment: _Moment, seat: int) -> tuple[_Moment | None, Bots]:
        """What the bots will do next, and how the page should wait for it."""
        table, match, now = moment.table, moment.table.match, moment.now
        chances = frozenset(match.legal_actions(seat))
        if (due := table.bots_due) is not None:
            later, news = table.tick(due)
            if moves := later.match.actions_since(match.action_count):
                # A pause is skipped if it offers the person nothing new, since nobody else is here.
                offered = chances - moment.let_go if due - now > PACE else frozenset()
                bots = self._wait(match, seat, moves[0], offered)
                let_go = chances & moment.let_go if bots == "ready" else chances
                return _Moment(later, news, due, let_go), bots
        later, news = table.go_on(seat, now=now)
        if later.match.action_count == match.action_count:
            return None, "idle"
        return _Moment(later, news, now), "waiting"

    def _wait(self, match: rd.AnyMatch, seat: int, move: Any, offered: frozenset[Any]) -> Bots:
        """A new kind of chance out of turn stops the bots once. After that they only pause."""
        if not offered:
            return "ready"
        if seat in match.awaiting:
            return "waiting" if move.seat in match.awaiting else "ready"
        return "pausing" if self._verbs_let_go.issuperset(map(type, offered)) else "waiting"


def _opened(game: rd.AnyGame, save: str) -> rd.AnyMatch:
    match = rd.load_match(game, save)
    if match.seed is None:
        raise rd.InvalidInput("That game is played with real dice, and this table has none.")
    return match


@functools.cache
def host_of(name: str) -> Host:
    """Each table on a page has a host of its own."""
    return Host(name)
