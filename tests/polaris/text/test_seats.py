"""The card of each seat."""

from ..support import HEART, NEW, VETERAN, playing
from .support import snapshot


def test_the_cards_show_roles_knights_votes_and_fates():
    table = playing(VETERAN)
    cards = snapshot(table, None)["seats"]
    roles = [["Full Moon"], ["Heart"], ["New Moon"], ["Snow Man"], []]
    assert [card["tags"] for card in cards] == roles
    counts = {count["label"]: count["value"] for count in cards[HEART]["counts"]}
    assert counts == {"Ice": 4, "Light": 6, "Weariness": 2}
    assert cards[HEART]["lines"] == ["Vega, a veteran", "Snow 6, Glacier 4, Star 7, Dawn 6"]
    table.script(HEART, "retire", HEART, "stop")
    sent = snapshot(table, HEART)
    card = sent["seats"][HEART]
    assert (card["tags"], card["lines"]) == (["voted to stop"], ["Vega has retired."])
    assert "lapse" in sent["summary"]
    assert "lapses if a scene begins" in sent["prompt"]
    assert "a new scene clears the votes" in snapshot(table, NEW)["prompt"]
