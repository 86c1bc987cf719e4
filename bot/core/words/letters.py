"""Removes the differences between ways of typing the same letters and digits."""

import re
import unicodedata

WORD = re.compile(r"[^\W\d_]+")

_SIGNS = str.maketrans("٫٬٪؉،؛؟⁄∕÷∶−–—‐’×", ".'%‰,;?///:----'x", "¿¡")
_ARABIC_MARKS = re.compile("[\u0640\u064b-\u065f]")
"""The stroke that stretches a word, and vowel marks."""
_PERSIAN_FORMS = str.maketrans("\u064a\u0649\u0643\u0629\u06d5", "\u06cc\u06cc\u06a9\u0647\u0647")
"""Yeh, kaf and heh as an Arabic keyboard gives them, and as a Persian one does."""


def plain(text: str) -> str:
    """Lower case, with ASCII digits and signs, single spaces and no invisible marks."""
    if not text.isascii():
        text = _ARABIC_MARKS.sub("", unicodedata.normalize("NFKC", text)).translate(_SIGNS)
        text = ascii_digits("".join(c for c in text if unicodedata.category(c) != "Cf"))
    return " ".join(text.lower().split())


def ascii_digits(text: str) -> str:
    return "".join(str(unicodedata.decimal(character, character)) for character in text)


def fold(text: str) -> str:
    """Drops accents, so that días is dias, and gives Arabic letters their Persian forms."""
    if text.isascii():
        return text
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(letters).translate(_PERSIAN_FORMS)
