import attrs

from ritualdice import polaris as p
from ritualdice.polaris import CATALOGUE, Trait

from ..support import (
    HEART,
    IDLE,
    NOVICE,
    SNOW,
    SWORD,
    UNFINISHED,
    advancing,
    bidding,
    playing,
    renamed,
    resting,
    with_marked,
)

TAKES = [
    'take "Matriarch of Yildun"',
    'take "Trick: Strike from the Shadows"',
    'take "pending Matriarch of Yildun"',
]
PENDING = with_marked(NOVICE, "Lamp", pending=True)
SPENT = with_marked(NOVICE, "Drive to Win", spent=True)
GREATEST = CATALOGUE["Drive to Become The Greatest Knight"]


def test_an_open_slot_is_filled_between_scenes():
    table = resting(UNFINISHED)
    assert [line for line in table.listed(HEART) if line.startswith("take")] == TAKES
    table.refuses(HEART, "take memory crystal", "no_open_slot", "Vega", "Blessings")
    table.refuses(HEART, "take (judge office)", "not_a_new_trait", "judge")
    table.refuses(SNOW, "take musician", "no_knight", "Di")
    spy = Trait("Spy", "office", pending=True)
    assert table.play(HEART, "take (Spy office pending=yes)") == (p.Taken(HEART, "Vega", spy),)
    assert (table.knight.chosen[-1], table.knight.open_slots) == (spy, ("technique",))
    assert [line for line in table.listed(HEART) if line.startswith("take")] == [TAKES[1]]


def test_or_during_another_knights_scene_but_not_its_own():
    table = bidding(UNFINISHED, others={IDLE: renamed(UNFINISHED, "Deneb")})
    table.refuses(HEART, "take musician", "in_own_scene", "Vega")
    assert TAKES[0] not in table.listed(HEART)
    assert table.listed(IDLE) == TAKES
    before = table.phase
    table.play(IDLE, "take musician")
    assert (table.phase, table.state.knights[IDLE].open_slots) == (before, ("office",))


def test_a_ready_made_trait_is_never_one_that_the_sheet_has():
    knight = attrs.evolve(
        UNFINISHED, chosen=[CATALOGUE["Matriarch of Yildun"], *UNFINISHED.chosen[1:]]
    )
    assert 'take "Sole Heir of Kaus Borealis"' in resting(knight).listed(HEART)


def test_a_pending_trait_is_brought_in_by_the_heart_in_a_scene():
    bidding(PENDING).refuses(HEART, "bid lamp", "pending", "Lamp")
    assert "bid Lamp" not in bidding(PENDING).listed(HEART)
    resting(PENDING).refuses(HEART, "bring in lamp", "wrong_phase")
    table = playing(PENDING)
    assert [text for text in table.listed(HEART) if "bring" in text] == ["bring_in Lamp"]
    table.refuses(SNOW, "bring in lamp", "wrong_role", "Vega's Heart: Bo")
    table.refuses(HEART, "bring in cloak", "not_pending", "Cloak")
    table.refuses(HEART, p.BringIn(HEART, "Lump"), "no_such_trait", "Vega", "'Lump'", "'Lamp'?")
    assert table.play(HEART, "bring in lamp") == (p.BroughtIn(HEART, "Vega", "Lamp"),)
    assert table.knight == NOVICE


def test_a_drive_or_destiny_is_spent_once():
    for table in (resting(), playing()):
        table.refuses(HEART, "spend lamp", "cannot_be_spent", "Lamp")
        table.refuses(HEART, p.Spend(HEART, "Drive"), "no_such_trait")
        assert table.play(HEART, "finish drive") == (p.Spent(HEART, "Vega", "Drive to Win"),)
        assert table.knight == SPENT
        table.refuses(HEART, "spend drive", "cannot_be_spent")
        assert 'spend "Drive to Win"' not in table.listed(HEART)
    playing().refuses(SNOW, "spend drive", "wrong_role", "Heart")
    resting().refuses(SNOW, p.Spend(SNOW, "Drive to Win"), "no_knight", "Di")


def test_a_spent_trait_is_replaced_at_an_advance():
    playing(SPENT).refuses(HEART, "replace drive musician", "wrong_phase")
    table = advancing(SPENT).exhaust(("Drive to Win", SWORD), ("Lamp", "Drive to Win"))
    action = p.Replace(HEART, "Drive to Win", GREATEST)
    assert p.legal_actions(table.state, HEART)[-1] == action
    table.refuses(HEART, "replace destiny musician", "not_spent", "Destiny to Fall")
    table.refuses(HEART, "replace drive musician", "wrong_kind", "another Drive", "Musician")
    table.refuses(HEART, 'replace drive ("Drive to Win" passion)', "not_a_new_trait")
    table.refuses(HEART, "replace drive (Go passion drive spent=yes)", "not_a_new_trait")
    table.refuses(HEART, p.Replace(HEART, "Drive", GREATEST), "no_such_trait")
    before = table.phase
    assert table.step(action) == (p.Replaced(HEART, "Vega", "Drive to Win", GREATEST),)
    assert table.knight.chosen == (*NOVICE.chosen[:2], GREATEST, *NOVICE.chosen[3:])
    assert (table.phase, table.exhausted) == (before, ((SWORD,), ("Lamp",)))


def test_or_while_the_new_trait_is_chosen():
    table = advancing(with_marked(NOVICE, "Destiny to Fall", spent=True))
    table.play(HEART, "advance ice")
    text = 'replace "Destiny to Fall" "Destiny to Wield The Polaris Sword"'
    assert table.listed(HEART)[-1] == text
    table.play(HEART, text)
    assert isinstance(table.phase, p.Learning)
