"""What we write is valid, and what we refuse for its shape is not. `jsonschema` is the judge."""

import asyncio
import copy
import functools
from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import Annotated, Any, NotRequired, TypedDict

import attrs
import httpx
import pytest
from fastapi import FastAPI
from fastapi.responses import JSONResponse
from jsonschema import Draft202012Validator

import ritualdice as rd
from ritualdice import polaris, starboard
from ritualdice._core.data.schema import type_of
from ritualdice._core.data.writing import shown_data
from ritualdice.authoring import derived
from tests.core.data.test_data import BUY
from tests.core.shop import SHOP, Haggle, Label, Size
from tests.support import each_game, moments, playout

WRONG = [None, True, -1, 7, 10**9, 0.5, "", " ", "x", "a\n", "x" * 101, [], [0], [[]], {}, {"a": 1}]


@functools.cache
def judge(kind, game=None):
    return Draft202012Validator(rd.json_schema(kind, game=game))


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def damaged(data, rng):
    data = copy.deepcopy(data)
    container, key = rng.choice(list(places(data)))
    how = rng.randrange(6)
    if how == 0:
        del container[key]
    elif how == 1 and isinstance(container, dict):
        container["stray"] = 1
    else:
        container[key] = rng.choice(WRONG)
    return data


def is_refused_for_its_shape(data, kind):
    """A class's own rules, such as those of a legal knight, are beyond any schema."""
    try:
        rd.from_data(data, kind)
    except rd.LoadError as error:
        return not isinstance(error.__cause__, rd.InvalidInput)
    return False


def drawn(game, rng):
    for state, action in rng.sample(moments(game), 12):
        if not isinstance(action, rd.Rolled):
            yield action, game.action_type
        for event in game.step(state, action)[1][:2]:
            yield event, game.event_type
        if rng.random() < 0.3:
            yield game.view(state, 0), game.view_type
            yield state.rules, game.rules_type


@each_game
def test_both_ways_on_drawn_values(game):
    rng, refused = Random(0), 0
    for value, kind in drawn(game, rng):
        data = rd.to_data(value)
        judge(kind).validate(data)
        for wrong in (damaged(data, rng) for _ in range(4)):
            if is_refused_for_its_shape(wrong, kind):
                refused += 1
                assert not judge(kind).is_valid(wrong), wrong
    assert refused > 40


@pytest.mark.parametrize(
    "data", [BUY, rd.to_data(Label(0, "top", (("a", "b"),))), rd.to_data(Haggle(0, Fraction(1, 3)))]
)
def test_both_ways_on_every_kind_of_field(data):
    kind, rng = SHOP.action_type, Random(0)
    judge(kind).validate(data)
    for wrong in (damaged(data, rng) for _ in range(150)):
        assert is_refused_for_its_shape(wrong, kind) != judge(kind).is_valid(wrong), wrong


@each_game
def test_a_games_snapshots_fit_its_own_schema_and_no_other(game):
    other = next(each for each in rd.GAMES.values() if each is not game)
    match = playout(game, 4, 0, 40)
    for seat in (None, 0):
        snapshot = match.snapshot(seat, since=playout(game, 4, 0, 20).cursor(seat))
        judge(rd.Snapshot).validate(snapshot)
        judge(rd.Snapshot, game).validate(snapshot)
        judge(game.view_type).validate(snapshot["view"])
        assert rd.from_data(snapshot["view"], game.view_type) == match.view(seat)
    assert not judge(rd.Snapshot, other).is_valid(snapshot)
    assert not judge(rd.Snapshot, game).is_valid({**snapshot, "outcome": {"winners": "me"}})


def test_a_snapshot_may_gain_keys_at_any_depth():
    snapshot = playout(starboard.GAME, 2, 0, 20).snapshot(0)
    for part in (snapshot, snapshot["view"], snapshot["view"]["rules"], snapshot["events"][0]):
        part["added_later"] = 1
    judge(rd.Snapshot, starboard.GAME).validate(snapshot)
    assert not judge(starboard.View).is_valid(snapshot["view"])


def test_the_longest_talk_fits_a_snapshot():
    talking = rd.Match.start(polaris.GAME, [*"ABCD"])
    snapshot = talking.play(polaris.Say(0, words="x" * 10_000)).snapshot(1)
    assert len(snapshot["events"][-1]["text"]) > 10_000
    judge(rd.Snapshot, polaris.GAME).validate(snapshot)


def test_fastapi_sends_a_snapshot_through_its_response_model_unchanged():
    snapshots = {name: playout(game, 4, 0, 30).snapshot(0) for name, game in rd.GAMES.items()}
    app = FastAPI()

    @app.get("/{name}")
    def snapshot(name: str) -> rd.Snapshot:
        return snapshots[name]

    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test")
    for name, sent in snapshots.items():
        assert asyncio.run(client.get(f"/{name}")).text == JSONResponse(sent).body.decode()
    described = app.openapi()["components"]["schemas"]["Snapshot"]
    assert described["properties"].keys() == sent.keys()


def test_a_choice_that_may_be_null_has_a_type_for_form_builders():
    assert type_of([None, 2]) == {"type": ["integer", "null"]}
    assert (type_of([2]), type_of([2, "a"]), type_of([])) == ({"type": "integer"}, {}, {})


def test_it_is_a_valid_schema():
    Draft202012Validator.check_schema(rd.json_schema(rd.Snapshot, game=starboard.GAME))
    Draft202012Validator.check_schema(rd.json_schema(tuple[polaris.Knight | None, ...]))


def test_titles_help_and_defaults_come_from_the_source():
    schema = rd.json_schema(rd.Dice)
    assert (schema["title"], schema["description"]) == ("Dice", "A request to roll dice.")
    assert schema["properties"]["sides"] == {
        "type": "integer",
        "minimum": 2,
        "maximum": 100,
        "title": "Sides",
        "description": "The sides of each: 2 to 100.",
    }
    words = rd.json_schema(starboard.Roll)["properties"]["words"]
    assert (words["default"], words["description"][:10]) == ("", "Narration.")


def test_a_class_with_no_source_has_no_help():
    cls = attrs.make_class("Typed", {"turn_limit": attrs.field(type=bool)})
    cls.__module__ = "a notebook"
    assert rd.json_schema(cls)["properties"] == {
        "turn_limit": {"type": "boolean", "title": "Turn limit"}
    }


@attrs.frozen
class Purse:
    coins: tuple[int, ...]
    count: Annotated[int, derived] = attrs.field(init=False)

    @count.default
    def _count(self):
        return len(self.coins)

    @property
    @derived
    def shares(self) -> Mapping[Size, Fraction]:
        """What each size takes."""
        return {Size.SMALL: Fraction(1, sum(self.coins))}

    @property
    def unmarked(self) -> int:
        return 0


class Letter(TypedDict):
    purses: list[Purse]
    """What is sent."""
    more: NotRequired[dict[str, Any] | None]


def test_derived_values_are_shown_and_described_but_not_stored():
    purse = Purse((1, 2))
    shown = {"coins": [1, 2], "count": 2, "shares": {"small": "1/3"}}
    assert (shown_data(purse), rd.to_data(purse)) == (shown, {"coins": [1, 2]})
    assert rd.from_data(shown | {"count": 9}, Purse) == purse
    assert judge(Purse).is_valid({"coins": []})
    assert not judge(Purse).is_valid(shown | {"shares": {"huge": "1"}})
    assert judge(Letter).is_valid({"purses": [shown]})
    assert judge(Letter).is_valid({"purses": [], "more": {"a": [1]}})
    assert not judge(Letter).is_valid({"purses": [{"coins": []}]})
    assert rd.json_schema(Purse)["properties"]["shares"]["description"] == "What each size takes."


def test_two_classes_of_one_name_get_a_definition_each():
    kind = tuple[starboard.Rules, polaris.Rules]
    assert judge(kind).is_valid(rd.to_data((starboard.Rules(), polaris.Rules())))
    assert not judge(kind).is_valid(rd.to_data((polaris.Rules(), starboard.Rules())))


def test_a_refusal():
    refusal = rd.Refusal("short", "Too few.", details={"field": "count", "most": 3})
    data = rd.to_data(refusal)
    assert rd.from_data(data, rd.Refusal).details == refusal.details
    judge(rd.Refusal).validate(data)
    for details in ([], {"most": [3]}):
        assert is_refused_for_its_shape(data | {"details": details}, rd.Refusal)
        assert not judge(rd.Refusal).is_valid(data | {"details": details})


def test_what_has_no_schema():
    @attrs.frozen
    class Vague:
        @property
        @derived
        def size(self):
            return 1

    for kind, message in ((float, "cannot be stored"), (Vague, r"Vague\.size")):
        with pytest.raises(rd.InvalidInput, match=message):
            rd.json_schema(kind)
    with pytest.raises(rd.InvalidInput, match="game must be of type Game"):
        rd.json_schema(rd.Dice, game="starboard")
