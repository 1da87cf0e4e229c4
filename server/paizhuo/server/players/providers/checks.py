"""Checks of settings and of what a provider sends. No message quotes the value."""

import ipaddress
import re
from typing import TypeGuard
from urllib.parse import urlsplit


def is_word(value: object, longest: int = 200) -> TypeGuard[str]:
    return isinstance(value, str) and len(value) <= longest and bool(re.fullmatch("[!-~]+", value))


def is_safe_url(url: object) -> TypeGuard[str]:
    """Whoever could alter an answer on its way could sign in as anyone."""
    if not is_word(url, 2000) or "#" in url:
        return False
    try:
        parts = urlsplit(url)
        host = parts.hostname
        if not host or parts.port == 0 or parts.username is not None:
            return False
        if parts.scheme == "http":
            return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
    return parts.scheme == "https"


def check_words(**settings: str) -> None:
    for name, value in settings.items():
        if not is_word(value):
            raise ValueError(f"{name} must be 1 to 200 ASCII characters with no space")


def check_urls(**settings: str) -> None:
    for name, value in settings.items():
        if not is_safe_url(value):
            raise ValueError(f"{name} must be an https:// URL, or an http:// one on loopback")
