"""How a new file differs from the upload that it may replace. This runs in a background process."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from bot.features.teaching.store.records import Correction, StoredVersion
from bot.quiz import encoding
from bot.quiz.encoding import Content, StoredStory
from bot.quiz.loader import QuizError, load
from bot.quiz.model import Puzzle, Story
from bot.quiz.nodes import folded
from bot.quiz.plan import Variants

Values = frozenset[tuple[str, str]]
"""Each name in a template's `numbers`, with the value drawn for it."""
Words = tuple[str, ...]

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class Changes(NamedTuple):
    """What a new file changes. Puzzles are listed by title."""

    is_another_quiz: bool
    added: list[str]
    removed: list[str]
    corrected: list[str]
    corrections: list[Correction]
    """These cover every earlier version that anyone was asked, not only the last."""
    new_ids: set[str]
    """Folded. A puzzle that was asked, taken out and now put back is not new."""


class _AllVariants:
    """Every variant of one puzzle, where an upload stores only a sample of them."""

    def __init__(self, story: Story | None) -> None:
        self._variants: list[tuple[Values, Puzzle]] = []
        self._by_words: defaultdict[Words, list[tuple[Values, Puzzle]]] = defaultdict(list)
        if story and isinstance(story.variants, Variants):
            numbers = story.variants.plan.numbers
            for index, puzzle in enumerate(story.variants):
                variant = frozenset(numbers.written(numbers.draw(index)).items()), puzzle
                self._variants.append(variant)
                self._by_words[_wording(puzzle)].append(variant)

    def values_of(self, puzzle: Puzzle) -> Values:
        """The values drawn for a puzzle: none, if it did not come from this template."""
        return next((values for values, _ in self._by_words[_wording(puzzle)]), frozenset())

    def counterpart(self, asked: Puzzle, values: Values) -> Puzzle | None:
        """The one variant with the same words, or else the same draw, or else the same maths."""
        found = self._by_words[_wording(asked)] or [v for v in self._variants if values <= v[0]]
        if len(found) == 1:
            return found[0][1]
        same_maths = (each for _, each in found or self._variants if each.model == asked.model)
        return next(same_maths, None)


def compare(old: StoredVersion, new: Content) -> Changes:
    before = {folded(story.puzzle): story for story in old.content.stories}
    after = {folded(story.puzzle): story for story in new.stories}
    kept = [id_ for id_ in after if id_ in before]
    asked: defaultdict[str, dict[str, Puzzle]] = defaultdict(dict)
    for digest, body in old.snapshots.items():
        puzzle = encoding.decode_once(body)
        asked[folded(puzzle.id)][digest] = puzzle
    old_stories, new_stories = _stories(old.content.source), _stories(new.source)
    corrections, corrected = [], []
    for id_, story in after.items():
        on_offer = _by_digest(old.upload.quiz, before[id_]) if id_ in before else {}
        versions = (_AllVariants(stories.pop(id_, None)) for stories in (old_stories, new_stories))
        found = list(_corrections(story.title, on_offer | asked[id_], *versions))
        corrections += found
        if any(each.snapshot in on_offer or id_ not in before for each in found):
            corrected.append(story.title)
    alike = sum(_is_alike(before[id_].variants, after[id_].variants) for id_ in kept)
    is_retitled = folded(old.content.title) != folded(new.title)
    return Changes(
        is_another_quiz=is_retitled or 2 * alike <= len(before),
        added=[story.title for id_, story in after.items() if id_ not in before],
        removed=[story.title for id_, story in before.items() if id_ not in after],
        corrected=corrected,
        corrections=corrections,
        new_ids={id_ for id_ in after if id_ not in before and not asked[id_]},
    )


def _stories(source: str) -> dict[str, Story]:
    with suppress(QuizError):  # An earlier release may have accepted what this one refuses.
        quiz, _ = load("upload", source.encode(), thorough=False)
        return {folded(story.id): story for story in quiz.stories}
    return {}


def _by_digest(quiz: str, story: StoredStory) -> dict[str, Puzzle]:
    """A story's variants, under the digests that they would have if they were asked now."""
    puzzles = map(encoding.decode_once, story.variants.split("\n"))
    return {encoding.digest(quiz, encoding.encode(puzzle)): puzzle for puzzle in puzzles}


def _corrections(
    title: str, puzzles: Mapping[str, Puzzle], old: _AllVariants, new: _AllVariants
) -> Iterator[Correction]:
    """Those of the puzzles whose answer has changed, or whose story has other numbers."""
    for digest, was in puzzles.items():
        now = new.counterpart(was, old.values_of(was))
        if now and not now.is_marked_like(was) and now.steps == was.steps:
            yield Correction(digest, title, _wording(now) != _wording(was), encoding.encode(now))
        elif not now or not now.is_marked_like(was) or _numbers(now) != _numbers(was):
            yield Correction(digest, title, reworded=True, corrected=None)


def _wording(puzzle: Puzzle) -> Words:
    """What a student reads before guessing."""
    clues, move = (clue.story or "" for clue in puzzle.clues), puzzle.move
    return puzzle.story, *clues, puzzle.question, *(move.words if move else ())


def _numbers(puzzle: Puzzle) -> set[str]:
    return set(_NUMBER.findall(" ".join(_wording(puzzle))))


def _is_alike(*stored_variants: str) -> bool:
    """Whether two stories share most of their words. Quizzes made from the starter share ids."""
    puzzles = (encoding.decode_once(variants.partition("\n")[0]) for variants in stored_variants)
    old, new = (set(folded(" ".join(_wording(puzzle))).split()) for puzzle in puzzles)
    return 2 * len(old & new) > len(old | new)
