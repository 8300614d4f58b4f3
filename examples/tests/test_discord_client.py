"""The bot as its users meet it, through real discord.py objects."""

from random import Random

import attrs
import own_game
import pytest
from discord_support import COMPONENT, http_error, online
from hosts_support import CAREFUL, WARNING

import ritualdice as rd
from ritualdice_examples.discord_bot.screens import pages

HOSTILE = "@everyone <@123456789012345678> <#1> **b** ||s|| [a](https://x.example) ``` `c` # h"


async def opening(server):
    await server.start("starboard", 2)
    await server.command(0, "do", action="place A")
    await server.command(1, "do", action="place C")
    await server.tick()


@online
async def test_it_registers_its_commands_and_starts_its_clock(server):
    await server.bot.setup_hook()
    assert server.bot.tick.is_running()
    server.bot.tick.cancel()
    play, *others = server.commands
    assert [command["name"] for command in others] == ["look", "do", "say"]
    assert [choice["value"] for choice in play["options"][0]["choices"]] == list(rd.GAMES)
    assert play["options"][0]["choices"][0]["name"] == "White Roses"
    assert not server.bot.intents.message_content


@online
async def test_players_gather_and_start(server):
    server.names = {0: "Ann", 1: "ann", 2: "Cy"}
    assert "/play" in (await server.command(0, "look")).text
    lobby = await server.open("starboard", rules="turn-limit=9; must_place=true")
    refusal = await server.click(0, lobby, "Start")
    assert refusal.private
    assert "2 to 5 players" in refusal.text
    await server.restart()
    for seat, label in (1, "Join"), (1, "Join"), (2, "Join"), (2, "Leave"):
        shown = await server.click(seat, lobby, label)
    assert not shown.private
    assert "Seated (2): Ann, ann 2\n" in shown.text
    assert (await server.click(0, lobby, "Start")).labels == ["Look"]
    assert server.match.players == ("Ann", "ann 2")
    assert server.match.state.rules == rd.starboard.Rules(turn_limit=9, must_place=True)
    (post,) = await server.tick()
    assert "Waiting for Ann." in post.text
    assert await server.tick() == []


@online
async def test_a_table_plays_the_authors_game_unless_it_adds_the_house_rules(server):
    assert "author's game" in (await server.start("ravens", 5)).text
    assert server.match.state.rules == rd.ravens.Rules()
    assert "our house rules" in (await server.open("ravens", house_rules=True)).text
    lobby = await server.start("ravens", 5, house_rules=True, rules="gift_laps = 1")
    advised = attrs.evolve(rd.ravens.GAME.recommended(5), gift_laps=1)
    assert server.host.read(3).table.match.state.rules == advised
    assert "laps: 1" in lobby.text


@online
async def test_a_variants_rule_is_told_first(server):
    server.more_games = [own_game.RHYMING]
    await server.restart()
    lobby = await server.start("rhyming", 2, rules="handful = 5")
    assert f"house rules:\n- {own_game.HOUSE_RULE}" in lobby.text
    assert (await server.tick())[0].text.startswith(f"Table 1\n{own_game.HOUSE_RULE}")


@online
async def test_bots_fill_the_empty_seats_and_a_latecomer_takes_one(server):
    assert "2 to 5 players" in (await server.command(0, "play", game="starboard", seats=9)).text
    await server.start("starboard", 1, seats=3)
    await server.command(0, "do", action="place A")
    (post,) = await server.tick()
    assert "Bot 2 places" in post.text
    panel = await server.click(1, post, "Look")
    assert "You are watching." in panel.text
    assert "Your goal" in (await server.click(1, panel, "Take a bot's seat")).text
    await server.restart()
    assert server.match.players == ("P0", "P1", "Bot 2")
    assert "P1 takes over from Bot 1." in (await server.tick())[0].text


@online
async def test_bots_wait_for_a_person_who_is_asked_too_until_they_are_let_go(server):
    await server.start("polaris", 1, seats=4)
    await server.tick(600)
    assert server.match.view(0).scenes == 0
    await server.click(0, await server.command(0, "look"), "Let the others play")
    assert server.match.view(0).scenes == 1


@online
async def test_a_player_with_no_role_in_a_scene_is_told_so(server):
    await server.start("polaris", 5)
    for line in "enlist novice", "frame":
        await server.command(0, "do", action=line)
    assert sum(["no role" in (await server.command(n, "look")).text for n in range(5)]) == 1


@online
async def test_the_board_is_shown_whole_and_keeps_its_shape(server):
    await opening(server)
    await server.command(0, "do", action="move A AB: " + "On and on. " * 300)
    summary = server.match.game.summary(server.match.view(1))
    assert "\n   " in summary
    assert f"\n{summary}\n" in (await server.command(1, "look")).data["content"]


def test_a_page_keeps_its_first_indent_and_ends_between_paragraphs():
    board = "  A\n / \\\nB---C"
    assert pages(board) == [f"```\n{board}\n```"]
    assert pages("x" * 1980, "", board)[1] == f"```\n{board}\n```"


@online
async def test_table_talk_reaches_the_channel_and_spoils_no_control(server):
    await server.start("polaris", 4)
    await server.tick()
    panel = await server.command(0, "look")
    await server.command(0, "say", words="Wait: @everyone ```")
    await server.command(1, "do", action="say I am here")
    (post,) = await server.tick()
    assert "  | Wait: @everyone" in post.text
    assert "  | I am here" in post.text
    await server.choose(0, panel, "stop")
    assert server.match.actions[-1] == rd.polaris.Stop(0)


@online
async def test_a_control_of_one_scene_does_not_close_the_next(server):
    await server.start("polaris", 4)
    for seat, text in (0, "enlist veteran"), (2, "frame P0"):
        await server.command(seat, "do", action=text)
    panel = await server.command(0, "look")
    for text in "close", "frame P0":
        await server.command(2, "do", action=text)
    assert rd.polaris.Close(0) in server.match.legal_actions(0)
    assert "out of date" in (await server.choose(0, panel, "close")).text
    assert server.match.action_count == 4


@online
async def test_a_player_who_asks_is_pinged_once_for_each_turn(server):
    async def pinged():
        return [u for p in await server.tick() for u in p.data["allowed_mentions"].get("users", [])]

    await server.start("ravens", 3, rules="fixed_pile = 18")
    await server.command(server.match.awaiting[0], "do", action="lay 18")
    await server.tick()
    before = server.match
    (seat,) = before.play(rd.ravens.Locate(*before.awaiting)).awaiting
    panel = await server.click(seat, await server.command(seat, "look"), "Ping me: off")
    await server.restart()
    await server.command(*before.awaiting, "do", action=f"locate: <@{10**18}>")
    assert await pinged() == [10**18 + seat]
    await server.command(*before.awaiting, "say", words="Hurry.")
    assert await pinged() == []
    await server.click(seat, panel, "Ping me: on")
    for _ in range(3):
        await server.command(*server.match.awaiting, "do", action="find 1")
        assert await pinged() == []
    assert server.match.awaiting == (seat,)


@online
async def test_bad_rules_open_no_table(server):
    reply = await server.command(0, "play", game="starboard", rules="turn_limt = 9")
    assert reply.private
    assert "turn_limit" in reply.text
    assert "$" not in reply.text
    assert "no table" in (await server.command(0, "look")).text


@online
async def test_a_command_goes_to_the_users_own_table(server):
    await server.start("starboard", 2)
    await server.command(5, "play", game="starboard")
    await server.command(0, "do", action="place A")
    assert server.match.action_count == 1


@online
async def test_a_spectator_may_look_but_not_play(server):
    await server.start("starboard", 2)
    (post,) = await server.tick()
    assert (await server.click(9, post, "Look")).labels == ["Refresh", "Seats", "Rules"]
    assert "no seat" in (await server.command(9, "do", action="place A")).text


@online
async def test_a_double_click_rolls_once_even_across_a_restart(server):
    await opening(server)
    panel = await server.command(0, "look")
    await server.choose(0, panel, "roll")
    while (match := server.match).awaiting != (0,) or match.view(0).turns < 2:
        action = match.game.stand_in(match.state, seat := match.awaiting[0], rng=Random(1))
        await server.command(seat, "do", action=match.game.format_action(match.view(seat), action))
    before = server.match
    assert rd.starboard.Roll(0) in before.legal_actions(0)
    await server.restart()
    assert "out of date" in (await server.choose(0, panel, "roll")).text
    assert server.match == before


@online
async def test_words_go_with_a_choice_through_a_form_that_outlives_the_bot(server):
    await server.start("starboard", 2)
    panel = await server.click(0, await server.command(0, "look"), "Words: off")
    form = await server.choose(0, panel, "place B")
    assert form.items[0]["value"] == "place B: "
    await server.restart()
    assert (await server.submit(0, form, "place B: Here.\nI stand.")).private
    assert server.match.actions == (rd.starboard.Place(0, "B", words="Here.\nI stand."),)
    (post,) = await server.tick()
    assert "P0 places a rose on B.\n  | Here.\n  | I stand." in post.text


@online
async def test_refused_text_is_given_back_whole_and_in_private(server):
    await server.start("starboard", 2)
    form = await server.click(0, await server.command(0, "look"), "Type")
    await server.submit(0, form, "place Z: " + "\U0001f339" * 1900)
    assert all(reply.private for reply in server.last)
    assert "".join(reply.text for reply in server.last).count("\U0001f339") == 1900
    await server.tick(600)
    assert "old question" in (await server.submit(0, form, "place B")).text


@pytest.mark.parametrize("words", [HOSTILE, "`" * 5000, "\U0001f339" * 2900, "a\n" * 2900 + "z"])
@online
async def test_words_and_names_stay_text(server, words):
    """`check_message` holds each message to one unbroken code block that may mention nobody."""
    server.names = {0: "@everyone ```", 1: "<@&123456789012345678> _a_"}
    await server.start("starboard", 2)
    await server.command(0, "do", action=f"place A: {words}")
    said = "".join(post.text for post in await server.tick())
    assert "@everyone" in said
    noise = str.maketrans("", "", "\u200b \n|")
    assert words.translate(noise) in said.translate(noise)


@online
async def test_a_stand_in_moves_after_a_time_out_that_spans_a_restart(server):
    await server.start("starboard", 2, minutes=2)
    await server.tick()
    assert await server.tick(119) == []
    await server.restart()
    (post,) = await server.tick(1)
    assert "P0 has run out of time" in post.text
    assert "(stand-in) P0 places a rose on A." in post.text
    assert await server.tick(10_000) == []  # Nobody is waiting for P1.
    await server.click(0, post, "Look")
    assert "P0 is back." in (await server.tick())[0].text
    assert "P1 has run out of time" in (await server.tick(120))[0].text


@online
async def test_leaving_and_coming_back(server):
    await server.start("starboard", 2)
    panel = await server.click(0, await server.command(0, "look"), "Leave")
    assert server.match.awaiting == (1,)
    panel = await server.click(0, panel, "Refresh")
    assert "Leave" in (await server.click(0, panel, "Come back")).labels
    await server.command(1, "do", action="place C")
    assert server.match.awaiting == (0,)


@online
async def test_news_waits_out_a_fault_at_discord(server, caplog):
    await opening(server)
    await server.command(0, "do", action="move A AB")
    server.faults = [http_error(503)]
    assert await server.tick() == []
    assert "tried again" in caplog.text
    (post,) = await server.tick()
    assert "P0 moves from A to AB." in post.text


@online
async def test_a_damaged_table_holds_up_no_other(server):
    await opening(server)
    await server.start("starboard", 2)
    await server.tick()
    server.host.store.db.execute("UPDATE actions SET body = '{'")
    await server.restart()
    (post,) = await server.tick(600)
    assert post.text.startswith("Table 2")


@online
async def test_a_control_from_another_program_is_refused(server):
    data = {"custom_id": "other", "component_type": 2}
    reply = await server.send(0, COMPONENT, data, await server.open("roses"))
    assert reply.private
    assert "/look" in reply.text


@online
async def test_a_panel_speaks_in_the_librarys_words(server):
    await opening(server)
    panel, seen = await server.command(0, "look"), server.match.snapshot(0)
    assert seen["goal"] in panel.text
    assert [c.removesuffix(" \u2026") for c in panel.choices] == [e["label"] for e in seen["menu"]]
    target = seen["menu"][1]["schema"]["properties"]["target"]["title"]
    assert (await server.click(0, panel, panel.choices[1])).text.startswith(target)
    cards = (await server.click(0, panel, "Seats")).text
    assert all(f"{c['label']} {c['value']}" in cards for c in seen["seats"][1]["counts"])
    rules = await server.click(0, panel, "Rules")
    read_on = await server.click(0, rules, rules.tool("Read on"))
    assert all(entry["help"] in rules.text for entry in seen["menu"])
    assert "How to win" in rules.text + read_on.text


@online
async def test_a_variant_is_offered_and_its_warning_is_put_to_the_player(server):
    server.more_games = [CAREFUL]
    await server.restart()
    await server.bot.tree.sync()
    assert server.commands[0]["options"][0]["choices"][0]["name"] == "White Roses (careful)"
    await server.start("careful", 2)
    clicked = await server.choose(0, await server.command(0, "look"), "place A")
    words = "Mine. " * 900 + "Yes."
    typed = await server.command(0, "do", action=f"place A: {words}")
    assert all(reply.private and WARNING in reply.text for reply in (clicked, typed))
    await server.restart()
    assert "out of date" in (await server.click(0, clicked, "Play it anyway")).text
    assert server.match.action_count == 0
    for _ in range(2):
        await server.click(0, typed, "Play it anyway")
        assert server.match.actions == (rd.starboard.Place(0, "A", words=words),)
    server.more_games = []
    await server.restart()
    assert "--game" in (await server.command(0, "look")).text
