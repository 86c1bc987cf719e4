"""Where one feature meets another."""

from bot.attempts.service import ask
from bot.attempts.store.attempts import Mode
from bot.core.clock import DAY, HOUR
from bot.features.course.service.content import Choose, course
from bot.features.course.views import steps
from bot.quiz.library import Library
from tests.features.course.student import reach, start
from tests.features.teaching.classroom import (
    RARE,
    TAXI,
    WEEK,
    answer,
    puzzle,
    quiz,
    set_homework,
)
from tests.harness.scenes import library_with, reach_taxi


async def test_an_export_holds_no_message_that_is_on_its_way(stage, ann):
    """Each would otherwise hold all those before it, and double in size."""
    await reach_taxi(ann)
    for _ in range(6):
        ann.person.say("/export")
    await stage.passes(30, step=1)
    files = [message.document for message in ann.chat.messages if message.document]
    exports = [file.content for file in files if file.name.endswith(".json")]
    assert len(exports) == 6
    assert [content.count(b"open_puzzles") for content in exports] == [1] * 6


async def test_a_comparison_does_not_give_away_a_puzzle_that_is_still_open(stage, ann, tmp_path):
    week = library_with(tmp_path, week=WEEK).find("week")
    await stage.restart(library=Library({"week": week}))
    assert "The story of taxi" in (await ann.says("/play week")).text
    await ann.says("/play")
    await ann.taps("10%")
    assert "The story of rare" not in ann.sees
    await ann.taps("Next")
    await ann.taps("10%")
    assert "The story of rare" in ann.sees
    assert "41.4%" in ann.sees


async def test_homework_that_has_closed_does_not_swallow_guesses_at_the_daily_puzzle(
    stage, ann, bob
):
    await bob.says("/daily 8:00 UTC")
    await bob.opens(await set_homework(ann, "Closing time", "In an hour"))
    await stage.passes(HOUR)
    assert "has closed" in (await bob.says("40")).text
    await stage.passes(DAY)
    assert "Daily puzzle" in bob.sees
    assert "You said 40%" in (await bob.says("40")).text


async def test_a_reply_to_a_choice_in_a_lesson_is_no_guess_at_a_puzzle_opened_since(ann):
    lesson, choice = next(
        (part, step) for part in course().lessons for step in part.steps if isinstance(step, Choose)
    )
    question = await reach(ann, lesson.id, choice.id)
    opened = await ann.says("/play")
    assert (await ann.says("40", reply_to=question)).text == str(steps.TAP_ONE)
    assert "50%" in opened.labels


async def test_a_reply_to_a_held_answer_in_a_check_is_no_guess_at_another_puzzle(ann):
    opened = await ann.says("/play")
    await ann.says("/learn")
    await ann.taps(f"Start: {course().before.title}")
    await ann.taps("40%")
    assert (await ann.says("30", reply_to=ann.chat.last)).text == str(steps.TAP_ONE)
    assert "50%" in opened.labels


async def test_a_nul_in_a_name_or_a_command_is_a_space(stage):
    """PostgreSQL can store none, and the stand-in takes them out of what a person types."""
    player = stage.player("A\0nn")
    typed = await player.says("/help") and player.chat.messages[0].json()
    stage.sandbox.push({"message": typed | {"text": "/solve 1%\0 90% 9%"}})
    await stage.settles()
    assert "9.2%" in player.sees
    assert (await player.exports())["players"][0]["name"] == "A nn"


async def test_a_file_sent_straight_after_an_erasure_is_kept(stage, ann):
    await ann.says("/forget")
    ann.person.tap("Erase everything"), ann.person.upload("week.yaml", WEEK.encode())
    await stage.settles()
    assert [each["title"] for each in (await ann.exports())["uploads"]] == ["Week one"]


async def test_a_file_sent_just_before_an_erasure_is_not(stage, ann):
    await ann.says("/forget")
    ann.person.upload("week.yaml", WEEK.encode()), ann.person.tap("Erase everything")
    await stage.settles()
    assert (await ann.exports())["uploads"] == []


async def test_a_quiz_that_is_shortened_or_removed_in_mid_run_leaves_a_way_on(stage, ann, tmp_path):
    whole = stage.deps.library
    await stage.restart(library=library_with(tmp_path, week=quiz(TAXI, RARE, puzzle("last"))))
    await ann.says("/play week")
    await answer(ann, "40%")
    await stage.restart(library=library_with(tmp_path, week=quiz(TAXI)))
    assert "17.4%" in (await ann.says("20")).text
    await ann.taps("Next")
    await stage.restart(library=whole)
    assert "41.4%" in (await ann.says("40")).text
    await ann.taps("Recap")
    assert "95/100 on average" in ann.sees


async def test_a_typed_yes_does_not_pass_for_an_erasure(ann):
    await reach_taxi(ann)
    question = await ann.says("/forget")
    assert "Nothing has changed" in (await ann.says("yes")).text
    await ann.taps("Erase everything", question)
    assert "I hold nothing about you" in question.text


async def test_the_cancel_command_ends_a_prompt(ann):
    await ann.says("/daily Lisbon")
    assert "Cancelled" in (await ann.says("/cancel")).text
    assert "No puzzle is waiting" in (await ann.says("8")).text


async def test_a_count_typed_after_an_interruption_leads_back_to_its_step(ann):
    await reach(ann, "counts", "split")
    await ann.says("/stats")
    await ann.says("10")
    await ann.taps("Continue: Think in counts")
    assert "Think in counts · 2 of" in ann.sees
    await reach_taxi(ann)
    await ann.taps("80%")
    await ann.taps("Work it through")
    await ann.says("15")
    await ann.says("/help")
    await ann.says("85")
    await ann.taps("Continue: Work it through")
    assert "Work it through · 2 of" in ann.sees


async def test_a_rule_is_found_in_typed_homework_despite_slips(ann, bob):
    rates = 10, 20, 30, 40, 60, 70, 80, 90
    boxes = quiz(*(puzzle(f"box{rate}", f"{rate}%") for rate in rates))
    await bob.opens(await set_homework(ann, content=boxes))
    for rate in rates:
        await bob.says("50" if rate == 30 else f"{rate * 0.8:.0f} %")
        await bob.taps(bob.chat.last.labels[-1])
    assert (await bob.exports())["rule"] == "product"


async def test_the_course_avoids_numbers_that_came_in_a_friends_challenges(stage, ann):
    unmet, *met = course().stories[course().before.steps[0].puzzle].variants

    def take_challenges(db):
        for each in met:
            ask(db, ann.id, Mode.CHALLENGE, course().after.quiz, each, 0)

    await ann.says("/learn")
    await stage.app.database.run(take_challenges)
    assert unmet.story.strip() in (await start(ann, "before")).text
