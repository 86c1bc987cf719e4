"""A quiz as it would be after a change made in the chat. This runs in a background process."""

from typing import NamedTuple

from bot.features.teaching.service import upload_checking
from bot.features.teaching.service.upload_checking import Accepted
from bot.features.teaching.service.upload_comparison import Changes, compare
from bot.features.teaching.store.records import QUIZ, Draft, StoredVersion
from bot.quiz import editing, encoding
from bot.quiz.encoding import Content
from bot.quiz.faults import Fault
from bot.quiz.model import Puzzle
from bot.quiz.nodes import Scalar, Table
from bot.quiz.writing import as_yaml


class Revision(NamedTuple):
    content: Content
    changes: Changes | None
    """None for a new quiz."""


class CheckedDraft(NamedTuple):
    id: str
    position: int
    values: dict[str, str]
    """Everything in the puzzle that can be changed."""
    is_changed: bool
    faults: list[Fault]
    """With a `revision`, these are only warnings."""
    revision: Revision | None = None
    puzzle: Puzzle | None = None


def check(old: StoredVersion | None, draft: Draft) -> CheckedDraft | None:
    """Checks the whole quiz with the draft in it. None if its puzzle has left the quiz."""
    document = editing.parse(old.content.source) if old else editing.new_quiz(draft.changes[QUIZ])
    if not draft.puzzle:
        puzzle, is_changed = editing.add(document, draft.changes), True
    elif found := editing.find(document, draft.puzzle):
        puzzle, is_changed = found, editing.change(found, draft.changes)
    else:
        return None
    index = editing.puzzles(document).index(puzzle)
    about = puzzle.text("id"), index + 1, editing.values(puzzle), is_changed
    source = as_yaml(document)
    if not isinstance(new := upload_checking.read(source.encode()), Accepted):
        return CheckedDraft(*about, [each.fault for each in new])
    start, *later = (each.line for each in editing.puzzles(editing.parse(source))[index:])
    warnings = [each.fault for each in new.warnings if each.fault.line >= start]
    warnings = [each for each in warnings if not later or each.line < later[0]]
    shown = encoding.decode(new.content.stories[index].variants.partition("\n")[0])
    changes = compare(old, new.content) if old and is_changed else None
    return CheckedDraft(*about, warnings, Revision(new.content, changes), shown)


def moved(old: StoredVersion, position: int, to: int) -> Revision | list[Fault]:
    """The quiz with a puzzle in another place, counted from 1. Place 0 takes it out."""
    document = editing.parse(old.content.source)
    puzzles = editing.puzzles(document)
    puzzle = puzzles.pop(position - 1)
    if to:
        puzzles.insert(to - 1, puzzle)
    editing.set_puzzles(document, puzzles)
    return _revised(old, document)


def retitled(old: StoredVersion, title: str) -> Revision | list[Fault]:
    document = editing.parse(old.content.source)
    document.put("title", Scalar(1, title))
    return _revised(old, document)


def _revised(old: StoredVersion, document: Table) -> Revision | list[Fault]:
    if isinstance(new := upload_checking.read(as_yaml(document).encode()), Accepted):
        return Revision(new.content, compare(old, new.content))
    return [each.fault for each in new]
