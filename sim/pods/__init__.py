"""Simulated seat pods: the firmware's own logic, under the real driver."""

from sim.pods.hub import SimPods

__all__ = ["SimPods"]
