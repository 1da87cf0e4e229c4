"""A small, blocking client for live rooms. docs/rooms.md describes the messages."""

from paizhuo.client._rooms import Client, RequestError, Session, guest, sign_in, sign_up
from paizhuo.client._socket import ClosedError

__all__ = ["Client", "ClosedError", "RequestError", "Session", "guest", "sign_in", "sign_up"]
