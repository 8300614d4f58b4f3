"""Claims about the rules of Thought and Memory, for any switches, hoards and dice.

Each expected value is worked out here from the rulebook, and none is taken from the library.
"""

from random import Random

from hypothesis import example, given
from hypothesis import strategies as st

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import Fenrir, Find, Freki, Geri, Give, Pass, Rest, Search, Will
from tests.support import NAMES, Table

from .strategies import hoards, rolls, switches, table_at

CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]  # From the ace to the king.
choices = st.lists(st.integers(0, 40), max_size=25)


def accepts(table, action):
    """Whether the game accepts an action. It must list the action if so, and only then."""
    is_accepted = ravens.check(table.state, action) is None
    assert is_accepted == (action in ravens.legal_actions(table.state, action.seat))
    return is_accepted


def pick(things, choice):
    return things[choice % len(things)]


def settle(table, data, seats, best):
    """Roll one die each until one of these ravens has the best die, and give that raven."""
    while len(seats) > 1:
        assert ravens.chance(table.state) == rd.Dice(len(seats), table.state.rules.sides)
        faces = data.draw(rolls(ravens.chance(table.state)).filter(lambda f: len({*f}) > 1))
        table.roll(*faces)
        seats = [seat for seat, face in zip(seats, faces, strict=True) if face == best(faces)]
    return seats[0]


def roll_for_dusk(table):
    if isinstance(table.state.phase, ravens.Dusk):
        table.roll(2, 2)


def end_the_gifts(table):
    """Each raven gives the least if it has yet to give, and then all pass."""
    while isinstance(table.state.phase, ravens.Giving):
        table.step(ravens.stand_in(table.state, table.state.phase.seat, Random(0)))
        roll_for_dusk(table)


@given(st.integers(2, 6), switches(), st.data())
def test_the_highest_die_is_hugin_and_the_lowest_of_the_others_is_munin(players, rules, data):
    table = Table(ravens.GAME, ravens.new_game(NAMES[:players], rules))
    first = data.draw(rolls(rd.Dice(players, rules.sides)))
    table.roll(*first)
    highest, lowest = ([s for s in range(players) if first[s] == f(first)] for f in (max, min))
    hugin = settle(table, data, highest, max)
    munin = settle(table, data, [seat for seat in lowest if seat != hugin], min)
    assert (table.state.hugin, table.state.munin) == (hugin, munin)
    assert table.view().awaiting == (hugin,)


@given(st.integers(2, 6), switches())
@example(5, ravens.Rules(fixed_pile="by_table", max_pile=12))
def test_hugin_alone_lays_a_pile_of_a_size_that_the_table_allows(players, rules):
    table = Table(ravens.GAME, ravens.new_game(NAMES[:players], rules))
    table.roll(2, *[1] * (players - 1))
    while not table.view().awaiting:
        table.roll(1, *[2] * (players - 2))
    by_table = {2: 8, 3: 14, 4: 16, 5: 22, 6: 24}[players]
    fixed = by_table if rules.fixed_pile == "by_table" else rules.fixed_pile
    for count in range(-1, max(rules.max_pile, by_table) + 2):
        is_allowed = count == fixed if fixed else 1 <= count <= rules.max_pile
        assert accepts(table, ravens.Lay(0, count)) == is_allowed
        assert not accepts(table, ravens.Lay(1, count))


def test_the_default_table_keeps_the_authors_numbers():
    """His third example: the first gift is 1, and each may be one more than the last."""
    table = table_at([9, 9, 9], ravens.Rules())
    for turn, (most, size) in enumerate([(1, 1), (2, 2), (3, 1), (2, 2), (3, 3), (4, 4)]):
        giver, receiver = turn % 3, (turn + 1) % 3
        allowed = [n for n in range(12) if accepts(table, Give(giver, receiver, n))]
        assert allowed == list(range(1, most + 1))
        table.step(Give(giver, receiver, size))


@given(hoards, st.integers(1, 12), switches(), choices)
def test_a_raven_may_take_up_to_a_handful_of_what_the_pile_holds(held, pile, rules, turns):
    table, bodies = table_at(held, rules, pile), 0
    for turn, choice in enumerate(turns):
        seat = turn % len(held)
        takes = [n for n in range(pile + 1) if n <= rules.handful and (n or not rules.must_take)]
        for count in range(-1, pile + 2):
            assert accepts(table, Find(seat, count)) == (count in takes)
            assert not accepts(table, Find((seat + 1) % len(held), count))
            for body in (0, 1, bodies, bodies + 1):
                is_allowed = count in takes and 1 <= body <= bodies
                assert accepts(table, Search(seat, body, count)) == is_allowed
        count = pick(takes, choice)
        if bodies and choice > 20:
            table.step(Search(seat, bodies, count))
        else:
            table.step(Find(seat, count))
            bodies += 1
        held[seat], pile = held[seat] + count, pile - count
        assert (list(table.state.hoards), table.state.pile) == (held, pile)
        if not pile:
            break


@given(hoards, st.integers(1, 4), switches(), st.lists(st.booleans(), min_size=25, max_size=25))
def test_the_prose_ends_when_the_pile_is_empty_or_all_rest_in_a_row(held, pile, rules, takes):
    table, rests = table_at(held, rules, pile), 0
    for turn, is_taking in enumerate(takes):
        assert isinstance(table.state.phase, ravens.Scavenging)
        table.step(Find(turn % len(held), 1) if is_taking else Rest(turn % len(held)))
        pile, rests = (pile - 1, 0) if is_taking else (pile, rests + 1)
        if not pile or rests == len(held):
            break
    assert (table.state.pile, table.state.phase) == (0, ravens.Giving(0, None, 0, 0))


facts = st.tuples(st.sampled_from(["name", "century"]), st.sampled_from(["first", "second"]))


@given(switches(must_take=False, fixed_pile=5), facts, st.lists(st.tuples(st.booleans(), facts)))
def test_nobody_may_contradict_what_was_said_of_a_body_or_of_the_place(rules, place, tellings):
    table = Table(ravens.GAME, ravens.new_game(NAMES[:2], rules))
    table.roll(2, 1)
    table.play(0, "lay 5")
    table.step(ravens.Locate(1, (place,)))
    of_all = {} if place[0] in rules.own_keys else dict([place])
    of_the_last = None
    for is_new, (key, value) in tellings:
        (seat,), last = table.view().awaiting, len(table.state.bodies)
        if is_new or of_the_last is None:
            known, action = of_all, Find(seat, 0, ((key, value),))
        else:
            known, action = of_the_last, Search(seat, last, 0, ((key, value),))
        is_true = known.get(key, value) == value
        assert (ravens.check(table.state, action) is None) == is_true
        if is_true:
            table.step(action)
            of_the_last = known | {key: value}


@given(hoards, switches(gift_laps=None), choices)
def test_a_gift_is_accepted_exactly_when_it_is_within_the_limit_and_the_hoard(held, rules, turns):
    """The first gift is one. A later one is at most a step larger than the gift before it."""
    table, limit, players = table_at(held, rules), 1, len(held)
    for turn, choice in enumerate(turns):
        giver = turn % players
        sizes = [n for n in range(1, held[giver] + 1) if n <= limit] or [0]
        assert table.view().gift_limit == limit
        for receiver in range(players):
            for count in range(-1, held[giver] + 2):
                is_allowed = receiver != giver and count in sizes
                assert accepts(table, Give(giver, receiver, count)) == is_allowed
        count = pick(sizes[::-1], choice // 4)
        receiver = pick([seat for seat in range(players) if seat != giver], choice)
        table.step(Give(giver, receiver, count))
        held[giver] -= count
        held[receiver] += count
        assert list(table.state.hoards) == held
        limit = count + rules.gift_step if count else 1
        assert ravens.gift_limit(count, rules) == limit


@given(hoards, switches(), st.lists(st.booleans(), max_size=30), st.data())
def test_the_gifts_end_when_all_pass_in_a_row_or_night_falls(held, rules, gives, data):
    table, players, passes, turn, night = table_at(held, rules), len(held), 0, 0, None
    while passes < players and turn != night:
        if rules.gift_laps and turn == rules.gift_laps * players:
            assert ravens.chance(table.state) == rd.Dice(2, rules.sides)
            table.roll(*(faces := data.draw(rolls(rd.Dice(2, rules.sides)))))
            night = turn + sum(faces)
        seat, limit = turn % players, table.view().gift_limit
        assert accepts(table, Pass(seat)) == (turn >= players)  # Everyone must give once.
        if turn < players or (gives and gives.pop()):
            table.step(Give(seat, (seat + 1) % players, min(table.state.hoards[seat], 1)))
            passes = 0
        else:
            table.step(Pass(seat))
            passes += 1
            assert table.view().gift_limit in (limit, None)
        turn += 1
    assert isinstance(table.state.phase, ravens.Voting)


@given(hoards, switches(), st.lists(st.sampled_from([Geri, Freki, Fenrir]), max_size=6), st.data())
def test_anyone_may_call_each_wolf_once_and_fenrir_only_after_another(held, rules, calls, data):
    table, here = table_at(held, rules, pile=5), set()
    for wolf in calls:
        call = wolf(data.draw(st.integers(0, len(held) - 1)))
        assert accepts(table, call) == (wolf not in here and (wolf is not Fenrir or bool(here)))
        if accepts(table, call):
            table.step(call)
            here.add(wolf)
        assert isinstance(table.state.phase, ravens.Giving) == (Fenrir in here)
        assert list(table.state.hoards) == held


@given(hoards, switches(), st.none() | st.integers(0, 1), st.integers(0, 4))
def test_the_will_waits_until_all_have_given_and_puts_its_receiver_out(held, rules, caller, choice):
    table, players = table_at(held, rules), len(held)
    if caller is not None:
        table.step(Geri(caller))
        table.step(Fenrir(caller))
    for seat in range(players):
        assert not accepts(table, Will(seat, (seat + 1) % players))
        table.step(ravens.stand_in(table.state, seat, Random(0)))
    roll_for_dusk(table)
    has_come = caller is not None or not rules.will_needs_fenrir
    may_give = has_come and (caller == 0 or rules.will_giver == "anyone")
    for receiver in range(players):
        assert accepts(table, Will(0, receiver)) == (may_give and receiver != 0)
    if may_give:
        out, left = pick(range(1, players), choice), list(table.state.hoards)
        left[out] = 0
        assert ravens.RagnarokCame("will") in table.step(Will(0, out))
        assert list(table.state.hoards) == left
    else:
        end_the_gifts(table)
        assert isinstance(table.state.phase, ravens.Voting if caller is None else ravens.Willing)


@given(st.lists(st.booleans(), min_size=2, max_size=6), switches(), st.data())
def test_there_is_another_round_exactly_when_enough_vote_for_it(votes, rules, data):
    table = table_at([1] * len(votes), rules)
    end_the_gifts(table)
    for seat in data.draw(st.permutations(range(len(votes)))):
        assert accepts(table, Freki(seat))  # Wolves may come until the last vote.
        table.step(ravens.Again(seat) if votes[seat] else ravens.Ragnarok(seat))
        assert not accepts(table, ravens.Again(seat))
        assert not accepts(table, ravens.Ragnarok(seat))
    enough = {"all": all(votes), "any": any(votes), "majority": sum(votes) > len(votes) / 2}
    assert type(table.state.phase) is (
        ravens.Laying if enough[rules.another_round] else ravens.Reckoning
    )


@given(hoards, switches(will_giver="caller"), st.booleans(), st.data())
def test_the_highest_total_and_the_lowest_win_among_those_who_may(held, rules, is_called, data):
    table, seats = table_at(held, rules), range(len(held))
    caller, out = data.draw(st.permutations(seats))[:2] if is_called else (None, None)
    if is_called:
        table.step(Freki(caller))
        table.step(Fenrir(caller))
    end_the_gifts(table)
    for action in [Will(caller, out)] if is_called else map(ravens.Ragnarok, seats):
        table.step(action)

    held, values = table.state.hoards, []
    if any(held):
        cards, dice = rd.Draw(sum(held), 52 * rules.decks), rd.Dice(sum(held), rules.sides)
        assert ravens.chance(table.state) == (cards if rules.baubles == "cards" else dice)
        table.roll(*(values := data.draw(rolls(ravens.chance(table.state)))))
    worth = iter([CARDS[v % 13] if rules.baubles == "cards" else v for v in values])
    totals = [None if s == out else sum(next(worth) for _ in range(held[s])) for s in seats]
    barred = {out, None if rules.caller_may_win else caller}
    barred |= {seat for seat in seats if rules.munin_needs_bauble and not held[seat]}
    rivals = {seat: totals[seat] for seat in seats if seat not in barred}
    hugins = [seat for seat in rivals if rivals[seat] == max(rivals.values())]
    munins = [seat for seat in rivals if rivals[seat] == min(rivals.values())]
    if rules.roll_off and len(rivals) > 1:
        hugins = [settle(table, data, hugins, max)]
        munins = [settle(table, data, [seat for seat in munins if seat not in hugins], min)]

    outcome = ravens.outcome(table.state)
    assert (list(outcome.totals), outcome.out) == (totals, out)
    assert (list(outcome.hugins), list(outcome.munins)) == (hugins, munins)
    assert list(outcome.winners) == sorted({*hugins, *munins})


@given(st.integers(2, 5), switches(), st.integers(0, 99), st.lists(st.integers(0, 40), min_size=20))
def test_every_bauble_that_was_laid_is_held_or_was_put_away(players, rules, seed, turns):
    match = rd.Match.start(ravens.GAME, NAMES[:players], rules=rules, seed=seed)
    for choice in turns:
        if match.outcome is None:
            match = match.play(pick(match.legal_actions(match.awaiting[0]), choice))
    events = match.events(None)
    laid = sum(event.count for event in events if isinstance(event, ravens.Laid))
    put_away = sum(getattr(event, "put_away", 0) for event in events)
    assert laid == sum(match.state.hoards) + match.state.pile + put_away
