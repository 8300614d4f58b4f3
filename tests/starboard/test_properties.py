"""What the rulebook says of White Roses, under any attack table, switches, board and dice."""

from collections import Counter
from fractions import Fraction

import attrs
from hypothesis import given
from hypothesis import strategies as st

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Attacked, Decline, Eliminated, Hide, Move, Place, Roll
from tests.starboard import drawn
from tests.starboard.drawn import POINTS, SPACES, STEPS, TOKENS, on_board, piece, setups
from tests.support import Table

choices = st.lists(st.integers(0, 59), min_size=1, max_size=60)


def attack(setup):
    """The drawn attack, and the seat and the fighter of each side."""
    (source, attacker), (target, defender), *_ = setup.board.items()
    return Move(setup.turn, source, target), attacker, defender


def accepted(game, actions):
    """Those that the game accepts, which must be just those that it lists."""
    allowed = {action for action in actions if starboard.check(game.state, action) is None}
    listed = starboard.legal_actions(game.state, actions[0].seat)
    assert allowed == {action for action in listed if type(action) is type(actions[0])}
    return allowed


def play_on(game, choices):
    """Play the actions and rolls that the numbers pick, and pause after each."""
    for choice in choices:
        if due := starboard.chance(game.state):
            options = [rolled for rolled, _ in due.outcomes()]
        elif awaited := starboard.awaiting(game.state):
            options = starboard.legal_actions(game.state, *awaited)
        else:
            return
        yield game.step(options[choice % len(options)])


def test_the_attack_table_is_the_rulebooks():
    assert len(drawn.AS_WRITTEN) == 7 * 7
    assert [(a, d, starboard.resolve_attack(a, d)) for a, d, _ in drawn.CELLS] == drawn.CELLS


@given(setups())
def test_by_default_an_even_face_gives_a_rose_a_three_or_five_an_element_and_a_one_the_moon(setup):
    switches = {name: value for name, value in setup.switches.items() if name != "die_faces"}
    for face in range(1, 7):
        game = attrs.evolve(setup, switches=switches).start()
        game.step(Roll(setup.turn))
        assert starboard.chance(game.state) == rd.Dice(1, 6)
        assert starboard.check(game.state, rd.Rolled((7,))) is not None
        told, *_ = game.roll(face)
        assert told.gives == ("rose" if face % 2 == 0 else "moon" if face == 1 else "element")


@given(st.integers(2, 5), st.permutations(SPACES))
def test_in_the_opening_each_in_turn_may_take_any_empty_space_and_do_nothing_else(players, order):
    game = Table.new(starboard.GAME, players)
    assert {(s.roses, s.elements, s.moons) for s in game.view().supplies} == {(5, 4, 1)}
    for seat in range(players):
        for other in range(players):
            free = {Place(seat, space) for space in order[seat:] if other == seat}
            assert accepted(game, [Place(other, space) for space in SPACES]) == free
            assert not accepted(game, [Roll(other)])
            assert not accepted(game, [Move(other, *step) for step in STEPS])
        game.step(Place(seat, order[seat]))
    assert accepted(game, [Roll(0)])


@given(setups())
def test_an_attack_changes_only_its_two_spaces_as_its_result_says(setup):
    game, (move, (mine, attacker), (theirs, defender)) = setup.start(), attack(setup)
    result, keeps = setup.result(attacker, defender), setup.switch("winner_keeps_token")
    left = {
        "win": {move.target: (mine, attacker if keeps else "plain")},
        "loss": {move.target: (theirs, defender if keeps else "plain")},
        "stalemate": {move.source: (mine, "plain"), move.target: (theirs, "plain")},
        "destruction": {},
    }[result]
    bystanders = dict(list(setup.board.items())[2:])

    told, *_ = game.step(move)

    assert on_board(game) == bystanders | left
    assert told == Attacked(mine, move.source, move.target, theirs, attacker, defender, result)


@given(setups())
def test_a_destroyed_piece_returns_to_its_supply_unless_the_table_discards_it(setup):
    def in_play(board, seat):
        own = [fighter for owner, fighter in board.values() if owner == seat]
        return Counter(["rose"] * len(own) + [piece(f) for f in own if f != "plain"])

    game = setup.start()
    game.step(attack(setup)[0])
    for seat, supply in enumerate(game.view().supplies):
        before, after = in_play(setup.board, seat), in_play(on_board(game), seat)
        gone = before - after if setup.switch("destroyed") else Counter()
        away = after + gone
        assert Counter(supply.discarded) == gone
        assert supply.roses == setup.switch("roses_each") - away["rose"]
        assert supply.elements == 4 - sum(away[element] for element in TOKENS["element"])
        assert supply.moons == 1 - away["moon"]


@given(setups())
def test_the_odds_of_an_attack_count_each_token_that_the_defender_could_have(setup):
    move, (_, attacker), (_, defender) = attack(setup)
    could_be = next((kind for kind in TOKENS.values() if defender in kind), ["plain"])
    results = Counter(setup.result(attacker, token) for token in could_be)
    odds = starboard.GAME.odds(setup.start().view(setup.turn))[move]
    assert odds == {result: Fraction(ways, len(could_be)) for result, ways in results.items()}


@given(setups())
def test_a_rose_moves_one_step_along_a_line_with_its_token_and_never_onto_its_own_side(setup):
    own = setup.roses(setup.turn)
    moves = [Move(setup.turn, source, target) for source in SPACES for target in SPACES]
    legal = [m for m in moves if (m.source, m.target) in STEPS and m.source in own]
    assert accepted(setup.start(), moves) == {move for move in legal if move.target not in own}
    for move in (move for move in legal if move.target not in setup.board):
        game, expected = setup.start(), dict(setup.board)
        expected[move.target] = expected.pop(move.source)
        game.step(move)
        assert on_board(game) == expected


@given(setups(), st.integers(0, 59))
def test_a_roll_offers_a_spare_piece_of_its_kind_wherever_it_fits_or_else_ends_the_turn(setup, n):
    game, seat, own = setup.start(), setup.turn, setup.roses(setup.turn)
    die = setup.switch("die_faces")
    gives = die[n % len(die)]
    if gives == "rose":
        beside = {target for source, target in STEPS if source in own} - setup.board.keys()
        uses = {Place(seat, space) for space in beside if len(own) < setup.switch("roses_each")}
    else:
        named = [None if setup.switch("token_choice") else t for t in setup.spare(seat, gives)]
        uses = {Hide(seat, t, space) for t in named for space in own if own[space] == "plain"}

    game.step(Roll(seat))
    assert starboard.chance(game.state) == rd.Dice(1, len(die))
    told, *_ = game.roll(n % len(die) + 1)

    assert (told.gives, told.usable, on_board(game)) == (gives, bool(uses), setup.board)
    assert game.state.turns == (0 if uses else 1)
    places = [Place(seat, space) for space in SPACES]
    hides = [Hide(seat, token, space) for token in (None, *drawn.FIGHTERS[1:]) for space in SPACES]
    assert accepted(game, places) | accepted(game, hides) == uses
    assert bool(accepted(game, [Decline(seat)])) == bool(uses and not setup.switch("must_place"))


@given(setups(), choices)
def test_the_game_ends_on_the_points_the_last_roses_or_the_limit_and_no_sooner(setup, choices):
    game = setup.start()
    for _ in play_on(game, choices):
        owners = {space: owner for space, (owner, _) in on_board(game).items()}
        points = Counter(owners[space] for space in POINTS if space in owners)
        enough = tuple(seat for seat in points if points[seat] >= setup.switch("points_to_win"))
        still_in = tuple({*owners.values()})
        if enough or len(still_in) <= 1:
            winners = enough or still_in
        else:
            winners = () if game.state.turns == setup.switch("turn_limit") else None
        outcome = starboard.outcome(game.state)
        assert (outcome and outcome.winners) == winners


@given(setups(), choices)
def test_the_turn_goes_clockwise_past_those_who_have_lost_their_last_rose(setup, choices):
    game, seat, turns = setup.start(), setup.turn, 0
    were_in = {owner for owner, _ in setup.board.values()}
    for events in play_on(game, choices):
        still_in = {owner for owner, _ in on_board(game).values()}
        assert {event.seat for event in events if type(event) is Eliminated} == were_in - still_in
        if awaited := starboard.awaiting(game.state):
            if game.state.turns > turns:
                seat = min([other for other in still_in if other > seat] or still_in)
            assert awaited == (seat,)
        were_in, turns = still_in, game.state.turns


@given(setups(), st.permutations(TOKENS["element"]), st.permutations(TOKENS["moon"]))
def test_the_others_know_the_kind_of_a_token_and_nothing_more(setup, elements, moons):
    swap = dict(zip(drawn.FIGHTERS, ["plain", *elements, *moons], strict=True))
    board = {
        space: (seat, fighter if seat == setup.turn else swap[fighter])
        for space, (seat, fighter) in setup.board.items()
    }
    view = setup.start().view(setup.turn)
    assert view == attrs.evolve(setup, board=board).start().view(setup.turn)
    for rose in view.roses:
        assert setup.board[rose.space][1] in TOKENS.get(rose.kind, ["plain"])
