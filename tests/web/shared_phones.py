"""Rooms with guests, and the taps that pass a phone round."""

import re

from tests.phones import NAMES
from tests.store import stored


def add_guests(phone, *names):
    for name in names:
        phone.act("/guests", name=name)


def gather_on_one_phone(gather, players=5, style="table", roles=None, **settings):
    """Only the host has a phone. The seats and roles are those of `gather`'s own players."""
    refereed = settings.get("referee", style == "forum")
    return gather(0, style, roles, NAMES[1 : players + refereed], **settings)


def next_holder(phone):
    """Whom the phone asks for next."""
    return _asked_for(phone.get())


def _asked_for(page):
    found = re.search(r"Pass the phone to (\w+)", page.text)
    return found and found[1]


def take_phone(phone, seat):
    return phone.do("/hand", having={"form_id": "hand"}, seat=seat)


def put_down(phone):
    return phone.do("/hand", having={"form_id": "put-down"})


def go_round(phone, targets=None):
    """Each takes the phone when asked, and answers the night's list. Returns their names."""
    names, page = [], phone.get()
    while name := _asked_for(page):
        names.append(name)
        form = next(form for form in page.find("/hand") if "seat" in form.fields)
        page = phone.send(form)
        if orders := page.find("/order"):
            target = (targets or {}).get(int(form.fields["seat"]), "nobody")
            page = phone.send(orders[0], target=target)
            assert page.status == 200
        page = phone.send(page.form("/hand", form_id="put-down"))
        assert page.status == 200
    return names


def member_id(party, name):
    return stored.query(party.site.instance, "SELECT id FROM members WHERE name = ?", name)[0][0]
