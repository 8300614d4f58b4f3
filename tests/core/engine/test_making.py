"""There is one way to make a game, and one way to change it."""

import inspect
import pickle

import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice._core.engine.parts import Parts
from ritualdice._core.games.keywords import OF_A_VARIANT
from ritualdice._core.wording.words import Words
from tests import plain_pennies
from tests.support import each_game

ENVELOPE = '{"format":3,"game":"matching pennies",'
OLD_MATCH = ENVELOPE + (
    '"players":["Ann","Bo"],"rules":{},"seed":null,"actions":['
    '{"type":"hide","seat":1,"words":"","side":"tails"},'
    '{"type":"hide","seat":0,"words":"","side":"heads"}]}'
)
OLD_STATE = ENVELOPE + '"state":{"players":["Ann","Bo"],"rules":{},"coins":[null,"tails"]}}'


def test_a_game_is_not_built_or_copied_by_hand():
    with pytest.raises(rd.InvalidInput, match="define_game"):
        rd.Game(name="mine")
    with pytest.raises(attrs.exceptions.NotAnAttrsClassError):
        attrs.evolve(ravens.GAME, name="mine")
    with pytest.raises(AttributeError):
        ravens.GAME.perform = print


def test_what_a_game_of_plain_functions_saved_opens_once_it_is_ported():
    match = rd.load_match(plain_pennies.GAME, OLD_MATCH)
    assert (match.state.coins, match.outcome.winners) == (("heads", "tails"), (1,))
    state = rd.load_state(plain_pennies.GAME, OLD_STATE)
    assert (state, plain_pennies.GAME.awaiting(state)) == (match.at(1).state, (0,))


def test_a_variant_takes_every_part_that_is_not_derived():
    parts = {*attrs.fields_dict(Parts), *attrs.fields_dict(Words)}
    derived = {"name", "action_type", "event_type", "order", "lineage", "section", "house_rules"}
    layered = {"verbs", "asks", "rolls", "events", "winners", "about"}
    assert {*OF_A_VARIANT} == parts - derived | layered
    assert {*inspect.signature(ravens.variant).parameters} == {"name", *OF_A_VARIANT}


@each_game
def test_one_of_the_four_is_pickled_as_itself(game):
    assert pickle.loads(pickle.dumps(game)) is game
