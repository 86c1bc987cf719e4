"""Puts puzzles and titles into the reader's language, at the moment when they are shown.

A translation is used only if its originals are the very words of the puzzle in hand, which may be
an old snapshot. If any entry is missing, stale or wrong, the whole puzzle stays as it was written.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from babel import Locale

from bot.core import bundled, i18n
from bot.quiz.model import Puzzle
from bot.quiz.translation import figures, files, messages
from bot.quiz.translation.files import Entries, Entry, TranslationError, TranslationFile
from bot.quiz.translation.words import QUIZ, VALUE, kind, reworded, words_of

T = TypeVar("T")

log = logging.getLogger(__name__)

_extra_dir: Path | None = None


@dataclass(frozen=True)
class _Translated(Puzzle):
    original: Puzzle = field(kw_only=True, repr=False)


class _NoTranslationError(KeyError):
    pass


class _ByIdentity:
    """A puzzle as a cache's key. Hashing its value would take longer than translating it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def __hash__(self) -> int:
        return id(self.puzzle)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.puzzle is self.puzzle


class _Catalogue:
    """The usable entries in one language: under each id, those of every quiz that has it."""

    def __init__(self, folders: list[Path], language: str) -> None:
        self.puzzles: dict[str, list[Entries]] = {}
        for folder in folders:
            for path in sorted((folder / files.FOLDER / language).glob("[!.]*.po")):
                try:
                    self._add(TranslationFile(path))
                except TranslationError as error:
                    log.warning("%s", error)

    def entries(self, id_: str) -> list[Entries]:
        return self.puzzles.get(id_, [])

    def _add(self, file: TranslationFile) -> None:
        for id_, entries in file.puzzles.items():
            usable = {name: e for name, e in entries.items() if e.text and not e.is_fuzzy}
            self.puzzles.setdefault(id_, []).append(usable)


def install(extra_dir: Path | None) -> None:
    """Uses the translations in the operator's quiz folder too."""
    global _extra_dir  # noqa: PLW0603  (Like the message catalogues, they are the whole process's.)
    _extra_dir = extra_dir


def installed() -> Path | None:
    return _extra_dir


def call_with(extra_dir: Path | None, work: Callable[[], T]) -> T:
    """Calls `work` in a background process, with the translations that the main one has."""
    install(extra_dir)
    return work()


def translated(puzzle: Puzzle) -> Puzzle:
    """The puzzle in the current language, or else as it was written."""
    puzzle, catalogue = untranslated(puzzle), _catalogue(_extra_dir, i18n.language())
    if puzzle.id not in catalogue.puzzles:
        return puzzle
    try:
        return _translated(_ByIdentity(puzzle), catalogue)
    except _NoTranslationError:  # Not cached, so that no upload with this id is kept in memory.
        return puzzle


def untranslated(puzzle: Puzzle) -> Puzzle:
    """The puzzle as it was written, which is what is stored."""
    return puzzle.original if isinstance(puzzle, _Translated) else puzzle


def story_title(id_: str, title: str) -> str:
    """A puzzle's title in the current language, for where only its id and title are at hand."""
    return _one_field(id_, "title", title)


def quiz_title(title: str) -> str:
    return _one_field(QUIZ, "title", title)


def quiz_description(description: str) -> str:
    return _one_field(QUIZ, "description", description)


@cache
def _catalogue(extra_dir: Path | None, language: str) -> _Catalogue:
    return _Catalogue([*filter(None, [extra_dir]), bundled.folder("quizzes")], language)


@lru_cache(1024)
def _translated(key: _ByIdentity, catalogue: _Catalogue) -> Puzzle:
    puzzle, originals = key.puzzle, words_of(key.puzzle)
    for entries in catalogue.entries(puzzle.id):
        try:
            words = {
                name: _text(entries, name, text, puzzle.language)
                for name, text in originals.items()
            }
        except KeyError:
            continue
        same: dict[str, Any] = {each.name: getattr(puzzle, each.name) for each in fields(puzzle)}
        if other := puzzle.compare:
            same["compare"] = replace(other, title=story_title(other.id, other.title))
        same.update(reworded(puzzle, words), language=None)
        return _Translated(**same, original=puzzle)
    raise _NoTranslationError


def _one_field(id_: str, name: str, text: str) -> str:
    for entries in _catalogue(_extra_dir, i18n.language()).entries(id_):
        with suppress(KeyError):
            return _text(entries, name, text)
    return text


def _text(entries: Entries, name: str, filled: str, source: str | None = None) -> str:
    """Translates one field, whose numbers are filled in, or raises `KeyError`."""
    entry = entries[name]
    if not _is_faithful(entry, source or i18n.ENGLISH, i18n.language()):
        raise _NoTranslationError
    if filled == entry.original:
        return entry.text
    if (values := messages.values_in(filled, entry.original)) is None:
        raise _NoTranslationError
    shown = {
        key: figures.rewritten(value) or _word(entries, value) for key, value in values.items()
    }
    return messages.fill(entry.text, shown, i18n.locale())


def _word(entries: Entries, value: str) -> str:
    words = {each.original: each.text for name, each in entries.items() if kind(name) == VALUE}
    return words[value]


@lru_cache(8192)
def _is_faithful(entry: Entry, source: str, _language: str) -> bool:
    """The check that matters most, again, since an operator may not have run `baserate check`."""
    return not any(
        messages.differences(entry.original, entry.text, Locale.parse(source), i18n.locale())
    )
