"""Static files. The styles and the scripts are written in several files each, and sent as one."""

import hashlib
import mimetypes
import re
from functools import cache

import rcssmin
import rjsmin
from flask import Flask, Response

from mafia.web.site.instance import ASSETS

_STATIC = ASSETS / "static"
_STYLES = (
    *("themes", "elements", "page", "sky", "controls", "states", "dock", "people", "card"),
    *("game", "night", "vote", "statements", "scenes", "passing", "ending", "lobby", "home"),
    *("reading", "live", "live-seats", "live-scenes", "live-talk", "banners", "wide", "motion"),
)
_BUNDLES = {
    "style.css": [f"styles/{name}.css" for name in _STYLES],
    "screen.css": [f"styles/screen{part}.css" for part in ("", "-sky", "-news", "-day", "-scenes")],
    "app.js": [
        *("dom.js", "live.js", "clocks.js", "page.js", "touch.js", "text.js", "secrets.js"),
        *("scenes.js", "ballot.js", "sound.js", "forms.js", "chat.js", "outbox.js"),
        *("passing.js", "stage.js"),
    ],
    "narrator.js": ["dom.js", "speech.js", "night.js"],  # fetched once the sound is switched on
}
_LINKED = re.compile(rb'(?<=url\(")\.\./([^"]+)')  # a file that a stylesheet loads


@cache
def address(name: str) -> str:
    """It changes with the file, so browsers may keep the file for ever."""
    return f"/static/{name}?v={hashlib.sha256(content(name)).hexdigest()[:10]}"


@cache
def content(name: str) -> bytes:
    """A file as it is sent. In a bundle, each script but the first has a scope of its own."""
    if name not in _BUNDLES:
        return (_STATIC / name).read_bytes()
    sources = [(_STATIC / source).read_bytes() for source in _BUNDLES[name]]
    if name.endswith(".css"):
        styles = _LINKED.sub(lambda file: address(file[1].decode()).encode(), b"".join(sources))
        return bytes(rcssmin.cssmin(styles))
    shared, *others = sources
    scripts = (b"queueMicrotask(() => {\n%s});\n" % source for source in others)
    return bytes(rjsmin.jsmin(shared + b"".join(scripts)))


@cache
def _fingerprint() -> str:
    """It changes with the styles and scripts, which tells an open page to load itself afresh."""
    return hashlib.sha256(b"".join(map(content, [*_BUNDLES, "screen.js"]))).hexdigest()[:6]


def install(app: Flask) -> None:
    def static(filename: str) -> Response:
        if filename in _BUNDLES:
            return Response(content(filename), mimetype=mimetypes.guess_type(filename)[0])
        return app.send_static_file(filename)

    app.view_functions["static"] = static
    app.jinja_env.globals.update(asset=address, fingerprint=_fingerprint)
