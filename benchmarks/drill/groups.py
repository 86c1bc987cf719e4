"""Groups that play live games, or seal their guesses at a daily puzzle."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from benchmarks.drill.ledger import (
    GROUP_DAILY,
    ROUND,
    ROUND_CLOSE,
    ROUND_MOVE,
    ROUND_REVEAL,
    about,
    buttons,
    wording,
)
from benchmarks.drill.players import Players, in_a_minute, until
from bot.features.games.service.starting import STARTS_BY_ONE
from bot.sandbox import Button, Group, Message, Person

ROUNDS = 2
ROUND_SECONDS = 20
LAST_CALL_SECONDS = 1.5
"""A round stays open for four once everyone is in, and a delivery may be held back for two."""


@dataclass
class _Round:
    question: Message
    last_moment: float
    expected: set[int]
    """Those who played the round before."""
    guessed_at: dict[int, float] = field(default_factory=dict)

    @property
    def is_surely_open(self) -> bool:
        all_in = max((self.guessed_at.get(player, inf) for player in self.expected), default=inf)
        return time.time() < min(self.last_moment, all_in + LAST_CALL_SECONDS)


class GroupPlayers:
    def __init__(self, players: Players, group: Group) -> None:
        self.players, self.group, self.host = players, group, group.admins[0]
        self.sandbox, self.ledger, self.rng = players.sandbox, players.ledger, players.rng
        group.add_bot(self.host)

    async def play_games(self, patient: float, quizzes: Iterator[str]) -> None:
        """`patient` is the share of rounds that are left to close by the clock."""
        ends = deque([0.0] * STARTS_BY_ONE.most, STARTS_BY_ONE.most)
        while not self.players.going_home:
            if time.time() < ends[0] + STARTS_BY_ONE.seconds:  # The bot might refuse another yet.
                await self.players.think()
                continue
            self._command("quiz", f"{next(quizzes)} {ROUNDS} {ROUND_SECONDS}s")
            for _ in range(ROUNDS):
                reveal = await self._play_round(by_the_clock=self.rng.random() < patient)
                await self.players.think()
                if "Next" in reveal.labels:
                    self.host.tap("Next", reveal)
            ends.append(time.time())

    async def subscribe(self) -> None:
        self._command("daily", in_a_minute())
        await until(lambda: any("every day" in each.text for each in self.group.messages))

    async def play_daily(self) -> None:
        """Everyone guesses, and goes on changing their mind: the round is open until tomorrow."""
        question = await self.players.question(self.group, GROUP_DAILY)

        async def dither(person: Person) -> None:
            while True:
                key = self.rng.choice(buttons(question, GROUP_DAILY))
                self.ledger.daily_ballots[about(question)[1], person.id] = key.label
                self.ledger.ballot_taps += 1
                await self._tap(person, key, question)
                if self.players.going_home:
                    return
                await asyncio.sleep(self.rng.uniform(2, 8))

        await asyncio.gather(*map(dither, self.group.members.values()))

    async def _play_round(self, *, by_the_clock: bool) -> Message:
        question = await self.players.question(self.group, ROUND)
        _, game, number = about(question)
        (close,) = buttons(question, ROUND_CLOSE)
        if by_the_clock:
            self.ledger.timed_rounds.add((game, number))
        spread = 8 if by_the_clock else 1
        expected = {key[2] for key in self.ledger.ballots if key[:2] == (game, number - 1)}
        round_ = _Round(question, time.time() + spread + 2, expected)
        await asyncio.gather(*(self._vote(p, round_, spread) for p in self.group.members.values()))
        if not by_the_clock:
            await self.players.think()
            self.host.forge(close.data, question)
        reveal = await self.players.showing(self.group, ROUND_REVEAL, game, number)
        self.ledger.revealed_rounds.add((game, number))
        return reveal

    async def _vote(self, person: Person, round_: _Round, spread: float) -> None:
        """Taps only while it must count. Some change their mind, if they are heard soon."""
        question = round_.question
        key = *about(question)[1:], person.id
        offered = {code: buttons(question, code) for code in (ROUND, ROUND_MOVE)}
        turns = self.rng.choice([1, 1, 2])
        if question.buttons[0][0] in offered[ROUND_MOVE]:  # Asking comes first, and is final.
            taps = [ROUND_MOVE, *[ROUND] * turns]
        else:
            taps = [code for code in offered if offered[code]] * turns
        await asyncio.sleep(self.rng.uniform(0, spread))
        for code in taps:
            if not round_.is_surely_open:
                return
            button = self.rng.choice(offered[code])
            if code == ROUND:
                round_.guessed_at.setdefault(person.id, time.time())
                self.ledger.ballots[key] = button.label
                self.ledger.ballot_taps += 1
            else:
                self.ledger.round_choices[key] = wording(question, button)
            await self._tap(person, button, question)

    async def _tap(self, person: Person, button: Button, question: Message) -> None:
        await self.sandbox.updates.confirmation(person.forge(button.data, question).update)

    def _command(self, name: str, words: str) -> None:
        self.host.say(f"/{name}@{self.sandbox.username} {words}", self.group)
