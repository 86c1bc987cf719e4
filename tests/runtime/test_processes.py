import asyncio
import os
import pickle
import signal
import subprocess
import sys
from contextlib import closing
from fractions import Fraction
from functools import partial

import pytest

from bot import child, logs, memory
from bot.cli import serve
from bot.runtime.processes import BackgroundProcess


async def test_work_past_the_time_limit_is_killed_and_the_next_job_runs():
    with closing(BackgroundProcess(1)) as background:
        first = await background.run(os.getpid)
        with pytest.raises(TimeoutError):
            await background.run(exec, "while True: pass")
        assert await background.run(os.getpid) != first


async def test_a_process_that_was_killed_is_replaced():
    with closing(BackgroundProcess(60)) as background:
        os.kill(await background.run(os.getpid), signal.SIGTERM)
        assert await background.run(pow, 2, 5) == 32


async def test_a_frozen_process_is_killed_without_waiting_for_it():
    with closing(BackgroundProcess(1)) as background:
        os.kill(first := await background.run(os.getpid), signal.SIGSTOP)
        with pytest.raises(TimeoutError):
            await background.run(os.getpid)
        assert await background.run(os.getpid) != first


async def test_a_job_that_kills_its_process_twice_fails_alone():
    with closing(BackgroundProcess(60)) as background:
        with pytest.raises(ChildProcessError):
            await background.run(exec, "import os; os._exit(1)")
        assert await background.run(pow, 2, 5) == 32


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit")
async def test_work_past_the_memory_limit_fails_alone():
    with closing(BackgroundProcess(60)) as background:
        with pytest.raises(MemoryError):
            await background.run(bytes, memory.CHILD_LIMIT)
        assert await background.run(pow, 2, 5) == 32


async def test_an_urgent_job_goes_ahead_of_those_waiting_and_a_cancelled_one_leaves():
    finished = []

    async def run(name):
        finished.append(await background.submit(name.title, urgent=name == "urgent"))

    with closing(BackgroundProcess(60)) as background:
        names = ["running", "second", "cancelled", "third", "urgent"]
        tasks = {name: asyncio.create_task(run(name)) for name in names}
        asyncio.get_running_loop().call_soon(tasks["cancelled"].cancel)
        await asyncio.wait(tasks.values())
    assert finished == ["Running", "Urgent", "Second", "Third"]


async def test_a_flood_of_one_function_does_not_hold_up_another():
    finished = []

    async def run(work):
        finished.append(await background.run(work, "Ann"))

    with closing(BackgroundProcess(60)) as background:
        await asyncio.gather(*map(run, [str.upper] * 4 + [str.lower]))
    assert finished == ["ANN", "ann", "ANN", "ANN", "ANN"]


async def test_a_chart_process_that_dies_warming_up_stops_nothing(monkeypatch, caplog):
    monkeypatch.setattr(serve, "calibrate", sys.exit)
    with closing(BackgroundProcess(60)) as background:
        await serve._warm_up(background)  # noqa: SLF001
    assert "did not warm up" in caplog.text


async def test_printing_or_an_unpicklable_result_does_not_upset_the_next_job():
    with closing(BackgroundProcess(60)) as background:
        first = await background.run(os.getpid)
        await background.run(os.write, 1, b"\n")
        with pytest.raises(TypeError, match="pickle"):
            await background.run(memoryview, b"")
        assert await background.run(os.getpid) == first


async def test_the_log_shows_where_a_child_failed_but_not_what_it_quoted():
    typed = "what Ann typed"
    with (
        closing(BackgroundProcess(60)) as background,
        pytest.raises(ValueError, match=typed) as bad,
    ):
        await background.run(Fraction, typed)
    logged = logs.Formatter().formatException((bad.type, bad.value, bad.tb))
    assert "fractions.py" in logged
    assert "Ann" not in logged


def test_a_busy_child_ends_when_its_parent_has_gone():
    with subprocess.Popen([sys.executable, "-m", child.__name__], stdin=subprocess.PIPE) as process:
        pickle.dump(pickle.dumps(partial(exec, "while True: pass")), process.stdin)
        process.stdin.close()
        try:
            assert process.wait(30) == 0
        finally:
            process.kill()
