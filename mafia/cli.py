"""The `mafia` command."""

import errno
import socket
from datetime import datetime
from pathlib import Path

import click
import segno
from flask import Flask

from mafia.rules.settings import DAY
from mafia.store import backup as backups
from mafia.store import database, names, rooms, tickets
from mafia.store.change import changing, world
from mafia.web import address, create_app, instance, server


def _open() -> Flask:
    try:
        return create_app()
    except instance.CannotStart as problem:
        raise click.ClickException(str(problem)) from None


def _open_existing() -> Flask:
    if not (instance.locate() / database.FILE).exists():
        raise click.ClickException(
            f"No database in {instance.locate()}: set MAFIA_INSTANCE to the server's folder."
        )
    return _open()


def _site(config: instance.Config, host: str, port: int) -> str:
    if host in ("0.0.0.0", "::"):
        host = address.lan_address() or "localhost"
    return config.public_url.rstrip("/") or f"http://{f'[{host}]' if ':' in host else host}:{port}"


@click.group(invoke_without_command=True)
@click.version_option(package_name="mafia-night")
@click.pass_context
def main(context: click.Context) -> None:
    """Run the party game Mafia on your friends' phones. With no command, serve."""
    if not context.invoked_subcommand:
        context.invoke(serve)


@main.command()
@click.option("--host", help="The address to listen on.  [default: 0.0.0.0]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8000]")
def serve(host: str | None, port: int | None) -> None:
    """Serve games until Ctrl-C."""
    app = _open()
    config: instance.Config = app.config["MAFIA"]
    host, port = host or config.host, config.port if port is None else port
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = (
                f"Port {port} is busy: choose another with `mafia serve --port N` or MAFIA_PORT."
            )
        else:
            problem = f"Cannot listen on {host}:{port} ({error}): choose another --host or --port."
        raise click.ClickException(problem) from None
    site = _site(config, host, listening.getsockname()[1])
    segno.make_qr(site).terminal(compact=True, border=2)
    click.echo(f"Mafia is open at {site}\nIts data is in {app.instance_path}. Ctrl-C stops it.")
    server.serve(app, listening)


@main.command()
@click.argument("room_code", required=False)
def recover(room_code: str | None) -> None:
    """Print a one-time link that restores a room's host. With no code, list the rooms."""
    app = _open_existing()
    config: instance.Config = app.config["MAFIA"]
    with app.app_context():
        if not room_code:
            for room in rooms.everything():
                last = datetime.fromtimestamp(room.active_at)
                click.echo(f"{room.code}  {last:%Y-%m-%d %H:%M}  {rooms.host(room.id).name}")
            click.echo("Run `mafia recover CODE` for the room whose host is locked out.")
            return
        found = rooms.find(names.clean_code(room_code), None)
        if not found:
            raise click.ClickException("No room has that code: `mafia recover` lists them.")
        with changing(found[0].id) as change:
            host = rooms.host(change.room.id)
            code = tickets.mint(host)
    click.echo(f"{host.name} can open this link once, to host the room again:")
    click.echo(f"{_site(config, config.host, config.port)}/recover?code={code}")


@main.command()
@click.argument("archive", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(archive: Path | None) -> None:
    """Write everything to one zip archive. Games can go on meanwhile."""
    archive = archive or Path(f"mafia-{datetime.now():%Y%m%d-%H%M%S}.zip")
    try:
        backups.write(Path(_open_existing().instance_path), archive)
    except OSError as error:
        raise click.ClickException(f"Cannot write {archive} ({error.strerror}).") from None
    click.echo(f"Wrote {archive}. It holds every role and key, so keep it private.")


@main.command()
@click.argument("archive", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite the data that is there now.")
def restore(archive: Path, force: bool) -> None:
    """Bring back a backup. Stop the server first."""
    folder = instance.locate()
    if (folder / database.FILE).exists() and not force:
        raise click.ClickException(f"{folder} already has a database: add --force to overwrite it.")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        backups.restore(archive, folder)
    except backups.BadArchive:
        raise click.ClickException(f"{archive} is damaged, or is not a Mafia backup.") from None
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder} ({error.strerror}).") from None
    click.echo(f"Restored to {folder}.")


@main.command()
@click.option("--days", default=180, show_default=True, type=click.IntRange(1, 100_000))
def prune(days: int) -> None:
    """Delete the rooms in which nothing has happened for that many days."""
    deleted = 0
    with _open_existing().app_context():
        cutoff = world().now() - days * DAY
        for room in rooms.everything():
            if room.active_at < cutoff:
                with changing(room.id) as change:
                    rooms.erase(change)
                deleted += 1
    click.echo(f"Rooms deleted: {deleted}.")
