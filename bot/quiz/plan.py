"""A puzzle as its file states it, ready to be built for any draw of its numbers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import overload

from bot.core.i18n import tr_lazy
from bot.core.inference import Evidence, Problem, UnknownRate, Weights
from bot.core.numbers import percent
from bot.quiz import limits
from bot.quiz.faults import Fault, FaultError, check_count
from bot.quiz.model import Clue, Comparison, Puzzle, Target
from bot.quiz.moves import Move
from bot.quiz.template import Draw, Numbers, Slot, Wording


@dataclass(frozen=True)
class PriorPlan:
    line: int
    slots: tuple[Slot | None, ...]
    """None stands for the rest."""
    head_counts: bool = False

    def build(self, draw: Draw) -> Weights:
        stated = [slot.at(draw) if slot else None for slot in self.slots]
        total = sum((weight for weight in stated if weight), Fraction(0))
        if self.head_counts:
            if not total:
                cause = tr_lazy("Every head count is zero.")
                # NOTE: Follows “Every head count is zero.”
                raise FaultError(self.line, cause, tr_lazy("Count at least one."))
        elif total > 1 or (total < 1 and all(self.slots)):
            cause = tr_lazy("The priors sum to {total}.", total=percent(total))
            whole = percent(Fraction(1))
            fix = tr_lazy("Make them sum to {all}. One may be “{rest}”.", all=whole, rest="rest")
            raise FaultError(self.line, cause, fix)
        return tuple(1 - total if weight is None else weight for weight in stated)


@dataclass(frozen=True)
class CluePlan:
    label: Wording
    opposite: Wording | None = None
    story: Wording | None = None

    def build(self, values: Mapping[str, str]) -> Clue:
        opposite = self.opposite.as_label(values) if self.opposite else None
        story = self.story.fill(values) if self.story else None
        return Clue(self.label.as_label(values), opposite, story)


@dataclass(frozen=True)
class EvidencePlan:
    line: int
    clue: CluePlan
    given: tuple[Slot, ...]
    times: Slot
    seen: bool = True
    is_ratio: bool = False
    target: int | None = None
    """The hypothesis that a test or a ratio is for."""

    def build(self, draw: Draw) -> Evidence:
        given = tuple(slot.at(draw) for slot in self.given)
        return Evidence(given, self.seen, self.times.at(draw).numerator, self.is_ratio)


@dataclass(frozen=True)
class ProblemPlan:
    hypotheses: tuple[Wording, ...]
    prior: PriorPlan
    evidence: tuple[EvidencePlan, ...]
    asked: tuple[int, ...]

    @property
    def slots(self) -> list[Slot]:
        rates = (slot for piece in self.evidence for slot in piece.given)
        return [*filter(None, self.prior.slots), *rates]

    def build(self, draw: Draw) -> Problem:
        evidence = tuple(piece.build(draw) for piece in self.evidence)
        return Problem(self.prior.build(draw), evidence, self.asked)


@dataclass(frozen=True)
class RatePlan:
    line: int
    successes: Slot
    failures: Slot

    @property
    def slots(self) -> list[Slot]:
        return [self.successes, self.failures]

    def build(self, draw: Draw) -> UnknownRate:
        successes, failures = self.successes.at(draw).numerator, self.failures.at(draw).numerator
        cause = tr_lazy("There are too many successes and failures in all.")
        check_count(successes + failures, limits.TRIALS, self.line, cause)
        return UnknownRate(successes, failures)


MathsPlan = ProblemPlan | RatePlan


@dataclass(frozen=True)
class ComparisonPlan:
    id: str
    title: Wording
    maths: MathsPlan

    def build(self, draw: Draw, values: Mapping[str, str]) -> Comparison:
        return Comparison(self.id, self.title.fill(values), self.maths.build(draw).posterior)


@dataclass(frozen=True)
class MovePlan(ABC):
    line: int
    words: tuple[Wording, ...]

    @property
    def maths(self) -> tuple[MathsPlan, ...]:
        """What it has to solve beside the puzzle."""
        return ()

    @abstractmethod
    def build(self, draw: Draw, values: Mapping[str, str], /) -> Move: ...

    @abstractmethod
    def check(self, draw: Draw, values: Mapping[str, str], answer: Fraction, /) -> Fault | None:
        """Raises a `FaultError` if no one option is best for this draw. It may return a warning."""


@dataclass(frozen=True)
class PuzzlePlan:
    id: str
    numbers: Numbers
    maths: MathsPlan
    words: Mapping[str, Wording]
    """The story, the question, and whichever of title, unit, lesson and source it has."""
    stepwise: bool
    compare: ComparisonPlan | None
    move: MovePlan | None
    language: str | None = None

    @property
    def all_maths(self) -> tuple[MathsPlan, ...]:
        return self.maths, *(self.move.maths if self.move else ())

    def targets(self) -> tuple[Target, ...]:
        if not isinstance(self.maths, ProblemPlan):
            return ()
        gaps = self.numbers.gaps
        names = [name.as_label(gaps) for name in self.maths.hypotheses]
        all_alike = len({piece.target for piece in self.maths.evidence}) == 1
        found = (
            Target(
                "" if all_alike and not piece.is_ratio else piece.clue.label.as_label(gaps),
                names[piece.target],
                piece.is_ratio,
            )
            for piece in self.maths.evidence
            if piece.target is not None
        )
        return tuple(dict.fromkeys(found))

    def build(self, draw: Draw, values: Mapping[str, str] | None = None) -> Puzzle:
        values = values or self.numbers.written(draw)
        problem = self.maths if isinstance(self.maths, ProblemPlan) else None
        names, evidence = (problem.hypotheses, problem.evidence) if problem else ((), ())
        return Puzzle(
            id=self.id,
            model=self.maths.build(draw),
            hypotheses=tuple(name.as_label(values) for name in names),
            clues=tuple(piece.clue.build(values) for piece in evidence),
            head_counts=problem is not None and problem.prior.head_counts,
            stepwise=self.stepwise,
            compare=self.compare.build(draw, values) if self.compare else None,
            move=self.move.build(draw, values) if self.move else None,
            language=self.language,
            **{key: wording.fill(values) for key, wording in self.words.items()},
        )


@dataclass(frozen=True)
class Variants(Sequence[Puzzle]):
    """One puzzle for each combination of a plan's numbers, built when first asked for."""

    plan: PuzzlePlan
    _built: dict[int, Puzzle] = field(default_factory=dict, compare=False, repr=False)

    def __len__(self) -> int:
        return self.plan.numbers.combinations

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...
    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        if isinstance(index, slice):
            return [self[position] for position in range(len(self))[index]]
        position = range(len(self))[index]
        if position not in self._built:
            self._built[position] = self.build(position)
        return self._built[position]

    def build(self, position: int) -> Puzzle:
        """Makes a variant without keeping it."""
        return self.plan.build(self.plan.numbers.draw(position))
