"""A chat bot that hosts any of the games in one channel, and keeps its table in a file."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import ritualdice as rd
from ritualdice.hosting import Message, Table, dump_table, load_table


class Chat(Protocol):
    def send(self, user: str | None, text: str) -> None:
        """Whisper to a user, or with None post to the whole channel."""

    def receive(self, until: float | None) -> tuple[str, str] | None:
        """Wait for a user's name and what they whispered, or give None at the time `until`."""


def hear(table: Table, seat: int, text: str) -> tuple[Table, Sequence[Message]]:
    game, now, command = table.match.game, time.time(), text.lower()
    table, welcome = table.come_back(seat, now=now)
    calls = {"go on": table.go_on, "leave": table.leave}
    if command == "look":
        return table, [*welcome, Message(seat, game.summary(table.match.view(seat)))]
    if command.startswith("help"):
        return table, [*welcome, Message(seat, "\n".join(["look", *calls, *game.forms.values()]))]
    line = text[len("sure ") :] if command.startswith("sure ") else text
    try:
        if command in calls:
            table, news = calls[command](seat, now=now)
        else:
            table, news = table.answer(seat, line, now=now, sure=line != text)
    except rd.RitualDiceError as error:
        return table, [*welcome, Message(seat, str(error))]
    return table, [*welcome, *news]


def host(chat: Chat, game: rd.HostedGame, users: list[str], bots: int, file: Path) -> None:
    news: Sequence[Message] = []
    if file.exists():
        table = load_table(game, file.read_bytes()).resume(time.time())
    else:
        names = rd.distinct_names([*users, *(f"Bot{n + 1}" for n in range(bots))])
        match = rd.Match.start(game, names, seed=rd.new_seed())
        table, news = Table.open(match, bots=range(len(users), len(names)), now=time.time())
    while True:
        draft = file.with_suffix(".new")
        draft.write_text(dump_table(table))
        draft.replace(file)
        for message in news:
            advice = ' To play it, type "sure" before it.' if message.kind == "warning" else ""
            chat.send(None if message.seat is None else users[message.seat], message.text + advice)
        if table.match.outcome is not None:
            return
        heard = chat.receive(table.due)
        if heard and heard[0] in users:
            table, news = hear(table, users.index(heard[0]), heard[1].strip())
        else:
            table, news = table.tick(time.time())
