"""The terminal table, as a real process behind a real pipe."""

import contextlib
import io
import itertools
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from random import Random
from unittest import mock

import attrs
import pytest
from hosts_support import CAREFUL, LOVER, NAMES, WARNING, each_game, posix_only, short_rules
from own_game import HOUSE_RULE

import ritualdice as rd
from ritualdice import lab, starboard
from ritualdice_examples import switches, table_aids, terminal
from ritualdice_examples.hosting.text import cards, plain

COMMAND = [sys.executable, "-m", "ritualdice_examples", "play"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    return tmp_path


def run(arguments, *lines, status=0):
    typed = b"".join((x if isinstance(x, bytes) else x.encode()) + b"\n" for x in lines)
    done = subprocess.run([*COMMAND, *arguments.split()], input=typed, capture_output=True)
    said = (done.stdout + done.stderr).decode()
    assert "Traceback" not in said
    assert done.returncode == status, said
    return said


@pytest.fixture
def here(monkeypatch, capsys):
    """As `run`, without the cost of starting Python."""

    def run_here(arguments, *lines, status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        monkeypatch.setattr("os.umask", lambda mask: mask)
        code = 0
        try:
            terminal.main(arguments.split())
        except SystemExit as stop:
            code = stop.code
        assert (1 if isinstance(code, str) else code) == status
        return "".join(capsys.readouterr()) + (code if isinstance(code, str) else "")

    return run_here


def squeezed(text):
    """Text as it is however its lines are wrapped."""
    return "".join(text.replace("\n  | ", " ").split())


def saved(game=starboard.GAME):
    with open(f"{game.name}.json") as file:
        return rd.load_match(game, file.read())


@each_game
def test_people_play_a_whole_game_with_a_break_in_the_middle(game, folder, here):
    (folder / "short").write_text(short_rules(game))
    rules = rd.rules_from_toml(game, short_rules(game))
    match, rng, turns = rd.Match.start(game, NAMES[:4], rules=rules, seed="s"), Random(1), []
    while match.outcome is None:
        action = lab.bot_action(match, dict.fromkeys(range(4), lab.sensible_bot(game)), rng)
        view = match.view(action.seat)
        sure = ["yes"] if game.warning(view, action) else []
        turns.append([NAMES[action.seat], game.format_action(view, action), *sure, ""])
        match = match.play(action)
    early, late = (itertools.chain(*half) for half in (turns[:9], turns[9:]))
    said = here(f"{game.name} Ann Bo Cy Di --seed s --rules short", *early)
    assert saved(game).outcome is None
    said += here(game.name, *late)
    assert saved(game) == match
    story = [game.narrate(event, match.players) for event in match.events(None)]
    assert all(squeezed(event) in squeezed(said) for event in story)
    assert said.endswith(f"\n\nThe game is saved in {game.name}.json.\n")


@each_game
def test_bots_alone_finish_and_tell_no_secret(game, folder, here):
    (folder / "short").write_text(short_rules(game))
    said = here(f"{game.name} bot1 bot2 Bot3 BOT --seed 1 --rules short")
    match = saved(game)
    story = [game.narrate(event, match.players) for event in match.events(None)]
    assert match.outcome is not None
    opening = [switches.in_force(game, len(match.players), match.state.rules), terminal.HELP]
    whole = "".join([*opening, *story, *cards(match.snapshot(None))])
    assert squeezed(said).startswith(squeezed(whole))
    assert squeezed(said).count(squeezed(story[-1])) == 1
    assert all("winner" in cards(match.snapshot(None))[seat] for seat in match.outcome.winners)


def test_events_and_errors_are_wrapped_and_a_players_words_stay_behind_their_bar(here):
    lines = "create Rolf honest faithful cunning crafty eyes hair", f"say: {'Hail. ' * 40}"
    said = here("roses Ann bot1 bot2 bot3 --recommended", *lines)
    shown = re.sub(r"(?m)^Ann.*? > ", "", said).splitlines()
    assert "'Rolf' cannot be" in said
    assert max(map(len, shown)) < 80
    assert [line[:4] for line in shown if "Hail." in line] == ["  | "] * 4
    assert "five white Roses" in " ".join(said.split())
    assert "Type: create TRAITS... [lover=...]" in said


def test_help_and_bad_text_cost_nothing():
    lines = "?", "? place a", "? x", "??", "plaec A", "roll", b"\xff\xfe", "(" * 99, "place A"
    said = run("starboard Ann bot", *lines)
    assert re.search(r": place SPACE\n  place A\b.*\n  place B\b", said)
    assert re.search(r"SPACE\n  place A\b.*\n  place AB.*\nAnn > There is nothing like that", said)
    assert "Ann > The opening: Ann to place." in said
    assert "Did you mean 'place SPACE'?" in said
    assert "you have a rose to place" in said
    assert [action.seat for action in saved().actions] == [0, 1]


def test_real_dice_are_typed_and_a_draw_is_not(folder, here):
    (folder / "house.toml").write_text('\ufeffToken-Choice = "Random"\r\n', encoding="utf-8")
    lines = "Ann", "place A", "", "bo", "place C", "", "#0", "roll"
    here("starboard Ann Bo --real-dice --rules house.toml", *lines)
    said = run("starboard", "7", "", "1", "Ann", "hide A")
    assert "Please roll 1 die with 6 sides > " in said
    assert squeezed("from 1 to 6, not 7") in squeezed(said)
    assert "Please draw" not in said
    assert saved().actions[3] == rd.Rolled((1,))
    assert saved().view(0).rose_at("A").token in ("dark_moon", "light_moon")


def test_a_person_may_act_out_of_turn_before_a_bot_moves(here):
    said = here("ravens bot1 bot2 bot3 Ann --seed 1", "?", "geri: Awake!")
    *_, last = (a for a in saved(rd.ravens.GAME).actions if getattr(a, "seat", None) == 3)
    assert last == rd.ravens.Geri(3, words="Awake!")
    assert "Waiting for bot" in said


def test_handing_back_the_keyboard_does_not_let_a_bot_jump_in(here):
    here("polaris Ann Bo bot1 bot2", "Ann", "", "Bo", "")
    assert saved(rd.polaris.GAME).action_count == 0
    here("polaris", "", "")
    assert saved(rd.polaris.GAME).action_count == 1


def test_a_long_list_is_cut_and_can_be_narrowed(here):
    names = NAMES[:12]
    lines = [line for name in names for line in (name, LOVER, "")]
    said = here(f"roses {' '.join(names)} --seed 1", *lines, "Bo", "?", "? guess ed f")
    assert "more: type ? and how yours starts" in said
    assert re.search(r"LOVER PRIZE\n  guess Ed Flo white.*\n  guess Ed Flo red.*\nBo", said)


def test_control_characters_in_words_do_not_reach_the_screen():
    said = run("starboard Ann bot", "place A: \x1b[2Ja\x07b\x9bc\x08\u202e", "\x1b]0;title\x07")
    assert "  | [2Jabc\ufffd\n" in said
    assert said.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("starboard", 2, "name the players"),
        ("starboard --save bad", 1, "not JSON"),
        ("starboard --save bad --real-dice", 2, "give only a save"),
        ("starboard --save bad --recommended", 2, "give only a save"),
        ("starboard Ann Bo --save bad", 2, "bad exists"),
        ("starboard Ann Bo --rules bad", 1, "not TOML"),
        ("starboard Ann Bo --save no/such", 1, "No such file"),
        ("starboard Ann ANN", 1, "Two players"),
        ("chess Ann Bo", 2, "name one of the games"),
        ("--game absent:GAME Ann Bo", 2, "absent was not found"),
        ("roses Ann bot", 2, "Priestesses and Lovers is for 4 to 50 players"),
    ],
)
def test_a_bad_start_says_why_and_touches_nothing(folder, here, arguments, status, message):
    (folder / "bad").write_text("{")
    assert message in here(arguments, status=status)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"bad": "{"}


def test_a_save_that_fails_leaves_the_last_one_whole(folder, here, monkeypatch):
    here("starboard Ann bot", "place A")
    before = saved()
    monkeypatch.setattr("os.fsync", mock.Mock(side_effect=OSError("The disk is full.")))
    assert "Stopped: The disk is full." in here("starboard", "roll", status=1)
    assert saved() == before
    assert os.listdir() == ["starboard.json"]


@pytest.mark.parametrize(("line", "status"), [("quit", 0), ("roll", 1)])
def test_an_idle_terminal_leaves_a_newer_save_alone(folder, here, monkeypatch, line, status):
    here("starboard Ann bot", "place A")
    newer = rd.dump_match(saved().play(starboard.Roll(0, words="From the other terminal.")))

    def typed_much_later(question):
        (folder / "starboard.json").write_text(newer)
        return line

    monkeypatch.setattr("builtins.input", typed_much_later)
    said = here("starboard", status=status)
    assert ("your last move was not kept" in said) == bool(status)
    assert (folder / "starboard.json").read_text() == newer


def test_a_save_of_the_first_release_plays_on_whatever_its_size(folder, here, monkeypatch):
    text = (Path(__file__).parent / "samples/terminal-1.0.json").read_text()
    (folder / "starboard.json").write_text(text)
    with monkeypatch.context() as patch:
        patch.setitem(rd.load_match.__kwdefaults__, "max_bytes", 10)
        assert "  | Mine." in here("starboard", "hide dark moon A")
    assert saved().actions[4] == starboard.Hide(0, "dark_moon", "A")
    assert saved().state.rules == starboard.Rules()


def test_a_rules_file_changes_the_recommended_switches_and_rules_tells_of_them(folder, here):
    (folder / "house").write_text("handful = 4")
    said = here("ravens Ann Bo Cy --recommended --rules house", "rules")
    advised = rd.ravens.GAME.recommended(3)
    assert saved(rd.ravens.GAME).state.rules == attrs.evolve(advised, handful=4)
    told, untold = (rd.ravens.GAME.rules_text(attrs.evolve(advised, handful=n)) for n in (4, 3))
    assert squeezed(told.replace("**", "")) in squeezed(said)
    assert told != untold
    assert "This table plays with its own house rules:\n" in said
    assert "\n- Handful: 4. The most baubles" in said


@each_game
def test_with_no_option_the_table_plays_the_defaults_and_says_so(game, here):
    said = here(f"{game.name} Ann Bo Cy Di")
    assert saved(game).state.rules == game.new_game(NAMES[:4]).rules
    assert said.startswith("This table plays the author's game, with no house rules.\n")


def test_the_house_rules_are_one_option_and_a_resumed_table_tells_of_them_again(here):
    advised = starboard.GAME.recommended(2)
    told = f"with our house rules:\n- Turn limit: {advised.turn_limit}. "
    assert told in here("starboard Ann Bo --recommended")
    assert saved().state.rules == advised
    assert told in here("starboard")


@each_game
def test_the_commands_work_in_each_game_and_change_nothing(game, here):
    lines = "Ann", "HELP", "board", "seats", "sheet", "rules", "quit", "say Not heard.", "place A"
    said = here(f"{game.name} Ann Bo Cy Di --seed 1", *lines)
    match = saved(game)
    assert not any(isinstance(action, rd.BaseAction) for action in match.actions)
    assert f"Ann > {table_aids.COMMANDS}" in said
    seen = match.snapshot(0)
    assert all(squeezed(f"{e['label']}. {e['help']}") in squeezed(said) for e in seen["menu"])
    assert squeezed(f"Your goal: {seen['goal']}") in squeezed(said)
    assert "\n".join(cards(seen)) in said
    assert f"Ann > {game.summary(match.view(0))}\n" in said
    assert f"Ann > # {game.title}\n" in said


def test_a_sheet_shows_your_own_and_no_other_secret(here):
    lines = "Ann", "place A", "", "Bo", "place C", "", "Ann", "roll", "3", "hide fire A", "sheet"
    said = here("starboard Ann Bo --real-dice", *lines, "", "sheet", "Bo", "sheet")
    anns, others = said.split("keyboard? > Take the keyboard first")
    assert f"Ann > {cards(saved().snapshot(0))[0]}\n" in anns
    assert f"Bo > {cards(saved().snapshot(1))[1]}\n" in others
    assert "fire" not in others
    said = here("roses Ann bot1 bot2 bot3 --seed 3", LOVER, "sheet tom")
    assert "Tom (faithful, courageous" in said.split("Ann > ")[-2]
    mira = "enlist (Mira (ice=2 light=2) (Senator office) (Lantern blessing) (Spy office))"
    said = here("polaris Ann Bo Cy Di", "Ann", mira, "sheet", "", "Bo", "sheet Zed", "sheet mira")
    knight = saved(rd.polaris.GAME).view(0).knights[0]
    assert f"Ann > {knight}\n" in said
    assert "Bo > No card has that name" in said
    assert f"Bo > {knight}\n" in said


def test_a_move_with_a_warning_waits_for_a_yes(here):
    game = "--game hosts_support:CAREFUL"
    said = here(f"{game} Ann bot", "place A", "", "place A", "no", "quit")
    assert said.count(f"{WARNING}\nPlay it anyway? (yes or no) > Not played.") == 2
    assert saved(CAREFUL).action_count == 0
    here(game, "place A: Mine.", "yes")
    assert saved(CAREFUL).actions[0] == starboard.Place(0, "A", words="Mine.")


def test_a_game_of_ones_own_is_played_to_its_end(folder, here):
    said = here("--game own_game:GAME Ann Bo", "Ann", "take", "", "Bo", "take")
    assert "\nAnn\nBo (winner)\n" in said
    assert (folder / "last_biscuit.json").exists()


def test_an_ending_that_no_event_tells_of_is_announced(here):
    said = here("--game own_game:GAME bot bot2")
    assert said.count("The game is over, and bot") == 1


def test_a_variants_rule_is_told_first(here):
    said = here("--game own_game:RHYMING Ann bot1 bot2 --recommended")
    assert said.startswith(f"This table plays with its own house rules:\n- {HOUSE_RULE}\n")


def test_one_who_has_a_single_move_is_shown_how_it_is_typed(here):
    assert "lover=" in here("roses Ann bot1 bot2 bot3")


@pytest.mark.parametrize("name", ["starboard", "roses", "ravens", "polaris"])
def test_a_games_own_ending_is_told_once(here, name):
    said = here(f"{name} bot bot2 bot3 bot4 --seed 1")
    match = saved(rd.GAMES[name])
    ending = match.game.prompt(match.view(None))
    assert " ".join(said.split()).count(" ".join(ending.split())) == 1


def test_the_table_can_be_had_with_nothing_drawn(here):
    assert "-----" in here("starboard Ann bot", "quit")
    assert "-----" not in here("starboard --no-picture", "board", "place A")
    said = here("starboard", "words").split("Ann > ")[1]
    assert said == starboard.GAME.summary(saved().view(0), picture=False) + "\n"


def test_help_on_a_verb_gives_the_caption_of_each_field(here):
    said = squeezed(here("starboard Ann bot", "help place"))
    fields = saved().snapshot(0)["menu"][0]["schema"]["properties"]
    assert squeezed(f"SPACE: {fields['space']['title']}") in said


def test_help_writes_out_an_example_that_can_be_altered_and_typed(here):
    said = here("polaris bot Ann", "help enlist")
    (line,) = re.findall(r"For example: (enlist \(.*)", said)
    assert '("Keeper of the Left-Hand Museum" office)' in line
    said = here("polaris", line.replace("Left-Hand Museum", "Gate"), "help take")
    assert saved(rd.polaris.GAME).state.knights[1].chosen[0].name == "Keeper of the Gate"
    assert re.search(r'For example: take \("[^"]+" office\)', said)


def test_a_new_game_tells_who_has_which_part_and_a_second_start_says_what_to_do(here):
    assert "names has decided this: Ann (game master)." in here("polaris Ann bot")
    said = here("polaris bot Ann", status=2)
    assert said.startswith("polaris.json exists. To resume")
    assert "usage" not in said


def test_a_sheet_is_not_printed_again_for_a_small_change(here):
    said = here("polaris bot Ann --seed 1", "enlist novice", "bond relative Mira", "frame")
    assert said.count("\n  Starlight Sword\n") == 1
    assert "\n  Relationship with Mira\n" in said


def test_the_drawn_board_has_a_key(here):
    assert here("starboard Ann bot", "board").count(table_aids.STAR_KEY) == 2
    assert table_aids.STAR_KEY not in here("starboard --no-picture", "board")


def test_markdown_is_laid_out_as_plain_text():
    text = "## To\n\n- **a**\n  b\n- c\n\n| x | long |\n|---|---|\n| wide | y |\n"
    assert plain(text) == "## To\n\n- a b\n- c\n\nx     long\nwide  y"


def test_an_error_is_the_last_thing_before_the_next_question(here):
    said = here("starboard Ann bot", "roll", "quit")
    assert said.count("Place your first rose") == 1
    assert "you have a rose to place.\nAnn > \nThe game is saved" in said


def test_a_person_may_talk_and_then_wait_for_their_turn(here):
    said = here("ravens bot1 bot2 bot3 Ann --seed 1", "say Good evening", "wait")
    match = saved(rd.ravens.GAME)
    assert rd.ravens.Say(3, words="Good evening") in match.actions
    assert "  | Good evening" in said
    assert match.awaiting == (3,)


def test_real_cards_are_typed(folder, here):
    game, rules = rd.ravens.GAME, rd.ravens.Rules(baubles="cards")
    match = rd.Match.start(game, ["Ann", "Bo"], rules=rules).play(rd.Rolled((6, 1)))
    for text in "lay 3", "locate", "find 3", "give Bo 1", "give Ann 1", "pass", "pass":
        match = match.play(game.parse_action(match.view(match.awaiting[0]), text))
    match = match.play(rd.ravens.Ragnarok(0)).play(rd.ravens.Ragnarok(1))
    (folder / "ravens.json").write_text(rd.dump_match(match))
    here("ravens", "4H 5S 10D")
    assert saved(game).outcome.totals[0] == 19


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interruption_loses_nothing(name):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [*COMMAND, "starboard", "Ann", "bot"]
    with subprocess.Popen(command, bufsize=0, preexec_fn=hear_ctrl_c, **pipes) as child:
        child.stdin.write(b"place A\n")
        said = b""
        while said.count(b"Ann > ") < 2:
            said += child.stdout.read(1) or pytest.fail(said.decode())
        while child.poll() is None:  # Python misses a signal that comes just before it reads.
            child.send_signal(getattr(signal, name))
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(2)
        assert child.stderr.read() == b""
    assert saved().action_count == 2
    assert os.stat("starboard.json").st_mode & 0o077 == 0


def hear_ctrl_c():
    """A job in the background starts with SIGINT ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@posix_only
def test_a_shared_screen_is_wiped_between_seats_and_at_the_end():
    ours, theirs = os.openpty()
    lines = "Ann", "place A", "", "Bo", "place C", "", "Ann", "roll", "1", "hide dark moon A", ""
    typed = "\n".join([*lines, "??", "bot", "Bo", "??", "", "Ann", "??", ""]).encode()
    command = [*COMMAND, "starboard", "Ann", "Bo", "--real-dice"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=theirs, stderr=theirs) as child:
        os.close(theirs)
        child.stdin.write(typed)
        child.stdin.close()
        said = b""
        with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as screen:
            while more := screen.read(4096):
                said += more
    _, _, anns, bos, anns_again, last = said.decode().split(terminal.CLEAR)
    assert "dark moon" in anns
    assert "Ann hides a moon" in bos
    assert "Type one of these:" in bos
    assert "dark" not in bos + last
    assert "dark moon" in anns_again
