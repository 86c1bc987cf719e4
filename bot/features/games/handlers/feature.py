"""Routes a group's commands, taps and events to their handlers."""

from bot.core.i18n import tr_lazy
from bot.features.contracts.games import GameHistory, GameMarks
from bot.features.games.handlers import (
    flow,
    hosting,
    looking_back,
    membership,
    playing,
    reports,
    starting,
)
from bot.features.games.store import ballots, rounds, voting
from bot.features.games.views.buttons import (
    JoinTeam,
    KeepHeld,
    MoveOn,
    MyResult,
    PlayAgain,
    SealChoice,
    SealGuess,
    StartAnyway,
)
from bot.runtime.routing.feature import Command, Feature

FEATURE = Feature(
    group_commands={
        "quiz": Command(starting.quiz, tr_lazy("Start a game")),
        "stop": Command(hosting.stop, tr_lazy("End the game")),
        # NOTE: In the command menu: the leaderboard.
        "leaderboard": Command(reports.leaderboard, tr_lazy("This group's table")),
        "report": Command(hosting.report, tr_lazy("The last game's results, for its host")),
        "help": Command(membership.show_help, tr_lazy("How to play, and the options")),
        "start": Command(starting.start),
        "next": Command(hosting.next_command),
    },
    group_taps={
        SealGuess: playing.seal,
        MyResult: looking_back.own_result,
        SealChoice: playing.choose,
        JoinTeam: playing.join_team,
        PlayAgain: starting.play_again,
        MoveOn: hosting.next_button,
        StartAnyway: starting.start_anyway,
        KeepHeld: starting.keep_held,
    },
    batching={SealGuess: voting.batching},
    provides=[
        GameHistory(rounds.has_played, ballots.second_guesses),
        GameMarks(reports.read_marks),
    ],
    on_group_reply=[playing.typed],
    links=[hosting.open_report, looking_back.open_why],
    independent_links=[looking_back.WHY],
    on_added=[membership.added],
    on_moved=[membership.moved],
    on_blocked=[membership.blocked],
    on_forget=[membership.forget],
    jobs={
        hosting.HostRequest: hosting.check_admins,
        reports.BuildReport: reports.build_report,
        reports.BuildLeaderboard: reports.build_leaderboard,
        flow.RecordAnswers: flow.record_more,
    },
    receipts={flow.Shown: flow.start_clock, reports.ReportDelivered: reports.tell_group},
    timers=[flow.close_due, flow.count_guesses, membership.greet_due],
)
