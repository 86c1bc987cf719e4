"""Puts a new version of a quiz in place, for its author and then for each colleague."""

from sqlalchemy import Connection

from bot.features.teaching.service import uploading
from bot.features.teaching.service.upload_comparison import Changes, compare
from bot.features.teaching.store import assignments, colleagues, uploads
from bot.features.teaching.store.records import StoredVersion, Upload
from bot.features.teaching.views import colleagues as views
from bot.features.teaching.views.marks import Review
from bot.quiz.encoding import Content
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Context
from bot.runtime.routing.feature import Feature
from bot.runtime.routing.jobs import Finish, JobContext, sending
from bot.ui.payloads import Payload


class UpdateCopy(Payload, code="uu"):
    upload: int


def follow_up(ctx: Context, upload: Upload, changes: Changes) -> None:
    """Queues what follows a replacement: questions about marks, and colleagues' copies."""
    teacher = Address(upload.author_id)
    for assignment in assignments.of_upload(ctx.db, upload.id) if changes.corrections else ():
        ctx.enqueue(teacher, Review(assignment.id))
    for copy in colleagues.matching(ctx.db, original_id=upload.id):
        ctx.enqueue(teacher, UpdateCopy(copy.upload_id))


async def update_copy(job: JobContext, to: Address, payload: UpdateCopy) -> Finish:
    def both(db: Connection) -> tuple[Upload | None, Upload | None]:
        shared = colleagues.get(db, payload.upload)
        original = uploads.get(db, shared.original_id) if shared and shared.original_id else None
        return uploads.get(db, payload.upload), original

    def read(db: Connection) -> tuple[StoredVersion | None, Upload | None, Content | None]:
        copy, original = both(db)
        new = uploads.content(db, original) if original else None
        return uploads.stored_version(db, copy), original, new

    old, original, new = await job.database.run(read)
    if not (old and new) or old.content == new:
        return sending()
    changes = await job.upload_process.run(compare, old, new)

    def finish(ctx: ChatContext) -> None:
        if both(ctx.db) != (old.upload, original):
            ctx.enqueue(to, payload)
            return
        copy = uploading.replace(ctx.db, old.upload, new, changes, ctx.now)
        if changes.added or changes.removed or changes.corrected:
            with ctx.chat(Address(copy.author_id)) as colleague:
                colleague.reply(views.updated(copy))
        follow_up(ctx, copy, changes)

    return finish


FEATURE = Feature(jobs={UpdateCopy: update_copy})
