"""The Flask app."""

from datetime import timedelta
from pathlib import Path

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from mafia.store.change import World
from mafia.store.disk import backup, database
from mafia.web import answers, errors, fields, gate, identity, pages, routes, sendings
from mafia.web.live import board, push
from mafia.web.site import assets, headers, rates
from mafia.web.site import instance as instances
from mafia.web.text import language


def create_app(
    instance: Path | None = None, world: World | None = None, config: instances.Config | None = None
) -> Flask:
    """Open the instance folder, making or upgrading it if need be, and build the app on it."""
    instance = instance.absolute() if instance else instances.locate()
    config = config or instances.read_config(instance)
    instances.prepare(instance)
    app = Flask(
        "mafia",
        instance_path=str(instance),
        template_folder=instances.ASSETS / "templates",
        static_folder=instances.ASSETS / "static",
    )
    app.config.update(
        MAFIA=config,
        SECRET_KEY=(instance / backup.KEY).read_bytes(),
        PERMANENT_SESSION_LIFETIME=timedelta(days=366),
        SESSION_COOKIE_NAME="mafia",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_PROTECTION=None,  # it would sign out a phone that leaves the Wi-Fi
        WTF_CSRF_TIME_LIMIT=None,  # a form may stay open for a whole 48-hour day
        MAX_CONTENT_LENGTH=gate.LARGEST_FORM,
    )
    app.extensions["world"] = world or World()
    database.connect(app, instance)
    # Flask finishes a response in the reverse order: `routes`, `sendings`, `answers`, `headers`.
    ordered = (language, gate, headers, answers, sendings, routes)
    for part in (identity, rates, assets, pages, fields, board, errors, push, *ordered):
        part.install(app)
    if proxies := config.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies)  # type: ignore[method-assign]
    return app
