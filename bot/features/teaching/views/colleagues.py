"""The link that lets colleagues run a quiz, and what each side is told."""

from collections.abc import Sequence

from bot.core.i18n import tr, tr_lazy
from bot.features.teaching.service.sharing import LINK_PREFIX
from bot.features.teaching.store.records import Upload
from bot.features.teaching.views.my_quizzes import OpenSharing, OpenUpload
from bot.features.teaching.views.uploading import explained
from bot.ui import html
from bot.ui.buttons import button, link, share
from bot.ui.payloads import Payload
from bot.ui.view import View

STOPPED = tr_lazy("Stopped. The link no longer works.")


class AskToStop(Payload, code="ua"):
    upload: int


class StopSharing(Payload, code="ux"):
    upload: int
    asked_at: int


def invitation(upload: Upload, code: str, names: Sequence[str], bot: str) -> View:
    address = link(bot, LINK_PREFIX + code)
    text = html.paragraphs(
        html.lines(html.tr("Let a colleague run <b>{title}</b>:", title=upload.title), address),
        tr(
            "Whoever opens this link sees the answers, and can start the quiz in a group or "
            "assign it to their own class. Only you can change it. Neither of you sees the "
            "other's students."
        ),
        tr("Once they have set it, their copy stays, even if you delete yours or send /forget."),
        html.tr("Shared with: {names}", names=html.series(*map(html.name, names)))
        if names
        else None,
    )
    stop = button(tr("Stop sharing"), AskToStop(upload.id))
    back = button(tr("‹ Back"), OpenUpload(upload.id))
    return View(text, ((share(tr("Send the link"), address, upload.title),), (back, stop)))


def confirm_stop(upload: Upload, now: float) -> View:
    text = html.tr(
        "Stop sharing <b>{title}</b>?\nThe link will stop working, and your colleagues will not "
        "be able to set it again. Work that their students have started carries on.",
        title=upload.title,
    )
    stop = button(tr("Yes, stop sharing"), StopSharing(upload.id, int(now)), "danger")
    return View(text, ((button(tr("Keep sharing"), OpenSharing(upload.id)), stop),))


def welcome() -> View:
    text = html.tr("You can now run this quiz. Its author sees your name, but not your students.")
    return View(text)


def joined(upload: Upload, name: str) -> View:
    text = html.tr("{name} can now run <b>{title}</b>.", name=html.name(name), title=upload.title)
    return View(text, ((button(tr("Colleagues"), OpenSharing(upload.id)),),))


def expired() -> View:
    return explained(html.tr("That link no longer works. Ask the quiz's author for a new one."))


def updated(copy: Upload) -> View:
    text = html.tr("Its author has changed the puzzles in <b>{title}</b>.", title=copy.title)
    return View(text, ((button(tr("Open the quiz"), OpenUpload(copy.id)),),))
