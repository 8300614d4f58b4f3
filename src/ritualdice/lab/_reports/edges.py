"""Whether a seat or a role wins more than the rest of the table, in plain words."""

from statistics import fmean

from .intervals import RISK, difference_of
from .results import Key, Results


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
    own, others = [], []
    for won, row in zip(results.column(key), results.rows, strict=True):
        if won is not None:
            own.append(float(won))
            others.append((len(row.winners or ()) - won) / rivals)
    verdict = difference_of(others, own, risk).verdict
    who = f"Seat {key.name}" if key.kind == "seat" else f"The {key.name}"
    how = "has an edge" if verdict == "higher" else "is at a disadvantage"
    rest = "the other player" if rivals == 1 else "the average other player"
    return verdict, f"{who} {how}: it wins {fmean(own):.1%}, and {rest} {fmean(others):.1%}."
