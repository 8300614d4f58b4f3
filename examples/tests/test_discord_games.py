"""Whole games through the bot's buttons and menus."""

from random import Random

from discord_support import COMPONENT, online
from hosts_support import LOVER, each_game, short_rules

import ritualdice as rd
from ritualdice import lab
from ritualdice.hosting import Table
from ritualdice_examples.hosting.text import cards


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
        assert not any("_" in label for label in panel.choices)
        line = match.game.format_action(match.view(seat), groups[index][0])
        panel = await server.choose(seat, panel, line)
        assert panel.private
        found = rd.choices(groups[index] if len(groups[index]) > 1 else ())
    if warning := match.game.warning(match.view(seat), action):
        assert (warning in server.last[0].text, server.match) == (True, match)
        await server.click(seat, server.last[0], "Play it anyway")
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


async def play_out(server, bot):
    """Play to the end. Each secret reaches its seat, and the channel hears the rest in order."""
    match, rng = server.match, Random(1)
    game, bots = match.game, dict.fromkeys(range(len(match.players)), bot)
    posts, public = await server.tick(), {game.prompt(match.view(None))}
    while match.outcome is None:
        await click_through(server, lab.bot_action(match, bots, rng))
        match = server.match
        told = {event: seat for seat in reversed(bots) for event in match.last_events(seat)}
        for event, seat in [pair for pair in told.items() if None not in pair[0].audience][:3]:
            seen = squeezed(*await read_whole(server, seat))
            assert squeezed(game.describe(event, match.players)) in seen
            assert match.outcome or squeezed(game.summary(match.view(seat))) in seen
        if rng.random() < 0.05:
            await server.restart()
        posts += await server.tick()
        public.add(game.prompt(match.view(None)))
    story = [game.narrate(event, match.players) for event in match.events(None)]
    heard = squeezed(*(post.text for post in posts))
    assert all(squeezed(line) in heard for line in story)
    _, opening = Table.open(match.at(0), now=0)
    public |= {message.text for message in opening if message.seat is None}
    allowed = squeezed("Table 1", *public, *story, *cards(match.snapshot(None)))
    assert all(squeezed(line) in allowed for post in posts for line in post.text.splitlines())
    assert {item["custom_id"] for post in posts for item in post.items} == {
        f"look:1:::0:0:0:0:{server.host.read(1).mark}"
    }
    everything = [*server.channel, *(r for replies, _ in server.replies.values() for r in replies)]
    assert not any(match.seed in str(message.data) for message in everything)


@each_game
@online
async def test_a_whole_game(server, game):
    await server.start(game.name, 4, rules=short_rules(game))
    await play_out(server, lab.sensible_bot(game))
    assert (await server.command(0, "look")).choices == []
    assert await server.tick(10_000) == []


async def tell_a_tale(server, players):
    """Every Lover is courageous, and the teller has invoked that twice."""
    await server.start("roses", players, rules="trait_once = false")
    for seat in range(players):
        await server.command(seat, "do", action=LOVER)
    for _ in range(2):
        await server.command(0, "do", action="invoke courageous")


@online
async def test_ten_seats_that_click_at_once_each_twice_get_one_action_each(server):
    await tell_a_tale(server, 11)
    before, seats = server.match, [*range(1, 11)]
    panels = {seat: await server.command(seat, "look") for seat in seats}
    draw = server.label(1, panels[1], "draw courageous")
    clicks = [(s, COMPONENT, dict(panels[s].controls)[draw], panels[s]) for s in seats]
    replies = [server.deliver(*click) for click in Random(0).sample(clicks * 2, 20)]
    await server.settle()
    drawn = server.match.actions_since(before.action_count)
    assert sorted(action.seat for action in drawn) == seats
    assert sum("out of date" in reply.text for (reply,) in replies) == 10
    assert all(action in server.match.legal_actions(action.seat) for action in drawn)


@online
async def test_a_button_plays_what_it_says_or_nothing_after_others_have_moved(server):
    await server.start("ravens", 4, rules="fixed_pile = 24")
    for text in "lay 24", "locate":
        await server.command(server.match.awaiting[0], "do", action=text)
    first, second, *_ = (seat for seat in range(4) if seat not in server.match.awaiting)
    panel = await server.command(first, "look")
    await server.command(second, "do", action="geri")
    assert "out of date" in (await server.choose(first, panel, "geri")).text
    await server.choose(first, panel, "freki")
    assert server.match.actions[-2:] == (rd.ravens.Geri(second), rd.ravens.Freki(first))


@online
async def test_fifty_players_with_the_widest_names(server):
    server.names = {seat: "\U0001f339" * 30 + f"{seat:02}" for seat in range(50)}
    await tell_a_tale(server, 50)
    assert len(await server.tick()) > 1
    match = server.match
    texts = await read_whole(server, 7)
    assert len(texts) > 1
    assert squeezed(match.game.summary(match.view(7))) in squeezed(*texts)
    panel = await server.command(7, "look")
    (guess,) = (label for label in panel.choices if label.endswith("\u2026"))
    guesses = await server.click(7, panel, guess)
    assert len(guesses.choices) == 25
    assert (await server.click(7, guesses, "Back")).choices == panel.choices
    await click_through(server, match.legal_actions(7)[-1])


@online
async def test_twenty_knights_with_long_sheets(server):
    await server.start("polaris", 20)
    for seat in range(20):
        await server.command(seat, "do", action="enlist old_veteran: " + "Long ago. " * 500)
    await server.command(10, "do", action="frame P0")
    await server.command(10, "do", action="declare")
    assert len(await server.tick()) > 50
    match = server.match
    assert match.action_count == 22
    assert squeezed(match.game.summary(match.view(0))) in squeezed(*await read_whole(server, 0))
