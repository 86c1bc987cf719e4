"""Typed records that travel as short text: in a button, or in the database as a job or receipt."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, dataclass_transform, get_origin, get_type_hints

_WHOLE = re.compile(r"-?[0-9]{1,18}")
"""Within 64 bits, as databases need."""


@dataclass_transform(frozen_default=True)
class Payload:
    """A record of int, bool, Fraction, str or StrEnum fields. Only the last may hold a colon.

    A field added later goes last and has a default, so that older payloads still unpack.
    """

    code: ClassVar[str]
    """Unique, short and never reused: buttons outlive releases."""
    is_question: ClassVar[bool] = False
    """A message with this button is a question, which typed text answers as well."""
    is_urgent: ClassVar[bool] = False
    """A tap is handled even from a chat with a backlog, and its handler detects double taps."""
    is_independent: ClassVar[bool] = False
    """A tap or a typed answer updates only its player's rows, so it may run beside others'."""
    is_light: ClassVar[bool] = False
    """As a job it reads few rows and updates only its player's, so many may run at once."""
    registers: ClassVar[bool] = True
    """A tap stores the person's id and name."""

    def __init_subclass__(cls, code: str = "") -> None:
        cls.code = code
        dataclass(frozen=True)(cls)

    def pack(self) -> str:
        return ":".join([self.code, *map(str, vars(self).values())])


class Codec:
    """Unpacks payloads. Button data comes from the client, so anything may arrive."""

    def __init__(self, kinds: Iterable[type[Payload]]) -> None:
        self._kinds: dict[str, tuple[type[Payload], list[Callable[[str], Any]]]] = {}
        for kind in kinds:
            assert kind.code not in self._kinds, f"{kind.__name__} reuses the code {kind.code}"
            hints = [h for h in get_type_hints(kind).values() if get_origin(h) is not ClassVar]
            self._kinds[kind.code] = kind, [_READERS.get(hint, hint) for hint in hints]

    def kind_of(self, packed: str) -> type[Payload]:
        """What it claims to be, without reading its fields."""
        return self._kinds.get(packed.partition(":")[0], (Payload,))[0]

    def unpack(self, packed: str) -> Payload | None:
        try:
            kind, readers = self._kinds[packed.partition(":")[0]]
            parts = packed.split(":", len(readers) or 1)[1:]
            if len(parts) > len(readers):
                return None
            return kind(*[read(part) for read, part in zip(readers, parts, strict=False)])
        except (KeyError, TypeError, ValueError, ZeroDivisionError):
            return None


def _whole(text: str) -> int:
    if not _WHOLE.fullmatch(text):
        raise ValueError
    return int(text)


def _fraction(text: str) -> Fraction:
    top, _, bottom = text.partition("/")
    return Fraction(_whole(top), _whole(bottom or "1"))


def _text(text: str) -> str:
    if b"\0" in text.encode():
        raise ValueError
    return text


_READERS: dict[type, Callable[[str], Any]] = {
    int: _whole,
    Fraction: _fraction,
    str: _text,
    bool: {"True": True, "False": False}.__getitem__,
}
