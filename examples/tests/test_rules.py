"""``ritualdice rules``, which prints how to play, or a rules file."""

import tomllib
from typing import Literal

import attrs
import pytest
from hosts_support import each_game

import ritualdice as rd
from ritualdice import starboard
from ritualdice_examples import rules


@attrs.frozen
class Prize:
    name: str = 'The "Café" cup'
    most: int | None = None


@attrs.frozen
class Rules(starboard.Rules):
    prize: Prize = Prize()
    prizes: tuple[Prize, ...] = (Prize("One", 1), Prize())
    limits: tuple[int | None, ...] = (None, 2)
    weather: Literal["fair", "foul"] | None = None


PRIZES = starboard.variant("prizes", rules_type=Rules)


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        rules.main([*map(str, arguments)])
        return capsys.readouterr().out

    return run


@each_game
def test_a_rules_file_has_every_switch_under_its_meaning_and_reads_as_the_defaults(game, printed):
    text = printed(game.name, "--toml")
    assert tomllib.loads(text).keys() == attrs.fields_dict(game.rules_type).keys()
    assert rd.rules_from_toml(game, text, base=game.recommended(4)) == game.rules_type()
    flowing = " ".join(text.replace("# ", "").split())
    fields = rd.json_schema(game.rules_type)["properties"]
    for name in tomllib.loads(text):
        _, meaning, rest = flowing.partition(fields[name]["description"])
        assert meaning
        assert name in rest.partition("=")[0]


@each_game
def test_a_rules_file_can_start_from_the_house_rules(game, printed):
    text = printed(game.name, "--toml", "--recommended", "--players", 4)
    assert rd.rules_from_toml(game, text) == game.recommended(4)


def test_a_rules_file_says_what_each_switch_may_be(printed):
    text = printed("starboard", "--toml")
    assert '# Values: "return", "discard".\ndestroyed = ' in text
    assert '# Values: 1 to 1000000, "none".\nturn_limit = ' in text
    assert '# Values: "win", "loss", "stalemate", "destruction".\n\n[attack_table' in text


@pytest.mark.parametrize("option", [[], ["--game"]])
def test_a_variants_own_switches_are_in_its_file(printed, option):
    text = printed(*option, f"{__name__}:PRIZES", "--toml")
    assert rd.rules_from_toml(PRIZES, text) == Rules()
    assert tomllib.loads(text)["prize"] == {"name": 'The "Café" cup', "most": "none"}
    assert '# Values: "fair", "foul", "none".\nweather = "none"' in text


def test_how_to_play_follows_a_rules_file(printed, tmp_path):
    (path := tmp_path / "ours.toml").write_text("turn_limit = 77")
    assert printed("starboard").startswith("# White Roses\n")
    assert "77" not in printed("starboard")
    assert "77" in printed("starboard", "--rules", path)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("", "is required"),
        ("chess", "one of starboard, roses, ravens, polaris, not 'chess'"),
        ("roses --players 2", "is for 4 to 50 players"),
        ("roses --rules absent.toml", "No such file"),
    ],
)
def test_a_bad_request_says_why(capsys, arguments, why):
    with pytest.raises(SystemExit) as stop:
        rules.main(arguments.split())
    assert why in f"{stop.value.code}{capsys.readouterr().err}"
