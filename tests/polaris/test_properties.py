"""Claims about the rulebook, over drawn switches, sheets, advances and dice.

Every expected value comes from the formulas and the chart that are copied out here.
"""

import itertools
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ritualdice as rd
from ritualdice import polaris as p

PAIRS = {"ice": ("snow", "glacier"), "light": ("star", "dawn")}
SCORES = ("ice", "snow", "glacier", "light", "star", "dawn")
BELONGS_TO = {"office": "snow", "passion": "glacier", "blessing": "star", "technique": "dawn"}
SEVERITIES = ("negligible", "minor", "major", "life_change", "death")
# By the fewest traits of each row: a novice, a veteran, a major NPC and a minor NPC.
CHART = {
    0: ("negligible", "negligible", "minor", "major"),
    1: ("negligible", "minor", "major", "life_change"),
    2: ("minor", "major", "life_change", "death"),
    4: ("major", "life_change", "death", "death"),
    7: ("life_change", "death", "death", "death"),
}
SEATS = {"heart": 0, "new_moon": 1, "snow_man": 2, "full_moon": 3}
OTHER = {"heart": "snow_man", "snow_man": "heart"}


def is_novice(line):
    return line["ice"] + line["light"] <= 8


def derived(line):
    """Zeal or Weariness, and that plus however far each pair was lowered or raised."""
    total = line["ice"] + line["light"]
    of_ice, of_light = (sum(abs(line[s] - line[base]) for s in PAIRS[base]) for base in PAIRS)
    if is_novice(line):
        return {"zeal": 9 - total, "freeze": 9 - total + of_ice, "flicker": 9 - total + of_light}
    return {"weariness": total - 8, "thaw": total - 8 + of_ice, "dimness": total - 8 + of_light}


def is_allowed(line, as_novice):
    """Scores are from 1 to 8. One of each pair is its base, and the other is on the rank's side."""
    way = -1 if as_novice else 1
    gaps = [sorted(way * (line[s] - line[base]) for s in PAIRS[base]) for base in PAIRS]
    return all(1 <= score <= 8 for score in line.values()) and all(gap[0] == 0 for gap in gaps)


def advanced(line, base, shift, promotion):
    """The scores after an advance, or None if it is not allowed."""
    after = line | {name: min(line[name] + 1, 8) for name in (base, *PAIRS[base])}
    if shift:
        way, name = shift.split()
        after[name] += 1 if way == "raise" else -1
    if line[base] == 8 or not is_allowed(after, is_novice(line)):
        return None
    for own, pair in PAIRS.items() if is_novice(line) and not is_novice(after) else ():
        while (lowest := min(after[name] for name in pair)) < after[own]:
            rising = [name for name in pair if promotion == "lift_both" or after[name] == lowest]
            after |= {name: min(after[name] + 1, 8) for name in rising}
    return after


def final_value(line, attribute, last_bidder):
    of_ice, more = attribute in ("ice", "snow", "glacier"), derived(line)
    if last_bidder == "heart":
        return line[attribute] + more.get("freeze" if of_ice else "flicker", 0)
    if last_bidder == "snow_man":
        return line[attribute] - more.get("thaw" if of_ice else "dimness", 0)
    return line[attribute]


def stakes(traits):
    row = CHART[max(fewest for fewest in CHART if fewest <= traits)]
    return dict(zip(("novice", "veteran", "major_npc", "minor_npc"), row, strict=True))


def read_off(attributes):
    """All that a sheet gives a number for."""
    names = (*SCORES, "zeal", "freeze", "flicker", "weariness", "thaw", "dimness")
    return {name: score for name in names if (score := getattr(attributes, name)) is not None}


@st.composite
def lines(draw, total=None):
    """Scores as the steps of making a knight give them."""
    ice = draw(st.integers(1, total - 1 if total else 8))
    line = {"ice": ice, "light": total - ice if total else draw(st.integers(1, min(8, 14 - ice)))}
    for base, pair in PAIRS.items():
        way, room = (-1, line[base] - 1) if is_novice(line) else (1, 8 - line[base])
        line |= dict.fromkeys(pair, line[base])
        line[draw(st.sampled_from(pair))] += way * draw(st.integers(0, room))
    return line


def traits(counts):
    return [p.Trait(f"{kind} {n}", kind) for kind, count in counts.items() for n in range(count)]


def knight(line):
    counts = dict.fromkeys(BELONGS_TO, 2) | {"office": 2 + derived(line).get("weariness", 0)}
    return p.Knight("Vega", p.Attributes(**line), traits(counts))


def scene(line, rules, **more):
    seats = {"Ann": knight(line), "Bo": None, "Cy": None, "Di": None}
    return p.position(seats, scene=0, rules=rules, **more)


def until(state, phase):
    while not isinstance(state.phase, phase):
        state = p.apply(state, p.stand_in(state, p.awaiting(state)[0], Random(0)))
    return state


sides = st.sampled_from(list(OTHER))
supports = st.dictionaries(st.sampled_from(["full_moon", "new_moon"]), sides)
shifts = st.none() | st.sampled_from(
    [f"{way} {name}" for way in ("raise", "lower") for name in BELONGS_TO.values()]
)
advances = st.tuples(st.sampled_from(list(PAIRS)), shifts)
effects = st.builds(
    p.Effect,
    st.sampled_from(["knight", "major_npc", "minor_npc"]),
    st.sampled_from(SEVERITIES),
    st.none() | st.just("a lost hand"),
)
switches = st.builds(
    p.Rules,
    first_bid=st.sampled_from(["declarer", "other"]),
    cancel_counts=st.sampled_from([2, 1, 0]),
    moon_narrates=st.sampled_from(["chief", "winner"]),
    promotion=st.sampled_from(["lift_both", "level"]),
    sides=st.just(8) | st.integers(2, 12),
)


def test_the_default_switches_are_the_texts():
    """The properties take each switch as it is drawn, so this pins down what none gives."""
    rules = p.new_game(["Ann", "Bo", "Cy", "Di"]).rules
    assert (rules.sides, rules.promotion, rules.seating) == (8, "lift_both", "circle")
    assert (rules.nemesis, rules.scene_order, rules.scene_limit) == (False, "free", None)
    assert (rules.first_bid, rules.cancel_counts, rules.moon_narrates) == ("declarer", 2, "chief")
    for count in range(9):
        assert rd.to_data(rules.stakes_chart.row(count)) == stakes(count)


@given(lines())
def test_a_new_knights_other_scores_follow_from_the_six(line):
    attributes = p.Attributes(**line)
    assert read_off(attributes) == line | derived(line)
    assert attributes.rank == ("novice" if is_novice(line) else "veteran")


@given(lines(), st.sampled_from(SCORES), st.integers(0, 9))
def test_scores_are_accepted_exactly_when_the_steps_could_give_them(line, name, score):
    line[name] = score
    if is_allowed(line, is_novice(line)):
        assert read_off(p.Attributes(**line)) == line | derived(line)
    else:
        with pytest.raises(p.InvalidSheet):
            p.Attributes(**line)


@given(lines(), st.lists(advances, min_size=1, max_size=25), switches)
def test_after_any_run_of_advances_the_scores_follow_the_formulas(line, run, rules):
    sheet = knight(line)
    for base, shift in run:
        is_corrupt = derived(line).get("weariness", 0) > 6
        assert sheet.attributes.corrupt == is_corrupt
        if is_corrupt or (after := advanced(line, base, shift, rules.promotion)) is None:
            with pytest.raises(rd.InvalidInput):
                sheet.advanced(base, shift, rules)
        else:
            line, sheet = after, sheet.advanced(base, shift, rules)
        assert read_off(sheet.attributes) == line | derived(line)
        assert sheet.open_slots == (None,) * sheet.advances


@given(lines(total=8), st.sampled_from(list(PAIRS)), switches)
def test_a_novice_of_zeal_1_advances_into_a_veteran_of_weariness_1(line, base, rules):
    after = advanced(line, base, None, rules.promotion)
    veteran = p.advance(p.Attributes(**line), base, None, rules)
    assert (veteran.weariness, read_off(veteran)) == (1, after | derived(after))


@given(lines(), st.lists(st.integers(-2, 3), min_size=4, max_size=4))
def test_a_sheet_has_two_traits_of_each_category_less_zeal_or_plus_weariness(line, changes):
    chosen = traits({kind: 2 + change for kind, change in zip(BELONGS_TO, changes, strict=True)})
    missing, extra = -sum(c for c in changes if c < 0), sum(c for c in changes if c > 0)
    more = derived(line)
    if missing <= more.get("zeal", 0) and extra == more.get("weariness", 0):
        assert len(p.Knight("Vega", p.Attributes(**line), chosen).traits) == 6 + len(chosen)
    else:
        with pytest.raises(p.InvalidSheet):
            p.Knight("Vega", p.Attributes(**line), chosen)


@given(lines(), switches, sides, st.data())
def test_any_bidding_allows_just_the_right_traits_and_sets_the_value_and_stakes(
    line, rules, declarer, data
):
    attribute_of = {trait.name: BELONGS_TO[trait.category] for trait in knight(line).traits}
    some = st.lists(st.sampled_from(list(attribute_of)), unique=True, max_size=6)
    exhausted = data.draw(st.fixed_dictionaries(dict.fromkeys(OTHER, some)), label="exhausted")
    state = scene(line, rules, declarer=declarer, exhausted=exhausted)
    side = declarer if rules.first_bid == "declarer" else OTHER[declarer]
    standing = [("light" if declarer == "heart" else "ice", None)]
    bid, counted, passes, hearts_bid = set(), 0, 0, None

    while passes < 2:
        seat, fresh = SEATS[side], [name for name in attribute_of if name not in exhausted[side]]
        changing = [name for name in fresh if attribute_of[name] != standing[-1][0]]
        moves = [p.Pass(seat), *(p.Bid(seat, name) for name in changing if name not in bid)]
        moves += [p.Cancel(seat, hearts_bid)] if hearts_bid in fresh else []
        assert p.legal_actions(state, seat) == tuple(moves)
        tries = [verb(seat, name) for verb in (p.Bid, p.Cancel) for name in attribute_of]
        assert {move for move in tries if p.check(state, move) is None} == {*moves[1:]}
        assert p.check(state, p.Pass(SEATS[OTHER[side]])) is not None

        move = data.draw(st.sampled_from(moves), label=side)
        state, passes, hearts_bid = p.apply(state, move), passes + 1, None
        if isinstance(move, p.Bid):
            standing.append((attribute_of[move.trait], side))
            counted, hearts_bid = counted + 1, move.trait if side == "heart" else None
        elif isinstance(move, p.Cancel):
            standing.pop()
            counted += rules.cancel_counts - 1
        if not isinstance(move, p.Pass):
            bid, passes = bid | {move.trait}, 0
            exhausted = exhausted | {side: [*exhausted[side], move.trait]}
        side, odds = OTHER[side], p.view(state, None).odds
        assert odds.final_value == final_value(line, *standing[-1])
        assert rd.to_data(odds.stakes) == stakes(counted)

    assert isinstance(state.phase, p.Rolling)
    assert rd.to_data(state.exhausted[0]) == exhausted


def keeping(support):
    """How many dice are rolled, and how one of them is chosen."""
    helping = sum(1 if side == "heart" else -1 for side in support.values())
    return 1 + abs(helping), min if helping > 0 else max


@given(lines(), switches, supports, st.data())
def test_the_kept_die_decides_who_wins_and_who_narrates(line, rules, support, data):
    state = until(scene(line, rules, declarer="heart", support=support), p.Rolling)
    count, keep = keeping(support)
    assert p.chance(state) == rd.Dice(count, rules.sides)
    faces = data.draw(st.tuples(*[st.integers(1, rules.sides)] * count), label="dice")
    after = p.apply(state, rd.Rolled(faces)).phase

    won = keep(faces) <= line["light"]
    winner = "heart" if won else "snow_man"
    chief = winner if is_novice(line) else OTHER[winner]
    assert (after.result.won, after.result.chief) == (won, chief)
    entitled = chief if rules.moon_narrates == "chief" else winner
    may_claim = keep(faces) != faces[0] and entitled in support.values()
    assert isinstance(after, p.Claiming) == may_claim


@given(lines(), switches, sides, supports)
def test_a_bids_stated_chance_is_the_share_of_rolls_that_win(line, rules, side, support):
    state = scene(line, rules, declarer=side, support=support)
    count, keep = keeping(support)
    kept = [keep(roll) for roll in itertools.product(range(1, rules.sides + 1), repeat=count)]
    bidder = side if rules.first_bid == "declarer" else OTHER[side]
    odds = p.GAME.odds(p.view(state, SEATS[bidder]))
    for category, attribute in BELONGS_TO.items():
        wins = sum(die <= final_value(line, attribute, bidder) for die in kept)
        stated = odds[p.Bid(SEATS[bidder], f"{category} 0")]
        assert stated.get(f"win on {attribute.title()}", 0) == Fraction(wins, len(kept))
        assert sum(stated.values()) == 1


@given(lines(), switches, st.integers(0, 8), st.lists(effects, max_size=2), st.data())
def test_effects_are_accepted_exactly_when_within_the_stakes(line, rules, bids, told, data):
    state = scene(line, rules, declarer="heart")
    for trait in [f"{category} {n}" for n in (0, 1) for category in BELONGS_TO][:bids]:
        state = p.apply(state, p.Bid(*p.awaiting(state), trait))
    face = data.draw(st.integers(1, rules.sides), label="die")
    state = until(p.apply(until(state, p.Rolling), rd.Rolled([face])), p.Narrating)
    narration = p.Narrate(*p.awaiting(state), told)

    most = stakes(bids) | {"knight": stakes(bids)["novice" if is_novice(line) else "veteran"]}
    fits = all(SEVERITIES.index(e.severity) <= SEVERITIES.index(most[e.subject]) for e in told)
    own = [effect for effect in told if effect.subject == "knight"]
    dies = any(effect.severity == "death" for effect in own)
    assert (p.check(state, narration) is None) == (fits and not (dies and state.phase.result.won))
    if p.check(state, narration) is None:
        sheet = p.apply(state, narration).knights[0]
        lasting = [e for e in own if e.severity in ("major", "life_change")]
        assert sheet is None if dies else list(sheet.effects) == lasting


@given(lines(), switches, st.data())
def test_a_check_above_zeal_or_weariness_refreshes_and_any_other_advances(line, rules, data):
    state = scene(line, rules, exhausted={"heart": ["Breathsuit"], "snow_man": ["office 0"]})
    face = data.draw(st.integers(1, rules.sides), label="die")
    after = state
    for action in (p.Check(2, 0), p.Confirm(1, p.Moon.NEW), rd.Rolled([face])):
        after = p.apply(after, action)
    refreshes = face > derived(line)["zeal" if is_novice(line) else "weariness"]
    assert p.experience_check(p.Attributes(**line), face) == ("refresh" if refreshes else "advance")
    if refreshes:
        assert (after.phase, after.exhausted[0]) == (p.Playing(0), p.Exhausted())
    else:
        assert (type(after.phase), after.exhausted) == (p.Advancing, state.exhausted)
    assert after.knights == state.knights


@given(st.integers(4, 20))
def test_round_any_circle_each_player_has_each_role_for_one_knight(seats):
    casts = [p.roles(heart, seats) for heart in range(seats)]
    for role in SEATS:
        assert sorted(getattr(cast, role) for cast in casts) == list(range(seats))
    for cast in casts:
        left = [(getattr(cast, role) - cast.heart) % seats for role in SEATS]
        assert left == [0, 1, seats // 2, seats - 1]


@given(lines(), switches)
def test_an_advance_is_listed_and_allowed_exactly_when_the_text_allows_it(line, rules):
    state = scene(line, rules)
    for action in (p.Check(2, 0), p.Confirm(1, p.Moon.NEW), rd.Rolled([1])):
        state = p.apply(state, action)
    for base, shift in itertools.product(PAIRS, (None, *p.Shift)):
        is_legal = advanced(line, base, shift and shift.replace("_", " "), "level") is not None
        advance = p.Advance(0, p.Attribute(base), shift)
        assert (advance in p.legal_actions(state, 0)) == is_legal
        assert (p.check(state, advance) is None) == is_legal
