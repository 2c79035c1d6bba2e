"""What the server's owner sees at start, and what the settings do."""

import io
import re
import socket
import stat
from contextlib import ExitStack

import msgspec
import platformdirs
import pytest
import segno
from click import ClickException
from flask import request

from mafia.serving import server
from mafia.store.disk.database import FILE
from mafia.web.site import instance
from tests.phones import Site
from tests.servers import ROOT, SERVE, Server
from tests.store.command_errors import refusal


@pytest.fixture
def served(monkeypatch):
    """Stops short of serving, and keeps the port that it would have served on."""
    ports = []
    monkeypatch.setattr(server, "serve", lambda _, on: ports.append(on.getsockname()[1]))
    return ports


def configure(tmp_path, text):
    (tmp_path / "instance").mkdir()
    (tmp_path / "instance/config.toml").write_text(text, "utf-8")


def test_start_up_prints_the_address_its_qr_code_and_the_folder(shared_server):
    drawn = io.StringIO()
    segno.make_qr(shared_server.url).terminal(drawn, compact=True, border=2)
    assert shared_server.log.read_text("utf-8") == (
        f"{drawn.getvalue()}Only this computer can connect: for phones, use --host 0.0.0.0.\n"
        f"Mafia is open at {shared_server.url}\n"
        f"Settings come from the defaults (there is no {shared_server.instance}/config.toml), "
        "MAFIA_HOST.\nAnyone who can connect can make rooms.\n"
        f"Its data is in {shared_server.instance}. "
        "Keep this window open while you play. Ctrl-C stops it.\n"
    )


def test_the_folder_its_key_and_its_database_are_private(shared_server):
    names = (".", "secret_key", FILE, f"{FILE}-wal")
    modes = [stat.S_IMODE((shared_server.instance / name).stat().st_mode) for name in names]
    assert modes == [0o700, 0o600, 0o600, 0o600]


def test_each_folder_has_its_own_key_which_is_kept_and_made_private_again(site, tmp_path):
    key = site.app.secret_key
    (site.instance / "secret_key").chmod(0o644)
    site.restart()
    assert site.app.secret_key == key != Site(tmp_path / "other").app.secret_key
    assert stat.S_IMODE((site.instance / "secret_key").stat().st_mode) == 0o600


def test_with_no_command_it_serves_and_names_the_public_url(mafia, served):
    result = mafia(MAFIA_PORT="0", MAFIA_PUBLIC_URL="https://mafia.example.org/")
    assert "Mafia is open at https://mafia.example.org\n" in result.output
    assert len(served) == 1


def test_a_busy_port_gets_one_sentence_and_the_database_is_not_touched(mafia, served, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal(mafia("serve", "--port", port))
    assert said.startswith(f"Port {port} is busy: close any other")
    assert not (tmp_path / "instance").exists()


def test_an_impossible_host_gets_one_sentence(mafia, served):
    assert "choose another --host" in refusal(mafia("serve", "--host", "я" * 70))


def test_an_unwritable_folder_gets_one_sentence(mafia, served, tmp_path):
    (tmp_path / "file").touch()  # permissions would not stop a test that is run as root
    said = refusal(mafia("serve", "--port", 0, instance=tmp_path / "file/instance"))
    assert "set MAFIA_INSTANCE to a writable folder" in said


def test_a_damaged_database_gets_one_sentence(mafia, served, tmp_path):
    configure(tmp_path, "port = 0")
    (tmp_path / "instance" / FILE).write_text("not a database" * 100)
    assert "`mafia restore`" in refusal(mafia("serve"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HOST", "http://127.0.0.1"),
        ("PORT", "eighty"),
        ("PORT", "65536"),
        ("PUBLIC_URL", "mafia.example.org"),
        ("PUBLIC_URL", "https://example.org/mafia"),
        ("PUBLIC_URL", "https://example.org:port"),
        ("ROOM_PASSWORD", "x" * 201),
        ("TRUSTED_PROXIES", "yes"),
        ("TRUSTED_PROXIES", "-1"),
    ],
)
def test_a_bad_variable_is_named_with_what_it_should_be(mafia, served, tmp_path, name, value):
    said = refusal(mafia("serve", **{f"MAFIA_{name}": value}))
    assert said.startswith(f"MAFIA_{name} is wrong: set it to ")
    assert not (tmp_path / "instance").exists()


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("prot = 8000", "is not a setting: use one of host, port,"),
        ("port = 80.5", "is wrong: set it to a whole number"),
        ("room_password = 1234", "is wrong: set it to one line of text in quotes"),
        ('room_password = "  "', "is wrong: set it to one line of text"),
        ("room_password = secret", "write each line as"),
    ],
)
def test_a_bad_line_in_the_file_gets_one_sentence(mafia, served, tmp_path, line, remedy):
    configure(tmp_path, line)
    said = refusal(mafia("serve"))
    assert remedy in said
    assert str(tmp_path / "instance/config.toml") in said


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251"])
def test_a_file_in_another_encoding_is_to_be_saved_as_utf_8(mafia, served, tmp_path, encoding):
    configure(tmp_path, "")
    (tmp_path / "instance/config.toml").write_text('room_password = "тайна"', encoding)
    assert "save it as UTF-8" in refusal(mafia("serve"))


@pytest.mark.parametrize("beside_the_right_one", [False, True])
@pytest.mark.parametrize("name", ["config.toml.txt", "Config.toml", "config.txt", "config.yaml"])
def test_a_misnamed_file_stops_the_start(mafia, served, tmp_path, name, beside_the_right_one):
    configure(tmp_path, 'room_password = "secret"')
    misnamed = (tmp_path / "instance/config.toml").rename(tmp_path / "instance" / name)
    if beside_the_right_one:
        (tmp_path / "instance/config.toml").touch()
    assert refusal(mafia("serve", "--port", 0)).startswith(f"{misnamed} would be ignored: rename")
    with pytest.raises(ClickException, match="would be ignored"):
        Site(tmp_path / "instance")


def test_a_link_to_settings_that_are_gone_stops_the_start(mafia, served, tmp_path):
    (tmp_path / "instance").mkdir()
    (tmp_path / "instance/config.toml").symlink_to(tmp_path / "gone.toml")
    assert refusal(mafia("serve", "--port", 0)).startswith("Cannot read")


def test_a_start_names_its_settings_and_says_that_rooms_need_the_password(mafia, served, tmp_path):
    configure(tmp_path, 'room_password = "swordfish"')
    file = tmp_path / "instance/config.toml"
    file.with_name("config.toml.bak").touch()
    file.with_name("CONFIG.TOML").hardlink_to(file)  # as on a file system that ignores case
    said = mafia("serve", MAFIA_PORT="0").output
    assert f"Settings come from {file}, MAFIA_HOST, MAFIA_PORT.\n" in said
    assert "Only those with the password can make rooms.\n" in said
    assert "swordfish" not in said


def test_an_option_overrides_a_variable_which_overrides_the_file(mafia, served, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = str(taken.getsockname()[1])
        configure(tmp_path, f"\ufeffport = {busy}")  # as Notepad saves it
        assert "is busy" in refusal(mafia("serve"))
        assert mafia("serve", MAFIA_PORT="0").exit_code == 0
        assert mafia("serve", "--port", 0, MAFIA_PORT=busy).exit_code == 0


def test_the_manual_lists_every_setting_with_its_default():
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    listed = re.findall(r"^\| `(\w+)` \| `MAFIA_(\w+)` \| `(.*?)` \|", page, re.M)
    defaults = msgspec.structs.asdict(instance.Config())
    del defaults["shared"]  # only `--share` sets it
    assert listed == [(k, k.upper(), msgspec.json.encode(v).decode()) for k, v in defaults.items()]
    assert list(instance.EXPECTED) == list(defaults)


@pytest.mark.parametrize(("proxies", "seen"), [(0, "127.0.0.1 http"), (1, "10.0.0.2 https")])
def test_proxy_headers_are_trusted_only_when_configured(tmp_path, proxies, seen):
    configure(tmp_path, f"trusted_proxies = {proxies}")
    site, heard = Site(tmp_path / "instance"), []
    site.app.before_request(lambda: heard.append(f"{request.remote_addr} {request.scheme}"))
    headers = {"X-Forwarded-For": "10.0.0.1, 10.0.0.2", "X-Forwarded-Proto": "https"}
    site.phone().get("/healthz", headers=headers)
    assert heard == [seen]


def test_the_data_is_in_the_checkout_or_once_installed_in_the_users_folder(monkeypatch):
    monkeypatch.delenv("MAFIA_INSTANCE", raising=False)
    assert instance.locate() == ROOT / "instance"
    monkeypatch.setattr(instance, "IN_CHECKOUT", False)
    assert instance.locate() == platformdirs.user_data_path("mafia-night")


def test_the_limit_on_open_files_is_raised_at_start(tmp_path):
    limited = ("sh", "-c", 'ulimit -S -n 40 && exec "$@"', "sh", *SERVE)
    with Server(tmp_path / "instance", limited) as running, ExitStack() as phones:
        for _ in range(60):
            phones.enter_context(socket.create_connection(("127.0.0.1", running.port)))
        assert running.phone().get("/").status == 200
