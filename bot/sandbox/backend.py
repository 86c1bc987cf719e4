"""What every chat and person relies on: the bot's identity, the clock and the update queue."""

from collections.abc import Awaitable, Callable
from itertools import count

from bot.sandbox.changes import Changes
from bot.sandbox.files import File
from bot.sandbox.taps import Taps
from bot.sandbox.updates import Updates
from bot.sandbox.wire import ApiError, Json, Params


class Backend:
    def __init__(self, token: str, now: Callable[[], float], keep: int | None) -> None:
        self.token = token
        self.username = "BaserateDemoBot"
        self.user: Json = {
            "id": int(token.partition(":")[0]),
            "is_bot": True,
            "first_name": "Baserate",
            "username": self.username,
        }
        self.now = now
        self.keep = keep
        self.files: dict[str, File] = {}
        self.changes = Changes()
        self.updates = Updates(now, self.changes)
        self.taps = Taps(now)
        self.on_webhook_reply: Callable[[Params], Awaitable[None]] | None = None
        self._down = False
        self._serial = count(1)

    @property
    def down(self) -> bool:
        """While set, every call gets a 502 and no update is delivered."""
        return self._down

    @down.setter
    def down(self, down: bool) -> None:
        self._down = down
        if down:
            self.updates.interrupt(ApiError(502, "Bad Gateway"))

    def new_group_id(self, kind: str) -> int:
        """Makes an id from the clock, so that no game stored by an earlier run is in the group."""
        first = 4_000_000_000 if kind == "group" else 1_002_000_000_000
        return -first - int(self.now()) - next(self._serial)
