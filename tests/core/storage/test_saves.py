import json

import pytest

import ritualdice as rd
from ritualdice import ravens, starboard
from ritualdice._core.storage import documents
from ritualdice.starboard import GAME, Place, Roll

MATCH = rd.Match.start(GAME, ["Ann", "Bo"], seed=1).extend([Place(0, "A"), Place(1, "C"), Roll(0)])
SAVE = rd.dump_match(MATCH)


def changed(text, path, value):
    data = inner = json.loads(text)
    for step in path[:-1]:
        inner = inner[step]
    if value is ...:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return json.dumps(data)


def test_the_envelope_and_every_switch_are_written():
    data = json.loads(SAVE)
    assert list(data) == ["format", "game", "players", "rules", "seed", "actions"]
    assert (data["format"], data["game"], data["rules"]["destroyed"]) == (4, "starboard", "return")
    assert data["actions"][0] == {"type": "place", "seat": 0, "words": "", "space": "A"}


@pytest.mark.parametrize(
    ("path", "value", "where", "message"),
    [
        (["format"], 5, "$.format", "newer release"),
        (["format"], 0, "$.format", "no format 0"),
        (["format"], True, "$.format", "whole number"),
        (["format"], ..., "$.format", "not a save"),
        (["game"], "roses", "$.game", "of the game 'roses', not 'starboard'"),
        (["seed"], 1.0, "$.seed", "not 1.0"),
        (["seed"], ..., "$.seed", "missing"),
        (["sede"], 1, "$", "Did you mean 'seed'"),
        (["players"], "AB", "$.players", "a list"),
        (["players"], ["Ann"], "$.players", "2 to 5 players"),
        (["players"], ["Ann", "Ann"], "$.players", "Two players"),
        (["revision"], -1, "$.revision", "0 or more"),
        (["rules", "must_place"], ..., "$.rules.must_place", "missing"),
        (["rules", "attack_table", "air", "air"], "winn", "$.rules.attack_table.air.air", "'win'"),
        (["actions", 1, "space"], "A", "$.actions[1]", "A is taken"),
        (["actions", 1, "seat"], True, "$.actions[1].seat", "not True"),
        (["actions", 3, "values"], [9], "$.actions[3]", "from 1 to 6"),
        (["actions", 3, "values"], [MATCH.actions[3].values[0] % 6 + 1], "$.actions[3]", "seed"),
    ],
)
def test_a_damaged_match(path, value, where, message):
    with pytest.raises(rd.LoadError, match=message) as caught:
        rd.load_match(GAME, changed(SAVE, path, value))
    assert caught.value.path == where


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["state", "roses"], [1, 1], "Two roses stand on A"),
        (["state", "phase", "seat"], 2, r"state.phase.seat must be a seat, .* 0 to 1"),
        (["state", "players"], ["Ann"], "2 to 5 players, not 1"),
    ],
)
def test_a_damaged_state(path, value, message):
    with pytest.raises(rd.LoadError, match=message):
        rd.load_state(GAME, changed(rd.dump_state(GAME, MATCH.state), path, value))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAVE[:-9], "cut short"),
        ("", "not JSON"),
        ("[]", "an object"),
        (SAVE.replace('"seed"', '"seed":2,"seed"'), "'seed' is given twice"),
        (b"\xff{}", "Byte 0 is not text"),
        (None, "str or bytes"),
        ("[" * 33 + "1" + "]" * 33, "32 levels"),
        ("[" * 32 + "1" + "]" * 32, "an object"),
        (rd.dump_state(GAME, MATCH.state), "holds a state, not a match"),
    ],
    ids=range(9),
)
def test_text_that_is_no_save(text, message):
    with pytest.raises(rd.LoadError, match=message):
        rd.load_match(GAME, text)


def test_the_size_limit_counts_bytes_and_can_be_moved():
    assert rd.load_match(GAME, SAVE, max_bytes=len(SAVE)) == MATCH
    with pytest.raises(rd.LoadError, match="max_bytes"):
        rd.load_match(GAME, SAVE.replace("Ann", "Ann"[:2] + "\u00e9"), max_bytes=len(SAVE))


def test_a_save_that_fills_the_memory(monkeypatch):
    def exhausted(digits):
        raise MemoryError

    monkeypatch.setattr(documents, "_whole_number", exhausted)
    with pytest.raises(rd.LoadError, match="memory"):
        rd.load_match(GAME, SAVE)


def test_what_would_not_load_is_not_saved():
    with pytest.raises(rd.InvalidInput, match="needs its own State"):
        rd.dump_state(GAME, MATCH.view(0))
    with pytest.raises(rd.InvalidInput, match=r"action\.seat"):
        rd.dump_action(GAME, Roll(True))


def through_javascript(text):
    """JavaScript holds every number as a float, and writes a whole one with no point."""
    return json.dumps(json.loads(text, parse_int=lambda digits: int(float(digits))))


@pytest.mark.parametrize("seed", [2**53 - 1, 2**53 + 1, -(2**53) - 1, 10**100 - 1, str(2**64)])
def test_a_save_survives_javascript(seed):
    match = rd.Match.start(GAME, ["Ann", "Bo"], seed=seed).extend(MATCH.actions[:3])
    assert rd.load_match(GAME, through_javascript(rd.dump_match(match))) == match
    released = changed(changed(rd.dump_match(match), ["format"], 1), ["seed"], seed)
    assert rd.load_match(GAME, released) == match


def test_so_does_a_large_number_anywhere_else():
    lay = ravens.Lay(0, 2**64 + 1)
    text = rd.dump_action(ravens.GAME, lay)
    assert json.loads(text)["action"]["count"] == {"$int": "18446744073709551617"}
    assert rd.load_action(ravens.GAME, through_javascript(text)) == lay


@pytest.mark.parametrize("digits", ["1_0", "", " 1", 1, "9" * 101])
def test_a_damaged_large_number(digits):
    with pytest.raises(rd.LoadError, match=r"whole number|100 digits"):
        rd.load_match(GAME, changed(SAVE, ["seed"], {"$int": digits}))


def test_loading_does_not_judge_whether_names_are_alike():
    match = rd.load_match(GAME, changed(SAVE, ["players"], ["Ann", "ANN"]))
    assert match.players == ("Ann", "ANN")
    assert rd.load_match(GAME, rd.dump_match(match)) == match
    assert rd.load_state(GAME, rd.dump_state(GAME, match.state)) == match.state
    assert rd.Match.from_state(GAME, match.state).players == match.players


def test_a_rules_file_can_start_from_other_switches():
    table = starboard.Rules().attack_table.with_result("dark_moon", "plain", "win")
    base = starboard.Rules(turn_limit=9, must_place=True, attack_table=table)
    rules = rd.rules_from_toml(GAME, "must_place = false\nattack_table.air.air = 'win'", base=base)
    assert rules == starboard.Rules(
        turn_limit=9, attack_table=table.with_result("air", "air", "win")
    )
    for wrong in (ravens.Rules(), {"turn_limit": 9}):
        with pytest.raises(rd.InvalidInput, match="base must be the Rules of starboard"):
            rd.rules_from_toml(GAME, "", base=wrong)


def test_a_variant_has_its_own_saves():
    variant = GAME.variant("house")
    with pytest.raises(rd.LoadError, match="'starboard', not 'house'"):
        rd.load_match(variant, SAVE)
    with pytest.raises(rd.InvalidInput, match="name of its own"):
        starboard.variant("starboard")


def test_a_rules_file_changes_only_what_it_names():
    rules = rd.rules_from_toml(
        GAME,
        """
        # ... a comment full of dots .....................................
        Destroyed = "DISCARD"
        turn-limit = "None"
        die_faces = ["rose", "Moon"]
        [Attack-Table."Dark Moon"]
        plain = "Win"
        """,
    )
    table = starboard.Rules().attack_table.with_result("dark_moon", "plain", "win")
    assert rules == starboard.Rules(
        destroyed="discard", die_faces=("rose", "moon"), attack_table=table
    )
    assert rd.rules_from_toml(GAME, "") == starboard.Rules()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('destroyed = "discrad"', r"\$.destroyed: .* Did you mean 'discard'"),
        ("attack_table.fire.erth = 'win'", r"\$.attack_table.fire: .* Did you mean 'earth'"),
        ("attack_table = 3", "an object"),
        ("must_place = true\nMust-Place = false", "given twice"),
        ('must_place = "yes"', "true or false"),
        ("turn_limit = 0", "from 1 to 1,000,000, not 0"),
        ("turn_limit = 2026-01-01", "not a date"),
        ("\ndestroyed = discard\n", "line 2.* The line is 'destroyed = discard'"),
        ("destroyed = \u201cdiscard\u201d", "curly quotes"),
        ('destroyed = "discard\u201d', "curly quotes"),
        ("die_faces = ['rose', \u2018moon\u2019]", "curly quotes"),
        ("destroyed = discard # it\u2019s gone", "Write key ="),
        ('destroyed: "it\u2019s gone"', "Write key ="),
        ("turn_limit =\u00a09", "no-break space"),
        ("die_faces = [", "The line is 'die_faces"),
        ("a = " + "[" * 40 + "1" + "]" * 40, "32 levels"),
    ],
)
def test_a_wrong_rules_file(text, message):
    with pytest.raises(rd.LoadError, match=message):
        rd.rules_from_toml(GAME, text)
