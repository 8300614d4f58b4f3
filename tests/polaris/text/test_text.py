import attrs
import pytest

from ritualdice import polaris as p

from ..support import (
    FULL,
    HEART,
    IDLE,
    NEW,
    NOVICE,
    PLAYERS,
    SNOW,
    UNFINISHED,
    VETERAN,
    advancing,
    bidding,
    resting,
)

STAKES = (
    "Stakes for 4 traits. Novice: Major. Veteran: Life Change. Major NPC: Death. Minor NPC: Death."
)
# Who acts, the question that was before them, what they type or roll, and what the table hears.
# fmt: off
STORY = [
    (HEART, "You may frame a scene for Vega, take a trait for an open slot or vote to stop.",
     "take pending matriarch of yildun", "Vega gains the Office Matriarch of Yildun (pending)."),
    (IDLE, "You may enlist a knight or vote to stop.", "enlist veteran",
     "Ed enlists Mizar, a veteran."),
    (SNOW, "frame a scene for Vega", "frame Vega", "Di asks to frame a scene for Vega."),
    (HEART, "As Vega's Heart: yield the scene, or frame it yourself.", "yield",
     "Bo yields. And so it began: Di frames scene 1, for Vega."),
    (HEART, "play on, declare a conflict or close the scene", "bring in matriarch",
     "Vega comes into Matriarch of Yildun."),
    (HEART, "", "spend drive", "Vega's Drive to Win is spent."),
    (SNOW, "Frost Maiden: play on, declare a conflict, call a check or close", "declare",
     "Di declares a conflict of Ice."),
    (SNOW, "proceed with the conflict, or settle it", "settle", "Di would settle."),
    (HEART, "", "settle", "Bo would settle. The conflict is settled without a roll."),
    (SNOW, "", "declare nemesis=yes", "Di declares a conflict of Ice. Di makes a free demonic bid "
     "of Knight of the Order of the Stars: now it is Snow."),
    (SNOW, "", "proceed", "Di would proceed."),
    (HEART, "", "proceed", "Bo would proceed."),
    (NEW, "New Moon: offer support to one side, or pass", "offer new heart",
     "Cy, as the New Moon, offers support to Bo."),
    (HEART, "accept or decline the New Moon's support", "decline",
     "Bo declines the New Moon's support."),
    (FULL, "", "offer full snow man", "Ann, as the Full Moon, offers support to Di."),
    (SNOW, "", "accept", "Di accepts the Full Moon's support."),
    (HEART, "bid a trait or pass.", "bid lamp", "Bo makes a heroic bid of Lamp: now it is Star."),
    (NEW, "Waiting for Di. You may object to Lamp.", "object new lamp",
     "Cy, as the New Moon, objects to Lamp."),
    (FULL, "", "object full lamp",
     "Ann, as the Full Moon, objects to Lamp. Both Moons bar Lamp, and Bo goes again."),
    (HEART, "", "bid cloak", "Bo makes a heroic bid of Cloak: now it is Star."),
    (SNOW, "bid a trait, cancel Cloak or pass", "cancel cloak",
     "Di cancels Cloak: it is Snow again."),
    (HEART, "", "pass", "Bo passes."),
    (SNOW, "pass and end the bidding", "bid fencing",
     "Di makes a demonic bid of Fencing: now it is Dawn."),
    (HEART, "", "pass", "Bo passes."),
    (SNOW, "", "pass", f"Di passes. The final value is 2, on Dawn: a chance of 1/16.\n{STAKES}"),
    (None, "Waiting for the roll.", (1, 6), "Vega rolls 1 and 6, keeps 6 against 2, and loses."),
    (FULL, "claim the narration, or pass", "claim full",
     "Ann, as the Full Moon, claims the narration."),
    (NEW, "speak one feeling, or pass", "speak new Calm", "Cy, as the New Moon, saw: Calm"),
    (FULL, "narrate the defeat, within the stakes", "narrate (knight major) (minor npc death imp)",
     "Ann narrates. The result: Vega is changed in a major way and a minor character (imp) dies."),
    (SNOW, "play on, call a check or close", "check Vega",
     "Di calls an experience check for Vega."),
    (NEW, "confirm or deny", "deny new", "Cy, as the New Moon, denies the check."),
    (FULL, "", "confirm full", "Ann, as the Full Moon, confirms the check."),
    (None, "", (3,), "Vega's check is 3 against 2: a refresh. All of Vega's traits are fresh."),
    (HEART, "", "close", "And so it was: Bo closes the scene."),
    (HEART, "call an experience check, or pass", "check", "Bo calls an experience check for Vega."),
    (None, "", (2,), "Vega's check is 2 against 2: an advance."),
    (HEART, "if you like. You may first replace Drive to Win.", "advance ice",
     "Vega advances in Ice: Ice 4, Snow 4, Glacier 3, Light 4, Star 4, Dawn 2, Zeal 1."),
    (HEART, "take a new trait, or pass", "replace drive (Revenge passion drive)",
     "Vega's Drive to Win gives way to Revenge."),
    (HEART, "", "pass", "Bo passes."),
    (HEART, "frame a scene for Vega or Mizar", "stop", "Bo votes to stop."),
]
# fmt: on


def tell(steps):
    table = resting(attrs.evolve(UNFINISHED, frost_maiden=True), nemesis=True, scene_limit=9)
    for seat, question, move, heard in steps:
        assert question in p.prompt(table.view(seat))
        events = table.roll(*move) if seat is None else table.play(seat, move)
        assert " ".join(p.describe(event, PLAYERS) for event in events) == heard
    return table


def test_a_scene_in_words():
    table = tell(STORY)
    assert p.summary(table.view()).startswith("Between scenes, with 1 of 9 played.\n")
    table.stand_in_until(p.Over)
    ending = "The campaign ends by vote. Vega serves on. Mizar serves on."
    assert p.prompt(table.view(0)) == p.summary(table.view()).splitlines()[0] == ending


def test_the_summary_of_a_conflict():
    assert "\n  Barred: Lamp.\n" in p.summary(tell(STORY[:19]).view())
    table = tell(STORY[:28])
    table.state = attrs.evolve(table.state, departed=(p.Fate("Old", "Cy", "died", 0),))
    assert p.summary(table.view()).splitlines() == [
        "Scene 1 of 9, for Vega: Heart Bo, Frost Maiden Di, Full Moon Ann, New Moon Cy.",
        "Bo plays Vega, a novice: Ice 3, Snow 3, Glacier 2, Light 4, Star 4, Dawn 2, Zeal 2.",
        "  Exhausted for the Heart: Cloak.",
        "  Exhausted for the Frost Maiden: Cloak; Fencing.",
        "Ed plays Mizar, a veteran: "
        "Ice 5, Snow 5, Glacier 5, Light 5, Star 6, Dawn 5, Weariness 2.",
        "1 knight has left play.",
        "The Frost Maiden declared a conflict of Ice.",
        "  The Full Moon supports the Frost Maiden.",
        "  The Frost Maiden bid Knight of the Order of the Stars (Snow, free).",
        "  The Heart bid Cloak (Star, cancelled).",
        "  The Frost Maiden bid Fencing (Dawn).",
        "  Vega lost.",
        "  The New Moon saw: Calm",
        "The final value is 2, on Dawn: a chance of 1/16.",
        STAKES,
    ]


def test_a_veteran_is_asked_to_fill_the_slots():
    table = advancing(VETERAN)
    table.play(HEART, "advance ice")
    assert p.prompt(table.view(HEART)).endswith("each open slot (1 of any category).")
    assert p.prompt(resting(None, seating="gm").view(0)) == "You may vote to stop."


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (p.Closed(None), "And so it was: the scene ends."),
        (p.Promoted(NOVICE.name), "Vega's Zeal is gone: the novice is a veteran."),
        (p.Resolved("Vega", (3,), 3, 4, True), "Vega rolls 3 against 4, and wins."),
        (p.Departed(p.Fate("Vega", "Bo", "died", 1)), "Vega is dead."),
        (
            p.Ended(p.Outcome((), "scene_limit", (p.Fate("Al", "Bo", "retired", 1),) * 23)),
            f"The campaign ends at its scene limit.{' Al has retired.' * 20}"
            " 3 knights went before them.",
        ),
    ],
)
def test_other_events(event, text):
    assert p.describe(event, PLAYERS) == text


def test_a_player_sees_their_own_whole_sheet():
    table = resting()
    own = p.summary(table.view(HEART))
    assert all(part in own for part in ("Freeze 3", "Flicker 4", *(t.name for t in NOVICE.traits)))
    assert "Your sheet" not in p.summary(table.view(SNOW)) + p.summary(table.view())


def test_the_bidder_sees_each_traits_attribute_and_chance():
    table = bidding()
    table.play(HEART, "bid lamp")
    lines = p.prompt(table.view(SNOW)).splitlines()
    # Star 4 and Flicker 4 as it stands; plain scores for a demonic bid; plain Light on a cancel.
    assert lines[1] == "pass: win on Star for certain"
    assert "bid Senator: win on Snow 3/8, lose 5/8" in lines
    assert "bid Harp: win on Dawn 1/4, lose 3/4" in lines
    assert lines[-1] == "cancel Lamp: win on Light 1/2, lose 1/2"
    assert len(lines) == 1 + len(table.listed(SNOW))
    assert p.prompt(table.view(HEART)) == "Waiting for Di."
