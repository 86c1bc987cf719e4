"""Which updates of a batch may be handled side by side, and which must keep their order."""

from collections.abc import Sequence
from typing import NamedTuple

from telegram import Update, User

from bot.runtime.routing.arrivals import Tap, Tapper
from bot.runtime.routing.messages import Route
from bot.runtime.routing.questions import Questions
from bot.ui.payloads import Payload

Person = User | Tapper


class Incoming(NamedTuple):
    """An update, with its button unpacked or its message routed."""

    event: Tap | Update
    at: float
    payload: Payload | None
    route: Route | None
    person: Person | None
    """Who is to be recorded as a player."""


def split(
    updates: Sequence[Incoming], questions: Questions
) -> tuple[list[Incoming], list[Incoming]]:
    """Separates the independent updates that are their sender's first from the rest.

    They may overtake other people's updates, as nobody has seen the effects of those yet.
    """
    typists = [u.person.id for u in updates if u.person and u.route and u.route.takes_question]
    asked = questions.of_players(typists) if len(typists) > 1 else {}
    independent: list[Incoming] = []
    rest: list[Incoming] = []
    senders = set()
    for each in updates:
        sender = _sender(each.event)
        action = each.payload or each.route
        if sender and each.route and each.route.takes_question:
            action = asked.get(sender)
        may_go_first = action and action.is_independent and sender not in senders
        (independent if may_go_first else rest).append(each)
        senders.add(sender)
    return independent, rest


def _sender(event: Tap | Update) -> int | None:
    user = event.from_user if isinstance(event, Tap) else event.effective_user
    return user.id if user else None
