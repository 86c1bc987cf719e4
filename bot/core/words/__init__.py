"""The words that people type, from `bot/locales/input/`.

The readers of numbers, times and /solve parse English. Text in another language is first put into
English word by word, so a new language needs a file and no code.
"""

from bot.core.words.languages import Language, english, languages, meaning, spellings
from bot.core.words.letters import ascii_digits, fold, plain
from bot.core.words.rewriting import languages_of, to_english

__all__ = [
    "Language",
    "ascii_digits",
    "english",
    "fold",
    "languages",
    "languages_of",
    "meaning",
    "plain",
    "spellings",
    "to_english",
]
