"""The folder that a server keeps its data in, and the owner's settings."""

import os
import re
import secrets
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
from flask import current_app

from mafia.store import backup, database, schema

PACKAGE = Path(__file__).parents[1]
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()  # a wheel has them inside the package
ASSETS = PACKAGE.parent if IN_CHECKOUT else PACKAGE


class CannotStart(Exception):
    """One sentence for the server's owner, with the remedy."""


class Config(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    host: str = "0.0.0.0"
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 8000
    public_url: str = ""
    room_password: str = ""
    trusted_proxies: Annotated[int, msgspec.Meta(ge=0, le=9)] = 0

    def __post_init__(self) -> None:
        if not re.fullmatch(r"(https?://[^/\s?#@]+/?)?", self.public_url, re.IGNORECASE):
            raise ValueError("`public_url` must look like https://mafia.example.org, with no path")


def config() -> Config:
    found: Config = current_app.config["MAFIA"]
    return found


def locate() -> Path:
    if chosen := os.environ.get("MAFIA_INSTANCE"):
        return Path(chosen).expanduser().absolute()
    return ASSETS / "instance" if IN_CHECKOUT else platformdirs.user_data_path("mafia-night")


def prepare(instance: Path | None) -> Path:
    """Make the key and the database, or upgrade them. Workers that start together take turns."""
    instance = instance.absolute() if instance else locate()
    try:
        instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(instance / "start.lock", timeout=600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")  # a file lock that works on every system
            (instance / database.FILE).touch(0o600)
            keep_secret(instance / backup.KEY, secrets.token_hex(32).encode())
            schema.migrate(instance)
    except (OSError, sqlite3.OperationalError) as error:
        raise CannotStart(
            f"Cannot write to {instance} ({error}): set MAFIA_INSTANCE to a writable folder."
        ) from None
    except sqlite3.DatabaseError:
        raise CannotStart(
            f"The database in {instance} is damaged: bring back a backup with `mafia restore`."
        ) from None
    except schema.NewerDatabase:
        raise CannotStart(
            f"The database in {instance} is from a newer release: upgrade Mafia to open it."
        ) from None
    return instance


def keep_secret(path: Path, secret: bytes) -> None:
    """Write a file that only its owner can read, unless it is there already."""
    if not path.exists() or not path.stat().st_size:
        path.touch(0o600)
        path.write_bytes(secret)


def secret_key(instance: Path) -> bytes:
    return (instance / backup.KEY).read_bytes()


def read_config(instance: Path) -> Config:
    """`config.toml`, and over it the MAFIA_* variables."""
    file = instance / backup.CONFIG
    variables = {
        name: value
        for name in Config.__struct_fields__
        if (value := os.environ.get(f"MAFIA_{name.upper()}", "").strip())
    }
    try:
        written = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
        return msgspec.convert(written | variables, Config, strict=False)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise CannotStart(
            f"A setting is wrong ({error}): correct it in {file} or its MAFIA_ variable."
        ) from None
