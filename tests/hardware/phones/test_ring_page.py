"""The ring's page shows night picks, so only the host's tokens let it in."""

import asyncio
import json
import stat
import sys

import pytest
from websockets.asyncio.client import connect

from hardware.phones import qr
from hardware.phones.driver import Phones
from hardware.phones.server import Server
from hardware.phones.site import Site
from hardware.signals import RING_PAGE
from tests.hardware.phones.room import Room
from wolfmoot.screen_url import ScreenUrl


def token_in(path):
    return path.strip().rpartition("/")[2]


def test_neither_the_code_nor_a_seat_opens_it():
    room = Room()
    room.show(RING_PAGE, {"lamps": "secret"})
    (phone,) = room.seated(1)
    for proof in ({"code": room.driver.code}, {"token": phone.token}, {"token": room.driver.code}, {}):
        caller = room.hello("ring", **proof)
        assert caller.refused == "token" and not caller.screens
    assert room.hello("ring", token=token_in(room.driver.ring_path)).screens == [{"lamps": "secret"}]


def test_it_can_ask_for_nothing():
    room = Room()
    assert room.hello("ring", token=token_in(room.driver.ring_path)).say("pause").refused == "bad-message"


def test_whoever_loses_the_hosts_page_loses_it_too():
    room = Room()
    (phone,) = room.seated(1)
    room.do(lambda: room.driver.lend_host(phone.id))
    own = room.hello("ring", token=token_in(room.driver.ring_path))
    lent = room.hello("ring", token=token_in(room.driver.lent_host_paths[phone.id]))
    room.do(lambda: room.driver.take_back_host(phone.id))
    assert lent.refused == "signed-out" and own.open
    room.do(room.driver.renew_host_token)
    assert own.refused == "signed-out" and not room.driver.is_open(RING_PAGE)


async def first_reply(phones, **hello):
    async with connect(f"ws://127.0.0.1:{phones.port}/ws", proxy=None) as socket:
        await socket.send(json.dumps({"type": "hello", **hello}))
        reply = json.loads(await socket.recv())
    return reply.get("why", reply["type"])


def test_a_table_with_a_screen_serves_it_and_nothing_else_while_phones_are_off(tmp_path):
    phones = Phones(0, "127.0.0.1", on_links=ScreenUrl(tmp_path).update, has_lamp_screen=True)

    async def replies():
        ring = await first_reply(phones, page="ring", token=token_in((tmp_path / "screen-url").read_text()))
        return ring, await first_reply(phones, page="seat", code=phones.code)

    async def evening():
        phones.start(lambda signal: None)
        try:
            assert await replies() == ("welcome", "off") and not phones.addresses()
            phones.turn_on()
            phones.renew_host_token()
            assert await replies() == ("welcome", "welcome")
            phones.turn_off()
            assert await replies() == ("welcome", "off")
        finally:
            phones.close()

    asyncio.run(evening())
    assert not phones.is_listening


def test_its_qr_code_is_only_for_a_host():
    async def replies(*tokens):
        server = Server(phones, Site(), (), lambda: "http://192.0.2.1:8080/j/123456")
        return [server.get(f"/qr.svg?ring={token}", {}, "192.0.2.9") for token in tokens]

    phones = Phones(0, "127.0.0.1")
    right, wrong = asyncio.run(replies(token_in(phones.ring_path), "0" * 32))
    assert right.body == qr.svg(f"http://192.0.2.1:8080{phones.ring_path}") and wrong.status == 404


def test_while_phones_are_off_it_listens_on_loopback_alone():
    async def address():
        phones = Phones(0, has_lamp_screen=True)
        phones.start(lambda signal: None)
        try:
            return phones._listening.getsockname()[0]
        finally:
            phones.close()

    assert asyncio.run(address()) == "127.0.0.1"


@pytest.mark.skipif(sys.platform == "win32", reason="a Pi's file")
def test_only_the_tables_user_can_read_the_address(tmp_path):
    phones = Phones(
        0,
        "127.0.0.1",
    )
    phones.turn_on()
    ScreenUrl(tmp_path).update(phones)
    phones.close()
    (file,) = tmp_path.iterdir()
    assert file.read_text() == f"http://127.0.0.1:{phones.port}{phones.ring_path}\n"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
