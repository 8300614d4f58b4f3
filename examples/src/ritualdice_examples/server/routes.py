"""The web's side of the server: who is asking, what they ask for, and what goes wrong."""

import hashlib
import logging
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from aiohttp import web

import ritualdice as rd

from ..hosting.games import title_of
from ..hosting.host import Warned
from ..hosting.store import Refused
from ..page_data import about_game, action_for, problem_of, rules_html, setup_for
from .friends import Friends
from .rooms import GRACE, Room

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
HOST, PACE = web.AppKey("host", Friends), web.AppKey("pace", float)
ROOMS = web.AppKey("rooms", dict[str, Room])
routes = web.RouteTableDef()


def application(host: Friends, pace: float) -> web.Application:
    app = web.Application(client_max_size=BODY, middlewares=[answering])
    app[HOST], app[PACE], app[ROOMS] = host, pace, {}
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
    except Warned as warning:
        response = web.json_response({"warning": str(warning)})
    except Refused as error:
        response = problem(400, "refused", str(error))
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


def room_of(request: web.Request) -> Room:
    rooms, link = request.app[ROOMS], request.match_info["link"]
    if link not in rooms or rooms[link].task.done():
        rooms[link] = Room(request.app[HOST], link, request.app[PACE])
    return rooms[link]


async def body_of(request: web.Request) -> dict[str, Any]:
    # Another site's page cannot send this content type without asking, so it cannot make a move.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send the request as application/json.")
    try:
        if isinstance(body := await request.json(), dict):
            return body
    except (ValueError, LookupError, RecursionError):
        pass
    raise Refused("The request is not a JSON object.")


def part(body: dict[str, Any], key: str, *kinds: type) -> Any:
    if type(body.get(key)) not in kinds:
        raise Refused(f"The request needs {key!r}, as {' or '.join(k.__name__ for k in kinds)}.")
    return body[key]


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
    return web.json_response({"link": request.app[HOST].invite(game, count, rules, minutes)})


@routes.get("/api/tables/{link}")
async def news(request: web.Request) -> web.Response:
    version, since = (request.query.get(key, "") for key in ("version", "since"))
    return web.json_response(await room_of(request).next_news(user_of(request), version, since))


@routes.get("/api/tables/{link}/rules")
async def rules(request: web.Request) -> web.Response:
    host, table = request.app[HOST], room_of(request).table
    return web.json_response(rules_html(host.game(table.game), host.switches(table)))


@routes.post("/api/tables/{link}/{do:sit|leave|start|play|again|let_go|hold_on}")
async def act(request: web.Request) -> web.Response:
    """The reply is sent once the change is committed. What has changed goes out as news."""
    user, body, room = user_of(request), await body_of(request), room_of(request)
    host, table = room.host, room.table

    def read(match: rd.HostedMatch, seat: int) -> rd.BaseAction:
        return action_for(match, seat, part(body, "answer", str, dict), part(body, "words", str))

    match request.match_info["do"]:
        case "sit":  # After the start, this takes a seat back from its stand-in.
            if not (name := part(body, "name", str).strip()):
                raise Refused("Give a name, for the others to know you by.")
            host.join(table.id, user, rd.distinct_names([*(s.name for s in table.seats), name])[-1])
        case "leave":
            host.leave(table.id, user)
        case "start":
            host.start(table.id, user)
        case "play":
            host.act(table.id, user, read, part(body, "ticket", str), sure=body.get("sure") is True)
        case "again":
            host.again(room.link, user)
        case "let_go":  # They do not want the chance that the bots are waiting on.
            room.plan.waits_for -= {table.seat_of(user)}
        case "hold_on" if table.seat_of(user) in room.plan.waits_for:  # They are writing.
            room.plan.until = host.clock() + GRACE
    room.announce()
    return web.json_response({})
