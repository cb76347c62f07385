"""A screen that stands in for the lamps: a browser on the ring's page."""

from collections.abc import Callable

from controller.seats.phone_screens import BoardPage
from controller.table.lights import Flasher, Glow
from hardware import clock
from hardware.phones.switchboard import Switchboard
from sim.phones.page import RETRY_MS, SimPage


class LampScreen:
    """`on_lamps` is told which lamps the page shows as lit. Use it inside the loop."""

    def __init__(self, driver: Switchboard, on_lamps: Callable[[frozenset[str]], None]) -> None:
        self.page = SimPage(driver, "ring", "127.0.0.1", on_screen=self._draw, on_token=self._follow_token)
        self._driver, self._flasher = driver, Flasher(on_lamps)
        self._is_on = False

    def turn_on(self) -> None:
        self._is_on = True
        self._open()

    def turn_off(self) -> None:
        self._is_on = False
        self.page.close()
        self._flasher.show({})

    def _open(self) -> None:
        if self._is_on:
            self.page.token = self._driver.ring_path.rpartition("/")[2]
            self.page.open()

    def _follow_token(self) -> None:
        """As the Pi's own browser does, when the host's token has changed."""
        if not self.page.token:
            self._flasher.show({})
            clock.call_later(RETRY_MS, self._open)

    def _draw(self) -> None:
        screen = self.page.screen
        assert isinstance(screen, BoardPage)
        self._flasher.show({name: Glow[glow.upper()] for name, glow in screen.lamps.items()})
