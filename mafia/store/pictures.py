"""Uploaded pictures: made upright, small and anonymous, and kept in the database."""

import io
import secrets
import threading
from typing import IO

from sqlalchemy import delete

from mafia.rules import Refusal, require
from mafia.store.database import db
from mafia.store.models import Picture, Room

MOST_MEGABYTES, MOST_MEGAPIXELS = 15, 50
AVATAR, WIDE = 320, 1200  # the longer side, in pixels

_decoder = threading.Lock()  # one at a time: a decoded photo can take 200 MB


def prepare(upload: IO[bytes], longer_side: int) -> bytes:
    """Encode the pixels afresh, which leaves behind where and when the photo was taken."""
    from PIL import Image, ImageOps  # most servers never see an upload

    size = upload.seek(0, io.SEEK_END)
    require(size <= MOST_MEGABYTES * 2**20, "picture_too_heavy", limit=MOST_MEGABYTES)
    too_large = Refusal("picture_too_large", limit=MOST_MEGAPIXELS)
    try:
        with _decoder, Image.open(upload, formats=("JPEG", "PNG", "WEBP", "GIF")) as image:
            # Cameras round down: a "50 megapixel" photo has up to 50.4 million.
            if image.width * image.height // 10**6 > MOST_MEGAPIXELS:
                raise too_large
            deep = image.mode == "I;16"  # Pillow can neither shrink nor convert 16-bit grey
            shrunk = image.point(lambda value: value / 256).convert("L") if deep else image
            shrunk.thumbnail((longer_side, longer_side))
            pixels = ImageOps.exif_transpose(shrunk).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except Refusal:
        raise
    except Exception:  # a damaged file can fail in any of Pillow's parsers, each in its own way
        raise Refusal("picture_unreadable") from None
    pixels.info.clear()
    encoded = io.BytesIO()
    pixels.save(encoded, "WEBP", quality=80)
    return encoded.getvalue()


def keep(room: Room, data: bytes) -> str:
    token = secrets.token_urlsafe(16)
    db.session.add(Picture(token=token, room_id=room.id, data=data))
    return token


def discard(token: str) -> None:
    db.session.execute(delete(Picture).filter_by(token=token))


def load(token: str) -> bytes | None:
    picture = db.session.get(Picture, token)
    return picture.data if picture else None
