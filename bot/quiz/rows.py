"""A puzzle as one flat row of values, as a spreadsheet or the chat gives it, turned into nodes."""

import re
from collections.abc import Container, Mapping
from itertools import count

from bot.core import words
from bot.core.i18n import tr
from bot.quiz.evidence import COMPLEMENTS, RATES
from bot.quiz.model import DefaultLabel, Role, without_article
from bot.quiz.nodes import Items, Node, Scalar, Table, folded, table_of
from bot.quiz.syntax import UNPRINTABLE

CHANCES = ("prevalence", *RATES)
TEST_KEYS = ("condition", *CHANCES, "result", "ask")
PUZZLE_KEYS = ("id", "title", "story", "question", "unit", "answer", "lesson", "source", "compare")
COSTS = ("false_alarm_cost", "miss_cost")
DECIDE_KEYS = ("act", "wait", *COSTS)
KEYS = (*PUZZLE_KEYS, *TEST_KEYS, "ratio", *DECIDE_KEYS, "language")


def clean(text: str) -> str:
    """Someone's text without stray control characters, and with one kind of line break."""
    text = UNPRINTABLE.sub(" ", re.sub("\r\n?|[\v\u2028\u2029]", "\n", text))
    text = text.replace(":\xa0", ": ")  # As the YAML reader does, so that it reads back the same.
    return "\n".join(line.rstrip() for line in text.split("\n")).strip().strip("\u200b\ufeff")


def as_puzzle(line: int, cells: Mapping[str, Node]) -> Table:
    """The entry of `puzzles` that a row stands for. A blank cell counts only if it is needed."""
    filled = {key: cell for key, cell in cells.items() if not isinstance(cell, Scalar) or cell.text}
    has_ratio = "ratio" in filled or not cells.keys() & RATES
    needed = ["story", "question", "prevalence", "ratio" if has_ratio else "result"]
    for rate, complement in {} if has_ratio else COMPLEMENTS.items():
        if not filled.keys() & {rate, complement}:
            needed.append(complement if rate not in cells and complement in cells else rate)
    row = {key: cells.get(key, Scalar(line, "")) for key in needed} | filled
    told = {key: row[key] for key in PUZZLE_KEYS if key in row}
    puzzle = table_of(line, told | (_ratio(line, row) if has_ratio else _test(line, row)))
    if filled.keys() & DECIDE_KEYS:
        choice = {key: cells.get(key, Scalar(line, "")) for key in DECIDE_KEYS}
        puzzle.put("decide", table_of(line, choice))
    return puzzle


def result(word: str) -> str:
    """A test's result as a file spells it, if this is one in any language."""
    meant = words.meaning("results", word)
    return meant if meant in ("positive", "negative") else word


def new_id(name: str, content: str, taken: Container[str]) -> str:
    """An id that reads like `name` and depends only on `content`, unless that one is taken."""
    from hashlib import sha256  # It loads OpenSSL, which a new YAML quiz does not need.

    opening = "-".join(re.findall(r"[^\W\d_]+", folded(name))[:4])[:24]
    stem = f"{opening or 'puzzle'}~{sha256(content.encode()).hexdigest()[:4]}"
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(id_ for id_ in ids if folded(id_) not in taken)


def is_generated(id_: str) -> bool:
    """Whether an id came from `new_id`, and so makes a poor title."""
    return bool(re.search(r"~[0-9a-f]{4}(?:-\d+)?$", id_))


def _test(line: int, row: Mapping[str, Node]) -> dict[str, Node]:
    test = {key: row[key] for key in TEST_KEYS if key in row}
    if isinstance(ask := test.get("ask"), Scalar) and "condition" not in test:
        test["ask"] = Scalar(ask.line, words.meaning("results", ask.text) or ask.text)
    if isinstance(cell := test["result"], Scalar):
        results: list[Node] = [Scalar(cell.line, result(word)) for word in _listed(cell.text)]
        test["result"] = Items(cell.line, results) if results[1:] else results[0]
    return {"test": table_of(line, test)}


def _listed(text: str) -> list[str]:
    """The results in a cell such as "positive, then negative"."""
    spaced = re.sub("[,;،؛]", " , ", folded(text).strip("[].")).split()
    marked = ("," if words.meaning("results", word) == "then" else word for word in spaced)
    return re.split(r" ?(?:, ?)+", " ".join(marked))


def _ratio(line: int, row: Mapping[str, Node]) -> dict[str, Node]:
    """A base rate and a likelihood ratio. The result, if any, names the evidence."""
    present, absent = str(DefaultLabel(Role.AFFECTED)), str(DefaultLabel(Role.UNAFFECTED))
    named = row.get("condition")
    if isinstance(named, Scalar):
        present, absent = named.text, str(DefaultLabel(Role.WITHOUT, without_article(named.text)))
    condition = Scalar(named.line if named else line, present)
    ask = row.get("ask", condition)
    if isinstance(ask, Scalar):
        meant = words.meaning("results", ask.text) or ""
        ask = Scalar(ask.line, {"present": present, "absent": absent}.get(meant, ask.text))
    # NOTE: A table's label for evidence that the author did not name.
    clue = {"label": row.get("result", Scalar(line, tr("the evidence"))), "ratio": row["ratio"]}
    clue |= {"for": condition} | {key: row[key] for key in RATES if key in row}
    prior = table_of(line, {present: row["prevalence"], absent: Scalar(line, "rest")})
    return {"prior": prior, "evidence": Items(line, [table_of(line, clue)]), "ask": ask}
