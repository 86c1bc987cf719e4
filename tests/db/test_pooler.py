"""PostgreSQL behind PgBouncer in transaction mode, as hosted databases hand it out."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import text

from benchmarks.harness import free_port, new_database
from bot.db import engines, locks
from tests.harness.scenes import reach_taxi
from tests.harness.stage import Stage

pytestmark = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)

CONFIG = """
[databases]
* = host={url.host} port={port} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {listen}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
"""
LOCK_HOLDERS = """
FROM pg_locks WHERE locktype = 'advisory'
AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


@pytest.fixture
async def pooled(dark_stage, database_url, monkeypatch):
    """A running bot whose transactions take turns on several sessions."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pgbouncer is not installed")
    monkeypatch.setattr(locks, "PATIENCE_SECONDS", 0.2)
    url, listen = engines.parse(database_url), free_port()
    password = f"password={url.password}" if url.password else ""
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "pgbouncer.ini")
        config.write_text(  # noqa: ASYNC240
            CONFIG.format(url=url, port=url.port or 5432, password=password, listen=listen)
        )
        as_user = ["--user", "nobody"] if os.geteuid() == 0 else []
        pooler = await asyncio.create_subprocess_exec(
            program, *as_user, config, stderr=asyncio.subprocess.PIPE
        )
        await pooler.stderr.readuntil(b"process up")
    try:
        url = url.set(host="127.0.0.1", port=listen)
        open_sessions(url, 4)
        dark_stage.database_url = url.render_as_string(hide_password=False)
        await dark_stage.start()
        yield dark_stage
    finally:
        await dark_stage.stop()
        pooler.terminate()
        await pooler.communicate()


def open_sessions(url, count):
    with engines.engine(url).begin() as db:
        db.execute(text("SELECT 1"))
        if count > 1:
            open_sessions(url, count - 1)


def query(url, sql):
    with engines.engine(engines.parse(url)).begin() as db:
        return db.execute(text(sql)).all()


async def test_play_works_across_restarts(pooled):
    for name in ("Ann", "Bob", "Cy"):
        player = pooled.player(name)
        taxi = await reach_taxi(player)
        await pooled.restart()
        await player.taps("80%", taxi)
        assert "18/100" in taxi.text


async def test_a_new_database_is_migrated_through_it(pooled):
    with new_database("postgresql") as new:
        url = engines.parse(pooled.database_url).set(database=engines.parse(new).database)
        pooled.database_url = url.render_as_string(hide_password=False)
        await pooled.restart()
        assert "1 of 5" in (await pooled.player("Ann").says("/play")).text
        await pooled.stop()


async def test_a_burst_of_taps_is_pipelined_through_it(pooled):
    players = [pooled.player(f"P{each}") for each in range(20)]
    for player in players:
        player.person.say("/play classics")
    for label in ("70%", "Next", "80%"):
        await pooled.passes(2)
        for player in players:
            player.person.tap(label)
    await pooled.settles()
    assert all("18/100" in player.sees for player in players)


async def test_a_second_poller_is_refused(pooled, database_url):
    for url in (pooled.database_url, database_url):
        with pytest.raises(locks.TakenError):
            await Stage(pooled.sandbox, url, pooled.deps).start()


async def test_a_lost_lock_is_taken_again_before_more_work(pooled, database_url):
    pooled.tolerated.append("database is unavailable")
    query(database_url, f"SELECT pg_terminate_backend(pid, 5000) {LOCK_HOLDERS}")
    assert "1 of 5" in (await pooled.player("Ann").says("/play")).text
    assert len(query(database_url, f"SELECT pid {LOCK_HOLDERS}")) == 1


@pytest.fixture
def impatient(database_url):
    """Gives the database a `statement_timeout`, as many hosts do."""
    url = engines.parse(database_url)
    with engines.engine(url).begin() as db:
        db.execute(text(f"ALTER DATABASE {url.database} SET statement_timeout = '1s'"))
    yield
    with engines.engine(url).begin() as db:
        db.execute(text(f"ALTER DATABASE {url.database} RESET statement_timeout"))


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("way", ["pooled", "direct"])
async def test_a_guess_waits_for_a_lock_whatever_the_statement_timeout(pooled, database_url, way):
    pooled.tolerated.append("database is unavailable")
    if way == "direct":
        pooled.database_url = database_url
        await pooled.restart()
    ann = pooled.player("Ann")
    taxi = await reach_taxi(ann)
    with engines.engine(engines.parse(database_url)).begin() as db:
        db.execute(text("LOCK TABLE attempts"))
        tap = ann.person.tap("80%", taxi)
        while not (tap.answered or pooled.app.database.is_down):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    await pooled.settles()
    assert "18/100" in taxi.text


async def test_the_lock_does_not_hold_back_vacuum(pooled, database_url):
    holders = f"SELECT pid {LOCK_HOLDERS}"
    sql = f"SELECT backend_xmin, backend_xid FROM pg_stat_activity WHERE pid IN ({holders})"
    await pooled.passes(1)
    assert query(database_url, sql) == [(None, None)]
