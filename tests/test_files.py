"""Saves and rules files in the forms that editors write, for every game."""

import json

import attrs
import pytest

import ritualdice as rd
from tests.support import each_game, playout

ENCODED = {
    "as it is": lambda text: text,
    "a byte-order mark left in the text": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "tabs and blank lines": lambda text: "\n\n" + text.replace("\n", " \t\n\t") + "\n\n",
    "UTF-8": lambda text: text.encode(),
    "Notepad's UTF-8": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}
each_form = pytest.mark.parametrize("form", ENCODED.values(), ids=ENCODED)


def backwards(text):
    data = json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    return json.dumps(data, indent=2, ensure_ascii=False)


def changed_rules(game):
    """Rules with every flag and choice that can be changed by itself changed."""
    rules = game.rules_type()
    for name, default in rd.to_data(rules).items():
        choices = getattr(attrs.fields_dict(game.rules_type)[name].type, "__args__", ())
        if isinstance(default, bool | str):
            other = not default if isinstance(default, bool) else choices[-1]
            try:
                rules = attrs.evolve(rules, **{name: other})
            except rd.InvalidInput:
                continue
    assert rules != game.rules_type()
    return rules


def toml_lines(data, spell, prefix=""):
    for key, value in data.items():
        if isinstance(value, dict):
            yield from toml_lines(value, spell, f"{prefix}{spell(key)}.")
        elif isinstance(value, str | None):
            yield f'{prefix}{spell(key)} = "{spell(value or "none")}"'
        else:
            yield f"{prefix}{spell(key)} = {json.dumps(value)}"


@each_game
@each_form
def test_a_save(game, form):
    match = playout(game, 4, "\u00e9", 30)
    assert rd.load_match(game, form(backwards(rd.dump_match(match)))) == match
    assert rd.load_state(game, form(backwards(rd.dump_state(game, match.state)))) == match.state


@each_game
@each_form
@pytest.mark.parametrize("spell", [str, str.upper, lambda word: word.title().replace("_", "-")])
def test_a_rules_file(game, form, spell):
    rules = changed_rules(game)
    lines = sorted(toml_lines(rd.to_data(rules), spell), reverse=True)
    assert rd.rules_from_toml(game, form("# Caf\u00e9 rules\n" + "\n".join(lines))) == rules


@each_game
def test_an_unknown_key_or_value_names_the_nearest(game):
    for key, value in rd.to_data(game.rules_type()).items():
        with pytest.raises(rd.LoadError, match=f"Did you mean '{key}'"):
            rd.rules_from_toml(game, f"{key}x = 1")
        if isinstance(value, str):
            with pytest.raises(rd.LoadError, match=f"{key}: .* Did you mean '{value}'"):
                rd.rules_from_toml(game, f"{key} = '{value}x'")
