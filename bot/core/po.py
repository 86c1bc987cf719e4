"""Reads gettext's .po files. Babel's reader is some twenty times slower, too slow for a handler."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_INSIDE_QUOTES = r'[^"\\\n]*(?:\\.[^"\\\n]*)*'
_STRING = re.compile(f'"({_INSIDE_QUOTES})"')
_STRINGS = rf'(?:"{_INSIDE_QUOTES}"\s*)+'
_ENTRY = re.compile(
    rf"\s*(?P<comments>(?>(?:#.*\s*)*))(?:(?:msgctxt\s+(?P<context>{_STRINGS}))?"
    rf"msgid\s+(?P<id>{_STRINGS})(?:msgid_plural\s+(?P<plural>{_STRINGS}))?"
    rf"(?P<forms>(?:msgstr(?:\[\d\])?\s+{_STRINGS})+)|\Z)"
)
_FORM = re.compile(rf"msgstr\S*\s+({_STRINGS})")
_OBSOLETE = re.compile(r"^#~.*", re.MULTILINE)
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}


class PoError(ValueError):
    """The text is not a .po file. Its `str` names the entry's line."""


class Entry(NamedTuple):
    """One message. The file's header is the one whose `id` is empty."""

    context: str
    id: str
    plural: str
    forms: tuple[str, ...]
    """The translation, or each of its plural forms."""
    comments: str

    @property
    def is_fuzzy(self) -> bool:
        return "fuzzy" in self.comments and bool(re.search(r"(?m)^#,.*\bfuzzy", self.comments))

    @property
    def is_usable(self) -> bool:
        return all(self.forms) and not self.is_fuzzy


def read(source: str) -> Iterator[Entry]:
    """Every entry but the obsolete ones, which are comments."""
    at = 0
    while found := _ENTRY.match(source, at):
        comments, context, id_, plural, forms = found.groups()
        if not id_:
            return
        translated = tuple(map(_text, _FORM.findall(forms)))
        own = _OBSOLETE.split(comments)[-1] if "#~" in comments else comments
        yield Entry(_text(context), _text(id_), _text(plural), translated, own)
        at = found.end()
    line = source.count("\n", 0, at) + 1
    raise PoError(f"There is a fault in the entry that ends or begins at line {line}.")


def _text(strings: str | None) -> str:
    if not strings:
        return ""
    text = "".join(_STRING.findall(strings))
    return _ESCAPE.sub(lambda found: _ESCAPED.get(found[1], found[1]), text)
