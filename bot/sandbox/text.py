"""Text as Telegram keeps it: cleaned, trimmed, and with the links it finds by itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape

from bot.sandbox.html import parse_html, utf16_length
from bot.sandbox.wire import Json, Params, bad_request

LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024
_MOST_RAW_BYTES = 32768
_MOST_ENTITIES = 100
_CONTROLS = re.compile(r"[\x00-\x09\x0b\x0c\x0e-\x1f]")
_DROPPED = re.compile("[\r\u2028-\u202e]")
_UNLINKED = {"code", "pre", "text_link", "text_mention", "date_time"}
# Telegram knows every top-level domain; the common ones are enough to catch a name that links.
_AUTOMATIC = re.compile(
    r"""(?<![\w/@.#-])(?:
      (?P<bot_command>(?<![<>])/[a-z0-9_]{1,64}(?:@[a-z0-9_]{3,32})?(?![\w/<>]))
    | (?P<mention>@[a-z0-9_]{4,32}\b)
    | (?P<hashtag>\#\d*[^\W\d]\w*)
    | (?P<url>(?:https?://\w|[\w-]++(?:\.[\w-]+)*\.(?:com|org|net|edu|gov|info|io|me|co|uk|ru|de)\b)
        (?:(?:(?<=//\w)|[/?:])[^\s<>"]*[^\s<>".,:;!?)'])?)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_MAY_LINK = re.compile(r"[@#]|/(?<!\w/)|\.[A-Za-z]")
"""A quick first look, as most texts hold no link."""


@dataclass(frozen=True, slots=True)
class Text:
    visible: str = ""
    entities: list[Json] = field(default_factory=list)
    html: str = field(default="", compare=False)


def plain(source: str) -> Text:
    visible = _clean(source)
    return _finish(visible, [], escape(visible, quote=False))


def formatted(params: Params, name: str) -> Text:
    """The text or caption of a call."""
    source, mode = params.text(name), params.text("parse_mode").lower()
    if len(source.encode()) > _MOST_RAW_BYTES:
        raise bad_request("text is too long")
    if mode == "html":
        return _from_html(source)
    if mode or params.get("entities") or params.get("caption_entities"):
        raise bad_request("unsupported parse_mode: the sandbox reads HTML and plain text only")
    return plain(source)


@lru_cache(maxsize=256)
def _from_html(source: str) -> Text:
    return _finish(*parse_html(_clean(source)), source)


def _clean(source: str) -> str:
    return _DROPPED.sub("", _CONTROLS.sub(" ", source))


def _finish(visible: str, entities: list[Json], html: str) -> Text:
    visible, entities = _trim(visible, entities)
    entities = sorted(entities, key=_reading_order)[:_MOST_ENTITIES]
    return Text(visible, sorted([*entities, *_links(visible, entities)], key=_reading_order), html)


def _reading_order(entity: Json) -> tuple[int, int, bool]:
    return entity["offset"], -entity["length"], "blockquote" not in entity["type"]


def _trim(visible: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Strips outer space, except at the start of an entity, so that a table keeps its indent."""
    visible = visible.rstrip(" \n")
    end = utf16_length(visible)
    blank = len(visible) - len(visible.lstrip(" \n"))
    start = min([blank, *(entity["offset"] for entity in entities)])
    return visible[start:], [
        entity | {"offset": offset - start, "length": min(entity["length"], end - offset)}
        for entity in entities
        if (offset := entity["offset"]) < end
    ]


def _links(visible: str, entities: list[Json]) -> Iterator[Json]:
    if not _MAY_LINK.search(visible):
        return
    taken = [(e["offset"], e["offset"] + e["length"]) for e in entities if e["type"] in _UNLINKED]
    for match in _AUTOMATIC.finditer(visible):
        offset, length = utf16_length(visible[: match.start()]), utf16_length(match[0])
        if not any(start < offset + length and offset < end for start, end in taken):
            yield {"offset": offset, "length": length, "type": match.lastgroup}
