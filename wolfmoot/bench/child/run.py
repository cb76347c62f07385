"""`wolfmoot run` itself, but on simulated pins: `python -m wolfmoot.bench.child.run DATA [POD_PORT...]`."""

import sys

from hardware import pi
from hardware.pins import Pins
from hardware.pods import FixedPorts, driver
from hardware.serial_parts import system
from hardware.signals import Driver


def main(data: str, *ports: str) -> int:
    def open_parts(
        pins: Pins, audio_device: str | None, boxes: bool, keys_needed: bool
    ) -> list[Driver | None]:
        from hardware.speaker import Speaker
        from sim.centre import SimCentre

        return [Speaker(), *SimCentre(pins).drivers(boxes)]

    # Before the command is imported, so that it can reach no real pin, port or power switch.
    pi.open_parts, pi.power_off = open_parts, lambda: False
    vars(driver)["UsbPorts"] = lambda: FixedPorts(ports)
    vars(system)["_list_ports"] = lambda named: []
    from wolfmoot import cli

    return cli.main(["run", "--data", data])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
