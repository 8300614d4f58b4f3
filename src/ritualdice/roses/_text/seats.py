"""What a seat is playing for, what the table shows of it, and the moves that it would regret."""

from random import Random

from ritualdice import AnyGame
from ritualdice.authoring import SeatCard, listed

from .._model.actions import Action, DrawRose, Guess, Pass, Stake
from .._model.phases import Creating, Over, Passing
from .._view import View
from .narration import sheet
from .prompt import duellists_terms
from .summary import maker_of, shows_scores, titles


def card(view: View, seat: int) -> SeatCard:
    phase = view.phase
    tags = [title for title, holder in titles(view).items() if holder == seat]
    if not view.lovers:
        return SeatCard(tags + ["writing"] * (type(phase) is Creating and seat in phase.seats))
    lover, white, red = view.lovers[seat], view.whites[seat], view.reds[seat]
    if type(phase) is Passing and seat not in phase.seats:
        tags.append("passed")
    if view.guesses[seat] and type(phase) is not Over:
        tags.append("guessed")
    lines = [f"Plays {sheet(lover.sheet) if lover.sheet else lover.name}."]
    if lover.has and not lover.sheet:
        lines.append(f"Has {listed(lover.has)}.")
    counts = {"white": white, "red": red}
    if shows_scores(view):
        counts["score"] = view.rules.score(white, red)
    return SeatCard(tags, counts, [*lines, *maker_of(view, seat)])


def warning(game: AnyGame, view: View, action: Action) -> str | None:
    if not view.lovers or not isinstance(action, Guess | Stake | Pass):
        return None
    state, seat, rules = game.resample(view, Random(0)), action.seat, view.rules
    if game.check(state, action):
        return None
    white, red = view.whites[seat], view.reds[seat]
    match action:
        case Guess(priestess=priestess, lover=lover) if priestess not in view.lovers[lover].makers:
            who = "You" if lover == seat else view.players[lover]
            maker = view.players[priestess]
            return f"{who} cannot be playing {maker}'s Favorite, so this wastes your guess."
        case Guess(prize="red") if rules.score(white, red + rules.guess_prize) < rules.score(
            white, red
        ):
            return "If you are right, the red Roses that you draw will lower your score."
        case Stake(count=0) if white and rules.forfeit == "five":
            return f"Staking nothing saves you nothing. {duellists_terms(view)}"
        case Pass():
            left = game.legal_actions(state, seat)
            if undrawn := [each.trait for each in left if isinstance(each, DrawRose)]:
                return f"If you pass now, you can no longer draw white Roses for {listed(undrawn)}."
            is_last = view.tales + 1 == rules.tales_each * len(view.players)
            if is_last and rules.guess_prize and any(isinstance(each, Guess) for each in left):
                return "This is the last tale. If you pass now, you lose your unused guess."
    return None
