"""Enough of a Pi for hardware/pi.py: its device files, and stand-ins for its libraries."""

import sys
from types import SimpleNamespace

from hardware import pi
from sim.centre import SimCentre


class LgpioError(Exception):
    pass


class FakePi:
    def __init__(self, folder, monkeypatch):
        self.dev, self._monkeypatch = folder, monkeypatch
        self.centre = SimCentre()
        self.labels = {0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}
        self.opened = []
        for name in ("gpiochip0", "gpiochip4", "spidev0.0"):
            (folder / name).touch()
        (folder / "model").write_text("Raspberry Pi 5 Model B Rev 1.0\0", encoding="ascii")
        monkeypatch.setattr(pi, "DEV", folder)
        monkeypatch.setattr(pi, "MODEL", folder / "model")
        monkeypatch.setattr(pi, "find_spec", lambda name: sys.modules.get(name))
        # A Pi opens every USB serial port, and this computer's are not the test's to open.
        monkeypatch.setattr("serial.tools.list_ports.comports", list)
        monkeypatch.setenv("RPI_LGPIO_CHIP", "")
        monkeypatch.delenv("RPI_LGPIO_CHIP")
        lgpio = self.install(
            "lgpio",
            error=LgpioError,
            gpiochip_open=lambda chip: chip,
            gpiochip_close=lambda chip: None,
            gpio_get_chip_info=lambda chip: [0, 54, f"gpiochip{chip}", self.labels[chip]],
        )
        self.install("gpiozero.pins.lgpio", LGPIOFactory=self._factory)
        self.install("RPi.GPIO", lgpio=lgpio)
        self.uninstall("gpiod")
        self.install("spidev")
        self.install("mfrc522")

    def install(self, name, **contents):
        self._monkeypatch.setitem(sys.modules, name, SimpleNamespace(**contents))
        return sys.modules[name]

    def uninstall(self, name):
        self._monkeypatch.setitem(sys.modules, name, None)

    def _factory(self, chip):
        self.opened.append(chip)
        return self.centre.factory
