"""Both ends of a child process: pickled calls go in, and their outcomes come out.

Every child holds whatever this module imports, so it imports little.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, TypeVar

from bot import logs, memory

T = TypeVar("T")

_DISCONNECTED = (EOFError, OSError, ValueError, pickle.UnpicklingError)
"""What `_send` and `_receive` raise once a pipe is closed, perhaps in the middle of a message."""


class Child:
    """A process that can be killed at any moment, which a ProcessPoolExecutor's cannot.

    `multiprocessing` would cost memory: it loads the main module again, and starts a tracker.
    It has no limits of its own: `BackgroundProcess` adds those.
    """

    def __init__(self) -> None:
        self._process = subprocess.Popen(  # noqa: S603
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        )

    def call(self, work: Callable[[], T]) -> T:
        """Blocks until the child has run `work`, and returns or raises as that did."""
        assert self._process.stdin
        assert self._process.stdout
        request = pickle.dumps(work)
        try:
            _send(self._process.stdin, request)
            del request  # It may be several megabytes.
            reply = _receive(self._process.stdout)
        except _DISCONNECTED:
            raise ChildProcessError("The background process died.") from None
        result: T
        result, error, stack = pickle.loads(reply)  # noqa: S301
        if error:
            error.add_note(logs.CHILD_STACK + stack)
            raise error
        return result

    def close(self) -> None:
        self._process.kill()
        threading.Thread(target=self._reap, daemon=True).start()

    def _reap(self) -> None:
        with suppress(OSError), self._process:  # Closes the pipes and waits.
            pass


def _send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    message: bytes = pickle.load(pipe)  # noqa: S301
    return message


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which drains first.
    requests, replies = _take_pipes()
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    memory.tune_allocator()
    try:
        while True:
            _send(replies, _next_outcome(calls))
    finally:
        os._exit(1)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the pipes off standard input and output, where a library might use them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(requests: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    """Passes calls on, and ends the process when the parent has gone, even during a call."""
    try:
        while True:
            calls.put(_receive(requests))
    finally:
        os._exit(0)


def _next_outcome(calls: SimpleQueue[bytes]) -> bytes:
    try:
        return pickle.dumps((pickle.loads(calls.get())(), None, ""))  # noqa: S301
    except Exception as error:  # noqa: BLE001
        stack = "".join(traceback.format_tb(error.__traceback__))
        return pickle.dumps((None, error.with_traceback(None), stack))


if __name__ == "__main__":
    _serve()
