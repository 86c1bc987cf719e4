"""/start, /help, /cancel and /privacy."""

from bot.core.i18n import tr, tr_lazy
from bot.runtime.routing.context import Said
from bot.runtime.routing.feature import Command, Feature
from bot.ui import html, notices
from bot.ui.buttons import Learn, Play, add_to_group, button
from bot.ui.view import View


def start(said: Said) -> None:
    """Welcomes a person or opens their link, which may name a command."""
    features = said.state.features
    if not said.text:
        welcome = html.tr(
            "Welcome! I tell a short story and you say how likely something is.\n"
            "<b>Guess, don't calculate.</b> Tap a button or type a number."
        )
        said.reply(View(welcome))
        features.run_command("play", said)
    elif not (features.run_command(said.text, said) or features.open_link(said)):
        said.notify(
            tr("That link has expired, or part of it is missing. Ask for a new one, or /play.")
        )


def show_help(said: Said) -> None:
    menu = said.state.features.menu(group=False)
    text = html.paragraphs(
        html.lines(*(f"/{name} – {purpose}" for name, purpose in menu)),
        html.tr(
            "<b>Guess</b> by tapping, or type <code>40%</code>, <code>1 in 5</code> or odds like "
            "<code>1:4</code>. Closer earns more; speed earns nothing."
        ),
        html.tr("<b>A base rate</b> is how common something is before you see any evidence."),
        html.tr("<b>Teaching?</b> See /quizzes."),
    )
    begin = (button(tr("Take the course"), Learn()), button(tr("Play"), Play(), "primary"))
    said.reply(View(text, (begin, (add_to_group(said.state.username),))))


def cancel(said: Said) -> None:
    """Answers Telegram's customary /cancel. Any reply ends the wait for typed text."""
    said.reply(View(html.text(notices.CANCELLED)))


def show_privacy(said: Said) -> None:
    text = html.tr(
        "<b>What I keep</b>\nYour Telegram id, name and language, the puzzles you were asked, your "
        "guesses and your place in the course. If you give them to me: a reminder time and time "
        "zone, your quizzes and drafts, long /solve commands, your classes and a student ID.\n\n"
        "<b>Who sees it</b>\nYour private answers and stats are shown only to you. In a group, "
        "others may see your guesses and scores. In a challenge, the two of you see each other's "
        "names and guesses. A teacher sees only the work that you do for their class or through "
        "their link, and the names of the colleagues who share a quiz. Whoever runs this bot "
        "can reach its database.\n\n"
        "It stays until you erase it. /export sends you a copy; /forget erases it all."
    )
    said.remark(View(text))


FEATURE = Feature(
    commands={
        "start": Command(start, is_independent=True),
        "cancel": Command(cancel),
        "privacy": Command(show_privacy, tr_lazy("Who sees what")),
        "help": Command(show_help, tr_lazy("How it works"), is_independent=True),
    },
    group_commands={"privacy": Command(show_privacy)},
)
