"""The subcommands. Each imports what it needs, so `--help` stays quick."""

import gc
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot import logs
from bot.core.errors import CannotRunError

GC_THRESHOLD = 20_000
"""New objects between collections. Python's 700 slows start-up and interrupts bursts of taps."""

cli = typer.Typer(
    help="A Telegram bot that trains people out of base-rate neglect.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Files = Annotated[
    list[Path] | None, typer.Argument(help="Quiz files or folders. Default: the built-in ones.")
]


@cli.command()
def run() -> None:
    """Migrate the database, then serve Telegram."""
    from bot.cli import serve

    serve.run()


@cli.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8765,
) -> None:
    """Try the bot in a browser, with no account."""
    from bot.cli import serve

    serve.demo(port)


@cli.command()
def doctor(
    chat: Annotated[
        int | None, typer.Option(metavar="ID", help="Also send this chat each kind of message.")
    ] = None,
) -> None:
    """Check the token, network, database and fonts."""
    from bot.cli.doctor import command

    raise typer.Exit(command.run(chat))


@cli.command()
def check(files: Files = None) -> None:
    """Validate quiz files and their translations."""
    from bot.cli import quizzes

    raise typer.Exit(quizzes.check(files or []))


@cli.command()
def translate(language: str, files: Files = None) -> None:
    """Create or update the files that translate quizzes into LANGUAGE, such as de."""
    from bot.cli import quizzes

    raise typer.Exit(quizzes.translate(language, files or []))


@cli.command()
def solve(
    files: Files = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Work every puzzle in quiz files."""
    from bot.cli import quizzes

    quizzes.solve(files or [], as_json)


@cli.command()
def backup(file: Path) -> None:
    """Copy the SQLite database to FILE, even while the bot runs."""
    from bot.cli import maintenance

    typer.echo(maintenance.backup(file))


@cli.command()
def restore(file: Path) -> None:
    """Load a SQLite FILE into the new, empty database at DATABASE_URL."""
    from bot.cli import maintenance

    typer.echo(maintenance.restore(file))


@cli.command()
def delete_webhook() -> None:
    """Remove the bot's webhook, so that it can poll."""
    from bot.cli import maintenance

    typer.echo(maintenance.delete_webhook())


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    logs.install()
    try:
        cli()
    except CannotRunError as error:
        sys.exit(str(error))
    except Exception:
        logging.getLogger(__name__).exception("Stopped by an unexpected error.")
        sys.exit(1)
