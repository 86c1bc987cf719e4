"""Every feature, in the order of the command menu."""

from bot.attempts.handlers import guessing, typed
from bot.features import help as help_
from bot.features.account import handlers as account
from bot.features.challenges import handlers as challenges
from bot.features.course import handlers as course
from bot.features.daily import handlers as daily
from bot.features.games.handlers import feature as games
from bot.features.language import handlers as language
from bot.features.practice import handlers as practice
from bot.features.solve import handlers as solve
from bot.features.stats import handlers as stats
from bot.features.subscriptions.handlers import playing, setting
from bot.features.teaching.handlers import feature as teaching

ALL = [
    module.FEATURE
    for module in (
        *(practice, guessing, typed, course, stats, daily, challenges, solve),
        *(games, playing, setting, teaching),
        *(language, account, help_),
    )
]
