"""A switch of an earlier release whose rule always holds is passed over wherever it was stored."""

import json
import warnings

import attrs
import pytest
from jsonschema import Draft202012Validator

import ritualdice as rd
from tests.support import playout

RETIRED = {
    "roses": ["table_talk"],
    "ravens": ["table_talk", "late_wolves", "keep_words"],
    "polaris": ["table_talk", "agreed_effects", "retirement", "late_bonds", "keep_effects"],
}
each_switch = pytest.mark.parametrize(
    ("game", "switch"),
    [
        pytest.param(rd.GAMES[n], key, id=f"{n}-{key}")
        for n, keys in RETIRED.items()
        for key in keys
    ],
)
VALUES = (True, False, None, "maybe", 3, [{}])


@each_switch
def test_in_data_and_in_its_schema(game, switch):
    schema, data = rd.json_schema(game.rules_type), rd.to_data(game.rules_type())
    assert switch not in {*schema["properties"], *data}
    for value in VALUES:
        assert rd.from_data(data | {switch: value}, game.rules_type) == game.rules_type()
        Draft202012Validator(schema).validate(data | {switch: value})
    assert not Draft202012Validator(schema).is_valid(data | {f"{switch}s": True})


@each_switch
def test_in_a_save(game, switch):
    match = playout(game, 4, 0, 10)
    for value in VALUES:
        save, position = (
            json.loads(rd.dump_match(match)),
            json.loads(rd.dump_state(game, match.state)),
        )
        save["rules"][switch] = position["state"]["rules"][switch] = value
        assert rd.load_match(game, json.dumps(save)) == match
        assert rd.load_state(game, json.dumps(position)) == match.state


@each_switch
def test_a_rules_file_is_warned_only_if_it_turns_one_off(game, switch):
    for key in (switch, switch.upper().replace("_", "-")):
        with warnings.catch_warnings(action="error"):
            assert rd.rules_from_toml(game, f"{key} = true") == game.rules_type()
        with pytest.warns(UserWarning, match=switch) as caught:
            assert rd.rules_from_toml(game, f"{key} = false") == game.rules_type()
        assert [warning.filename for warning in caught] == [__file__]


def test_a_game_that_never_had_the_switch_refuses_it():
    with pytest.raises(rd.LoadError, match="'late_wolves' is unknown"):
        rd.from_data({"late_wolves": True}, rd.roses.Rules)


def test_a_variant_passes_over_them_too_unless_it_has_taken_the_name():
    @attrs.frozen(kw_only=True)
    class Quiet(rd.ravens.Rules):
        table_talk: bool = True

    assert rd.from_data({"table_talk": False, "keep_words": False}, Quiet) == Quiet(
        table_talk=False
    )
