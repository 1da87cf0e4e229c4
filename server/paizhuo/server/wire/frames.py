"""WebSocket frames (RFC 6455), as a server that takes only short text needs them."""

import struct
from collections.abc import Iterator

from paizhuo.server.wire.peer import CloseCode

LARGEST_MESSAGE = 4096  # bytes
MORE, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10  # the opcodes
_FINAL = _MASKED = 0x80
_SENDABLE_CODES = {*range(1000, 1004), *range(1007, 1015), *range(3000, 5000)}


class FrameError(Exception):
    def __init__(self, code: CloseCode) -> None:
        self.code = code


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
        data, self._unread = self._unread + data, b""
        at = 0
        while len(data) - at >= 2:
            first, second = data[at], data[at + 1]
            size, mask_at = second & 0x7F, at + 2
            if size >= 126:
                mask_at += 2 if size == 126 else 8
                if len(data) < mask_at:
                    break
                shortest = 126 if size == 126 else 1 << 16
                size = int.from_bytes(data[at + 2 : mask_at])
                if size < shortest:
                    raise FrameError(CloseCode.PROTOCOL_ERROR)
            self._check(first, second, size)
            end = mask_at + 4 + size
            if len(data) < end:
                break
            mask = (data[mask_at : mask_at + 4] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(data[end - size : end]) ^ int.from_bytes(mask)).to_bytes(size)
            at = end
            yield self._joined(first, payload)
        self._unread = data[at:]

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
    code = int.from_bytes(payload[:2]) if payload else CloseCode.NORMAL
    if code not in _SENDABLE_CODES:
        raise FrameError(CloseCode.PROTOCOL_ERROR)
    text_of(payload[2:])
    return code
