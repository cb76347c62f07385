"""Simulated Buzz! sets and gamepads, beneath their real drivers."""

from sim.handsets.hub import SimHandsets

__all__ = ["SimHandsets"]
