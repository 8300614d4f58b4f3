"""Claims about the rulebook, over drawn switches, sheets and dice.

The lists, numbers and formulas here are copied from the rulebook. None is asked of the library.
"""

from types import SimpleNamespace
from typing import NamedTuple

from hypothesis import given
from hypothesis import strategies as st

import ritualdice as rd
from ritualdice import roses
from tests.support import NAMES, Table

WHITE_MASKS = ("honest", "faithful", "courageous", "forgiving", "temperate")
RED_MASKS = ("cunning", "lustful", "crafty", "vengeful", "indulgent")
BEAUTIES = ("eyes", "beard", "arms", "hair", "smile", "voice")
TRAITS = WHITE_MASKS + RED_MASKS + BEAUTIES
WORTH = {"sum": sum, "highest_die": lambda faces: max(faces, default=0)}

AS_WRITTEN = {
    "sides": 10,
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
DRAWN = {
    "sides": st.integers(2, 12),
    "white_per_player": st.integers(9, 12),
    "red_per_player": st.integers(4, 6),
    "whites_to_challenge": st.integers(0, 6),
    "roll": st.sampled_from(["sum", "highest_die"]),
    "forfeit": st.sampled_from(["staked", "five"]),
    "victory_recants": st.booleans(),
    "guess_known": st.booleans(),
    "guess_prize": st.integers(0, 12),
    "moon_dice": st.sampled_from(["net", "all"]),
    "moon": st.sampled_from(["low", "high"]),
    "virtues_each": st.integers(1, 4),
    "inconsistencies_each": st.integers(1, 4),
    "red_cost": st.integers(0, 3),
    "trait_once": st.booleans(),
}


def stated(chosen):
    """What the rulebook says at a table that has chosen these switches, and the library's rules."""
    return SimpleNamespace(**AS_WRITTEN | chosen, played=roses.Rules(**chosen))


switches = (st.just({}) | st.fixed_dictionaries(DRAWN)).map(stated)


def depth(rules, color, players):
    """By default a Lover can draw two Roses of a color in each tale, and five for his guess."""
    return getattr(rules, f"{color}_per_player") or 2 * players + 5


def virtues(rules):
    return WHITE_MASKS if rules.moon == "low" else RED_MASKS


def inconsistencies(rules):
    return RED_MASKS if rules.moon == "low" else WHITE_MASKS


def each(values, count):
    return st.lists(values, min_size=count, max_size=count)


def dice(count, rules):
    return each(st.integers(1, rules.sides), count)


def ticked(traits, count, first):
    """So many traits of a list, going round from the first."""
    return [traits[(first + step) % len(traits)] for step in range(count)]


class Deal(NamedTuple):
    """The start of a tale, in plain values."""

    rules: SimpleNamespace
    sheets: list
    makers: list
    whites: list
    reds: list
    teller: int

    @property
    def seats(self):
        return range(len(self.sheets))

    def well(self, color):
        size = depth(self.rules, color, len(self.sheets)) * len(self.sheets)
        return size - sum(getattr(self, f"{color}s"))

    def table(self):
        lovers = dict(zip(NAMES, self.sheets, strict=False))
        held = {"makers": self.makers, "whites": self.whites, "reds": self.reds}
        start = roses.position(lovers, tales=self.teller, rules=self.rules.played, **held)
        return Table(roses.GAME, start)


@st.composite
def deals(draw, spare_reds=0):
    """Any table of four to six. In some, the Wells are dry or nearly so."""
    rules, players = draw(switches), draw(st.integers(4, 6))
    sheets = [
        ticked(virtues(rules), rules.virtues_each, virtue)
        + ticked(inconsistencies(rules), rules.inconsistencies_each, inconsistency)
        + ticked(BEAUTIES, 2, virtue + inconsistency)
        for virtue, inconsistency in draw(each(st.tuples(*[st.integers(0, 4)] * 2), players))
    ]

    def held(most):
        is_low = draw(st.booleans())
        return draw(each(st.integers(most - 1 if is_low else 0, most), players))

    whites = held(depth(rules, "white", players))
    reds = held(depth(rules, "red", players) - spare_reds)
    makers = draw(st.permutations(range(players)))
    return Deal(rules, sheets, makers, whites, reds, draw(st.integers(0, players - 1)))


class Quarrel(NamedTuple):
    """A deal in which one Lover will be able to challenge an Inconsistency of his."""

    deal: Deal
    challenger: int
    trait: str

    @property
    def others(self):
        return [seat for seat in self.deal.seats if seat != self.challenger]

    @property
    def reds(self):
        """Once the trait has been invoked."""
        pairs = zip(self.deal.reds, self.deal.sheets, strict=True)
        return [red + (self.trait in sheet) for red, sheet in pairs]

    def table(self):
        table = self.deal.table()
        table.step(roses.Invoke(self.deal.teller, self.trait))
        table.step(roses.Challenge(self.challenger, self.trait))
        return table


@st.composite
def quarrels(draw):
    deal = draw(deals(spare_reds=2))
    challenger = draw(st.sampled_from([seat for seat in deal.seats if seat != deal.teller]))
    deal.reds[challenger] = max(deal.reds) + 1
    deal.whites[challenger] = max(deal.whites[challenger], deal.rules.whites_to_challenge)
    his = [trait for trait in deal.sheets[challenger] if trait in inconsistencies(deal.rules)]
    return Quarrel(deal, challenger, draw(st.sampled_from(his)))


def allowed(table, action):
    """Whether an action is legal. The listing must agree."""
    is_legal = roses.check(table.state, action) is None
    assert is_legal == (action in roses.legal_actions(table.state, action.seat))
    return is_legal


def open_to(table, verb, seat):
    """The traits, of all sixteen, with which a seat may use a verb."""
    return [trait for trait in TRAITS if allowed(table, verb(seat, trait))]


def held(table):
    return list(table.state.whites), list(table.state.reds)


@given(switches, st.sets(st.sampled_from(TRAITS), max_size=2), st.data())
def test_a_sheet_has_just_the_right_number_from_each_list(rules, toggled, data):
    wanted = {
        virtues(rules): rules.virtues_each,
        inconsistencies(rules): rules.inconsistencies_each,
        BEAUTIES: 2,
    }
    right = {trait for traits, count in wanted.items() for trait in traits[:count]}
    sheet = data.draw(st.permutations(sorted(right ^ toggled)))
    fits = all(len({*traits} & {*sheet}) == count for traits, count in wanted.items())
    refusal = roses.check(roses.new_game(NAMES[:4], rules.played), roses.Create(0, tuple(sheet)))
    assert (refusal is None) == fits


@given(deals(), st.integers(0, 4))
def test_each_lover_with_a_virtue_may_draw_one_white_rose_while_the_well_lasts(deal, which):
    table, trait, whites = deal.table(), virtues(deal.rules)[which], [*deal.whites]
    table.step(roses.Invoke(deal.teller, trait))
    assert held(table) == (deal.whites, deal.reds)
    for seat in deal.seats:
        is_left = sum(whites) - sum(deal.whites) < deal.well("white")
        owed = [trait] if trait in deal.sheets[seat] and is_left else []
        assert open_to(table, roses.DrawRose, seat) == owed
        if trait in deal.sheets[seat] and is_left:
            table.step(roses.DrawRose(seat, trait))
            whites[seat] += 1
            assert not allowed(table, roses.DrawRose(seat, trait))
    assert held(table) == (whites, deal.reds)


@given(deals(), st.sampled_from(WHITE_MASKS + RED_MASKS))
def test_only_the_teller_invokes_and_never_a_beauty_or_a_trait_that_is_spent(deal, first):
    table = deal.table()
    assert not allowed(table, roses.End(deal.teller))
    table.step(roses.Invoke(deal.teller, first))
    left = [t for t in WHITE_MASKS + RED_MASKS if t != first or not deal.rules.trait_once]
    for seat in deal.seats:
        assert open_to(table, roses.Invoke, seat) == (left if seat == deal.teller else [])
        assert allowed(table, roses.End(seat)) == (seat == deal.teller)
        assert not allowed(table, roses.Pass(seat))


@given(deals(), st.integers(0, 4))
def test_an_inconsistency_forces_reds_from_the_tellers_left_while_the_well_lasts(deal, which):
    table, trait = deal.table(), inconsistencies(deal.rules)[which]
    from_her_left = [*deal.seats[deal.teller + 1 :], *deal.seats[: deal.teller + 1]]
    served = [seat for seat in from_her_left if trait in deal.sheets[seat]][: deal.well("red")]
    table.step(roses.Invoke(deal.teller, trait))
    assert held(table) == (deal.whites, [deal.reds[s] + (s in served) for s in deal.seats])


@given(deals(spare_reds=1), st.integers(0, 4))
def test_only_the_reddest_lover_may_challenge_and_he_needs_white_roses(deal, which):
    table, trait = deal.table(), inconsistencies(deal.rules)[which]
    table.step(roses.Invoke(deal.teller, trait))
    whites, reds = held(table)
    for seat in deal.seats:
        assert open_to(table, roses.Challenge, seat) == [trait] * (
            trait in deal.sheets[seat]
            and seat != deal.teller
            and all(reds[seat] > reds[other] for other in deal.seats if other != seat)
            and whites[seat] >= deal.rules.whites_to_challenge
        )


@given(quarrels(), each(st.integers(0, 1), 6))
def test_after_a_recant_each_lover_may_return_the_red_that_he_drew(quarrel, returned):
    deal, table, reds = quarrel.deal, quarrel.table(), quarrel.reds
    table.step(roses.Recant(deal.teller))
    for seat in deal.seats:
        drew = quarrel.trait in deal.sheets[seat]
        assert [allowed(table, roses.Return(seat, n)) for n in (-1, 0, 1, 2)] == [
            False,
            drew,
            drew,
            False,
        ]
        if drew:
            table.step(roses.Return(seat, returned[seat]))
            reds[seat] -= returned[seat]
    assert (held(table), table.state.phase) == ((deal.whites, reds), roses.Telling())
    assert not allowed(table, roses.Challenge(quarrel.challenger, quarrel.trait))


@given(quarrels(), st.data())
def test_declining_costs_a_white_rose_and_if_all_decline_she_recants(quarrel, data):
    deal, table, whites = quarrel.deal, quarrel.table(), [*quarrel.deal.whites]
    table.step(roses.Insist(deal.teller))
    unasked = data.draw(st.permutations(quarrel.others))
    while unasked:
        assert {s for s in deal.seats if allowed(table, roses.Choose(deal.teller, s))} == {*unasked}
        table.step(roses.Choose(deal.teller, asked := unasked.pop()))
        table.step(roses.Decline(asked))
        whites[asked] = max(0, whites[asked] - 1)
        assert held(table) == (whites, quarrel.reds)
    assert isinstance(table.state.phase, roses.Returning)


@given(quarrels(), st.data())
def test_the_lower_roll_loses_a_duel_and_only_the_loser_pays(quarrel, data):
    deal, table, challenger = quarrel.deal, quarrel.table(), quarrel.challenger
    rules, whites = deal.rules, [*deal.whites]
    champion = data.draw(st.sampled_from(quarrel.others), label="champion")
    for action in (
        roses.Insist(deal.teller),
        roses.Choose(deal.teller, champion),
        roses.Accept(champion),
    ):
        table.step(action)
    stakes = {}
    for seat in data.draw(st.permutations([challenger, champion]), label="order of staking"):
        tried = range(-1, whites[seat] + 2)
        assert [n for n in tried if allowed(table, roses.Stake(seat, n))] == [*tried[1:-1]]
        stakes[seat] = data.draw(st.integers(0, whites[seat]), label="stake")
        table.step(roses.Stake(seat, stakes[seat]))

    loser = None
    for _ in range(3 if any(stakes.values()) else 0):
        assert roses.chance(table.state) == rd.Dice(sum(stakes.values()), rules.sides)
        attack, defence = (
            data.draw(dice(stakes[s], rules), label="dice") for s in (challenger, champion)
        )
        events = table.roll(*attack, *defence)
        if lead := WORTH[rules.roll](attack) - WORTH[rules.roll](defence):
            loser = champion if lead > 0 else challenger
            whites[loser] -= stakes[loser] if rules.forfeit == "staked" else min(5, whites[loser])
            assert events[1] == roses.DuelEnded(loser, paid=deal.whites[loser] - whites[loser])
            break

    assert held(table) == (whites, quarrel.reds)
    if loser == champion and rules.victory_recants:
        assert isinstance(table.state.phase, roses.Returning)
    else:
        assert table.state.phase == roses.Telling()
        assert not allowed(table, roses.Challenge(challenger, quarrel.trait))


@given(switches, st.integers(0, 12), st.integers(0, 12))
def test_one_more_die_never_lowers_the_chance_of_winning_a_duel(rules, ours, theirs):
    rules = rules.played
    odds, more = roses.duel_odds(ours, theirs, rules), roses.duel_odds(ours + 1, theirs, rules)
    assert more.win >= odds.win
    assert more.loss <= odds.loss
    assert odds.win + odds.tie + odds.loss == 1
    assert odds.win == roses.duel_odds(theirs, ours, rules).loss


@given(deals(), st.sampled_from(["white", "red"]), st.booleans(), st.data())
def test_a_lover_guesses_once_and_a_right_guess_draws_from_his_chosen_well(
    deal, prize, is_right, data
):
    seat, lover, other = data.draw(each(st.sampled_from(deal.seats), 3))
    table, priestess = deal.table(), deal.makers[lover] if is_right else other
    guess = roses.Guess(seat, priestess, lover, prize)
    knows = priestess in (seat, deal.makers[seat])
    assert allowed(table, guess) == (deal.rules.guess_known or not knows)
    if allowed(table, guess):
        (told,) = table.step(guess)
        expected = {"white": [*deal.whites], "red": [*deal.reds]}
        correct = deal.makers[lover] == priestess
        won = min(deal.rules.guess_prize, deal.well(prize)) if correct else 0
        expected[prize][seat] += won
        assert (told.correct, told.won) == (correct, won)
        assert held(table) == (expected["white"], expected["red"])
        assert not any(allowed(table, roses.Guess(seat, p, lover, prize)) for p in deal.seats)
        for rival in {*deal.seats} - {seat}:
            is_known = correct or priestess in (rival, deal.makers[rival])
            again = roses.Guess(rival, priestess, lover, prize)
            assert allowed(table, again) == (deal.rules.guess_known or not is_known)


def rolled_off(table, values, rules, data):
    """The seat with the greatest value. Those who tie roll a die each, until one is highest."""
    best = [seat for seat, value in enumerate(values) if value == max(values)]
    for attempt in range(3):
        if len(best) > 1:
            last_try = [2] + [1] * (len(best) - 1)
            faces = data.draw(dice(len(best), rules)) if attempt < 2 else last_try
            table.roll(*faces)
            best = [seat for seat, face in zip(best, faces, strict=True) if face == max(faces)]
    return best[0]


@given(deals(), st.data())
def test_the_best_score_wins_and_the_moon_shifts_only_if_the_reddest_rolls_higher(deal, data):
    rules, last = deal.rules, deal.seats[-1]
    table = deal._replace(teller=last).table()
    for action in (
        roses.Invoke(last, virtues(rules)[0]),
        roses.End(last),
        *map(roses.Pass, deal.seats),
    ):
        table.step(action)
    scores = [deal.whites[seat] - rules.red_cost * deal.reds[seat] for seat in deal.seats]
    true_lover = rolled_off(table, scores, rules, data)
    red_lover = rolled_off(table, deal.reds, rules, data) if any(deal.reds) else None
    assert [s for s in deal.seats if allowed(table, roses.Crown(s, 0))] == [true_lover]
    table.step(roses.Crown(true_lover, crowned := data.draw(st.sampled_from(deal.seats))))

    moon = rules.moon
    if red_lover is not None:
        count = deal.whites[true_lover] if rules.moon_dice == "all" else max(0, scores[true_lover])
        white, red = data.draw(dice(count, rules)), data.draw(dice(deal.reds[red_lover], rules))
        table.roll(*white, *red)
        if WORTH[rules.roll](red) > WORTH[rules.roll](white):
            moon = "high" if moon == "low" else "low"

    assert roses.outcome(table.state) == roses.Outcome(
        winners=(true_lover,),
        true_lover_maker=deal.makers[true_lover],
        red_lover=red_lover,
        red_lover_maker=None if red_lover is None else deal.makers[red_lover],
        white_mask=crowned,
        moon=moon,
    )
