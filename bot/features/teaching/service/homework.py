"""A student's way through homework: their ID, their puzzles and their answers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import Connection

from bot.attempts import service as asking
from bot.attempts.store import attempts
from bot.attempts.store.attempts import Attempt, Mode
from bot.core import guesses
from bot.core.words import ascii_digits
from bot.features.teaching.service import my_quizzes
from bot.features.teaching.store import assignments, enrolments, members, uploads
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.enrolments import Enrolment, Submission
from bot.features.teaching.store.uploads import Heading
from bot.quiz.library import Library
from bot.quiz.model import Puzzle
from bot.quiz.nodes import folded

LONGEST_ID = 40
MOST_OPEN = 30
"""How many of a student's open assignments are searched for work that is due."""


@dataclass(frozen=True)
class StudentProgress:
    """The puzzles done and left, matched by id so that progress survives a new file."""

    assignment: Assignment
    student: Enrolment
    done: list[tuple[Heading, Submission]]
    left: list[tuple[Heading, Submission | None]]

    @property
    def length(self) -> int:
        return len(self.done) + len(self.left)

    @property
    def needs_id(self) -> bool:
        return self.assignment.asks_id and self.student.taking_part and not self.student.student_id


def progress(db: Connection, assignment: Assignment, student: Enrolment) -> StudentProgress:
    attempted = enrolments.work(db, assignment.id, student.player_id)
    answers_last = sorted(attempted, key=lambda each: each.guess is not None)
    work = {folded(each.puzzle): each for each in answers_last}
    found = StudentProgress(assignment, student, [], [])
    for heading in assignments.headings(db, assignment):
        if (begun := work.get(folded(heading.puzzle))) and begun.guess is not None:
            found.done.append((heading, begun))
        else:
            found.left.append((heading, begun))
    return found


def due(db: Connection, player: int, now: float) -> Iterator[StudentProgress]:
    """A student's unfinished work in the classes that they have joined, the most urgent first."""
    for assignment in assignments.open_to(db, player, MOST_OPEN):
        so_far = progress(db, assignment, Enrolment(player))
        if so_far.left and not assignment.is_over(now):
            yield so_far


def may_start(db: Connection, assignment: Assignment, player: int) -> bool:
    """Whether they have agreed to be seen: by joining its class, or by starting it before."""
    member = members.get(db, assignment.class_id, player)
    if not member or member.is_removed or assignment.is_draft:
        return False
    student = enrolments.enrolment(db, assignment.id, player)
    return bool(member.joined_at or (student and student.taking_part))


def carry_on(
    db: Connection,
    assignment: Assignment,
    student: Enrolment,
    library: Library,
    rng: Random,
    now: float,
) -> Attempt | StudentProgress | None:
    """Finds a student's next puzzle, or else their results. None until they give a wanted ID."""
    if assignment.upload:  # Locks it against being replaced while a puzzle is drawn.
        uploads.get(db, assignment.upload.id)
    if student.waiting and not assignment.withholds:  # They are here before the timer.
        enrolments.release(db, assignment.id, student.player_id)
    so_far = progress(db, assignment, student)
    if assignment.is_over(now):
        return so_far
    if assignment.asks_id and not student.student_id:
        return None
    return _next_attempt(db, so_far, library, rng, now) or so_far


def _next_attempt(
    db: Connection, so_far: StudentProgress, library: Library, rng: Random, now: float
) -> Attempt | None:
    """Asks the first puzzle left. If it is already open, it keeps the numbers that it had."""
    assignment, player = so_far.assignment, so_far.student.player_id
    quiz, held = assignment.quiz, assignment.holds
    for heading, begun in so_far.left:
        if begun and (waiting := attempts.get(db, player, begun.id)):
            return asking.ask_again(db, waiting, now)
        if puzzle := _draw(db, assignment, heading, library, rng):
            place = len(so_far.done) + 1, so_far.length
            attempt = asking.ask(
                db, player, Mode.HOMEWORK, quiz, puzzle, now, place=place, held=held
            )
            enrolments.link(db, assignment.id, player, attempt.id)
            return attempt
    return None


def _draw(
    db: Connection, assignment: Assignment, heading: Heading, library: Library, rng: Random
) -> Puzzle | None:
    """A variant of a puzzle. None if it has left the bot's library since it was assigned."""
    if assignment.upload:
        return my_quizzes.draw(db, assignment.upload, heading.position, rng)
    quiz = library.quizzes.get(assignment.quiz)
    named = (each for each in (quiz.stories if quiz else ()) if each.id == heading.puzzle)
    return next((rng.choice(story.variants) for story in named), None)


def with_own_comparison(db: Connection, assignment: Assignment, attempt: Attempt) -> Attempt:
    """Makes `compare` quote the answer that this student was marked against, or else nothing.

    The other puzzle may since have been corrected or set again, or drawn other numbers for them.
    """
    if not (other := attempt.original.compare):
        return attempt
    own = None
    for each in enrolments.work(db, assignment.id, attempt.player):
        if folded(each.puzzle) == folded(other.id) and each.guess is not None and not each.held:
            own = replace(other, posterior=each.posterior)
    return replace(attempt, original=replace(attempt.original, compare=own))


def is_late(assignment: Assignment, sent_at: float | None) -> bool:
    """Judges a message by its date. A tap has none, so it counts until all timely ones are in."""
    return assignment.closed if sent_at is None else assignment.is_over(sent_at)


def hand_in(
    db: Connection, assignment: Assignment, attempt: Attempt, sent_at: float | None
) -> None:
    """Records an answer. Holding is settled now, as the author may have changed it meanwhile."""
    if attempt.held != assignment.holds:
        attempt.held = assignment.holds
        attempts.change(db, attempt.id, held=attempt.held)
    if sent_at and attempt.answered_at and assignment.is_over(attempt.answered_at):
        attempts.change(db, attempt.id, answered_at=sent_at)  # Or the report calls it late.
    waiting = {"waiting": True} if attempt.held else {}
    enrolments.change(db, assignment.id, attempt.player, taking_part=True, **waiting)


def may_give_id(assignment: Assignment, student: Enrolment, sent_at: float | None) -> bool:
    """Whether an ID is taken now. After closing, a missing one is, but none can be changed."""
    return not is_late(assignment, sent_at) or (student.taking_part and not student.student_id)


def read_id(typed: str) -> str | None:
    """Gives an ID ASCII digits, so that it matches the teacher's list whatever the keyboard."""
    text = ascii_digits("".join(filter(str.isprintable, " ".join(typed.split()))))
    is_id = len(text) <= LONGEST_ID and any(map(str.isalnum, text)) and text[-1] not in "%?٪؟"
    return text if is_id else None


def is_doubtful_change(old: str, new: str) -> bool:
    """Whether a new ID is as likely to be a guess that was meant for a puzzle."""
    is_short = len(new.encode()) <= LONGEST_ID  # It has to fit a button.
    return old != new and is_short and not isinstance(guesses.read_guess(new), guesses.Unreadable)


def save_id(db: Connection, assignment: Assignment, student: Enrolment, id_: str) -> Enrolment:
    enrolments.change(db, assignment.id, student.player_id, taking_part=True)
    members.change(db, assignment.class_id, student.player_id, student_id=id_)
    return student._replace(student_id=id_)
