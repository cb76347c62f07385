"""`wolfmoot host` itself is killed, with real sockets open on it."""

import asyncio

import pytest

from hardware.phones.messages import Hello, Join, Start
from wolfmoot.bench import children
from wolfmoot.bench.guests import Guest, HostProcess
from wolfmoot.bench.pages import HOST


@pytest.mark.long
def test_after_kill_9_phones_come_back_to_their_seats_with_nothing_pressed(tmp_path):
    def life():
        return children.started(HOST, tmp_path, "--bot-seats", 3, "--speed", 20)

    async def card_of(phone):
        await phone.until(lambda: phone.screen["own"] and phone.screen["own"]["table"]["own_card"])
        own = phone.screen["own"]
        return phone.screen["name"], own["seat"], own["table"]["own_card"]["id"]

    async def main():
        with life() as child:
            before = HostProcess(child)
            host = Guest(before, Hello("host", token=before.host_token))
            phones = {name: Guest(before, Hello("seat", before.code)) for name in ("Ada", "Ζωή")}
            await host.open()
            for name, phone in phones.items():
                await phone.open()
                await phone.send(Join(name))
                await phone.until(lambda phone=phone: phone.screen["own"])
            await host.send(Start())
            cards = [await card_of(phone) for phone in phones.values()]
        with life() as child:
            after = HostProcess(child)
            assert (after.port, after.code, after.host_token) == (before.port, before.code, before.host_token)
            for phone in phones.values():
                await phone.open()
            assert [await card_of(phone) for phone in phones.values()] == cards
        for page in (host, *phones.values()):
            page.close()

    asyncio.run(main())
