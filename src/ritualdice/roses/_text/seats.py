"""What the table shows of each seat."""

from ritualdice.authoring import SeatCard, listed

from .._model.phases import Creating, Over, Passing
from .._view import View
from .narration import sheet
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
