"""What a variant does, with each of a game's functions written once.

A roll of the variant's goes first, then its questions, then its verbs, and then the game below.
"""

import functools
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

import attrs

from ..basics.english import named
from ..basics.errors import InvalidInput, Refusal
from ..shapes.checks import require_type
from ..shapes.shapes import members_of
from ..values.bases import BaseOutcome
from ..values.chance import Chance, Rolled
from ..values.copying import changed, lifted
from ..values.turns import not_your_turn, wrong_phase
from .endings import announced, by_the_book, held, holding, overruled, unannounced
from .interruptions import Interruption, as_seats
from .order import AnyVerb, OrderOfPlay, verbs_in
from .parts import Lineage, Parts
from .stages import Asks, Throws, allowed, as_step, every_action
from .talk import Say

Winners = Callable[[Any, Any], Iterable[int]]

_MOST_RESAMPLES = 1_000
_OUT_OF_PHASE = "the game is at another stage"


class Variant:
    """A designer's changes over a game.

    `below` is the game that is varied. `plain` is the same, with the designer's own functions and
    classes in place of the game's. The variant's stages and `winners` go over that.
    """

    def __init__(
        self,
        below: Parts,
        plain: Parts,
        verbs: Sequence[AnyVerb],
        asks: Sequence[Interruption],
        rolls: Sequence[Throws[Any, Any]],
        winners: Winners | None,
    ) -> None:
        self.below, self.plain = below, plain
        self.verbs, self.asks, self.rolls = verbs, asks, rolls
        self.stack = below.lineage.variants if below.lineage else ()
        """The variants under this one, from the top down."""
        self.ends = plain.outcome is not below.outcome
        """Whether it may end a game that the game below would go on with."""
        self.decides = self.ends or winners is not None
        """Whether it has its own say in who wins."""
        self.winners: Winners | None = winners or (self.stack[0].winners if self.stack else None)
        """The last ``winners`` decides, whichever variant's verbs or rolls end the game."""
        self.has_own_winners = winners is not None
        self.judges = self.decides or any(variant.decides for variant in self.stack)
        """Whether it or a variant under it has a say in who wins."""
        self._filters = plain.refuse is not below.refuse and plain.options is below.options
        self._own_awaiting = plain.awaiting is not below.awaiting
        self.relists = bool(
            verbs
            or asks
            or self.ends
            or self._own_awaiting
            or (plain.options, plain.refuse, plain.chance)
            != (below.options, below.refuse, below.chance)
        )
        """Whether a seat's listing may differ from the game's."""
        self._by_phase: dict[type, list[type]] = {}
        for verb in verbs:
            for phase in verb.phases:
                self._by_phase.setdefault(phase, []).append(verb.action)
        self._order = OrderOfPlay(
            *(Asks(p, who=self._awaited, refuse_turn=self._refuse_turn) for p in self._by_phase),
            *map(self._listable, verbs),
        )
        self._new_actions = {*members_of(plain.action_type)} - {*members_of(below.action_type)}
        self._asked_below = {a for v in self.stack for asks in v.asks for a in asks.new_actions}

    def parts(self) -> Parts:
        """The variant as a game. A function that it does not touch stays, and so costs nothing."""
        plain, below = self.plain, self.below
        has_verbs, pauses = self.verbs or self.asks, self.rolls or self.ends
        lifts = (plain.state_type, plain.view_type, plain.start, plain.view, plain.resample) != (
            (below.state_type, below.view_type, below.start, below.view, below.resample)
        )
        shows = lifts or pauses or self.asks or self.decides or self._own_awaiting
        starts_afresh = self.ends and plain.next_game and plain.next_game is below.next_game
        base = below.lineage.base if below.lineage else below.name
        return attrs.evolve(
            plain,
            lineage=Lineage(base, (self, *self.stack)),
            start=self.start if lifts else plain.start,
            chance=self.chance if pauses else plain.chance,
            awaiting=self.awaiting if pauses or self.asks else plain.awaiting,
            outcome=self.outcome if pauses or self.winners else plain.outcome,
            options=self.options if has_verbs or self._filters else plain.options,
            refuse=self.refuse if has_verbs else plain.refuse,
            perform=self.perform if has_verbs or self.rolls or self.judges else plain.perform,
            stand_in=self.stand_in if self.relists else plain.stand_in,
            faults=self.faults if self.winners else plain.faults,
            view=self.view if shows else plain.view,
            resample=self.resample if lifts or self.decides else plain.resample,
            next_game=self.next_game if starts_afresh else plain.next_game,
            period=self.period if self.asks else plain.period,
            odds=self.odds if self.asks else plain.odds,
        )

    # What is due.

    def chance(self, state: Any) -> Chance | None:
        if self.rolls and (throws := self._throwing(state)):
            return throws.dice(state, state.phase)
        return None if self.ends and self._ending(state) else self.plain.chance(state)

    def awaiting(self, state: Any) -> tuple[int, ...]:
        if self.rolls and self._throwing(state):
            return ()
        asks = self.asks and self.asking(state)
        return asks.order.awaiting(state) if asks else self._awaited(state, None)

    def outcome(self, state: Any) -> Any:
        if self.rolls and self._throwing(state):
            return None
        outcome = self._ending(state)
        if outcome is None or self.winners is None or outcome == held(state):
            return outcome
        return self._judged(state, outcome)

    def asking(self, state: Any) -> Interruption | None:
        """The variant's own question, if one is due."""
        for asks in self.asks:
            if asks.order.awaiting(state):
                return None if self.plain.chance(state) or self._ending(state) else asks
        return None

    def _throwing(self, state: Any) -> Throws[Any, Any] | None:
        for throws in self.rolls:
            if type(state.phase) in throws.phases and throws.dice(state, state.phase) is not None:
                return throws
        return None

    def _awaited(self, state: Any, phase: object) -> tuple[int, ...]:
        return () if self.ends and self._ending(state) else self.plain.awaiting(state)

    def _ending(self, state: Any) -> Any:
        """The outcome, before the variant's rolls and its ``winners`` have had their say."""
        if (outcome := self.plain.outcome(state)) is not None and self.ends:
            require_type(outcome, BaseOutcome, "The result of outcome")
            as_seats(outcome.winners, state, "Its winners")
        return outcome

    # Play.

    def start(self, players: tuple[str, ...], rules: Any) -> Any:
        return lifted(self.plain.start(players, rules), self.plain.state_type)

    def options(self, state: Any, seat: int) -> tuple[Any, ...]:
        if self.asks and (asks := self.asking(state)):
            return asks.order.options(state, seat)
        listed = self._listed(state, seat)
        if not (verbs := self.verbs and self._open(state)):
            return listed
        own = self._order.options(state, seat)
        for verb in verbs:
            # A verb that is replaced keeps its place in the list.
            place = next((n for n, old in enumerate(listed) if type(old) is verb), len(listed))
            later = [action for action in listed[place:] if type(action) is not verb]
            listed = (*listed[:place], *(a for a in own if type(a) is verb), *later)
        return listed

    def refuse(self, state: Any, action: Any) -> Refusal | None:
        if order := self._order_for(state, action):
            return order.refuse(state, action)
        if type(action) in self._new_actions:
            asks = self._asking_below(state)
            return wrong_phase(action, asks.now if asks else _OUT_OF_PHASE)
        return self.plain.refuse(state, action)

    def perform(self, state: Any, action: Any) -> tuple[Any, tuple[Any, ...]]:
        if type(action) is not Rolled:
            after, events = (self._order_for(state, action) or self.plain).perform(state, action)
        elif self.rolls and (throws := self._throwing(state)):
            after, events = as_step(throws.perform(state, state.phase, action))
        else:
            after, events = self.plain.perform(state, action)
        if not self.judges:
            return after, events
        if (outcome := self.outcome(after)) is None:
            return after, unannounced(events) if self.stack else events
        if self.winners and outcome == held(after):
            outcome = self._judged(after, outcome)
            after = holding(after, outcome)
        return after, announced(events, tuple(outcome.winners))

    def stand_in(self, state: Any, seat: int) -> Any:
        if asks := self.asking(state):
            return asks.order.stand_in(state, seat)
        if self.plain.stand_in is not self.below.stand_in:
            return self.plain.stand_in(state, seat)
        if seat in self.below.awaiting(state):
            usual = self.below.stand_in(state, seat)
            if self.refuse(state, usual) is None:
                return usual
        for action in self.options(state, seat):
            return action
        raise InvalidInput(f"{state.players[seat]} is awaited, but this variant lists no action.")

    def period(self, state: Any) -> Hashable:
        period, due = self.plain.period and self.plain.period(state), self.asking(state)
        return period, *(asks is due for asks in self.asks)

    def _order_for(self, state: Any, action: Any) -> OrderOfPlay | None:
        """The variant's own order of play that takes an action, if one does."""
        if self.asks and type(action) is not Say and (asks := self.asking(state)):
            return asks.order
        return self._order if self.verbs and type(action) in self._open(state) else None

    def _open(self, state: Any) -> Sequence[type]:
        """A verb that came with an interruption is open during it, and any other is not."""
        verbs = self._by_phase.get(type(state.phase), ())
        if not verbs or not self.stack:
            return verbs
        if asks := self._asking_below(state):
            return [verb for verb in verbs if verb in asks.new_actions or verb is Say]
        return [verb for verb in verbs if verb not in self._asked_below]

    def _asking_below(self, state: Any) -> Interruption | None:
        return next(filter(None, (variant.asking(state) for variant in self.stack)), None)

    def _listed(self, state: Any, seat: int) -> tuple[Any, ...]:
        listed, refuse = self.plain.options(state, seat), self.plain.refuse
        return tuple([a for a in listed if refuse(state, a) is None]) if self._filters else listed

    def _listable(self, verb: AnyVerb) -> AnyVerb:
        if verb.options is None and verb.action in members_of(self.below.action_type):
            return attrs.evolve(verb, options=functools.partial(self._tried, verb))
        return verb

    def _tried(self, verb: AnyVerb, state: Any, phase: object, seat: int) -> tuple[Any, ...]:
        """A replaced verb is listed by trying what the old one listed, and whatever else can be."""
        old = [action for action in self._listed(state, seat) if type(action) is verb.action]
        tried = dict.fromkeys([*old, *every_action(verb.action, seat, len(state.players))])
        return allowed(verb, state, tried)

    def _refuse_turn(self, state: Any, phase: object, action: Any) -> Refusal | None:
        """The seat must be awaited. If not, a replaced verb is refused in its stage's words."""
        if action.seat in (awaited := self._awaited(state, phase)):
            return None
        stages = self.below.order.stages
        if any(v.action is type(action) and type(phase) in v.phases for v in verbs_in(stages)):
            (asks,) = (s for s in stages if isinstance(s, Asks) and type(phase) in s.phases)
            if asks.refuse_turn and (refusal := asks.refuse_turn(state, phase, action)):
                return refusal
        return not_your_turn(state, action, awaited)

    # Who wins.

    def faults(self, state: Any) -> Iterable[str]:
        outcome = held(state)
        if outcome is None or outcome.overruled is None:
            yield from self.plain.faults(state)
        elif found := list(self.plain.faults(holding(state, by_the_book(outcome)))):
            yield from found
        elif outcome != (judged := self._judged(state, outcome)):
            then, now = (named(each.winners, state.players) for each in (outcome, judged))
            yield f"The winners are {then}, but this variant gives the game to {now}."

    def next_game(self, state: Any, players: tuple[str, ...]) -> Any:
        """A game that was cut short has nothing to carry over."""
        if self._ending(state) and not self.below.outcome(state):
            return self.start(players, state.rules)
        return self.below.next_game and self.below.next_game(state, players)

    def _judged(self, state: Any, outcome: Any) -> Any:
        plain = by_the_book(outcome)
        seats = self.winners and self.winners(holding(state, plain), plain)
        return overruled(plain, tuple(sorted({*as_seats(seats, state, "The result of winners")})))

    def _house_winners(self, state: Any) -> tuple[int, ...] | None:
        """Who has won, where the game below would say something else."""
        if not self.decides or (outcome := self.outcome(state)) is None:
            return None
        usual = self.below.outcome(state)
        return None if usual and usual.winners == outcome.winners else tuple(outcome.winners)

    # What is seen.

    def view(self, state: Any, seat: int | None) -> Any:
        view = lifted(self.plain.view(state, seat), self.plain.view_type, state)
        if view.awaiting != (awaited := self.awaiting(state)):
            view = changed(view, awaiting=awaited)
        winners = self._house_winners(state)
        return view if winners is None else changed(view, house_winners=winners)

    def resample(self, view: Any, rng: Random) -> Any:
        """An ending may rest on secrets, so they are drawn again until they give the view's."""
        for _ in range(_MOST_RESAMPLES if self.decides else 1):
            state = self.fitting(view, rng)
            if view.house_winners is None and self._house_winners(state) is None:
                break
            if (outcome := self.outcome(state)) and outcome.winners == view.house_winners:
                break
        return state

    def odds(self, game: object, view: Any) -> Mapping[Any, Mapping[str, Fraction]]:
        return self.plain.odds(game, view) if self.plain.odds and not self.asked(view) else {}

    def fitting(self, view: Any, rng: Random) -> Any:
        """A state with made-up secrets. Who is awaited and what is listed never rest on those."""
        return lifted(self.plain.resample(view, rng), self.plain.state_type, view)

    def asked(self, view: Any) -> Interruption | None:
        """The question, of this variant or of one under it, that a view is waiting on.

        If someone is awaited the game is not over, whatever the made-up secrets would say.
        """
        questions = [asks for variant in (self, *self.stack) for asks in variant.asks]
        if not (questions and view.awaiting):
            return None
        state = self.fitting(view, Random(0))
        return next((asks for asks in questions if asks.order.awaiting(state)), None)
