"""Bringing a database up to this release's schema."""

from contextlib import closing
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, column, func, inspect, select, table

from bot import logs
from bot.child import Child
from bot.core import bundled
from bot.core.errors import CannotRunError
from bot.db import engines, locks, schema

if TYPE_CHECKING:
    from alembic.config import Config

_LOCK = 0x62617365_0001
_VERSION = table("alembic_version", column("version_num"))


class DueError(Exception):
    """The database cannot be served until it has been migrated."""


def lock(db: Connection) -> None:
    """Makes workers that start together take turns, for as long as this transaction needs."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL statement_timeout = 0")
        db.exec_driver_sql("SET LOCAL lock_timeout = 0")
        db.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def upgrade(db: Connection) -> None:
    """Migrates in the caller's transaction, so that it happens whole or not at all."""
    if is_due(db):
        from alembic import command

        command.upgrade(_config(db), "head")


def upgrade_in_child(url: URL, *, shared: bool) -> None:
    """Locks and migrates in a child process, as Alembic would hold 11 MB in this one for good."""
    with closing(Child()) as child:
        try:
            child.call(partial(_lock_and_upgrade, url, shared=shared))
        except ChildProcessError:
            raise CannotRunError(
                "The process that migrates the database died, perhaps for want of memory. "
                "A migration happens whole or not at all, so it is safe to start again."
            ) from None


def is_due(db: Connection) -> bool:
    """Whether the schema is behind. It only reads, and raises for a database that cannot serve."""
    if db.dialect.name == "postgresql":
        _require_unicode(db)
    # Each file's name starts with its revision, so Alembic need not be loaded.
    known = [path.name[:4] for path in bundled.folder("alembic").glob("versions/[0-9]*.py")]
    current = db.scalar(select(_VERSION)) if inspect(db).has_table(_VERSION.name) else None
    if current and current not in known:
        raise CannotRunError(
            "The database comes from a newer release of Baserate, or from another program, so it "
            "was left untouched. Upgrade Baserate, or check DATABASE_URL."
        )
    return current != max(known)


def _lock_and_upgrade(url: URL, *, shared: bool) -> None:
    logs.install()
    logs.hide([url.password or ""])
    # On a slow host, loading these inside the transaction could pass its limit on idling.
    import_module("alembic.command")
    schema.whole()
    with locks.connection(engines.engine(url), shared=shared) as db, db.begin():
        lock(db)
        upgrade(db)


def _config(db: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(bundled.folder("alembic")).replace("%", "%%"))
    return config


def _require_unicode(db: Connection) -> None:
    encoding = db.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII"):  # The second stores any bytes.
        raise CannotRunError(
            f"The database's encoding is {encoding}, which cannot hold every name. "
            "Create one with ENCODING 'UTF8'."
        )
