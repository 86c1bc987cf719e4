"""Keeps left-to-right and right-to-left text from reordering each other.

Telegram drops the older embedding controls, but keeps Unicode's isolates and marks. Its clients
take a line's direction from the first letter, and some look inside an isolate for that.
"""

import re
from functools import lru_cache

LTR_MARK, RTL_MARK = "\u200e", "\u200f"
LTR_ISOLATE, ISOLATE, END_ISOLATE = "\u2066", "\u2068", "\u2069"

_CONTROLS = dict.fromkeys([0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_RTL_BLOCKS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RTL = re.compile(f"[{_RTL_BLOCKS}]")
_RTL_LETTER = re.compile(rf"(?=[^\W\d])[{_RTL_BLOCKS}]")
_LTR_LETTER = re.compile(rf"[^\W\d_⁰¹²³⁴-⁹{_RTL_BLOCKS}]")
_OPENS_RTL = re.compile(rf"(?>(?:</?[a-z][^>]*>|(?!{ISOLATE})[\W\d])*)[{_RTL_BLOCKS}]")
_UNFENCED = re.compile(rf"[{LTR_MARK}{ISOLATE}\n]|://|^\w+[Bb][Oo][Tt]$")
"""Fenced already, or a fence would break it: lines, a link, or a bot's name after /command@."""

_MIRRORED = {"→": "←", "👉": "👈"}
_NUMBER = r"(?:[~+−#<>]|&[lg]t;)?\d+(?:[٫٬.,:/]\d+)*(?:[%٪]|[⁻⁰¹²³⁴-⁹]+)?"
_OPERATOR = r"\s?[+−×÷]\s?"
_TERM = rf"(?:{_NUMBER}|\({_NUMBER}(?:{_OPERATOR}{_NUMBER})*\))"
_SUM = rf"{_TERM}(?:{_OPERATOR}{_TERM})+(?: [=≈] {_TERM}(?:{_OPERATOR}{_TERM})*)*"
_COMMAND = r"(?<![\w/<])/[a-z][a-z0-9_]*(?:@[A-Za-z0-9_]+)?"
_APART = rf"{ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE}|https?://[^\s<]+|<tg-time.*?</tg-time>"
_SIGNED_TERM = r"\b[A-Z]+[+−](?!\w)"
_CODE = r"<code>.*?</code>"
_TAG = r"</?[a-z][^>]*>"
_NOT_WORDS = re.compile(rf"{_APART}|{_CODE}|{_TAG}|&\w+;|{_COMMAND}|{_SIGNED_TERM}")
_PIECE = re.compile(
    rf"(?P<code>{_CODE})|(?P<left>{_COMMAND}|{_SIGNED_TERM}|{_SUM}|{_NUMBER})|(?P<arrow>[→👉])"
    rf"|{_APART}|{_TAG}|&\w+;|[A-Za-z][\w+:.-]*"
)


def without_controls(text: str) -> str:
    return text.translate(_CONTROLS)


def isolate(text: str, *, in_rtl: bool) -> str:
    """Fences off text that runs against the direction of the line that it will stand in."""
    if in_rtl:
        is_foreign = not has_rtl_letters(text) and bool(_LTR_LETTER.search(text))
    else:
        is_foreign = not text.isascii() and bool(_RTL.search(text))
    if not is_foreign or _UNFENCED.search(text):
        return text
    return f"{'' if in_rtl else LTR_MARK}{ISOLATE}{text}{END_ISOLATE}"


def right_to_left(text: str) -> str:
    """Lays out a message, plain or in HTML, for a reader of a right-to-left language.

    Each line runs right to left, whatever opens it, unless all its words are of another script.
    Inside it, numbers, sums, commands and code still run left to right.
    """
    return "\n".join(map(_line, text.split("\n")))


def has_rtl_letters(text: str) -> bool:
    return _RTL_LETTER.search(text) is not None


def opens_rtl(text: str) -> bool:
    """Whether its first letter, fenced or not, is of a right-to-left script."""
    return _OPENS_RTL.match(without_controls(text)) is not None


@lru_cache(4096)
def _line(line: str) -> str:
    words = _NOT_WORDS.sub("", line)
    if not line or (not has_rtl_letters(words) and _LTR_LETTER.search(words)):
        return line
    fenced = _PIECE.sub(_piece, line)
    return fenced if _OPENS_RTL.match(fenced) else RTL_MARK + fenced


def _piece(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "code":  # Fenced from outside, so that what is copied holds no controls.
            return f"{ISOLATE}{found[0]}{END_ISOLATE}"
        case "left" if not found[0].isdecimal():
            return f"{LTR_ISOLATE}{found[0]}{END_ISOLATE}"
        case "arrow":
            return _MIRRORED[found[0]]
        case _:
            return found[0]
