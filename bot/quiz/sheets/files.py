"""Reads the bytes of a workbook or a CSV file into sheets of cells."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice
from math import inf
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bot.core.i18n import Lazy, tr_lazy
from bot.quiz.faults import Fault, Place, QuizError
from bot.quiz.sheets import headings

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1251", "cp1256"]
"""Offered all that it knows, the detector takes Western European text for rarer code pages."""
_SEPARATORS = ",;\t|"
SAVE_AGAIN = tr_lazy("Open it in your spreadsheet, and save it as .xlsx without a password.")
UNREADABLE = tr_lazy("This is not a spreadsheet that I can open.")


class Sheet(NamedTuple):
    name: str
    """Empty for a CSV file."""
    rows: Sequence[Sequence[object]]
    warnings: tuple[Fault, ...] = ()


def refusal(cause: Lazy, fix: Lazy, place: Place | None = None) -> QuizError:
    return QuizError([Fault(1, cause, fix, place or Place())])


def read_workbook(content: bytes) -> list[Sheet]:
    """The visible sheets of a workbook that has passed `extent.check`."""
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return [
                Sheet(
                    each.name,
                    book.get_sheet_by_name(each.name, load_merged_cells=False).to_python(
                        skip_empty_area=False, preserve_errors=True
                    ),
                )
                for each in book.sheets_metadata
                if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet
            ]
    except CalamineError:
        raise refusal(UNREADABLE, SAVE_AGAIN) from None


def read_csv(content: bytes) -> Sheet:
    from charset_normalizer import from_bytes

    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=inf, enable_fallback=False)
    # Text is never valid UTF-8 by chance, though a few emoji may look more like Cyrillic.
    decoded = min(readings, key=lambda r: r.encoding != "utf_8" or b"\0" in content, default=None)
    if decoded is None:
        raise refusal(UNREADABLE, SAVE_AGAIN)
    text = str(decoded)
    rows: list[list[str]] = []
    try:
        lines, separator = io.StringIO(text, newline=None), _separator(text)
        rows.extend(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        cause = tr_lazy("A quotation mark in this row does not close where its cell ends.")
        raise refusal(cause, SAVE_AGAIN, Place(row=len(rows) + 1)) from None
    if text.isascii() or decoded.encoding.startswith("utf"):
        return Sheet("", rows)
    cause = tr_lazy("The file is not Unicode, so I read it as {name}.", name=decoded.encoding)
    fix = tr_lazy("If any letters look wrong, save it as CSV UTF-8 or as .xlsx.")
    return Sheet("", rows, (Fault(0, cause, fix, Place()),))


def _separator(text: str) -> str:
    """Sniffs the headings alone: titles, prose and decimal commas would mislead the sniffer."""
    lines = (line[:1000] for line in text.splitlines() if re.search(r"\w", line))
    cells = {line: re.split(f"[{_SEPARATORS}]", line) for line in islice(lines, headings.SEARCHED)}
    best = max(cells, key=lambda line: headings.score(cells[line]), default="")
    signs = "".join(sign for sign in _SEPARATORS if headings.score(best.split(sign)) > 1)
    return csv.Sniffer().sniff(best.replace('"', ""), signs).delimiter if signs else ","
