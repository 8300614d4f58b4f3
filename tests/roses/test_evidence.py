"""The view against brute force: a world fits if the same actions would be heard the same in it."""

import itertools
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import roses
from tests.support import NAMES

SMALL = {"virtues": ("a", "b", "c"), "inconsistencies": ("x", "y", "z"), "beauties": ("m", "n")}
WEIGHTS = {roses.Invoke: 5, roses.DrawRose: 4, roses.Guess: 3, roses.Challenge: 20}


def story(seed, players, rules, length):
    """A start, and the actions that follow it within the tales, each with the events it gave."""
    rng = Random(seed)
    lovers = {name: rng.choice(roses.all_lovers(rules)) for name in NAMES[:players]}
    makers = rng.choice(list(deals(players, rules)))
    reds = [rng.randint(0, 1) for _ in lovers]
    start = state = roses.position(lovers, makers=makers, reds=reds, rules=rules)
    steps = []
    while len(steps) < length and state.tales < players - 1:
        if due := roses.chance(state):
            action = due.sample(rng)
        else:
            listed = [a for seat in range(players) for a in roses.legal_actions(state, seat)]
            verbs = list(dict.fromkeys(map(type, listed)))
            (verb,) = rng.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
            action = rng.choice([action for action in listed if type(action) is verb])
        state, events = roses.step(state, action)
        steps.append((action, events, state))
    return start, steps


def deals(players, rules):
    for makers in itertools.permutations(range(players)):
        if rules.deal == "any" or all(seat != maker for seat, maker in enumerate(makers)):
            yield makers


def lasts(world, steps):
    """For how many of the steps this other start cannot be told from the true one."""
    for index, (action, events, _) in enumerate(steps):
        try:
            world, told = roses.step(world, action)
        except rd.IllegalAction:
            return index
        if told != events:
            return index
    return len(steps)


@pytest.mark.parametrize("seed", range(12))
def test_possible_makers_are_those_of_the_deals_that_fit(seed):
    players = 5 + (seed > 9)
    rules = roses.Rules(deal=("any", "never_own")[seed % 2], guess_known=seed % 3 == 2, **SMALL)
    start, steps = story(seed, players, rules, 25)
    worlds = {m: lasts(attrs.evolve(start, makers=m), steps) for m in deals(players, rules)}
    true, rng = start.makers, Random(seed)
    for viewer in (None, *range(players)):
        own = () if viewer is None else (viewer, true.index(viewer))
        candidates = [m for m in worlds if all(m[seat] == true[seat] for seat in own)]
        for index, (action, _, state) in enumerate(steps):
            if index == 0 or type(action) is roses.Guess:
                fitting, view = (
                    {m for m in candidates if worlds[m] > index},
                    roses.view(state, viewer),
                )
                expected = [tuple(sorted(set(column))) for column in zip(*fitting, strict=True)]
                assert [lover.makers for lover in view.lovers] == expected
        assert reached(view, rng, fitting, lambda state: state.makers) == fitting


@pytest.mark.parametrize("seed", range(4))
def test_known_traits_are_those_of_the_sheets_that_fit(seed):
    rules = roses.Rules(red_per_player=1 + seed % 2, whites_to_challenge=0, **SMALL)
    start, steps = story(seed, 4, rules, 20)
    casts = itertools.product(roses.all_lovers(rules), repeat=4)
    worlds = {cast: lasts(attrs.evolve(start, lovers=cast), steps) for cast in casts}
    for viewer in (None, seed):
        own = () if viewer is None else (viewer, start.makers.index(viewer))
        fitting = {c for c in worlds if all(c[seat] == start.lovers[seat] for seat in own)}
        for index, (_, _, state) in enumerate(steps):
            fitting, view = {c for c in fitting if worlds[c] > index}, roses.view(state, viewer)
            for seat, lover in enumerate(view.lovers):
                assert_known(lover, {cast[seat] for cast in fitting}, rules)
        assert reached(view, Random(seed), fitting, lambda state: state.lovers) == fitting


@pytest.mark.parametrize("seed", range(4))
def test_known_traits_with_the_whole_lists_and_a_well_that_runs_dry(seed):
    moon = ("low", "high")[seed % 2]
    rules = roses.Rules(
        red_per_player=1 + seed // 3, whites_to_challenge=0, beauties=("m", "n"), moon=moon
    )
    start, steps = story(seed, 5, rules, 50)
    assert any(getattr(event, "unreached", ()) for _, events, _ in steps for event in events)
    views = [roses.view(state, None) for _, _, state in steps]
    for seat in range(5):
        before, after = start.lovers[:seat], start.lovers[seat + 1 :]
        worlds = {
            sheet: lasts(attrs.evolve(start, lovers=(*before, sheet, *after)), steps)
            for sheet in roses.all_lovers(rules)
        }
        for index, view in enumerate(views):
            assert_known(view.lovers[seat], [s for s in worlds if worlds[s] > index], rules)
    rng = Random(seed)
    for _ in range(10):
        twin = roses.resample(views[-1], rng)
        assert lasts(attrs.evolve(start, lovers=twin.lovers, makers=twin.makers), steps) == len(
            steps
        )


def assert_known(lover, sheets, rules):
    assert lover.has == tuple(t for t in rules.traits if all(t in s.traits for s in sheets))
    assert lover.lacks == tuple(t for t in rules.traits if all(t not in s.traits for s in sheets))


def reached(view, rng, fitting, part):
    """What resample gives, in many more tries than it should take to give all that fits."""
    found = set()
    for tries in range(20 * len(fitting)):
        found.add(part(roses.resample(view, rng)))
        if found >= fitting and tries > 15:
            break
    return found
