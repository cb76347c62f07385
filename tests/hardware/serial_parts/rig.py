"""The finder and both drivers on simulated USB sockets, with what they report written down."""

from hardware.board import Board, SpeakerDriver
from hardware.reader.pn532 import Pn532
from hardware.serial_parts.finder import Finder
from hardware.signals import PartsChanged
from hardware.strip.driver import Strip
from hardware.strip.layout import Layout
from sim.clock import VirtualLoop
from sim.serial_parts import SimSerialParts
from sim.tags import Field


class Rig:
    """`sights` has each set of lamps that was lit, with the time."""

    def __init__(self, named=(), by_itself=True, layout=None, others=()):
        self.loop, self.field = VirtualLoop(), Field()
        self.signals, self.sights = [], []
        self.usb = SimSerialParts(self.field, lambda lit: self.sights.append((self.loop.ms, lit)), True, True)
        self.bus, self.pn532, self.wled = self.usb.bus, self.usb.pn532, self.usb.wled
        self.reader, self.strip = Pn532(), Strip(layout or Layout())
        self.finder = Finder(self.bus, self.reader, self.strip, named, by_itself)
        self.board = Board([SpeakerDriver(), *others, self.reader, self.strip, self.finder])
        self.do(self.board.start, self.signals.append)

    @property
    def lit(self):
        return set(self.usb.colours)

    @property
    def outcomes(self):
        return [finding.outcome for finding in self.finder.findings()]

    def do(self, deed, *arguments, **named):
        return self.loop.call(lambda: deed(*arguments, **named))

    def plug(self, *devices, **where):
        for device in devices:
            self.do(self.bus.plug, device, **where)
        return self.wait(2000)

    def unplug(self, device):
        self.do(self.bus.unplug, device)
        return self.wait(100)

    def show(self, *lamps):
        self.do(self.board.show, frozenset(lamps))

    def wait(self, ms):
        """Let time pass, and return what was reported since the last wait, but for the finder's news."""
        self.loop.advance(ms)
        heard, self.signals[:] = list(self.signals), []
        return [signal for signal in heard if signal != PartsChanged()]
