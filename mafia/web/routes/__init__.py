"""A blueprint for each kind of page. A route reads a form, hands over a command and shows."""

from flask import Flask

from mafia.web.routes import (
    desk,
    draft,
    guests,
    home,
    host,
    log,
    people,
    play,
    profiles,
    recovery,
    reminders,
    room,
    setup,
    talk,
)


def install(app: Flask) -> None:
    for site_wide in (home, recovery):
        app.register_blueprint(site_wide.pages)
    in_a_room = (room, play, guests, host, desk, draft, people, setup, talk, profiles, log)
    for in_room in (*in_a_room, reminders):
        app.register_blueprint(in_room.pages, url_prefix="/r/<code>")
