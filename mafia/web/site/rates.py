"""How often things may be done. Forty friends behind one address stay well under these."""

import re
import threading
from ipaddress import IPv6Address, IPv6Network

from flask import Flask, current_app, request
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from mafia.rules import require

# For each address
NEW_ROOMS = RateLimitItemPerHour(60, namespace="rooms")
JOINS = RateLimitItemPerMinute(300, 10, namespace="joins")
WRONG_CODES = RateLimitItemPerMinute(200, 10, namespace="codes")
UPLOADS = RateLimitItemPerHour(400, namespace="uploads")
# For each member of a room
POSTS = RateLimitItemPerMinute(30, namespace="posts")
LINES = RateLimitItemPerMinute(100, namespace="lines")  # a real game has seen 25
FORMS = RateLimitItemPerMinute(300, namespace="forms")
UNSENT = RateLimitItemPerMinute(120, namespace="unsent")  # a page saves 30 times a minute at most


# Two counts at once can both start the storage's cleaning thread, and the second then fails.
_counting = threading.Lock()


def _address() -> str:
    """One IPv6 customer has a whole /64 to choose from, and some proxies add the port."""
    named = re.sub(r"^\[(.*)\].*|^([\d.]+):\d+$", r"\1\2", request.remote_addr or "")
    try:
        address = IPv6Address(named)
    except ValueError:
        return named
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def spend(rate: RateLimitItem, member_id: int | None = None) -> None:
    with _counting:
        allowed = current_app.extensions["rates"].hit(rate, str(member_id or _address()))
    require(allowed, "too_often", minutes=rate.get_expiry() // 60)


def check_guesses() -> None:
    """Past the limit of wrong codes, refuse even a right one, or guessing could go on."""
    allowed = current_app.extensions["rates"].test(WRONG_CODES, _address())
    require(allowed, "too_many_guesses", minutes=WRONG_CODES.get_expiry() // 60)


def guess(right: bool) -> None:
    """Check the limit, and count this code if it is wrong."""
    check_guesses()
    if not right:
        spend(WRONG_CODES)


def install(app: Flask) -> None:
    app.extensions["rates"] = FixedWindowRateLimiter(MemoryStorage())
