"""Subclasses of states and views keep working as our own classes gain fields."""

import inspect
import pickle

import attrs
import pytest

from ritualdice import ravens, roses, starboard
from ritualdice._core.data.editions import classes_in
from ritualdice._core.shapes.shapes import fields_of
from tests.support import each_game

GROWN = [
    (roses.State, "earlier_guesses"),
    (roses.View, "earlier_guesses"),
    (ravens.State, "place_words"),
    (ravens.View, "place_words"),
    (starboard.State, "seen_by"),
]
"""Each class that gained a field in format 2, with that field."""


@attrs.frozen
class Mine(roses.State):
    used: tuple[int, ...]


@pytest.mark.parametrize(("base", "added"), GROWN)
def test_a_subclass_keeps_the_places_of_its_own_fields(base, added):
    older = base.__match_args__
    assert added not in older
    mine = attrs.make_class("Mine", {"used": attrs.field()}, (base,), frozen=True)
    further = attrs.make_class("Further", {"more": attrs.field()}, (mine,), frozen=True)
    assert further.__match_args__ == (*older, "used", "more")
    value = mine(*older, "own", **{added: "new"})
    assert (value.used, getattr(value, added)) == ("own", "new")


def test_such_a_subclass_is_played_and_pickled():
    first = roses.new_game(["Ann", "Bo", "Cy", "Di"])
    state = Mine(**attrs.asdict(first, recurse=False), used=(1,))
    after = roses.apply(state, roses.legal_actions(state, 0)[0])
    assert (type(after), after.used) == (Mine, (1,))
    assert pickle.loads(pickle.dumps(after)) == after


@each_game
def test_a_field_added_since_format_2_is_keyword_only(game):
    types = game.rules_type, game.state_type, game.view_type, game.action_type, game.event_type
    kinds = {
        inspect.signature(cls).parameters[field.alias].kind
        for cls in classes_in(*types)
        for field in fields_of(cls)
        if field.added and field.added.revision > 2
    }
    assert kinds == {inspect.Parameter.KEYWORD_ONLY}
