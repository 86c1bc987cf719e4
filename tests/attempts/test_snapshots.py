"""The bot's own labels are stored as roles, and the first release's are read as roles."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter
from sqlalchemy.exc import OperationalError

from bot.attempts.store import snapshots
from bot.core import i18n
from bot.db import engines
from bot.features.teaching.service.upload_checking import read
from bot.features.teaching.service.upload_comparison import compare
from bot.features.teaching.store.records import StoredVersion
from bot.quiz import encoding
from bot.quiz.model import Clue, Puzzle
from tests.quiz.files import NO_MATHS, file, puzzle

RATES = "prevalence: 1%, sensitivity: 90%, specificity: 70%, result: [positive, negative]"
CONDITIONS = ["", ", condition: flu", ", condition: a cold"]


def screening(condition=""):
    return file(**NO_MATHS, test=f"{{{RATES}{condition}}}")


def as_first_released(stored):
    data = json.loads(encoding.encode(stored))
    del data["version"]
    data["hypotheses"] = list(map(str, stored.hypotheses))
    for written, clue in zip(data["clues"], stored.clues, strict=True):
        written.update(label=str(clue.label), opposite=str(clue.opposite))
    return json.dumps(data, separators=(",", ":"))


@pytest.mark.parametrize("condition", CONDITIONS)
def test_default_labels_are_shown_in_the_readers_language(condition):
    asked = puzzle(screening(condition))
    for body in (encoding.encode(asked), as_first_released(asked)):
        stored = encoding.decode(body)
        assert stored == asked
        labels = stored.hypotheses[1], stored.clues[0].label, stored.clues[0].opposite
        english = set(map(str, labels))
        with i18n.use_language(i18n.PSEUDO):
            assert english.isdisjoint(map(str, labels))


def test_puzzles_are_written_as_pydantic_wrote_them_so_that_digests_hold(library):
    odd = replace(puzzle(screening()), story='"é" \\ \t\x1f\x7f\u2028 😀')
    stories = (story for quiz in library.quizzes.values() for story in quiz.stories)
    adapter = TypeAdapter(Puzzle)
    for each in (odd, *(story.variants[-1] for story in stories)):
        absent = {name for name in ("move", "language") if not getattr(each, name)}
        released = adapter.dump_json(each, exclude=absent).decode()
        assert encoding.encode(each) == '{"version":2,' + released.removeprefix("{")


def test_an_authors_words_stay_theirs_even_if_they_look_like_defaults():
    own = replace(puzzle(file()), hypotheses=("flu", "no flu"), clues=(Clue("positive"),))
    assert encoding.decode(encoding.encode(own)) == own


@pytest.mark.parametrize("condition", CONDITIONS)
@pytest.mark.parametrize(("prevalence", "corrected"), [("1%", []), ("2%", ["owl"])])
def test_a_released_upload_is_corrected_only_if_the_file_has_changed(
    condition, prevalence, corrected
):
    source = screening(condition)
    content, body = read(source.encode()).content, as_first_released(puzzle(source))
    content = content._replace(stories=[content.stories[0]._replace(variants=body)])
    digest = encoding.digest("q", body)
    old = StoredVersion(SimpleNamespace(quiz="q"), content, {digest: body})
    changes = compare(old, read(source.replace("1%", prevalence).encode()).content)
    assert changes.corrected == corrected
    assert (digest in [each.snapshot for each in changes.corrections]) == bool(corrected)
    assert bool(changes.corrections) == bool(corrected)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_workers_take_turns_to_add_puzzles_but_not_to_reuse_them(database_url, library):
    old, one, other = (story.variants[0] for story in library.quizzes["classics"].stories[:3])
    engine = engines.engine(engines.parse(database_url))
    with engine.begin() as db:
        snapshots.keep(db, "classics", old)
    with engine.connect() as first, engine.connect() as second:
        snapshots.keep(first, "classics", one)
        second.exec_driver_sql("SET lock_timeout = 1")
        assert snapshots.get(second, snapshots.keep(second, "classics", old)) == old
        with pytest.raises(OperationalError, match="lock timeout"):
            snapshots.keep(second, "classics", other)
