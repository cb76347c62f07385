"""Phones: can the table listen, is it on a network, and does a phone get through to it?"""

import asyncio
import ipaddress
from contextlib import closing
from urllib.parse import urlsplit

from hardware.errors import HardwareError
from hardware.phones.switchboard import Switchboard
from hardware.signals import PageOpened, Signal
from wolfmoot.doctor.dialog import Dialog


async def check_phones(dialog: Dialog, driver: Switchboard) -> None:
    """The driver has a code and tokens of its own, which are kept nowhere, so no seat is disturbed."""
    opened: asyncio.Queue[Signal] = asyncio.Queue()
    with closing(driver):
        try:
            driver.turn_on()
        except HardwareError as error:
            dialog.fault(f"{error} The port and the address are set under [phones] in the settings.")
            return
        driver.start(lambda signal: opened.put_nowait(signal) if isinstance(signal, PageOpened) else None)
        addresses = [address for address in driver.addresses() if _phones_may_reach(address)]
        if not addresses:
            dialog.fault(
                f"No phone can reach {driver.addresses()[0]}. Join the guests' Wi-Fi (on a Pi: sudo nmtui) "
                "or plug in a network cable, and leave `listen` out of [phones] in the settings."
            )
            return
        dialog.ok(f"the table listens at {', '.join(addresses)}")
        link = f"{addresses[0]}/j/{driver.code}"
        dialog.qr_code(link)
        text = f"On a phone that is on the guests' Wi-Fi, open {link}. If it does not load, type n."
        if await dialog.until(text, lambda sim: sim.open_page(), opened.get()):
            dialog.ok("a phone got through. Close its page: the table will have another code")
        else:
            dialog.fault(
                f"A phone cannot reach {addresses[0]}. Put both on the same Wi-Fi, and turn off the phone's "
                "VPN and mobile data. A guest network often keeps its devices apart: use the main one, or a "
                "hotspot. If this computer has a firewall, open the port. On Windows, allow Python on public "
                "networks too, since a new network counts as public."
            )


def _phones_may_reach(url: str) -> bool:
    """An address that the Pi gave itself, for want of a router's, is no better than none."""
    address = ipaddress.ip_address(urlsplit(url).hostname or "127.0.0.1")
    return not (address.is_loopback or address.is_link_local)
