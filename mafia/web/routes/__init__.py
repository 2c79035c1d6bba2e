"""A blueprint for each kind of page. A route reads a form, hands over a command and shows."""

from flask import Flask

from mafia.web.routes import (
    desk,
    draft,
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
    for in_room in (room, play, host, desk, draft, people, setup, talk, profiles, log, reminders):
        app.register_blueprint(in_room.pages, url_prefix="/r/<code>")
