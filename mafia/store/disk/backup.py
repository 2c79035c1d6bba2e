"""Backing up the data folder to one zip archive, and restoring it."""

import os
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from click import ClickException

from mafia.store.disk.database import FILE, PATIENCE

KEY, PUSH_KEY, CONFIG = "secret_key", "push_key.pem", "config.toml"
FILES = (FILE, KEY, PUSH_KEY, CONFIG)


class BadArchive(Exception):
    """The archive could not be restored, for the reason given."""


def write(instance: Path, archive: Path) -> None:
    """Write a backup, if it could be restored. Until then an earlier one stays in its place.

    Games can go on meanwhile, since the database is copied as of one instant.
    """
    with TemporaryDirectory(dir=archive.parent) as scratch:
        snapshot, unfinished = Path(scratch, FILE), Path(scratch, "archive.zip")
        _copy(instance / FILE, snapshot)
        with zipfile.ZipFile(
            unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as zipped:
            for path in (snapshot, instance / KEY, instance / PUSH_KEY, instance / CONFIG):
                if path.exists():
                    zipped.write(path, path.name)
        _unpack(unfinished, scratch)
        _put(unfinished, archive)


def is_backup(archive: Path) -> bool:
    """Whether a file is one of our backups and holds nothing else, so it is safe to overwrite."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            return {FILE} <= set(zipped.namelist()) <= set(FILES)
    except zipfile.BadZipFile:
        return False


def restore(archive: Path, instance: Path) -> None:
    """Replace the data folder's files. Nothing is touched until the archive has been checked."""
    with TemporaryDirectory(dir=instance) as scratch:
        files = _unpack(archive, scratch)
        if _is_open(instance / FILE):  # it would go on writing to the file that is replaced
            raise ClickException(f"A server is using {instance}: stop it first.")
        for leftover in ("-wal", "-shm"):  # these belong to the old database
            (instance / (FILE + leftover)).unlink(missing_ok=True)
        for name, file in files.items():
            _put(file, instance / name)


def _unpack(archive: Path, folder: str) -> dict[str, Path]:
    """Extract and check our files, which are inside a folder if someone has zipped them again.

    A zip of a whole data folder has its latest changes in the write-ahead log. SQLite moves them
    into the database during the check.
    """
    try:
        with zipfile.ZipFile(archive) as zipped:
            paths = zipped.namelist()  # some tools on Windows write these with backslashes
            places = [
                path.removesuffix(FILE) for path in paths if PureWindowsPath(path).name == FILE
            ]
            if len(places) != 1:
                raise BadArchive(f"it has {len(places)} files named {FILE}")
            files = {
                name: Path(zipped.extract(places[0] + name, folder))
                for name in (*FILES, f"{FILE}-wal")
                if places[0] + name in paths
            }
        if KEY not in files or not files[KEY].stat().st_size:
            raise BadArchive(f"{KEY} is missing or empty")
        with closing(sqlite3.connect(files[FILE])) as connection:
            if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise BadArchive(f"{FILE} fails SQLite's check")
            if not connection.execute("PRAGMA table_info(alembic_version)").fetchall():
                raise BadArchive(f"{FILE} has none of Mafia's tables")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, sqlite3.Error) as error:
        raise BadArchive(error) from None  # zipfile raises RuntimeError for an encrypted archive
    return {name: files[name] for name in FILES if name in files}


def _is_open(database: Path) -> bool:
    """Whether a server has the database open. In WAL mode even an idle one blocks this lock."""
    if database.exists():
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            try:
                connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
            # Any other error means damage, which a restore is for.
            except sqlite3.DatabaseError as error:
                return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def _put(finished: Path, target: Path) -> None:
    """Move a file into place, once it is private and safely on the disk."""
    finished.chmod(0o600)
    with finished.open("r+b") as file:
        os.fsync(file.fileno())
    finished.replace(target)


def _copy(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(source, timeout=PATIENCE)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)
