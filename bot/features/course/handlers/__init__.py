"""The course's commands, buttons and timer."""

from bot.attempts.modes import ModeRules
from bot.attempts.payloads import WorkThrough
from bot.attempts.store.attempts import Mode
from bot.core.i18n import tr_lazy
from bot.features.contracts.coaching import AskReview, OpenRecheck, OpenRemedy
from bot.features.course.handlers import coaching, opening, steps
from bot.features.course.views.payloads import (
    NextStep,
    OpenPart,
    Pick,
    RemindMe,
    SkipCheck,
    TypeAnswer,
)
from bot.runtime.routing.feature import Command, Feature
from bot.ui.buttons import Learn

FEATURE = Feature(
    commands={
        "learn": Command(
            opening.show_contents, tr_lazy("A course of short lessons"), is_independent=True
        )
    },
    taps={
        Learn: opening.show_contents,
        OpenPart: opening.open_part,
        SkipCheck: opening.skip_check,
        OpenRemedy: opening.open_remedy,
        OpenRecheck: opening.open_recheck,
        WorkThrough: opening.work_through,
        TypeAnswer: steps.show_answer,
        Pick: steps.pick,
        NextStep: steps.next_step,
        AskReview: coaching.ask_review,
        RemindMe: coaching.set_reminder,
    },
    replies=dict.fromkeys((TypeAnswer, Pick, NextStep), steps.read_answer),
    provides=[
        ModeRules(Mode.LESSON, steps.attempt_view, resume=steps.resume_button),
        ModeRules(Mode.COACHING, coaching.attempt_view),
        coaching.COACH,
    ],
    timers=[coaching.send_reminders],
)
