"""What a PN532 is sent over its serial line, and what it answers."""

TO_CHIP, FROM_CHIP = 0xD4, 0xD5
# The chip sends this before each answer. From us, it calls off the command that is running.
ACK = bytes.fromhex("0000ff00ff00")
_START = b"\x00\xff"

# Commands. Each is answered under its first byte plus one.
NORMAL_MODE = bytes.fromhex("14 01 00 00")
# Left to itself, it would look for a card for ever.
TWO_RETRIES = bytes.fromhex("32 05 ff 01 02")
FIELD_OFF = bytes.fromhex("32 01 00")
# Up to two, of ISO/IEC 14443 type A. It turns the field on.
LIST_CARDS = bytes.fromhex("4a 02 00")


def frame(body: bytes) -> bytes:
    return bytes([0, *_START, len(body), -len(body) % 256, *body, -sum(body) % 256, 0])


def command(data: bytes) -> bytes:
    return frame(bytes([TO_CHIP, *data]))


def answer_to(data: bytes) -> bytes:
    """How the body of the answer to this command begins."""
    return bytes([FROM_CHIP, data[0] + 1])


# It starts asleep. The zeros give it time to wake, and it nods off again unless it is told its mode.
ROUSE = ACK + b"\x55\x55" + bytes(14)
WAKE_UP = ROUSE + command(NORMAL_MODE)
AWAKE = answer_to(NORMAL_MODE)


class Parser:
    """Finds the bodies of whole, undamaged frames in a stream. An ACK's is empty."""

    def __init__(self) -> None:
        self._waiting = b""

    def feed(self, data: bytes) -> list[bytes]:
        bodies, rest = [], self._waiting + data
        while (start := rest.find(_START)) >= 0 and len(rest := rest[start:]) >= 4:
            length, check, checked = rest[2], rest[3], rest[4 : 5 + rest[2]]
            if (length, check) == (0, 0xFF):
                bodies.append(b"")
            elif length and (length + check) % 256 == 0:
                if len(checked) <= length:
                    break
                if sum(checked) % 256 == 0:
                    bodies.append(checked[:-1])
                    rest = rest[3 + length :]
            rest = rest[2:]
        self._waiting = rest if start >= 0 else rest[-1:]
        return bodies


def cards_in(answer: bytes) -> tuple[int, str]:
    """From the data that answer LIST_CARDS: how many there are, and the id of the first."""
    # The count, and then for each card its number, ATQA (2 bytes), SAK, the id's length, and the id.
    if len(answer) < 6 or answer[5] not in (4, 7, 10) or len(answer) < 6 + answer[5]:
        return 0, ""
    return answer[0], answer[6 : 6 + answer[5]].hex()
