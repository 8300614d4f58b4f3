"""Whole games through the bot's buttons and menus."""

from random import Random

import pytest

import ritualdice as rd
from ritualdice import lab

from .discord_support import online


async def click_through(server, action):
    """Reach an action as a player would: by the menus if it is listed, or else by the form."""
    seat, match = action.seat, server.match
    panel, found = await server.command(seat, "look"), rd.choices(match.legal_actions(seat))
    if action not in found.actions:
        form = await server.click(seat, panel, "Type")
        await server.submit(seat, form, match.game.format_action(match.view(seat), action))
    while action in found.actions:
        groups = found.groups or (found.actions,)
        index = next(n for n, group in enumerate(groups) if action in group)
        for _ in range(index // 25):
            panel = await server.click(seat, panel, panel.tool("More choices"))
        assert len(set(panel.choices)) == len(panel.choices)
        panel = await server.click(seat, panel, panel.choices[index % 25])
        assert panel.private
        found = rd.choices(groups[index] if len(groups[index]) > 1 else ())
    assert server.match.actions_since(match.action_count)[0] == action


async def read_whole(server, seat):
    panel = await server.command(seat, "look")
    texts = [panel.text]
    while (label := panel.tool("Read on")) and not label.endswith(f"({len(texts)}/{len(texts)})"):
        panel = await server.click(seat, panel, label)
        texts.append(panel.text)
    return texts


def squeezed(*texts):
    return "".join("".join(texts).replace("\u200b", "").split())


async def play_out(server, bot, moves=2000):
    """Play to the end. Each secret reaches its seat, and the channel hears the rest in order."""
    match, rng = server.match, Random(1)
    game, bots = match.game, dict.fromkeys(range(len(match.players)), bot)
    posts, public = await server.tick(), {game.prompt(match.view(None))}
    for move in range(moves):
        if match.outcome is not None:
            break
        await click_through(server, lab.bot_action(match, bots, rng))
        match = server.match
        for event in [event for event in match.last_events if None not in event.audience][:3]:
            seat = next(seat for seat in bots if seat in event.audience)
            seen = squeezed(*await read_whole(server, seat))
            assert squeezed(game.describe(event, match.players)) in seen
            assert squeezed(game.summary(match.view(seat))) in seen
        if move == 5:
            await server.restart()
        posts += await server.tick()
        public.add(game.prompt(match.view(None)))
    story = [game.narrate(event, match.players) for event in match.events(None)]
    heard = squeezed(*(post.text for post in posts))
    assert all(squeezed(line) in heard for line in story)
    allowed = squeezed("Table 1", *public, *story, game.summary(match.view(None)))
    assert all(squeezed(line) in allowed for post in posts for line in post.text.splitlines())
    assert {item["custom_id"] for post in posts for item in post.items} == {"look:1:0::0:0:0:0"}
    everything = [*server.channel, *(r for replies, _ in server.replies.values() for r in replies)]
    assert not any(match.seed in str(message.data) for message in everything)
    return match


@pytest.mark.parametrize("game", rd.GAMES.values(), ids=rd.GAMES)
@online
async def test_a_whole_game(server, game):
    await server.start(game.name, 4)
    match = await play_out(server, lab.sensible_bot(game))
    assert match.outcome is not None
    assert (await server.command(0, "look")).choices == []
    assert await server.tick(10_000) == []
