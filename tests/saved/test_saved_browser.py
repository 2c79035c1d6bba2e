"""A browser that the first release signed in, with a page of that release still open.

`browser-0001.json` was written by that release, on the dump of schema 0001. Neither is remade.
"""

import json
import time
from pathlib import Path

import pytest

from tests.phones import Form, Site
from tests.store import stored

SAVED = Path(__file__).parent
BROWSER = json.loads((SAVED / "browser-0001.json").read_text("utf-8"))


@pytest.fixture
def phone(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: BROWSER["signed_at"] + 86400)  # cookies last a year
    (tmp_path / "secret_key").write_text(BROWSER["secret_key"])
    with stored.connect(tmp_path) as connection:
        connection.executescript((SAVED / "schema-0001-format-1.sql").read_text("utf-8"))
    phone = Site(tmp_path).phone()
    phone.client.cookies.set("mafia", BROWSER["cookie"], "mafia.test")
    phone.home = BROWSER["home"]
    return phone


def test_its_cookie_still_opens_its_seat(phone):
    assert phone.role == "Doctor"
    assert "Your vote: Hana" in phone.do("/vote", target=1).text


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_the_form_on_its_open_page_still_works(phone, headers):
    form = Form("vote", f"{phone.home}/vote", BROWSER["vote_form"])
    assert "Your vote: Hana" in phone.send(form, headers=headers, target=1).text
