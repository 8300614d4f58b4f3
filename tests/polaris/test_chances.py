"""A chance that is stated under a variant is true, or it is None."""

import copy
import pickle
import re
from fractions import Fraction

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice.authoring import Asks, Throws, Verb

from .support import HEART, NOVICE, SNOW, bidding, offering, playing, rolling


def throwing(dice, read):
    """Polaris with other dice in a conflict, which `read` turns into the one face."""

    def perform(state, phase, roll):
        return p.GAME.perform(state, rd.Rolled([read(roll.values)]))

    throws = Throws(p.Rolling, dice=lambda state, phase: dice, perform=perform)
    return p.variant("other dice", rolls=[throws])


@pytest.mark.parametrize(
    ("dice", "read", "chance"),
    [
        (rd.Dice(2, 4), sum, Fraction(3, 8)),
        (rd.Dice(1, 8), lambda f: min(f[0] + 2, 8), Fraction(1, 4)),
    ],
    ids=["2d4", "two more"],
)
def test_the_odds_follow_a_variants_dice(dice, read, chance):
    game = throwing(dice, read)
    match = rd.Match.from_state(game, bidding(NOVICE).state)
    assert game.odds(match.view(HEART))[p.Pass(HEART)]["win on Light"] == chance
    stated = f"Light. Vega would win {chance.numerator} time"
    assert stated in game.prompt(match.view(HEART))
    sent = match.play(p.Pass(HEART)).play(p.Pass(SNOW)).snapshot(HEART)
    told = " ".join([sent["summary"], *(event["text"] for event in sent["events"])])
    assert not re.search(r"\d/\d|chance|times? in", told)
    assert sent["view"]["odds"]["win"] == sent["events"][-1]["data"]["odds"]["win"] == str(chance)
    assert match.view(None).odds.win == chance


def test_no_odds_are_stated_that_cannot_be_counted():
    view = bidding().view(HEART)
    assert throwing(rd.Dice(4, 8), min).odds(view) == {}

    def refuse(state, action):
        if isinstance(action, p.Pass) and action.seat == SNOW:
            return rd.Refusal("eager", "The Snow Man never passes.")
        return p.GAME.refuse(state, action)

    assert p.variant("eager", refuse=refuse).odds(view) == {}


def test_four_dice_are_too_many_to_count():
    match = rd.Match.from_state(throwing(rd.Dice(4, 8), min), bidding().state)
    assert match.view(HEART).odds.win is None
    sent = match.play(p.Pass(HEART)).play(p.Pass(SNOW)).snapshot(HEART)
    assert sent["view"]["odds"]["win"] is sent["events"][-1]["data"]["odds"]["win"] is None


def lucky(state, action):
    if isinstance(action, rd.Rolled):
        action = rd.Rolled([max(face - 1, 1) for face in action.values])
    return p.GAME.perform(state, action)


def last_word(state, action):
    after, events = p.GAME.perform(state, action)
    if isinstance(action, p.Pass) and isinstance(after.phase, p.Rolling):
        after, told = p.modify(after, 1, "the last word")
        return after, events + told
    return after, events


@pytest.mark.parametrize("perform", [lucky, last_word])
def test_the_chance_follows_a_variants_perform_from_the_declaring_to_the_roll(perform):
    game, discussing = p.variant("changed", perform=perform), playing()
    discussing.play(HEART, "declare")
    for table in (discussing, offering(), bidding()):
        assert game.view(table.state, None).odds.win == Fraction(5, 8)
    state = game.apply(bidding().state, p.Pass(HEART))
    assert game.odds(game.view(state, SNOW))[p.Pass(SNOW)]["win on Light"] == Fraction(5, 8)
    state, (_, staked, *_) = game.step(state, p.Pass(SNOW))
    assert pickle.loads(pickle.dumps(staked)).odds.win == Fraction(5, 8)
    assert game.view(game.apply(state, rd.Rolled([1])), None).odds.win is None


def test_the_chance_follows_a_result_that_a_variant_overturns():
    def perform(state, action):
        after, events = p.GAME.perform(state, action)
        if action == rd.Rolled([8]):
            result = attrs.evolve(after.phase.result, won=True, chief=p.Side.HEART)
            after = attrs.evolve(after, phase=attrs.evolve(after.phase, result=result))
        return after, events

    assert p.variant("eights", perform=perform).view(rolling().state, 0).odds.win == Fraction(5, 8)


@attrs.frozen
class Pray(rd.BaseAction):
    pass


def test_no_chance_is_stated_where_a_question_may_change_it():
    def who(state, phase):
        return () if phase.conflict.modifiers else (phase.heart,)

    def pray(state, phase, action):
        return p.modify(state, 2, "a prayer")

    game = p.variant("prayer", asks=[Asks(p.Bidding, who=who, verbs=[Verb(Pray, perform=pray)])])
    assert game.view(offering().state, HEART).odds.win is None
    prayed = game.apply(bidding().state, Pray(HEART))
    assert game.view(prayed, HEART).odds.win == Fraction(3, 4)


def test_a_view_whose_chance_is_not_yet_counted_is_a_plain_value():
    game = p.variant("lucky", perform=lucky)

    def fresh():
        return game.view(bidding().state, HEART)

    plain = p.view(bidding().state, HEART)
    counted = attrs.evolve(plain, odds=attrs.evolve(plain.odds, win=Fraction(5, 8)))
    assert fresh() == counted != plain
    assert hash(fresh()) == hash(counted)
    assert repr(fresh()) == repr(counted)
    assert pickle.loads(pickle.dumps(fresh())) == copy.deepcopy(fresh()) == counted
    assert rd.from_data(rd.to_data(fresh()), p.View) == counted


def test_no_die_is_played_until_somebody_reads_the_chance():
    rolls = []

    def perform(state, action):
        rolls.extend([action] if isinstance(action, rd.Rolled) else [])
        return p.GAME.perform(state, action)

    game = p.variant("counting", perform=perform)
    state, (_, staked) = game.step(game.apply(bidding().state, p.Pass(HEART)), p.Pass(SNOW))
    views = [game.view(state, seat) for seat in range(5)]
    assert rolls == []
    assert {told.odds.win for told in (staked, *views)} == {Fraction(1, 2)}
    assert len(rolls) == 8


def test_a_trait_whose_chance_a_variant_changes_has_a_sentence_of_its_own():
    def perform(state, action):
        after, events = p.GAME.perform(state, action)
        return p.modify(after, -2, "a leak") if action == p.Bid(HEART, "Cloak") else (after, events)

    game = p.variant("leaky", perform=perform)
    lines = game.prompt(game.view(bidding().state, HEART)).splitlines()
    assert "A Blessing moves the conflict to Star. Vega would be sure to win." in lines
    assert '"Cloak" moves the conflict to Star. Vega would win 3 times in 4.' in lines
