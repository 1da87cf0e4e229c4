"""Our frame parser, beside the one in `websockets`."""

import random
from collections import Counter

import pytest
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from paizhuo.server.wire import frames
from paizhuo.server.wire.frames import LARGEST_MESSAGE, FrameError, FrameReader

SIZES = [0, 1, 2, 5, 20, 125, 126, 127, 1000, LARGEST_MESSAGE - 1, LARGEST_MESSAGE]
# Enough to end any frame of an allowed size, since we refuse a bad one sooner than they do.
PADDING = bytes(2 * LARGEST_MESSAGE + 20)


def ours(chunks):
    """Return the messages, and last how the socket ended."""
    reader, seen = FrameReader(), []
    try:
        for chunk in chunks:
            for opcode, payload in reader.feed(chunk):
                if opcode == frames.CLOSE:
                    return [*seen, ("closed", frames.close_code_of(payload))]
                if opcode != frames.MORE:
                    text = opcode == frames.TEXT
                    seen.append((opcode, frames.text_of(payload) if text else payload))
    except FrameError as error:
        return [*seen, ("refused", error.code)]
    return seen


def theirs(data):
    # Its limit would count a ping between fragments as a part of their message.
    protocol, seen, message = Protocol(Side.SERVER, max_size=2 * LARGEST_MESSAGE), [], b""
    protocol.receive_data(data)
    for frame in protocol.events_received():
        if frame.opcode is Opcode.BINARY:
            return [*seen, ("refused", 1003)]
        if frame.opcode is Opcode.CLOSE:
            return [*seen, ("closed", protocol.close_rcvd.code if frame.data else 1000)]
        if frame.opcode in (Opcode.PING, Opcode.PONG):
            seen.append((frame.opcode, frame.data))
            continue
        message += frame.data
        if len(message) > LARGEST_MESSAGE:
            return [*seen, ("refused", 1009)]
        if frame.fin:
            try:
                seen.append((Opcode.TEXT, message.decode()))
            except UnicodeDecodeError:
                return [*seen, ("refused", 1007)]
            message = b""
    if protocol.close_rcvd:  # between fragments, which the RFC allows and `websockets` does not
        return [*seen, ("closed", 1000 if (code := protocol.close_rcvd.code) == 1005 else code)]
    return [*seen, ("refused", protocol.close_sent.code)] if protocol.parser_exc else seen


def frame(rng, first, payload):
    size, mask = len(payload), rng.randbytes(4)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([first]) + length + mask + bytes(b ^ mask[n % 4] for n, b in enumerate(payload))


def good_frames(rng):
    for _ in range(rng.randrange(1, 4)):
        size = rng.choices(SIZES, weights=[8] * 8 + [1] * 3)[0]
        text = ("牌" * (size // 4)).encode().ljust(size, b"a")
        cuts = sorted(rng.choices(range(size + 1), k=rng.randrange(3)))
        for number, (start, end) in enumerate(zip([0, *cuts], [*cuts, size], strict=True)):
            yield frame(rng, (number == 0) | (number == len(cuts)) << 7, text[start:end])
            if rng.random() < 0.3:
                yield frame(rng, rng.choice([0x89, 0x8A]), rng.randbytes(rng.choice(SIZES[:6])))
    yield frame(rng, 0x88, rng.choice([b"", b"\x03\xe8", b"\x0f\xa0bye"]))


def in_pieces(rng, data):
    cuts = sorted(rng.choices(range(min(len(data), 400)), k=rng.randrange(30)))
    return [data[start:end] for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True)]


def test_good_streams_read_the_same_however_they_are_cut():
    rng = random.Random(1)
    for _ in range(1000):
        data = b"".join(good_frames(rng))
        seen = ours(in_pieces(rng, data))
        assert seen == theirs(data)
        assert seen[-1][0] == "closed"


def test_damaged_streams_give_the_same_messages_and_end_at_the_same_frame():
    rng, endings = random.Random(2), Counter()
    for _ in range(5000):
        parts = [bytearray(part) for part in good_frames(rng)]
        for part in rng.choices(parts, k=rng.randrange(1, 3)):
            part[rng.randrange(min(len(part), rng.choice([2, 10])))] ^= 1 << rng.randrange(8)
        if rng.random() < 0.2:
            parts.insert(rng.randrange(len(parts)), rng.choice([*parts, rng.randbytes(9)]))
        data = b"".join(parts) + PADDING
        (*messages, ending), expected = ours(in_pieces(rng, data)), theirs(data)
        endings[ending] += 1
        if [*messages, ending] != expected and not has_padded_length(data):
            # A frame with two faults may be refused for either.
            assert (messages, ending[0], expected[-1][0]) == (expected[:-1], "refused", "refused")
    assert all(endings["refused", code] > 10 for code in (1002, 1003, 1007, 1009))


def has_padded_length(data):
    """The RFC forbids a length in a longer form than it needs, which `websockets` lets pass."""
    while len(data) > 10:
        extra = {126: 2, 127: 8}.get(data[1] & 0x7F, 0)
        size = int.from_bytes(data[2 : 2 + extra]) if extra else data[1] & 0x7F
        if size < {0: 0, 2: 126, 8: 1 << 16}[extra]:
            return True
        data = data[6 + extra + size :] if data[1] & 0x80 else b""
    return False


def test_every_close_code_is_judged_alike():
    rng = random.Random(3)
    for code in [*range(5100), 65535]:
        data = frame(rng, 0x88, code.to_bytes(2))
        assert ours([data]) == theirs(data)


def test_a_padded_length_is_refused():
    assert ours([b"\x81\xfe\x00\x01" + bytes(5)]) == [("refused", 1002)]


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_our_frames_are_theirs(size):
    payload = bytes(size)
    expected = Frame(Opcode.TEXT, payload).serialize(mask=False)
    assert frames.head(frames.TEXT, size) + payload == expected
