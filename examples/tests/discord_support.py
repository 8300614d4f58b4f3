"""A stand-in for Discord's servers, under real discord.py objects. No socket is opened.

Gateway payloads go in through discord.py's own parser. The JSON that it would send is caught, and
held to Discord's documented limits.
"""

import asyncio
import contextlib
import functools
import inspect
import itertools
import re
from dataclasses import dataclass
from types import SimpleNamespace
from unittest import mock

import pytest

discord = pytest.importorskip("discord")

from discord.webhook.async_ import AsyncWebhookAdapter, async_context  # noqa: E402

from ritualdice_examples.discord_bot.channels import Channels  # noqa: E402
from ritualdice_examples.discord_bot.client import Bot  # noqa: E402
from ritualdice_examples.discord_bot.screens import fingerprint  # noqa: E402
from ritualdice_examples.hosting.games import offered  # noqa: E402
from ritualdice_examples.hosting.store import Store  # noqa: E402

CHANNEL, GUILD, APPLICATION = 555, 777, 999
BOT = {"id": APPLICATION, "username": "bot", "discriminator": "0", "avatar": None}
EPHEMERAL = 64
COMMAND, COMPONENT, FORM = 2, 3, 5
REPLY, THINK, DEFER, OPEN_FORM = 4, 5, 6, 9
LABEL, TEXT_INPUT = 18, 4


def http_error(status):
    return discord.HTTPException(SimpleNamespace(status=status, reason="Refused"), "refused")


def units(text):
    return len(text.encode("utf-16-le")) // 2


@dataclass
class Message:
    """What one request would show: a message, or a form."""

    data: dict
    private: bool

    @property
    def text(self):
        return self.data["content"].removeprefix("```\n").removesuffix("\n```")

    @property
    def items(self):
        rows = self.data.get("components", [])
        return [item for row in rows for item in row.get("components") or [row["component"]]]

    @property
    def controls(self):
        """Each label, with the data that a click on it sends."""
        found = []
        for item in self.items:
            click = {"custom_id": item["custom_id"], "component_type": item["type"]}
            found += [
                (o["label"], {**click, "values": [o["value"]]}) for o in item.get("options", [])
            ]
            found += [(item["label"], click)] if "label" in item else []
        return found

    @property
    def labels(self):
        return [label for label, _ in self.controls]

    @property
    def choices(self):
        tools = [item["label"] for item in self.items if item.get("style") == 2]
        return self.labels[: len(self.labels) - len(tools)]

    def tool(self, start):
        return next((label for label in self.labels if label.startswith(start)), None)


def check_message(data):
    assert units(data["content"]) <= 2000
    mentions = dict(data["allowed_mentions"])
    if users := mentions.pop("users", None):
        pings = " ".join(f"<@{user}>" for user in users)
        assert re.fullmatch(rf"{pings} It is your turn at table \d+\.", data["content"])
    else:
        assert re.fullmatch(r"```\n(?:[^`]|`(?!`))*\n```", data["content"])
    assert mentions == {"parse": []}
    rows = [row["components"] for row in data.get("components", [])]
    assert len(rows) <= 5
    assert all(1 <= len(row) <= (1 if row[0]["type"] == 3 else 5) for row in rows)
    ids = [item["custom_id"] for row in rows for item in row]
    for item in itertools.chain(*rows):
        if item["type"] == 3:
            assert 1 <= len(item["options"]) <= 25
            assert units(item["placeholder"]) <= 150
            assert all(1 <= units(option["label"]) <= 100 for option in item["options"])
            ids += [option["value"] for option in item["options"]]
        else:
            assert 1 <= units(item["label"]) <= 80
    assert len(set(ids)) == len(ids)
    assert all(1 <= len(text) <= 100 for text in ids)


def check_form(data):
    (label,) = data["components"]
    assert (label["type"], label["component"]["type"]) == (LABEL, TEXT_INPUT)
    assert "label" not in label["component"] or label["component"]["label"] is None
    assert len(data["custom_id"]) <= 100
    assert max(units(data["title"]), units(label["label"])) <= 45
    assert units(label["component"].get("value", "")) <= 4000


class Server(AsyncWebhookAdapter):
    """One channel, its users, a clock, and a bot that can be restarted."""

    more_games, blocked, lost_replies = (), None, 0

    def __init__(self, path):
        super().__init__()
        self.path, self.now, self.names = path, 1_000_000.0, {}
        self.channel, self.replies, self.commands, self.faults = [], {}, [], []
        self.ids, self.bot, self.answered, self.channel_id = itertools.count(1), None, {}, CHANNEL

    async def restart(self, after=0):
        await self.aclose()
        self.now += after
        self.host = Channels(Store(self.path), lambda: self.now, offered(self.more_games))
        self.bot = await Bot(self.host).__aenter__()
        self.bot._connection.application_id = APPLICATION
        self.bot._connection.user = discord.ClientUser(state=self.bot._connection, data=BOT)
        self.bot.http.request = self.api_request

    async def aclose(self):
        if self.bot:
            await self.bot.close()
            self.bot.threads.shutdown()
            self.host.store.close()

    @property
    def match(self):
        return self.host.read(1).table.match

    async def api_request(self, route, *, json):
        if route.method == "PUT":
            self.commands = json
            return []
        if self.faults and (fault := self.faults.pop(0)):
            raise fault
        assert route.url.endswith(f"/channels/{self.channel_id}/messages")
        if self.blocked and self.blocked in json["content"]:
            raise http_error(400)
        assert len(json["nonce"]) <= 25
        nonces = [message.data.get("nonce") for message in self.channel]
        if not (json["enforce_nonce"] and json["nonce"] in nonces):
            self.channel.append(Message(json, private=False))
        if self.lost_replies:
            self.lost_replies -= 1
            raise TimeoutError
        return self.message_payload(0)

    async def request(self, route, session, *, payload, **_):
        await asyncio.sleep(0)
        token = route.webhook_token
        (replies, source), data = self.replies[token], payload.get("data", payload)
        private = bool(data.get("flags", 0) & EPHEMERAL)
        assert ("type" in payload) == (token not in self.answered), "One first answer, then more."
        if kind := payload.get("type"):
            self.answered[token] = source.private if kind == DEFER else private
            if kind in (THINK, DEFER):
                return {"interaction": {"id": "1"}}
        elif route.method == "PATCH":
            private = self.answered[token]
        replies.append(Message(data, private or kind == OPEN_FORM))
        if not replies[-1].private:
            self.channel.append(replies[-1])
        return {"interaction": {"id": "1"}} if "type" in payload else self.message_payload(0)

    def message_payload(self, flags):
        return {
            "id": 1,
            "channel_id": CHANNEL,
            "type": 0,
            "content": "",
            "author": BOT,
            "flags": flags,
            "edited_timestamp": None,
            **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
            **dict.fromkeys(("pinned", "mention_everyone", "tts"), False),
        }

    def deliver(self, seat, kind, data, source=None):
        """Hand the bot an interaction, and give the list that its replies will go into."""
        number = next(self.ids)
        name = self.names.get(seat, f"P{seat}")
        user = {**BOT, "id": 10**18 + seat}
        payload = {
            "id": number,
            "application_id": APPLICATION,
            "type": kind,
            "token": str(number),
            "version": 1,
            "attachment_size_limit": 1,
            "guild_id": GUILD,
            "channel": {"id": self.channel_id, "type": 0, "name": "games", "position": 0},
            "member": {"user": user, "nick": name, "roles": [], "flags": 0},
            "data": data,
        }
        if source:
            payload["message"] = self.message_payload(EPHEMERAL * source.private)
        self.replies[str(number)] = [], source
        self.bot._connection.parse_interaction_create(payload)
        return self.replies[str(number)][0]

    async def settle(self):
        kinds = ("discord.py: on_interaction", "CommandTree-invoker")
        await asyncio.gather(*(task for task in asyncio.all_tasks() if task.get_name() in kinds))

    async def send(self, *interaction):
        self.last = self.deliver(*interaction)
        await self.settle()
        for reply in self.last:
            (check_form if "title" in reply.data else check_message)(reply.data)
        return self.last[0]

    async def command(self, seat, name, **options):
        given = [
            {"name": key, "value": value, "type": {str: 3, int: 4, bool: 5}[type(value)]}
            for key, value in options.items()
        ]
        return await self.send(seat, COMMAND, {"id": 1, "name": name, "type": 1, "options": given})

    async def click(self, seat, message, label):
        return await self.send(seat, COMPONENT, dict(message.controls)[label], message)

    def label(self, seat, message, line):
        """The label of the choice that plays a line, or that leads on from it."""
        action = self.match.game.parse_action(self.match.view(seat), line)
        choices = message.controls[: len(message.choices)]
        return next(label for label, click in choices if fingerprint(action) in str(click))

    async def choose(self, seat, message, line):
        return await self.click(seat, message, self.label(seat, message, line))

    async def submit(self, seat, form, text):
        field = {"type": TEXT_INPUT, "custom_id": form.items[0]["custom_id"], "value": text}
        rows = [{"type": LABEL, "component": field}]
        data = {"custom_id": form.data["custom_id"], "components": rows}
        return await self.send(seat, FORM, data, form)

    async def tick(self, seconds=0):
        """Let time pass, and give what the bot then posts."""
        self.now += seconds
        before = len(self.channel)
        await self.bot.tick()
        await asyncio.gather(*self.bot.busy.values())
        for message in self.channel[before:]:
            check_message(message.data)
        return self.channel[before:]

    async def open(self, game, seat=0, **options):
        """Open a table, and give its call for players."""
        assert "is open" in (await self.command(seat, "play", game=game, **options)).text
        check_message(self.channel[-1].data)
        return self.channel[-1]

    async def start(self, game, players, **options):
        lobby = await self.open(game, **options)
        for seat in range(1, players):
            lobby = await self.click(seat, lobby, "Join")
        return await self.click(0, lobby, "Start")


def online(test):
    """Run an async test, with a running `Server` as its first argument."""

    async def main(server, others):
        async_context.set(server)
        with (
            mock.patch("socket.socket.connect", side_effect=AssertionError("No network here.")),
            mock.patch("ritualdice.new_seed", return_value="the-secret-seed"),
            mock.patch("ritualdice_examples.discord_bot.client.RETRY", 0),
            mock.patch("ritualdice_examples.discord_bot.client.FORM_WAIT", 60),
            mock.patch("ritualdice_examples.hosting.store.DURABLE", "PRAGMA synchronous = OFF"),
        ):
            await server.restart()
            async with contextlib.aclosing(server):
                await test(server, **others)

    @functools.wraps(test)
    def run(tmp_path, **others):
        asyncio.run(main(Server(tmp_path / "tables.db"), others))

    first, *rest = inspect.signature(test).parameters.values()
    run.__signature__ = inspect.Signature([first.replace(name="tmp_path"), *rest])
    return run
