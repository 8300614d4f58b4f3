"""Lines as people really type them, and what each means."""

# ruff: noqa: RUF001 - a phone's punctuation is what is tested

import pickle

import pytest

import ritualdice as rd
from tests.core.notation.tables import played, tables
from tests.core.shop import SHOP

REFUSED = None

LINES = [
    # A printed name has a colon in it.
    ("bidding", "bid Lore: Stars", 'bid "Lore: Stars"'),
    ("bidding", "bid Ability: Musician", 'bid "Ability: Musician"'),
    ("one lore", "bid Lore: Stars", REFUSED),
    ("one lore", "bid lore: I know their names.", 'bid "Lore: Demons": I know their names.'),
    # What follows a colon is an argument, where one is missing and that is all that it could be.
    ("giving", "give Bo: 3", REFUSED),
    ("giving", "give Bo: 1", "give #1 1"),
    ("giving", "give Bo: A ring of 3 stones", "give #1 1: A ring of 3 stones"),
    ("star", "move A: B", REFUSED),
    ("bidding", "bid: sword", "bid sword"),
    ("seeing", "speak It ended at 5:30", 'speak full "It ended at 5:30"'),
    # The prompt's own words.
    ("bidding", "pass and end the bidding", "pass"),
    # A phone's punctuation.
    ("giving", "give O’Neil 1", "give #3 1"),
    ("giving", "give ‘Mary Jo’ 1", "give #2 1"),
    ("giving", "give „Mary Jo“ 1", "give #2 1"),
    ("giving", "Give Bo 1.", "give #1 1"),
    ("prose", "search 1 1 lord=O’Neil", "search 1 1 lord=O'Neil"),
    ("prose", "search 1 1 wealth=poor.", "search 1 1 wealth=poor"),
    ("prose", "rest：I am tired", "rest: I am tired"),
    # Players as a table calls them.
    ("giving", "give @Bo 1", "give #1 1"),
    ("giving", "give Mary Jo 1", "give #2 1"),
    ("giving", "give Mary 1", "give #2 1"),
    ("giving", "give Kit 1", "give #4 1"),
    ("giving", "give Sam 1", REFUSED),
    ("guesser", "guess Ann Jory white", "guess Ann Bo white"),
    # Small words, number words, and another order.
    ("giving", "give 1 to Bo", "give #1 1"),
    ("giving", "give Bo one bauble", "give #1 1"),
    ("giving", "give Bo 1 gungnir", "give #1 1 kenning=gungnir"),
    ("giving", "give Bo 1 please", REFUSED),
    ("placing", "place a rose", REFUSED),
    ("star", "move A to EA", "move A EA"),
    ("star", "move A-EA", "move A EA"),
    ("star", "move A AE", "move A EA"),
    ("star", "roll the die", "roll"),
    ("hiding", "hide water under A", "hide water A"),
    ("prose", "call Geri", "geri"),
    ("writing", "create faithful, courageous, lustful, crafty, beard and hair",
     "create faithful courageous lustful crafty beard hair"),
    # The rulebook's own word, and arguments that only one legal action fits.
    ("star", "attack BC", "move AB BC"),
    ("hiding", "hide water", "hide water A"),
    ("hiding", "hide A", REFUSED),
    ("lover", "draw", "draw courageous"),
    ("lover", "draw a white rose", "draw courageous"),
    ("teller", "done", "end"),
    ("offering", "pass", "pass new"),
    ("offering", "offer heart", "offer new heart"),
    ("answering", "bid sword", "cancel sword"),
    # Prose where prose is all that is wanted.
    ("locating", "locate a battlefield", "locate: a battlefield"),
    ("seeing", "speak The Sword was Broken", 'speak full "The Sword was Broken"'),
    ("seeing", "speak full: The Sword was Broken", 'speak full "The Sword was Broken"'),
    ("prose", "find a soldier", REFUSED),
    ("prose", "geri is not here", REFUSED),
    # A sheet leaves out what has a default.
    ("resting", "enlist (Vega (ice=1 light=1) musician)",
     "enlist (Vega (ice=1 snow=1 glacier=1 light=1 star=1 dawn=1) musician)"),
    # More names with a colon.
    ("bidding", "bid lore:stars.", 'bid "Lore: Stars"'),
    ("bidding", "bid Lore: Stars: I look up", 'bid "Lore: Stars": I look up'),
    ("bidding", "bid Blessing: Starlight Sword", "bid sword"),
    ("one lore", "bid Lore: Demons", 'bid "Lore: Demons"'),
    ("one lore", "bid Lore: Old Stars.", REFUSED),
    ("one lore", "bid lore: Begone!", 'bid "Lore: Demons": Begone!'),
    ("one lore", "bid lore: I remember", 'bid "Lore: Demons": I remember'),
    ("one lore", "bid Lore: Demons fear me", 'bid "Lore: Demons": Demons fear me'),
    ("resting", "enlist (Vega (ice=1 light=1) (Lore: Ice technique))",
     'enlist (Vega (ice=1 light=1) ("Lore: Ice" technique))'),
    ("titled", "give Dr: No 1", "give #2 1"),
    ("titled", "give Dr 1: No", "give #1 1: No"),
    # More punctuation. Narration keeps its own.
    ("giving", "give «Mary Jo» 1", "give #2 1"),
    ("giving", "give O’Neil 1: it’s “yours”.", "give #3 1: it’s “yours”."),
    ("giving", "give Bo 1 kenning=‘the moon’", 'give Bo 1 kenning="the moon"'),
    ("giving", "give B\u061co\u3164 1", "give Bo 1"),
    ("giving", "give Bo 1.5", REFUSED),
    ("giving", "give -1 to Bo", REFUSED),
    ("star", "move a → ea!", "move A EA"),
    # Every word counts.
    ("giving", "don't give Bo 1", REFUSED),
    ("giving", "give Bo not 1", REFUSED),
    ("giving", "give 1 from Bo", REFUSED),
    ("giving", "I give a bauble to Lee", "give #5 1"),
    ("giving", "give Bo 1 as Odin’s Gungnir", "give Bo 1 kenning=gungnir"),
    ("titled", "give Ann 2 one", "give #3 1"),
    ("titled", "give one to", "give #4 1"),
    ("lover", "draw a red rose", REFUSED),
    ("placing", "place a rose on AE", "place EA"),
    # Arguments of one type keep their order, and a noun or a direction holds each to its place.
    ("star", "move EA to A", REFUSED),
    ("star", "move to A", REFUSED),
    ("star", "move from BC", REFUSED),
    ("star", "move B to EA", REFUSED),
    ("star", "attack A", REFUSED),
    ("star", "move my rose from A to EA", "move A EA"),
    ("prose", "search body 1 for two baubles", "search 1 2"),
    ("prose", "search 1 bauble body 2", REFUSED),
    ("guesser", "guess white Ann Jory", "guess Ann Bo white"),
    ("guesser", "guess Jory Ann white", REFUSED),
    # What a player writes is never made up.
    ("writing", "create.", REFUSED),
    ("seeing", "speak full", REFUSED),
    # More prose.
    ("talking", 'say x=1 (or so): "hm', 'say: x=1 (or so): "hm'),
    ("locating", "Locate, a field: it is cold", "locate: a field: it is cold"),
    ("locating", "locate a field weather=rain", REFUSED),
    ("seeing", "speak full The Sword: I saw it", 'speak full "The Sword": I saw it'),
    ("seeing", "speak “The Sword”", 'speak full "The Sword"'),
    ("seeing", "speak Full of woe", REFUSED),
    ("seeing", "speak new A cold feeling", REFUSED),
    ("prose", "rest a while", REFUSED),
    # A first word that could begin the prose is not taken for an argument.
    ("seeing", "speak full of sorrow", REFUSED),
    ("seeing", "speak full circle", REFUSED),
    ("seeing", "speak Full Moon Rises", REFUSED),
    ("seeing", "speak new hope", 'speak full "new hope"'),
    ("seeing", "speak full_moon the sword broke", 'speak full "the sword broke"'),
    ("prose", "find 1 king=Iron Bauble", REFUSED),
    ("writing", "create faithful lustful crafty beard hair lover=Jory the Honest", REFUSED),
    ("prose", "find one king=J.R.", 'find 1 king="J.R."'),
    ("prose", "find one king=Bo…Cy", 'find 1 king="Bo…Cy"'),
    ("giving", "give Bo one…", "give Bo 1"),
    ("seeing", "speak Full Of Sorrow", REFUSED),
    ("seeing", "speak full moon over the ice", REFUSED),
    ("seeing", "speak full, the sword broke", 'speak full "the sword broke"'),
    ("seeing", "speak new hope rises", 'speak full "new hope rises"'),
    ("seeing", "speak full_moon 3:30", 'speak full "3:30"'),
    ("giving", "give Bo 1:30 rings", "give Bo 1: 30 rings"),
    ("talking", "say meet at time=3:30.", "say: meet at time=3:30."),
    # A question is never a move. Narration, talk and a name may hold a question mark.
    ("wolf", "Fenrir", "fenrir"),
    ("wolf", "Fenrir?", REFUSED),
    ("wolf", '"Fenrir?"', REFUSED),
    ("wolf", "call Fenrir?!", REFUSED),
    ("wolf", "fenrir？", REFUSED),
    ("prose", "find 1 king=Who?", REFUSED),
    ("prose", "find 1 time=3:30?", REFUSED),
    ("prose", "find 1 king=Who?! rank=thane: Is he?", REFUSED),
    ("writing", "create faithful courageous lustful crafty beard hair lover=Jory?", REFUSED),
    ("wolf", "fenrir?: Or not?", REFUSED),
    ("giving", "give Bo? 1", REFUSED),
    ("giving", "give 1: Bo?", REFUSED),
    ("seeing", "speak now?", REFUSED),
    ("locating", "locate what?", REFUSED),
    ("seeing", "speak “Who did it?”", 'speak full "Who did it?"'),
    ("prose", "rest: Is there nothing left?", "rest: Is there nothing left?"),
    ("talking", "say is it my turn?", "say: is it my turn?"),
    ("titled", "give Who? 1", "give #5 1"),
    # An everyday word does nothing grave.
    ("free play", "charge: I run at the demon.", REFUSED),
    ("free play", "charge into the Mistake", "retire charged"),
    ("seeing", "see you tomorrow", REFUSED),
    ("seeing", 'see full "A star fell"', 'speak full "A star fell"'),
    # An article is not the space A.
    ("two bare", "hide a fire token", REFUSED),
    ("two bare", "Hide A Fire Token", REFUSED),
    ("two bare", "hide a fire token under AB", "hide fire AB"),
    ("two bare", "hide A fire", "hide fire A"),
    ("two bare", "hide a fire on a", "hide fire A"),
    ("star", "move a ae", "move A EA"),
    # A small word that may decide which argument is which is not dropped.
    ("two bodies", "search for 1 on 2", REFUSED),
    ("two bodies", "search 1 on 2", REFUSED),
    ("two bodies", "search 1 under the 2", REFUSED),
    ("two bodies", "search on body 1 for 2 baubles", "search 1 2"),
    ("two bodies", "search 1 for 2", "search 1 2"),
    ("guesser", "guess Ann for Bo white", REFUSED),
    ("guesser", "guess Ann Bo for white", "guess Ann Bo white"),
    ("star", "roll with the die", "roll"),
    ("wolf", "fenrir at my call", REFUSED),
    ("giving", "give 1 from under Bo", REFUSED),
    ("star", "attack with AB", "move AB BC"),
]  # fmt: skip


def read(table, text):
    match, seat = tables()[table]
    return match.game.parse_action(match.view(seat), text)


def playable(table, text):
    match, _ = tables()[table]
    try:
        action = read(table, text)
    except rd.NotationError:
        return REFUSED
    return REFUSED if match.game.check(match.state, action) else action


@pytest.mark.parametrize(("table", "typed", "meant"), LINES, ids=ascii)
def test_a_line_is_read_as_meant(table, typed, meant):
    wanted = meant and playable(table, meant)
    assert (wanted is REFUSED) == (meant is REFUSED)
    assert playable(table, typed) == wanted


@pytest.mark.parametrize(
    ("table", "typed", "message"),
    [
        ("prose", "find a soldier", r"^How many baubles\? "),
        ("giving", "give Sam 1", """one action: 'give "Sam Lee" 1' or 'give "Sam Fox" 1'"""),
        ("hiding", "hide under A", "'hide water A', 'hide earth A' or 'hide air A'"),
        ("prose", "find", "'find 7' or another"),
        ("star", "move B to EA", "That reads as 'move B EA'. You have no rose on B."),
        ("hiding", "hide fire", "^Nothing that you may do now fits"),
        ("star", "attack EA", "'attack' stands for 'move SOURCE TARGET'"),
        ("star", "move to C", "^Nothing that you may do now fits.* move SOURCE TARGET"),
        ("giving", "I give Bo one bauble please", "^'please' does not fit. Narration goes after"),
        ("giving", "I gvie Bo 1", "^'gvie' is not a verb"),
        ("giving", "give to Zed 1", "^No player is called 'Zed'"),
        ("wolf", "Fenrir?", "^That is a question"),
        ("writing", "create a brave honest man", "^'brave' cannot be one of the traits"),
        ("writing", "create tall", r"Choose from honest, (\w+, ){13}\w+ and \w+\. The form"),
        ("resting", "take Fencing", "^'take' is not on your menu now. You may use 'stop' or 'enl"),
        (
            "enlisted",
            "take Fencing",
            "^'Fencing' cannot be the trait. Write your own in brackets. For",
        ),
        ("enlisted", "take (Old Senator office)", "several words in quotation marks"),
        (
            "resting",
            "enlist (Mira (ice=1 light=1) (Old Gate Keeper office))",
            "quotation marks. For",
        ),
        ("resting", "enlist (Mira (ice=1 light=1) (Honesty moral))", "passion, and then the kind"),
        ("resting", "enlist (Mira (ice=3 light=4) (Spy office))", "Add 5 traits, or lower Ice"),
        ("writing", "create honest priestess=Lady Anne", "several words in quotation marks"),
        ("prose", "find 2 lord=Big Bo", "several words in quotation marks"),
        ("prose", "find 2 wealth: poor", "one too many. Write a pair as key=value"),
        ("lover", "draw courageous and faithful", "one too many. Type one thing at a time"),
        ("hiding", "hide light A", "Did you mean 'light moon'"),
        ("star", "attack BC from AB", "You could type 'move AB BC'.$"),
        ("placing", "BC", "not a verb. You may use 'place' or 'decline'.$"),
        ("talking", "Hello all", "no move to make now. To talk, start the line with 'say'.$"),
        ("giving", "give 1 1", "No player is called '1'. Choose from Ann"),
        ("giving", "sing", "'sing' is not a verb. You may use 'give', 'geri' or 'freki'. To talk"),
        ("prose", "find 1 lord=\u3164", "The lord must not be blank"),
    ],
    ids=range(31),
)
def test_an_error_speaks_in_the_games_terms(table, typed, message):
    with pytest.raises(rd.NotationError, match=message):
        read(table, typed)


def test_a_name_is_not_written_so_that_it_runs_on_into_the_words():
    match, seat = tables()["titled"]
    will = rd.ravens.Will(seat, 1, words="No")
    assert read("titled", match.game.format_action(match.view(seat), will)) == will
    assert read("titled", "will Dr: No") == rd.ravens.Will(seat, 2)


def test_a_name_that_is_a_colon_does_not_swallow_the_real_one():
    view = SHOP.view(SHOP.new_game([":", "Bo"]), 1)
    assert SHOP.parse_action(view, "buy #0 (a): !").words == "!"


def test_a_count_does_not_run_on_into_a_players_name():
    view = rd.ravens.view(rd.ravens.position({"Ann": 5, "Bo": 5, "1: Hi": 5}), 0)
    assert rd.ravens.parse_action(view, "give Bo 1: Hi") == rd.ravens.Give(0, 1, 1, words="Hi")


@pytest.mark.parametrize(
    ("typed", "facts", "words"),
    [
        ("find 1 time=3:30", {"time": "3:30"}, ""),
        ("find one time = 3:30pm.", {"time": "3:30pm"}, ""),
        ("find 1 time=3:30:15 odds=2:1: at 4:45 x=1:2", {"time": "3:30:15", "odds": "2:1"},
         "at 4:45 x=1:2"),
        ("find 1 age=3: 30 years dead", {"age": "3"}, "30 years dead"),
        ('find 1 sign="x=1:2"', {"sign": "x=1:2"}, ""),
        ("find 1 king=Bo.", {"king": "Bo"}, ""),
        ("find 1 king=Bo; home=O’Neil!: Look.", {"king": "Bo", "home": "O’Neil"}, "Look."),
        ("find 1 king=‘Bo’.", {"king": "Bo"}, ""),
        ("find 1 king=J.R. height=1.8", {"king": "J.R.", "height": "1.8"}, ""),
        ('find 1 king="Bo Jr." home="Who?"', {"king": "Bo Jr.", "home": "Who?"}, ""),
    ],
    ids=range(10),
)  # fmt: skip
def test_a_value_keeps_its_own_punctuation_and_not_the_sentences(typed, facts, words):
    assert read("prose", typed) == rd.ravens.Find(1, 1, tuple(facts.items()), words=words)


def test_an_error_is_of_the_public_class_itself():
    for typed in ("sing", "give Zed 1", "give Bo 1 please", ""):
        with pytest.raises(rd.NotationError) as caught:
            read("giving", typed)
        assert (type(caught.value), caught.value.code) == (rd.NotationError, "notation_error")
        assert caught.value.refusal is None


def test_a_loose_line_that_the_rules_refuse_carries_their_refusal():
    match, seat = tables()["star"]
    with pytest.raises(rd.NotationError) as caught:
        read("star", "attack A BC")
    refusal = match.game.check(match.state, rd.starboard.Move(seat, "A", "BC"))
    assert pickle.loads(pickle.dumps(caught.value)).refusal == refusal is not None
    assert type(caught.value) is rd.NotationError
    context = caught.value.__context__  # Dask pickles this too.
    assert str(pickle.loads(pickle.dumps(context))) == str(context)


@pytest.mark.parametrize("name", ["does not fit.", "Nothing that you may do now fits that."])
def test_what_is_typed_is_not_taken_for_a_message_of_ours(name):
    with pytest.raises(rd.NotationError) as caught:
        read("giving", f'give "{name}" 1')
    assert "You could type" not in str(caught.value)


def test_a_plain_apostrophe_agrees_with_a_curly_one_in_the_game():
    match = played(tables()["locating"][0], "2 locate; 0 find 1 lord=O’Neil")
    action = match.game.parse_action(match.view(1), "search 1 1 lord=O'Neil")
    assert match.game.check(match.state, action) is None


def test_an_illegal_line_with_no_other_reading_is_left_to_the_rules():
    assert read("star", "move EA A") == rd.starboard.Move(0, "EA", "A")
    assert read("giving", "say hello all").words == "hello all"


def test_a_line_in_the_notation_reaches_its_refusal_if_several_actions_fit():
    match, _ = tables()["two bare"]
    assert match.game.check(match.state, read("two bare", "hide AB")).code == "token_needed"


def test_narration_loses_its_control_characters():
    assert read("prose", "rest: a\0b\r\nc\td\x1b\x9b").words == "ab\nc\td"
    assert read("talking", "say a\0b").words == "ab"


def test_a_sheet_is_refused_with_all_its_faults():
    with pytest.raises(rd.NotationError, match=r"(?s)Ice must be from 1 to 8.*Two traits"):
        read("resting", "enlist (Vega (ice=9 light=1) musician musician)")


def test_an_attack_on_a_far_and_empty_space_is_refused_by_the_rule():
    with pytest.raises(rd.NotationError, match="AB is not next to D") as caught:
        read("star", "attack AB D")
    assert caught.value.refusal.code == "not_adjacent"


@pytest.mark.parametrize(
    "typed", ['speak "full circle"', "speak 'full circle'", "speak “full circle”"]
)
def test_a_quoted_statement_may_begin_with_a_moons_name(typed):
    assert read("seeing", typed).statement == "full circle"
