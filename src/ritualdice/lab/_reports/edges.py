"""Whether a seat or a role wins more than the rest of the table, in plain words."""

from statistics import fmean

from .intervals import RISK
from .results import Key, Results
from .unfinished import extremes


def edges(results: Results) -> list[str]:
    """A sentence for each clear edge. The chance that any of them is luck is at most 5%."""
    keys = [key for key in results.shown() if key.kind in ("seat", "role")]
    if not keys or len(results.schedule.names) < 2:
        return []
    sentences: list[str] = []
    for kind in ("seat", "role"):
        found = [_standing(results, key, RISK / len(keys)) for key in keys if key.kind == kind]
        # One player's edge is all the others' handicap, which need not be said as well.
        ahead = [sentence for verdict, sentence in found if verdict == "higher"]
        sentences += ahead or [sentence for verdict, sentence in found if verdict == "lower"]
    if not sentences:
        return ["These games show no clear edge for any seat or role."]
    if not results.schedule.rotate:
        sentences.append("The seats were fixed, so that may be the doing of the bot who sat there.")
    return sentences


def _standing(results: Results, key: Key, risk: float) -> tuple[str, str]:
    """How a seat or a role does against the average of the other players in the same games."""
    rivals = len(results.schedule.names) - 1
    own = [None if won is None else float(won) for won in results.column(key)]
    others = [
        None if won is None else (len(row.winners or ()) - won) / rivals
        for won, row in zip(own, results.rows, strict=True)
    ]
    least, most = extremes(others, own, risk, (results.stopped(),) * 2)
    verdict = "higher" if least.low > 0 else "lower" if most.high < 0 else "unclear"
    wins, theirs = (fmean([v for v in column if v is not None]) for column in (own, others))
    who = f"Seat {key.name}" if key.kind == "seat" else f"The {key.name}"
    how = "has an edge" if verdict == "higher" else "is at a disadvantage"
    rest = "the other player" if rivals == 1 else "the average other player"
    return verdict, f"{who} {how}: it wins {wins:.1%}, and {rest} {theirs:.1%}."
