"""`check_laws` reaches what a variant adds, and says what it never played."""

import warnings

import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens, roses, starboard, testing
from ritualdice.authoring import Verb


@attrs.frozen
class Conjure(rd.BaseAction):
    pass


def conjuring(perform, when):
    """Ravens, with a verb that is open only in a vote, and only when the state is right."""

    def refuse(state, phase, action):
        return None if when(state) else rd.Refusal("not_now", "Not now.")

    verb = Verb(Conjure, during=ravens.Voting, refuse=refuse, perform=perform)
    return ravens.GAME.variant("conjuring", verbs=[verb])


def from_nothing(state, phase, action):
    return attrs.evolve(state, pile=-1), ()


def idly(state, phase, action):
    return state, ()


@pytest.mark.parametrize("seed", range(5))
def test_a_broken_verb_that_is_seldom_open_is_caught_in_one_example(seed):
    game = conjuring(from_nothing, lambda state: len(state.players) == 3)
    with pytest.raises(testing.BrokenLaw, match="Law 5"):
        testing.check_laws(game, rules=ravens.Rules(), laws=[5], examples=1, seed=seed)


@pytest.mark.parametrize("seed", range(3))
def test_a_seldom_open_verb_that_is_listed_and_refused_is_caught(seed):
    sound = conjuring(idly, lambda state: len(state.players) == 3)

    def refuse(state, action):
        return rd.Refusal("no", "No.") if type(action) is Conjure else sound.refuse(state, action)

    game = sound.variant("refusing", refuse=refuse, options=sound.options)
    with pytest.raises(testing.BrokenLaw, match="listed, but refused"):
        testing.check_laws(game, rules=ravens.Rules(), laws=[2], examples=1, seed=seed)


@attrs.frozen
class Omen(rd.BaseEvent):
    pass


@pytest.mark.parametrize("seed", range(3))
def test_harm_that_comes_with_a_rare_new_event_and_soon_passes_is_caught(seed):
    @attrs.frozen
    class State(starboard.State):
        cursed: bool = False

    def perform(state, action):
        after, events = starboard.GAME.perform(state, action)
        cursed = len(state.players) == 4 and (state.turns, after.turns) == (6, 7)
        return attrs.evolve(after, cursed=cursed), (*events, *[Omen()] * cursed)

    game = starboard.GAME.variant(
        "omens",
        state_type=State,
        perform=perform,
        events={Omen: "An omen."},
        faults=lambda state: ["Cursed."] * state.cursed,
    )
    with pytest.raises(testing.BrokenLaw, match="Cursed"):
        testing.check_laws(game, rules=starboard.Rules(), laws=[5], examples=1, seed=seed)


def test_a_verb_that_was_never_played_is_named():
    with pytest.warns(UserWarning, match="No match of conjuring played .*'conjure'") as caught:
        testing.check_laws(conjuring(idly, lambda state: False), laws=[3], examples=2, max_moves=9)
    assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="played 'hide', so"):
        testing.check_laws(starboard.GAME, rules=starboard.Rules(die_faces=("rose",) * 2), laws=[3])


def test_there_is_no_warning_if_every_verb_was_played():
    with warnings.catch_warnings(action="error"):
        testing.check_laws(conjuring(idly, lambda state: True), laws=[3])


def test_the_usual_check_looks_on_for_a_games_own_verb_that_bad_luck_left_out():
    with warnings.catch_warnings(action="error"):
        testing.check_laws(roses.GAME, laws=[3], seed=11)
