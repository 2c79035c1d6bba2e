"""Links as QR codes."""

import io

import segno
from markupsafe import Markup


def svg(link: str) -> Markup:
    """It serves as a file, or inside a page: a code in a picture's address could reach a log."""
    drawn = io.BytesIO()
    segno.make_qr(link).save(drawn, "svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return Markup(drawn.getvalue().decode())
