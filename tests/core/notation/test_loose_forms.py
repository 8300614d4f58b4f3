"""No loose form of one action is read as another, in the four games or in a user's own."""

import enum
import unicodedata
from random import Random
from typing import Annotated, ClassVar

import attrs
import pytest

import ritualdice as rd
from ritualdice._core.notation.strict import read_record
from ritualdice._core.notation.writing import layout_of, write_field, write_record
from ritualdice._core.shapes.habits import habits_of
from ritualdice._core.shapes.marks import Mark
from ritualdice._core.shapes.shapes import Maybe, tag_of
from ritualdice.authoring import loosely
from tests.core.shop import Size, Ware
from tests.core.storage.tally import tally
from tests.support import each_game, moments

NUMBERS = {"0": "zero", "1": "one", "2": "two", "3": "three", "12": "twelve", "21": "twenty-one"}


def loose_form(view, action, rng):
    """The action as a person might type it, and whether no argument was left out."""
    cls, whole, parts = type(action), True, []
    for field in layout_of(cls).ordered:
        value = getattr(action, field.name)
        if value is None or value == field.default:
            continue
        can_go = field.required and not isinstance(field.shape, Maybe)
        if can_go and Mark.WRITTEN not in field.marks and rng.random() < 0.2:
            whole = False
            continue
        text = write_field(view, action, field.name)
        text = rng.choice(
            [text, NUMBERS.get(text, text), f"@{text}" if text in view.players else text]
        )
        parts.append((type(field.shape), rng.choice(["", "", "the ", "with "]) + text))
    if len({kind for kind, _ in parts}) == len(parts):
        rng.shuffle(parts)
    for field in layout_of(cls).keyed:
        if getattr(action, field.name) != field.default:
            parts.append((None, f"{field.name}={write_field(view, action, field.name)}"))
    verb = rng.choice([str.lower, str.upper, "I {}".format])(tag_of(cls))
    line = rng.choice([" ", ", ", " and "]).join(text for _, text in parts)
    return f"{verb} {line}".strip() + rng.choice(["", ".", "!"]), whole


@each_game
def test_no_loose_form_of_one_action_is_read_as_another(game):
    rng, complete, understood = Random(0), 0, 0
    for state, _ in moments(game):
        for seat in range(len(state.players)):
            view, listed = game.view(state, seat), game.legal_actions(state, seat)
            for action in rng.sample(listed, min(len(listed), 4)):
                if habits_of(type(action)).prose:
                    continue
                text, whole = loose_form(view, action, rng)
                complete += whole
                try:
                    read = game.parse_action(view, text)
                except rd.NotationError:
                    continue
                assert read == action or game.check(state, read), text
                understood += whole and read == action
    assert understood > 0.9 * complete > 20


class Pace(enum.Enum):
    SLOW = 1
    FAST = 2


@loosely(
    verbs=["bet"], nouns={"_coins": "gold coin"}, names={"pace": lambda _: [("quick", Pace.FAST)]}
)
@attrs.frozen
class Wager(rd.BaseAction):
    _coins: Annotated[int, rd.Range(1, 50)]
    pace: Pace = attrs.field(default=Pace.SLOW, alias="speed")
    verbs: bool = attrs.field(default=False, kw_only=True)
    """A field may have the name of anything that is declared."""


@attrs.frozen
class Chant(rd.BaseAction):
    verb: ClassVar = "sing"

    spellings: int


def wagers():
    game = tally(Wager | Chant, name="wagers")
    return game, game.view(game.new_game(["Ann", "Bo"]), 0)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("wager 3 fast verbs=yes", Wager(0, 3, Pace.FAST, verbs=True)),
        ("wager coins=3 speed=2", Wager(0, 3, Pace.FAST)),
        ("bet quick, twenty-one gold coins, verbs", Wager(0, 21, Pace.FAST, verbs=True)),
        ("I bet a coin.", Wager(0, 1)),
        ("sing two", Chant(0, 2)),
    ],
)
def test_a_users_game_is_read_and_written_too(text, action):
    game, view = wagers()
    assert game.parse_action(view, text) == action
    assert game.parse_action(view, game.format_action(view, action)) == action


def test_a_private_field_is_shown_without_its_underscore():
    game, view = wagers()
    with pytest.raises(rd.NotationError, match=r"How many gold coins\? .* wager COINS \[PACE\]"):
        game.parse_action(view, "wager lots")


def test_a_wrong_declaration_is_refused():
    with pytest.raises(rd.InvalidInput, match="collection of words, not 'bet'"):
        loosely(verbs="bet")
    with pytest.raises(rd.InvalidInput, match=r"no field 'pase'\. Did you mean 'pace'"):
        loosely(prose="pase")(Wager)
    with pytest.raises(rd.InvalidInput, match="Write @loosely above"):
        loosely()(type("Bare", (Wager,), {}))


def test_a_record_is_read_and_written_with_no_table():
    ware = Ware("old hat", Size.VERY_LARGE)
    assert write_record(ware) == '"old hat" very_large'
    assert (
        read_record(Ware, '"old hat" very large')
        == read_record(Ware, '("old hat" very_large)')
        == ware
    )
    assert read_record(Ware, "Who? tags=Jr.") == Ware("Who?", tags=("Jr.",))
    for text, message in {"hat: old": "colon in quotes", "": "The form is: NAME"}.items():
        with pytest.raises(rd.NotationError, match=message):
            read_record(Ware, text)


@pytest.mark.parametrize("form", ["{}", "wager {}", "wager 1 {}=1", "bet 1 {}: a", "sing ({})"])
def test_long_text_is_never_normalised(form, monkeypatch):
    """Normalising a run of combining marks takes quadratic time."""
    lengths, normalize = [0], unicodedata.normalize

    def measured(kind, text):
        lengths.append(len(text))
        return normalize(kind, text)

    game, view = wagers()
    monkeypatch.setattr(unicodedata, "normalize", measured)
    marks = "a" + "\u0301\u0316" * 10_000
    with pytest.raises(rd.NotationError):
        game.parse_action(view, form.format(marks))
    with pytest.raises(rd.LoadError):
        rd.rules_from_toml(rd.starboard.GAME, f'"{marks}" = 1')
    assert max(lengths) <= 400
