from random import Random

import attrs
import pytest
from polaris_burning import BURNING, Burn
from polaris_by_post import BY_POST
from polaris_early_fall import EARLY_FALL
from polaris_no_quiet_scenes import NO_QUIET_SCENES
from polaris_seasons import SEASONS
from polaris_second_wind import SECOND_WIND, Rerolled

import ritualdice as rd
from ritualdice import polaris as p
from ritualdice import testing

from .support import (
    FULL,
    HEART,
    NEW,
    SNOW,
    SWORD,
    advancing,
    bidding,
    filled,
    playing,
    resting,
    rolling,
)


def under(game, table):
    table.game = game
    return table


@pytest.mark.parametrize(
    "game", [SECOND_WIND, EARLY_FALL, NO_QUIET_SCENES, BY_POST, SEASONS, BURNING], ids=repr
)
@pytest.mark.filterwarnings("ignore:No match of")  # One short match cannot play every verb.
def test_a_recipe_keeps_the_laws(game):
    testing.check_laws(game, examples=1, max_moves=60)


def test_a_trait_buys_another_roll_once():
    table = under(SECOND_WIND, rolling())
    table.roll(8)
    assert table.refusal(SNOW, "reroll Lamp").code == "no_reroll"
    assert table.play(HEART, "reroll Lamp") == (Rerolled(HEART, "Lamp"),)
    assert table.exhausted == (("Lamp",), ())
    table.roll(7)
    assert table.refusal(HEART, "reroll Lamp").code == "no_reroll"
    table.play(HEART, "reroll Harp")
    assert table.roll(1)[0].won
    assert table.listed(HEART) == []


@pytest.mark.parametrize(("light", "falls"), [(5, False), (6, True)])
def test_corruption_comes_above_weariness_three(light, falls):
    table = under(EARLY_FALL, advancing(filled(ice=5, light=light)))
    events = table.play(HEART, "advance ice")
    ending = (p.Departed(p.Fate("Vega", "Bo", "corrupted", 1)), p.Closed(None))
    assert events[1:] == (ending if falls else ())
    assert under(EARLY_FALL, resting()).listed(NEW) == ["stop", "enlist novice", "enlist veteran"]


def test_early_fall_tells_its_own_limit():
    text = EARLY_FALL.rules_text()
    assert "Above Weariness 3, a knight joins" in text
    assert "total is at most 11." in text
    assert "Weariness 6" not in text


@pytest.mark.parametrize(
    ("light", "warning"),
    [(5, None), (6, "On a roll of 3 or less, Vega joins the demons for good.")],
)
def test_early_fall_warns_of_a_check_at_weariness_three(light, warning):
    table = under(EARLY_FALL, playing(filled(ice=5, light=light)))
    table.play(SNOW, "check Vega")
    assert EARLY_FALL.warning(table.view(NEW), table.action(NEW, "confirm new")) == warning


def test_each_scene_has_the_next_season():
    table, told = under(SEASONS, playing()), []
    for _ in range(5):
        _, modified = table.play(HEART, "declare")
        told.append((modified.reason, table.view().odds.final_value))
        table.script(HEART, "settle", SNOW, "settle", HEART, "close", HEART, "frame")
    seasons = ("spring", "summer", "autumn", "winter", "spring")
    assert told == [(f"the {s}", value) for s, value in zip(seasons, (3, 3, 5, 5, 3), strict=True)]


def test_a_burnt_trait_adds_three_to_an_honest_roll():
    table = under(BURNING, bidding())
    assert table.refusal(SNOW, "burn Lamp").code == "not_your_turn"
    warning = BURNING.warning(table.view(HEART), table.action(HEART, "burn Lamp"))
    assert warning == 'Vega will lose "Lamp" for good.'
    table.play(HEART, "burn Lamp")
    assert BURNING.check(table.state, Burn(HEART, "Lamp")).code == "no_burning"
    table.script(HEART, "pass", SNOW, "pass")
    assert table.roll(7) == (p.Resolved("Vega", (7,), 7, 7, True),)


@pytest.mark.parametrize("typed", ["sword", "starlight sword", '"Starlight Sword"'])
def test_a_recipes_verb_takes_a_trait_as_a_bid_does(typed):
    assert under(BURNING, bidding()).action(HEART, f"burn {typed}").trait == "Starlight Sword"
    beaten = under(SECOND_WIND, rolling())
    beaten.roll(8)
    assert beaten.action(HEART, f"reroll {typed}").trait == "Starlight Sword"


def test_no_scene_is_quiet_even_for_a_stand_in():
    table = under(NO_QUIET_SCENES, playing())
    assert table.refusal(HEART, "close").code == "too_quiet"
    assert "close" not in NO_QUIET_SCENES.prompt(table.view(HEART))
    assert NO_QUIET_SCENES.stand_in(table.state, SNOW, Random(0)) == p.Declare(SNOW)
    table.state = attrs.evolve(table.state, phase=p.Playing(HEART, won=True))
    assert table.play(HEART, "close") == (p.Closed(HEART),)


def test_by_post_the_moons_see_nothing():
    table = under(BY_POST, rolling())
    table.roll(8)
    assert (type(table.phase), table.awaiting) == (p.Narrating, (SNOW,))


def test_exhausting_a_trait_by_hand():
    state = p.exhaust(playing().state, HEART, "frost maiden", "starlight sword")
    assert state.exhausted[HEART] == p.Exhausted((), (SWORD,))
    for arguments, message in [
        ((HEART, "snow man", SWORD), "exhausted for the Snow Man"),
        ((HEART, "heart", "Wand"), "has no trait called 'Wand'"),
        ((FULL, "heart", SWORD), "Ann has no knight"),
        ((HEART, "moon", SWORD), "^side cannot be"),
    ]:
        with pytest.raises(rd.InvalidInput, match=message):
            p.exhaust(state, *arguments)


@pytest.mark.parametrize(
    ("phase", "then", "closes"),
    [
        (p.Resting((NEW,)), p.Resting((NEW,)), False),
        (p.Framing(HEART, p.Side.HEART), p.Resting(), False),
        (p.Reflecting(HEART), p.Resting(), False),
        (p.Checking(HEART, p.Resting((NEW,))), p.Resting((NEW,)), False),
        (p.Checking(HEART, p.Playing(HEART)), p.Resting(), True),
        (rolling().phase, p.Resting(), True),
        (p.Playing(NEW), p.Playing(NEW), False),
    ],
    ids=range(7),
)
def test_a_knight_may_depart_at_any_time(phase, then, closes):
    table = resting(others={NEW: filled("Deneb", ice=1, light=1)}, scene=HEART)
    after, events = p.depart(attrs.evolve(table.state, phase=phase), HEART, "died")
    assert (after.phase, after.knights[HEART], list(p.GAME.faults(after))) == (then, None, [])
    assert events == (p.Departed(p.Fate("Vega", "Bo", "died", 1)), *[p.Closed(None)] * closes)


def test_nobody_departs_from_a_finished_campaign():
    with pytest.raises(rd.InvalidInput, match="is over"):
        p.depart(resting().stand_in_until(p.Over).state, HEART, "died")


def survivors(state, outcome):
    return [seat for seat, knight in enumerate(state.knights) if knight]


def test_the_ending_names_a_house_rules_winners():
    game = p.variant("survivors", winners=survivors)
    table = under(game, resting())
    for seat in range(5):
        events = table.play(seat, "stop")
    told = game.describe(events[-1], table.state.players)
    assert told == game.prompt(table.view(0))
    assert told == "The campaign ends by vote. Vega serves on. The game is over, and Bo wins."
