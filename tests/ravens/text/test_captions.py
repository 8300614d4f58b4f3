import pickle
import re

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import GAME
from tests.support import moments

from ..support import giving
from .support import snapshot


def test_the_menu_opens_with_the_move_and_is_in_a_players_words():
    seen = set()
    for state, action in moments(GAME):
        if isinstance(action, rd.Rolled):
            continue
        menu = rd.Match.from_state(GAME, state).snapshot(action.seat)["menu"]
        if action.seat in ravens.awaiting(state):
            assert menu[0]["verb"] in ("lay", "locate", "find", "give", "will", "again")
        for entry in menu:
            seen.add(entry["verb"])
            fields = [f for name, f in entry["schema"]["properties"].items() if name != "type"]
            assert all(field["title"].endswith("?") for field in fields)
            texts = [entry["label"], entry["help"], *(field["description"] for field in fields)]
            assert not re.search(r"[_`]|\b(null|None|KENNINGS|keys?|events?)\b", " ".join(texts))
    assert seen >= GAME.forms.keys() - {"say"}


def test_the_named_gifts_are_offered_by_their_names():
    titles = snapshot(giving(1, 1), 0)["menu"][0]["example_titles"]["kenning"]
    assert (len(titles), titles[0]) == (6, "Baldr's Mistletoe")


def test_the_game_can_be_pickled_with_its_captions():
    assert pickle.loads(pickle.dumps(GAME)) == GAME
