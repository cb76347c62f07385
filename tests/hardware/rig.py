"""The real drivers on the simulated centre board, with what they report written down."""

from hardware import clock
from hardware.board import Board
from hardware.pins import Pins
from sim.centre import SimCentre
from sim.clock import VirtualLoop
from sim.speaker import SilentSpeaker


class Rig:
    def __init__(self, seed=0, pins=None):
        self.loop = VirtualLoop()
        self.centre = SimCentre(pins or Pins(), seed)
        self.field = self.centre.field
        self.board = Board([SilentSpeaker(), *self.centre.drivers()])
        self.log = []
        self.loop.call(lambda: self.board.start(lambda signal: self.log.append((clock.now(), signal))))

    def press(self, box, key):
        self.loop.call(lambda: self.centre.press(box, key))

    def release(self, box, key):
        self.loop.call(lambda: self.centre.release(box, key))

    def want(self, scanning):
        self.loop.call(lambda: self.board.want(scanning))

    def wait(self, ms):
        """Let time pass, and return what was reported meanwhile."""
        before = len(self.log)
        self.loop.advance(ms)
        return [signal for _, signal in self.log[before:]]
