"""The payloads of the course's buttons."""

from bot.ui.payloads import Payload


class OpenPart(Payload, code="lo"):
    is_independent = True
    part: str


class SkipCheck(Payload, code="lk"):
    is_independent = True


class RemindMe(Payload, code="lr"):
    is_independent = True
    is_wanted: bool


class AtStep(Payload):
    """Valid only while the learner is at the step that it was made for."""

    is_question = True
    is_independent = True
    part: str
    ticket: int


class TypeAnswer(AtStep, code="la"):
    """As a button, asks to be shown the answer. As the chat's question, takes a typed one."""


class Pick(AtStep, code="lp"):
    options: str
    """The ids of any wrong options already tried, then this one's, with spaces between."""


class NextStep(AtStep, code="ln"):
    pass
