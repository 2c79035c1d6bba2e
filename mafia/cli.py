"""The `mafia` command."""

import io
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import click
from click import ClickException
from sqlalchemy.exc import OperationalError

from mafia.rules import Refusal
from mafia.rules.settings import DAY
from mafia.serving import start
from mafia.store import codes, names, rooms
from mafia.store.disk import backup as backups
from mafia.store.disk import database
from mafia.web import create_app
from mafia.web.site import instance


@contextmanager
def _in_one_sentence() -> Iterator[None]:
    """Report an expected failure as one sentence, without a traceback."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "game_damaged":
            raise
        raise ClickException(
            "That room's game is damaged: bring back a backup with `mafia restore`."
        ) from None
    except OperationalError as error:
        raise ClickException(
            f"The database is not available ({error.orig}): check for free space, and try again."
        ) from None


def _existing_folder() -> Path:
    folder = instance.locate()
    with suppress(OSError):
        if (folder / database.FILE).exists():
            return folder
    raise ClickException(
        f"Cannot find a database in {folder}: "
        "set MAFIA_INSTANCE to the server's folder, and run this as its owner."
    )


@click.group(invoke_without_command=True)
@click.version_option(package_name="mafia-night")
@click.pass_context
def main(context: click.Context) -> None:
    """Run the party game Mafia on your friends' phones. With no command, serve."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe or a file gets a code page, which cannot spell every name or folder.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if not context.invoked_subcommand:
        context.invoke(serve)


@main.command()
@click.option("--host", help="The address to listen on.  [default: 0.0.0.0]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8000]")
@click.option("--share", is_flag=True, help="Get an HTTPS address that works from anywhere.")
@click.option("--open", "attended", is_flag=True, help="Open the server's page in the browser.")
@_in_one_sentence()
def serve(host: str | None, port: int | None, share: bool, attended: bool) -> None:
    """Serve games until Ctrl-C."""
    start.serve(host, port, share, attended)


@main.command()
@click.argument("room_code", required=False)
@click.option("--everyone", is_flag=True, help="Print a link for each member who has a device.")
@_in_one_sentence()
def recover(room_code: str | None, everyone: bool) -> None:
    """Print a one-time link that restores a room's host. With no code, list the rooms."""
    app = create_app(_existing_folder())
    config: instance.Config = app.config["MAFIA"]
    if not config.public_url:
        config = instance.noted_address(Path(app.instance_path)) or config
    with app.app_context():
        if not room_code:
            for room, host in rooms.with_their_hosts():
                last = datetime.fromtimestamp(room.active_at)
                click.echo(f"{room.code}  {last:%Y-%m-%d %H:%M}  {host}")
            click.echo(
                "Run `mafia recover CODE` for the room whose host is locked out, "
                "and add --everyone if its players are too."
            )
            return
        found = rooms.find(names.clean_code(room_code), None)
        if not found:
            raise ClickException("No room has that code: `mafia recover` lists them.")
        links = codes.links(found[0].id, start.site_of(config), everyone)
    for name, link in links:
        once = f"{name} can open this link once, to host the room again:\n{link}"
        click.echo(f"{name}  {link}" if everyone else once)
    click.echo(
        "A link opens that person's role, once, so give it to them alone.\n"
        "If players reach the server at another address, put that one before /recover.",
        err=everyone,  # so that the list has nothing but its lines
    )


@main.command()
@click.argument("archive", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(archive: Path | None) -> None:
    """Write everything to one zip archive. Games can go on meanwhile."""
    archive = archive or Path(f"mafia-{datetime.now():%Y%m%d-%H%M%S}.zip")
    try:
        if archive.exists() and not backups.is_backup(archive):
            raise ClickException(
                f"{archive} is there already, and is no archive made by Mafia: name another."
            )
        backups.write(_existing_folder(), archive)  # not through the app, which would upgrade it
    except (OSError, sqlite3.OperationalError) as error:
        raise ClickException(
            f"Cannot back up to {archive} ({getattr(error, 'strerror', error)}): "
            "name a file in a writable folder with free space."
        ) from None
    except (backups.BadArchive, sqlite3.DatabaseError) as error:
        raise ClickException(
            f"The data in {instance.locate()} is damaged ({error}), so nothing was written: "
            "keep your earlier backups, and bring one back with `mafia restore`."
        ) from None
    click.echo(f"Wrote {archive}. It holds every role and key, so keep it private.")


@main.command()
@click.argument("archive", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite the data that is there now.")
def restore(archive: Path, force: bool) -> None:
    """Bring back a backup. Stop the server first."""
    folder = instance.locate()
    try:
        if not force and (there := [name for name in backups.FILES if (folder / name).exists()]):
            raise ClickException(f"{folder} already has {there[0]}: add --force to overwrite it.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        backups.restore(archive, folder)
    except backups.BadArchive as error:
        raise ClickException(
            f"{archive} is damaged or is no Mafia backup ({error}): try another."
        ) from None
    except (OSError, sqlite3.Error) as error:
        raise ClickException(
            f"Cannot write to {folder} ({getattr(error, 'strerror', error)}): "
            "set MAFIA_INSTANCE to a writable folder with free space."
        ) from None
    click.echo(f"Restored to {folder}.")


@main.command()
@click.option("--days", default=180, show_default=True, type=click.IntRange(1, 100_000))
@_in_one_sentence()
def prune(days: int) -> None:
    """Delete the rooms in which nothing has happened for that many days."""
    with create_app(_existing_folder()).app_context():
        click.echo(f"Rooms deleted: {rooms.prune(days * DAY)}.")
