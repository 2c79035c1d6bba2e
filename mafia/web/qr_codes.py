"""Links as QR codes."""

import io

import segno
from markupsafe import Markup


def svg(link: str, inline: bool = False) -> Markup:
    """Draw a QR code. A private link's goes `inline`, so that it never reaches a proxy's log."""
    drawn, code = io.BytesIO(), segno.make_qr(link)
    code.save(drawn, "svg", light="#fff", border=3, omitsize=True, xmldecl=not inline)
    return Markup(drawn.getvalue().decode())
