"""Bought handsets: sets of Buzz! buzzers, gamepads and arcade encoders."""

import sys

from hardware.board import HandsetDriver


def usb_handsets() -> list[HandsetDriver]:
    """The drivers for all that can be plugged into this computer."""
    from hardware.handsets.buzzers import Buzzers
    from hardware.handsets.hid import Hid

    if sys.platform == "linux":
        from hardware.handsets.event_nodes import EventNodes
        from hardware.handsets.gamepads import Gamepads

        return [Buzzers(Hid()), Gamepads(EventNodes())]
    from hardware.handsets.sdl_gamepads import SdlGamepads

    return [Buzzers(Hid()), SdlGamepads()]
