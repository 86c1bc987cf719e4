import csv
import io
import subprocess
import sys

import pytest
from sqlalchemy import BigInteger, select

from bot.db import schema
from bot.db.tables.players import players
from bot.features.account import handlers
from bot.ui import notices
from tests.features.teaching.classroom import WEEK
from tests.harness.scenes import reach_taxi

IMPERSONAL = {
    *("snapshots", "updates", "workers", "daily_puzzles"),
    *("games", "game_rounds", "game_team_scores", "class_games", "group_greetings"),
    "group_admins",  # Telegram's own list, which expires in minutes.
    *("subscriptions", "subscription_rounds"),  # A group or channel's daily puzzle.
    *("upload_stories", "corrections"),  # Worked out from an upload, and deleted with it.
}


def test_every_table_says_whose_its_rows_are():
    """A new table fails here until it names an owner or is shown to hold nothing personal."""
    owners = {name: table.info["owner"] for name, table in schema.whole().tables.items()}
    assert {name for name, owner in owners.items() if owner is None} == IMPERSONAL


def test_no_table_points_at_a_person_without_saying_so():
    for table in schema.whole().tables.values():
        for key in table.foreign_keys:
            if key.column.table.name == "players" and key.ondelete != "SET NULL":
                assert table.info["owner"] == key.parent.name


async def test_export_has_exact_answers_and_every_personal_table(ann):
    await reach_taxi(ann)
    await ann.taps("80%")
    export = await ann.exports()
    taxi = {"quiz": "classics", "puzzle": "taxi", "guess": "4/5", "posterior": "12/29"}
    taxi |= {"points": 18, "counted": True, "answered_at": "2027-01-02T10:00:08Z"}
    assert export["answers"][1].items() >= taxi.items()
    assert export["profile"] is None
    assert export["players"][0]["name"] == "Ann"
    assert set(export) >= set(schema.whole().tables) - IMPERSONAL - {"attempts"}
    rows = list(csv.DictReader(io.StringIO(ann.chat.last.document.content.decode("utf-8-sig"))))
    assert (rows[1]["guess"], float(rows[1]["posterior"])) == ("0.8", 12 / 29)


async def test_an_export_read_in_several_steps_is_whole(ann, monkeypatch):
    await reach_taxi(ann)
    await ann.taps("80%")
    await ann.taps("Next")
    whole = await ann.exports()
    monkeypatch.setattr("bot.db.stepwise.STEP", 2)
    in_steps = await ann.exports()
    assert [len(in_steps[key]) for key in ("answers", "open_puzzles")] == [2, 1]
    assert in_steps["answers"] == whole["answers"]


async def test_export_does_not_give_away_an_open_puzzle(ann):
    await reach_taxi(ann)
    export = await ann.exports()
    assert [puzzle["puzzle"] for puzzle in export["open_puzzles"]] == ["taxi"]
    assert "12/29" not in str(export)


async def test_forget_erases_one_person_who_can_start_afresh(stage, ann, bob):
    for player in (ann, bob):
        old = await reach_taxi(player)
        await player.says("/daily 8:00 London")
        await player.says("/learn")
    await bob.says("/forget")
    await bob.taps("Erase everything")
    await stage.passes(1)
    for table in schema.whole().tables.values():
        for column in table.c:
            if isinstance(column.type, BigInteger):
                assert await stage.rows(select(table).where(column == bob.id)) == []
    assert len((await ann.exports())["answers"]) == 1
    await reach_taxi(bob)
    assert "no longer here" in (await bob.taps("40%", old)).toast
    assert "41.4%" in (await bob.says("40")).text


async def test_forget_needs_a_fresh_confirmation(stage, ann):
    await reach_taxi(ann)
    await ann.says("/forget")
    await ann.taps("Keep it")
    await ann.says("/forget")
    await stage.passes(3600)
    await ann.taps("Erase everything")
    assert ann.sees == str(handlers.TOO_LATE)
    assert len((await ann.exports())["answers"]) == 1


async def test_what_follows_an_erasure_in_the_same_batch_still_works(stage, ann):
    await ann.says("/forget")
    ann.person.tap("Erase everything"), ann.person.say("/play")
    await stage.settles()
    assert "1 of 5" in ann.sees


@pytest.mark.parametrize("gap", [0, 0.2])
@pytest.mark.parametrize("second", ["Keep it", "Erase everything"])
async def test_a_second_tap_after_erasing_stores_nothing_and_tells_the_truth(
    stage, ann, second, gap
):
    question = await ann.says("/forget")
    data = {button.label: button.data for button in question.buttons[0]}
    ann.person.forge(data["Erase everything"], question)
    await stage.passes(gap)
    tap = ann.person.forge(data[second], question)
    await stage.settles()
    assert (ann.sees, tap.toast) == (str(handlers.ERASED), str(handlers.ALREADY_ERASED))
    assert await stage.rows(select(players)) == []


async def test_large_quiz_files_follow_the_export_one_by_one(stage, ann):
    sources = {f"{name}.yaml": WEEK.replace("Week one", name) + "#" * 600_000 for name in "ab"}
    for name, source in sources.items():
        await ann.uploads(name, source)
    await ann.says("/export")
    files = {m.document.name: m.document.content for m in ann.chat.messages[-4:]}
    assert {name: files[name].decode() for name in sources} == sources
    assert len(files["baserate.json"]) < 10_000


async def test_a_file_that_telegram_refuses_is_not_lost_in_silence(stage, ann):
    stage.sandbox.inject(400, "sendDocument", times=2)
    assert (await ann.says("/export")).text == str(notices.FILE_REFUSED)


async def test_an_export_labels_both_guesses_of_a_discussed_round(stage, ann):
    await ann.says("/help")
    group = await stage.group(ann)
    await ann.says("/quiz classics 2 discuss 20s", group)
    await stage.passes(20, step=10)
    await stage.passes(20, step=10)
    for guess, seconds in (("80%", 20), ("40%", 40)):
        await ann.taps(guess, chat=group)
        await stage.passes(seconds, step=10)
    (answer,) = (await ann.exports())["answers"]
    fields = ("guess", "points", "second_guess", "game_points")
    assert [answer[field] for field in fields] == ["4/5", 18, "2/5", 95]


def test_the_chart_process_can_build_an_export_without_sqlalchemy():
    script = "import sys, bot.features.account.views; sys.exit('sqlalchemy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
