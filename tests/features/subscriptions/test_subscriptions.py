import re

import pytest

from bot.core.clock import DAY, HOUR
from bot.crowds import views as crowds
from bot.features.subscriptions import service

pytestmark = pytest.mark.two_workers


async def day_passes(stage, hours=24):
    await stage.passes(hours * HOUR)
    await stage.passes(3, step=0.5)


async def greeted_group(stage, *members):
    """Or the greeting would fall due in the same jump of the clock as a puzzle, and race it."""
    chat = await stage.group(*members)
    await stage.passes(3)
    return chat


@pytest.fixture
async def group(stage, ann, bob):
    """It is 10:00 UTC, and the first puzzle has just come."""
    chat = await greeted_group(stage, ann, bob)
    await ann.says("/daily 10:30 London", chat)
    assert "every day at 10:30" in chat.last.text
    await day_passes(stage, hours=0.5)
    assert "Today's puzzle" in chat.last.text
    return chat


@pytest.fixture
def names_drawn(monkeypatch):
    """The names on the dots of each reveal."""
    found, draw = [], crowds.picture

    def picture(*given):
        drawn = draw(*given)
        found.append([name for _, name, _ in drawn.data["panels"][0]["names"]])
        return drawn

    monkeypatch.setattr(crowds, "picture", picture)
    return found


async def answers(player):
    return (await player.exports())["answers"]


async def test_guesses_stay_sealed_all_day_and_are_revealed_with_the_next(stage, ann, bob, group):
    asked, spent = group.last, group.spent
    assert "1 has guessed" in (await ann.taps("40%", asked)).toast
    await stage.restart(down_for=5 * HOUR)
    await bob.taps("90%", asked)
    assert "2 have guessed" in (await bob.taps("20%", asked)).toast
    assert await answers(ann) == []
    assert group.spent == spent
    await day_passes(stage, hours=19)
    reveal, following = group.messages[-2:]
    assert "Median of 2 guesses: 30%" in reveal.text
    assert reveal.photo
    assert reveal.reply_to is asked
    assert "Today's puzzle" in following.text
    assert following.text != asked.text
    assert not asked.buttons
    assert group.spent == spent + 3
    assert "You said 20%" in (await bob.taps("My result", reveal)).alert
    assert [len(await answers(each)) for each in (ann, bob)] == [1, 1]


async def test_a_tap_after_the_reveal_is_not_counted(stage, ann, group):
    asked = group.last
    data = asked.buttons[0][0].data
    await day_passes(stage)
    assert "Too late" in (await ann.forges(data, asked)).toast


async def test_a_keypad_takes_no_guess_from_another_chat(stage, group):
    other = await stage.group(eve := stage.player("Eve"))
    message = await eve.says("/daily", other)
    assert "Too late" in (await eve.forges(group.last.buttons[0][0].data, message)).toast


async def test_nothing_shows_an_open_round_s_answer(ann, group):
    round_ = group.last.buttons[0][0].data.split(":")[1]
    assert "answer" not in (await ann.forges(f"bm:{round_}", group.last)).toast
    assert "expired" in (await ann.says(f"/start round-{round_}")).text


async def test_someone_who_saw_the_answer_can_enter_only_their_first_guess(stage, ann, bob, group):
    asked = group.last
    await bob.taps("10%", asked)
    for player in ann, bob:
        await player.says("/start day20270102")
        assert asked.text.split("\n\n")[1] in player.sees
        await player.says("41")
    assert "tap 40%" in (await ann.taps("90%", asked)).alert
    assert "sealed: 40%" in (await ann.taps("40%", asked)).toast
    assert "your 10% stands" in (await bob.taps("40%", asked)).alert
    await day_passes(stage)
    assert "Median of 2 guesses: 25%" in group.messages[-2].text
    assert [each["counted"] for each in await answers(ann)] == [True, False]


async def test_why_is_private_and_spends_the_puzzle_for_a_watcher(stage, ann, bob, group):
    await ann.taps("40%", group.last)
    await day_passes(stage)
    await bob.opens(bob.person.tap("Why?", chat=group).url)
    assert bob.chat.last.photo
    await bob.says("/start day20270102")
    await bob.says("40")
    assert [each["counted"] for each in await answers(bob)] == [False]


async def test_a_guess_made_after_seeing_the_answer_is_no_first_guess(stage, ann, bob, group):
    later = await greeted_group(stage, bob)
    await bob.says("/daily 18:00 London", later)
    await day_passes(stage, hours=8)
    asked = later.last
    await day_passes(stage, hours=16)
    await bob.taps("My result", group.messages[-2])
    await bob.says("/start day20270102")
    await bob.says("40")
    assert "would not count" in (await bob.taps("40%", asked)).alert


async def test_a_long_name_is_cut_to_fit_beside_its_dot(stage, group, names_drawn):
    group.join((guest := stage.player("W" * 64)).person)
    await guest.taps("40%", group.last)
    await day_passes(stage)
    assert names_drawn == [["W" * 15 + "…"]]


async def test_only_an_admin_sets_it(stage, ann, bob):
    group = await stage.group(ann, bob)
    assert "an admin sends" in (await bob.says("/daily", group)).text
    assert "Only an admin" in (await bob.says("/daily 9:00 Paris", group)).text
    await bob.forges(f"b1:{group.id}:False:540:UTC", group.last)
    await day_passes(stage)
    assert not any(message.buttons for message in group.messages)
    assert "at 09:00" in (await ann.says("/daily 9am Tokyo", group, anonymously=True)).text
    assert "20:00, Tokyo" in (await ann.says("/daily 8pm", group)).text


async def test_turned_off_it_still_reveals_the_open_puzzle_on_time(stage, ann, group):
    asked = group.last
    assert "still get its answer" in (await ann.says("/daily off", group)).text
    await ann.taps("40%", asked)
    await day_passes(stage)
    reveal = group.last
    assert "Median of 1 guess: 40%" in reveal.text
    await day_passes(stage)
    assert group.last is reveal


async def test_a_new_time_brings_no_second_puzzle_that_day(stage, ann, group):
    setting = await ann.says("/daily 18:00", group)
    await day_passes(stage, hours=24)
    assert group.last is setting
    await day_passes(stage, hours=8)
    assert "Today's puzzle" in group.last.text


async def test_it_stops_by_itself_when_nobody_plays(stage, ann, group):
    await day_passes(stage)
    await ann.taps("40%", group.last)  # The quiet day before it no longer counts.
    await day_passes(stage)
    for _ in range(service.QUIET_DAYS):
        assert "Today's puzzle" in group.last.text
        await day_passes(stage)
    stopped = group.last
    assert "has stopped" in stopped.text
    await day_passes(stage)
    assert group.last is stopped
    await ann.taps("Turn it on", stopped)
    await day_passes(stage)
    assert "Today's puzzle" in group.last.text


async def test_a_live_game_runs_beside_it(stage, ann, group):
    daily = group.last
    await ann.says("/quiz 1 manual", group)
    await ann.taps("70%", group.last)
    await ann.taps("40%", daily)
    await stage.passes(5)
    await ann.taps("Reveal now", chat=group)
    await day_passes(stage)
    medians = [re.search(r"1 guess: (\d+)%", each.text) for each in group.messages]
    assert [found[1] for found in medians if found] == ["70", "40"]


async def test_it_follows_a_group_to_its_new_id(stage, ann, group):
    stage.tolerated.append("upgraded to a supergroup")
    await ann.taps("40%", group.last)
    group.migrate()
    await stage.settles()
    await day_passes(stage)
    assert "Median of 1 guess: 40%" in group.messages[-2].text
    assert "sealed" in (await ann.taps("40%", group.last)).toast


async def test_a_forgotten_player_s_guess_goes_too(stage, ann, bob, group):
    await bob.taps("40%", group.last)
    await bob.says("/forget")
    await bob.taps("Erase everything")
    await day_passes(stage)
    assert "Nobody guessed" in group.messages[-2].text


async def test_a_clock_that_was_ahead_does_not_silence_it(stage, group):
    await stage.stop()
    stage.clock.jump(400 * DAY)
    await stage.start()
    await stage.passes(3, step=0.5)
    await stage.stop()
    stage.clock.jump(-400 * DAY)
    await stage.start()
    await stage.passes(3, step=0.5)
    before = group.last
    await day_passes(stage)
    assert group.last is not before


async def test_a_channel_is_set_up_in_private_and_names_nobody(
    stage, ann, bob, monkeypatch, names_drawn
):
    monkeypatch.setattr(service, "BATCH", 1)
    await ann.says("/help")
    channel = await stage.channel(ann)
    assert "When?" in (await ann.says("tomorrow")).text
    assert "every day at 11:00" in (await ann.says("11:00 London")).text
    await bob.says("/help")
    await bob.forges(f"b0:{channel.id}", bob.chat.last)
    assert "Only an admin" in bob.sees
    await day_passes(stage, hours=1)
    (asked,) = channel.messages
    assert "Nobody is named" in asked.text
    for reader in ann, bob:
        await reader.taps("40%", asked)
    await day_passes(stage)
    assert "Median of 2 guesses: 40%" in channel.messages[-2].text
    assert [len(await answers(each)) for each in (ann, bob)] == [1, 1]
    assert names_drawn == [[]]
    await ann.taps("Turn off")
    assert "is off" in ann.sees


async def test_a_channel_takes_the_command_too_and_ignores_other_posts(stage, ann):
    channel = await stage.channel(ann)
    for text in "Good morning", "/quiz", "/daily@OtherBot 9:00 Rome":
        assert await ann.says(text, channel) is None
    assert "Rome time" in (await ann.says("/daily 9:00 Rome", channel)).text
    channel.remove_bot(ann.person)
    await stage.settles()
    await day_passes(stage)
    assert "Rome time" in channel.last.text
