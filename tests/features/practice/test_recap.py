"""What a recap leads with, and where it leads."""

from unittest.mock import AsyncMock

from bot.core.calibration.findings import MIN_ANSWERS, Diagnosis
from bot.core.scoring import Method
from bot.features.practice.service import needs_course
from bot.ui import notices
from tests.features.course.student import start, work_through
from tests.features.practice.player import answer, by_rule, open_puzzle, play, rightly, wrongly

by_product = by_rule(Method.PRODUCT)


async def play_set(player, guess):
    await play(player, 5, guess)
    await player.taps("Recap")
    return player.chat.last


async def test_a_rule_leads_the_recap_and_is_met_by_its_remedy_and_then_its_lesson(ann):
    await play_set(ann, by_product)
    recap = await play_set(ann, by_product)
    assert recap.text.startswith("You multiply the base rate by the hit rate")
    assert len(recap.text.splitlines()) < 10, "The rule must not scroll off a phone's screen"
    await ann.taps("Mend it")
    await work_through(ann, "product")
    assert (await play_set(ann, by_product)).labels[0] == "Start: Build the table"


async def test_poor_scores_lead_to_the_course_and_misses_reopen(ann, bob):
    recap = await play_set(ann, wrongly)
    told = recap.text
    assert recap.labels[0] == "Take the course"
    miss, _, _ = (label for label in recap.labels if label.startswith("↻"))
    await ann.taps(miss)
    assert miss[2:12] in ann.sees
    assert "Why?" in ann.chat.last.labels
    assert recap.text == told
    assert (await bob.forges(recap.buttons[1][0].data, await bob.says("/play"))).toast


async def test_good_scores_lead_to_the_daily_puzzle_until_they_have_it(ann):
    assert (await play_set(ann, rightly)).labels[0] == "A puzzle a day"
    await ann.says("/daily 9:00 Tokyo")
    assert (await play_set(ann, rightly)).labels == ["My stats", "Five more"]


async def test_no_answer_is_reopened_before_its_reveal(ann):
    await ann.says("/learn")
    await start(ann, "before")
    held = await open_puzzle(ann)
    await answer(ann, wrongly)
    last = await ann.says("/play")
    for attempt in held, await open_puzzle(ann):
        assert (await ann.forges(f"pm:{attempt.id}", last)).toast == str(notices.NOT_YET)


def test_a_poor_start_that_is_behind_them_does_not_call_for_the_course():
    assert needs_course(59, Diagnosis())
    assert not needs_course(59, Diagnosis(flawless_run=8))


async def test_a_recap_waits_for_the_chart_process_only_once_there_are_weights_to_fit(
    stage, ann, monkeypatch
):
    await play(ann, MIN_ANSWERS - 10, rightly)
    fits = AsyncMock(wraps=stage.deps.chart_process.run)
    monkeypatch.setattr(stage.deps.chart_process, "run", fits)
    for expected in 0, 1:
        assert "Set done" in (await play_set(ann, rightly)).text
        assert fits.call_count == expected
