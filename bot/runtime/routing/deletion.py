"""Deleting something that may own too many rows for one transaction, such as a large class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.db import stepwise
from bot.db.stepwise import Rows
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Registry, UserContext
from bot.runtime.routing.jobs import Finish, JobContext
from bot.ui import html
from bot.ui.payloads import Payload
from bot.ui.view import View

P = TypeVar("P", bound=Payload)


@dataclass(frozen=True)
class Deletion(Generic[P]):
    """List `job` in the feature's `jobs`, under the payload that confirms the deletion."""

    bulk: Callable[[Registry, int, P], Sequence[Rows]]
    """Given the player, the rows that may be many and that `finish` does not need to read."""
    finish: Callable[[UserContext, P], None]
    """Deletes whatever is left and says so. The thing may have gone in the meantime."""
    delete_some: Callable[[UserContext], bool] = lambda _: False
    """If `finish` would still have too much to do, does some of it and returns True."""

    def start(self, ctx: UserContext, payload: P) -> None:
        """Deletes at once, or in a job if there is much. The caller checks that they may."""
        bulk = self.bulk(ctx.state.features, ctx.player, payload)
        if stepwise.are_many(ctx.db, bulk) or self.delete_some(ctx):
            ctx.show(View(html.tr("Deleting…")))
            ctx.enqueue(ctx.here, payload)
        else:
            self.finish(ctx, payload)

    async def job(self, job: JobContext, to: Address, payload: P) -> Finish:
        await stepwise.remove(job.database, self.bulk(job.features, to.chat, payload))

        def finish(chat: ChatContext) -> None:
            with chat.on_behalf_of(to.chat, to) as ctx:
                if self.delete_some(ctx):
                    ctx.enqueue(to, payload)
                else:
                    self.finish(ctx, payload)

        return finish
