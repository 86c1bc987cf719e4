import pytest

from benchmarks.harness import free_port
from bot.core.errors import CannotRunError
from tests.harness.scenes import reach_taxi
from tests.harness.stage import Stage
from tests.runtime.support import request, webhook

HEADER = "X-Telegram-Bot-Api-Secret-Token"


async def test_it_plays_and_redelivery_is_harmless(dark_stage):
    await dark_stage.start(**webhook())
    ann = dark_stage.player("Ann")
    await reach_taxi(ann)
    typed = ann.person.say("80")
    dark_stage.sandbox.redeliver(typed.update)
    await dark_stage.settles()
    assert sum("18/100" in message.text for message in ann.chat.messages) == 1
    assert ann.chat.last.reply_to is typed


async def test_a_tap_is_answered_in_the_reply(dark_stage):
    await dark_stage.start(**webhook())
    ann = dark_stage.player("Ann")
    question = await reach_taxi(ann)
    key = question.buttons[0][0].data
    calls = dark_stage.sandbox.inject("hold_before", "answerCallbackQuery", rate=1)
    await ann.taps("80%")
    assert "already said 80%" in (await ann.forges(key, question)).toast
    assert calls.hits == 0


async def test_its_path_may_have_escapes(dark_stage):
    settings = webhook()
    url = settings["webhook_url"] = f"{settings['webhook_url']}/my%20bot%3A1"
    await dark_stage.start(**settings)
    assert (await request("POST", url, json={}))[0] == 403


async def test_it_refuses_strangers_and_oversized_or_broken_bodies(dark_stage):
    settings = webhook()
    await dark_stage.start(**settings)
    url, secret = settings["webhook_url"], {HEADER: dark_stage.sandbox.webhook.secret}
    assert (await request("POST", url, json={}))[0] == 403
    assert (await request("POST", url, json={}, headers={HEADER: "é"}))[0] == 403
    assert (await request("POST", url, data=b"{", headers=secret))[0] == 400
    assert (await request("POST", url, data=b" " * (2**20 + 1), headers=secret))[0] == 413


async def test_polling_refuses_to_displace_a_webhook(dark_stage):
    await dark_stage.start(**webhook())
    with pytest.raises(CannotRunError, match="baserate delete-webhook"):
        await dark_stage.restart()
    assert dark_stage.sandbox.webhook


async def test_a_second_poller_is_refused(stage):
    second = Stage(stage.sandbox, stage.database_url, stage.deps)
    with pytest.raises(CannotRunError, match="Another Baserate process"):
        await second.start()


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_two_workers_send_each_reminder_once(dark_stage):
    first, second = (
        dark_stage,
        Stage(dark_stage.sandbox, dark_stage.database_url, dark_stage.deps),
    )
    settings = webhook()
    await first.start(**settings)
    await first.passes(2)
    await second.start(**settings | {"port": free_port()})
    crowd = [first.player(f"P{n}") for n in range(30)]
    for player in crowd:
        player.person.say("/daily 10:01 UTC")
    await first.settles()
    for seconds in (60, *[0.5] * 10):
        await first.passes(seconds)
        await second.settles()
    await second.stop()
    assert [len(player.chat.messages) for player in crowd] == [3] * 30


async def test_metrics_count_updates_and_messages(dark_stage):
    metrics = free_port()
    await dark_stage.start(metrics_port=metrics)
    await dark_stage.player("Ann").says("/help")
    _, text = await request("GET", f"http://127.0.0.1:{metrics}/metrics")
    assert 'baserate_updates_total{outcome="stored"} 1.0' in text
    assert 'baserate_messages_total{outcome="sent"} 1.0' in text
