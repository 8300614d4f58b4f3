from collections import Counter
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris
from ritualdice.polaris import CATALOGUE, Attributes, InvalidSheet, Knight, Trait, new_knight

from ..support import LORE, NOVICE, OFFICE, SWORD, TRAITS, UNFINISHED, VETERAN, filled, resting

WRITTEN = {
    "offices": ["keeper of the left hand museum", "Senator"],
    "passions": ["Drive to Find the Sun", Trait("Pride", "passion", "moral")],
    "blessings": ["pending Memory Crystal"],
    "techniques": ["musician"],
}


def faults_of(build, *arguments, **keys):
    with pytest.raises(InvalidSheet) as caught:
        build(*arguments, **keys)
    return caught.value.faults


def assert_faults(faults, *parts):
    assert all(part in fault for part, fault in zip(parts, faults, strict=True)), faults


def mizar():
    details = {"comrade": "Alcor", "relative": "Mizar I", "remnant": "Tallstar"}
    return new_knight("Mizar II", ice=3, snow=2, light=4, dawn=1, **WRITTEN, **details)


def test_a_sheet_prints():
    assert str(mizar()).splitlines() == [
        "Mizar II, a novice of Tallstar",
        "Ice 3      Snow 2     Glacier 3  Freeze 3",
        "Light 4    Star 4     Dawn 1     Flicker 5",
        "Zeal 2",
        "Offices (Snow)",
        "  Knight of the Order of the Stars",
        "  Keeper of the Left-Hand Museum",
        "  Senator",
        "Passions (Glacier)",
        "  Relationship with Alcor",
        "  Relationship with Mizar I",
        "  Drive to Find the Sun",
        "  Pride",
        "Blessings (Star)",
        "  Starlight Sword",
        "  Breathsuit",
        "  Memory Crystal (pending)",
        "Techniques (Dawn)",
        "  Lore: Demons",
        "  Ability: Musician",
        "Open slots: 1 Blessing and 1 Technique",
    ]
    assert str(VETERAN).startswith("Vega, a veteran\n")
    assert str(VETERAN).endswith("  Riding")
    grown = str(NOVICE.advanced("ice")).splitlines()
    assert grown[0] == "Vega, a novice, after 1 advance"
    assert grown[-1] == "Open slots: 1 of any category"


def test_the_other_details_of_a_new_knight():
    knight = new_knight("Vega", ice=3, glacier=1, light=4, star=2, frost_maiden=True, **WRITTEN)
    assert knight.attributes == Attributes(ice=3, glacier=1, light=4, star=2)
    assert (knight.frost_maiden, knight.remnant, mizar().frost_maiden) == (True, None, False)
    assert knight.trait("drive to find the sun").kind is polaris.Kind.DRIVE


@pytest.mark.parametrize("knight", [mizar(), NOVICE.advanced("ice"), VETERAN], ids=range(3))
def test_a_sheet_round_trips(knight):
    copy = rd.from_data(rd.to_data(knight), Knight)
    assert (copy, copy.traits, copy.open_slots) == (knight, knight.traits, knight.open_slots)
    assert polaris.parse_knight(polaris.format_knight(knight)) == knight
    view, action = resting().view(0), polaris.Enlist(0, knight)
    assert polaris.parse_action(view, polaris.format_action(view, action)) == action


def test_a_wrong_sheet_is_refused_with_all_of_its_faults():
    wrong = {"offices": ["Musician", "Spy", "spy", 7], "passions": "Love", "remnant": "Oz"}
    assert_faults(
        faults_of(new_knight, " ", ice=3, snow=5, light=4, blessings=["x"] * 101, **wrong),
        "Snow 5 and Glacier 3 do not go with Ice 3",
        "remnant cannot be 'Oz'",
        "Ability: Musician belongs among the techniques, not the offices",
        "The name of each Office must be text",
        "passions must be a list, not 'Love'",
        "No sheet has room for 101 traits",
        "Give the knight a name",
        "Two traits are called 'spy'",
    )


def test_without_a_line_the_names_are_still_checked():
    faults = faults_of(new_knight, 5, ice=9, light=4, blessings=["Breathsuit"])
    assert_faults(faults, "Ice must be", "The name must be text", "called 'Breathsuit'")
    assert_faults(faults_of(new_knight, "Vega", ice=0, light=4), "Ice must be")


def test_one_fault_is_enough():
    assert_faults(faults_of(new_knight, "Vega", ice=3, light=4, remnant=1, **WRITTEN), "remnant")


@pytest.mark.parametrize(
    ("knight", "changes", "fault"),
    [
        (NOVICE, {"chosen": TRAITS[3:]}, "(2 Offices and 1 Passion): at creation a novice of"),
        (NOVICE, {"chosen": VETERAN.chosen}, "no slot for 2 traits:"),
        (UNFINISHED, {"chosen": (*UNFINISHED.chosen, VETERAN.trait("Horn"))}, "for 1 trait:"),
        (VETERAN, {"chosen": VETERAN.chosen[:-1]}, "(1 of any category): at creation a veteran"),
        (VETERAN, {"chosen": VETERAN.chosen[1:]}, "(1 Office): at creation a veteran leaves none"),
        (NOVICE, {"advances": 6}, "Advances so far must be from 0 to 5, not 6"),
        (NOVICE, {"advances": -1}, "Advances so far must be from 0 to 5, not -1"),
        (NOVICE, {"attributes": (3, 4)}, "attributes must be of type Attributes"),
        (NOVICE, {"chosen": "Lamp"}, "chosen must be of type tuple"),
        (NOVICE, {"chosen": ["Lamp"]}, "Each chosen trait must be of type Trait"),
        (NOVICE, {"chosen": TRAITS[:1] * 101}, "No sheet has room for 101"),
        (NOVICE, {"comrade": ""}, "comrade must not be blank"),
        (NOVICE, {"relative": 3}, "relative must be text"),
        (NOVICE, {"comrade": "Al", "relative": "al"}, "called 'Relationship with al'"),
        (NOVICE, {"frost_maiden": 1}, "frost_maiden must be true or false"),
    ],
    ids=range(15),
)
def test_one_wrong_field(knight, changes, fault):
    assert_faults(faults_of(attrs.evolve, knight, **changes), fault)


def test_a_hundred_traits_are_still_counted():
    traits = [Trait(f"Post {n}", "office") for n in range(92)] + list(TRAITS)
    assert_faults(faults_of(attrs.evolve, NOVICE, chosen=traits), "no slot for 92 traits")


def test_no_knight_begins_corrupt():
    assert len(filled(ice=7, light=7).traits) == 20
    assert_faults(faults_of(filled, ice=8, light=7), "cannot begin at Weariness 7")


def test_slots_follow_the_knights_history():
    assert (NOVICE.open_slots, UNFINISHED.open_slots) == ((), ("office", "technique"))
    grown = UNFINISHED.advanced("ice").advanced(
        "ice", "lower dawn", polaris.Rules(promotion="level")
    )
    assert grown.attributes == Attributes(ice=5, light=4)
    assert (grown.advances, grown.open_slots) == (2, ("office", "technique", None, None))
    assert grown.with_trait(Trait("Horn", "blessing")).open_slots == ("office", "technique", None)
    assert grown.with_trait(Trait("Spy", "office")).open_slots == ("technique", None, None)
    assert VETERAN.advanced("ice").open_slots == (None,)
    fewer = faults_of(attrs.evolve, grown, chosen=grown.chosen[1:])
    assert_faults(fewer, "a novice of Zeal 2 may leave only 2")


def test_every_knight_has_six_automatic_traits():
    assert [(trait.name, trait.attribute) for trait in NOVICE.traits[:6]] == [
        (OFFICE, "snow"),
        ("Relationship with a fellow knight", "glacier"),
        ("Relationship with a relative", "glacier"),
        (SWORD, "star"),
        ("Breathsuit", "star"),
        (LORE, "dawn"),
    ]


def test_a_trait_is_found_by_any_spelling():
    assert NOVICE.trait("lore demons") is CATALOGUE[LORE]
    with pytest.raises(
        rd.InvalidInput, match=r"Vega has no trait called 'Lump'\. Did you mean 'Lamp'"
    ):
        NOVICE.trait("Lump")
    with pytest.raises(rd.InvalidInput, match=r"^name must be"):
        NOVICE.trait(3)


def test_the_catalogue():
    assert Counter((trait.category, trait.kind) for trait in CATALOGUE.values()) == {
        ("office", None): 4,
        ("passion", "relationship"): 2,
        **{("passion", kind): 1 for kind in ("drive", "destiny", "moral")},
        ("blessing", None): 6,
        **{("technique", kind): 1 for kind in ("lore", "trick", "ability")},
    }
    assert all(name == t.name and t.heroic and t.demonic for name, t in CATALOGUE.items())
    assert list(polaris.Remnant) == ["southkeep", "southreach", "tallstar", "southplain"]
    assert list(polaris.Season) == ["spring", "summer", "autumn", "winter"]


def test_a_trait_takes_plain_text():
    trait = Trait("Revenge", "Passion", "DRIVE", spent=True)
    assert (trait.category, trait.kind) == (polaris.Category.PASSION, polaris.Kind.DRIVE)
    assert str(trait) == "Revenge (spent)"
    assert Trait("Drive Master", "office").kind is None


@pytest.mark.parametrize(
    ("arguments", "marks", "message"),
    [
        (("", "office"), {}, "must not be blank"),
        (("Spy", "job"), {}, "^category cannot be 'job'"),
        (("Spy", "passion", "urge"), {}, "^kind cannot be 'urge'"),
        (("Spy", "office", "drive"), {}, "Spy: Drive is no kind of Office"),
        (("Spy", "passion"), {"pending": True}, "Spy: only an Office or a Blessing"),
        (("Spy", "passion", "moral"), {"spent": True}, "Spy: only a Drive or a Destiny"),
    ],
)
def test_a_wrong_trait(arguments, marks, message):
    with pytest.raises(rd.InvalidInput, match=message):
        Trait(*arguments, **marks)


def test_kinship_is_by_star():
    assert mizar().patron == "Mizar"
    assert polaris.are_kin(mizar(), " mizar 14 ")
    assert polaris.are_kin("Kaus Borealis", "Kaus Borealis XIV")
    assert not polaris.are_kin("Kaus Borealis", "Kaus Australis")
    assert not polaris.are_kin(NOVICE, mizar())
    with pytest.raises(rd.InvalidInput, match=r"^A name must be text"):
        polaris.are_kin("Vega", 3)


def test_random_knights():
    rng = Random(1)
    knights = [polaris.random_knight(rng) for _ in range(8)]
    assert {knight.attributes.rank for knight in knights} == {"novice", "veteran"}
    assert all(knight.remnant and not knight.open_slots for knight in knights)
    assert len({knight.name for knight in knights}) > 1
    assert len({knight.chosen[:8] for knight in knights}) == 8
    assert polaris.random_knight(Random(1)) == knights[0]
    for rank in ("novice", "Veteran"):
        knight = polaris.random_knight(Random(1), rank, name="Algol")
        assert (knight.name, knight.attributes.rank) == ("Algol", rank.lower())
    with pytest.raises(rd.InvalidInput, match=r"^rng must be"):
        polaris.random_knight(1)
    with pytest.raises(rd.InvalidInput, match=r"^rank cannot be"):
        polaris.random_knight(rng, "squire")


def test_json_leaves_out_what_new_knight_does():
    assert rd.from_data({"ice": 1, "light": 1}, Attributes) == Attributes(ice=1, light=1)
    data = {
        "name": "Vega",
        "attributes": {"ice": 1, "light": 1, "snow": None},
        "chosen": [{"name": "Spy", "category": "Office"}, "musician"],
        "remnant": "Tallstar",
    }
    assert rd.from_data(data, Knight) == new_knight(
        "Vega", ice=1, light=1, offices=["Spy"], techniques=["Musician"], remnant="tallstar"
    )


def test_a_knight_is_typed_with_no_table():
    typed = polaris.parse_knight("(Vega (ice=1 light=1) musician remnant=Tallstar)")
    assert typed == new_knight("Vega", ice=1, light=1, techniques=["Musician"], remnant="tallstar")
    assert polaris.parse_knight("Old Veteran").attributes.weariness == 6
    assert_faults(
        faults_of(polaris.parse_knight, "Vega (ice=3 snow=5 light=4) juggler (Spy job) remnant=Oz"),
        *("Snow 5", "remnant cannot be 'Oz'", "'juggler' is not in", "'job'", "Too many slots"),
    )
    with pytest.raises(rd.NotationError, match="bracket"):
        polaris.parse_knight("Vega (ice=1")
    with pytest.raises(rd.InvalidInput, match=r"^knight must be"):
        polaris.format_knight("Vega")


def test_a_json_knight_is_refused_with_all_of_its_faults():
    data = {
        "name": "",
        "attributes": {"ice": 3, "snow": 5, "light": 4, "fire": 1},
        "chosen": ["Muscian", {"name": "Spy", "category": "job"}, "Breathsuit", 7],
        "remnant": "Oz",
        "comrad": "Al",
    }
    with pytest.raises(rd.LoadError) as caught:
        rd.from_data(data, Knight)
    assert_faults(
        caught.value.__cause__.faults,
        "'fire' is no attribute",
        "Snow 5 and Glacier 3",
        "remnant cannot be 'Oz'",
        "The key 'comrad' is unknown. Did you mean 'comrade'?",
        "'Muscian' is not in the catalogue",
        "The second trait's category is wrong. This cannot be 'job'",
        "The fourth trait is wrong.",
        "Give the knight a name",
        "Two traits are called 'Breathsuit'",
        "Too many slots are open",
    )
    with pytest.raises(rd.LoadError, match=r"(?s)at least ice and light.*Give the knight a name"):
        rd.from_data({}, Knight)


def test_one_bad_trait_is_one_fault():
    data = rd.to_data(VETERAN)
    data["chosen"][0]["category"] = "job"
    with pytest.raises(rd.LoadError) as caught:
        rd.from_data(data, Knight)
    assert_faults(caught.value.__cause__.faults, "The first trait's category is wrong")
    traits = {"passions": ["A", "B"], "blessings": ["C", "D"], "techniques": ["E", "F"]}
    faults = faults_of(new_knight, "Vega", ice=4, light=4, offices=[7, 8], **traits)
    assert_faults(faults, "must be text", "must be text")


@pytest.mark.parametrize("written", ["musician", Trait("Musician", "technique")], ids=str)
def test_a_trait_is_added_as_a_new_knight_takes_it(written):
    added = new_knight("Vega", ice=1, light=1, offices=["Spy"]).with_trait(written)
    assert added == new_knight("Vega", ice=1, light=1, offices=["Spy"], techniques=[written])
    assert added.chosen[-1] == added.trait("Musician") == polaris.CATALOGUE["Ability: Musician"]
    assert added.without_trait("Musician").lost == added.chosen[-1:]


def test_a_trait_of_your_own_is_added_as_it_is_written():
    knight = new_knight("Vega", ice=1, light=1, offices=["Spy"])
    for own in (Trait("Musician", "office"), Trait("Musician", "technique", heroic="At a ball.")):
        assert knight.with_trait(own).chosen[-1] == own
    assert knight.with_trait(Trait("memory crystal", "blessing", pending=True)).chosen[-1].pending
    with pytest.raises(rd.InvalidInput, match="'Senator' is not in the catalogue"):
        knight.with_trait("Senator")


def test_a_sheet_keeps_only_the_knights_grave_effects():
    hand = polaris.Effect("knight", "major", "a lost hand")
    assert VETERAN.with_effect(hand).effects == (hand,)
    for passing in (polaris.Effect("knight", "minor"), polaris.Effect("major npc", "major")):
        assert VETERAN.with_effect(passing) == VETERAN
