"""People, by Telegram id."""

from collections.abc import Collection, Mapping

from sqlalchemy import Column, Connection, Table, Text, bindparam, select, update

from bot.db import bulk
from bot.db.schema import Id, Time, Upsert, metadata, personal, reference

DOUBLE_TAP_SECONDS = 1.5

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("joined_at", Time, nullable=False),
    Column("awaiting", Text),
    Column("awaiting_at", Time, nullable=False, server_default="0"),
    Column("last_tap", Text, nullable=False, server_default=""),
    Column("last_tap_at", Time, nullable=False, server_default="0"),
    info=personal("id"),
)

_UPSERT = Upsert(
    lambda insert: (row := insert(players)).on_conflict_do_update(
        index_elements=["id"],
        set_={"name": row.excluded.name},
        where=players.c.name != row.excluded.name,  # The row is locked even if this is false.
    )
)
_IS_PLAYER = players.c.id == bindparam("player")
_UPDATE = update(players).where(_IS_PLAYER)
_AWAITING = select(players.c.awaiting, players.c.awaiting_at).where(_IS_PLAYER)
_ALL_AWAITING = select(players.c.id, players.c.awaiting).where(bulk.among(players.c.id, "ids"))
_RECORD_TAP = _UPDATE.where(
    (players.c.last_tap != bindparam("tap"))
    | ~players.c.last_tap_at.between(bindparam("lately"), bindparam("soon"))
).values(last_tap=bindparam("tap"))


def player_column(name: str = "player_id", *, primary_key: bool = False) -> Column[int]:
    return reference(name, players.c.id, primary_key=primary_key)


def upsert(db: Connection, names: dict[int, str], now: float) -> None:
    """Adds or renames people. Their rows stay locked, which puts each one's actions in order."""
    rows = [{"id": id_, "name": name, "joined_at": now} for id_, name in sorted(names.items())]
    if rows:
        bulk.insert(db, _UPSERT.on(db), rows)


def known(db: Connection, ids: Collection[int]) -> set[int]:
    return set(db.scalars(select(players.c.id).where(players.c.id.in_(ids)))) if ids else set()


def lock(db: Connection, player: int) -> bool:
    """Locks the player's row, as `upsert` does, and returns whether there is one."""
    query = select(players.c.id).where(players.c.id == player).with_for_update(key_share=True)
    return db.scalar(query) is not None


def awaiting(db: Connection, player: int) -> tuple[str | None, float]:
    """The question in the bot's last message to this person, if any, and that message's time."""
    row = db.execute(_AWAITING, {"player": player}).first()
    return (row.awaiting, row.awaiting_at) if row else (None, 0)


def all_awaiting(db: Connection, ids: Collection[int]) -> dict[int, str | None]:
    return dict(db.execute(_ALL_AWAITING, {"ids": ids}).all())


def set_awaiting(db: Connection, questions: Mapping[int, str | None], now: float) -> None:
    """Saves each player's question, or that there is none."""
    if rows := [{"id": p, "awaiting": q, "awaiting_at": now} for p, q in questions.items()]:
        bulk.update(db, players, rows)


def is_double_tap(db: Connection, player: int, tap: str, now: float) -> bool:
    """Whether the tap repeats the player's latest, a moment ago. If not, records it."""
    window = {"lately": now - DOUBLE_TAP_SECONDS, "soon": now + DOUBLE_TAP_SECONDS}
    values = {"player": player, "tap": tap, "last_tap_at": now, **window}
    return not db.execute(_RECORD_TAP, values).rowcount
