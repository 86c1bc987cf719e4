import asyncio
import sqlite3
import threading
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import event, inspect, select, text

from benchmarks.harness import database_kinds, new_database
from bot.core import bundled
from bot.core.clock import Clock
from bot.core.errors import CannotRunError
from bot.db import backups, engines, migrations, schema
from bot.db.database import Database
from bot.db.tables import players, rate_limits
from bot.db.tables.rate_limits import Rate


async def test_the_migrations_build_exactly_the_tables_in_the_code(stage):
    def differences(db):
        return compare_metadata(MigrationContext.configure(db), schema.whole())

    assert await stage.app.database.run(differences) == []


async def test_commits_are_durable(stage):
    is_sqlite = stage.database_url.startswith("sqlite")
    query, expected = ("PRAGMA synchronous", 2) if is_sqlite else ("SHOW synchronous_commit", "on")
    assert await stage.rows(text(query)) == [(expected,)]


async def test_waiting_work_shares_a_commit_and_a_failure_is_its_own(stage):
    database, gate = stage.app.database, threading.Event()

    def add(id_):
        return database.run(lambda db: (players.upsert(db, {id_: "P"}, 0), 1 / (id_ - 3)))

    stalled, before = database.run(lambda _: gate.wait()), database.commits
    work = [add(id_) for id_ in range(1, 101)]
    gate.set()
    results = await asyncio.gather(stalled, *work, return_exceptions=True)
    assert [type(result) for result in results if isinstance(result, Exception)] == [
        ZeroDivisionError
    ]
    assert database.commits - before < 10
    stored = await stage.rows(select(players.players.c.id).order_by("id"))
    assert stored == [(id_,) for id_ in range(1, 101) if id_ != 3]


async def test_work_that_arrives_during_begin_joins_that_transaction(stage):
    database, has_begun, gate = stage.app.database, threading.Event(), threading.Event()

    def slow_begin(_db):
        has_begun.set()
        gate.wait()

    def take(_db, items):
        return items

    await database.run(lambda db: event.listen(db, "begin", slow_begin))
    first = database.together(take, 1)
    await asyncio.to_thread(has_begun.wait)
    second = database.together(take, 2)
    gate.set()
    assert await asyncio.gather(first, second) == [[1, 2], None]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_play_resumes_after_the_connection_is_cut(stage, ann):
    stage.tolerated.append("database is unavailable")
    [(pid,)] = await stage.rows(text("SELECT pg_backend_pid()"))
    with engines.engine(engines.parse(stage.database_url)).begin() as db:
        db.execute(text("SELECT pg_terminate_backend(:pid)"), {"pid": pid})
    assert "1 of 5" in (await ann.says("/play")).text
    assert stage.app.database.back_at


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_database_from_a_newer_release_is_refused_untouched(stage):
    await stage.app.database.run(
        lambda db: db.execute(text("UPDATE alembic_version SET version_num='z'"))
    )
    await stage.stop()
    file = engines.sqlite_file(engines.parse(stage.database_url))
    before = file.read_bytes()
    with pytest.raises(CannotRunError, match="newer release"):
        await stage.start()
    assert file.read_bytes() == before


@pytest.mark.parametrize("kind", database_kinds())
async def test_a_migration_that_fails_names_its_cause_and_changes_nothing(kind):
    with new_database(kind) as address:
        engine = engines.engine(url := engines.parse(address))
        with engine.begin() as db:
            db.execute(text("CREATE TABLE uploads (name TEXT)"))
        with pytest.raises(CannotRunError, match=r"Cannot open the .*uploads.* already exists"):
            async with Database(url, Clock(), shared=False).opened():
                pass
        assert inspect(engine).get_table_names() == ["uploads"]


async def test_two_writers_never_book_the_same_moment(stage):
    engine = engines.engine(engines.parse(stage.database_url))

    def book():
        with engine.begin() as db:
            return rate_limits.reserve(db, "race", Rate(1, 10), 2e9)

    moments = await asyncio.gather(*(asyncio.to_thread(book) for _ in range(12)))
    assert sorted(moments) == [2e9 + 10 * n for n in range(12)]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_work_that_passes_the_statement_timeout_fails_alone(stage):
    database, gate, tries = stage.app.database, threading.Event(), []

    def slow(db):
        tries.append(1)
        db.execute(text("SET LOCAL statement_timeout = 10"))
        db.execute(text("SELECT pg_sleep(60)"))

    stalled = database.run(lambda _: gate.wait())
    work = [database.run(slow), *(database.run(lambda _: "done") for _ in range(30))]
    gate.set()
    failure, *results = await asyncio.gather(*work, return_exceptions=True)
    await stalled
    assert "statement timeout" in str(failure)
    assert (results, len(tries), database.back_at) == (["done"] * 30, 2, 0)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("mishap", ["deleted", "moved over", "copied over"])
async def test_a_file_that_is_deleted_or_replaced_is_a_fault(stage, tmp_path, mishap):
    stage.tolerated.append("deleted or replaced")
    live, backup = tmp_path / "test.db", tmp_path / "backup.db"
    backups.back_up(live, backup)
    assert stage.app.database.fault() is None
    if mishap == "deleted":
        live.unlink()
    elif mishap == "moved over":
        backup.replace(live)
    else:
        live.write_bytes(backup.read_bytes())
    assert stage.app.database.fault() == "the database file was deleted or replaced"


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(CannotRunError, match=r"needs SQLite 3\.35"):
        engines.engine(engines.parse("sqlite:///bot.db"))


def test_a_database_that_cannot_hold_every_name_is_refused(postgres_url):
    url = engines.parse(postgres_url)
    latin = url.set(database=f"{url.database}_latin")
    with engines.engine(url).connect().execution_options(isolation_level="AUTOCOMMIT") as server:
        options = "TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'"
        server.exec_driver_sql(f"CREATE DATABASE {latin.database} {options}")
        try:
            with engines.engine(latin).begin() as db, pytest.raises(CannotRunError, match="LATIN1"):
                migrations.upgrade(db)
        finally:
            server.exec_driver_sql(f"DROP DATABASE {latin.database} WITH (FORCE)")


def test_migrations_are_named_in_order_for_their_revisions():
    scripts = list(ScriptDirectory(bundled.folder("alembic")).walk_revisions())
    names = sorted((Path(script.path).name[:4] for script in scripts), reverse=True)
    assert [script.revision for script in scripts] == names
