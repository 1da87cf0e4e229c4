"""Who a request is from, as far as limits can tell."""

import re
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from flask import request

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")  # as some load balancers forward it


def client_address() -> str:
    return _counted_as(request.remote_addr or "")


@lru_cache(maxsize=1024)
def _counted_as(text: str) -> str:
    """One subscriber has a whole IPv6 /64, and a new port for each connection."""
    if parts := _WITH_PORT.fullmatch(text):
        text = parts[1] or parts[2] or ""
    try:
        address = ip_address(text)
    except ValueError:
        return text[:100]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
