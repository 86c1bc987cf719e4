"""The HTTP side: reading calls, injecting faults, and keeping the record."""

from inspect import isawaitable
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.typedefs import Middleware
from pydantic_core import from_json, to_json

from bot.sandbox.api import METHODS
from bot.sandbox.faults import Fault
from bot.sandbox.files import MOST_UPLOAD_BYTES
from bot.sandbox.flood import Window, spend
from bot.sandbox.state import Call, Refusal, State
from bot.sandbox.wire import ApiError, Json, Params, Upload, as_object, bad_request

HOST = "127.0.0.1"
_NAMES = {name.lower(): name for name in METHODS}


class Server:
    def __init__(self, state: State) -> None:
        self.port = 0
        self.routes = [
            web.route("*", "/bot{token}/{method}", self._call),
            web.get("/file/bot{token}/{folder}/{id}", self._download),
        ]
        self.middlewares: list[Middleware] = []
        self._state = state
        self._overall_budget: Window | None = None
        self._runner: web.AppRunner | None = None
        state.on_webhook_reply = self._take_reply

    async def start(self, port: int) -> None:
        app = web.Application(
            middlewares=self.middlewares, client_max_size=MOST_UPLOAD_BYTES + 2**20
        )
        app.add_routes(self.routes)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await runner.setup()
        await web.TCPSite(runner, HOST, port or self.port, backlog=1024).start()
        self._runner, self.port = runner, runner.addresses[0][1]

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()

    def limit_rate(self, calls_a_second: int = 30) -> None:
        """Answers 429 above that rate, counting every call but polls, whatever its chat."""
        self._overall_budget = Window(calls_a_second, seconds=1)

    async def _answer(self, method: str, params: Params, request: web.Request | None) -> Json:
        """Carries out a call and records how it went."""
        try:
            if method not in METHODS:
                raise ApiError(404, "Not Found: method not found")
            if self._overall_budget and method != "getUpdates":
                spend(self._state.now(), self._overall_budget)
            result = METHODS[method](self._state, params)
            result = await result if isawaitable(result) else result
        except ApiError as error:
            # A poll left behind by a bot that has gone was refused to nobody.
            gone = method == "getUpdates" and request and request.transport is None
            return error.json() if gone else self._refuse(method, params, error)
        self._state.calls[method] += 1
        for observer in self._state.observers:
            observer(Call(method, params, result))
        self._state.changes.notify()
        return {"ok": True, "result": result}

    async def _take_reply(self, params: Params) -> None:
        """Carries out the call in a webhook's reply, unless it is one that is not allowed there."""
        method = _NAMES.get(params.text("method").lower())
        if method and not (method.startswith("get") or method.endswith("Webhook")):
            await self._answer(method, params, None)

    async def _call(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        method = _NAMES.get(method.lower(), method)
        try:
            params = await _read(request)
        except ApiError as error:
            return _respond(self._refuse(method, Params(), error))
        except ConnectionError:
            return _drop(request)
        if self._state.down:
            return _respond(ApiError(502, "Bad Gateway").json())
        if not self._authorised(request):
            return _respond(self._refuse(method, params, ApiError(401, "Unauthorized")))
        for fault in self._state.faults:
            if fault.applies(method, params):
                return await self._apply_fault(fault, method, params, request)
        return _respond(await self._answer(method, params, request))

    async def _apply_fault(
        self, fault: Fault, method: str, params: Params, request: web.Request
    ) -> web.Response:
        self._state.changes.notify()
        action, _, when = str(fault.kind).partition("_")
        body = await self._answer(method, params, request) if when == "after" else None
        if action == "drop":
            return _drop(request)
        if action == "hold":
            await fault.released.wait()
            return _respond(body or await self._answer(method, params, request))
        return _respond(fault.error().json())

    async def _download(self, request: web.Request) -> web.Response:
        if self._state.down:
            return _respond(ApiError(502, "Bad Gateway").json())
        file = self._state.files.get(request.match_info["id"])
        if not file or not self._authorised(request):
            return _respond(ApiError(404, "Not Found").json())
        return web.Response(body=file.content)

    def _authorised(self, request: web.Request) -> bool:
        return request.match_info["token"] == self._state.token and not self._state.revoked

    def _refuse(self, method: str, params: Params, error: ApiError) -> Json:
        if error.status < 500:
            self._state.refusals.append(Refusal(method, error.description, error.status, params))
            self._state.changes.notify()
        return error.json()


async def _read(request: web.Request) -> Params:
    try:
        params = await _read_body(request)
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except ValueError:
        raise bad_request("can't parse the request body") from None
    params.update(request.query)
    return params


async def _read_body(request: web.Request) -> Params:
    if request.content_type == "multipart/form-data":
        return Params({name: _part(part) for name, part in (await request.post()).items()})
    body = await request.read()
    if body and request.content_type == "application/json":
        return as_object(from_json(body))
    return Params(parse_qsl(body.decode(), keep_blank_values=True))


def _part(part: str | bytes | bytearray | web.FileField) -> str | Upload:
    if isinstance(part, web.FileField):
        with part.file:
            return Upload(part.filename, part.file.read())
    return part if isinstance(part, str) else part.decode()


def _respond(body: Json) -> web.Response:
    status = body.get("error_code", 200)
    return web.Response(body=to_json(body), status=status, content_type="application/json")


def _drop(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
