"""A cache for what is worked out from a puzzle or its model, which are slow to hash."""

import weakref
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Owner = TypeVar("Owner")
Rest = TypeVarTuple("Rest")
T = TypeVar("T")


def by_identity(work: Callable[[Owner, *Rest], T]) -> Callable[[Owner, *Rest], T]:
    """Keeps each result for as long as its first argument lives, so it must not refer to that."""
    results: dict[Hashable, T] = {}

    @wraps(work)
    def cached(owner: Owner, *rest: *Rest) -> T:
        if (key := (id(owner), rest)) not in results:
            results[key] = work(owner, *rest)
            weakref.finalize(owner, results.pop, key, None)
        return results[key]

    return cached
