"""A game through a real nginx, set up as docs/hosting.md says."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from types import SimpleNamespace

import pytest

from mafia.web.access import LARGEST_UPLOAD
from tests.phones import Party, Phone, client
from tests.servers import ROOT, free_port
from tests.store import stored
from tests.store.forks import ForkedServer, until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SURROUNDINGS = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    access_log access.log;
    include mafia.conf;
}
"""
SELF_SIGN = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=mafia"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)

pytestmark = pytest.mark.skipif(not (NGINX or os.environ.get("CI")), reason="nginx is missing")


def documented(language, changes):
    """The page's block in that language, with this test's addresses in place of the examples."""
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    (block,) = re.findall(rf"```{language}\n(.*?)```", page, re.S)
    for example, ours in changes.items():
        assert example in block
        block = block.replace(example, ours)
    return block


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    assert NGINX, "nginx is missing"
    folder, plain, secure = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    url, server = f"https://127.0.0.1:{secure}", ForkedServer(folder / "instance")
    subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
    server.instance.mkdir()
    settings = {"https://mafia.example.org": url, "choose your own": ""}
    (server.instance / "config.toml").write_text(documented("toml", settings))
    addresses = {
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen 443 ": f"listen 127.0.0.1:{secure} ",
        "/etc/letsencrypt/live/mafia.example.org": str(folder),
        "http://127.0.0.1:8000": server.url,
        "https://mafia.example.org": url,
    }
    (folder / "mafia.conf").write_text(documented("nginx", addresses))
    (folder / "nginx.conf").write_text(SURROUNDINGS)
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    command = (NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr")
    with server, subprocess.Popen(command) as nginx:
        try:
            until(lambda: nginx.poll() is not None or accepts(secure))
            assert nginx.poll() is None
            yield SimpleNamespace(
                url=url,
                plain_url=f"http://127.0.0.1:{plain}",
                instance=server.instance,
                access_log=folder / "access.log",
                phone=lambda name: Phone(client(url, verify=trust), name),
            )
        finally:
            nginx.terminate()


def test_a_game_is_played_over_https_with_live_updates(proxied):
    party = Party(proxied, 4)
    assert proxied.url + party.home in party.host.get().html
    assert [cookie.secure for cookie in party.host.client.cookies.jar] == [True]

    with party.players[1].client.stream("GET", f"{party.home}/stream", timeout=10) as stream:
        lines = stream.iter_lines()
        assert next(lines) == "event: ping"
        party.deal()
        assert "event: changed" in lines
        party.night()
        party.host.do("/vote", target=2, reason="Through the proxy")
        assert any("Through the proxy" in line for line in lines)

    party.host.do("/unvote")
    mafioso = next(seat.number for seat in stored.game(party).seats if seat.team != "town")
    assert party.day(mafioso).phase == "over"
    assert stored.game(party).outcome == "town"
    assert not proxied.access_log.read_text()


def test_plain_http_leads_to_https(proxied):
    page = proxied.phone("Ann").client.get(f"{proxied.plain_url}/roles")
    assert (page.status_code, page.url) == (200, f"{proxied.url}/roles")


def test_the_largest_upload_gets_past_nginx(proxied):
    phone = proxied.phone("Ann").create()
    files = {"avatar": ("big.png", bytes(LARGEST_UPLOAD - 10_000))}
    page = phone.send(phone.get("profile").form("/profile"), files=files)
    assert page.status in (413, 422)
    assert "Content-Security-Policy" in page.response.headers  # so the refusal is Mafia's own
