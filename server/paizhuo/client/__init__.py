"""A small, blocking client for accounts and live rooms. docs/rooms.md describes the messages."""

from paizhuo.client._accounts import Account, Session, guest, sign_in, sign_in_with, sign_up
from paizhuo.client._http import RequestError
from paizhuo.client._rooms import Client
from paizhuo.client._socket import ClosedError

__all__ = [
    "Account",
    "Client",
    "ClosedError",
    "RequestError",
    "Session",
    "guest",
    "sign_in",
    "sign_in_with",
    "sign_up",
]
