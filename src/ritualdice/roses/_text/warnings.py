"""The moves that a newcomer would regret."""

from collections.abc import Iterator
from random import Random

from ritualdice import AnyGame
from ritualdice.authoring import listed, secrets_named

from .._model.actions import Action, Create, DrawRose, Guess, Pass, Stake
from .._model.lovers import UNNAMED, spellings
from .._model.state import State
from .._view import View
from .prompts import duellists_terms, prize

_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_NO_STAKE = ("nothing", "none", "no rose", "no roses", "no dice")
_WHOLE_STAKE = ("all", "everything", "every rose")
_OVERHEARD = "Everyone hears your words, and they"


def warning(game: AnyGame, view: View, action: Action) -> str | None:
    if not isinstance(action, Create | Guess | Stake | Pass):
        return None
    state = game.resample(view, Random(0))
    if game.check(state, action):
        return None
    match action:
        case Create():
            regrets = _of_sheet(view, action)
        case Guess():
            regrets = _of_guess(view, action)
        case Stake():
            regrets = _of_stake(view, action)
        case Pass():
            regrets = _of_pass(game, view, state, action.seat)
    return " ".join(regrets) or None


def _of_sheet(view: View, create: Create) -> Iterator[str]:
    """His name is told after the deal, and whoever heard it before then knows who made him."""
    his = {word: t for word, t in spellings(view.rules.traits).items() if t in create.traits}
    if traits := secrets_named(create.words, his):
        noun = "traits" if len(traits) > 1 else "trait"
        yield f"{_OVERHEARD} give away his secret {noun}: {listed(traits)}."
    if create.lover == UNNAMED:
        yield f"Your Lover has no name, so he will be called {UNNAMED}."
    elif secrets_named(create.words, dict.fromkeys(_ways_to_call(create.lover), create.lover)):
        yield (
            f"If you name {create.lover} aloud now, everyone will know after the deal "
            "that he is your Favorite."
        )


def _ways_to_call(name: str) -> list[str]:
    """The whole name, and each part of it that has a capital: "Jory the Bold" is "Jory" too."""
    return [name, *(part for part in name.split() if part.istitle() and part != "The")]


def _of_guess(view: View, guess: Guess) -> Iterator[str]:
    seat, score, won = guess.seat, view.rules.score, prize(view, guess.prize)
    white, red = view.whites[seat], view.reds[seat]
    if guess.priestess not in view.lovers[guess.lover].makers:
        who = "You" if guess.lover == seat else view.players[guess.lover]
        maker = view.players[guess.priestess]
        yield f"{who} cannot be playing {maker}'s Favorite, so this wastes your guess."
    elif view.rules.guess_prize and not won:
        yield f"The {guess.prize} Well is dry, so even a right guess would draw nothing."
    elif guess.prize == "red" and score(white, red + won) < score(white, red):
        yield "If you are right, the red Roses that you draw will lower your score."


def _of_stake(view: View, stake: Stake) -> Iterator[str]:
    """A Lover who has no white Rose has no secret, since he can only stake nothing."""
    count, held = stake.count, view.whites[stake.seat]
    if not held:
        return
    ways = [str(count), *_NUMBERS[count : count + 1]]
    ways += _NO_STAKE if count == 0 else _WHOLE_STAKE if count == held else ()
    if secrets_named(stake.words, dict.fromkeys(ways, "stake")):
        yield f"{_OVERHEARD} may give away your secret stake."
    if count == 0 and view.rules.forfeit == "five":
        yield f"Staking nothing saves you nothing. {duellists_terms(view)}"


def _of_pass(game: AnyGame, view: View, state: State, seat: int) -> Iterator[str]:
    left = game.legal_actions(state, seat)
    is_last = view.tales + 1 == view.rules.tales_each * len(view.players)
    if undrawn := [each.trait for each in left if isinstance(each, DrawRose)]:
        yield f"If you pass now, you can no longer draw white Roses for {listed(undrawn)}."
    if is_last and any(isinstance(each, Guess) and prize(view, each.prize) for each in left):
        yield "This is the last tale. If you pass now, you lose your unused guess."
