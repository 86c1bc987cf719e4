"""Counts in toasts, rounds that close early, every name in a small group, and Why?."""

from fractions import Fraction

import pytest
from sqlalchemy import text

from bot.core.numbers import percent
from bot.core.scoring import KEYPAD
from bot.crowds.crowd import SMALL
from bot.db import engines, migrations
from bot.db.drivers import driver
from bot.db.tables import players
from bot.features.games.service import running
from bot.features.games.service.rules import LAST_CALL_SECONDS, READING_SECONDS
from bot.features.games.store import games, rounds, voting
from bot.features.games.store.games import Phase
from bot.ui import charts
from tests.features.games.room import answers, button, forget, upload_code
from tests.features.games.test_rules import new_game

KEYS = [percent(key) for key in KEYPAD]


async def second_round(room, played, words="street"):
    await room.plays(dict.fromkeys(played, "40%"), words)
    return await room.moves_on("Next")


@pytest.fixture
def named_dots(stage, monkeypatch):
    """The names in the last panel of each picture drawn."""
    drawn, submit = [], stage.deps.chart_process.submit

    def spy(work, **how):
        if work.func is charts.render:
            drawn.append(sorted(name for _, name, _ in work.args[0].data["panels"][-1]["names"]))
        return submit(work, **how)

    monkeypatch.setattr(stage.deps.chart_process, "submit", spy)
    return drawn


async def test_each_toast_counts_the_players_and_says_nothing_else(room, ann, bob, cy):
    async def toast(player, label="40%"):
        return (await player.taps(label, room.last)).toast

    await room.starts("street discuss")
    assert await toast(ann) == "Guess sealed: 40%. 1 has guessed. Tap another to change it."
    assert "2 have guessed" in await toast(bob)
    assert "2 have guessed" in await toast(bob, "80%")
    await room.waits(1)
    assert "2 have guessed" in await toast(ann, "80%")
    assert "3 have guessed" in await toast(cy)
    await room.host.taps("Discuss now", room.last)
    assert "1 has guessed again" in await toast(bob)
    await room.waits(1)
    assert "2 have guessed again" in await toast(cy)
    await room.host.taps("Reveal now", room.last)
    await room.host.taps("Next", room.last)
    assert "1 has guessed." in await toast(ann)


def test_a_tap_does_no_more_work_in_a_crowd(tmp_path, library):
    def steps_of_one_tap(crowd):
        with engines.engine(engines.parse(f"sqlite:///{tmp_path}/{crowd}.db")).begin() as db:
            migrations.upgrade(db)
            players.upsert(db, dict.fromkeys(range(crowd + 1), "Sam"), 0)
            game = games.add(db, new_game(), None)
            puzzle = library.find("street").stories[0].variants[0]
            rounds.add(db, game.id, [rounds.Round("street", puzzle)])
            moment = db, game.chat_id, game.id, 1, Phase.GUESSING
            for player in range(crowd):
                voting.seal(*moment, player, Fraction(2, 5))
            running.count_guesses(db, 0)
            steps = []
            driver(db).set_progress_handler(lambda: steps.append(1), 1)
            assert voting.seal(*moment, crowd, Fraction(2, 5)).guesses == crowd + 1
            return len(steps)

    assert steps_of_one_tap(300) == steps_of_one_tap(3)


async def test_a_round_closes_once_the_last_rounds_players_are_in(room, ann, bob, cy):
    question = await second_round(room, [ann, bob])
    assert "in 60 seconds, or once everyone is in." in question.text
    await room.guess({ann: "50%"})
    assert await room.waits(10, step=2) is question
    await room.guess({bob: "50%"})
    assert await room.waits(LAST_CALL_SECONDS - 1, step=0.5) is question
    await room.guess({cy: "80%", ann: "40%"})
    assert "Median of 3 guesses: 50%" in (await room.waits(2, step=0.5)).text
    assert not question.buttons


@pytest.mark.parametrize("words", ["street manual", "street manual 60s"])
async def test_a_manual_round_does_not_close_early(room, ann, words):
    question = await second_round(room, [ann], words)
    await room.guess({ann: "50%"})
    assert await room.waits(30, step=5) is question
    assert "everyone is in" not in question.text


async def test_the_round_after_an_empty_one_gets_its_whole_time(room, ann, bob):
    question = await second_round(room, [])
    await room.guess({ann: "50%", bob: "50%"})
    assert await room.waits(30, step=5) is question


async def test_a_discussion_closes_once_all_have_guessed_again(room, ann, bob):
    await room.starts("street discuss")
    await room.guess({ann: "80%", bob: "40%"})
    spread = await room.moves_on("Discuss now")
    await room.guess({ann: "40%"})
    assert await room.waits(10, step=2) is spread
    await room.guess({bob: "40%"})
    assert "The answer is" in (await room.waits(6, step=2)).text


async def test_someone_who_is_forgotten_is_not_waited_for_or_counted(room, ann, bob, cy):
    question = await second_round(room, [ann, bob, cy])
    await room.guess({bob: "50%", cy: "50%"})
    await forget(bob)
    await room.guess({ann: "50%"})
    await room.waits(1)
    assert "2 have guessed" in (await cy.taps("40%", question)).toast
    assert "Median of 2 guesses" in (await room.waits(LAST_CALL_SECONDS)).text


async def test_a_last_call_that_passes_in_downtime_is_given_again(stage, room, ann, bob):
    question = await second_round(room, [ann])
    await room.guess({ann: "50%"})
    await room.waits(1)
    await stage.restart(down_for=30)
    assert await room.waits(10, step=2) is question
    await room.guess({bob: "50%"})
    assert "Median of 2 guesses" in (await room.waits(6, step=2)).text


async def test_six_prompt_players_finish_five_rounds_in_three_minutes(stage, room):
    six, spent = room.crowd(6), room.group.spent
    start = stage.clock.now()
    await room.starts("")
    while "Play again" not in room.last.labels:
        question = room.last
        await room.waits(8)
        if choices := set(question.labels[:-1]) - set(KEYS):
            await room.guess(dict.fromkeys(six, min(choices)))
        await room.guess(dict.fromkeys(six, "50%"))
        while room.last is question:
            await room.waits(1)
        if "Next" in room.last.labels:
            await room.waits(READING_SECONDS)
    assert "round 5 of 5" in room.last.text
    assert stage.clock.now() - start < 180
    assert room.group.spent - spent == 3 * 5


async def test_a_small_group_sees_every_name(room, named_dots):
    few = room.crowd(SMALL)
    names = sorted(player.person.name for player in few)
    question = await room.starts("street discuss")
    assert "If 12 or fewer guess, everyone sees them." in question.text
    await room.guess(dict.fromkeys(few, "80%"))
    await room.moves_on("Discuss now")
    reveal = await room.moves_on()
    assert all(f"🥇 {name} 18\n" in reveal.text for name in names)
    assert named_dots == [names, names]


@pytest.mark.parametrize(("size", "words"), [(SMALL + 1, "street"), (2, "street nameless")])
async def test_no_dot_is_named_in_a_large_or_nameless_game(room, named_dots, size, words):
    await room.plays(dict.fromkeys(room.crowd(size), "80%"), words)
    assert named_dots == [[]]


async def test_why_comes_in_private_and_costs_the_group_nothing(room, bob):
    reveal = await room.plays({bob: "80%"})
    spent = room.group.spent
    why = await bob.opens(button(reveal, "Why?").url)
    assert "A witness who is right" in bob.chat.messages[-2].text
    assert "41.4%" in why.text
    assert room.group.spent == spent
    assert await answers(bob) == [("4/5", 18, True)]


@pytest.mark.parametrize("way", ["Why?", "My result"])
async def test_a_puzzle_no_longer_counts_for_a_spectator_who_looks_it_up(room, ann, bob, cy, way):
    reveal = await room.plays({ann: "80%"})
    await (bob.opens(button(reveal, way).url) if way == "Why?" else bob.taps(way, reveal))
    await room.plays({bob: "40%", cy: "40%"})
    assert await answers(bob) == [("2/5", 95, False)]
    assert await answers(cy) == [("2/5", 95, True)]


async def test_no_why_link_opens_an_unrevealed_round_or_can_be_guessed(stage, room, ann, bob):
    reveal = await room.plays({bob: "80%"}, await upload_code(ann))
    await room.moves_on("Next")
    game = button(reveal, "Why?").url.rpartition("-1-")[0]
    (_, first), (_, second), *_ = await stage.rows(
        text("SELECT round, snapshot FROM game_rounds ORDER BY round")
    )
    for forged in (f"2-{second}", f"2-{first}", f"1-{second}", f"0-{first}", f"99-{first}"):
        assert "no longer here" in (await bob.opens(f"{game}-{forged}")).text
