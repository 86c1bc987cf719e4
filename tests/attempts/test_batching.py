import asyncio
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from unittest.mock import AsyncMock

import psycopg
import pytest
from sqlalchemy import Engine, event, text

from bot.attempts import service as asking
from bot.features.daily.views.payloads import Today
from bot.features.practice import service
from bot.runtime.outbound.photo_cache import PhotoCache
from bot.runtime.outbound.relay import LIGHT_JOBS_AT_ONCE
from bot.ui import notices
from tests.features.games.room import Room
from tests.features.teaching.classroom import link_in, set_homework
from tests.features.teaching.term import NOTIFY, new_class
from tests.harness.scenes import reach_taxi


@contextmanager
def statements():
    seen = []

    def record(_db, _cursor, statement, *_):
        seen.append(statement)

    event.listen(Engine, "before_cursor_execute", record)
    yield seen
    event.remove(Engine, "before_cursor_execute", record)


@asynccontextmanager
async def waits_for_postgresql(stage, monkeypatch):
    """Lists the bot's round trips while it handles the updates that the block sends together."""
    waits, wait = [], psycopg.Connection.wait

    def count(connection, steps, *rest, **options):
        if not connection._pipeline or "exit" in steps.__name__:  # noqa: SLF001
            waits.append(steps.__name__)
        return wait(connection, steps, *rest, **options)

    await stage.passes(2)
    with monkeypatch.context() as patch:
        patch.setattr(psycopg.Connection, "wait", count)
        yield waits
        await stage.settles()


async def round_trips(stage, monkeypatch, taps):
    async with waits_for_postgresql(stage, monkeypatch) as waits:
        made = [player.person.tap(label) for player, label in taps.items()]
    assert all(tap.answered and not tap.toast for tap in made)
    return len(waits)


async def homework_link(teacher):
    """A link, and a button that opening it brings. The next two give the same."""
    return await set_homework(teacher), "40%"


async def challenge_link(sender):
    await reach_taxi(sender)
    await sender.taps("80%")
    await sender.taps("Challenge")
    return link_in(sender.chat.last), "40%"


async def why_link(host):
    group = await host.stage.group(host)
    await host.says("/quiz classics 1", group)
    await host.taps("40%", chat=group)
    await host.stage.passes(60, step=5)
    return (await host.taps("Why?", chat=group)).url, "Play on your own"


async def after_one_answer(stage, number):
    players = [stage.player(f"P{each}") for each in range(number)]
    for player in players:
        player.person.say("/play classics")
    await stage.settles()
    for player in players:
        player.person.tap("70%")
    await stage.passes(2)
    return players


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_mixed_burst_takes_fewer_round_trips_than_it_has_taps(stage, monkeypatch):
    players = await after_one_answer(stage, 120)
    ahead, behind = players[::2], players[1::2]
    assert await round_trips(stage, monkeypatch, dict.fromkeys(ahead, "Next")) < len(ahead)
    taps = {player: "Next" if player in behind else "80%" for player in players}
    assert await round_trips(stage, monkeypatch, taps) < len(players)
    assert all("You said 80%" in player.sees for player in ahead)
    assert all("2 of" in player.sees for player in behind)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_class_s_homework_answers_share_their_round_trips(stage, ann, monkeypatch):
    link, students = await set_homework(ann), [stage.player(f"S{each}") for each in range(60)]
    for student in students:
        student.person.open_link(link)
    await stage.settles()
    assert await round_trips(stage, monkeypatch, dict.fromkeys(students, "40%")) < len(students)
    assert all("You said 40%" in student.sees for student in students)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_commands_and_typed_guesses_share_their_round_trips(stage, monkeypatch):
    players = [stage.player(f"P{each}") for each in range(60)]
    for words, reply in ("/play", "1 of 5"), ("35%", "You said 35%"), ("/play classics", "1 of 9"):
        async with waits_for_postgresql(stage, monkeypatch) as waits:
            for player in players:
                player.person.say(words)
        assert len(waits) < len(players)
        assert all(reply in player.sees for player in players)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_explanations_and_their_pictures_share_their_round_trips(stage, monkeypatch):
    players = await after_one_answer(stage, 120)
    assert await round_trips(stage, monkeypatch, dict.fromkeys(players, "Why?")) < len(players)
    assert all(player.chat.last.photo for player in players)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_class_that_joins_together_shares_its_round_trips(stage, ann, monkeypatch):
    link, students = await new_class(ann), [stage.player(f"S{each}") for each in range(60)]
    for act in (
        lambda person: person.open_link(link),
        lambda person: person.tap(NOTIFY),
        lambda person: person.say(person.name),
    ):
        async with waits_for_postgresql(stage, monkeypatch) as waits:
            for student in students:
                act(student.person)
        assert len(waits) < len(students)
    assert all(f"Your student ID: {each.person.name}\n" in each.sees for each in students)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize("source", [homework_link, challenge_link, why_link])
async def test_those_who_open_one_link_share_their_round_trips(stage, ann, monkeypatch, source):
    (link, reply), crowd = await source(ann), [stage.player(f"P{each}") for each in range(80)]
    async with waits_for_postgresql(stage, monkeypatch) as waits:
        for player in crowd:
            player.person.open_link(link)
    assert len(waits) < len(crowd)
    assert all(reply in player.chat.last.labels for player in crowd)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_every_tap_of_a_lecture_shares_its_round_trips(stage, monkeypatch):
    host, *students = (stage.player(f"S{each}") for each in range(61))
    room = Room(stage, await stage.group(host, *students), host)

    async def everyone_taps(message, label):
        async with waits_for_postgresql(stage, monkeypatch) as waits:
            taps = [student.person.tap(label, message) for student in students]
        assert len(waits) < len(students)
        return taps

    question = await room.starts("act-or-wait 1 teams manual")
    choice = next(b.label for row in question.buttons for b in row if b.data.startswith("ro:"))
    assert all("Your team" in tap.toast for tap in await everyone_taps(question, "🔵 Blue"))
    assert all("Choice sealed" in tap.toast for tap in await everyone_taps(question, choice))
    await everyone_taps(question, "40%")
    results = await everyone_taps(await room.moves_on(), "My result")
    assert all("You said 40%" in tap.alert and "Blue" in tap.alert for tap in results)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_guesses_at_a_group_s_daily_puzzle_share_their_round_trips(stage, monkeypatch):
    admin, *members = (stage.player(f"P{each}") for each in range(61))
    group = await stage.group(admin, *members)
    await admin.says("/daily 10:30 London", group)
    for seconds in (3, 1_800, 3):
        await stage.passes(seconds)
    async with waits_for_postgresql(stage, monkeypatch) as waits:
        taps = [member.person.tap("40%", chat=group) for member in members]
    assert len(waits) < len(members)
    assert "60 have guessed" in taps[-1].toast


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize(
    ("command", "reply"), [("/stats", "1 answer"), ("/solve 1% 90% 9%", "9.2%")]
)
async def test_light_jobs_run_many_at_once_and_end_together(stage, monkeypatch, command, reply):
    players, process = await after_one_answer(stage, LIGHT_JOBS_AT_ONCE), stage.deps.chart_process
    everyone, run = asyncio.Barrier(len(players)), process.run

    async def end_together(*call):
        result = await run(*call)
        await everyone.wait()
        return result

    monkeypatch.setattr(process, "run", end_together)
    monkeypatch.setattr(PhotoCache, "show", AsyncMock(return_value=None))
    async with waits_for_postgresql(stage, monkeypatch) as waits:
        for player in players:
            player.person.say(command)
    assert len(waits) < 2 * len(players)
    assert all(reply in player.sees for player in players)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_exporting_and_erasing_send_their_statements_together(stage, ann, monkeypatch):
    await reach_taxi(ann)
    await ann.says("/forget")
    for act in (partial(ann.person.say, "/export"), partial(ann.person.tap, "Erase everything")):
        with statements() as seen:
            async with waits_for_postgresql(stage, monkeypatch) as waits:
                act()
        assert len(waits) < len(seen)


@pytest.mark.parametrize("fault", [lambda _: 1 / 0, lambda db: db.exec_driver_sql("SELECT typo")])
async def test_a_tap_that_fails_in_a_burst_fails_alone(stage, monkeypatch, fault):
    stage.tolerated.append("failed and changed nothing")
    players, go_on = await after_one_answer(stage, 5), service.continue_quiz

    def fail_for_one(db, player, *rest):
        attempt = go_on(db, player, *rest)
        if player == players[2].id:
            fault(db)
        return attempt

    monkeypatch.setattr(service, "continue_quiz", fail_for_one)
    taps = [player.person.tap("Next") for player in players]
    await stage.settles()
    assert [tap.toast == str(notices.SORRY) for tap in taps] == [False, False, True, False, False]
    opened = [len((await player.exports())["open_puzzles"]) for player in players]
    assert opened == [1, 1, 0, 1, 1]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_burst_that_loses_its_connection_is_handled_once(stage, monkeypatch):
    stage.tolerated.append("database is unavailable")
    players, go_on = await after_one_answer(stage, 5), service.continue_quiz
    cuts = ["SELECT pg_terminate_backend(pg_backend_pid())"]

    def cut_once(db, player, *rest):
        if player == players[2].id and cuts:
            db.exec_driver_sql(cuts.pop())
        return go_on(db, player, *rest)

    monkeypatch.setattr(service, "continue_quiz", cut_once)
    for player in players:
        player.person.tap("Next")
    await stage.settles()
    assert stage.app.database.back_at
    assert [len((await each.exports())["open_puzzles"]) for each in players] == [1] * 5


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize(
    "mishap",
    [
        "SELECT pg_terminate_backend(pg_backend_pid())",
        "DO $$BEGIN RAISE deadlock_detected; END$$",
        "SELECT pg_sleep(60)",
    ],
)
async def test_a_class_s_answers_outlast_a_mishap_in_their_pipeline(
    stage, ann, monkeypatch, mishap
):
    stage.tolerated.append("database is unavailable")
    link, students = await set_homework(ann), [stage.player(f"S{each}") for each in range(8)]
    for student in students:
        student.person.open_link(link)
    await stage.passes(2)
    await stage.app.database.run(lambda db: db.execute(text("SET statement_timeout = 500")))
    mishaps, guess = [mishap], asking.guess

    def meet_it_once(db, attempt, *rest):
        guess(db, attempt, *rest)
        if attempt.player == students[3].id and mishaps:
            db.execute(text(mishaps.pop()))

    monkeypatch.setattr(asking, "guess", meet_it_once)
    taps = [student.person.tap("40%") for student in students]
    await stage.settles()
    assert not mishaps
    assert [(tap.answered, tap.toast) for tap in taps] == [(True, "")] * 8
    assert await stage.rows(text("SELECT guess FROM attempts")) == [("2/5",)] * 8


async def test_the_first_to_ask_for_a_day_s_puzzle_together_get_the_same_one(stage):
    players = [stage.player(f"P{each}") for each in range(6)]
    menus = [await player.says("/daily") for player in players]
    for player, menu in zip(players, menus, strict=True):
        player.person.forge(Today().pack(), menu)
    await stage.settles()
    assert await stage.rows(text("SELECT count(*) FROM attempts GROUP BY snapshot")) == [(6,)]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_guesses_at_different_kinds_of_puzzle_share_their_round_trips(stage, monkeypatch):
    players = [stage.player(f"P{each}") for each in range(80)]
    for number, player in enumerate(players):
        player.person.say("/play act-or-wait" if number % 2 else "/play classics")
    await stage.settles()
    assert await round_trips(stage, monkeypatch, dict.fromkeys(players, "40%")) < len(players) / 2


@pytest.mark.two_workers
@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_workers_check_a_burst_of_delayed_replies_together(stage, monkeypatch):
    players = await after_one_answer(stage, 40)
    monkeypatch.setattr("bot.runtime.outbound.delivery.STALE_SECONDS", -1)
    with statements() as seen:
        for player in players:
            player.person.tap("Next")
        await stage.settles()
    assert 0 < sum(each.startswith("SELECT outbox.id \n") for each in seen) < len(players)


async def test_each_tap_of_a_burst_is_answered_in_its_player_s_language(stage, ann, bob):
    bob.person.language = "ru"
    for player in ann, bob:
        await player.says("/play classics")
        await player.taps(player.chat.last.labels[5])
    await stage.passes(2)
    ann.person.tap("Next"), bob.person.tap("Дальше")
    await stage.settles()
    assert "2 of" in ann.sees
    assert "2 из" in bob.sees


async def test_a_tap_does_not_overtake_what_its_player_typed_before_it(stage, ann, bob):
    for player in ann, bob:
        await reach_taxi(player)
    bob.person.tap("40%"), ann.person.say("35"), ann.person.tap("80%")
    await stage.settles()
    assert (await ann.exports())["answers"][-1]["guess"] == "7/20"


async def test_a_burst_of_guesses_shares_its_statements(stage):
    players = [stage.player(f"P{number}") for number in range(12)]
    for player in players:
        player.person.say("/play classics")
    await stage.settles()
    with statements() as seen:
        for player in players:
            player.person.tap("70%")
        await stage.settles()
    assert all("You said 70%" in player.sees for player in players)
    assert 0 < sum("attempts" in statement for statement in seen) <= 4


async def test_a_second_tap_in_the_burst_sees_the_first(stage, ann, bob):
    for player in ann, bob:
        await reach_taxi(player)
    ann.person.tap("80%")
    bob.person.tap("40%")
    again = ann.person.tap("10%")
    await stage.settles()
    assert "already said 80%" in again.toast
    assert (await ann.exports())["answers"][-1]["guess"] == "4/5"


async def test_a_forged_tap_in_the_burst_reaches_nobody_else_s_puzzle(stage, ann, bob):
    hers, his = await reach_taxi(ann), await reach_taxi(bob)
    forged = bob.person.forge(hers.buttons[0][0].data, his)
    ann.person.tap("80%")
    await stage.settles()
    assert "no longer here" in forged.toast
    assert "You said 80%" in ann.sees
