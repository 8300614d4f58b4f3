"""The web's side of the server: who is asking, what they ask for, and what goes wrong."""

import asyncio
import hashlib
import logging
import re
import secrets
import sqlite3
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from aiohttp import web

import ritualdice as rd
from ritualdice.hosting import Table

from ..hosting.games import title_of
from ..hosting.store import Record, Refused
from ..page_data import about_game, action_for, problem_of, rules_html, setup_for, story_page
from ..switches import in_force
from .friends import Friends
from .rooms import Room, patiently

log = logging.getLogger(__name__)
BODY = 128 * 1024
OWN_PAGE, SHARED_PAGE = Path(__file__).parent / "page", Path(__file__).parents[1] / "page"
COOKIE, SECRET_LENGTH, YEAR = "ritualdice", 43, 365 * 24 * 3600
HEADERS = {
    "Cache-Control": "private, no-cache",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
FAULT = "Something went wrong in the server. Look at the table before you try again."
NOT_SAVED = "That was not saved, since the server cannot write just now. Try again in a while."
NOT_READ = "The server cannot read its games just now. Try again in a while."
UNREADABLE = "The server could not read that request. Load the page again."
NEEDS = {
    "count": "Give the number of players as a whole number.",
    "minutes": "Give the minutes for a move as a whole number.",
    "name": "Give a name, for the others to know you by.",
    "answer": "Choose a move, or type one.",
}
"""What to say of a part that a person fills in. Any other part is the page's to get right."""
HOST = web.AppKey("host", Friends)
ROOMS = web.AppKey("rooms", dict[str, tuple[Room, asyncio.Task[None]]])
routes = web.RouteTableDef()


def application(host: Friends) -> web.Application:
    as_sent = {"auto_decompress": False}  # No browser compresses a request.
    app = web.Application(client_max_size=BODY, middlewares=[answering], handler_args=as_sent)
    app[HOST], app[ROOMS] = host, {}
    app.add_routes([*routes, web.static("/own", OWN_PAGE), web.static("/page", SHARED_PAGE)])
    return app


@web.middleware
async def answering(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Turn each error into JSON, in the shape of `page_data.problem_of`."""
    try:
        response = await handler(request)
    except rd.RitualDiceError as error:
        response = web.json_response(problem_of(error), status=400)
    except Refused as error:
        response = problem(400, "refused", str(error))
    except sqlite3.Error as error:
        log.warning("The database failed: %s.", error)
        is_move = request.method == "POST"
        response = problem(503, "not_saved", NOT_SAVED if is_move else NOT_READ)
    except web.HTTPRequestEntityTooLarge as error:
        response = problem(error.status, "bad_request", "That is too long to send. Shorten it.")
    except web.HTTPError as error:
        response = problem(error.status, "bad_request", error.text or error.reason)
    except Exception:
        log.exception("A request failed.")
        response = problem(500, "fault", FAULT)
    response.headers.update(HEADERS)
    return response


def problem(status: int, code: str, message: str) -> web.Response:
    return web.json_response({"code": code, "message": message, "field": None}, status=status)


def user_of(request: web.Request) -> str:
    """A digest of the visitor's secret. Only this says which seat is theirs."""
    if len(secret := request.cookies.get(COOKIE, "")) == SECRET_LENGTH and secret.isascii():
        return hashlib.sha256(secret.encode()).hexdigest()
    if request.method != "POST":
        return ""
    raise Refused("A seat is held by a cookie. Allow cookies, and load the page again.")


async def room_of(request: web.Request) -> Room:
    """The room of a link, with its last game loaded."""
    host, rooms, link = request.app[HOST], request.app[ROOMS], request.match_info["link"]

    async def attend(room: Room) -> None:
        try:
            await room.attend()
        finally:  # At once, since a visitor to a room that has closed would hear nothing.
            del rooms[link]

    if link not in rooms:
        ids = await patiently(lambda: host.games_at(link))
        if link not in rooms:
            room = Room(host, ids)
            rooms[link] = room, asyncio.create_task(attend(room))
    room, _ = rooms[link]
    await room.game()
    return room


def game_of(request: web.Request) -> int | None:
    """Which of a link's games the visitor has before them, if they say."""
    if not re.fullmatch(r"[0-9]{0,9}", number := request.query.get("game", "")):
        raise Refused(UNREADABLE)
    return int(number) if number else None


async def body_of(request: web.Request) -> dict[str, Any]:
    # Another site's page cannot send this content type without asking, so it cannot make a move.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send the request as application/json.")
    try:
        if isinstance(body := await request.json(), dict):
            return body
    except (ValueError, LookupError, RecursionError, ConnectionError):
        pass
    raise Refused(UNREADABLE)


def part(body: dict[str, Any], key: str, *kinds: type) -> Any:
    if type(body.get(key)) not in kinds:
        raise Refused(NEEDS.get(key, UNREADABLE))
    return body.get(key)


@routes.get("/")
async def page(request: web.Request) -> web.Response:
    response = web.Response(body=(OWN_PAGE / "index.html").read_bytes(), content_type="text/html")
    secret = request.cookies[COOKIE] if user_of(request) else secrets.token_urlsafe(32)
    is_tls = request.headers.get("X-Forwarded-Proto") == "https"
    response.set_cookie(COOKIE, secret, max_age=YEAR, httponly=True, samesite="Lax", secure=is_tls)
    return response


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    offered = request.app[HOST].games.values()
    listed = [{"name": game.name, "title": title_of(game), **about_game(game)} for game in offered]
    return web.json_response(listed)


@routes.get(r"/api/setup/{count:\d{1,4}}")
async def setup(request: web.Request) -> web.Response:
    game = request.app[HOST].game(request.query.get("game", ""))
    return web.json_response(setup_for(game, int(request.match_info["count"])))


@routes.post("/api/tables")
async def invite(request: web.Request) -> web.Response:
    body = await body_of(request)
    game, count = part(body, "game", str), part(body, "count", int)
    rules, minutes = part(body, "rules", dict), part(body, "minutes", int)
    host, rooms = request.app[HOST], request.app[ROOMS]
    if len(rooms) >= host.limit:
        raise Refused(f"This server is full, with {host.limit} tables in use. Try again later.")
    link = await patiently(lambda: host.invite(game, count, rules, minutes, rooms), host.writer)
    return web.json_response({"link": link})


@routes.get("/api/tables/{link}")
async def news(request: web.Request) -> web.Response:
    version, since = (request.query.get(key, "") for key in ("version", "since"))
    room, user = await room_of(request), user_of(request)
    return web.json_response(await room.next_news(user, game_of(request), version, since))


@routes.get("/api/tables/{link}/rules")
async def rules(request: web.Request) -> web.Response:
    host, record = request.app[HOST], await (await room_of(request)).game(game_of(request))
    game, switches = host.game(record.game), host.switches(record)
    told = in_force(game, host.size(record), switches)
    return web.json_response({"in_force": told, "html": rules_html(game, switches)})


@routes.get("/api/tables/{link}/story")
async def story(request: web.Request) -> web.Response:
    record = await (await room_of(request)).game(game_of(request))
    seat, before = record.seat_of(user_of(request)), request.query.get("before") or None
    return web.json_response(story_page(record.table.match, seat, before))


@routes.post("/api/tables/{link}/{do:sit|leave|come_back|start|play|again|go_on|hold}")
async def act(request: web.Request) -> web.Response:
    """The reply is sent once the change is committed. What has changed goes out as news."""
    user, body, room = user_of(request), await body_of(request), await room_of(request)
    host, do, seen = room.host, request.match_info["do"], await room.game(game_of(request))

    def answer(match: rd.HostedMatch, seat: int) -> rd.BaseAction:
        return action_for(match, seat, part(body, "answer", str, dict), part(body, "words", str))

    def change(last: Record) -> Record:
        if last.id != seen.id and do != "again":
            raise Refused("That game is over, and the next has begun. Press Play again to join it.")
        match do:
            case "sit":
                if not (name := part(body, "name", str).strip()):
                    raise Refused(NEEDS["name"])
                return host.join(last.id, user, name, part(body, "seat", int, type(None)))
            case "leave" | "start":
                return (host.leave if do == "leave" else host.start)(last.id, user)
            case "play":
                ticket, sure = part(body, "ticket", str), body.get("sure") is True
                return host.play(last.id, user, answer, ticket, sure=sure)
            case "again" if last.id == seen.id:
                return host.again(last, user)
            case "hold":
                return host.ask(last.id, user, Table.hold, part(body, "writing", bool))
        return host.ask(last.id, user, Table.go_on if do == "go_on" else Table.come_back)

    news = (await room.change(change)).news
    warnings = [told.text for told in news if told.kind == "warning"]
    return web.json_response({"warning": warnings[0]} if warnings else {})
