"""WebSocket frames (RFC 6455), as a server that takes only short text needs them."""

import struct
from collections.abc import Iterator
from functools import lru_cache

from paizhuo.server.wire.peer import CloseCode

LARGEST_MESSAGE = 4096  # bytes
MORE, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10  # the opcodes
_FINAL = _MASKED = 0x80
_SENDABLE_CODES = {*range(1000, 1004), *range(1007, 1015), *range(3000, 5000)}
_number = int.from_bytes


class FrameError(Exception):
    def __init__(self, code: CloseCode) -> None:
        self.code = code


@lru_cache(4096)
def head(opcode: int, size: int) -> bytes:
    """A server's frames are not masked, so a frame is only this before its payload."""
    if size < 126:
        return bytes((_FINAL | opcode, size))
    if size < 1 << 16:
        return struct.pack("!BBH", _FINAL | opcode, 126, size)
    return struct.pack("!BBQ", _FINAL | opcode, 127, size)


class FrameReader:
    __slots__ = ("_fragments", "_unread")

    def __init__(self) -> None:
        self._unread = b""
        self._fragments: bytes | None = None

    def feed(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """Yield opcodes and payloads: TEXT for a whole message, and MORE for a part of one.

        A frame is refused as soon as its head shows a fault. After that, feed no more.
        """
        data = self._unread + data
        while len(data) >= 2:
            first, second = data[0], data[1]
            size, start = second & 0x7F, 6
            usual = first == _FINAL | TEXT and 0x80 <= second < 0xFE and self._fragments is None
            if size >= 126:
                start, shortest = (8, 126) if size == 126 else (14, 1 << 16)
                if len(data) < start - 4:
                    break
                size = _number(data[2 : start - 4])
                if size < shortest:
                    raise FrameError(CloseCode.PROTOCOL_ERROR)
            if not usual:
                self._check(first, second, size)
            end = start + size
            if len(data) < end:
                break
            mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
            payload = (_number(data[start:end]) ^ _number(mask)).to_bytes(size)
            data = data[end:]
            yield (TEXT, payload) if usual else self._joined(first, payload)
        self._unread = data

    def _check(self, first: int, second: int, size: int) -> None:
        opcode = first & 0x7F  # with the reserved bits, which no extension has claimed
        if opcode in (CLOSE, PING, PONG):
            in_place = first >= _FINAL and size < 126
        else:
            in_place = opcode in ((TEXT, BINARY) if self._fragments is None else (MORE,))
        if not (in_place and second & _MASKED):
            raise FrameError(CloseCode.PROTOCOL_ERROR)
        if opcode == BINARY:
            raise FrameError(CloseCode.NOT_TEXT)
        if opcode < CLOSE and size + len(self._fragments or b"") > LARGEST_MESSAGE:
            raise FrameError(CloseCode.TOO_BIG)

    def _joined(self, first: int, payload: bytes) -> tuple[int, bytes]:
        if first & 0x7F >= CLOSE:
            return first & 0x7F, payload
        message = (self._fragments or b"") + payload
        self._fragments = None if first & _FINAL else message
        return (TEXT, message) if first & _FINAL else (MORE, payload)


def text_of(payload: bytes) -> str:
    try:
        return payload.decode()
    except UnicodeDecodeError:
        raise FrameError(CloseCode.NOT_UTF8) from None


def close_code_of(payload: bytes) -> int:
    code = _number(payload[:2]) if payload else CloseCode.NORMAL
    if code not in _SENDABLE_CODES:
        raise FrameError(CloseCode.PROTOCOL_ERROR)
    text_of(payload[2:])
    return code
