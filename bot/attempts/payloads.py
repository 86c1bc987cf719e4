"""The buttons of a puzzle in a private chat."""

from fractions import Fraction

from bot.ui.payloads import Payload


class GuessKey(Payload, code="g"):
    """A key of the keypad. It also stands for the question that a typed guess answers."""

    is_question = True
    is_urgent = True
    is_independent = True
    attempt: int
    step: int
    value: Fraction


class Confirm(GuessKey, code="gc"):
    """A typed guess, offered back because its meaning or its puzzle was in doubt."""

    is_question = False


class Choose(Payload, code="m"):
    """An option of a move. It also stands for the question that a typed choice answers."""

    is_question = True
    is_urgent = True
    is_independent = True
    attempt: int
    place: int
    """Where the option is shown, which says nothing of where its author wrote it."""


class Reopen(Payload, code="go"):
    is_independent = True
    attempt: int


class Why(Payload, code="w"):
    is_independent = True
    attempt: int


class WorkThrough(Payload, code="wt"):
    is_independent = True
    attempt: int


class Challenge(Payload, code="ch"):
    is_independent = True
    attempt: int
