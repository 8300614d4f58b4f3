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
    bidding,
    resting,
)

# Who acts, the question that was before them, what they type or roll, and what the table hears.
# fmt: off
STORY = [
    (HEART, "You may frame a scene for Vega, take a trait for an open slot, name your",
     "take pending matriarch of yildun",
     'Vega gains a new Office, "Matriarch of Yildun". It is pending until a scene brings it in.'),
    (IDLE, "You may enlist a knight (novice, veteran or your own) or vote to stop.",
     "enlist veteran",
     "Ed enlists Mizar, a veteran."),
    (SNOW, "frame a scene for Vega", "frame Vega", "Di asks to frame a scene for Vega."),
    (HEART, "As Vega's Heart: yield the scene, or frame it yourself.", "yield",
     "Bo yields the scene. And so it began: Di frames scene 1, for Vega."),
    (HEART, "declare a conflict, close the scene, bring in a trait", "bring in matriarch",
     '"Matriarch of Yildun" enters the story of Vega, and may now be bid.'),
    (HEART, "", "spend drive", 'For Vega, "Drive to Win" is now fulfilled or past hope.'),
    (SNOW, "say what happens, declare a conflict, close the scene or call a check", "declare",
     "Di declares a conflict of Ice."),
    (SNOW, "proceed with the conflict, or settle with", "settle", "Di wants to settle."),
    (HEART, "", "settle", "Bo wants to settle. The conflict is settled without a roll."),
    (SNOW, "", "declare nemesis=yes", "Di declares a conflict of Ice. Di makes a free demonic bid "
     'of "Knight of the Order of the Stars", moving to Snow.'),
    (SNOW, "", "proceed", "Di wants to proceed."),
    (HEART, "", "proceed", "Bo wants to proceed."),
    (NEW, "New Moon: offer support to one side if", "offer new heart",
     "Cy, as the New Moon, offers support to Bo."),
    (HEART, "accept or decline the New Moon's support", "decline",
     "Bo declines the New Moon's support."),
    (FULL, "", "offer full snow man", "Ann, as the Full Moon, offers support to Di."),
    (SNOW, "", "accept", "Di accepts the Full Moon's support."),
    (HEART, "bid a trait or pass.", "bid lamp",
     'Bo makes a heroic bid of "Lamp", moving to Star.'),
    (NEW, 'Waiting for Di. You may object to "Lamp" if', "object new lamp",
     'Cy, as the New Moon, objects to "Lamp".'),
    (FULL, "", "object full lamp",
     'Ann, as the Full Moon, objects to "Lamp". Both Moons bar "Lamp", and Bo goes again.'),
    (HEART, "", "bid cloak", 'Bo makes a heroic bid of "Cloak", moving to Star.'),
    (SNOW, 'bid a trait, cancel "Cloak" or pass', "cancel cloak",
     'Di cancels "Cloak", moving back to Snow.'),
    (HEART, "", "pass", "Bo passes."),
    (SNOW, "pass and end the bidding", "bid fencing",
     'Di makes a demonic bid of "Fencing", moving to Dawn.'),
    (HEART, "", "pass", "Bo passes."),
    (SNOW, "", "pass", "Di passes. The bidding ends on Dawn, with a final value of 2.\n"
     "With 4 traits bid, the stakes are Major for a novice, Life Change for a veteran, "
     "Death for a major character and Death for a minor one."),
    (None, "Waiting for the roll.", (1, 6), "Vega rolls 1 and 6, keeps 6 against 2, and loses."),
    (FULL, "claim the narration, since", "claim full",
     "Ann, as the Full Moon, claims the narration."),
    (NEW, "speak one feeling that", "speak new Calm",
     "Cy, as the New Moon, tells what the Moon saw: Calm"),
    (FULL, "narrate the knight's defeat", "narrate (knight major) (minor npc death imp)",
     "Ann narrates. "
     "As a result, Vega is changed in a major way and a minor character dies (imp)."),
    (SNOW, "happens, close the scene or call a check.", "check Vega",
     "Di calls an experience check for Vega."),
    (NEW, "despair, depression, cynicism", "deny new", "Cy, as the New Moon, denies the check."),
    (FULL, "", "confirm full", "Ann, as the Full Moon, confirms the check."),
    (None, "", (3,),
     "The check rolls 3 against 2, so Vega refreshes. All of Vega's traits may be bid again."),
    (HEART, "", "close", "And so it was: Bo closes the scene."),
    (HEART, "or pass. A roll above 2 refreshes", "check", "Bo calls an experience check for Vega."),
    (None, "", (2,), "The check rolls 2 against 2, so Vega advances."),
    (HEART, 'if you like. You may first replace "Drive to Win".', "advance ice",
     "Vega raises Ice, and now has Ice 4, Snow 4, Glacier 3, Light 4, Star 4, Dawn 2, Zeal 1."),
    (HEART, "take a new trait, or pass", "replace drive (Revenge passion drive)",
     'Vega gives up "Drive to Win", and takes "Revenge" in its place.'),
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
    assert p.summary(table.view()).startswith("Scene 1 of 9 is over. Waiting for Ann, Cy,")
    table.stand_in_until(p.Over)
    ending = "The campaign ends by vote. Vega serves on. Mizar serves on."
    assert p.prompt(table.view(0)) == p.summary(table.view()).splitlines()[0] == ending


def test_the_summary_of_a_conflict():
    assert "\n  The Moons have barred Lamp.\n" in p.summary(tell(STORY[:19]).view())
    table = tell(STORY[:28])
    table.state = attrs.evolve(table.state, departed=(p.Fate("Old", "Cy", "died", 0),))
    lines = p.summary(table.view()).splitlines()
    assert lines[:5] == [
        "Scene 1 of 9 is Vega's. Waiting for Ann.",
        "Bo is the Heart, Di is the Frost Maiden, Ann is the Full Moon and Cy is the New Moon.",
        "1 knight has left play.",
        "Ed plays Mizar, a veteran: "
        "Ice 5, Snow 5, Glacier 5, Light 5, Star 6, Dawn 5, Weariness 2.",
        "Bo plays Vega, a novice",
    ]
    assert [line for line in lines if "exhausted" in line] == [
        "  Cloak [exhausted for both sides]",
        "  Fencing [exhausted for the Frost Maiden]",
    ]
    assert lines[-8:] == [
        "The Frost Maiden declared a conflict of Ice.",
        "  The Full Moon supports the Frost Maiden.",
        "  The Frost Maiden bid Knight of the Order of the Stars (Snow, free).",
        "  The Heart bid Cloak (Star, cancelled).",
        "  The Frost Maiden bid Fencing (Dawn).",
        "  Vega lost the roll.",
        "  What the New Moon saw: Calm",
        "With 4 traits bid (a cancelled bid counts as 2), the stakes are Major for Vega, "
        "Death for a major character and Death for a minor one.",
    ]


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (p.Closed(None), "And so it was: the scene ends."),
        (p.Promoted(NOVICE.name), "Vega's Zeal is gone, and the novice becomes a veteran."),
        (p.Resolved("Vega", (3,), 3, 4, True), "Vega rolls 3 against 4, and wins."),
        (p.Departed(p.Fate("Vega", "Bo", "died", 1)), "Vega is dead."),
        (
            p.Ended(p.Outcome((), "scene_limit", (p.Fate("Al", "Bo", "retired", 1),) * 23)),
            f"The campaign ends after its last scene.{' Al has retired.' * 20}"
            " 3 knights went before them.",
        ),
    ],
)
def test_other_events(event, text):
    assert p.describe(event, PLAYERS) == text


def test_everyone_sees_the_scenes_knight_and_between_scenes_a_player_sees_their_own():
    for view in (resting().view(HEART), bidding().view(SNOW), bidding().view()):
        assert str(NOVICE) in p.summary(view)
    assert "Freeze" not in p.summary(resting().view(SNOW))


def test_a_game_master_is_not_said_to_offer_support_to_the_game_master():
    offer = p.Offered(0, p.Moon.NEW, 0)
    assert p.GAME.narrate(offer, ["Ann", "Bo"]).endswith("offers support to the knight's foes.")
