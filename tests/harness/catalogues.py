"""Finds what is wrong with a catalogue of messages, and installs scratch ones."""

import re
from collections import Counter
from contextlib import contextmanager
from string import Formatter
from unittest.mock import patch

from babel import Locale
from babel.messages.plurals import get_plural

from bot.core import bidi, i18n, plurals, po
from bot.quiz.translation import display

_TAG = re.compile(r"</?[a-z][^>]*>")
_COMMAND = re.compile(r"(?<![\w<}/])/[a-z]+")
_PLACE = re.compile(r"\{\w+\}")


def entries(file):
    return list(po.read(file.read_text("utf-8-sig")))


def faults(file, template, limits):
    """A line for each message that is missing, fuzzy, stale, unlike its original or too long."""
    header, *found = entries(file)
    forms = int(re.search(r"nplurals=(\d)", header.forms[0])[1])
    translated = {(each.id, each.plural): each for each in found}
    wanted = [(each.id, each.plural) for each in entries(template) if each.id]
    yield from (f"stale: {id_}" for id_, _ in translated.keys() - set(wanted))
    for id_, plural in wanted:
        entry = translated.get((id_, plural))
        if not entry or not all(entry.forms) or len(entry.forms) != (forms if plural else 1):
            yield f"missing: {id_}"
        elif entry.is_fuzzy:
            yield f"fuzzy: {id_}"
        else:
            kinds = _differences(entry, Locale.parse(file.stem), limits.get(id_))
            yield from (f"{kind}: {id_}" for kind in sorted(set(kinds)))


def _differences(entry, locale, limit):
    original = entry.plural or entry.id
    for form in entry.forms:
        if any(
            "other" not in forms or not forms.keys() <= {*locale.plural_form.tags, "other"}
            for _, forms in plurals.found_in(form)
        ):
            yield "plural categories"
            continue
        agreeing = {name for name, _ in plurals.found_in(form)}
        plain = plurals.resolve(form, dict.fromkeys(agreeing, "5"), locale)
        known = _places(original) | ({"n"} if entry.plural else set())
        needed = _places(original) & _places(entry.id)
        if not needed <= _places(plain) <= _places(plain) | agreeing <= known:
            yield "places"
        for kind, pattern in (("tags", _TAG), ("commands", _COMMAND)):
            if Counter(pattern.findall(plain)) != Counter(pattern.findall(original)):
                yield kind
        if any(_TAG.sub("", plain).count(c) > _TAG.sub("", original).count(c) for c in "<>&"):
            yield "tags"
        if bidi.without_controls(plain) != plain:
            yield "direction marks"
        if limit and len(_PLACE.sub("00", plain)) > limit:
            yield f"over {limit} characters"


def _places(text):
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"a stray brace"}


def source(language, body=""):
    rule = get_plural(language).plural_forms
    return f'msgid ""\nmsgstr "Plural-Forms: {rule}\\n"\n\n{body}'


@contextmanager
def installed(folder, **messages):
    """The bot speaks just these languages, each given as a dict of its translations."""
    for language, translations in messages.items():
        body = "".join(f'msgid "{id_}"\nmsgstr "{text}"\n\n' for id_, text in translations.items())
        (folder / f"{language}.po").write_text(source(language, body), encoding="utf-8")
    with patch.object(i18n, "CATALOGUES", folder):
        _forget_catalogues()
        yield
    _forget_catalogues()


def _forget_catalogues():
    for cache in (i18n.translated_languages, i18n.negotiate, i18n._catalogue):  # noqa: SLF001
        cache.cache_clear()
    display._translated.cache_clear()  # noqa: SLF001 - Their reveals are cached with them.
