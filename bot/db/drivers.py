"""The way past SQLAlchemy, for the few things that only the database's own driver can do."""

from typing import Any

from sqlalchemy import Connection


def driver(db: Connection) -> Any:  # noqa: ANN401
    """The sqlite3 or psycopg connection underneath."""
    return db.connection.driver_connection
