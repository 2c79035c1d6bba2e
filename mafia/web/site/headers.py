"""What every response carries: the security policy, caching and compression."""

import gzip
import mimetypes
import time

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature

from mafia.web.site.instance import config

POLICY = {
    "Content-Security-Policy": (
        # Older Firefox loads the drawings that an <svg> uses under default-src alone.
        "default-src 'self'; object-src 'none'; frame-src 'none'; media-src 'none'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
FOREVER = "max-age=31536000, immutable"
# Python takes these from the system, and a Windows registry may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


def _finish(response: Response) -> Response:
    response.headers.extend(POLICY)
    static = request.endpoint == "static" and response.status_code == 200
    if static and "v" in request.args:
        response.headers["Cache-Control"] = f"public, {FOREVER}"
    response.headers.setdefault("Cache-Control", "no-store")
    is_text = (response.mimetype or "").startswith(("text/", "image/svg"))
    wanted = request.accept_encodings["gzip"] > 0
    if is_text and wanted and response.status_code == 200 and (response.content_length or 0) > 500:
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), 9 if static else 6, mtime=0))
        response.headers.extend({"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
    return response


class Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Unlike Flask's, accept a cookie dated in the future: the clock may have been set back."""
        serializer = self.get_signing_serializer(app)
        assert serializer is not None
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        try:
            data, signed = serializer.loads(cookie, return_timestamp=True)
        except BadSignature:
            return self.session_class()
        expired = (signed + app.permanent_session_lifetime).timestamp() < time.time()
        return self.session_class(None if expired else data)

    def get_cookie_secure(self, app: Flask) -> bool:
        """One server can be reached by HTTPS from outside and by plain HTTP on the Wi-Fi."""
        public = config().public_url.lower().rstrip("/")
        return request.is_secure or public == f"https://{request.host}"


def install(app: Flask) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.session_interface = Sessions()
    app.after_request(_finish)
