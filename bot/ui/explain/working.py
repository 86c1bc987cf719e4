"""`Why?`: a picture of the counts, and the ways to the answer that the reveal did not show."""

from markupsafe import Markup

from bot.core.caching import by_identity
from bot.core.i18n import language, tr
from bot.core.inference import UnknownRate
from bot.core.numbers import percent
from bot.quiz.model import Puzzle
from bot.ui import html
from bot.ui.explain import figures, pictures
from bot.ui.explain.language import in_story_language
from bot.ui.explain.odds import formula, in_odds
from bot.ui.explain.outline import Outline
from bot.ui.explain.tally import tally
from bot.ui.view import View


@in_story_language
def why(puzzle: Puzzle) -> View:
    """A picture and a few lines, with the rest folded away so that it fits a small screen."""
    return _why(puzzle, language())


@by_identity  # A whole class may ask about one large puzzle at once.
def _why(puzzle: Puzzle, _language: str) -> View:
    if isinstance(model := puzzle.model, UnknownRate):
        lead = html.tr(
            "The curve shows which success rates are likely now. Successes push it to the right, "
            "and failures to the left. The answer is its average."
        )
        rule = tr("(successes + 1) ÷ (tries + 2) = {chance}", chance=percent(model.posterior))
        sections = [html.lines(tr("As a formula:"), rule)]
        return View(_caption(lead, sections, puzzle.source), picture=pictures.curve(model))
    outline = Outline(puzzle)
    counted = tally(outline)
    # Without counts, the reveal has already given the odds.
    working = [in_odds(outline) if counted else None, _rivals(outline), formula(outline)]
    caption = _caption(_strength(outline), list(filter(None, working)), puzzle.source)
    return View(caption, picture=pictures.picture(outline, counted))


def _caption(lead: Markup | None, sections: list[Markup], source: str | None) -> Markup:
    """Folds the sections and the source under the lead. The last give way if room runs out."""
    room = html.CAPTION_LIMIT - html.visible_length(html.lines(lead, html.paragraphs(*sections)))
    if room < 0:
        return _caption(lead, sections[:-1], source)
    if source and room > 20:
        credit = tr("Source: {source}", source=source.strip())
        sections = [*sections, html.italic(html.shorten(credit, room - len("\n\n")))]
    return html.lines(lead, html.folded(html.paragraphs(*sections)) if sections else None)


def _strength(outline: Outline) -> Markup | None:
    """Says where the number that multiplies the odds comes from."""
    problem = outline.problem
    if not problem.evidence:
        return None
    if not problem.is_countable:
        return html.tr(
            "A ratio says how many times as often one group gives a clue as the other. "
            "It multiplies the odds, not the percentage."
        )
    if not (outline.has_one_clue and outline.has_rates):
        return html.tr("Each clue multiplies the odds. A stronger clue changes them more.")
    if not (problem.hit_rate and problem.false_alarm_rate):
        return None
    hit, false_alarm = figures.term(problem.hit_rate), figures.term(problem.false_alarm_rate)
    ratio = figures.amount(problem.hit_rate / problem.false_alarm_rate)
    return html.lines(
        tr("How often each group gives this clue:"),
        f"{outline.asked.name}: {hit}",
        f"{outline.rest.name}: {false_alarm}",
        # NOTE: {sum} is a division with its result.
        tr("So multiply the odds by {sum}.", sum=figures.equation(f"{hit} ÷ {false_alarm}", ratio)),
    )


def _rivals(outline: Outline) -> Markup | None:
    """Lists the leading hypotheses, if the picture lumps them together."""
    if outline.is_pair or len(outline.steps) <= 2:
        return None
    chances = [(outline.last.chance(group.members), group.name) for group in outline.leaders]
    leading = sorted(chances, key=lambda pair: -pair[0])[:3]
    lines = [f"{name}: {percent(chance)}" for chance, name in leading if chance]
    # NOTE: Heads a list of possibilities.
    return html.lines(tr("Likeliest now:"), *lines)
