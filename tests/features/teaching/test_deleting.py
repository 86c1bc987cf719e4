"""Deleting what has too many rows for one transaction. Here one row is a whole step."""

import asyncio

import pytest
from sqlalchemy import func, select

from bot.db import schema, stepwise
from bot.features.teaching.handlers.my_quizzes import ERASED_AT_ONCE
from tests.features.teaching.classroom import HOLD, TAXI, WEEK, answer, go_to_card, link_in, quiz
from tests.features.teaching.term import assign, join, new_class

TO_CONFIRM = {
    "assignment": ("Remove", "Yes, remove it"),
    "class": ("‹ The class", "Class settings", "Delete the class", "Delete for good"),
    "quiz": (go_to_card, "Delete", "Delete for good"),
    "teacher": ("/forget", "Erase everything"),
}


@pytest.fixture
async def students(stage, ann, monkeypatch):
    """Three students of Ann's. They have done her homework and wait for its results."""
    monkeypatch.setattr(stepwise, "STEP", 1)
    await ann.uploads("week.yaml", WEEK)
    link, students = await new_class(ann), [stage.player(f"S{each}") for each in range(3)]
    for student in students:
        await join(student, link, student.person.name)
    await assign(ann, "Week one", HOLD)
    for student in students:
        await student.taps("Start")
        await student.taps("80%")
    return students


async def reach_confirmation(teacher, what):
    """Returns the label that confirms."""
    *steps, last = TO_CONFIRM[what]
    for step in steps:
        if callable(step):
            await step(teacher)
        else:
            await (teacher.says if step.startswith("/") else teacher.taps)(step)
    await teacher.stage.passes(2)
    return last


async def count(stage, table):
    [(found,)] = await stage.rows(select(func.count()).select_from(schema.whole().tables[table]))
    return found


async def assert_gone(stage, students):
    await stage.passes(1)
    assert [await count(stage, name) for name in ("homework_attempts", "enrolments")] == [0, 0]
    for student in students:
        assert sum("no results will come" in each.text for each in student.chat.messages) == 1
        assert len((await student.exports())["answers"]) == 1


@pytest.mark.parametrize("what", TO_CONFIRM)
async def test_it_ends_as_a_small_deletion_does_even_after_two_taps(stage, ann, students, what):
    label, question = await reach_confirmation(ann, what), ann.chat.last
    ann.person.tap(label), ann.person.tap(label)
    await stage.settles()
    assert question.text == "Deleting…"
    assert ann.chat.messages[-2] is question
    await assert_gone(stage, students)


async def test_a_restart_in_the_middle_finishes_the_erasure(stage, ann, students, monkeypatch):
    label, is_halfway = await reach_confirmation(ann, "teacher"), asyncio.Event()
    remove = stepwise.remove

    async def stall(database, parts):
        await remove(database, parts[:2])
        is_halfway.set()
        await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(stepwise, "remove", stall)
        ann.person.tap(label)
        await is_halfway.wait()
        await stage.stop()
    await stage.start()
    assert "I hold nothing about you" in ann.sees
    await assert_gone(stage, students)


async def test_an_admin_s_removal_reaches_the_author(stage, ann, students):
    admin = stage.player("Admin")
    await stage.restart(admin_ids=str(admin.id))
    await admin.says(f"/remove {link_in(await go_to_card(ann))}")
    await admin.taps("Remove it")
    assert admin.chat.messages[-2].text == "Deleting…"
    assert "has been removed" in ann.sees
    await assert_gone(stage, students)


async def test_a_player_s_many_answers_are_erased_and_nobody_else_s(stage, students):
    leaver = students[0]
    await leaver.says("/play classics")
    await answer(leaver, "70%", "40%")
    await leaver.says("/forget")
    await leaver.taps("Erase everything")
    assert leaver.chat.messages[-2].text == "Deleting…"
    assert "I hold nothing about you" in leaver.sees
    assert [await count(stage, name) for name in ("players", "attempts")] == [3, 2]


async def test_a_teacher_s_many_quizzes_are_erased_a_few_at_a_time(stage, ann, bob):
    await bob.uploads("week.yaml", WEEK)
    for number in range(2 * ERASED_AT_ONCE + 1):
        await ann.uploads(f"{number}.yaml", quiz(TAXI, title=f"Quiz {number}"))
    question = await ann.says("/forget")
    await ann.taps("Erase everything")
    assert (question.text, ann.chat.messages[-2]) == ("Deleting…", question)
    assert "I hold nothing about you" in ann.sees
    assert [await count(stage, name) for name in ("players", "uploads")] == [1, 1]
