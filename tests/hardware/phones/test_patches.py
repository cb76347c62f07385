"""A page that asks for patches ends up with the screen that any other is sent whole."""

import json
from random import Random

import msgspec
import pytest

from hardware.phones.patches import changes, patched
from hardware.phones.shown import Log
from hardware.signals import BOARD
from sim.phones.page import Sent

LEAVES = (None, True, False, 0, 1, 1.0, "", "1", '"log":[]', "狼" * 40)


def document(random, depth=4):
    match random.randrange(4) if depth else 0:
        case 0:
            return random.choice(LEAVES)
        case 1:
            return [document(random, depth - 1) for _ in range(random.randrange(5))]
    return {key: document(random, depth - 1) for key in random.sample("abcd", random.randint(2, 4))}


def altered(random, it):
    if random.random() < 0.1:
        return document(random, 2)
    if isinstance(it, list):
        return [altered(random, each) for each in [*it, *it][: max(0, len(it) + random.randint(-1, 2))]]
    return {key: altered(random, each) for key, each in it.items()} if isinstance(it, dict) else it


def pairs(count):
    """Two JSON texts, of which the second is mostly like the first."""
    random = Random(0)
    for _ in range(count):
        old = document(random)
        yield msgspec.json.encode(old), msgspec.json.encode(altered(random, old))


def test_a_patch_gives_the_same_bytes_and_is_never_much_longer_than_they_are():
    for old, new in pairs(2000):
        patch = changes(old, new)
        assert msgspec.json.encode(patched(json.loads(old), json.loads(patch))) == new
        assert len(patch) <= len(new) + len("[[[],]]")


def test_a_patch_holds_only_what_has_changed():
    old, new = ({"long": "x" * 99, "list": ["y" * 99, *more], "n": len(more)} for more in ((1, 2), ()))
    patch = changes(json.dumps(old).encode(), json.dumps(new).encode())
    assert json.loads(patch) == [[["list", 1]], [["n"], 0]]


def show(room, log, caption=""):
    screen = msgspec.json.encode({"said": '"log":[]', "public": {"caption": caption, "log": []}})
    room.do(lambda: room.driver.show(BOARD, screen, Log(tuple(log))))


def screen_of(board, log_lines):
    screen = None
    for message in board.got[1:]:
        screen = msgspec.convert(message, Sent).applied_to(json.loads(json.dumps(screen)), log_lines)
    return screen


@pytest.mark.parametrize("log_lines", [0, 1, 5])
def test_however_the_log_changes_each_page_has_as_much_of_it_as_it_asked_for(room, log_lines):
    random, log = Random(0), []
    new, old = room.hello("board", code=room.driver.code, patches=True, log_lines=log_lines), room.board()
    for step in range(120):
        if step % 10 == 9:
            log = log[: random.randrange(len(log) + 1)] + ["undone"] * random.randrange(3)
        log += [step] * random.choice((0, 1, 1, 7))
        show(room, log, str(step // 3))
        whole = {"said": '"log":[]', "public": {"caption": str(step // 3), "log": log}}
        assert old.got[-1]["screen"] == whole
        assert screen_of(new, log_lines) == whole | {"public": whole["public"] | {"log": log[-log_lines:]}}
    assert len(new.of_type("patch")) > 40 and not old.of_type("patch")


def test_a_page_that_has_stalled_gets_one_patch_from_what_it_has(room):
    board = room.hello("board", code=room.driver.code, patches=True)
    show(room, [1])
    room.do(lambda: room.driver.stalled(board.socket))
    show(room, [1, 2], "missed")
    show(room, [1, 2, 3], "latest")
    room.do(lambda: room.driver.drained(board.socket))
    show(room, [1, 2, 3], "latest")
    (patch,) = board.of_type("patch")
    assert patch["log"] == [2, 3] and screen_of(board, 0)["public"]["caption"] == "latest"


def test_no_more_of_a_long_log_is_encoded_than_a_page_lacks(room):
    encoded = []

    def encode(lines):
        encoded.extend(lines)
        return msgspec.json.encode(lines)

    room.hello("board", code=room.driver.code, patches=True, log_lines=3)
    for length in (9000, 9001):
        room.do(lambda n=length: room.driver.show(BOARD, b'{"log":[]}', Log(tuple(range(n)), encode)))
    assert encoded == [8997, 8998, 8999, 9000]
