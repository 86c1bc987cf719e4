import subprocess
import sys

import pytest

from benchmarks.harness import database_kinds, new_database
from bot.db import schema

HEAVY = {"aiohttp", "bot.sandbox", "numpy", "PIL", "scipy", "telegram", "uharfbuzz"}
OPEN = """
import asyncio, sys, sqlalchemy
from bot.core.clock import Clock
from bot.db import database, engines

async def main():
    async with database.Database(engines.parse({url!r}), Clock(), shared=False).opened() as opened:
        print(*await opened.run(lambda db: sqlalchemy.inspect(db).get_table_names()), *sys.modules)

asyncio.run(main())
"""


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return set(done.stdout.split())


def test_every_table_that_the_bot_declares_is_found_without_importing_the_bot():
    found = run("from bot.db import schema; print(*schema.whole().tables)")
    declared = run("import bot.app; from bot.db import schema; print(*schema.metadata.tables)")
    assert declared <= found == set(schema.whole().tables)


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from bot.db import schema; schema.whole()", HEAVY),
        ("import bot.core.special", {"numpy.f2py.f2py2e", "numpy.random.mtrand", "unittest"}),
        ("import bot.features.solve.views.replies", {"_hashlib", "pydantic_core", "sqlalchemy"}),
        ("import bot.features.teaching.service.draft_checking", {"pydantic_core", "sqlalchemy"}),
        ("import bot.cli.main", HEAVY | {"babel", "pydantic", "sqlalchemy"}),
    ],
)
def test_each_process_imports_nothing_heavy_that_it_can_do_without(code, unwanted):
    assert run(f"{code}; import sys; print(*sys.modules)") & unwanted == set()


@pytest.mark.parametrize("kind", database_kinds())
def test_a_process_that_opens_a_new_database_does_not_keep_alembic(kind):
    with new_database(kind) as url:
        found = run(OPEN.format(url=url))
    assert "outbox" in found
    assert "alembic" not in found
