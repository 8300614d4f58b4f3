import attrs
import pytest

import ritualdice as rd
from ritualdice import roses, testing
from tests.roses.support import played, table
from tests.support import NAMES, Unreached, playout


# Drawn switches seldom allow a Challenge. The next two tests play all of its verbs.
@pytest.mark.filterwarnings("ignore:No match of roses played")
def test_the_seven_laws():
    testing.check_laws(roses.GAME, examples=6, max_moves=150)


@pytest.mark.filterwarnings("error:No match of")
def test_the_laws_where_challenges_come_easily():
    rules = roses.Rules(whites_to_challenge=1, victory_recants=True, invocations_per_tale=6)
    testing.check_laws(roses.GAME, rules=rules, laws=(2, 3, 5, 6), examples=6)


@pytest.mark.filterwarnings("error:No match of")
def test_the_laws_under_the_recommended_rules_and_other_numbers():
    numbers = {"virtues_each": 3, "inconsistencies_each": 1, "red_cost": 2, "moon": "high"}
    rules = attrs.evolve(roses.GAME.recommended(4), whites_to_challenge=0, **numbers)
    testing.check_laws(roses.GAME, rules=rules, laws=range(1, 7), examples=3)


def odd_sheets(state, seat):
    return [roses.Create(seat, ("rich",)), roses.Create(seat, ("eyes", "eyes"))]


def test_drawn_games_reach_every_phase_event_and_refusal():
    unreached = Unreached.of(roses)
    switches = [
        {"whites_to_challenge": 1, "trait_once": False},
        {"whites_to_challenge": 1, "white_per_player": 1, "deal": "never_own"},
        {"whites_to_challenge": 2, "invocations_per_tale": 4},
    ]
    talk = roses.new_game(NAMES[:4], roses.GAME.recommended(4))
    unreached.survey(rd.Match.from_state(roses.GAME, talk).play(roses.Say(0, words="Wine?")))
    found = played(table(), "Ann guess Di Cy white", "Cy guess Ann Di white")
    unreached.names.remove(found.refusal(1, "guess Ann Di white").code)
    for seed in range(60):
        rules = roses.Rules(**switches[seed % 3])
        unreached.survey(playout(roses.GAME, 5, seed, 150, rules), odd_sheets)
        if not unreached.names:
            break
    assert unreached.names == set()
