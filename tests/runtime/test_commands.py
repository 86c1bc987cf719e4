from sqlalchemy import select

from bot.core import i18n
from bot.db.tables.players import players
from bot.features import registry
from bot.runtime.routing.feature import Features
from bot.ui import notices

EVERY = Features(registry.ALL)


async def test_every_command_answers_whatever_follows_it(ann):
    for name in [*EVERY.all.commands, *EVERY.all.group_commands, "nonsense"]:
        for rest in ("", " <&> 1/0 " + "x" * 3000):
            before = ann.chat.last
            assert await ann.says(f"/{name}{rest}") is not before
            assert ann.sees != str(notices.SORRY)


async def test_help_lists_the_menu(ann):
    text = (await ann.says("/help")).text
    for name in ("play", "quizzes", "learn", "stats", "solve", "daily", "export", "forget"):
        assert f"/{name} " in text


async def test_the_menu_is_set_at_start(stage):
    assert stage.sandbox.calls["setMyCommands"] == 2 * len(i18n.spoken_languages())


async def test_a_personal_command_in_a_group_links_to_the_private_chat(stage, ann):
    group = await stage.group(ann)
    (link,) = (await ann.says(f"/stats@{stage.sandbox.username}", group)).buttons[0]
    assert group.last.text == "That one is just for you."
    assert "Nothing to show yet" in (await ann.opens(link.url)).text


async def test_people_who_only_talk_in_a_group_are_not_recorded(stage, ann, bob):
    group = stage.sandbox.group("Friends", [ann.person, bob.person], [ann.person])
    group.add_bot(ann.person, admin=True)
    await bob.says("Anyone for lunch?", group)
    await bob.says("/stats@OtherBot", group)
    assert await stage.rows(select(players)) == []


async def test_a_flood_slows_only_its_sender_and_loses_no_guess(stage, ann, bob):
    puzzle = await ann.says("/play classics")
    for _ in range(200):
        ann.person.say("/help")
    ann.person.tap("70%", puzzle)
    assert "1 of 5" in (await bob.says("/play")).text
    await stage.passes(45, step=1)
    replies = [message.text for message in ann.chat.messages if message.from_bot]
    assert len(replies) < 40
    assert str(notices.SLOW_DOWN) in replies
    assert "You said 70%" in puzzle.text
