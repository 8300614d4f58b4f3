import attrs
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import LOVERS, table
from tests.support import NAMES

CAST = dict(zip(NAMES, LOVERS[:4], strict=False))


def test_the_defaults_are_the_rulebooks():
    assert attrs.asdict(roses.Rules()) == {
        "tales_each": 1,
        "sides": 10,
        "invocations_per_tale": None,
        "virtues": ("honest", "faithful", "courageous", "forgiving", "temperate"),
        "inconsistencies": ("cunning", "lustful", "crafty", "vengeful", "indulgent"),
        "beauties": ("eyes", "beard", "arms", "hair", "smile", "voice"),
        "deal": "any",
        "white_per_player": None,
        "red_per_player": None,
        "whites_to_challenge": 5,
        "roll": "sum",
        "forfeit": "staked",
        "victory_recants": False,
        "guess_known": False,
        "guess_prize": 5,
        "moon_dice": "net",
        "moon": "low",
        "virtues_each": 2,
        "inconsistencies_each": 2,
        "red_cost": 1,
        "trait_once": True,
    }


@pytest.mark.parametrize(
    ("switches", "message"),
    [
        ({"virtues": ("bold",)}, "from 2 to 12 items, not 1"),
        ({"virtues": ("bold", "Lustful")}, "'lustful' twice"),
        ({"beauties": ("dark-eyes", "darkeyes")}, "'darkeyes' twice"),
        ({"beauties": ("eyes", " ")}, "blank"),
        ({"sides": 1}, "from 2 to 100"),
        ({"tales_each": 0}, "from 1 to 10"),
        ({"roll": "highest"}, "Did you mean 'highest_die'"),
    ],
)
def test_senseless_switches(switches, message):
    with pytest.raises(rd.InvalidInput, match=message):
        roses.Rules(**switches)


def test_the_wells_go_by_the_number_of_players():
    view = table(5, white_per_player=3, red_per_player=2).view()
    assert (view.white_well, view.red_well) == (15, 10)


@pytest.mark.parametrize(
    ("players", "switches", "white", "red"),
    [
        (4, {}, 13, 13),
        (10, {}, 25, 25),
        (50, {}, 105, 105),
        (4, {"tales_each": 3, "guess_prize": 1}, 25, 25),
        (5, {"virtues_each": 3, "inconsistencies_each": 1, "moon": "high"}, 20, 10),
        (6, {"red_per_player": 2}, 17, 2),
        (6, {"trait_once": False}, 10, 5),
    ],
)
def test_a_well_that_is_not_set_holds_all_that_each_lover_could_draw(players, switches, white, red):
    view = roses.view(roses.new_game(NAMES[:players], roses.Rules(**switches)), None)
    assert (view.white_well, view.red_well) == (white * players, red * players)


@pytest.mark.parametrize(("moon", "white", "red"), [("low", 0, 5), ("high", 5, 0)])
def test_the_rules_say_which_rose_each_trait_brings(moon, white, red):
    ten = "honest faithful courageous forgiving temperate cunning lustful crafty vengeful indulgent"
    traits = ten.split()
    snapshot = rd.Match.start(roses.GAME, NAMES[:4], rules=roses.Rules(moon=moon)).snapshot(None)
    assert snapshot["view"]["rules"]["trait_colors"] == (
        dict.fromkeys(traits[white : white + 5], "white")
        | dict.fromkeys(traits[red : red + 5], "red")
    )


def test_score():
    assert [roses.score(7, 2), roses.score(0, 3), roses.score(0, 0)] == [5, -3, 0]


def test_there_are_1500_lovers():
    lovers = roses.all_lovers()
    assert len(lovers) == len(set(lovers)) == 1_500
    assert set(LOVERS) < set(lovers)
    state = roses.new_game(NAMES[:4])
    assert not any(roses.check(state, roses.Create(0, lover.traits)) for lover in lovers)
    high = roses.all_lovers(roses.Rules(moon="high", beauties=("a", "b")))
    assert len(high) == 100
    assert high[0] == roses.Lover(("cunning", "lustful"), ("honest", "faithful"), ("a", "b"))


def test_a_position():
    jory = attrs.evolve(LOVERS[0], name="Jory")
    state = roses.position({**CAST, "Ann": jory, "Bo": LOVERS[1].traits[::-1]})
    assert (state.players, state.lovers) == (NAMES[:4], (jory, *LOVERS[1:4]))
    assert (state.makers, state.whites, state.reds) == ((1, 2, 3, 0), (0,) * 4, (0,) * 4)
    assert (state.phase, state.tales, state.rules) == (roses.Telling(), 0, roses.Rules())
    state = roses.position(CAST, makers=[0, 1, 3, 2], whites=[1, 2, 3, 4], reds=(0, 0, 1, 0))
    assert (state.makers, state.whites, state.reds) == ((0, 1, 3, 2), (1, 2, 3, 4), (0, 0, 1, 0))


@pytest.mark.parametrize(
    ("lovers", "more", "message"),
    [
        (LOVERS, {}, "lovers must be of type Mapping"),
        ({**CAST, "Di": "honest"}, {}, "A Lover's traits must be a tuple"),
        ({**CAST, "Di": ["honest"] * 37}, {}, "A Lover's traits must have from 0 to 36"),
        ({**CAST, "Di": roses.Lover(1, 2, 3)}, {}, "A Lover.virtues must be a tuple"),
        ({**CAST, "Di": ["honest"]}, {}, "A Lover has 2 Virtues"),
        (CAST, {"makers": []}, "makers must have 4 items, not 0"),
        (CAST, {"makers": [0, 1, 2, 4]}, r"makers\[3\] must be a seat"),
        (CAST, {"makers": [0, 1, 2, 2]}, "Each Priestess must be the maker of one"),
        (CAST, {"whites": [0, 0, 0, -1]}, r"whites\[3\] must be 0 or more"),
        (CAST, {"reds": [0] * 5}, "reds must have 4 items"),
        (CAST, {"reds": [0, 0, 0, "1"]}, r"reds\[3\] must be a whole number"),
        (CAST, {"tales": True}, "tales must be a whole number"),
        (CAST, {"tales": 4}, "A tale goes on, but all 4 have closed"),
    ],
)
def test_a_bad_position(lovers, more, message):
    with pytest.raises(rd.InvalidInput, match=f"^{message}"):
        roses.position(lovers, **more)
