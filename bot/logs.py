"""Output that holds no secret, and logs that hold nothing that a player wrote."""

import logging
import re
import sys
import traceback
from collections.abc import Iterable
from typing import Any, TextIO
from urllib.parse import quote, unquote

SHORTEST_FRAGMENT = 3
SHORTEST_DISTINCTIVE = 8
"""A shorter secret is hidden only as a whole word, or it would blot out parts of other words."""
CHILD_STACK = "In a child process:\n"
"""Starts an exception's note that holds only a stack, and so may be logged."""

_WORD_START = r"(?:(?<!\w)|(?<=%\w\w))"
_secrets: set[str] = set()


def install() -> None:
    """Sets up logging, and redacts all that the process writes: tracebacks and warnings too."""
    sys.stdout, sys.stderr = RedactingStream(sys.stdout), RedactingStream(sys.stderr)
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)


def hide(secrets: Iterable[str]) -> None:
    """Adds secrets to redact: as written, URL-encoded, and in the pieces that a URL splits into."""
    for secret in secrets:
        plain = unquote(secret)
        pieces = re.split(r"[@/#?:&\s]", plain)
        _secrets.update(filter(None, (secret, plain, quote(plain, safe=""))))
        _secrets.update(piece for piece in pieces if len(piece) >= SHORTEST_FRAGMENT)


def redact(text: str) -> str:
    longest_first = sorted(_secrets, key=len, reverse=True)  # Or a piece would split its secret.
    return re.sub("|".join(map(_pattern, longest_first)), "***", text) if _secrets else text


class RedactingStream:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write(redact(text))

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._stream, name)


class Formatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: ANN401, N802
        """Formats the stack and the type, but not the message, which may quote a player."""
        kind, error, stack = ei
        notes = [note for note in getattr(error, "__notes__", ()) if note.startswith(CHILD_STACK)]
        frames = "".join([*traceback.format_tb(stack), *notes])
        return f"{frames}{kind.__module__}.{kind.__qualname__}"


def _pattern(secret: str) -> str:
    escaped = re.escape(secret)
    return escaped if len(secret) >= SHORTEST_DISTINCTIVE else rf"{_WORD_START}{escaped}(?!\w)"
