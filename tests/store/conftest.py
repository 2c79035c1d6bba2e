import os

import pytest
from click.testing import CliRunner
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from mafia import cli
from tests.store.forked_server import ForkedServer


@pytest.fixture(scope="module", autouse=True)
def templates_compiled_once(tmp_path_factory):
    cache = FileSystemBytecodeCache(str(tmp_path_factory.getbasetemp()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
        yield


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "instance") as running:
        yield running


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """For tests that leave the server as they found it. Each has a room of its own."""
    with ForkedServer(tmp_path_factory.mktemp("shared") / "instance") as running:
        yield running


@pytest.fixture
def mafia(tmp_path, monkeypatch):
    """Runs the `mafia` command on the same folder as `site` and `server`, or on `instance`."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("MAFIA_")]:
        monkeypatch.delenv(name)

    def run(*words, instance=tmp_path / "instance", **variables):
        env = {"MAFIA_INSTANCE": str(instance), "MAFIA_HOST": "127.0.0.1"} | variables
        return CliRunner().invoke(cli.main, list(map(str, words)), env=env, catch_exceptions=False)

    return run
