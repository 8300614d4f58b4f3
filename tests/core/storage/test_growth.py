"""A game gains fields, and its earlier saves still open."""

import json
from typing import Annotated

import attrs
import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.authoring import Added
from tests.core.storage import tally as first
from tests.core.storage.test_saves import changed


@attrs.frozen(kw_only=True)
class Rules(rd.BaseRules):
    step: Annotated[int, rd.Range(1, 9), Added(1, older=1)] = 3


@attrs.frozen
class State(first.State):
    rules: Rules
    played: int = 0
    notes: Annotated[tuple[str, ...], Added(1)] = attrs.field(default=(), kw_only=True)


@attrs.frozen
class Add(rd.BaseAction):
    loudly: Annotated[bool, Added(2, older=False)]
    to: Annotated[rd.Seat, Added(1)] | None = None


OLD, NEW = first.tally(), first.tally(Add, State, Rules)
OLD_MATCH = rd.Match.start(OLD, ["Ann", "Bo"], seed=1).play(first.Add(0, words="One."))
NEW_MATCH = rd.Match.start(NEW, ["Ann", "Bo"], seed=1).play(Add(0, True, 1))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_earlier_saves_get_the_older_value_or_the_default(version):
    def aged(text):
        return changed(text, ["format"], version)

    state, action = State(("Ann", "Bo"), Rules(step=1), 1), Add(0, False, None, words="One.")
    match = rd.load_match(NEW, aged(rd.dump_match(OLD_MATCH)))
    assert (match.state, match.actions) == (state, (action,))
    assert rd.load_match(NEW, rd.dump_match(match)) == match
    assert rd.load_state(NEW, aged(rd.dump_state(OLD, OLD_MATCH.state))) == state
    assert rd.load_action(NEW, aged(rd.dump_action(OLD, OLD_MATCH.actions[0]))) == action
    from_position = rd.dump_match(rd.Match.from_state(OLD, OLD_MATCH.state))
    assert rd.load_match(NEW, aged(from_position)).state == state


def test_a_save_records_the_highest_revision_only_if_there_is_one():
    assert json.loads(rd.dump_match(NEW_MATCH))["revision"] == 2
    assert "revision" not in json.loads(rd.dump_match(OLD_MATCH))


@pytest.mark.parametrize(
    ("revision", "path", "where"),
    [
        (2, ["rules", "step"], "$.rules.step"),
        (2, ["actions", 0, "loudly"], "$.actions[0].loudly"),
        (1, ["actions", 0, "to"], "$.actions[0].to"),
        (0, ["actions", 0, "words"], "$.actions[0].words"),
    ],
)
def test_a_save_must_hold_every_key_of_its_own_revision(revision, path, where):
    text = changed(changed(rd.dump_match(NEW_MATCH), ["revision"], revision), path, ...)
    with pytest.raises(rd.LoadError, match="missing") as caught:
        rd.load_match(NEW, text)
    assert caught.value.path == where


def test_a_save_between_two_revisions():
    text = changed(rd.dump_action(NEW, Add(0, True, 1)), ["action", "loudly"], ...)
    assert rd.load_action(NEW, changed(text, ["revision"], 1)) == Add(0, False, 1)


def test_a_save_of_a_later_revision_is_refused():
    with pytest.raises(rd.LoadError, match=r"\$.revision: .* revision 2 of tally"):
        rd.load_match(OLD, rd.dump_match(NEW_MATCH))


def test_our_formats_and_a_variants_revisions_are_counted_apart():
    @attrs.frozen(kw_only=True)
    class House(starboard.Rules):
        roses_each: Annotated[int, rd.Range(1, 10)] = 6
        toll: Annotated[int, Added(1)] = 7

    game = starboard.GAME.variant("house", rules_type=House)
    text = rd.dump_match(rd.Match.start(game, ["Ann", "Bo"], rules=House(toll=1)))
    assert json.loads(text)["revision"] == 1
    text = changed(text, ["reached"], ...)  # The edits below imitate saves that had none.

    without_ours = changed(text, ["rules", "roses_each"], ...)
    with pytest.raises(rd.LoadError, match="roses_each: This is missing"):
        rd.load_match(game, changed(without_ours, ["revision"], 0))
    loaded = rd.load_match(game, changed(without_ours, ["format"], 1))
    assert loaded.state.rules == House(roses_each=5, toll=1)

    without_theirs = changed(text, ["rules", "toll"], ...)
    with pytest.raises(rd.LoadError, match="toll: This is missing"):
        rd.load_match(game, changed(without_theirs, ["format"], 1))
    assert rd.load_match(game, changed(without_theirs, ["revision"], ...)).state.rules == House()


@pytest.mark.parametrize(
    ("mark", "default", "message"),
    [
        (Added(1), attrs.NOTHING, "State.mood is marked Added, so it needs a default"),
        (Added(0), 1, "State.mood's revision must be 1 or more"),
        (Added(1, older="x"), 1, "State.mood's older value must be a whole number"),
    ],
)
def test_a_mark_that_cannot_work_is_refused_when_the_game_is_built(mark, default, message):
    mood = attrs.field(type=Annotated[int, mark], default=default, kw_only=True)
    state = attrs.make_class("State", {"mood": mood}, (first.State,), frozen=True)
    with pytest.raises(rd.InvalidInput, match=message):
        first.tally(state_type=state)
