"""Puzzles as the JSON that is stored.

The upload process makes it. Some imports are local, as that spares it 10 MB for a new quiz.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bot.quiz.model import DefaultLabel, Puzzle, Role, without_article
from bot.quiz.translation.display import untranslated

LARGE = 8_000
"""In characters. A larger snapshot can take a megabyte once decoded, so few are cached."""

_RESULTS = {"positive": DefaultLabel(Role.POSITIVE), "negative": DefaultLabel(Role.NEGATIVE)}


class StoredStory(NamedTuple):
    puzzle: str
    title: str
    variants: str
    """A line of JSON for each, as in a snapshot."""


class Content(NamedTuple):
    title: str
    description: str | None
    source: str
    stories: Sequence[StoredStory]


def digest(quiz: str, body: str) -> str:
    from hashlib import blake2b

    return blake2b(f"{quiz}\n{body}".encode(), digest_size=12).hexdigest()


def encode(puzzle: Puzzle) -> str:
    data = {"version": 2, **_fields(untranslated(puzzle))}
    for name in ("move", "language"):  # Leaving these out keeps earlier releases' digests.
        if not data[name]:
            del data[name]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=_plain)


def decode(body: str) -> Puzzle:
    return _decode_large(body) if len(body) > LARGE else _decode_small(body)


def decode_once(body: str) -> Puzzle:
    """Like `decode`, but it keeps no copy: for reading through a whole quiz."""
    data = json.loads(body)
    for piece in data["model"].get("evidence", ()):  # Up to 10,000 rates, mostly repeats.
        piece["given"] = tuple(map(_fraction, piece["given"]))
    if "version" not in data:
        _restore_roles(data)
    return _validator()(data)


def _plain(value: object) -> object:
    return str(value) if isinstance(value, Fraction) else _fields(value)


def _fields(record: Any) -> dict[str, object]:  # noqa: ANN401
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _restore_roles(data: dict[str, Any]) -> None:
    """Finds the default labels in a first-version snapshot, which holds them as English words."""
    match data["hypotheses"]:
        case ["affected", "unaffected"]:
            data["hypotheses"] = DefaultLabel(Role.AFFECTED), DefaultLabel(Role.UNAFFECTED)
        case [name, other] if other == f"no {(bare := without_article(name))}":
            data["hypotheses"] = name, DefaultLabel(Role.WITHOUT, bare)
    for clue in data["clues"]:
        if clue["label"] in _RESULTS:
            clue.update({key: _RESULTS.get(clue[key], clue[key]) for key in ("label", "opposite")})


_fraction = lru_cache(4096)(Fraction)
_decode_small, _decode_large = lru_cache(1024)(decode_once), lru_cache(32)(decode_once)


@cache
def _validator() -> Callable[[object], Puzzle]:
    from pydantic import TypeAdapter

    return TypeAdapter(Puzzle).validate_python
