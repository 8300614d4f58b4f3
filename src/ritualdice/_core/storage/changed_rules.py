"""A user may edit a game's rules after a save. These checks keep that from rewriting the game."""

from collections.abc import Iterator
from typing import Annotated

from ..basics.english import counted, named, shown
from ..basics.errors import LoadError
from ..data.convert import Source, read
from ..data.writing import write
from ..engine.parts import A, E, O, R, S, V
from ..games.game import Game, parts_of
from ..shapes.annotations import is_library_class
from ..shapes.marks import Range

_MOST_DIFFERENCES = 5


def may_change(game: Game[R, S, V, A, E, O]) -> bool:
    """Whether a user wrote any of a game's rules, and so may edit them after a save."""
    return parts_of(game).lineage is not None or not is_library_class(game.state_type)


def require_winners(game: Game[R, S, V, A, E, O], state: S, recorded: object) -> None:
    """Refuse a replay that is not won by the seats that the save recorded."""
    if recorded is None:
        return
    seats = tuple[Annotated[int, Range(0, len(state.players) - 1)], ...]
    then, outcome = read(recorded, seats, Source.PROGRAM, "winners"), game.outcome(state)
    if outcome is None or outcome.winners != then:
        now = f"is won by {named(outcome.winners, state.players)}" if outcome else "is not over"
        raise LoadError(
            f"The saved game was won by {named(then, state.players)}, but under {game.name!r} as "
            f"it is now, it {now}. Open it with the variant as it was.",
            "winners",
        )


def require_reached(
    game: Game[R, S, V, A, E, O], state: S, recorded: object, *, was_over: bool
) -> None:
    """Refuse a replay that does not come to the state that the save recorded."""
    differences = list(_differences(recorded, write(state, game.state_type), ""))
    if not was_over and game.outcome(state) is not None:
        differences.append("the game was going on, and is now over")
    if differences:
        raise LoadError(
            f"Under {game.name!r} as it is now, the saved game comes to another position: "
            f"{'; '.join(differences[:_MOST_DIFFERENCES])}. Open it with the rules as they were.",
            "reached",
        )


def _differences(then: object, now: object, place: str) -> Iterator[str]:
    """Each value that differs. A field that only one side has was added since, and is no fault."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in filter(now.__contains__, then):
            yield from _differences(then[key], now[key], f"{place}.{key}" if place else key)
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{place} had {counted(len(then), 'item')}, and now has {len(now):,}"
        else:
            for index, pair in enumerate(zip(then, now, strict=True)):
                yield from _differences(*pair, f"{place}[{index}]")
    elif then != now:
        yield f"{place or 'the state'} was {shown(then)}, and is now {shown(now)}"
