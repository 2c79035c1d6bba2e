"""Bringing a database up to this release's schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from click import ClickException
from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from mafia.store.disk import backup
from mafia.store.disk.database import FILE
from mafia.store.disk.models import Base

MIGRATIONS = Path(__file__).parent / "migrations"


def revisions() -> list[str]:
    """A migration's file name starts with its revision, so they are known without Alembic."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/*.py"))


def stored_revision(database: Path) -> str | None:
    with closing(sqlite3.connect(database)) as connection:
        if not connection.execute("PRAGMA table_info(alembic_version)").fetchall():
            return None
        return str(connection.execute("SELECT version_num FROM alembic_version").fetchone()[0])


def migrate(instance: Path) -> None:
    """Make the database, or back it up and upgrade it. The caller keeps other starters out."""
    known, stored = revisions(), stored_revision(instance / FILE)
    if stored and stored not in known:
        raise ClickException(
            f"The database in {instance} is from a newer release: upgrade Mafia to open it."
        )
    with closing(sqlite3.connect(instance / FILE)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    if stored == known[-1]:
        return
    if stored:
        backup.write(instance, instance / f"before-upgrade-from-{stored}.zip")
    try:
        with _transaction(instance / FILE) as transaction:
            (_upgrade if stored else _create)(transaction)
    except DBAPIError as error:
        raise ClickException(
            f"The database in {instance} could not be upgraded ({error.orig}) and is unchanged: "
            "check for free space and other servers, or go back to the release you had."
        ) from None


@contextmanager
def _transaction(database: Path) -> Iterator[Connection]:
    """Foreign keys stay off: with them on, the table copy of a batch migration would delete the
    rows that cascade from that table.
    """
    url = URL.create("sqlite", database=str(database))
    engine = create_engine(url, poolclass=NullPool, connect_args={"isolation_level": None})
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _create(connection: Connection) -> None:
    """Make today's tables directly, and mark them as needing no migration."""
    from alembic import migration, script  # 10 MB that later starts do without

    Base.metadata.create_all(connection, checkfirst=False)
    migration.MigrationContext.configure(connection).stamp(
        script.ScriptDirectory(MIGRATIONS), "head"
    )


def _upgrade(connection: Connection) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
