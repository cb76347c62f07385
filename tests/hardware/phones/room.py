"""A switchboard on virtual time, with callers that say exactly what a test gives them."""

import asyncio
import json

from hardware import clock
from hardware.phones.switchboard import Switchboard
from hardware.phones.tokens import Keep, phone_id
from hardware.signals import PageSent
from sim.clock import VirtualLoop


class Caller:
    def __init__(self, room, address):
        self.room, self.got, self.open = room, [], True
        self.socket = room.do(lambda: room.driver.connect(self, address))

    def send(self, text):
        assert self.open, "sent to after it was closed"
        self.got.append(json.loads(text))

    def close(self):
        self.open = False

    def say(self, message=None, **fields):
        text = message if isinstance(message, bytes) else json.dumps({"type": message, **fields}).encode()
        self.room.do(lambda: self.room.driver.receive(self.socket, text))
        return self

    def of_type(self, kind):
        return [each for each in self.got if each["type"] == kind]

    @property
    def token(self):
        return next((each["token"] for each in self.of_type("welcome")), None)

    @property
    def id(self):
        return phone_id(self.token)

    @property
    def screens(self):
        return [each["screen"] for each in self.of_type("screen")]

    @property
    def refused(self):
        return next((each["why"] for each in self.of_type("refused")), None)


class Room:
    """`kept` is what has reached the disk, which takes `disk_ms`."""

    def __init__(self, kept=None, speed=1.0):
        self.loop, self.driver = VirtualLoop(), Switchboard(speed)
        self.kept, self.disk_ms, self.disk_works, self.writes = kept, 0, True, 0
        self.signals = []
        self.driver.set_up(kept, Keep(self._write, lambda: self._writing), lambda emblem: b"")
        self.do(lambda: self.driver.start(self.signals.append))

    def _write(self, kept):
        self._writing = asyncio.ensure_future(self._keep(kept))

    async def _keep(self, kept):
        written = json.dumps(kept)
        await clock.sleep(self.disk_ms)
        if not self.disk_works:
            raise OSError("the disk is full")
        self.kept, self.writes = json.loads(written), self.writes + 1

    def do(self, deed):
        done = self.loop.call(deed)
        self.loop.advance(0)
        return done

    def wait(self, ms, pinging=()):
        for step in [2000] * (ms // 2000) + [ms % 2000]:
            self.loop.advance(step)
            for caller in pinging:
                caller.say("ping")

    def call(self, address="192.0.2.1"):
        return Caller(self, address)

    def hello(self, page="seat", address="192.0.2.1", **fields):
        return self.call(address).say("hello", page=page, **fields)

    def guest(self, address="192.0.2.1"):
        return self.hello(address=address, code=self.driver.code)

    def seated(self, count, address="192.0.2.1"):
        phones = [self.guest(address) for _ in range(count)]
        self.driver.set_seated([phone.id for phone in phones])
        return phones

    def board(self, address="192.0.2.1"):
        return self.hello("board", address, code=self.driver.code)

    def host(self):
        return self.hello("host", token=self.driver.host_path.rpartition("/")[2])

    def show(self, client, screen):
        self.do(lambda: self.driver.show(client, json.dumps(screen).encode()))

    @property
    def wrong_code(self):
        return "000000" if self.driver.code != "000000" else "111111"

    @property
    def requests(self):
        return [signal for signal in self.signals if isinstance(signal, PageSent)]
