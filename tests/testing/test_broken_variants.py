"""Each law can fail: a variant that breaks it on purpose is caught."""

import itertools
import pickle

import attrs
import closest_guess
import matching_pennies
import pytest
from hypothesis import Phase, find, given, settings

import ritualdice as rd
from ritualdice import polaris, starboard, testing
from ritualdice._core.games.game import Making, faced, parts_of, words_of
from ritualdice.starboard import GAME, Decline, Hidden, Move, Roll

CLOCK = itertools.count()


def after(change):
    """A variant whose steps are changed by a function of the state and the events."""
    return GAME.variant("broken", perform=lambda s, a: change(*GAME.perform(s, a)))


def rebuilt(**parts):
    """The game with parts that no variant has brought into line with the rest."""
    own = attrs.evolve(parts_of(GAME), name="broken", **parts)
    return faced(own, words_of(GAME), Making(rebuilt, (), parts))


def without(verb):
    return lambda state, seat: tuple(a for a in GAME.options(state, seat) if type(a) is not verb)


def turns(state, count):
    return attrs.evolve(state, turns=count) if state.turns and not GAME.outcome(state) else state


def armed_with_fire(state):
    return "fire" in state.tokens


def refuse_if_fire(state, action):
    if isinstance(action, Roll) and armed_with_fire(state):
        return rd.Refusal("fire", "Somebody has fire.")
    return GAME.refuse(state, action)


def tell_everyone(state, events):
    secret = [e for e in events if isinstance(e, Hidden) and e.token]
    return state, tuple(
        attrs.evolve(e, token=secret[0].token) if isinstance(e, Hidden) else e for e in events
    )


class Forgetful(str):
    def __reduce__(self):
        return str, ("another",)


@attrs.frozen
class SecondRoll(rd.BaseAction):
    verb = "roll"


@attrs.frozen
class Toss(rd.BaseAction):
    spellings = ("roll",)


BROKEN = [
    (
        1,
        "two answers",
        after(lambda s, e: (s, (*e, starboard.DieRolled(0, next(CLOCK), "rose", True)))),
    ),
    (1, "list, which is not immutable", after(lambda s, e: (s, list(e)))),
    (
        1,
        "pickling",
        rebuilt(view=lambda s, seat: attrs.evolve(GAME.view(s, seat), players=(Forgetful("a"),))),
    ),
    (2, "accepted, but not listed", GAME.variant("broken", options=without(Decline))),
    (2, "listed, but refused", GAME.variant("broken", refuse=refuse_if_fire, options=GAME.options)),
    (2, "a repeat", GAME.variant("broken", options=lambda s, seat: GAME.options(s, seat) * 2)),
    (
        2,
        "Words change",
        GAME.variant(
            "broken",
            refuse=lambda s, a: rd.Refusal("hush", "Hush.") if a.words else GAME.refuse(s, a),
        ),
    ),
    (
        3,
        "has no action",
        GAME.variant(
            "broken", options=lambda s, seat: GAME.options(s, seat) if s.turns < 5 else ()
        ),
    ),
    (3, "exactly one", rebuilt(awaiting=lambda s: GAME.awaiting(s) if s.turns < 5 else ())),
    (4, "had not finished", after(lambda s, e: (turns(s, 1), e))),
    (
        4,
        "no time for|no rose on|not next to",
        rebuilt(stand_in=lambda s, seat: Move(seat, "A", "A"), disguise=None),
    ),
    (
        5,
        "two of one token|no rose over it",
        after(lambda s, e: (attrs.evolve(s, tokens=("air",) * 10), e)),
    ),
    (6, "An event tells", after(tell_everyone)),
    (6, "The refusal of", GAME.variant("broken", refuse=refuse_if_fire, options=GAME.options)),
    (6, "Its snapshot", GAME.variant("broken", period=armed_with_fire)),
    (
        6,
        "legal actions tell",
        GAME.variant(
            "broken",
            options=lambda s, seat: (without(Move) if armed_with_fire(s) else GAME.options)(
                s, seat
            ),
        ),
    ),
    (6, "different numbers", after(lambda s, e: (s, tuple(x for x in e if None in x.audience)))),
    (
        6,
        "impossible. .*(two of one token|no rose over it)",
        rebuilt(resample=lambda v, rng: attrs.evolve(GAME.resample(v, rng), tokens=("air",) * 10)),
    ),
    (6, "The warning of", GAME.variant("broken", warning=lambda *_: str(next(CLOCK)))),
    (6, "tell apart", rebuilt(resample=lambda view, rng: GAME.new_game(view.players, view.rules))),
    (
        6,
        "what is rolled",
        rebuilt(
            chance=lambda s: (
                GAME.chance(s) and (rd.Dice(1, 2) if armed_with_fire(s) else GAME.chance(s))
            )
        ),
    ),
    (7, "another position", after(lambda s, e: (turns(s, next(CLOCK) + 1), e))),
    (
        7,
        "PYTHONHASHSEED",
        GAME.variant("broken", options=lambda s, seat: tuple(set(GAME.options(s, seat)))),
    ),
    (7, "reads as another", rebuilt(action_type=starboard.Action | Toss)),
    (7, "both stored as 'roll'", rebuilt(action_type=starboard.Action | SecondRoll)),
]


@pytest.mark.parametrize(
    ("law", "problem", "game"), BROKEN, ids=[f"{law} {text}" for law, text, _ in BROKEN]
)
def test_a_broken_variant_is_caught(law, problem, game):
    with pytest.raises(testing.BrokenLaw, match=f"Law {law} .* is broken.*({problem})") as caught:
        testing.check_laws(game, rules=starboard.Rules(), laws=[law], max_moves=80)
    assert caught.value.law == law
    assert caught.value.match.game is game


def test_an_ending_that_names_other_winners_is_caught():
    def nobody_wins(state):
        return (outcome := GAME.outcome(state)) and attrs.evolve(outcome, winners=())

    with pytest.raises(testing.BrokenLaw, match=r"Law 3 .* have won, but the table is told"):
        testing.check_laws(rebuilt(outcome=nobody_wins), rules=starboard.Rules(), laws=[3])


def test_a_broken_law_pickles():
    error = testing.BrokenLaw(3, "Stuck.", rd.Match.start(GAME, ["Ann", "Bo"]))
    back = pickle.loads(pickle.dumps(error))
    assert (str(back), back.match) == ("Law 3 (no dead end) is broken. Stuck.", error.match)


@pytest.mark.parametrize("arguments", [{"laws": []}, {"laws": [8]}, {"laws": 1}, {"examples": 0}])
def test_a_check_that_would_check_nothing_is_refused(arguments):
    with pytest.raises(rd.InvalidInput):
        testing.check_laws(GAME, **arguments)


def test_a_new_game_passes():
    testing.check_laws(matching_pennies.GAME)
    testing.check_laws(closest_guess.GAME, examples=4, laws=range(1, 7))


@pytest.mark.parametrize("game", rd.GAMES.values(), ids=rd.GAMES)
def test_every_switch_is_drawn(game):
    default, unchanged = game.rules_type(), set(attrs.fields_dict(game.rules_type))

    @settings(max_examples=100)
    @given(testing.rules(game))
    def draw(rules):
        unchanged.difference_update(
            {n for n in unchanged if getattr(rules, n) != getattr(default, n)}
        )

    draw()
    assert not unchanged


def test_a_word_that_stands_for_a_number_is_drawn():
    find(
        testing.rules(rd.GAMES["ravens"]),
        lambda rules: rules.fixed_pile == "by_table",
        settings=settings(phases=[Phase.generate], derandomize=True, max_examples=500),
    )


def test_drawn_states_include_those_that_wait_for_a_roll():
    state = find(
        testing.states(GAME, max_moves=30),
        starboard.chance,
        settings=settings(phases=[Phase.generate], max_examples=200),
    )
    assert isinstance(state.phase, starboard.Rolling | starboard.Drawing)


def test_odds_that_differ_from_the_dice_are_caught():
    def ten_sided(state):
        due = polaris.chance(state)
        return due and rd.Dice(due.count, 10)

    game = faced(
        attrs.evolve(parts_of(polaris.GAME), name="ten sides", chance=ten_sided),
        words_of(polaris.GAME),
        Making(print, (), {}),
    )
    with pytest.raises(testing.BrokenLaw, match=r"Law 2 .* states a chance of .* the dice give"):
        testing.check_laws(game, rules=polaris.Rules(), laws=[2], examples=10)
