"""Background jobs: counted tries, bounded memory, and live play going first."""

import asyncio
from unittest.mock import AsyncMock, create_autospec

from sqlalchemy import select

from bot.db.tables.outbox import outbox
from bot.features.stats import handlers as stats
from bot.runtime.outbound.photo_cache import GROUP_DRAW_SECONDS
from bot.runtime.outbound.relay import JOBS_AT_ONCE
from bot.runtime.routing.router import Router
from bot.ui import notices
from tests.harness.scenes import reach_taxi, taxi_quiz


async def test_a_job_that_was_running_at_two_crashes_is_dropped_with_its_copies(stage, ann):
    stage.tolerated.append("Dropped a job")
    held = stage.sandbox.inject("hold_before", "getFile", rate=1)
    upload = ann.person.upload("street.yaml", taxi_quiz().encode())
    stage.sandbox.push({"message": upload.json()})
    for crashes in (1, 2):
        await stage.sandbox.until(lambda n=crashes: held.hits == n and not stage.sandbox.pending)
        await stage.stop()
        await stage.start(wait=False)
    await stage.settles()
    assert [m.text for m in ann.chat.messages if m.from_bot] == [str(notices.SORRY)] * 2
    assert (held.hits, await stage.rows(select(outbox))) == (2, [])


async def test_two_stops_drop_few_of_the_light_jobs_that_were_waiting(stage, monkeypatch):
    stage.tolerated.append("Dropped a job")
    players, started = [stage.player(f"P{each}") for each in range(8)], asyncio.Queue()

    async def hang(*_):
        started.put_nowait(None)
        await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(stage.deps.chart_process, "run", hang)
        for player in players:
            player.person.say("/solve 1% 90% 9%")
        for _ in players:
            await started.get()
        await stage.stop()
        await stage.start(wait=False)
        for _ in range(JOBS_AT_ONCE):
            await started.get()
        await stage.stop()
    await stage.start()
    assert sum("9.2%" not in player.sees for player in players) == JOBS_AT_ONCE


async def test_a_job_survives_one_crash(stage, ann):
    held = stage.sandbox.inject("hold_before", "getFile")
    ann.person.upload("street.yaml", taxi_quiz().encode())
    await stage.sandbox.until(lambda: held.hits)
    await stage.restart()
    assert "Street" in ann.sees


async def test_few_jobs_of_a_kind_run_at_once_and_other_kinds_go_past_them(stage, ann):
    held = stage.sandbox.inject("hold_before", "getFile", rate=1)
    teachers = [stage.player(f"Teacher {number}") for number in range(JOBS_AT_ONCE + 2)]
    for teacher in teachers:
        teacher.person.upload("street.yaml", taxi_quiz().encode())
    ann.person.say("/stats")
    await stage.sandbox.until(lambda: ann.chat.last, 60)
    assert held.hits == JOBS_AT_ONCE
    held.release()
    await stage.settles()
    assert all("Street" in teacher.sees for teacher in teachers)


async def test_a_long_history_is_reported_alike_but_is_no_light_job(stage, ann, monkeypatch):
    async def report():
        summary = (await ann.says("/stats")).text
        await ann.taps("Details")
        return summary, ann.sees

    await reach_taxi(ann)
    await ann.taps("80%")
    spy, reports = create_autospec(Router.run_job, side_effect=Router.run_job), []
    monkeypatch.setattr(Router, "run_job", spy)
    for answers in (2, 1):
        monkeypatch.setattr(stats, "SHORT_HISTORY", answers)
        reports.append(await report())
    kinds = [stage.app.features.codec.kind_of(call.args[1].payload) for call in spy.call_args_list]
    assert [kind.is_light for kind in kinds] == [True, True, False, False]
    assert reports[0] == reports[1]
    assert len(set(reports[0])) == 2


async def test_one_jobs_results_are_sent_before_the_next_job_runs(stage, ann):
    stage.sandbox.inject(429, "sendDocument", retry_after=60)
    for _ in range(5):
        ann.person.say("/export")
    await stage.settles()
    waiting = [row.call for row in await stage.rows(select(outbox))]
    assert sum("baserate.json" in call and '"file"' in call for call in waiting) == 1
    await stage.passes(70, step=5)
    assert sum(m.document.name == "baserate.json" for m in ann.chat.messages if m.document) == 5


async def test_only_a_groups_picture_is_urgent(stage, ann, monkeypatch):
    group, chart_process = await stage.group(ann), stage.deps.chart_process
    monkeypatch.setattr(chart_process, "submit", submit := AsyncMock(wraps=chart_process.submit))
    await reach_taxi(ann)
    await ann.taps("80%")
    await ann.taps("Why?")
    assert any(message.photo for message in ann.chat.messages)
    assert not any(call.kwargs["urgent"] for call in submit.call_args_list)
    await ann.says("/quiz classics 1", group)
    await ann.taps("40%", chat=group)
    await stage.passes(60)
    assert submit.call_args.kwargs["urgent"]


async def test_a_groups_reveal_goes_without_a_picture_that_is_late(stage, ann, monkeypatch):
    async def hang(*_, **__):
        await stage.clock.sleep(3600)

    group = await stage.group(ann)
    monkeypatch.setattr(stage.deps.chart_process, "submit", hang)
    question = await ann.says("/quiz classics 1", group)
    await ann.taps("40%", chat=group)
    await stage.passes(60)
    assert group.last is question
    await stage.passes(GROUP_DRAW_SECONDS)
    reveal = next(message for message in group.messages if "The answer is" in message.text)
    assert not reveal.photo
