"""The real server, on loopback."""

import asyncio
import base64
import contextlib
import gzip
import json
import socket
import subprocess
import sys
from functools import wraps
from random import Random

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hardware.errors import HardwareError
from hardware.phones import limits, polls, qr
from hardware.phones.driver import Phones
from hardware.phones.site import Site
from hardware.phones.tokens import Keep, phone_id
from hardware.phones.translations import PageLanguages, Translations
from hardware.signals import PageClosed, PageSent

LOOPBACK = "127.0.0.1"
GERMAN = PageLanguages(
    "de",
    {"de": "Deutsch"},
    lambda code: Translations("n != 1", {"The table answers only its own pages.": "Nein."}),
)
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}


class Served:
    def __init__(self):
        self.driver = Phones(0, LOOPBACK, names=["Parlour.lan"])
        self.signals, self.stack = asyncio.Queue(), contextlib.AsyncExitStack()
        self.driver.set_up(
            None, Keep(lambda kept: None, lambda: asyncio.sleep(0)), {"seer": b"<svg/>"}.__getitem__, GERMAN
        )
        self.driver.turn_on()
        self.driver.start(self.signals.put_nowait)

    async def raw(self, data=b""):
        reader, writer = await asyncio.open_connection(LOOPBACK, self.driver.port)
        self.stack.callback(writer.transport.abort)
        writer.write(data)
        return reader, writer

    def request(self, path, headers=(), method="GET"):
        headers = {"Host": f"{LOOPBACK}:{self.driver.port}", **dict(headers)}
        lines = [
            f"{method} {path} HTTP/1.1",
            *(f"{name}: {value}" for name, value in headers.items() if value),
        ]
        return ("\r\n".join(lines) + "\r\n\r\n").encode()

    async def get(self, path, **headers):
        reader, _ = await self.raw(self.request(path, {k.replace("_", "-"): v for k, v in headers.items()}))
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        first, *lines = head.decode().split("\r\n")
        return int(first.split()[1]), dict(line.split(": ", 1) for line in lines), body

    async def socket(self, **options):
        page = await connect(f"ws://{LOOPBACK}:{self.driver.port}/ws", proxy=None, max_size=None, **options)
        self.stack.callback(page.transport.abort)
        return page

    async def phone(self, **options):
        page = await self.socket(**options)
        await page.send(json.dumps({"type": "hello", "page": "seat", "code": self.driver.code}))
        return page, phone_id(json.loads(await page.recv())["token"])

    async def signal(self, kind):
        while not isinstance(signal := await self.signals.get(), kind):
            pass
        return signal


def served(test):
    """The test is given a running server. An error in any of the loop's callbacks fails it."""

    async def main(**arguments):
        errors, table = [], Served()
        asyncio.get_running_loop().set_exception_handler(lambda loop, context: errors.append(context))
        async with table.stack, asyncio.timeout(60):
            table.stack.callback(table.driver.close)
            await test(table=table, **arguments)
        assert errors == []

    @wraps(test)
    def run(table, **arguments):
        asyncio.run(main(**arguments))

    return run


@pytest.fixture
def table():
    """`served` makes it, inside the loop."""


async def ended(reader):
    with contextlib.suppress(ConnectionError):
        await reader.read()


@served
async def test_a_phone_joins_is_heard_and_is_shown_its_screen(table):
    page, phone = await table.phone(origin=table.driver.addresses()[0])
    await page.send(iter(['{"type":"join",', '"name":"Ζωή 狼"}']))
    assert (await table.signal(PageSent)).request.name == "Ζωή 狼"
    table.driver.show(phone, b'{"page":"seat"}')
    assert json.loads(await page.recv())["screen"] == {"page": "seat"}
    await page.close()
    assert await table.signal(PageClosed) == PageClosed(phone)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:1", "TABLE.test:8080", "parlour.lan", "[::1]:80", "127.0.0.1")),
        (f"{socket.gethostname().partition('.')[0]}.local:8080", 200),
        *((host, 403) for host in ("", "other.test", "table.test.other.test", "localhost@other.test")),
        *((host, 403) for host in ("203.0.113.9", "localhost; script-src *", "localhost\r\nHost: localhost")),
    ],
)
@served
async def test_only_this_machines_own_names_are_answered(table, host, status):
    assert (await table.get("/art/seer.svg", Host=host))[0] == status
    reader, _ = await table.raw(table.request("/ws", {"Host": host, **UPGRADE}))
    assert int((await reader.readline()).split()[1]) == (101 if status == 200 else 403)


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "http://localhost"])
@served
async def test_another_sites_page_gets_no_socket(table, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await table.socket(origin=origin)


@served
async def test_it_serves_the_translations_that_it_was_set_up_with(table):
    assert b'<html lang="de">' in (await table.get("/"))[2]
    assert (await table.get("/", Origin="http://other.test"))[2] == b"Nein.\n"


@served
async def test_every_reply_forbids_other_sources_and_referrers(table):
    for path in ("/art/seer.svg", "/art/unknown.svg", "/host/guess"):
        _, headers, _ = await table.get(path)
        assert headers["Referrer-Policy"] == "no-referrer"
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["Content-Security-Policy"]
    assert (await table.get("/art/unknown.svg"))[0] == 404


@pytest.mark.parametrize(("method", "version"), [("HEAD", "1.1"), ("GET", "1.0"), ("HEAD", "1.0")])
@served
async def test_head_and_http_1_0_are_answered(table, method, version):
    """Apps that scan a QR code, or preview a link, ask in these ways."""
    reader, _ = await table.raw(table.request("/", method=method).replace(b"1.1\r", f"{version}\r".encode()))
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200") and bool(body) == (method == "GET")


@served
async def test_the_qr_code_is_only_for_those_who_know_the_code(table):
    driver = table.driver
    assert (await table.get(f"/qr.svg?code={driver.code}"))[2] == qr.svg(
        f"{driver.addresses()[0]}/j/{driver.code}"
    )
    for path in ("/qr.svg", "/qr.svg?code=wolves"):
        assert (await table.get(path))[0] == 404


@pytest.mark.parametrize("message", ["x" * (limits.MESSAGE_BYTES + 1), ["x" * 3000] * 2, b'{"type":"ping"}'])
@served
async def test_an_oversized_or_binary_message_ends_its_socket(table, message):
    page, phone = await table.phone()
    with pytest.raises(ConnectionClosed) as closed:
        await page.send(message)
        while True:
            assert json.loads(await page.recv())["type"] == "refused"
    assert isinstance(message, bytes) or closed.value.rcvd.code == 1009
    assert await table.signal(PageClosed) == PageClosed(phone)


@served
async def test_a_flood_of_empty_frames_ends_its_socket(table):
    reader, writer = await table.raw(table.request("/ws", UPGRADE))
    await reader.readuntil(b"\r\n\r\n")
    writer.write(b"\x8a\x80\0\0\0\0" * 500)
    assert b'"busy"' in await reader.read(100)


@served
async def test_an_endless_request_is_cut_off(table, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_MS", 10**6)
    reader, _ = await table.raw(b"GET / HTTP/1.1\r\n" + (b"X: " + b"x" * 1000 + b"\r\n") * 50)
    await ended(reader)


@served
async def test_a_connection_that_says_nothing_is_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_MS", 10)
    await ended((await table.raw())[0])


@served
async def test_idle_connections_push_out_each_other_and_no_phone(table, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS", 8)
    monkeypatch.setattr(limits, "VISITOR_GRACE_MS", 10)
    monkeypatch.setattr(limits, "PATIENCE_MS", 10**6)
    seated, _ = await table.phone()
    idle = [await table.raw() for _ in range(30)]
    for reader, _ in idle[:22]:
        await ended(reader)
    await table.phone()
    await seated.send('{"type":"ping"}')
    assert await seated.recv() == '{"type":"pong"}'


@served
async def test_a_crowd_that_connects_at_once_waits_its_turn_and_is_all_served(table, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS", 8)
    monkeypatch.setattr(limits, "VISITOR_GRACE_MS", 10**6)
    for reader, writer in [await table.raw() for _ in range(30)]:
        writer.write(b"GET /art/seer.svg HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert (await reader.read()).startswith(b"HTTP/1.1 200")
        writer.close()


@served
async def test_a_reader_that_stalls_delays_nobody_and_then_skips_to_the_latest(table):
    (slow, slow_id), (quick, quick_id) = await table.phone(), await table.phone()
    slow.transport.pause_reading()
    for n in range(100):
        table.driver.show(slow_id, json.dumps([n, "x" * 200_000]).encode())
        table.driver.show(quick_id, b"%d" % n)
        assert json.loads(await quick.recv())["screen"] == n
    slow.transport.resume_reading()
    seen = []
    while 99 not in seen:
        seen.append(json.loads(await slow.recv())["screen"][0])
    assert len(seen) < 40


@served
async def test_garbage_on_the_wire_harms_nothing(table):
    random, (page, _) = Random(0), await table.phone()
    for n in range(150):
        data = bytearray(
            table.request(random.choice(("/ws", "/", "/qr.svg?code=%ff&&=", "/art/x.svg")), UPGRADE)
        )
        for _ in range(n % 4):
            data[random.randrange(len(data))] = random.randrange(256)
        frame = bytes([random.choice((0, 1, 0x80, 0x81, 0x88, 0x89, 0xFF)), 0x88]) + random.randbytes(n % 30)
        reader, writer = await table.raw(bytes(data) + frame)
        writer.write_eof()
        await ended(reader)
    await page.send('{"type":"ping"}')
    assert await page.recv() == '{"type":"pong"}'


@served
async def test_it_can_be_turned_off_and_on_again(table):
    page, phone = await table.phone()
    table.driver.turn_off()
    assert table.driver.addresses() == [] and await table.signal(PageClosed) == PageClosed(phone)
    assert await page.recv() == '{"type":"refused","why":"off"}'
    await page.wait_closed()
    table.driver.turn_on()
    await table.phone()


@served
async def test_a_busy_port_is_named(table):
    with pytest.raises(HardwareError, match=f"Port {table.driver.port} is in use"):
        Phones(table.driver.port, LOOPBACK).turn_on()
    with pytest.raises(HardwareError, match="no port 70000"):
        Phones(70000, LOOPBACK).turn_on()


def test_the_libraries_are_not_loaded_until_they_are_needed():
    check = "import sys, hardware.phones.driver, hardware.phones.qr; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert "hardware.phones.driver" in loaded and not {"websockets", "segno", "ifaddr", "psutil"} & set(
        loaded
    )


@pytest.fixture
def site(tmp_path):
    (tmp_path / "pages").mkdir()
    for name in ("outside.js", *(f"pages/{it}" for it in ("page.html", "a.mp4", "notes.md"))):
        (tmp_path / name).write_text(name)
    (tmp_path / "pages/page.html").write_text("$script")
    return Site(folder=tmp_path / "pages")


def test_a_page_is_the_same_whatever_follows_it_and_no_path_leads_out(site):
    assert {site.get(path, {}).body for path in ("/", "/j/123456", "/J/1/")} == {b"seat.js"}
    assert site.get("/host/guess", {}).body == b"host.js"
    for path in ("/../outside.js", "/%2e%2e/outside.js", "//a.mp4", "/page.html", "/notes.md", "/art/x.svg"):
        assert site.get(path, {}).status == 404


def test_files_are_zipped_revalidated_and_given_in_parts(site):
    reply = site.get("/", {"accept-encoding": "gzip, br"})
    assert gzip.decompress(reply.body) == b"seat.js"
    assert site.get("/", {"if-none-match": reply.headers["ETag"]}).status == 304
    part = site.get("/a.mp4", {"range": "bytes=0-1", "accept-encoding": "gzip"})
    assert (part.status, part.body, part.headers["Content-Range"]) == (206, b"pa", "bytes 0-1/11")


# Sockets made of HTTP requests. `test_polls.py` has their rules.


async def post(table, verb, channel="new", **headers):
    named = {name if name in ("Host", "Origin") else f"Wolfmoot-{name}": it for name, it in headers.items()}
    asked = {"Wolfmoot-Channel": channel, "Content-Length": "0", **named}
    return await table.raw(table.request(f"/poll/{verb}", asked, "POST"))


async def reply_to(request):
    head, _, body = (await request[0].read()).partition(b"\r\n\r\n")
    return int(head.split()[1]), body.decode()


async def polling_phone(table):
    """Its channel, which has had one reply, and its id."""
    _, channel = await reply_to(await post(table, "open"))
    hello = json.dumps({"type": "hello", "page": "seat", "code": table.driver.code}).encode()
    await reply_to(await post(table, "say", channel, Message=base64.b64encode(hello).decode()))
    _, news = await reply_to(await post(table, "hear", channel, Heard="0"))
    return channel, phone_id(json.loads(news)[0]["token"])


async def waiting_for_news(table, channel):
    request = await post(table, "hear", channel, Heard="1")
    # The table takes connections in turn, so it has that one once it has answered a later one.
    await table.get("/art/seer.svg")
    return request


@pytest.fixture
def long_waits(monkeypatch):
    for module, name in ((polls, "HOLD_MS"), (limits, "PATIENCE_MS"), (limits, "SILENCE_MS")):
        monkeypatch.setattr(module, name, 10**6)


@served
async def test_a_phone_with_no_socket_is_shown_its_screen_and_is_missed_when_it_goes(table, long_waits):
    channel, phone = await polling_phone(table)
    request = await waiting_for_news(table, channel)
    table.driver.show(phone, b'"wolf"')
    assert json.loads((await reply_to(request))[1])[0]["screen"] == "wolf"
    _, writer = await post(table, "hear", channel, Heard="2")
    writer.close()
    assert await table.signal(PageClosed) == PageClosed(phone)


@pytest.mark.parametrize("foreign", [{"Origin": "http://other.test"}, {"Host": "other.test"}], ids=str)
@pytest.mark.parametrize("verb", ["open", "say", "hear"])
@served
async def test_another_sites_page_gets_no_channel(table, verb, foreign):
    channel, _ = await polling_phone(table)
    assert (await reply_to(await post(table, verb, channel, **foreign)))[0] == 403


@served
async def test_idle_connections_push_out_no_phone_that_waits_for_news(table, long_waits, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS", 8)
    monkeypatch.setattr(limits, "VISITOR_GRACE_MS", 10)
    channel, phone = await polling_phone(table)
    request = await waiting_for_news(table, channel)
    idle = [await table.raw() for _ in range(30)]
    await ended(idle[21][0])
    table.driver.show(phone, b"1")
    assert (await reply_to(request))[0] == 200


@served
async def test_a_request_that_waits_to_be_let_in_is_a_visitor(table, long_waits, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS", 8)
    monkeypatch.setattr(limits, "VISITOR_GRACE_MS", 10)
    _, channel = await reply_to(await post(table, "open"))
    # A writer closes its connection once nothing refers to it.
    held = [await post(table, "hear", channel, Heard="0")]
    await table.get("/art/seer.svg")
    held += [await table.raw() for _ in range(8)]
    await ended(held[0][0])


@served
async def test_a_phone_that_waits_for_news_is_told_that_the_table_is_off(table, long_waits):
    request = await waiting_for_news(table, (await polling_phone(table))[0])
    table.driver.close()
    assert await reply_to(request) == (200, '[{"type":"refused","why":"off"}]')


@served
async def test_so_is_one_that_is_between_two_requests(table, long_waits):
    channel, _ = await polling_phone(table)
    connected = await table.raw()
    await table.get("/art/seer.svg")
    with socket.create_connection((LOOPBACK, table.driver.port), timeout=30) as late:
        late.sendall(table.request("/poll/hear", {"Wolfmoot-Channel": channel}, "POST"))
        table.driver.close()
        assert late.recv(100).startswith(b"HTTP/1.1 503")
    assert (await reply_to(connected))[0] == 503


@served
async def test_garbage_after_a_request_that_waits_harms_nothing(table, long_waits):
    random = Random(0)
    for first in (0, 1, 0x80, 0x81, 0x88, 0x89, 0xFF):
        channel, phone = await polling_phone(table)
        reader, writer = await waiting_for_news(table, channel)
        writer.write(bytes([first, 0x80]) + random.randbytes(4))
        await table.get("/art/seer.svg")
        table.driver.show(phone, b"1")
        await ended(reader)
