"""The Discord calls: commands and clicks come in, and screens go out."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http import HTTPStatus
from typing import Any, TypeVar, TypeVarTuple

import discord
from discord import app_commands
from discord.ext import tasks

import ritualdice as rd

from ..hosting.games import title_of
from ..hosting.store import Refused
from ..hosting.text import in_words
from . import answers, screens
from .channels import Channels
from .screens import Key, Screen

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
log = logging.getLogger(__name__)
FORM = 4000
FORM_WAIT = 1.5
"""The seconds that a form waits for its text. Discord allows 3, and forms cannot be deferred."""
RETRY = 60
BARRED = (400, 401, 403, 404)
"""The statuses that will come again until a person mends something. Too many earn a ban."""
THREADS = 64
"""So many that requests which wait for a lock leave some for those that only read."""
FAULT = "Something went wrong in the bot. Try /look, to see how things stand."
CANNOT_POST = (
    "The bot may not post here, so it has opened no table. It needs the permissions View Channel "
    "and Send Messages, or in a thread, Send Messages in Threads."
    " A private thread must invite it."
)


class Bot(discord.Client):
    """A client that needs no privileged intent, and keeps nothing in memory that matters."""

    def __init__(self, host: Channels) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        self.host, self.tree = host, app_commands.CommandTree(self)
        self.busy: dict[int, asyncio.Task[None]] = {}
        self.sent: set[str] = set()
        """Posts that the database has yet to cross off. Discord soon forgets a nonce."""
        self.threads = ThreadPoolExecutor(THREADS)
        self.tree.add_command(play_command(host))
        self.tree.add_command(look)
        self.tree.add_command(do)
        self.tree.add_command(say)

    async def work(self, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Call a function in a thread. Nothing that uses the database runs on the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self.threads, job, *arguments)

    async def setup_hook(self) -> None:
        await self.tree.sync()
        self.tick.add_exception_type(sqlite3.Error)
        self.tick.start()

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        """Let happen what is due, and post the news. A slow or faulty table holds up no other."""
        self.busy = {table_id: task for table_id, task in self.busy.items() if not task.done()}
        for table_id in await self.work(self.host.due) - self.busy.keys():
            self.busy[table_id] = asyncio.create_task(self._attend(table_id))

    async def _attend(self, table_id: int) -> None:
        try:
            if await self._tell(table_id):  # Nobody is timed out on a question that was not posted.
                await self.work(self.host.catch_up, table_id)
                await self._tell(table_id)
        except Exception:
            log.exception("Table %d will be tried again in %d seconds.", table_id, RETRY)
            self.host.spare(table_id)
            await asyncio.sleep(RETRY)

    async def _tell(self, table_id: int) -> bool:
        """Post a table's news, and say whether its channel allowed that."""
        channel = int((await self.work(self.host.store.record, table_id)).channel)
        while posts := await self.work(self.host.outbox, table_id):
            for nonce, screen in posts:
                try:
                    if nonce not in self.sent:
                        await self._post_somehow(channel, screen, nonce)
                except Exception as error:
                    await self.work(self.host.flag, table_id, "held", True)
                    if not (isinstance(error, discord.HTTPException) and error.status in BARRED):
                        raise
                    log.warning("Table %d rests until a player uses it, after %s", table_id, error)
                    await self.work(self.host.flag, table_id, "barred", True)
                    return False
                self.sent.add(nonce)
                await self.work(self.host.flag, table_id, "held", False)
                await self.work(self.host.posted, nonce)
                self.sent.remove(nonce)
        return True

    async def _post_somehow(self, channel: int, screen: Screen, nonce: str) -> None:
        """Discord may refuse a text for good, as it does one with a link that it blocks."""
        *tries, last = screen, *screens.fallbacks(screen)
        for attempt in tries:
            try:
                return await self.post(channel, attempt, nonce)
            except discord.HTTPException as error:
                if error.status != HTTPStatus.BAD_REQUEST:
                    raise
        return await self.post(channel, last, nonce)

    async def post(self, channel: int, screen: Screen, nonce: str) -> None:
        """Send a public message. Discord drops a second one that has the same nonce."""
        mentions = discord.AllowedMentions(
            users=[discord.Object(int(user)) for user in screen.pings]
        )
        await self.get_partial_messageable(channel).send(
            screen.text, view=controls(screen), allowed_mentions=mentions, nonce=nonce
        )

    async def on_disconnect(self) -> None:
        self.host.set_up(False)

    async def on_resumed(self) -> None:
        self.host.set_up(True)

    async def on_ready(self) -> None:
        self.host.set_up(True)

    async def on_interaction(self, interaction: "Interaction") -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await clicked(interaction)


Interaction = discord.Interaction[Bot]


def play_command(host: Channels) -> app_commands.Command[Any, ..., None]:
    """The command that opens a table, with a choice of the games that this host offers."""
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name="play", description="Open a table in this channel.", callback=play
    )
    titles = {name: screens.label(title_of(game)) for name, game in host.games.items()}
    choices = [app_commands.Choice(name=title, value=name) for name, title in titles.items()]
    return app_commands.choices(game=choices)(command)


@app_commands.guild_only
@app_commands.describe(
    game="Which game",
    minutes="How long the table waits before a stand-in moves",
    seats="How many play. Bots fill the seats that are empty at the start",
    house_rules="Whether to add our house rules to the author's game",
    rules="Changes to the switches, as in a rules file, with ; between lines",
)
async def play(
    interaction: Interaction,
    game: str,
    minutes: app_commands.Range[int, 1, 10_080] = 10,
    seats: int | None = None,
    house_rules: bool = False,
    rules: app_commands.Range[str, 0, 1000] = "",
) -> None:
    bot = interaction.client
    async with answering(interaction) as request:
        table_id, call = await bot.work(request.open, game, minutes, seats, house_rules, rules)
        try:  # The call for players goes the way that the news will, to prove that it can.
            await bot.post(request.channel, call, str(interaction.id))
        except Exception as error:
            await bot.work(bot.host.store.discard, table_id)
            if isinstance(error, discord.HTTPException) and error.status == HTTPStatus.FORBIDDEN:
                raise Refused(CANNOT_POST) from error
            raise
        await show(interaction, Screen(screens.pages(f"Table {table_id} is open.")[0]))


@app_commands.command(description="See your secrets, the table and what you may do, in private.")
@app_commands.guild_only
async def look(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        await show(interaction, await interaction.client.work(request.look))


@app_commands.command(description="Play an action in the game's notation.")
@app_commands.guild_only
@app_commands.describe(action="verb arguments: your words")
async def do(interaction: Interaction, action: str) -> None:
    async with answering(interaction) as request:
        await show(interaction, await interaction.client.work(request.play, action))


@app_commands.command(description="Say something at the table. It is kept with the game.")
@app_commands.guild_only
async def say(interaction: Interaction, words: str) -> None:
    async with answering(interaction) as request:
        await show(interaction, await interaction.client.work(request.play, f"say: {words}"))


async def clicked(interaction: Interaction) -> None:
    """Answer a button, a menu or a form."""
    data: Any = interaction.data
    bot, control = interaction.client, data.get("values", [data["custom_id"]])[0]
    opens_form = control.startswith(("type:", "narrate:"))
    async with answering(interaction, defer=not opens_form) as request:
        key = Key.parse(control)
        if opens_form:
            await ask_for_text(interaction, request, key)
        elif interaction.type is discord.InteractionType.modal_submit:
            text = data["components"][0]["component"]["value"]
            await show(interaction, await bot.work(request.play, text, key))
        else:
            await show(interaction, await bot.work(request.click, key))


@contextlib.asynccontextmanager
async def answering(
    interaction: Interaction, *, defer: bool = True
) -> AsyncIterator[answers.Request]:
    """Tell Discord at once that an answer is coming. If the work fails, say why in private."""
    if defer:
        await interaction.response.defer(ephemeral=True)
    host, user = interaction.client.host, interaction.user
    try:
        yield answers.Request(host, interaction.channel_id or 0, user.id, user.display_name)
        return
    except (Refused, rd.RitualDiceError) as error:
        if isinstance(error.__cause__, sqlite3.Error):
            log.exception("The database failed.")
        why = in_words(error)
    except Exception as error:
        log.exception("A request failed.")
        why = answers.NO_DATABASE if isinstance(error, sqlite3.Error) else FAULT
    for n, page in enumerate(screens.pages(why)):
        if not interaction.response.is_done():
            await interaction.response.send_message(page, ephemeral=True)
        elif n == 0 and interaction.message is None:
            await interaction.edit_original_response(content=page)
        else:
            await interaction.followup.send(page, ephemeral=True)


async def show(interaction: Interaction, screen: Screen) -> None:
    """Give a deferred answer. Only a message that is private already is edited to hold secrets."""
    if screen.is_lobby or interaction.message is None or interaction.message.flags.ephemeral:
        await interaction.edit_original_response(content=screen.text, view=controls(screen))
    else:
        await interaction.followup.send(screen.text, view=controls(screen), ephemeral=True)


async def ask_for_text(interaction: Interaction, request: answers.Request, key: Key) -> None:
    """Open a form that holds the control's action, or an empty one if that is slow to find."""
    try:
        line = await asyncio.wait_for(interaction.client.work(request.notation, key), FORM_WAIT)
    except TimeoutError:
        line = ""
    text = screens.clipped(f"{line}: " if line and key.do == "narrate" else line, FORM)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        style=discord.TextStyle.paragraph, default=text or None
    )
    form = discord.ui.Modal(title="Your action", custom_id=str(replace(key, do="form")))
    form.add_item(discord.ui.Label(text="verb arguments: your words", component=field))
    form.stop()
    await interaction.response.send_modal(form)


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
