"""What /forget asks of teaching. It holds a `Context`, so only handlers may import it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.db.stepwise import Rows
from bot.runtime.routing.context import UserContext


@dataclass(frozen=True)
class TeacherRecords:
    """What a teacher may have too much of to erase in one transaction."""

    rows: Callable[[int], Sequence[Rows]]
    """Those that grow with their students' work."""
    erase_some: Callable[[UserContext], bool]
    """If they have many quizzes, erases a few and returns True."""
