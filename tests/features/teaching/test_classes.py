"""A named class: joining, notices, what its teacher sees, and erasing it."""

import json

import pytest
from sqlalchemy import select

from bot.core.clock import DAY, HOUR
from bot.features.teaching.store.members import members
from tests.attempts.test_moves import DECIDE, MISSING, WHAT_IF, letter
from tests.features.games.room import STREET, Room, street_library
from tests.features.teaching.classroom import (
    ASK_ID,
    CLOSE_NOW,
    HOLD,
    WEEK,
    answer,
    buttons,
    go_to_card,
    link_in,
    puzzle,
    quiz,
    replace,
    report,
    set_homework,
)
from tests.features.teaching.term import (
    NOTIFY,
    QUIETLY,
    assign,
    go_to_class,
    gradebook,
    join,
    new_class,
    tie,
    times_told,
)
from tests.harness.scenes import library_with


@pytest.fixture
async def link(stage, ann, bob):
    """The join link of Ann's class, which Bob is in. She has one quiz."""
    await ann.uploads("week.yaml", WEEK)
    await join(bob, found := await new_class(ann), "007")
    return found


async def join_without_id(student, link):
    await student.opens(link)
    await student.taps(NOTIFY)


async def names(teacher):
    return [row["Name"] for row in (await gradebook(teacher))[2]]


async def test_nobody_is_listed_or_set_work_before_they_agree(stage, ann, link):
    cat, homework = stage.player("Cat"), await assign(ann, "Week one")
    id_ = buttons(ann.chat.last)["Report"].data.split(":")[1]
    for address in (link, homework):
        assert "its teacher sees your name and student ID" in (await cat.opens(address)).text
    for code in ("hb", "hn"):
        assert "can't find" in (await cat.forges(f"{code}:{id_}", cat.chat.last)).toast
    assert await names(ann) == ["Bob"]
    await cat.taps(QUIETLY)
    assert "Week one · 0/2" in (await cat.says("c-1")).text
    assert await names(ann) == ["Bob", "Cat"]


@pytest.mark.two_workers
async def test_there_is_one_reminder_however_often_closing_moves(stage, ann, bob, link):
    cat = stage.player("Cat")
    await join(cat, link, "c-1")
    await assign(ann, "Week one", "Closing time", "In 3 days")
    await cat.taps("My class")
    await cat.taps("Notices: on")
    await bob.taps("Start")
    await answer(bob, "80%")
    await stage.passes(2 * DAY - HOUR)
    assert times_told(bob, "Reminder") == 0
    await stage.restart(down_for=2 * HOUR)
    await stage.passes(2, step=0.5)
    assert "closes soon.\n\nWeek one · 1/2" in bob.sees
    for label in ("Settings", "Closing time", "In 3 days"):
        await ann.taps(label)
    await stage.passes(3 * DAY, step=DAY / 2)
    assert [times_told(each, "Reminder") for each in (bob, cat)] == [1, 0]
    assert times_told(ann, "Not started: Cat.") == 1
    assert "Week one" not in (await bob.says("/quizzes")).text


async def test_a_draft_reaches_nobody_and_cannot_be_assigned_already_closed(stage, ann, bob, link):
    await go_to_card(ann)
    for label in ("Assign to a class", "Stats 101", "Closing time", "In an hour"):
        await ann.taps(label)
    await stage.passes(2 * HOUR)
    assert "Week one" not in (await bob.says("/quizzes")).text
    await ann.taps("Assign it")
    assert "has passed" in ann.sees
    await ann.says("3 days")
    data = buttons(ann.chat.last)["Assign it"].data
    for _ in range(2):
        await ann.forges(data, ann.chat.last)
        await stage.passes(1, step=0.5)
    assert times_told(bob, "New homework") == 1


async def test_only_work_for_the_class_is_seen(stage, ann, bob, link, tmp_path):
    await stage.restart(library=street_library(tmp_path))
    await bob.says("/play street")
    await bob.taps("99%")
    await assign(ann, "Street")
    await bob.taps("Start")
    await answer(bob, "40%")
    visitor = stage.player("Visitor")
    group = await stage.group(ann, bob, visitor)
    hers, his = Room(stage, group, ann), Room(stage, group, bob)
    await hers.plays({bob: "98%"})
    assert "now tied" in (await tie(ann, group)).text
    for room, guess in ((his, "95%"), (hers, "35%")):
        await stage.passes(60)
        assert ("counts for the class" in (await room.starts("street 1")).text) == (room is hers)
        await room.guess({bob: guess, visitor: guess})
        await room.moves_on()
    _, *details = (await gradebook(ann))[1].values()
    assert [[row["taxi1 guess %"] for row in sheet] for sheet in details] == [[40], [35]]
    for label in (
        "Class settings",
        "Leave out a live game",
        "Live game, 2 Jan",
        "Yes, leave it out",
    ):
        await ann.taps(label)
    assert list((await gradebook(ann))[1]) == ["Gradebook", "1. Street"]


async def test_a_built_in_quiz_keeps_its_puzzles_when_the_library_changes(
    stage, ann, bob, link, tmp_path
):
    await stage.restart(library=library_with(tmp_path, week=quiz(*map(puzzle, "ab"), title="Old")))
    await assign(ann, "Old")
    await stage.restart(library=library_with(tmp_path, week=quiz(*map(puzzle, "bcd"), title="New")))
    await bob.taps("Start")
    assert "The story of b" in bob.sees
    await bob.taps("80%")
    assert (await gradebook(ann))[2][0]["1. Old (of 200)"] == "18"


async def test_moves_are_held_and_then_listed_beside_the_points(stage, ann, bob, link):
    await ann.uploads("moves.yaml", quiz(MISSING, DECIDE, WHAT_IF, title="Moves"))
    await assign(ann, "Moves")
    await bob.taps("Start")
    for label in ("Settings", HOLD):  # With the first puzzle already open.
        await ann.taps(label)
    await bob.taps(letter(bob.chat.last, "How many"))
    assert "the number you need" not in bob.sees
    await answer(bob, "80%")
    await bob.taps("80%")
    await bob.taps("Let go")
    assert "Your choice: Let go\nYou said 80%." in bob.sees
    await bob.taps("Next")
    await bob.taps("80%")
    await bob.taps(letter(bob.chat.last, "A second"))
    assert [times_told(bob, words) for words in ("41.4", "Right choice", "Better")] == [0, 0, 0]
    (row,) = (await gradebook(ann))[1]["1. Moves"]
    choices = [row[f"{id_} right choice"] for id_ in ("missing", "decide", "what-if")]
    assert (choices, row["Total"]) == ([1, 0, 1], 54)


async def test_homework_becomes_a_class_with_its_link_ids_and_marks(stage, ann, bob):
    homework = await set_homework(ann, ASK_ID)
    await bob.opens(homework)
    await bob.says("007")
    await answer(bob, "80%")
    await ann.taps("Classes")
    await ann.taps("Keep this class for the term")
    assert "up to 40 characters" in (await ann.says("x" * 41)).text
    link = link_in(await ann.says("Stats 101"))
    assert "2 of 2" in (await bob.opens(homework)).text
    await ann.uploads("street.yaml", STREET)
    assert "If you join" in (await bob.opens(await assign(ann, "Street"))).text
    assert times_told(bob, "New homework") == 0
    await bob.opens(link)
    await bob.taps(NOTIFY)
    assert "Your student ID: 007" in bob.sees
    assert list((await gradebook(ann))[1]["Gradebook"][0].values())[:4] == ["007", "Bob", 18, ""]


async def test_a_typed_yes_does_not_pass_for_leaving(ann, bob, link):
    await bob.taps("Leave")
    assert "Nothing has changed" in (await bob.says("yes")).text
    assert await names(ann) == ["Bob"]


async def test_leaving_stops_notices_and_gives_no_second_try(stage, ann, bob, link):
    await assign(ann, "Week one", "Closing time", "In 3 days")
    await bob.taps("Start")
    await answer(bob, "80%")
    for label in ("My class", "Leave", "Yes, leave"):
        await bob.taps(label)
    await stage.passes(2.5 * DAY)
    assert "You have left" in bob.sees
    assert await names(ann) == ["Bob"]
    await bob.opens(link)
    await bob.taps(QUIETLY)
    assert "Week one · 1/2" in bob.sees


async def test_a_removed_student_stays_out_until_the_teacher_lets_them_back(stage, ann, bob, link):
    homework = await assign(ann, "Week one")
    await bob.taps("Start")
    await bob.taps("80%")
    await join(stage.player("Bob"), link, "008")
    for label in ("‹ The class", "Class settings", "Remove a student"):
        await ann.taps(label)
    for typed, reply in (("Rob", "No student"), ("bob", "More than one"), ("'007", "Removed Bob")):
        assert reply in (await ann.says(typed)).text
    assert [row["Student ID"] for row in (await gradebook(ann))[2]] == ["'008"]
    assert "removed you" in (await bob.taps("Next")).toast
    for address in link, homework:
        assert "removed you" in (await bob.opens(address)).text
    assert "Stats 101" not in (await bob.says("/quizzes")).labels
    await go_to_class(ann)
    await ann.taps("Week one")
    assert "so far" not in ann.sees
    for label in ("‹ The class", "Class settings", "Remove a student"):
        await ann.taps(label)
    await ann.says("007")
    await ann.taps("Let them back")
    assert [row["Total"] for row in (await gradebook(ann))[2]] == ["18", "0"]


async def test_the_gradebook_asks_about_outdated_marks_of_listed_students(stage, ann, bob, link):
    await join(cat := stage.player("Cat"), link, "008")
    await assign(ann, "Week one")
    for student in bob, cat:
        await student.taps("Start")
        await student.taps("80%")
    await replace(ann, WEEK.replace("15%", "30%"), "Decide later")
    for label in ("‹ The class", "Class settings", "Remove a student"):
        await ann.taps(label)
    await ann.says("Cat")
    await go_to_class(ann)
    await ann.taps("Gradebook")
    assert "old numbers.\nPuzzles: taxi\nStudents: Bob\n" in ann.sees


async def test_a_new_link_shuts_every_old_way_in_and_keeps_the_class(stage, ann, bob, link):
    cat, homework = stage.player("Cat"), await assign(ann, "Week one")
    invitation = await cat.opens(link)
    for label in ("‹ The class", "Class settings", "New link"):
        await ann.taps(label)
    confirm = buttons(ann.chat.last)["Yes, replace it"].data
    await ann.forges(confirm, ann.chat.last)
    renewed = link_in(ann.chat.last)
    await ann.forges(confirm, ann.chat.last)
    assert "can't find" in (await cat.taps(NOTIFY, invitation)).toast
    for address in link, homework:
        assert "expired" in (await cat.opens(address)).text
    await bob.taps("Start")
    assert "story of taxi" in bob.sees
    await join(cat, renewed, "c-1")
    assert await names(ann) == ["Bob", "Cat"]


async def test_a_new_link_keeps_the_marks_of_a_student_who_has_left(ann, bob, link):
    await assign(ann, "Week one")
    for label in ("Start", "80%", "My class", "Leave", "Yes, leave"):
        await bob.taps(label)
    for label in ("‹ The class", "Class settings", "New link", "Yes, replace it"):
        await ann.taps(label)
    assert await names(ann) == ["Bob"]


async def test_a_removed_student_is_told_of_no_new_work(ann, bob, link):
    for label in ("Class settings", "Remove a student"):
        await ann.taps(label)
    assert "Removed Bob" in (await ann.says("007")).text
    await assign(ann, "Week one")
    assert times_told(bob, "New homework") == 0


@pytest.mark.parametrize(
    "way",
    [
        ("Remove", "Yes, remove it"),
        ("‹ The class", "Class settings", "Delete the class", "Delete for good"),
    ],
    ids=["assignment", "class"],
)
async def test_deleting_tells_those_who_wait_and_keeps_the_quiz(stage, ann, bob, link, way):
    homework = await assign(ann, "Week one", HOLD)
    await bob.taps("Start")
    await bob.taps("80%")
    for label in way:
        await ann.taps(label)
    await stage.passes(1)
    assert "no results will come" in bob.sees
    assert "expired" in (await bob.opens(homework)).text
    assert "1 of 2" in (await bob.opens(link_in(await go_to_card(ann)))).text


async def test_export_and_forget_cover_both_sides(stage, ann, bob, link):
    await assign(ann, "Week one")
    await bob.taps("Start")
    await bob.taps("80%")
    await join(cat := stage.player("Cat"), link, "secret-id")
    (member,) = (await cat.exports())["class_members"]
    assert (member["student_id"], member["wants_notices"]) == ("secret-id", True)
    hers = await ann.exports()
    assert [each["name"] for each in hers["classes"]] == [None, "Stats 101"]
    assert "secret-id" not in json.dumps(hers)
    for person in (bob, ann):
        await person.says("/forget")
        await person.taps("Erase everything")
        if person is bob:
            summary, _, rows = await gradebook(ann)
            assert "1 student took part, then erased" in summary
            assert [row["Name"] for row in rows] == ["Cat"]
    assert await stage.rows(select(members)) == []
    assert "expired" in (await cat.opens(link)).text


async def test_deleting_a_quiz_erases_the_ids_given_for_it(stage, ann, bob):
    await bob.opens(await set_homework(ann, ASK_ID))
    await bob.says("007")
    await ann.taps("Delete")
    await ann.taps("Delete for good")
    assert await stage.rows(select(members)) == []


async def test_only_its_teacher_runs_a_class_and_only_a_link_admits(stage, ann, bob, link):
    await assign(ann, "Week one")
    before, eve = await ann.exports(), stage.player("Eve")
    id_, work = before["classes"][-1]["id"], before["assignments"][-1]["id"]
    controls = [f"k{code}:{id_}" for code in "cvrsqgtly"] + [f"hg:{work}", f"hj:{work}"]
    controls += [f"ki:{id_}:False", f"kb:{id_}:0", f"kd:{id_}:9999999999", f"hu:{work}:9999999999"]
    controls += [f"ku:{before['uploads'][0]['id']}"]
    uninvited = [f"kj:{id_}:True", f"km:{id_}", f"kp:{id_}", f"ke:{id_}", f"hb:{work}"]
    for person, tries in ((bob, controls), (eve, uninvited)):
        message = await person.says("/help")
        toasts = [(await person.forges(data, message)).toast for data in tries]
        assert all("no longer here" in toast or "can't find" in toast for toast in toasts)
        assert (person.chat.last, message.edits) == (message, 0)
    await go_to_class(ann)
    url, group = (await ann.taps("Tie to its group")).url, await stage.group(bob)
    assert "Only that class's teacher" in (await bob.opens(url, group)).text
    assert (await ann.exports())["classes"] == before["classes"]


async def test_each_closing_sends_one_report(stage, ann, bob):
    await bob.opens(await set_homework(ann))
    await answer(bob, "80%")
    for label in ("Settings", *CLOSE_NOW, HOLD, "Reopen", "In an hour"):
        await ann.taps(label)
    await stage.passes(2 * HOUR, step=HOUR / 2)
    assert times_told(ann, "1 student, 0 finished") == 2
    await ann.taps("Open the quiz")
    assert (await report(ann))[1][0]["Total"] == "18"


async def test_homework_kept_for_the_term_gets_its_reminder(stage, ann, bob):
    await set_homework(ann, "Closing time", "In 3 days")
    for label in ("Classes", "Keep this class for the term"):
        await ann.taps(label)
    await join_without_id(bob, link_in(await ann.says("Stats 101")))
    await stage.passes(2.5 * DAY)
    assert "closes soon" in bob.sees


async def test_a_namesake_is_removed_by_the_number_in_the_gradebook(stage, ann):
    link = await new_class(ann)
    for label in ("Class settings", "Ask for student ID: on"):
        await ann.taps(label)
    first, second = stage.player("Sam"), stage.player("Sam")
    for sam in first, second:
        await join_without_id(sam, link)
    assert await names(ann) == ["Sam #1", "Sam #2"]
    await go_to_class(ann)
    for label in ("Class settings", "Remove a student"):
        await ann.taps(label)
    assert "More than one" in (await ann.says("Sam")).text
    assert "Removed Sam" in (await ann.says("sam #2")).text
    assert "You're in" in (await first.opens(link)).text
    assert "removed you" in (await second.opens(link)).text


async def test_a_quiz_s_limit_counts_the_classes_that_it_has_now(ann, link, monkeypatch):
    monkeypatch.setattr("bot.features.teaching.service.homework_settings.MOST_CLASSES", 2)
    await assign(ann, "Week one")
    await go_to_card(ann)
    await ann.taps("Assign to a class")
    assert "A quiz can have" in (await ann.taps("Stats 101")).toast
