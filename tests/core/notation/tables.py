"""Tables of the four games, each with a seat that is about to type."""

import functools

import ritualdice as rd
from ritualdice import polaris, ravens, roses, starboard


def played(match, script):
    """Steps are split by ';'. Each is a seat and its notation, or 'dice' and some faces."""
    for who, text in (step.split(maxsplit=1) for step in script.split(";")):
        if who == "dice":
            match = match.play(rd.Rolled(tuple(map(int, text.split()))))
        else:
            match = match.play(match.game.parse_action(match.view(int(who)), text))
    return match


@functools.cache
def tables():
    """Each table by name, with the seat that types."""
    star = rd.Match.from_state(
        starboard.GAME,
        starboard.position({"Ann": {"A": "plain", "AB": "fire"}, "Bo": {"BC": "plain"}}),
    )
    flock = ["Ann", "Bo", "Mary Jo", "O'Neil", "Kit 🌹", "Sam Lee", "Sam Fox"]
    giving = rd.Match.from_state(ravens.GAME, ravens.position(dict.fromkeys(flock, 5)))
    locating = played(rd.Match.start(ravens.GAME, ["Ann", "Bo", "Cy"]), "dice 5 3 2; 0 lay 20")
    prose = played(locating, "2 locate; 0 find 1 lord=O'Neil wealth=poor")
    writing = rd.Match.start(roses.GAME, ["Ann", "Bo", "Cy", "Di"])
    tale = played(
        writing,
        "0 create faithful courageous lustful crafty beard hair lover=Jory;"
        "1 create honest temperate cunning vengeful eyes voice lover=Wyn;"
        "2 create honest forgiving cunning vengeful smile voice lover=Tam;"
        "3 create honest temperate crafty indulgent arms hair lover=Osk;"
        "dice 3 0 1 2; 0 invoke courageous",
    )
    resting = rd.Match.start(polaris.GAME, ["Ann", "Bo", "Cy", "Di"])
    knight = polaris.new_knight("Vega", ice=1, light=1, techniques=["Musician", "Lore: Stars"])
    scene = polaris.position({"Ann": knight, "Bo": None, "Cy": None, "Di": None}, scene=0)
    offering = played(rd.Match.from_state(polaris.GAME, scene), "0 declare; 0 proceed; 2 proceed")
    bidding = played(offering, "1 pass new; 3 pass full")
    plain = polaris.new_knight("Vega", ice=1, light=1, techniques=["Musician"])
    one_lore = polaris.position(
        {"Ann": plain, "Bo": None, "Cy": None, "Di": None}, scene=0, declarer="heart"
    )
    talking = rd.Match.start(ravens.GAME, ["Ann", "Bo", "Cy"])
    titled = ravens.position(dict.fromkeys(["Ann", "Dr", "Dr: No", "Ann 2", "To", "Who?"], 5))
    bare = starboard.position({"Ann": {"A": "plain", "AB": "plain"}, "Bo": {"C": "plain"}})
    return {
        "two bare": (played(rd.Match.from_state(starboard.GAME, bare), "0 roll; dice 3"), 0),
        "wolf": (played(prose, "1 geri"), 1),
        "two bodies": (played(prose, "1 find 1"), 2),
        "free play": (rd.Match.from_state(polaris.GAME, scene), 0),
        "talking": (played(talking, "dice 5 3 2"), 1),
        "titled": (rd.Match.from_state(ravens.GAME, titled), 0),
        "star": (star, 0),
        "hiding": (played(star, "0 roll; dice 3"), 0),
        "placing": (played(star, "0 roll; dice 2"), 0),
        "locating": (locating, 2),
        "prose": (prose, 1),
        "giving": (giving, 0),
        "writing": (writing, 0),
        "teller": (tale, 0),
        "lover": (tale, 1),
        "guesser": (tale, 3),
        "resting": (resting, 0),
        "enlisted": (played(resting, "0 enlist novice"), 0),
        "offering": (offering, 1),
        "bidding": (bidding, 0),
        "one lore": (rd.Match.from_state(polaris.GAME, one_lore), 0),
        "answering": (played(bidding, "0 bid sword"), 2),
        "seeing": (played(bidding, "0 pass; 2 pass; dice 1"), 3),
    }
