"""The folder that a server keeps its data in, and the owner's settings."""

import os
import re
import secrets
import sqlite3
import threading
import tomllib
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
from click import ClickException
from flask import current_app

from mafia.store.disk import backup, database, schema

PACKAGE = Path(__file__).parents[2]
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()  # a wheel has them inside the package
ASSETS = PACKAGE.parent if IN_CHECKOUT else PACKAGE

SITE = r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?/?"

_LAST_ADDRESS = "address.json"
# What an editor or a slip of the hand makes of "config.toml". A spare `.bak` is not among them.
_MISNAMED = re.compile(r"config(\.toml)?(\.(txt|rtf|to?ml|ya?ml|ini|json))?\s*", re.IGNORECASE)

_keeping = threading.Lock()


class Config(msgspec.Struct, frozen=True):
    host: Annotated[str, msgspec.Meta(pattern=r"^[\w.:%-]+$")] = "0.0.0.0"
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 8000
    public_url: Annotated[str, msgspec.Meta(pattern=rf"(?i)^({SITE})?$")] = ""
    room_password: Annotated[str, msgspec.Meta(pattern=r"^(\S.{0,199})?$")] = ""
    trusted_proxies: Annotated[int, msgspec.Meta(ge=0, le=9)] = 0
    shared: bool = False  # no setting: `--share` has made up the password, and put it in a link


class _Noted(Config, frozen=True, omit_defaults=True):
    site: str = ""  # the address that was announced; earlier releases did not note it


EXPECTED = {
    "host": 'an address to listen on, such as "0.0.0.0"',
    "port": "a whole number from 0 to 65535",
    "public_url": 'an address such as "https://mafia.example.org", with no path',
    "room_password": "one line of text in quotes, up to 200 characters, with no space in front",
    "trusted_proxies": "the number of proxies in front of this server, from 0 to 9",
}
_VARIABLES = {name: f"MAFIA_{name.upper()}" for name in EXPECTED}


def config() -> Config:
    found: Config = current_app.config["MAFIA"]
    return found


def locate() -> Path:
    if chosen := os.environ.get("MAFIA_INSTANCE"):
        return Path(chosen).expanduser().absolute()
    return ASSETS / "instance" if IN_CHECKOUT else platformdirs.user_data_path("mafia-night")


def prepare(instance: Path) -> None:
    """Make the key and the database, or upgrade them. Workers that start together take turns."""
    try:
        instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(instance / "start.lock", timeout=600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")  # a file lock that works on every system
            (instance / database.FILE).touch(0o600)
            keep_secret(instance / backup.KEY, secrets.token_hex(32).encode())
            schema.migrate(instance)
    except (OSError, sqlite3.OperationalError) as error:
        raise ClickException(
            f"Cannot write to {instance} ({getattr(error, 'strerror', error)}): "
            "set MAFIA_INSTANCE to a writable folder with free space."
        ) from None
    except (sqlite3.DatabaseError, backup.BadArchive):
        raise ClickException(
            f"The database in {instance} is damaged: bring back a backup with `mafia restore`."
        ) from None


def keep_secret(path: Path, secret: bytes) -> None:
    """Write a file that only its owner can read, unless it is there already."""
    with _keeping:
        if not path.exists() or not path.stat().st_size:
            path.touch(0o600)
            with path.open("wb") as file:
                file.write(secret)
                file.flush()
                os.fsync(file.fileno())  # a lost key would sign everyone out
        if path.stat().st_mode & 0o077:  # as after a careless copy
            path.chmod(0o600)


def read_config(instance: Path) -> Config:
    """`config.toml`, and over it the MAFIA_* variables."""
    file = instance / backup.CONFIG
    values = _read_toml(file)
    sources = {name: f"`{name}` in {file}" for name in values}
    for name, variable in _VARIABLES.items():
        if value := os.environ.get(variable, "").strip():
            values[name], sources[name] = value, variable
    for name, source in sources.items():
        if name not in EXPECTED:
            raise ClickException(f"{source} is not a setting: use one of {', '.join(EXPECTED)}.")
        try:
            msgspec.convert({name: values[name]}, Config, strict=False)
        except msgspec.ValidationError:
            raise ClickException(f"{source} is wrong: set it to {EXPECTED[name]}.") from None
    return msgspec.convert(values, Config, strict=False)


def describe(instance: Path, settings: Config) -> str:
    """Where the settings came from and who can make rooms, so that a missed password is noticed."""
    file = instance / backup.CONFIG
    sources = [str(file) if file.exists() else f"the defaults (there is no {file})"]
    sources += [name for name in _VARIABLES.values() if os.environ.get(name, "").strip()]
    who = "Only those with the password" if settings.room_password else "Anyone who can connect"
    who = "Only those with that link" if settings.shared else who
    return f"Settings come from {', '.join(sources)}.\n{who} can make rooms."


def note_address(instance: Path, serving: Config, site: str) -> None:
    """Tell `mafia recover` and the next start where the server is. Neither sees its options."""
    where = _Noted(serving.host, serving.port, serving.public_url, site=site)
    with suppress(OSError):  # a full disk must not keep the server from starting
        (instance / _LAST_ADDRESS).write_bytes(msgspec.json.encode(where))


def noted_address(instance: Path) -> _Noted | None:
    try:
        return msgspec.json.decode((instance / _LAST_ADDRESS).read_bytes(), type=_Noted)
    except (OSError, msgspec.DecodeError):
        return None


def _read_toml(file: Path) -> dict[str, object]:
    try:
        for other in file.parent.glob("*"):
            # Where the file system ignores case, "Config.toml" is the right file.
            alike = _MISNAMED.fullmatch(other.name) and other.is_file()
            if alike and not (file.exists() and other.samefile(file)):
                raise ClickException(
                    f"{other} would be ignored: rename it to exactly {file.name}, or move it away."
                )
        return tomllib.loads(file.read_text("utf-8-sig")) if os.path.lexists(file) else {}
    except UnicodeError:
        raise ClickException(
            f"Cannot read {file} in its present encoding: save it as UTF-8."
        ) from None
    except OSError as error:
        raise ClickException(
            f"Cannot read {file} ({error.strerror}): "
            "run Mafia as its owner, or set MAFIA_INSTANCE to another folder."
        ) from None
    except ValueError as error:
        raise ClickException(
            f'Cannot read {file} ({error}): write each line as `name = 1` or `name = "text"`.'
        ) from None
