"""An instance as one zip archive."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from mafia.store.database import FILE, PATIENCE

KEY, PUSH_KEY, CONFIG = "secret_key", "push_key.pem", "config.toml"


class BadArchive(Exception):
    pass


def write(instance: Path, archive: Path) -> None:
    """Safe while games run: the database is copied as of one instant, pictures and all."""
    with TemporaryDirectory(dir=archive.parent) as scratch:
        snapshot, unfinished = Path(scratch, FILE), Path(scratch, "archive.zip")
        _copy(instance / FILE, snapshot)
        unfinished.touch(0o600)
        with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED) as zipped:
            for path in (snapshot, instance / KEY, instance / PUSH_KEY, instance / CONFIG):
                if path.exists():
                    zipped.write(path, path.name)
        unfinished.replace(archive)


def restore(archive: Path, instance: Path) -> None:
    """Replace an instance's data. Nothing is touched until the archive has proved sound."""
    with TemporaryDirectory(dir=instance) as scratch:
        try:
            with zipfile.ZipFile(archive) as zipped:
                optional = {PUSH_KEY, CONFIG} & set(zipped.namelist())
                files = [Path(zipped.extract(name, scratch)) for name in (FILE, KEY, *optional)]
            with closing(sqlite3.connect(files[0])) as connection:
                sound = connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        except (zipfile.BadZipFile, KeyError, sqlite3.DatabaseError) as error:
            raise BadArchive from error
        if not sound:
            raise BadArchive
        for leftover in ("-wal", "-shm"):  # they belong to the database that is going
            (instance / (FILE + leftover)).unlink(missing_ok=True)
        for file in files:
            file.chmod(0o600)
            file.replace(instance / file.name)


def _copy(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(source, timeout=PATIENCE)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)
