"""Many people playing alone at once, with a stopwatch on each tap."""

import asyncio
import re
import time
from collections.abc import Sequence
from functools import cache
from random import Random

from bot.quiz.library import Library
from bot.sandbox import Call, Message, Person, Sandbox

_EARLY_CLUE = re.compile(r"Clue (\d+) of (?!\1\.)\d+\.")
READING_SECONDS = 1.05
"""A guess any sooner after a new clue is taken for a double tap."""


class Crowd:
    def __init__(self, sandbox: Sandbox, ids: Sequence[int], seed: int = 0) -> None:
        self.sandbox = sandbox
        self.people = [sandbox.person(f"Player {id_}", id_) for id_ in ids]
        self._rng = Random(seed)
        self._tapped_at: dict[int, float] = {}
        self._waits: list[float] = []
        sandbox.observers.append(self._observe)

    async def open_puzzles(self) -> None:
        """Leaves everyone one tap from an answer."""
        expected = self.sandbox.calls["sendMessage"] + len(self.people)
        for person in self.people:
            person.say("/play")
        await self.sandbox.until(lambda: self.sandbox.calls["sendMessage"] >= expected, 120)
        while early := [p for p in self.people if _has_more_to_ask(p.chat.last)]:
            await self.tap(early)
            await asyncio.sleep(READING_SECONDS)

    async def tap(self, people: Sequence[Person], per_second: float | None = None) -> list[float]:
        """Taps all at once or at a rate, and returns each wait for the edit, in seconds."""
        self._waits = []
        toasts = self.sandbox.calls["answerCallbackQuery"] + len(people)
        due = time.perf_counter()
        for person in people:
            if per_second:
                due += self._rng.expovariate(per_second)
                await asyncio.sleep(due - time.perf_counter())
            self._tapped_at[person.id] = time.perf_counter()
            person.tap(self._rng.choice(person.chat.last.labels))
        await self.sandbox.until(
            lambda: not self._tapped_at and self.sandbox.calls["answerCallbackQuery"] >= toasts, 120
        )
        return self._waits

    def _observe(self, call: Call) -> None:
        if call.method == "editMessageText" and self._tapped_at:
            tapped_at = self._tapped_at.pop(call.params.integer("chat_id"))
            self._waits.append(time.perf_counter() - tapped_at)


def _has_more_to_ask(question: Message) -> bool:
    """Whether a tap would bring another clue, or the other half of a move, and no answer."""
    chooses_first = _moves().get(question.text.partition(" · ")[0])
    is_first_half = chooses_first is not None and chooses_first != ("50%" in question.labels)
    return is_first_half or bool(_EARLY_CLUE.search(question.text))


@cache
def _moves() -> dict[str | None, bool]:
    """The title of each built-in story with a move, and whether its choice comes first."""
    quizzes = Library.load(None).quizzes.values()
    puzzles = (story.variants[0] for quiz in quizzes for story in quiz.stories)
    return {puzzle.title: puzzle.chooses_first for puzzle in puzzles if puzzle.move}
