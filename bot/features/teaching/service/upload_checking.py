"""An uploaded file, checked and made ready to store. This runs in a background process."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.core.i18n import tr_lazy
from bot.features.teaching.service import upload_names
from bot.quiz import editing, encoding, library, limits, rows, sheets, syntax
from bot.quiz.encoding import Content, StoredStory
from bot.quiz.loader import Fault, Loaded, QuizError, load
from bot.quiz.model import Puzzle, Story, Target
from bot.quiz.nodes import folded
from bot.quiz.plan import Variants
from bot.quiz.writing import as_yaml
from bot.ui import html
from bot.ui.explain.moves import summary

STORY_BYTES = 64_000
QUIZ_BYTES = 2_000_000
"""A template keeps as many of its variants as fit, so that asking one is always quick."""
QUOTED = 80
OVER_LIMITS = (TimeoutError, MemoryError, ChildProcessError)
"""How the process ends when it passes a cap. The workbook library aborts without memory."""

_KEY = re.compile(r"^[ \t\xa0-]*(title|puzzles|id|story|question) ?:", re.MULTILINE)


class QuotedFault(NamedTuple):
    fault: Fault
    written: str
    """The line or the cell that it is about: a phone's editor may not number them."""


class AnswerRange(NamedTuple):
    title: str
    low: Fraction
    high: Fraction
    kept: int
    variants: int
    targets: tuple[Target, ...]
    move: str | None
    """The solution of its move, if that is the same in every version."""


class Accepted(NamedTuple):
    content: Content
    answers: list[AnswerRange]
    warnings: list[QuotedFault]
    spreadsheet: bytes | None
    """The file as it was sent, unless that is the content's source."""


def is_yaml(message: str) -> bool:
    """Whether a message is meant as a quiz, or as part of one."""
    keys = set(_KEY.findall(message.lower()))
    return keys > {"puzzles"} or keys >= {"id", "story", "question"}


def read(file: bytes, name: str = "", earlier: str = "") -> Accepted | list[QuotedFault]:
    """Reads YAML, or a spreadsheet if it is named as one. `earlier` is the YAML it may replace."""
    is_sheet = upload_names.suffix(name) in sheets.SUFFIXES
    source = "" if is_sheet else syntax.decode(file, errors="replace")
    try:
        if is_sheet:
            (quiz, warnings), source = _spreadsheet(file, name, earlier)
        else:
            quiz, warnings = load("upload", file)
    except QuizError as error:
        return _quoting(error.faults, source)
    room = min(STORY_BYTES, QUIZ_BYTES // len(quiz.stories))
    stories, answers = [], []
    for story in quiz.stories:
        puzzles, bodies = zip(*_sample(story, room), strict=True)
        title, posteriors = _title(story, puzzles), [each.posterior for each in puzzles]
        stories.append(StoredStory(story.id, title, "\n".join(bodies)))
        sizes = len(puzzles), len(story.variants)
        moves = set(map(summary, puzzles))
        span, move = (min(posteriors), max(posteriors)), moves.pop() if len(moves) == 1 else None
        answers.append(AnswerRange(title, *span, *sizes, story.targets, move))
    content = Content(quiz.title, quiz.description, source, stories)
    return Accepted(content, answers, _quoting(warnings, source), file if is_sheet else None)


def from_disk(name: str, extra_dir: str) -> str | None:
    """A quiz of the bot's library as YAML. None if its file has gone, or can no longer be read."""
    with suppress(OSError, library.LibraryError, QuizError):
        extra = library.quiz_files(Path(extra_dir)) if extra_dir else []
        for path in library.built_in_files() + extra:
            if folded(path.stem) != folded(name):
                continue
            if path.suffix.lower() in sheets.SUFFIXES:
                return _spreadsheet(path.read_bytes(), path.name, "")[1]
            return syntax.decode(path.read_bytes(), errors="replace")
    return None


def _spreadsheet(file: bytes, name: str, earlier: str) -> tuple[Loaded, str]:
    """Loads a spreadsheet, and writes it as the YAML that is stored."""
    from bot.quiz.sheets import loader
    from bot.quiz.sheets.files import refusal

    title = upload_names.original(name).replace("_", " ").strip() or name
    old = editing.puzzles(editing.parse(earlier)) if earlier else []
    loaded, document = loader.load(title, upload_names.suffix(name), file, old)
    if len((source := as_yaml(document)).encode()) > limits.FILE_BYTES:
        raise refusal(tr_lazy("These puzzles hold more than 1 MB of text."), syntax.SPLIT_IT)
    return loaded, source


def _title(story: Story, puzzles: Sequence[Puzzle]) -> str:
    """What lists and reports call a puzzle: its title, its author's id, or how it opens."""
    if puzzles[0].title and len({each.title for each in puzzles}) == 1:
        return puzzles[0].title
    opening = " ".join(puzzles[0].story.split())
    return html.shorten(opening, 40) if rows.is_generated(story.id) else story.id


def _sample(story: Story, room: int) -> Iterator[tuple[Puzzle, str]]:
    """Picks the variants that fit: at least one, and the same whenever the file is sent."""
    assert isinstance(story.variants, Variants)
    count = len(story.variants)
    for index in Random(0).sample(range(count), count):
        body = encoding.encode(puzzle := story.variants.build(index))
        yield puzzle, body
        room -= len(body)
        if room < len(body):
            return


def _quoting(faults: Sequence[Fault], source: str) -> list[QuotedFault]:
    lines = dict(enumerate(re.split(r"\r\n?|\n", source), 1))
    written = (f.place.written if f.place else lines.get(f.line, "") for f in faults)
    starts = (text.strip()[:QUOTED] for text in written)
    shown = ("".join(c if c.isprintable() else " " for c in start).strip() for start in starts)
    return list(map(QuotedFault, faults, shown))
