"""The Discord calls: commands and clicks come in, and screens go out."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

import ritualdice as rd

from . import screens
from .hosting import Host
from .screens import Key, Screen
from .store import Refused

log = logging.getLogger(__name__)
FORM = 4000
RETRY = 30
STALE = "That control is out of date, so it did nothing. Press Refresh to see how things stand."


class Bot(discord.Client):
    """A client that needs no privileged intent, and keeps nothing in memory that matters."""

    def __init__(self, host: Host) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        self.host, self.tree = host, app_commands.CommandTree(self)
        self.busy: dict[int, asyncio.Task[None]] = {}
        self.tree.add_command(play)
        self.tree.add_command(look)
        self.tree.add_command(do)

    async def setup_hook(self) -> None:
        await self.tree.sync()
        self.tick.add_exception_type(sqlite3.Error)
        self.tick.start()

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        """Play time-outs and post the news. A slow or faulty table holds up no other."""
        self.busy = {table_id: task for table_id, task in self.busy.items() if not task.done()}
        due = {*self.host.store.overdue(self.host.clock()), *self.host.store.untold()}
        for table_id in due - self.busy.keys():
            self.busy[table_id] = asyncio.create_task(self._attend(table_id))

    async def _attend(self, table_id: int) -> None:
        try:
            self.host.time_out(table_id)
            table = self.host.store.table(table_id)
            for screen in screens.news(self.host, table):
                await self._post(table.channel, screen)
            self.host.mark_told(table)
        except Exception:
            log.exception("Table %d will be tried again in %d seconds.", table_id, RETRY)
            await asyncio.sleep(RETRY)

    async def _post(self, channel: int, screen: Screen) -> None:
        try:
            await self.get_partial_messageable(channel).send(screen.text, view=controls(screen))
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            log.warning("Channel %d refused a message: %s", channel, error)

    async def on_interaction(self, interaction: "Interaction") -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await answer(interaction, clicked(interaction))


Interaction = discord.Interaction[Bot]


@app_commands.command(description="Open a table in this channel.")
@app_commands.guild_only
@app_commands.choices(game=[app_commands.Choice(name=name, value=name) for name in rd.GAMES])
@app_commands.describe(
    game="Which game",
    minutes="How long the table waits before a stand-in moves",
    rules="Switches as in a rules file, with ; between lines",
)
async def play(
    interaction: Interaction,
    game: str,
    minutes: app_commands.Range[int, 1, 10_080] = 10,
    rules: app_commands.Range[str, 0, 1000] = "",
) -> None:
    await answer(interaction, opened(interaction, game, minutes, rules))


@app_commands.command(description="See your secrets, the table and what you may do, in private.")
@app_commands.guild_only
async def look(interaction: Interaction) -> None:
    await answer(interaction, commanded(interaction, None))


@app_commands.command(description="Play an action in the game's notation.")
@app_commands.guild_only
@app_commands.describe(action="verb arguments: your words")
async def do(interaction: Interaction, action: str) -> None:
    await answer(interaction, commanded(interaction, action))


async def answer(interaction: Interaction, work: Awaitable[None]) -> None:
    """Do some work, and tell the user in private if it is refused."""
    try:
        await work
    except (Refused, rd.RitualDiceError) as error:
        first, *rest = screens.pages(str(error))
        await interaction.response.send_message(first, ephemeral=True)
        for page in rest:
            await interaction.followup.send(page, ephemeral=True)


async def opened(interaction: Interaction, game: str, minutes: int, rules: str) -> None:
    host, user = interaction.client.host, interaction.user
    lines = "\n".join(line.strip() for line in rules.split(";")).strip()
    table_id = host.open(interaction.channel_id or 0, game, lines, minutes * 60)
    host.join(table_id, user.id, user.display_name)
    screen = screens.lobby(host.store.table(table_id))
    await interaction.response.send_message(screen.text, view=controls(screen))


async def commanded(interaction: Interaction, text: str | None) -> None:
    host, user = interaction.client.host, interaction.user.id
    key = Key("look", host.store.nearest(interaction.channel_id or 0, user))
    if text is None:
        host.visit(key.table, user)
    else:
        play_typed(host, key, user, text, None)
    await show_panel(interaction, key)


async def clicked(interaction: Interaction) -> None:
    host, user = interaction.client.host, interaction.user
    data: Any = interaction.data
    key = Key.parse(data.get("values", [data["custom_id"]])[0])
    match key.do:
        case "join":
            host.join(key.table, user.id, user.display_name)
        case "leave":
            host.leave(key.table, user.id)
        case "start":
            host.start(key.table, user.id)
        case "look":
            host.visit(key.table, user.id)
        case "play":
            host.play(key.table, user.id, notation(host, key, user.id), key.moves)
        case "type" | "narrate":
            await ask_for_text(interaction, key, notation(host, key, user.id))
            return
        case "say":
            text = data["components"][0]["components"][0]["value"]
            play_typed(host, key, user.id, text, key.moves)
    table = host.store.table(key.table)
    if table.opening is None or key.do == "start":
        screen = screens.lobby(table)
        await interaction.response.edit_message(content=screen.text, view=controls(screen))
    else:
        top = Key("look", key.table, words=key.words)
        await show_panel(interaction, key if key.do == "menu" else top)


def notation(host: Host, key: Key, user: int) -> str:
    """The action that a control names, unless the control is out of date."""
    table = host.store.table(key.table)
    match, seat = host.match(table), table.seat_of(user)
    if seat is None or match.moves_by(seat) != key.moves:
        raise Refused(STALE)
    if (action := screens.listed_action(match, seat, key)) is None:
        raise Refused(STALE)
    return match.game.format_action(match.view(seat), action)


def play_typed(host: Host, key: Key, user: int, text: str, expect: int | None) -> None:
    """Play what a user typed. If it is refused they get it back, to copy and mend."""
    try:
        host.play(key.table, user, text, expect)
    except (Refused, rd.RitualDiceError) as error:
        raise Refused(f"{error}\n\nNot played:\n{text}") from error


async def ask_for_text(interaction: Interaction, key: Key, line: str) -> None:
    form = discord.ui.Modal(title="Your action", custom_id=str(replace(key, do="say")))
    form.add_item(
        discord.ui.TextInput(
            label="verb arguments: your words",
            style=discord.TextStyle.paragraph,
            default=screens.clipped(f"{line}: " if key.do == "narrate" else line, FORM),
        )
    )
    form.stop()
    await interaction.response.send_modal(form)


async def show_panel(interaction: Interaction, key: Key) -> None:
    """Reply in private. Only a message that is private already is ever edited to hold secrets."""
    screen = screens.panel(interaction.client.host, key, interaction.user.id)
    if interaction.message and interaction.message.flags.ephemeral:
        await interaction.response.edit_message(content=screen.text, view=controls(screen))
    else:
        await interaction.response.send_message(screen.text, view=controls(screen), ephemeral=True)


def controls(screen: Screen) -> discord.ui.View:
    """A screen's buttons and menu. The view is stopped, since `Bot.on_interaction` answers all."""
    view = discord.ui.View(timeout=None)
    if len(screen.choices) > screens.BUTTONS:
        options = [discord.SelectOption(label=text, value=str(key)) for text, key in screen.choices]
        view.add_item(
            discord.ui.Select(custom_id="menu", placeholder=screen.question, options=options)
        )
    else:
        for n, (text, key) in enumerate(screen.choices):
            style = discord.ButtonStyle.primary
            view.add_item(
                discord.ui.Button(label=text, custom_id=str(key), style=style, row=n // 5)
            )
    for n, (text, key) in enumerate(screen.tools):
        view.add_item(discord.ui.Button(label=text, custom_id=str(key), row=2 + n // 5))
    view.stop()
    return view
