"""The address that friends' phones can open."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import request

from mafia.web.instance import config

VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


def lan_address() -> str | None:
    """The likeliest address on the Wi-Fi: on a real adapter, in a home router's range."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda a: (a[0], not a[1].startswith("192.168."), ip_address(a[1]).is_global))
    return found[0][1] if found else None


def is_local(host: str) -> bool:
    """Whether a host name means "this device" to whoever opens it."""
    return host in ("localhost", "::1", "::", "0.0.0.0") or host.startswith("127.")


def site() -> str:
    """The start of every link that is meant for another device."""
    if config().public_url:
        return config().public_url.rstrip("/")
    url = urlsplit(request.host_url)
    if is_local(url.hostname or "") and (lan := lan_address()):
        return f"{url.scheme}://{lan}" + (f":{url.port}" if url.port else "")
    return request.host_url.rstrip("/")
