"""Keeps a process's memory small."""

import ctypes
import sys
from contextlib import suppress

CHILD_LIMIT = 384 * 2**20
"""Bytes of data that a background process may map, on Linux. Only part of that is ever resident."""

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE = 128 * 1024


def tune_allocator() -> None:
    """Has glibc give large blocks back when they are freed, and share one heap among threads."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_ARENA_MAX, 1)


def limit() -> None:
    """Makes this process raise MemoryError past `CHILD_LIMIT`."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The host has set a lower limit already.
            hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
            resource.setrlimit(resource.RLIMIT_DATA, (CHILD_LIMIT, hard))
